"""Playing one match: clicks become steps, bots take their turns, and each step is announced."""

from collections.abc import Sequence
from typing import Any

from thunderpig.core.errors import ThunderpigError
from thunderpig.core.game import Choice, Over, Roll, Throw
from thunderpig.core.match import Move
from thunderpig.core.referee import objection
from thunderpig.ui.job import Job
from thunderpig.ui.page import Action
from thunderpig.ui.playing.advisor import HELPS, Advisor
from thunderpig.ui.playing.scene import Scene
from thunderpig.ui.playing.sitting import Sitting
from thunderpig.ui.rooms.room import Room
from thunderpig.ui.stored.preferences import SWITCHES
from thunderpig.ui.studio import Studio
from thunderpig.ui.tables.tabletop import Tabletop

# Seconds. Roll rests after a step, so that a double click is one throw.
_REST = 0.35
_REST_BETWEEN_PEOPLE = 0.6
# Seconds at the steady pace, before a step that plays by itself.
_OPENING, _NEW_TURN, _BOT_STEP, _HURRIED = 2.5, 1.3, 0.9, 0.5
# A tab that is only following leaves the bots to the other tab, unless that one goes quiet.
_FOLLOWING = 5.0
_WHAT_TO_CHOOSE = {"label": "what to do"}


