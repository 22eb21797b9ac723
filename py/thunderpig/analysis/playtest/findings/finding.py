"""One thing that the report says."""

from collections import Counter
from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

from thunderpig.analysis.playtest.choices import Option
from thunderpig.analysis.playtest.evidence import Evidence

CERTAINTY, UNCERTAINTY, RISK = HEADINGS = "Certainty", "Uncertainty", "Risk"
_MOST_LINES = 4


class Matters(IntEnum):
    """How much. The last three are alarms."""

    BY_THE_WAY = 0
    SOMEWHAT = 1
    A_LOT = 2
    A_GAP = 3  # something is missing, but it plays
    A_FLAW = 4
    BROKEN = 5


class Bars(NamedTuple):
    across: str
    up: str
    values: tuple[tuple[str, float], ...]


class Options(NamedTuple):
    caption: str
    is_score: bool
    rows: tuple[Option, ...]

    @property
    def titles(self) -> tuple[str, ...]:
        """Of the columns that have anything in them."""
        has_worth = any(each.worth is not None for each in self.rows)
        has_picks = any(each.picked is not None for each in self.rows)
        worth = ("Scores" if self.is_score else "Wins",) if has_worth else ()
        return ("Option", *worth, "Expert picks it") if has_picks else ("Option", *worth)

    def cells(self) -> list[tuple[str, ...]]:
        """Under `titles`."""
        labels, worths, picks = zip(*self.rows, strict=True)
        columns = [
            ["–" if each is None else format(each, style) for each in column]
            for column, style in ((worths, ".1f" if self.is_score else ".0%"), (picks, ".0%"))
            if any(each is not None for each in column)
        ]
        return list(zip(labels, *columns, strict=True))


class Finding(NamedTuple):
    heading: str
    measure: str
    matters: Matters
    says: str
    lines: tuple[int, ...] = ()
    try_this: str = ""  # only where there is something to mend
    bars: Bars | None = None
    options: Options | None = None
    is_leading: bool = False

    @property
    def is_alarm(self) -> bool:
        return self.matters >= Matters.A_GAP


def in_100(share: float, thing: str = "game") -> str:
    """`about 35 games in 100`"""
    count = round(100 * share)
    if share in (0, 1):
        return f"every {thing}" if share else f"no {thing}"
    if count in (0, 100):
        return f"nearly every {thing}" if count else f"fewer than 1 {thing} in 100"
    return f"about {count} {thing if count == 1 else thing + 's'} in 100"


def plainly(evidence: Evidence) -> str:
    """Starts a sentence about plain play."""
    if not evidence.has_choices:
        return "By luck alone"
    return "With random play" if evidence.is_random else "With these bots"


def few(lines: Sequence[int]) -> tuple[int, ...]:
    return tuple(filter(None, lines))[:_MOST_LINES]


def endings(evidence: Evidence) -> tuple[int, ...]:
    return few(evidence.landmarks.endings) if evidence.landmarks else ()


def choosing(evidence: Evidence) -> tuple[int, ...]:
    return few(sorted(evidence.spectator.choices))


def scoring(evidence: Evidence) -> tuple[int, ...]:
    """The lines that change who is ahead."""
    landmarks = evidence.landmarks
    return few(landmarks.changing(evidence.yardstick.amount) or landmarks.turn) if landmarks else ()


def spread(across: str, values: Sequence[int]) -> Bars | None:
    low, high = min(values), max(values)
    if low == high:
        return None
    width = (high - low) // 6 + 1
    counts = Counter(value - (value - low) % width for value in values)

    def label(start: int) -> str:
        return f"{start}–{start + width - 1}" if width > 1 else str(start)

    starts = range(low, high + 1, width)
    return Bars(across, "games", tuple((label(n), counts[n] / len(values)) for n in starts))
