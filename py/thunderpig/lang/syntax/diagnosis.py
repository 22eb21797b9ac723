"""Says what is wrong with a line that cannot be read, plainly or as English.

What to write in its place is for mending/ to offer, since that compiles each suggestion first.
"""

import re
from collections.abc import Sequence
from functools import lru_cache

from thunderpig.lang.mistakes import Mistake, MistakeCode, Spot
from thunderpig.lang.syntax.grammar import grammar
from thunderpig.lang.syntax.made_names import MadeNames, plurals_of
from thunderpig.lang.syntax.own_words import OwnWords
from thunderpig.lang.syntax.parser import Stuck, parse
from thunderpig.lang.syntax.words import FILLERS, NUMBER_WORDS, PLURAL_WORDS, RESERVED, Piece

_MOST_WORDS_SEARCHED = 40
# Each is tried on the line's words, joined by single spaces. The first that fits is the message.
_COMMON = (
    (rf"^(?:set|setting) (?:your )?({'|'.join(sorted(RESERVED))}) (?:to|is)\b",
     "`{0}` already means something here, so it cannot be a name. Pick another."),
    (r"^set aside$", "This does not say which dice to set aside."),
    (r"^(?:roll|throw) \d+$", "This does not say what to roll, such as `1 die` or `2 dice`."),
    (r"^(?!my game)(?:.* )?(i|me|my)\b",
     "The rules speak to the player, so they say `you` and `your`, not `{0}`."),
    (r"^(?:say|print|shout) (?!.*\")", "The words to say need double quotes round them."),
    (r"^(?:strategy|pick) (?!\")", "The name needs double quotes round it."),
    (r"(?:^| )' (?!(?:re|ve|ll|m|d)\b).* '", "Quotes here are double ones, like `\"Roll\"`."),
    (r"^(?:your )?\w+ (?:[-+*/] )?= ",
     "An `=` does not change a name here. The words `set`, `add` and `take` do."),
    (r"^(elif|elseif|elsif)\b", "`{0}` is from programming. Here it is `otherwise if`."),
    (r"^(?:end|endif|end if|done|\})$", "There is no need to close a block. It ends where its indent does."),
    (r"%", "There are no percentages here, only whole numbers."),
    (r"[\[\]{}]", "Only round brackets are used here."),
    (r"^(?:track|loop|board|grid)\b",
     "I cannot tell the size of this board. A size is like `track of 20 squares`."),
)  # fmt: skip
_ON_A_BOARD = re.compile(r"\b(?:moves?|you land|squares?|spaces|tokens?|ladders?)\b")
_NOT_A_RULE = " A title starts with `game`, and words that are only for people with `note:`."
_OPENERS = ("if", "when", "unless", "otherwise", "repeat", "while", "for", "each", "on", "at")
_NO_BOARD = "This needs a board, and the game has none yet."
# After one of these, a strange word may be a new name, and so not what is wrong with the line.
_BEFORE_A_NAME = frozenset((
    *FILLERS, *NUMBER_WORDS, "your", "their", "'s", "no", "of", "to", "from", "many", "much", "most",
    "more", "less", "least", "fewer", "fewest", "all", "any", "some", "extra", "in", "than",
))  # fmt: skip


@lru_cache(maxsize=256)  # each guess at a fix reads the text's other mistakes again
def diagnosis(
    words: tuple[Piece, ...], own: OwnWords, stuck: Stuck, names: MadeNames, *, is_at_left: bool
) -> Mistake:
    names = names._replace(shared=names.shared | (own.names - names.all))  # even of unread lines
    line = _joined(words[:_MOST_WORDS_SEARCHED])
    if slip := _punctuation(words, own, stuck):
        return slip
    for pattern, message in _COMMON:
        if found := re.search(pattern, line):
            return _slip(message.format(*found.groups()), words[0].column)
    if strange := _strange_word(words, names):
        advice = _NOT_A_RULE if is_at_left else ""
        return _slip(
            f"I don't know the word `{strange.text[:40]}`.{advice}", strange.column, "unknown-word"
        )
    if not (own.has_board or names.rows) and _ON_A_BOARD.search(line):
        return _slip(_NO_BOARD, words[0].column)
    return _where_the_english_stops(words, names, is_at_left)


def _slip(message: str, column: int, code: MistakeCode = "unreadable") -> Mistake:
    return Mistake(message, Spot(column=column), code=code)


def _joined(words: Sequence[Piece]) -> str:
    return " ".join(f'"{word.text}"' if word.kind == "TEXT" else word.text for word in words)


