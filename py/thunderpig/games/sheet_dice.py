"""The dice that a rule sheet names, in whatever words: "three 8-sided dice", "5 d20", "2d6 + a D4"."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple, TypeAlias

from thunderpig.core import limits
from thunderpig.core.words import counted, listed
from thunderpig.games.sheet import sheet_parts

Dice: TypeAlias = tuple[int, ...]  # how many sides each has

USUAL_SIDES, _USUAL_COUNT = 6, 2
_UNITS = """one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
    sixteen seventeen eighteen nineteen""".split()  # noqa: SIM905
_NUMBERS = {word: number for number, word in enumerate(_UNITS, 1)} | {
    "twenty": 20, "thirty": 30, "forty": 40, "fifty": 50, "sixty": 60, "hundred": 100,
}  # fmt: skip
_SOME = {"a pair of": 2, "a couple of": 2, "half a dozen": 6, "a dozen": 12, "an": 1, "a": 1}
_COLOUR = "(?:red|blue|green|yellow|white|black|orange|purple|pink|big|small)"
# Words that show a number to be counting something else, as in "20 counters with dice".
_NOT_AN_ADJECTIVE = (
    r"(?:and|or|with|of|for|to|the|your|per|each|then|plus|sided?|d|di(?:c?e|ces)|\w+s)\b"
)
_N = r"\d{1,9}"
_MENTION = re.compile(
    rf"""
    (?:(?<![\w-])(?P<count>{_N})(?:\ ?x)?\ ?)??
    (?:(?P<more>{_COLOUR}(?:,?\ (?:and\ )?{_N}\ {_COLOUR})+)\ )?
    (?:(?!{_NOT_AN_ADJECTIVE})[a-z-]{{1,20}},?\ ){{0,3}}
    (?:
        (?<![a-z])d\ ?-?(?P<d>{_N})(?:'?s)?(?![a-z\d])(?:\ (?P<d_noun>di(?:c?e)))?
      | (?:(?<![\w-])(?P<sided>{_N})[\ -]{{0,3}}(?:sided?|faced)\ (?:[a-z]+\ )?)?
        (?<![a-z])(?P<noun>di(?:ces|c?e))\b(?!\ (?:cup|tray|bag|box|tower|shaker|mat)s?\b)
        (?:
            ,?\ \(?(?:each\ |all\ )?(?:with|that\ ha(?:s|ve)|of)\ (?P<with>{_N})\ (?:sides|faces)
          | ,?\ \(?(?:numbered\ )?(?:from\ )?1\ ?(?:to|-)\ ?(?P<numbered>{_N})
          | \ \((?:d(?P<d_after>{_N})|(?P<sided_after>{_N})[\ -]?side[ds])\)
        )?
    )
    (?:\ \(?x\ ?(?P<times>{_N})(?![\w-]|\ d|\ sided))?
    """,
    re.VERBOSE,
)
_SIDES_GROUPS = ("d", "sided", "with", "numbered", "d_after", "sided_after")
_LONGEST_READ = 2000  # characters of any one part


class _Mention(NamedTuple):
    count_of_dice: int | None
    sides: int | None
    is_plural: bool
    joint: str  # what stands between it and the one before

    @property
    def size(self) -> int:
        if self.count_of_dice is not None:
            return self.count_of_dice
        return _USUAL_COUNT if self.is_plural else 1


def dice_named(sheet: str) -> Dice:
    """All those in its Bits, or else the first in its rules. It keeps within the table's limits."""
    wanted = _wanted(sheet)
    each = [
        min(max(1, mention.sides or USUAL_SIDES), limits.SIDES)
        for mention in wanted
        for _ in range(min(mention.size, limits.DICE))
    ]
    return tuple(each[: limits.DICE]) or (USUAL_SIDES,) * _USUAL_COUNT


def is_past_a_limit(sheet: str) -> bool:
    wanted = _wanted(sheet)
    has_too_many = sum(each.size for each in wanted) > limits.DICE
    return has_too_many or any((each.sides or 0) > limits.SIDES for each in wanted)


def in_words(dice: Dice) -> str:
    """`3 dice with 8 sides and 1 die with 20 sides`."""
    return listed(
        f"{counted(len([*same]), 'die', 'dice')} with {counted(sides, 'side')}"
        for sides, same in groupby(dice)
    )


def _wanted(sheet: str) -> list[_Mention]:
    parts = sheet_parts(sheet)
    bits = _without_repeats([*_mentions(parts["Bits"])])
    rules = (each for name in ("Set-up", "How to play") for each in _mentions(parts[name]))
    if any(each.count_of_dice is not None or each.sides for each in bits):
        return [each for each in bits if each.count_of_dice is not None or each.sides]
    return [each for each in rules if each.count_of_dice or each.sides][:1] or bits[:1]


def _without_repeats(mentions: list[_Mention]) -> list[_Mention]:
    """`3 dice: 2 d6 and a d20` is three dice, and `a d8 or two d4` is the first of the two."""
    is_a_sum = mentions[1:] and re.fullmatch(r" ?[:(-] ?", mentions[1].joint)
    if is_a_sum and sum(each.size for each in mentions[1:]) == mentions[0].size:
        mentions = mentions[1:]
    return [each for each in mentions if not re.fullmatch(r",? \(?or ", each.joint)]


def _mentions(words: str) -> Iterator[_Mention]:
    text, end = _in_digits(words[:_LONGEST_READ]), 0
    for found in _MENTION.finditer(text):
        count = found["count"] or found["times"]
        more = sum(map(int, re.findall(_N, found["more"] or "")))
        sides = next(filter(None, map(found.group, _SIDES_GROUPS)), None)
        is_plural = (found["noun"] or "").startswith("dic") or found[0].endswith("s")
        yield _Mention(
            int(count) + more if count else None,
            int(sides) if sides else None,
            is_plural and not found["with"],
            text[end : found.start()] if end else "",
        )
        end = found.end()


def _in_digits(words: str) -> str:
    text = unicodedata.normalize("NFKC", words).lower().replace("\n", "; ").replace("×", "x")
    text = " ".join(re.sub("[‐-—]", "-", text).replace("’", "'").split())
    text = re.sub(r"\b(?:a|one)[ -]hundred\b", "hundred", text)
    # "Twenty six-sided dice" are twenty dice, so before "sided" only a hyphen joins two words.
    units = "|".join(_UNITS[:9])
    text = re.sub(
        rf"\b(twenty|thirty)(?:-({units})\b| ({units})\b(?![ -]sided))",
        lambda found: str(_NUMBERS[found[1]] + _NUMBERS[found[2] or found[3]]),
        text,
    )
    known = _SOME | _NUMBERS
    text = re.sub(rf"\b(?:{'|'.join(known)})\b", lambda found: str(known[found[0]]), text)
    return re.sub(r"\b1 (?:set of |single )(?=\d)", "", text)
