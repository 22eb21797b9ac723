"""Which known words a misspelt one is near to, by its letters and by its sound."""

import re
from difflib import SequenceMatcher
from functools import lru_cache
from typing import NamedTuple

_SOUNDS = (
    (r"ph", "f"), (r"^wh(?!o)", "w"), (r"^kn", "n"), (r"^wr", "r"), (r"igh", "i"), (r"qu", "kw"),
    (r"c(?=[eiy])|z", "s"), (r"ck|c(?!h)", "k"), (r"x", "ks"), (r"le(s?)$", r"l\1"),
    (r"(?<=.)[aeiouy]+|(?<=[aeiou])w", ""), (r"(.)\1+", r"\1"),
)  # fmt: skip
# When two words are as near as each other, it is far likelier to be one of these.
_COMMON = frozenset(
    "if you your the a and to roll rolls rolled dice die get gets lose loses score points point "  # noqa: SIM905
    "life lives add win wins turn player players move first than then with is of each round rounds".split()
)
_NEAR_ENOUGH = 1.5


class Near(NamedTuple):
    cost: float  # about the number of letters that are wrong
    word: str

    @property
    def is_sure(self) -> bool:
        return self.cost <= _NEAR_ENOUGH


@lru_cache(maxsize=256)
def nearest(word: str, known: frozenset[str]) -> tuple[Near, ...]:
    """Up to three, the nearest first."""
    letters, found = set(word), []
    for each in known if word else ():
        is_alike = abs(len(each) - len(word)) <= 2 and len(letters.symmetric_difference(each)) <= 4
        if is_alike and each != word and each.isalpha() and (cost := _cost(word, each)):
            found.append(Near(cost, each))
    return tuple(sorted(found)[:3])


def _cost(word: str, meant: str) -> float | None:
    if _is_within(word, meant, 1):
        cost = 1.0
    elif word[0] != meant[0] or len(word) < 4 or not _is_within(word, meant, 3):
        return None
    elif meant.endswith("s") and not word.endswith(("s", "z")):
        return None  # every known word is listed with an `s` too, even `alsos`
    elif _sound(word) == _sound(meant):
        cost = 1.4
    elif len(word) >= 5 and _is_within(word, meant, 2):
        cost = 1.4 if len(word) >= 7 else 2.0
    else:
        return None
    # People seldom get the first letter wrong, and often swap two.
    cost += 0.3 * (word[0] != meant[0]) - 0.3 * (sorted(word) == sorted(meant))
    return cost - 0.2 * (meant in _COMMON) - 0.1 * SequenceMatcher(None, word, meant).ratio()


def _is_within(one: str, other: str, slips: int) -> bool:
    """A slip is a letter added, left out or changed, or two letters swapped."""
    while one and other and one[0] == other[0]:
        one, other = one[1:], other[1:]
    if not (one and other) or not slips or abs(len(one) - len(other)) > slips:
        return max(len(one), len(other)) <= slips
    rests = [(one[1:], other[1:]), (one[1:], other), (one, other[1:])]
    if one[:2] == other[1::-1]:
        rests.append((one[2:], other[2:]))
    return any(_is_within(*rest, slips - 1) for rest in rests)


@lru_cache(maxsize=1024)
def _sound(word: str) -> str:
    for letters, sound in _SOUNDS:
        word = re.sub(letters, sound, word)
    return word
