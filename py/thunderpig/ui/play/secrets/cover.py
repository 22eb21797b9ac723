"""Who is holding the device, and when it must be passed on."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, Literal, NamedTuple, cast

from thunderpig.core.game import Choice, Over, Roll
from thunderpig.core.match import AnyMatch, Move
from thunderpig.core.words import YOU
from thunderpig.lang.designed import Designed
from thunderpig.lang.secrets import Exposure, exposure
from thunderpig.ui.play.live_match import LiveMatch
from thunderpig.ui.play.scene import Scene
from thunderpig.ui.play.secrets.reveal import ends_with_a_reveal, is_open_throw
from thunderpig.ui.play.secrets.seen_match import SeenMatch
from thunderpig.ui.shell.actions import action
from thunderpig.ui.shell.parts import Part
from thunderpig.ui.shell.shell import Shell

# Seconds in which nothing can be pressed, so that a double tap does not go through two screens.
_PAUSE = 0.6


class Passing(NamedTuple):
    """Why nobody can play just now.

    looking: `seat` sees their secrets, and must hide them before the match goes on.
    showing: everyone sees the table, and it is then to be passed to `seat`.
    covered: it is being passed to `seat`.
    """

    stage: Literal["looking", "showing", "covered"]
    seat: int

    def words(self, names: Sequence[str]) -> str:
        name = called(names[self.seat])
        if self.stage == "looking":
            return f"Only {name} may look."
        return f"Pass to {name}." if self.stage == "covered" else f"All may look. {name} is next."


def called(name: str) -> str:
    """Among several people, You is a name like any other."""
    return f"“{name}”" if name == YOU else name


class Cover(Part):
    """It starts with nobody holding the device, so a match that is opened again is covered."""

    def __init__(self, shell: Shell, live: LiveMatch, changed: Callable[[], None]) -> None:
        super().__init__(shell)
        self._live, self._changed = live, changed
        self._seen: dict[int | None, tuple[int, SeenMatch]] = {}  # and after how many steps
        self._holder: int | None = None
        self._asked_for: int | None = None  # the seat that wants a look
        self._is_worth_showing = False  # the table is, before it is next covered
        self._is_for_all = False  # there has been a reveal, so the holder must share the screen

    @property
    def _match(self) -> AnyMatch:
        return self._live.match

    @property
    def _people(self) -> list[int]:
        return [seat for seat, each in enumerate(self._live.lineup.players) if not each.bot]

    @property
    def _listener(self) -> int | None:
        """Whose secrets may be said aloud: only those of a person who is alone with the bots."""
        people = self._people
        return people[0] if len(people) == 1 else None

    @property
    def viewer(self) -> int | None:
        return self._listener if self._holder is None else self._holder

    @property
    def passing(self) -> Passing | None:
        prompt = self._match.prompt
        if isinstance(prompt, Over) or len(self._people) < 2:
            return None
        if self._holder is not None:
            may_play = self._holder == prompt.seat and not self._is_for_all
            return None if may_play else Passing("looking", self._holder)
        if self._asked_for is not None:
            return Passing("covered", self._asked_for)
        if not self._needs_privacy():
            return None
        return Passing("showing" if self._is_worth_showing else "covered", prompt.seat)

    def _needs_privacy(self) -> bool:
        """Nobody needs to see their secrets just to throw in the open."""
        game, state, prompt = self._match.game, self._match.state, self._match.prompt
        if isinstance(prompt, Over) or self._live.bot_to_play:
            return False
        if isinstance(prompt, Roll) and prompt.is_dealt:
            return prompt.is_secret and self.shell.preferences.is_on("real")
        return prompt.is_secret or (
            isinstance(prompt, Choice)
            and game.known_to(state, prompt.seat) != game.known_to(state, None)
        )

    @property
    def is_pausing(self) -> bool:
        return self.shell.is_timing("cover")

    @property
    def holds_up_play(self) -> bool:
        return self.is_pausing or self.passing is not None

    def added_to(self, scene: Scene[Any]) -> Scene[Any]:
        return self._seen_by(self.viewer, scene)

    def _seen_by(self, viewer: int | None, scene: Scene[Any]) -> Scene[Any]:
        if isinstance(self._match.prompt, Over):
            return replace(scene, can_undo=False)
        return replace(
            scene,
            match=self._seen_match(viewer),
            hides_secrets=True,
            viewer=viewer,
            passing=self.passing,
            can_undo=self.can_undo,
        )

    def _seen_match(self, viewer: int | None) -> SeenMatch:
        """A click asks for it many times. Only steps change it: after an undo there is a new cover."""
        steps = len(self._match.moves)
        if viewer not in self._seen or self._seen[viewer][0] != steps:
            self._seen[viewer] = steps, SeenMatch(self._match, viewer)
        return self._seen[viewer][1]

    def aloud(
        self, scene: Scene[Any], moves: Sequence[Move[Any]]
    ) -> tuple[Scene[Any], Sequence[Move[Any]]]:
        """The scene and its newest moves, as the whole room may hear of them."""
        heard = self._seen_by(self._listener, scene)
        if not isinstance(heard.match, SeenMatch):
            return heard, moves
        return heard, heard.match.since(len(self._match.moves) - len(moves))

    @property
    def is_midway(self) -> bool:
        """Through a run of secret steps, whose length the room must not be able to tell."""
        steps = len(self._match.moves)
        return bool(steps) and not self._seen_match(self._listener).since(steps - 1)

    @property
    def has_just_revealed(self) -> bool:
        return ends_with_a_reveal(self._match)

    def _exposure(self, move: Move[Any]) -> Exposure:
        return exposure(cast("Designed", self._match.game), move.before, move.step)

    @property
    def can_undo(self) -> bool:
        """Only a person's step that taught nobody anything, and a secret one only by its owner."""
        if isinstance(self._match.prompt, Over) or not self._live.can_undo:
            return False
        move = self._match.moves[-1]
        is_secret = getattr(self._match.game.prompt(move.before), "is_secret", False)
        if move.seat not in self._people or (is_secret and move.seat != self.viewer):
            return False
        return not self._exposure(move).gives_away

    def stepped(self, moves: Sequence[Move[Any]]) -> None:
        holder, prompt = self._holder, self._match.prompt
        goes_on = not isinstance(prompt, Over) and prompt.seat == holder
        has_news = False
        for move in moves:
            found = self._exposure(move)
            is_secret = getattr(self._match.game.prompt(move.before), "is_secret", False)
            has_news |= found.tells_the_taker and move.seat == holder
            self._is_worth_showing |= found.is_a_reveal or is_open_throw(self._match, move)
            self._is_for_all |= found.shows or (found.is_a_reveal and is_secret)
        if not has_news and (self._is_for_all or not goes_on):
            self._holder = None
        if self._holder is None or isinstance(prompt, Over):
            self._holder, self._is_for_all = None, False
        if (self.passing or holder != self._holder) and not isinstance(prompt, Over):
            self._pause()

    def take_over_from(self, earlier: "Cover") -> None:
        """After an undo, whoever had the device keeps it if they are to play."""
        if earlier._holder == getattr(self._match.prompt, "seat", None):
            self._holder = earlier._holder

    def _pause(self) -> None:
        """The focus leaves the buttons too, or it would show which one was pressed."""
        self.shell.focus("#headline", within=".table")
        self.shell.start_timer("cover", _PAUSE, self._move_focus_on)

    def _move_focus_on(self) -> None:
        self.shell.focus("[data-next]", within=".play")

    def _turn_to(self, holder: int | None, asked_for: int | None = None) -> None:
        self._holder, self._asked_for, self._is_for_all = holder, asked_for, False
        self._changed()
        self._pause()

    @action
    def pass_to(self, seat: int) -> None:
        if seat in self._people and self._holder is None and not self.is_pausing:
            self._turn_to(None, asked_for=seat)

    @action
    def lift_cover(self, seat: int) -> None:
        if self.passing == Passing("covered", seat) and not self.is_pausing:
            self._is_worth_showing = False
            self._turn_to(seat)

    @action
    def see_table(self) -> None:
        if self._holder is None and not self.is_pausing:
            self._is_worth_showing = True
            self._turn_to(None)

    @action
    def hide_secrets(self) -> None:
        if self._holder is not None and not self.is_pausing:
            self._turn_to(None)

    @action
    def look_away(self) -> bool:
        """The page, or this table on it, has gone out of sight. Anyone may have it when it is back."""
        if self._holder is None:
            return False
        self._holder, self._is_for_all, self._is_worth_showing = None, False, False
        self._changed()
        return True
