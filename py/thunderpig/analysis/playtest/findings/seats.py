"""Whether the seats are fair, in plain play and in good. In a game of teams, it compares the teams."""

import math
from collections.abc import Iterator, Mapping
from enum import IntEnum
from typing import NamedTuple

from thunderpig.analysis.margins import Z
from thunderpig.analysis.playtest.evidence import Evidence
from thunderpig.analysis.playtest.findings.finding import (
    UNCERTAINTY,
    Bars,
    Finding,
    Matters,
    choosing,
    endings,
    in_100,
    plainly,
)
from thunderpig.analysis.playtest.outcomes import SURE, Outcomes
from thunderpig.core.game import AnyGame
from thunderpig.core.words import ordinal

# The best side's share of the games that it or the worst side wins.
_EDGE, _UNFAIR = 0.53, 0.6
_GAINED = 0.045  # of that share, by good play
_SMALLEST_GAP = 0.1  # between them, as a part of a side's fair share
_FEWEST_GAMES, _WIDE_MARGIN = 30, 2


class Lean(IntEnum):
    UNKNOWN, FAIR, EDGE, UNFAIR = range(4)


class Seats(NamedTuple):
    lean: Lean
    best: int
    worst: int
    outcomes: Outcomes


def judged(outcomes: Outcomes) -> Seats:
    """A gap must be beyond luck, and also big enough to matter."""
    wins = outcomes.wins
    best = wins.index(max(wins))
    worst = min((side for side in range(len(wins)) if side != best), key=wins.__getitem__)
    between, gap = wins[best] + wins[worst], (wins[best] - wins[worst]) * len(wins)
    # The best and the worst of many seats are further apart by luck alone.
    low, high = outcomes.interval(wins[best], between, SURE + math.log(len(wins) / 2) / 2)
    if gap > 2 * _SMALLEST_GAP and low > _EDGE and wins[best] > _UNFAIR * between:
        lean = Lean.UNFAIR
    elif gap > _SMALLEST_GAP and low > 0.5 and wins[best] > _EDGE * between:
        lean = Lean.EDGE
    else:
        lean = Lean.FAIR if high <= _UNFAIR else Lean.UNKNOWN
    return Seats(lean, best, worst, outcomes)


def _is_from_choices(good: Seats, plain: Outcomes) -> bool:
    """Whether good play surely gives its best side a lead that plain play does not."""
    wins, best, worst = good.outcomes.wins, good.best, good.worst
    between, plainly_between = wins[best] + wins[worst], plain.wins[best] + plain.wins[worst]
    by_luck = plain.wins[best] / plainly_between if plainly_between else 0.5
    surely = good.outcomes.interval(wins[best], between).low
    share = wins[best] / between if between else 0.5
    return good.lean >= Lean.EDGE and surely > by_luck and share > max(by_luck, 0.5) + _GAINED


def fairness(evidence: Evidence) -> Iterator[Finding]:
    game, good = evidence.game, evidence.good
    if len(game.sides) == 1:
        return
    plays = {plainly(evidence): judged(evidence.plain)}
    is_from_choices = False
    if good and (good.games is None or good.games >= _FEWEST_GAMES):
        seats = judged(good)
        # Even a modest lead is a flaw, if one seat's choices can make it.
        if is_from_choices := _is_from_choices(seats, evidence.plain):
            seats = seats._replace(lean=Lean.UNFAIR)
        plays = {"With best play" if good.is_exact else "With good play": seats, **plays}
    plays = {play: seats for play, seats in plays.items() if any(seats.outcomes.wins)}
    if not plays:
        return
    play = max(plays, key=lambda each: plays[each].lean)
    seats = plays[play]
    says = " ".join((_verdict(game, seats), *_figures(evidence, plays)))
    is_answering = is_from_choices and seats.best > seats.worst and not game.has_secrets
    matters = {Lean.UNFAIR: Matters.A_FLAW, Lean.EDGE: Matters.A_LOT}
    wins = tuple(zip(_names(game), seats.outcomes.wins, strict=True))
    yield Finding(
        UNCERTAINTY,
        "seats",
        matters.get(seats.lean, Matters.SOMEWHAT if seats.lean else Matters.BY_THE_WAY),
        says,
        choosing(evidence) if is_answering else endings(evidence),
        _advice(evidence, seats, is_answering=is_answering) if seats.lean is Lean.UNFAIR else "",
        Bars("team" if game.teams else "seat", f"wins {play.lower()}", wins),
    )


def _names(game: AnyGame) -> tuple[str, ...]:
    return game.team_names or tuple(ordinal(seat + 1) for seat in range(game.players))


def _being(game: AnyGame, side: int) -> str:
    name = _names(game)[side]
    return name if game.teams else f"going {name}"


def _verdict(game: AnyGame, seats: Seats) -> str:
    best, what = _starting(_being(game, seats.best)), "team" if game.teams else "seat"
    return {
        Lean.UNFAIR: f"{best} has an unfair advantage.",
        Lean.EDGE: f"{best} has a small edge.",
        Lean.FAIR: f"The {what}s are fair.",
        Lean.UNKNOWN: f"No {what} stands out so far.",
    }[seats.lean]


def _figures(evidence: Evidence, plays: Mapping[str, Seats]) -> Iterator[str]:
    """A sentence for each kind of play."""
    game, named = evidence.game, None
    for play, (_, best, worst, outcomes) in plays.items():
        one, other = sides = sorted((best, worst))
        share, count = outcomes.wins[one], round(100 * outcomes.wins[other])
        low, high = outcomes.interval(share, z=Z)
        margin = round(50 * (high - low))
        doubt = f", give or take {margin}" if margin >= _WIDE_MARGIN else ""
        figures = (
            f"it is {round(100 * share)} and {count}{doubt}."
            if sides == named
            else f"{_being(game, one)} wins {in_100(share)}, "
            f"and {_being(game, other)} wins {count}{doubt}."
        )
        yield f"{play}, {figures}" if evidence.has_choices else _starting(figures)
        named = sides


def _starting(words: str) -> str:
    return words[0].upper() + words[1:]


def _advice(evidence: Evidence, seats: Seats, *, is_answering: bool) -> str:
    game, landmarks = evidence.game, evidence.landmarks
    if len(game.sides[seats.best]) > len(game.sides[seats.worst]):
        return "It has more players. Make the teams equal, or give the smaller one a head start."
    if is_answering:
        return (
            "A later player can answer what an earlier one did. "
            "Let everyone pick in secret, or take turns to go first."
        )
    weaker = _names(game)[seats.worst] if game.teams else f"player {seats.worst + 1}"
    if landmarks and landmarks.is_a_race and seats.best < seats.worst and not game.has_secrets:
        return f"Give everyone the same number of turns, or give {weaker} a head start."
    return f"Change the rules to help {weaker}."
