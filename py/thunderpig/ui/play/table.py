"""Playing one match: clicks become steps, bots take their turns, and each step is announced."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any, Protocol

from thunderpig.core.errors import ThunderpigError
from thunderpig.core.game import AnyGame, Choice, Over, Roll, Throw
from thunderpig.core.match import AnyMatch, Move
from thunderpig.core.referee import objection
from thunderpig.core.work import Work
from thunderpig.ui.play.advisor import Advisor
from thunderpig.ui.play.live_match import LiveMatch
from thunderpig.ui.play.scene import Scene
from thunderpig.ui.shell.actions import Form, action
from thunderpig.ui.shell.job import Job
from thunderpig.ui.shell.page import Sound
from thunderpig.ui.shell.parts import Part
from thunderpig.ui.shell.shell import Shell
from thunderpig.ui.storage.preferences import SWITCHES
from thunderpig.ui.widgets.buttons import link

if TYPE_CHECKING:
    from thunderpig.ui.play.secrets.cover import Cover

# Seconds. Roll rests after a step, so that a double click is one throw.
_REST, _REST_BETWEEN_PEOPLE = 0.35, 0.6
# By pace, where the second click would throw again. Systems take clicks 0.5 s apart for a double.
_REST_BETWEEN_THROWS = {"quick": _REST, "steady": 0.58, "slow": 0.9}
# Seconds at the steady pace, before a step that plays by itself.
_OPENING, _NEW_TURN, _BOT_STEP, _HURRIED, _AFTER_A_REVEAL = 2.5, 1.3, 0.9, 0.5, 3.0
# A tab that is only following leaves the bots to the other tab, unless that one goes quiet.
_FOLLOWING = 5.0
_THROW_YOUR_OWN = "Throw your own dice, and tap the faces. Or switch Real dice off."
_DRAW_YOUR_OWN = "Draw one of your own, and say which it is."
_CHOOSE_FIRST = {
    "label": "Choose what to do before you roll.",
    "number": "Choose a number before you roll.",
    "die": "Choose a die before you roll.",
    "player": "Choose a player before you roll.",
    "square": "Choose a square before you roll.",
    "card": "Choose a card first.",
    "token": "Choose a token before you roll.",
}


class Manners(Protocol):
    """What a table asks of its game's `Tabletop`."""

    is_whole_class: bool
    leads_the_focus: bool

    def status(self, scene: Scene[Any]) -> str: ...
    def announcement(self, scene: Scene[Any], moves: Sequence[Move[Any]]) -> str: ...
    def roll_option(self, scene: Scene[Any]) -> str: ...
    def next_roll(self, scene: Scene[Any]) -> Roll | None: ...
    def get_ready_to_throw(self, match: AnyMatch) -> None: ...
    def is_chore(self, state: Any, prompt: Roll | Choice) -> bool: ...
    def sound(self, move: Move[Any]) -> Sound: ...
    def study(self, game: AnyGame, state: Any) -> Work[object]: ...