def _end_of(words: Sequence[Piece]) -> int:
    return words[-1].column + len(words[-1].text)


def _reads(words: tuple[Piece, ...], own: OwnWords) -> bool:
    try:
        return bool(parse(words, own))
    except (Stuck, Mistake):
        return False


def _punctuation(words: tuple[Piece, ...], own: OwnWords, stuck: Stuck) -> Mistake | None:
    last, end = words[-1], _end_of(words)
    if _reads((*words, Piece("word", ":", end)), own):
        return _slip(
            "This line needs a colon at its end, and then what happens.", end, "needs-a-colon"
        )
    if last.text == ":" and _reads(words[:-1], own):
        return _slip("This line needs no colon, since no lines belong under it.", last.column)
    signs = [word.text for word in words if word.kind == "word"]
    if signs.count("(") != signs.count(")"):
        more, fewer = "()" if signs.count("(") > signs.count(")") else ")("
        message = f"There is a `{more}` here with no `{fewer}` to match it."
        return _slip(message, stuck.column or end)
    return None


def _strange_word(words: Sequence[Piece], names: MadeNames) -> Piece | None:
    """The first that is neither the language's, nor stands where a name could."""
    for before, word in zip((None, *words), words[:_MOST_WORDS_SEARCHED], strict=False):
        may_be_a_name = before and (before.kind == "NUMBER" or before.text in _BEFORE_A_NAME)
        if not may_be_a_name and _is_strange(word, names):
            return word
    return None


def _is_strange(word: Piece, names: MadeNames) -> bool:
    # A line that could not be read has been tried as English, so these are loaded by now.
    from thunderpig.lang.syntax.english.patterns import every_word
    from thunderpig.lang.syntax.english.wording import forms_of

    if any(word.text in row.every_word for row in names.rows):
        return False
    text = word.text
    if word.kind != "word" or not text.isalpha() or text in ("re", "ve", "ll"):
        return False
    if any(text in each for each in (FILLERS, NUMBER_WORDS, PLURAL_WORDS, grammar().by_first_word)):
        return False
    made = {part for name in (*names.all, *names.dice, *names.rules) for part in name.split()}
    if names.cards:
        made |= {*names.cards.sorts, *" ".join(names.cards.words).casefold().split()}
    forms = forms_of(text)
    return made.isdisjoint((*forms, *plurals_of(text))) and not forms & every_word(
        with_cards=bool(names.cards), with_rows=bool(names.rows)
    )


def _where_the_english_stops(
    pieces: tuple[Piece, ...], names: MadeNames, is_at_left: bool
) -> Mistake:
    from thunderpig.lang.syntax.english.line import match_for
    from thunderpig.lang.syntax.english.matching import matched
    from thunderpig.lang.syntax.english.wording import english_words

    new = {each.text for each in pieces[:_MOST_WORDS_SEARCHED] if _is_strange(each, names)}
    names, start = names._replace(own=names.own | new | ({"lives"} - names.all)), pieces[0].column
    words = english_words(pieces[:_MOST_WORDS_SEARCHED], names.all)
    opens = pieces[-1].text == ":"
    in_play = match_for(words, names, is_at_left=False, opens=opens)
    if in_play.match and is_at_left:
        return _slip(
            "When does this happen? It belongs under a heading like `on your turn:`.",
            start,
            "needs-a-section",
        )
    is_a_card = names.cards and is_at_left and matched("card_opening", words, names).match
    is_a_box = names.rows and matched("box_naming", words, names).match
    if opens and (in_play.match or is_a_card or is_a_box):
        return _slip(
            "I can read this as far as its colon, but not what comes after it.", _end_of(pieces)
        )
    if in_play.match:
        return _slip("I know these words, but they do not make a rule here.", start)
    at_left = match_for(words, names, is_at_left=True, opens=opens)
    if at_left.match and not is_at_left:
        return _slip(
            "This line belongs at the far left, outside any block.", start, "belongs-at-the-left"
        )
    furthest = max(in_play.furthest, at_left.furthest)
    if opens and not any(each.text in _OPENERS for each in pieces):
        return _slip(
            "I cannot tell what this starts. An option needs double quotes round it.", start
        )
    if furthest >= len(words):
        return _slip("I cannot make a whole rule of this. It may stop too soon.", _end_of(pieces))
    lost = words[furthest].piece
    if not furthest:
        return _slip(f"I don't know a rule that starts with `{lost.text[:40]}`.", lost.column)
    return _slip(f"I could follow this until `{lost.text[:40]}`, and then I got lost.", lost.column)