class Play(Room):
    def __init__(self, studio: Studio, tabletop: Tabletop[Any], sitting: Sitting) -> None:
        super().__init__(studio, [])
        self.tabletop = tabletop
        self._advisor = Advisor(studio, tabletop)
        self._take(sitting)

    def _take(self, sitting: Sitting) -> None:
        self.sitting = sitting
        self._refusal = ""
        self._paused = sitting.is_cut_short  # or just looking at it would make a new match
        self._following = False
        self._was_cut_short = sitting.is_cut_short
        self.studio.stop_timer("automatic")

    def begin(self, sitting: Sitting) -> None:
        self._take(sitting)
        self._announce([])
        self.studio.focus("[data-next]")

    @property
    def is_over(self) -> bool:
        return isinstance(self.sitting.match.prompt, Over)

    def scene(self) -> Scene[Any]:
        return Scene(
            self.sitting.match,
            self.sitting.lineup,
            refusal=self._refusal,
            resting=self.studio.is_timing("rest"),
            paused=self._paused,
            can_undo=self.sitting.can_undo,
            switched_on=frozenset(filter(self.studio.preferences.is_on, ("hurry", *SWITCHES))),
            counsel=self._advisor.counsel,
        )

    def settle(self) -> None:
        if self.sitting.match.game.is_refereed:
            self._advisor.follow(self.sitting)
        wait = self._wait_before_automatic_step()
        if wait is None:
            self.studio.stop_timer("automatic")
        elif not self.studio.is_timing("automatic"):
            self.studio.start_timer("automatic", wait, self._automatic_step)

    def failed(self, error: Exception) -> None:
        if isinstance(error, ThunderpigError):  # a bot would only meet the same mistake again
            self._paused = True

    def storage_changed(self) -> None:
        self.keep_up()

    def keep_up(self) -> bool:
        """Take in what other tabs have done. True if that changed the match on this table."""
        seen = len(self.sitting.match.moves)
        news = self.sitting.catch_up()
        if news == "split":
            self.studio.warn(
                "This match was changed in another tab too. Both are kept, as two saved matches."
            )
        elif news == "followed":
            self._take(self.sitting)
            self._following = True
            self._announce(self.sitting.match.moves[seen:])
        return news == "followed"

    def on_roll(self, action: Action) -> None:
        if not self.studio.is_timing("rest"):
            self._persons_step(action.value or None)

    def on_choose(self, action: Action) -> None:
        self._persons_step(action.value)

    def on_choose_from_list(self, action: Action) -> None:
        self._persons_step(action.fields["option"])

    def on_pause(self, action: Action) -> None:
        self._paused = not self._paused

    def on_hurry(self, action: Action) -> None:
        self.studio.preferences["hurry"] = "on" if action.value else "off"
        self._paused = False

    def on_stop_advice(self, action: Action) -> None:
        for name in HELPS:
            self.studio.preferences[name] = "off"

    def _persons_step(self, option: str | None, typed: Throw | None = None) -> None:
        if self.keep_up():
            self._refuse("Another tab had just moved. This is the match as it stands.")
        elif reason := None if typed else self._objection(option):
            self._refuse(reason)
        elif warning := None if typed else self._advisor.warning(option):
            self._refuse(warning)
            self.studio.start_timer("rest", _REST, lambda: None)
        else:
            self._paused = False
            self._stepped(self.sitting.play(option, typed or self._unthrown))

    @property
    def _unthrown(self) -> Throw | None:
        """As `Sitting.play` takes it: with real dice, the app never throws."""
        return () if self.studio.preferences.is_on("real") else None

    def _objection(self, option: str | None) -> str | None:
        match = self.sitting.match
        prompt = match.prompt
        if isinstance(prompt, Over):
            return "The game is over."
        if self.sitting.bot_to_play:
            return f"Wait for {match.players[prompt.seat]} to play."
        if option is not None:
            return objection(match.game, match.state, option)
        return (
            f"Choose {_WHAT_TO_CHOOSE.get(prompt.kind, f'a {prompt.kind}')} before you roll."
            if isinstance(prompt, Choice)
            else None
        )

    def _refuse(self, reason: str) -> None:
        self._refusal = reason
        self.studio.page.announce(reason)

    def _wait_before_automatic_step(self) -> float | None:
        """None if the next step is a person's to take."""
        match, preferences = self.sitting.match, self.studio.preferences
        prompt = match.prompt
        if isinstance(prompt, Over) or self._paused or self.studio.dialog:
            return None
        if isinstance(prompt, Roll) and preferences.is_on("real"):
            return None
        is_chore = self.tabletop.is_chore(match.state, prompt)
        if not self.sitting.bot_to_play and not (is_chore and preferences.is_on("hurry")):
            return None
        if self._following:
            return _FOLLOWING
        if not match.moves:
            return preferences.paced(_OPENING)
        if match.moves[-1].seat != prompt.seat:
            return preferences.paced(_NEW_TURN)
        return preferences.paced(_HURRIED if is_chore else _BOT_STEP)

    def _automatic_step(self) -> None:
        def play(option: str | None) -> None:
            if not self.keep_up():
                self._stepped(self.sitting.play(option, self._unthrown))

        # It keeps the timer's name, so whatever stops the timer stops the thinking too.
        Job(self.studio, "automatic", self.sitting.automatic_choice(), then=play)

    def _stepped(self, moves: Sequence[Move[Any]]) -> None:
        studio, last = self.studio, moves[-1]
        self._refusal, self._following = "", False
        studio.stop_timer("automatic")
        if studio.notice and not studio.notice.is_problem and len(self.sitting.match.moves) > 4:
            studio.notice = None
        if self._was_cut_short:
            self._was_cut_short = False
            studio.tell("This is a new match. Your old save is kept as it was.")
        self._announce(moves)
        studio.sound("win" if self.is_over else self.tabletop.sound(last))
        # The focus waits too, or the second of two quick presses would play whatever it reached.
        if rest := self._rest_after(last):
            studio.start_timer("rest", rest, self._move_focus_on)
        else:
            self._move_focus_on()

    def _rest_after(self, move: Move[Any]) -> float:
        prompt = self.sitting.match.prompt
        if isinstance(prompt, Over) or self.sitting.lineup.players[move.seat].bot:
            return 0
        if prompt.seat != move.seat:
            return _REST_BETWEEN_PEOPLE
        return 0 if isinstance(move.step, str) else _REST

    def _move_focus_on(self) -> None:
        self.studio.focus("[data-next]", within=".play")

    def _announce(self, moves: Sequence[Move[Any]]) -> None:
        sentences = [self.sitting.match.narrate(move) for move in moves]
        if not self.sitting.bot_to_play:
            sentences.append(self.tabletop.status(self.scene()))
        if sentences:
            self.studio.page.announce(" ".join(sentences))
