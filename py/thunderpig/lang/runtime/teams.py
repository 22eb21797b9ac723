"""What generated code calls about teams. `teams` has, for each seat, the number of its team."""

from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")


def on_teams(
    seats: Sequence[int], of: Sequence[int], teams: Sequence[int], is_on: bool
) -> tuple[int, ...]:
    """Those of `seats` who are on a team with one of `of`; or else those who are not."""
    wanted = {teams[seat] for seat in of}
    return tuple([seat for seat in seats if (teams[seat] in wanted) == is_on])


def one_per_team(seats: Sequence[int], teams: Sequence[int]) -> tuple[int, ...]:
    """The first of each team, in the order given."""
    firsts: dict[int, int] = {}
    for seat in seats:
        firsts.setdefault(teams[seat], seat)
    return tuple(firsts.values())


def with_team(values: Sequence[T], seat: int, teams: Sequence[int], value: T) -> tuple[T, ...]:
    """With `value` for every seat on that seat's team."""
    team = teams[seat]
    return tuple([value if each == team else old for each, old in zip(teams, values, strict=True)])
