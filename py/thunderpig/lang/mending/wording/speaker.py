"""The rules speak to the player, so `I`, `my` and `we` are `you`, `your` and `everyone`."""

from thunderpig.lang.mending.wording.slips import Slip

LIKELY: tuple[Slip, ...] = (
    (r"\b(?:i am|i'm|im)\b", "you are"),
    (r"\bi've\b", "you have"),
    (r"\b(?:i|me)\b", "you"),
    (r"\bmy\b(?! game)", "your"),
    (r"\bwe (?=all\b|both\b|each\b)", "you "),
)

# `we get 2 points` may be about one player or all of them, so the writer must pick.
POSSIBLE: tuple[Slip, ...] = (
    (r"\bwe\b", "you"),
    (r"\bwe\b", "you all"),
    (r"\bour\b", "your"),
    (r"\b(?:he|she)\b", "they"),
    (r"\b(?:his|her)\b", "their"),
)
