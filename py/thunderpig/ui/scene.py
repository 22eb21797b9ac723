"""All that a table's views need to know."""

from dataclasses import dataclass
from typing import Generic

from thunderpig.core.game import Over, State, Throw
from thunderpig.core.match import Match, Move
from thunderpig.ui.lineup import Lineup


@dataclass(frozen=True)
class Scene(Generic[State]):
    match: Match[State]  # as far as the step that is shown
    lineup: Lineup
    length: int | None = None  # of the whole match, while it is being stepped through
    refusal: str = ""
    resting: bool = False
    paused: bool = False
    can_undo: bool = False
    hurried: bool = False

    @property
    def seat(self) -> int | None:
        """Whose turn it is."""
        prompt = self.match.prompt
        return None if isinstance(prompt, Over) else prompt.seat

    @property
    def winners(self) -> tuple[int, ...]:
        prompt = self.match.prompt
        return prompt.winners if isinstance(prompt, Over) else ()

    @property
    def awaits_person(self) -> bool:
        seat = self.seat
        return seat is not None and self.length is None and not self.lineup.players[seat].bot

    @property
    def last(self) -> Move[State] | None:
        return self.match.moves[-1] if self.match.moves else None

    def last_throw(self) -> tuple[int, Throw]:
        """The latest throw and its step number, which makes two equal throws two. (0, ()) if none."""
        moves = self.match.moves
        for number in range(len(moves), 0, -1):
            step = moves[number - 1].step
            if not isinstance(step, str):
                return number, step
        return 0, ()

    def last_turn(self) -> list[Move[State]]:
        """The latest unbroken run of one player's moves."""
        moves = self.match.moves
        start = len(moves)
        while start and moves[start - 1].seat == moves[-1].seat:
            start -= 1
        return list(moves[start:])
