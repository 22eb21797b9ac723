"""Pig and SKUNK for the whole class: one throw serves all, and a tap sits someone down."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from thunderpig.catalog import compile_rules
from thunderpig.core.errors import ThunderpigError
from thunderpig.core.game import Over, Roll, Throw
from thunderpig.core.match import AnyMatch, Match
from thunderpig.core.words import numbered
from thunderpig.examples import example
from thunderpig.formats.class_list import read_class_list
from thunderpig.formats.record import TYPED
from thunderpig.formats.writing import version_of
from thunderpig.lang import limits
from thunderpig.ui.charts.chart import Chart
from thunderpig.ui.lesson.class_set_up import names_uploaded
from thunderpig.ui.play.live_match import LiveMatch, typed_steps
from thunderpig.ui.play.room import Table, saved_match
from thunderpig.ui.play.scene import Scene
from thunderpig.ui.shell.page import Action, Upload
from thunderpig.ui.shell.shell import Elsewhere, Shell
from thunderpig.ui.storage.classes import Classes
from thunderpig.ui.storage.matches import WHOLE_CLASS_ROOM, address_of, id_of, key_of
from thunderpig.ui.whole_class import standing
from thunderpig.ui.whole_class.dialogs import (
    CLASS_GAMES,
    Roster,
    missed_dialog,
    roster_dialog,
    wrong_tap_dialog,
)
from thunderpig.ui.whole_class.tabletop import ClassTabletop, banked_this_round, sitting_charts

_UNNAMED = 24


def _new_match(game: str, names: Sequence[str], **options: int) -> AnyMatch:
    return Match(
        compile_rules(example(game))(len(names), **options), names, extras={standing.SAT: []}
    )


def _game_of(match: AnyMatch) -> str:
    return next(
        (each for each in CLASS_GAMES if example(each) == match.game.definition["rules"]),
        "class-pig",
    )


class WholeClassRoom(Table):
    def __init__(self, shell: Shell, path: Sequence[str]) -> None:
        super().__init__(shell, path)
        self.tabletop = ClassTabletop()

    def _first_sitting(self, shell: Shell, path: Sequence[str]) -> LiveMatch:
        """Each class, as its list stands, has its own match of each game."""
        asked = "".join(path[1:2]) or "class-pig"
        names = Classes(shell.store).current()[1].names
        self._class_list = version_of("\n".join(names))
        key = (
            shell.shelf.current(f"{asked}:{self._class_list}")
            if asked in CLASS_GAMES
            else key_of(asked)
        )
        sitting = (
            saved_match(shell, WHOLE_CLASS_ROOM, id_of(key))
            if key and shell.store.read(key)
            else None
        )
        if sitting and not standing.is_for_a_class(sitting.match):
            sitting.match.extras.pop(standing.SAT, None)
            if not sitting.is_cut_short:
                sitting.save()
            raise Elsewhere(address_of(sitting.key, sitting.match))
        if sitting and not (asked in CLASS_GAMES and isinstance(sitting.match.prompt, Over)):
            return sitting
        if len(names) > limits.PLAYERS:
            shell.warn(f"Only the first {limits.PLAYERS} names fit, which is the limit.")
        names = names[: limits.PLAYERS] or [numbered(seat) for seat in range(_UNNAMED)]
        sitting = LiveMatch(
            shell.store, _new_match(asked if asked in CLASS_GAMES else "class-pig", names)
        )
        sitting.save()
        self._make_current(shell, sitting)
        return sitting

    def _make_current(self, shell: Shell, sitting: LiveMatch) -> None:
        shell.shelf.make_current(f"{_game_of(sitting.match)}:{self._class_list}", sitting.key)

    def begin(self, sitting: LiveMatch) -> None:
        super().begin(sitting)
        self._make_current(self.shell, sitting)

    def scene(self) -> Scene[Any]:
        scene = super().scene()
        return replace(scene, can_undo=scene.can_undo or bool(standing.waiting(scene.match)))

    def settle(self) -> None:
        self.shell.page.replace_address(address_of(self.sitting.key, self.sitting.match))
        self.title = f"{self.sitting.match.game.title} · Thunderpig"

    def charts(self) -> Sequence[Chart]:
        return sitting_charts(self.sitting.match) if self.is_over else ()

    def _become(self, match: AnyMatch) -> None:
        self.sitting.match, self._refusal, self._tapped = match, "", ()
        self.sitting.save()

    def on_sit(self, action: Action) -> None:
        if self.keep_up():
            return
        seat, match = int(action.value), self.sitting.match
        waiting, name = standing.waiting(match), match.players[seat]
        if seat in standing.may_sit(match):
            match.extras[standing.SAT] = [each for each in waiting if each != seat] + [seat] * (
                seat not in waiting
            )
            self._become(match)
            self.shell.page.announce(
                f"{name} {'stood up again' if seat in waiting else 'sat down'}."
            )
            self.shell.sound("tap")
        elif (pot := banked_this_round(match).get(seat)) is not None:
            self.shell.dialog = lambda: wrong_tap_dialog(seat, name, pot)
        else:
            self._refuse("There is nothing to bank yet. Roll first.")

    def on_stand_up(self, action: Action) -> None:
        self._mend(standing.stood_up_again(self.sitting.match, int(action.value)))

    def on_missed(self, action: Action) -> None:
        match = self.sitting.match
        self.shell.dialog = lambda: missed_dialog(
            {seat: match.players[seat] for seat in standing.caught_last(match)}
        )

    def on_had_sat(self, action: Action) -> None:
        self._mend(standing.had_sat(self.sitting.match, int(action.value)))

    def _mend(self, mended: AnyMatch) -> None:
        self.shell.dialog, match = None, self.sitting.match
        throws = (
            [n for n, step in enumerate(each.steps, 1) if not isinstance(step, str)]
            for each in (match, mended)
        )
        if typed := typed_steps(match):
            mended.extras[TYPED] = [new for old, new in zip(*throws, strict=False) if old in typed]
        self._become(mended)

    def on_end_round(self, action: Action) -> None:
        if not self.keep_up():
            standing.settle(self.sitting.match)
            self._become(self.sitting.match)
            self._stepped(self.sitting.match.moves[-1:])

    def _persons_step(self, option: str | None, typed: Throw | None = None) -> None:
        if self.keep_up():
            self._refuse("Another tab had just moved. This is the match as it stands.")
        elif self.tabletop.next_roll(self.scene()):
            standing.settle(self.sitting.match)
            if isinstance(self.sitting.match.prompt, Roll):
                self._stepped(self.sitting.play(None, typed))

    def _announce(self, moves: Sequence[Any]) -> None:
        scene = self.scene()
        self.shell.page.announce(f"{self.tabletop.latest(scene)} {self.tabletop.status(scene)}")

    def _undo(self) -> None:
        match = self.sitting.match
        if waiting := standing.waiting(match):
            match.extras[standing.SAT] = waiting[:-1]
        elif isinstance(match.steps[-1], str):  # the end of a round
            match = standing.reopened(match)
        else:
            *_, last = standing.moments_of(match)
            self.sitting.undo()
            match = standing.reopened(self.sitting.match) if last.number > 1 else self.sitting.match
        self._become(match)

    def on_new(self, action: Action) -> None:
        last = self.sitting.match
        self._start(Match(last.game, last.players, extras={standing.SAT: []}))

    on_again = on_new

    def on_setup(self, action: Action) -> None:
        match = self.sitting.match
        self._roster = Roster(
            _game_of(match), str(match.game.options["rounds"]), "\n".join(match.players)
        )
        self.shell.dialog = lambda: roster_dialog(self._roster)

    def on_roster(self, action: Action) -> None:
        self._roster = Roster(*(action.fields[name] for name in ("game", "rounds", "names")))

    def receive(self, uploads: Sequence[Upload]) -> None:
        names, error = names_uploaded(uploads, self._roster.names)
        self._roster = self._roster._replace(names=names, error=error)

    def on_accept_roster(self, action: Action) -> None:
        self.on_roster(action)
        game, rounds, names, _ = self._roster
        try:
            match = _new_match(game, read_class_list(names).names, rounds=int(rounds))
        except ThunderpigError as error:
            self._roster = self._roster._replace(error=str(error))
            return
        self.shell.dialog = None
        self._start(match)
