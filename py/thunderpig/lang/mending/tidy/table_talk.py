"""Sentences that are about the table and not the game, and the ways that a page gives its aim."""

import re
from collections.abc import Iterator

from thunderpig.lang.mending.tidy.labels import Label
from thunderpig.lang.mending.wording.slips import COUNT
from thunderpig.lang.syntax.words import NUMBER_WORDS

_NEEDS = (
    r"(?:(?:all )?you(?: will|'ll)?|we) (?:just |only |also )?need|"
    r"(?:get|grab|find) (?:a |some )?(?:pen|paper)"
)
_NEEDED = re.compile(
    rf"(?:{_NEEDS})\b(?! to\b| an? \d| \d+ points| the exact| exact)", re.IGNORECASE
)
# The app does each of these without being told.
_GOES_WITHOUT_SAYING = re.compile(
    r"(?:(?:and|then|now|next|so|after that),? )*(?:"
    r"(?:the )?(?:youngest|oldest|tallest|shortest)\b.*\b(?:first|starts|begins)|"
    r"(?:decide|pick|choose|(?:roll|flip)\b.* to (?:see|decide)) who (?:goes first|starts)|"
    r"(?:play|it|turns|the game|you|we)? ?(?:go(?:es)?|moves?|pass(?:es)?|continues) "
    r"(?:round |around )?(?:clockwise|to the left)|"
    r"pass the di(?:c?e)(?: on| (?:to the )?left| to the next (?:player|person))?|"
    r"it(?:'?s| is) the (?:next|other) (?:player|person)'?s (?:turn|go)|"
    r"the next (?:player|person) (?:goes|has a go|rolls)|"
    r"(?:(?:you|we|players|everyone) )?(?:keep |just )?tak(?:es?|ing) (?:it in )?turns|"
    r"(?:keep (?:going|playing)|repeat|carry on|play) until (?:someone|somebody|one player) wins|"
    r"(?:any(?:thing)? (?:else|other number)|otherwise)\W+(?:nothing happens|do(?:es)? nothing)|"
    r"(?:put|place) (?:your|the|all the) (?:counter|token|piece)s? (?:on|at) (?:the )?start|"
    r"sit in a circle|write (?:down )?(?:your|the) scores?(?: down)?(?: on .*paper)?|"
    r"keep (?:track of (?:your|the) )?scores?|"
    r"(?:no|don'?t) cheat(?:ing)?|have fun|enjoy|good luck|the end|that'?s (?:it|all)|thanks for playing|"
    r"(?:made |invented |written |created )?by \w+(?:,? (?:and )?\w+){0,4}"
    r")\W*",
    re.IGNORECASE,
)
_AIM = re.compile(
    r"(?:the |your )?(?:aim|goal|object|objective|idea|point)(?: of (?:the|this|my|our) game)? is(?: to)? |"
    r"to win,? (?:you (?:have to|need to|must|need) )?|"
    r"(?:you (?:have|need) to |try (?:to|and) )(?=.* to win\W*$)",
    re.IGNORECASE,
)
_REACHES = r"(?:gets?|reach(?:es)?|scores?|has|have|collects?)"
_UNTIL = re.compile(
    r"(?:you |we |just )?(?:keep (?:on )?(?:going|playing|taking turns)|"
    r"play|carry on|repeat(?: this)?|take turns) until "
    r"(?:someone|somebody|a player|one (?:player|person|of you)) "
    rf"{_REACHES}(?: to)? ({COUNT}(?: (?!and\b)\w+)?)"
    r"(?:,? (?:and )?(?:then )?(?:they win|wins))?\W*",
    re.IGNORECASE,
)
_FIRST_TO_BANK = re.compile(
    rf"(?:the )?first (?:\w+ )?to (?:bank|save) ({COUNT}) (?:points )?(?:wins|is the winner)\W*$",
    re.IGNORECASE,
)
_SO_MANY_TIMES = re.compile(
    rf"(?:do (?:this|that)|repeat this|play) ({COUNT}) times\W*", re.IGNORECASE
)
_PLAYER_COUNT = re.compile(
    rf"\b({COUNT})(?: ?(?:-|–|to|or) ?({COUNT})| ?(\+|or more))?(?: (?:players?|people)\b|\W*$)",
    re.IGNORECASE,
)


def is_table_talk(words: str) -> bool:
    return bool(_GOES_WITHOUT_SAYING.fullmatch(words.replace("’", "'")))


def lists_bits(words: str, label: Label | None) -> bool:
    return label is Label.BITS or bool(_NEEDED.match(words.replace("’", "'")))


def dice_listed(words: str) -> int | None:
    found = re.search(rf"\b({COUNT}) (?:x )?(?:[\w-]+ )?dice\b", words, re.IGNORECASE)
    return int(_digits(found[1])) if found else None


def players_listed(words: str, label: Label | None) -> str | None:
    """As a heading."""
    found = _PLAYER_COUNT.search(words)
    if not found or not (
        label is Label.PLAYERS or re.search("player|people", found[0], re.IGNORECASE)
    ):
        return None
    most = f" to {_digits(found[2])}" if found[2] else ""
    is_open = found[3] or (not most and re.search(r"\bat least\b", words, re.IGNORECASE))
    return f"for {_digits(found[1])}{' or more' if is_open else most} players"


def rounds_in(words: str) -> str | None:
    """As a heading. It is only sure to mean rounds in a game where everyone rolls at once."""
    found = _SO_MANY_TIMES.fullmatch(words)
    return f"play {found[1]} rounds" if found else None


def aims_in(words: str, label: Label | None) -> Iterator[str]:
    """Headings that it may mean, if it says how to win."""
    if until := _UNTIL.fullmatch(words):
        yield f"first to {until[1]} wins"
    if first := _FIRST_TO_BANK.match(words):
        yield f"first to {first[1]} wins"
    start = _AIM.match(words)
    if not (start or label is Label.AIM or re.search(r" to win\W*$", words)):
        return
    aim = re.sub(
        r"(?: to win| first| before (?:any|every)(?:one|body) else(?: does)?)*\W*$",
        "",
        words[start.end() if start else 0 :],
    )
    aim = re.sub(r"^(?:(?:try )?to )?(?:be )?", "", aim, flags=re.IGNORECASE)
    aim = re.sub(rf"\bat the end of (?={COUNT} rounds)", "after ", aim)
    rest = re.sub(
        rf"^(?:{_REACHES}|end (?:up )?with|finish with|race)(?: to)? ", "", aim, flags=re.IGNORECASE
    )
    yield f"first to {rest} wins"
    yield f"{rest} wins"


def _digits(count: str) -> str:
    return NUMBER_WORDS.get(count.lower(), "20" if count.isalpha() else count[:6])