class Table(Part):
    def __init__(self, shell: Shell, manners: Manners, live: LiveMatch) -> None:
        super().__init__(shell)
        self.manners, self._advisor = manners, Advisor(shell, manners.study)
        self.is_in_view = True  # bots wait while it is not
        self.when_changed: list[Callable[[], None]] = []  # by a step, an undo or another match
        self.when_gone: Callable[[], None] = self._leave  # its match was deleted in another tab
        self.put(live)

    def _leave(self) -> None:
        self.shell.warn("That match was deleted in another tab.", link("bin", "Look in the bin"))
        self.shell.go("", replace=True)

    def put(self, live: LiveMatch) -> None:
        """Puts a match on the table, without a word."""
        self.live, self._refusal, self._is_following = live, "", False
        self.held: tuple[str, int] | None = None  # a token in someone's hand, as in `Scene`
        # If it was cut short, just looking at it must not make a new match.
        self.is_paused = self._was_cut_short = live.is_cut_short
        self.cover = self._new_cover() if live.match.game.has_secrets else None
        self.parts = (self.cover,) if self.cover else ()
        self._changed()

    def _new_cover(self) -> "Cover":
        from thunderpig.ui.play.secrets.cover import Cover

        return Cover(self.shell, self.live, self._changed_hands)

    def _changed_hands(self) -> None:
        self._refusal = ""
        self._changed()
        self._announce([])

    @property
    def is_held_up(self) -> bool:
        """By the cover. Then nothing can be played."""
        return self.cover is not None and self.cover.holds_up_play

    def amend(self, match: AnyMatch) -> None:
        """Saves a corrected match in place of this one."""
        self._refusal = ""
        self.live.amend(match)
        self._changed()

    def begin(self, live: LiveMatch) -> None:
        self.put(live)
        self._announce([])
        self.shell.focus("[data-next]")

    def _changed(self) -> None:
        self.shell.stop_timer("automatic")
        for listener in self.when_changed:
            listener()

    @property
    def match(self) -> AnyMatch:
        return self.live.match

    @property
    def is_over(self) -> bool:
        return isinstance(self.match.prompt, Over)

    def scene(self) -> Scene[Any]:
        scene = Scene(
            self.match,
            self.live.lineup,
            refusal=self._refusal,
            resting=self.shell.is_timing("rest"),
            paused=self.is_paused,
            can_undo=self.live.can_undo,
            switched_on=frozenset(filter(self.shell.preferences.is_on, ("hurry", *SWITCHES))),
            counsel=self._advisor.counsel,
            held=self.held,
        )
        return self.cover.added_to(scene) if self.cover else scene

    def settle(self) -> None:
        if self.manners.is_whole_class:  # it has no coach and no bots
            return
        self._advisor.follow(self.live)
        wait = self._wait_before_automatic_step()
        if wait is None:
            self.shell.stop_timer("automatic")
        elif not self.shell.is_timing("automatic"):
            self.shell.start_timer("automatic", wait, self._automatic_step)

    def failed(self, error: Exception) -> None:
        if isinstance(error, ThunderpigError):  # a bot would only meet the same mistake again
            self.is_paused = True

    def storage_changed(self) -> None:
        self.keep_up()

    def keep_up(self) -> bool:
        """Takes in what other tabs have done. True if that changed the match on this table."""
        seen, news = len(self.match.moves), self.live.catch_up()
        if news == "split":
            self.shell.warn(
                "This match was changed in another tab too. Both are kept, as two saved matches."
            )
        elif news == "followed":
            self.put(self.live)
            self._is_following = True
            self._announce(self.match.moves[seen:])
        elif news == "gone":
            self.when_gone()
        return news in ("followed", "gone")

    @action
    def roll(self, option: str) -> None:
        """`option` is the choice to make first, if there is one."""
        if self.is_held_up:
            return
        if (scene := self.scene()).has_real_dice and (roll := self.manners.next_roll(scene)):
            self.refuse(_DRAW_YOUR_OWN if roll.pile else _THROW_YOUR_OWN)
        elif not self.shell.is_timing("rest"):
            self.persons_step(option or None)

    @action
    def draw_from(self, pile: str) -> None:
        prompt = self.match.prompt
        if isinstance(prompt, Over) or (isinstance(prompt, Roll) and prompt.pile == pile):
            self.roll("")
        else:
            self.refuse(f"It is not time to draw from the {pile}.")

    @action
    def choose(self, option: str) -> None:
        self.persons_step(option)

    @action
    def choose_from_list(self, form: Form) -> None:
        self.persons_step(form["option"])

    @action
    def pause(self) -> None:
        self.is_paused = not self.is_paused

    @action
    def hurry(self, is_on: bool) -> None:
        self.shell.preferences["hurry"] = "on" if is_on else "off"
        self.is_paused = False

    @action
    def stop_advice(self) -> None:
        self._advisor.switch_off()

    @action
    def undo(self) -> None:
        if self.keep_up():
            return
        if self.is_held_up and not (self.cover and self.cover.can_undo):
            return
        if self.cover and self.live.can_undo and not self.cover.can_undo:
            self.refuse("That step cannot be undone, because it has to do with a secret.")
            return
        if not self.live.can_undo:
            self.refuse("You can undo a choice of yours, but never a roll of the dice.")
            return
        was_throw = not isinstance(self.match.moves[-1].step, str)
        self.live.undo()
        if was_throw and self.live.can_undo and not self.cover and self.chose_to_throw(self.match):
            self.live.undo()  # one tap both chose and threw, so it is taken back whole
        self.undone()

    def chose_to_throw(self, match: AnyMatch) -> bool:
        """Whether its last step is a person's choice that their Roll button makes."""
        if not match.moves:
            return False
        earlier = replace(self.scene(), match=match.until(-1))
        return earlier.awaits_person and self.manners.roll_option(earlier) == match.moves[-1].step

    def undone(self) -> None:
        earlier = self.cover
        self.put(self.live)
        if self.cover and earlier:
            self.cover.take_over_from(earlier)
        self.is_paused = True
        self.shell.page.announce(f"Undone. {self.manners.status(self._aloud([])[0])}")
        self.shell.focus("[data-next]")

    def persons_step(self, option: str | None, typed: Throw | None = None) -> None:
        """Makes a choice, or a throw, or both. `typed` has the faces of real dice."""
        if self.keep_up():
            self.refuse("Another tab had just moved. This is the match as it stands.")
            return
        if self.is_held_up:
            return
        if self.manners.next_roll(self.scene()):
            self.manners.get_ready_to_throw(self.match)
        elif self.manners.is_whole_class:  # its only step is a throw
            return
        if reason := None if typed else self._objection(option):
            self.refuse(reason)
        elif warning := None if typed else self._advisor.warning(option):
            self.refuse(warning)
            self.shell.start_timer("rest", self._rest_between_throws, lambda: None)
        else:
            self.is_paused = False
            self.stepped(self.live.play(option, typed or self._unthrown))

    @property
    def _unthrown(self) -> Throw | None:
        """As `LiveMatch.play` takes it: with real dice, the app never throws."""
        return () if self.shell.preferences.is_on("real") else None

    def _objection(self, option: str | None) -> str | None:
        match, prompt = self.match, self.match.prompt
        if isinstance(prompt, Over):
            return "The game is over."
        if self.live.bot_to_play and not self.manners.is_whole_class:
            return f"Wait for {match.players[prompt.seat]} to play."
        if option is not None:
            reason = objection(match.game, match.state, option)
            # The reason may list a secret hand, and it is said aloud.
            is_shared = self.cover is not None and self.live.lineup.people > 1
            return "That is not on offer just now." if reason and is_shared else reason
        return _CHOOSE_FIRST[prompt.kind] if isinstance(prompt, Choice) else None

    def refuse(self, reason: str) -> None:
        """With no reason, takes the last refusal away."""
        self._refusal = reason
        if reason:
            self.shell.page.announce(reason)

    def _wait_before_automatic_step(self) -> float | None:
        """None if the next step is a person's to take."""
        match, prompt, preferences = self.match, self.match.prompt, self.shell.preferences
        if isinstance(prompt, Over) or self.is_paused or self.shell.dialog or not self.is_in_view:
            return None
        if self.cover and self.cover.passing:
            return None
        is_real = preferences.is_on("real") and not self.live.lineup.is_a_bots_secret(prompt)
        if isinstance(prompt, Roll) and is_real:
            return None
        is_chore = self.manners.is_chore(match.state, prompt)
        if not self.live.bot_to_play and not (is_chore and preferences.is_on("hurry")):
            return None
        if self._is_following:
            return _FOLLOWING
        if not match.moves:
            return preferences.paced(_OPENING)
        if self.cover and self.cover.has_just_revealed:
            return preferences.paced(_AFTER_A_REVEAL)
        if self.cover and self.cover.is_midway:
            return 0
        if match.moves[-1].seat != prompt.seat:
            return preferences.paced(_NEW_TURN)
        return preferences.paced(_HURRIED if is_chore else _BOT_STEP)

    def _automatic_step(self) -> None:
        def play(option: str | None) -> None:
            if not self.keep_up():
                self.stepped(self.live.play(option, self._unthrown))

        # It keeps the timer's name, so whatever stops the timer stops the thinking too.
        Job(self.shell, "automatic", self.live.automatic_choice(), then=play)

    def stepped(self, moves: Sequence[Move[Any]]) -> None:
        """Tells of the steps that have just been played and saved."""
        shell, last = self.shell, moves[-1]
        self._refusal, self._is_following = "", False
        self._changed()
        if self.cover:
            self.cover.stepped(moves)
        scene, heard = self._aloud(moves)
        if shell.notice and not shell.notice.is_problem and len(scene.match.moves) > 4:
            shell.notice = None
        if self._was_cut_short:
            self._was_cut_short = False
            shell.tell("This is a new match. Your old save is kept as it was.")
        if heard:
            self._say(scene, heard)
            shell.sound("win" if self.is_over else self.manners.sound(heard[-1]))
        if self.is_held_up or not (heard or self.scene().awaits_person):
            return  # the cover has the focus, or a bot is in the middle of a secret
        # The focus waits too, or the second of two quick presses would play whatever it reached.
        if rest := self._rest_after(last):
            shell.start_timer("rest", rest, self._move_focus_on)
        else:
            self._move_focus_on()

    @property
    def _rest_between_throws(self) -> float:
        return _REST_BETWEEN_THROWS[self.shell.preferences["pace"]]

    def _rest_after(self, move: Move[Any]) -> float:
        prompt = self.match.prompt
        if isinstance(prompt, Over) or self.live.lineup.players[move.seat].bot:
            return 0
        rest = 0 if isinstance(move.step, str) else _REST
        if rest and self.manners.next_roll(scene := self.scene()) and not scene.has_real_dice:
            rest = self._rest_between_throws
        return rest if prompt.seat == move.seat else max(rest, _REST_BETWEEN_PEOPLE)

    def _move_focus_on(self) -> None:
        if self.manners.leads_the_focus or self.is_over:
            self.shell.focus("[data-next]", within=".play")

    def _announce(self, moves: Sequence[Move[Any]]) -> None:
        scene, heard = self._aloud(moves)
        if heard or not moves:
            self._say(scene, heard)

    def _aloud(self, moves: Sequence[Move[Any]]) -> tuple[Scene[Any], Sequence[Move[Any]]]:
        """What the whole room may hear."""
        return self.cover.aloud(self.scene(), moves) if self.cover else (self.scene(), moves)

    def _say(self, scene: Scene[Any], moves: Sequence[Move[Any]]) -> None:
        if words := self.manners.announcement(scene, moves):
            self.shell.page.announce(words)
