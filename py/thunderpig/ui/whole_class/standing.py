"""A whole-class game, as a teacher sees it: who stands, and when each one sat down.

The rules ask everyone in turn whether they stand or sit. In the room they sit in any
order, so those who have sat since the last throw wait in the record, and are played before the next.
"""

from collections.abc import Collection, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple, cast

from thunderpig.core.game import Choice, Throw
from thunderpig.core.match import AnyMatch
from thunderpig.formats.extras import Extras
from thunderpig.lang.design import SitOrStand, Values
from thunderpig.lang.designed import Designed, Position


class Moment(NamedTuple):
    """One throw, and what followed it."""

    round: int
    number: int  # within its round
    faces: Throw
    pot: int  # after it; or what was lost, if it was a 1
    sat: Sequence[int]
    standing: Sequence[int]  # when it was thrown
    caught: int  # how many it left with nothing
    lost: Mapping[int, int]  # by seat, the banked points that it wiped out


def is_for_a_class(match: AnyMatch) -> bool:
    game = match.game
    is_shaped_for_it = isinstance(game, Designed) and game.design.sit_or_stand is not None
    return is_shaped_for_it and "rounds" in game.options and Extras(match).sitting_down is not None


def shape_of(match: AnyMatch) -> SitOrStand:
    shape = cast("Designed", match.game).design.sit_or_stand
    assert shape
    return shape


def _values(match: AnyMatch, state: Position) -> Values:
    return cast("Designed", match.game).values(state)


def _pot(match: AnyMatch, state: Position) -> int:
    items = _values(match, state).shared.get(shape_of(match).pot, ())
    return sum(each for each in items if isinstance(each, int))


def pot_and_round(match: AnyMatch) -> tuple[int, int]:
    return _pot(match, match.state), _values(match, match.state).round or 0


def _on_their_feet(match: AnyMatch, state: Position) -> list[int]:
    shape, by_seat = shape_of(match), _values(match, state).by_seat
    return [seat for seat, own in enumerate(by_seat) if shape.standing in own[shape.place]]


def may_sit(match: AnyMatch) -> list[int]:
    if not isinstance(prompt := match.prompt, Choice):
        return []
    return [seat for seat in _on_their_feet(match, match.state) if seat >= prompt.seat]


def waiting(match: AnyMatch) -> list[int]:
    """Those who have sat since the last throw, in the order that they did."""
    kept, able = Extras(match).sitting_down or (), may_sit(match)
    return list(dict.fromkeys(seat for seat in kept if seat in able))


def has_everyone_sat(match: AnyMatch) -> bool:
    return 0 < len(may_sit(match)) == len(waiting(match))


def throw_numbers(match: AnyMatch) -> list[int]:
    return [number for number, step in enumerate(match.steps, 1) if not isinstance(step, str)]


def _who_sat(match: AnyMatch, start: int, end: int | None = None) -> list[int]:
    sit = shape_of(match).sit
    return [move.seat for move in match.moves[start:end] if move.step == sit]


def play_choices(match: AnyMatch, sitters: Collection[int] | None = None) -> None:
    """Plays everyone's choice, up to the next throw."""
    shape, sitters = shape_of(match), waiting(match) if sitters is None else sitters
    for _ in range(match.game.players):
        if isinstance(prompt := match.prompt, Choice):
            match.play(shape.sit if prompt.seat in sitters else shape.stay)
    Extras(match).sitting_down = []


def reopened(match: AnyMatch) -> AnyMatch:
    """Back at its last throw, with those who then sat waiting again."""
    last = max(throw_numbers(match), default=0)
    earlier = match.until(last)
    Extras(earlier).sitting_down = _who_sat(match, last)
    return earlier


def caught_last(match: AnyMatch) -> list[int]:
    """Those whom the last throw caught, if they had a chance to sit."""
    last = next(reversed(moments_of(match)), None)
    if last is None or last.number == 1 or not last.caught:
        return []
    return [*last.standing]


def moments_of(match: AnyMatch) -> list[Moment]:
    moves, moments, number = match.moves, list[Moment](), 0
    for start, end in pairwise([*throw_numbers(match), len(moves)]):
        _, before, faces, after = moves[start - 1]
        this_round = _values(match, before).round or 0
        number = number + 1 if moments and moments[-1].round == this_round else 1
        is_safe = isinstance(match.game.prompt(after), Choice)
        pot, sat = _pot(match, after if is_safe else before), _who_sat(match, start, end)
        stood, scores = _on_their_feet(match, before), match.game.scores
        drops = ((seat, scores(before)[seat] - scores(after)[seat]) for seat in stood)
        lost = {} if is_safe else {seat: drop for seat, drop in drops if drop > 0}
        caught, thrown = 0 if is_safe else len(stood), cast("Throw", faces)
        moments.append(Moment(this_round, number, thrown, pot, sat, stood, caught, lost))
    return moments
