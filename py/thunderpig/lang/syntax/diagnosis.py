"""Works out what a line that cannot be read was meant to say."""

import re
from collections.abc import Sequence

from thunderpig.core.words import listed
from thunderpig.lang.mistakes import Mistake, Spot, closest
from thunderpig.lang.syntax.grammar import END, grammar, is_for_boards
from thunderpig.lang.syntax.own_words import OwnWords
from thunderpig.lang.syntax.parser import Stuck, parse
from thunderpig.lang.syntax.words import FILLERS, RESERVED, Piece

_MOST_WORDS_MENDED = 40
# Each is tried on the line's words, joined by single spaces. The first that fits is the message.
_COMMON = (
    (rf"^(?:set|setting) (?:your )?({'|'.join(sorted(RESERVED))}) (?:to|is)\b",
     "`{0}` already means something here, so it cannot be a name. Pick another."),
    (r"^set aside\b", "Say which dice: `set aside a 6`, `set aside the 1s` or `set aside the choice`."),
    (r"\bis (\d+) to (\d+)", "Write `is between {0} and {1}`."),
    (r"^(?:move|go) ((?:by |forwards? |back(?:wards)? |up |down |left |right |to )*(?:\d+|the roll).*)",
     "Say what moves: `move your token {0}`."),
    (r"^(?:track|loop|board|grid)\b",
     "Write `track of 20 squares` or `grid of 5 by 5`. To draw one, write `board:`."),
    (r"^if (?:you|your token|the token) lands? on ([^:]+?)(?: :.*)?$",
     "First `move`, then ask: `if the landing is {0}:`."),
    (r"^go back to (?:the )?start$", "Write `send your token back`."),
    (r"^send (.+) back (\d+)", "Write `move {0} back {1}`."),
    (r"^send (.+) home$", "Write `send {0} back`, or `send {0} to your home`."),
    (r"\byour (?:counter|piece|pawn|marker)s?\b", "Here it is called `your token`."),
    (r"^if you pass ([^:]+?)(?: :.*)?$", "First `move`, then ask: `if (the path, the landing) has {0}:`."),
    (r"^if you (?:reach|get to) ([^:]+?)(?: :.*)?$", "Write `if your token is on {0}:`."),
    (r"^(?:miss|skip) (?:a )?(?:turn|go)$", "Write `skip your next turn`."),
    (r"\bexactly\b", "Write `the number of 1s in the roll is 2`."),
    (r"\ball your points\b", "Write `set your score to 0`."),
    (r"^(?:let |make )?((?:your )?\w+) (?:=|is|be|becomes|equals) (.+)",
     "To change `{0}`, write `set {0} to {1}`."),
    (r"^((?:your )?\w+) \+ = (.+)", "Write `add {1} to {0}`."),
    (r"^((?:your )?\w+) - = (.+)", "Write `take {1} from {0}`."),
    (r"^set ((?:your )?\w+) (?:=|is|as) (.+)", "Write `set {0} to {1}`."),
    (r"^set (?:the )?(?:your )?(\w+) (\w+) to\b", "A name is one word. Try `{0}_{1}`."),
    (r"^set ((?:the |your )?\w+) (?!to\b)(.+)", "This needs `to`: write `set {0} to {1}`."),
    (r"^(?:increase|raise) (.+) by (.+)", "Write `add {1} to {0}`."),
    (r"^(?:decrease|reduce|lower) (.+) by (.+)", "Write `take {1} from {0}`."),
    (r"^double (?:the )?((?:your )?\w+)$", "Write `set {0} to {0} * 2`."),
    (r"^add (?!.* to )(.+)", "Add it to what? Write something like `add {0} to your score`."),
    (r"^(?:score|gain|get) (.+)", "Say who scores: `you score {0}`."),
    (r"^(win|lose)\b", "Say who: `you {0}`."),
    (r"^(?:i|we) (win|lose|score)\b", "The rules speak to the player, so write `you {0}`."),
    (r"\bmy (\w+)", "The rules speak to the player, so write `your {0}`."),
    (r"\byou (score|lives|\w+) (?:is|=|>|<|\+)", "Did you mean `your {0}`?"),
    (r"\b(?:to|from) you (\w+)$", "Did you mean `your {0}`?"),
    (r"^if you (?:roll|rolled|throw|get) ([^,:]+?)(?: [,:].*)?$",
     "First `roll`, then ask: `if the roll has {0}:`."),
    (r"^(?:elif|elseif|elsif) (.+?)(?: :)?$", "Write `otherwise if {0}:`."),
    (r"^(?:otherwise|else) (?!if\b|:)(.+) :$", "`otherwise` takes no question. Write `otherwise if {0}:`."),
    (r"^if (.+) (?:,|then) ([^:]+)$", "Use a colon: `if {0}: {1}`."),
    (r"\b(?:bigger|higher|larger) than\b", "Write `is more than`."),
    (r"\b(?:smaller|lower|fewer) than\b", "Write `is less than`."),
    (r"\b(more|less|greater) then\b", "Did you mean `{0} than`?"),
    (r"^(?:roll|throw) (?:.* )?(\d+) (?:- )?side[sd]\b", "Write `roll 1 die with {0} sides`."),
    (r"^(?:roll|throw) (\d+)$", "Roll what? Write `roll {0} dice`."),
    (r"^(?:roll|throw)(?: again)?$",
     "Say how many dice: `roll 1 die`. To go round again, put it inside `repeat:`."),
    (r"^repeat (\d+)(?: :)?$", "Write `repeat {0} times:`."),
    (r"^(?:break|stop|exit)$", "Write `stop repeating`, `end the turn` or `end the game`."),
    (r"^(?:end|endif|end if|done|\})$",
     "There is no need to close a block. Just move the next line back to the left."),
    (r"^(?:print|show|tell|display)\b", 'To tell the players something, write `say "Your words"`.'),
    (r"^say (?!.*\")", 'Put the words in double quotes: `say "Well done!"`.'),
    (r"(?:^| )' ", 'Use double quotes around words, like `"Roll"`.'),
    (r"^(?:strategy|pick) (?!\")(.+?)(?: :)?$", 'Put it in double quotes: `"{0}"`.'),
    (r"^(?:for )?(\d+) (?:-|to) (\d+) players?$", "Write `for {0} to {1} players`."),
    (r"^(?:players? :? ?(\d+)|(\d+) players?)$", "Write `for {0}{1} players`."),
    (r"\d x \d", "To multiply, write `*` or `times`."),
    (r"%", "There are no percentages. For what is left over, write `the remainder of 7 / 2`."),
    (r"[\[\]{}]", "Only round brackets are used here. A list is just `1, 2, 3`."),
    (r";", "Put each instruction on a line of its own, with no `;`."),
)  # fmt: skip
_EXAMPLES = {
    "set": "set pot to 0",
    "add": "add the roll to your score",
    "take": "take 1 from your score",
    "if": "if your score is at least 10:",
    "roll": "roll 2 dice",
    "choose": "choose a number from 1 to 6",
    "setting": "setting goal is 100",
    "for": "for each player:",
    "repeat": "repeat 3 times:",
    "on": "on your turn:",
    "move": "move your token by the roll",
    "send": "send back rival tokens on the landing",
    "put": "put a new token on 1",
    "route": "route of player 1 is a1 to c1 to c3",
    "area": "area mud is 5, 9, 12 to 15",
    "end": "end the turn",
    "you": "you win",
    "die": 'die coin has faces "heads", "tails"',
}
_DESCRIPTIONS = {
    "NUMBER": "a number",
    "NAME": "a name",
    "TEXT": "words in quotes",
    END: "the end of the line",
}


