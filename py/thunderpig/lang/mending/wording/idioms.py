"""Correct English that the reader does not take, and the nearest words that it does."""

from thunderpig.lang.mending.wording.slips import Slip

_CARRIES = r"(?:takes|carries|sends|brings|pulls|drags|flies|lifts|blows)"
_TO_A_SQUARE = r"(?:up |down |back )?(?=to (?:square |space )?\d)"

SURE: tuple[Slip, ...] = (
    (r"^rounds (\d+)\.?$", r"play \1 rounds"),
    (r"^(?:it|the game) (?:goes|runs) (?:on )?for (?=\w+ rounds)", "play "),
    (r"\b(?:a total )?anywhere from (?=\d+ to \d)", ""),
    (r"(?<=, )it (?=(?:advances|moves)\b)", "your token "),
    (rf"\b(?:an?|the) [a-z]+ {_CARRIES} you {_TO_A_SQUARE}", "you go "),
    (rf"\byou (?:catch|ride|surf|follow) (?:an?|the) [a-z]+ {_TO_A_SQUARE}", "you go "),
)  # fmt: skip
