"""Who is on which team, for each number of players that a text allows."""

from collections.abc import Mapping
from typing import NamedTuple


class Teams(NamedTuple):
    # By the number of players: for each seat, its team's place among `names`.
    seatings: Mapping[int, tuple[int, ...]]
    names: tuple[str, ...]  # for as many teams as there can be
    shared: frozenset[str]  # the values that a team holds together, as it does its score

    def seats(self, players: int) -> tuple[tuple[int, ...], ...]:
        seating = self.seatings[players]
        return tuple(
            tuple(seat for seat in range(players) if seating[seat] == team)
            for team in range(max(seating) + 1)
        )

    @property
    def fewest(self) -> int:
        """How many teams every match has."""
        return min(map(max, self.seatings.values())) + 1

    @property
    def biggest(self) -> int:
        """The most players that one team can have."""
        return max(len(team) for players in self.seatings for team in self.seats(players))