def diagnosis(words: tuple[Piece, ...], own: OwnWords, stuck: Stuck) -> Mistake:
    first, last = words[0], words[-1]
    end = last.column + len(last.text)
    if _reads((*words, Piece("word", ":", end)), own):
        return _slip(
            "This line needs a colon at its end, like `" + _joined(words)[:50] + ":`.", end
        )
    if last.text == ":" and _reads(words[:-1], own):
        return _slip("This line needs no colon, since no lines belong under it.", last.column)
    texts = [word.text for word in words if word.kind == "word"]
    if texts.count("(") != texts.count(")"):
        more, fewer = "()" if texts.count("(") > texts.count(")") else ")("
        return _slip(
            f"There is a `{more}` here with no `{fewer}` to match it.", stuck.column or end
        )
    if not own.has_board and _reads(
        words, own._replace(has_board=True, names=own.names | {"token"})
    ):
        return _slip(
            "This needs a board. Add one at the top, with a line like `track of 20 squares`.",
            first.column,
        )
    if slip := _misspelling(words, own, stuck):
        return slip
    line = _joined(words[:_MOST_WORDS_MENDED])
    for pattern, advice in _COMMON:
        if found := re.search(pattern, line):
            return _slip(advice.format(*(part or "" for part in found.groups())), first.column)
    if (
        last.text == ":"
        and all(word.kind == "word" for word in words)
        and first.text not in _EXAMPLES
    ):
        label = " ".join(texts[:-1]).capitalize()[:40]
        return _slip(
            f'Is this an option? Write `"{label}":`. A rule of your own starts with `rule`.',
            first.column,
        )
    return _what_was_expected(words, own, stuck, end)


