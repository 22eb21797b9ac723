"""All that a table's views need to know."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Generic, NamedTuple

from thunderpig.core.game import Over, State, Throw
from thunderpig.core.match import Match, Move
from thunderpig.ui.play.lineup import Lineup
from thunderpig.ui.widgets.chances import as_figure, in_hundred, in_words

if TYPE_CHECKING:
    from thunderpig.analysis.advice import Advice
    from thunderpig.analysis.review import Review
    from thunderpig.ui.play.secrets.cover import Passing
    from thunderpig.ui.shell.job import Job


class Counsel(NamedTuple):
    advice: "Advice | None" = None  # perhaps for the position before this one
    notes: object = None  # from the tabletop's `study`
    progress: float | None = None  # of the work in hand


@dataclass(frozen=True)
class Scene(Generic[State]):
    match: Match[State]  # as far as the step that is shown
    lineup: Lineup
    whole: Match[State] | None = None  # while a finished match is being stepped through
    refusal: str = ""
    resting: bool = False
    paused: bool = False
    can_undo: bool = False
    switched_on: frozenset[str] = frozenset()
    counsel: Counsel | None = None
    review: "Job[Review] | None" = None
    tapped: Throw = ()  # the faces of real dice, until all are in
    held: tuple[str, int] | None = None  # at the free table: a token's square, and its seat
    hides_secrets: bool = False  # then nothing may be shown that `viewer` does not know
    viewer: int | None = None  # the seat of whoever is holding the device, if that is known
    passing: "Passing | None" = None  # while the device is between players
    given: str = ""  # its id, if this is another group's game
    our_sheet: str = ""  # its id, if this is a group's own rule sheet

    @property
    def length(self) -> int | None:
        return len(self.whole.moves) if self.whole else None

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
        is_in_play = self.length is None and self.passing is None
        return seat is not None and is_in_play and not self.lineup.players[seat].bot

    @property
    def has_real_dice(self) -> bool:
        """Then people throw for the bots too, so that any throw can be taken back."""
        is_on = "real" in self.switched_on and self.length is None
        return is_on and not self.lineup.is_a_bots_secret(self.match.prompt)

    @property
    def last(self) -> Move[State] | None:
        return self.match.moves[-1] if self.match.moves else None

    @property
    def advice(self) -> "Advice | None":
        """What the coach knows, if it is on and has caught up with this position."""
        advice = self.counsel.advice if self.counsel and self.counsel.progress is None else None
        is_wanted = "coach" in self.switched_on and self.awaits_person
        return advice if advice and is_wanted and advice.state == self.match.state else None

    def chance(self, chance: float, *, is_exact: bool = True) -> str:
        """In words, or as a figure if the player has asked for those.

        Beside a coach, whose options must be told apart, every chance is out of 100.
        """
        if "figures" in self.switched_on:
            return as_figure(chance, is_exact)
        is_compared = self.match.game.has_choices and self.switched_on & {"coach", "warn"}
        return in_hundred(chance) if is_compared else in_words(chance)

    def last_throw(self) -> tuple[int, Throw]:
        """The latest throw and its step number, which makes two equal throws two. (0, ()) if none.

        Another's secret throw has no faces, and is passed over.
        """
        moves = self.match.moves
        for number in range(len(moves), 0, -1):
            step = moves[number - 1].step
            if step and not isinstance(step, str):
                return number, step
        return 0, ()

    def last_turn(self) -> list[Move[State]]:
        """The latest unbroken run of one player's moves."""
        moves = self.match.moves
        start = len(moves)
        while start and moves[start - 1].seat == moves[-1].seat:
            start -= 1
        return list(moves[start:])
