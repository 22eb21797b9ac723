"""Push-your-luck in prose: `keep rolling until you stop or roll a 1`.

Its sentences describe a loop between them, and none is a line of it. So they are all kept as comments,
and the loop is written out, but only if the page says both how a turn goes on and what ends it badly.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

from thunderpig.lang.mending.wording.slips import COUNT

_GOES_ON = re.compile(
    r"\bkeep (?:on )?rolling\b|\broll(?:ing)?\b.*\bas "
    r"(?:many times|often|much|long) as you (?:like|want|dare|wish)|"
    r"\b(?:roll again|keep going|carry on)\b.*\bor\b.*\b(?:stop|bank|hold|stick)|"
    r"\b(?:stop|bank|hold|stick)\b.*\bor\b.*\b(?:roll again|keep going|carry on)",
    re.IGNORECASE,
)
_FACES = rf"((?:an? )?(?:{COUNT}|doubles?)(?:,? (?:or )?(?:an? )?{COUNT})*)"
_UNTIL = re.compile(rf"\b(?:until|unless)\b.*\b(?:roll|get|throw) {_FACES}", re.IGNORECASE)
_THIS_TURN = r"(?:(?:from|for|in|on|of|you got|you scored) )*(?:that|this|the) (?:turn|go|round)"
_UNBANKED = r"(?:that )?you (?:have(?: not|n'?t)|did(?: not|n'?t)) (?:bank|sav|scor)\w*"
_LOSS = (
    r"(?:you )?(?:lose (?:(?:everything|it all|them all|"
    rf"all)(?: (?:of|in))?(?: the (?:pot|points))?(?: {_THIS_TURN}| {_UNBANKED})?|"
    rf"the pot|those points|(?:all )?(?:of )?(?:your|the) points {_THIS_TURN}|"
    r"your (?:turn|running) (?:total|score|points))|"
    rf"(?:get|score) (?:nothing|no points|0(?: points)?|zero)(?: {_THIS_TURN})?|(?:are|go) bust)|"
    r"(?:you'?re|your) bust"
)
_OVER = (
    r"(?:your|the) (?:turn|go) (?:ends|is over)|(?:you )?(?:have to |must )?stop|"
    r"it(?:'?s| is) the next (?:player|person)'?s (?:turn|go)"
)
_BUST = re.compile(
    rf"(?:but |watch out,? )?(?:if|when) you (?:roll|get|throw) {_FACES},? (?:then )?"
    rf"(?:(?:{_LOSS}|{_OVER}),? ?(?:and )?)+\W*",
    re.IGNORECASE,
)
_DICE = re.compile(
    rf"\b(?:roll|throw)(?:ing)? ((?:{COUNT}|an?) (?:\d+[ -]sided )?di(?:c?e))\b", re.IGNORECASE
)
# The parts that every such game has, in which nothing is left to choose.
_USUAL = re.compile(
    r"\b(?:add(?:s|ing)?|put(?:ting)?)\b.*\b(?:up|pot|total|together)\b|"
    r"\bpot (?:starts|is empty|goes back)\b|"
    r"\b(?:stop|bank|hold|stick)\b|^(?:you )?(?:roll|throw) \w+ di(?:c?e)\W*$",
    re.IGNORECASE,
)
_A_CONDITION = re.compile(
    r"\b(?:if|when|unless)\b(?! you (?:decide to |choose to |want to )?(?:stop|bank|hold|stick|want|like))",
    re.IGNORECASE,
)
_LOOP = """\
set pot to 0
repeat:
    roll {dice}
    if the roll {bust}: end the turn
    add the roll to pot
{others}    choose:
        "Roll again": go on
        "Stop":
            add pot to your score
            end the turn"""


class Luck(NamedTuple):
    dice: str
    bust: str
    said_by: frozenset[str]  # the sentences that it takes the place of

    def rows(self, others: Sequence[str]) -> list[str]:
        """`others` are the turn's other rows, which are asked after each roll."""
        inside = "".join(f"    {row}\n" for row in others)
        return _LOOP.format(dice=self.dice, bust=self.bust, others=inside).split("\n")


def luck_in(sentences: Sequence[str], dice_listed: int | None) -> Luck | None:
    typed = {each: each.replace("’", "'") for each in sentences}
    goes_on = [each for each in sentences if _GOES_ON.search(each)]
    busts = {each: found[1] for each in sentences if (found := _BUST.fullmatch(typed[each]))}
    faces = [*busts.values(), *(found[1] for each in goes_on if (found := _UNTIL.search(each)))]
    if not goes_on or not faces or len({_numbers(each) for each in faces}) > 1:
        return None
    usual = [
        each
        for each in sentences
        if _USUAL.search(each) and not _A_CONDITION.search(each) and not _has_a_number(each)
    ]
    rolled = next((found[1] for each in sentences if (found := _DICE.search(each))), None)
    dice = rolled or (f"{dice_listed} dice" if dice_listed else "1 die")
    return Luck(dice, _question(faces[0], dice), frozenset((*goes_on, *busts, *usual)))


def _numbers(faces: str) -> str:
    return re.sub(r"\ban? ", "", faces.lower())


def _has_a_number(words: str) -> bool:
    return bool(re.search(r"\b[1-9]", _DICE.sub("", words)))


def _question(faces: str, dice: str) -> str:
    """With two dice, a 1 is on either of them, and a 7 is their total."""
    numbers = _numbers(faces)
    if numbers.startswith("double"):
        return (
            "is a double" if numbers in ("double", "doubles") else f"has two {numbers.split()[-1]}s"
        )
    is_a_total = re.search(r"[7-9]|\d\d|seven|eight|nine|ten|eleven|twelve", numbers)
    if is_a_total or re.match(r"(?:an?|1|one) ", dice, re.IGNORECASE):
        return f"is {numbers}"
    return "has " + " or ".join(f"a {each}" for each in re.findall(COUNT, numbers))