def _slip(message: str, column: int) -> Mistake:
    return Mistake(message, Spot(column=column))


def _joined(words: Sequence[Piece]) -> str:
    return " ".join(f'"{word.text}"' if word.kind == "TEXT" else word.text for word in words)


def _reads(words: tuple[Piece, ...], own: OwnWords) -> bool:
    try:
        return bool(parse(words, own))
    except (Stuck, Mistake):
        return False


def _misspelling(words: tuple[Piece, ...], own: OwnWords, stuck: Stuck) -> Mistake | None:
    known = {
        word
        for terminal, phrases in grammar().phrases.items()
        if own.has_board or not is_for_boards(terminal)
        for phrase in phrases
        for word in phrase.split()
    }
    known |= {*FILLERS, *own.names, *own.dice, "game", "rule", "note"}
    for place, (kind, text, column) in enumerate(words[:_MOST_WORDS_MENDED]):
        options = set(known) if kind == "word" and text not in known else set()
        for _ in range(3):
            if (meant := closest(text, options)) is None:
                break
            options.remove(meant)
            mended = (*words[:place], Piece("word", meant, column), *words[place + 1 :])
            if _reads(mended, own) or (place == 0 and meant in ("game", "rule", "note")):
                return _slip(f"I don't know `{text}`. Did you mean `{meant}`?", column)
    return None


def _what_was_expected(words: Sequence[Piece], own: OwnWords, stuck: Stuck, end: int) -> Mistake:
    first = next((word for word in words if word.text not in FILLERS), words[0])
    if first.text not in grammar().by_first_word and first.text not in own.names:
        return _slip(
            f"I don't know how to `{_joined(words)[:40]}`. A line starts with a word like `roll`, `add`, "
            "`set`, `if` or `choose`. If it is only for the reader, start it with `note:`.",
            first.column,
        )
    example = f" For example: `{_EXAMPLES[first.text]}`." if first.text in _EXAMPLES else ""
    if "NUMBER" in stuck.expected:
        wanted = " It needs a number or a name there."
    elif len(stuck.expected) <= 4:
        phrases = grammar().phrases
        names = (_DESCRIPTIONS.get(each) or f"`{phrases[each][0]}`" for each in stuck.expected)
        wanted = f" It needs {listed(names, 'or')} there."
    else:
        wanted = ""
    if not stuck.column:
        return _slip(f"This line stops too soon.{wanted}{example}", end)
    word = next(each for each in words if each.column == stuck.column)
    if word.text in RESERVED and stuck.expected == ["NAME"]:
        return _slip(
            f"`{word.text}` already means something here, so it cannot be a name.", word.column
        )
    return _slip(f"I got lost at `{word.text[:40]}`.{wanted}{example}", word.column)
