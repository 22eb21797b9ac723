"""The words that say when a sentence happens, such as `On your turn,` or `Take turns to`."""

import re

from thunderpig.lang.mending.wording.slips import all_mended
from thunderpig.lang.syntax.tree import Time

_GO = r"(?:turn|go)"
_ALL = (
    r"(?:everyone|everybody|(?:each|every) (?:player|person)|"
    r"(?:all|both)(?: the| of the)? (?:players|people)|(?:we|you) (?:all|both|each))"
)
_ANYONE = rf"(?:{_ALL}|(?:the )?players|(?:a|the) (?:player|person)|we|you|they)"
_TAKING_TURNS = r"takes? (?:it in )?turns?"
_ON_A_TURN = (
    rf"(?:on|in|during|for|at the start of) (?:your|each|every|their|a|my|each player's) {_GO}|"
    rf"(?:each|every) {_GO}|(?:when|if|whenever) it(?:'?s| is) (?:your|their|my) {_GO}"
)
_BEFORE = {
    Time.AFTER_EACH_ROUND: (
        r"(?:after|at the end of) (?:each|every|the|a) round|"
        r"after everyone has had (?:a|their) (?:turn|go)"
    ),
    Time.EACH_ROUND: r"(?:(?:in|on|for|at the (?:start|beginning) of) )?(?:each|every) round|in a round",
    Time.ON_YOUR_TURN: (
        rf"{_ON_A_TURN}|at the end of (?:your|each|every) {_GO}|your {_GO}(?= *:| *$)|"
        rf"(?:{_ANYONE} )?{_TAKING_TURNS}(?: to| at| in| and)?(?= *,? *(?:roll|throw))|"
        r"(?:taking turns|in turns?)(?=,)"
    ),
    Time.AT_THE_END: (
        r"at the (?:very )?end(?: of the game)?(?! of)|"
        r"when the game (?:ends|is over)|after the last round"
    ),
    Time.AT_THE_START: (
        r"at the (?:start|beginning)(?: of the game)?(?! of)|"
        r"to (?:start|begin)(?: with| the game)?"
    ),
}  # fmt: skip
_PREFIXES = {
    time: re.compile(rf"(?:{words})\b[ ,:;.-]*", re.IGNORECASE) for time, words in _BEFORE.items()
}
_SUFFIXES = {
    Time.ON_YOUR_TURN: re.compile(
        rf",? (?:{_ON_A_TURN}|in turns?|one at a time)[.!]*$", re.IGNORECASE
    ),
    Time.EACH_ROUND: re.compile(r",? (?:in )?(?:each|every) round[.!]*$", re.IGNORECASE),
}
_ROLLS = re.compile(rf"(?:{_ANYONE} )?(?:roll|throw)", re.IGNORECASE)
_EVERYONE_ROLLS = re.compile(rf"{_ALL} (?:\w+ ){{0,2}}?(?:roll|throw)", re.IGNORECASE)
_SUBJECT = re.compile(rf"(?!you (?!all|both|each)){_ANYONE} (?=roll|throw)", re.IGNORECASE)
_VERB = re.compile(
    r"(^|\band |\bthen |, )(roll|throw|add|mov|scor|get|tak|put|gain|los|keep)(?:e?s|ing)\b",
    re.IGNORECASE,
)
_THIRD_PERSON = re.compile(r"\b(?:players?|person|everyone|their)\b", re.IGNORECASE)
_ANOTHER = re.compile(r"\b(?:(?:an)?other (?:player|person)|opponent)\b", re.IGNORECASE)
_OTHER_THEY = re.compile(
    r"\b(?:you|your|player|person|opponent|someone|anyone|everyone|whoever)\b.*\bthe(?:y|ir)\b|"
    r"\bthey(?: add up| match| total| come to| make| show|(?: are|'re)(?! out))",
    re.IGNORECASE,
)


def timed(words: str) -> tuple[Time | None, str]:
    """When it happens, if it says, and the rest of the sentence."""
    typed = words.replace("’", "'")
    for time, pattern in _PREFIXES.items():
        if found := pattern.match(typed):
            rest = words[found.end() :]
            return time, as_an_order(rest) if time is Time.ON_YOUR_TURN else rest
    for time, pattern in _SUFFIXES.items():
        if _ROLLS.match(words) and (found := pattern.search(typed)):
            rest = words[: found.start()]
            return time, as_an_order(rest) if time is Time.ON_YOUR_TURN else rest
    return None, words


def has_everyone_rolling(words: str) -> bool:
    return bool(_EVERYONE_ROLLS.match(words))


def speaks_of_a_player(words: str) -> bool:
    """Whether it gives a turn to `a player` or to `players`, who will be `they` from then on."""
    return timed(words)[0] is Time.ON_YOUR_TURN and bool(_THIRD_PERSON.search(words))


def speaks_of_another(words: str) -> bool:
    """After this, `they` may be that other player."""
    return bool(_ANOTHER.search(words))


def they_as_you(words: str) -> str:
    """Unless `they` may be the dice, or some other player in the same sentence."""
    if _OTHER_THEY.search(words):
        return words
    return all_mended(words, ((r"\bthey\b", "you"), (r"\btheir(?: own)?\b", "your")))


def as_an_order(words: str) -> str:
    """`each player rolls a die and moves their token`, as it is said to the one whose turn it is."""
    subject = _SUBJECT.match(words)
    if not subject and not words.lower().startswith(("rolling", "throwing")):
        return words

    def bare(verb: re.Match[str]) -> str:
        return verb[1] + verb[2] + ("e" if verb[2].lower() in ("mov", "scor", "tak", "los") else "")

    words = _VERB.sub(bare, words[subject.end() if subject else 0 :])
    return re.sub(r"\bthey\b", "you", re.sub(r"\b(?:their|our)(?: own)?\b", "your", words))
