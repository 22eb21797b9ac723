"""Which match a whole class plays. Each class has its own of each game."""

from collections.abc import Sequence
from contextlib import suppress

import htpy as h
from htpy import Node

from thunderpig.catalog import compile_rules
from thunderpig.core.errors import BadRecord, ThunderpigError
from thunderpig.core.game import AnyGame, Over
from thunderpig.core.match import AnyMatch, Match
from thunderpig.core.words import numbered
from thunderpig.examples import example
from thunderpig.formats.extras import Extras
from thunderpig.formats.record import parse_record
from thunderpig.formats.writing import version_of
from thunderpig.lang import limits
from thunderpig.ui.lesson.class_list import ClassList
from thunderpig.ui.lesson.class_list_view import CHOOSE_A_FILE, class_list_field, class_list_footer
from thunderpig.ui.play.live_match import LiveMatch
from thunderpig.ui.play.new_matches import NewMatches
from thunderpig.ui.play.opening import saved_match
from thunderpig.ui.shell.actions import Form, action
from thunderpig.ui.shell.frame import dialog
from thunderpig.ui.shell.parts import Part
from thunderpig.ui.shell.shell import Elsewhere, Shell
from thunderpig.ui.storage.classes import Classes
from thunderpig.ui.storage.matches import WHOLE_CLASS_ROOM, address_of, id_of, key_of
from thunderpig.ui.whole_class import standing
from thunderpig.ui.whole_class.latecomers import who_is_here
from thunderpig.ui.whole_class.replaying import game_for
from thunderpig.ui.widgets.fields import select_field

_GAMES = {"class-pig": "Class Pig: one die", "skunk": "SKUNK: two dice"}
_USUAL, _UNNAMED = "class-pig", 24


def class_match(shell: Shell, asked: str) -> LiveMatch:
    """`asked` is a game's name or a match's id. With neither, it is the usual game."""
    game, is_by_id = asked if asked in _GAMES else _USUAL, asked not in ("", *_GAMES)
    key = key_of(asked) if is_by_id else _current(shell, game)
    is_saved = key and shell.matches.text(key)
    live = saved_match(shell, WHOLE_CLASS_ROOM, id_of(key or "")) if is_saved else None
    if live and not standing.is_for_a_class(live.match):
        Extras(live.match).sitting_down = None
        if not live.is_cut_short:
            live.save()
        raise Elsewhere(address_of(live.key, live.match))
    class_key, the_class = Classes(shell.store).open_class()
    if live and (is_by_id or not isinstance(live.match.prompt, Over)):
        if not Extras(live.match).of_class and [*live.match.players] == the_class.names:
            Extras(live.match).of_class = class_key  # an older save does not say
        if not is_by_id:
            _make_current(shell, game, live.key)
        return live
    if len(names := the_class.who_is_here(shell.page.now())) > limits.PLAYERS:
        shell.warn(f"Only the first {limits.PLAYERS} names fit, which is the limit.")
    players = names[: limits.PLAYERS] or [numbered(seat) for seat in range(_UNNAMED)]
    match = _new_match(compile_rules(example(game))(len(players)), players)
    Extras(match).of_class = class_key if names else ""
    live = LiveMatch(shell.store, match)
    live.save()
    _make_current(shell, game, live.key)
    return live


def _places(shell: Shell, game: str) -> tuple[str, str, list[str]]:
    """Where the open class's match is noted, by its list and by its key; and that list."""
    key, the_class = Classes(shell.store).open_class()
    names = the_class.names
    return game + ":" + version_of("\n".join(names)), f"{game}:{key}", names


def _current(shell: Shell, game: str) -> str | None:
    """A match goes on when a few pupils join the class or leave it, but not when most are new."""
    by_list, by_class, names = _places(shell, game)
    with suppress(BadRecord):
        key = shell.matches.current(by_class) or ""
        players = parse_record(shell.matches.text(key) or "").players
        if 2 * len({*players} & {*names}) >= len(players):
            return key
    return shell.matches.current(by_list)


def _make_current(shell: Shell, game: str, key: str) -> None:
    by_list, by_class, names = _places(shell, game)
    shell.matches.make_current(by_list, key)
    if names:
        shell.matches.make_current(by_class, key)


def _new_match(game: AnyGame, players: Sequence[str]) -> AnyMatch:
    match = Match(game, players)
    Extras(match).sitting_down = []
    return match


def _name_of(game: AnyGame) -> str:
    """By its title, since a saved match keeps the wording that it began with."""
    name = game.title.lower().replace(" ", "-")
    return name if name in _GAMES else _USUAL


class ClassMatches(Part):
    def __init__(self, matches: NewMatches) -> None:
        super().__init__(matches.shell)
        self._matches, self._table = matches, matches.table
        self._game, self._rounds = _USUAL, ""  # as in the dialog
        self._names = ClassList(self.shell)
        self.parts = (self._names,)

    @action
    def new_class_match(self) -> None:
        last = self._table.match
        players = who_is_here(self.shell, last) or last.players
        self._start(game_for(last, [1] * len(players)), players)

    def _start(self, game: AnyGame, players: Sequence[str]) -> None:
        match, last = _new_match(game, players), self._table.match
        if {*players} == {*who_is_here(self.shell, last)}:
            Extras(match).of_class = Extras(last).of_class
        self._matches.start(match)
        _make_current(self.shell, _name_of(game), self._table.live.key)

    @action
    def edit_roster(self) -> None:
        match = self._table.match
        self._game, self._rounds = _name_of(match.game), str(match.game.options["rounds"])
        self._names.begin_with(match.players)
        self.shell.dialog = lambda: _dialog(self._game, self._rounds, self._names)

    @action
    def roster(self, form: Form) -> None:
        self._game, self._rounds = form["game"], form["rounds"]
        self._names.take_text(form)

    @action
    def accept_roster(self, form: Form) -> None:
        self.roster(form)
        try:
            players = self._names.names()
            game = compile_rules(example(self._game))(len(players), rounds=int(self._rounds))
        except ThunderpigError as error:
            self._names.error = str(error)
            return
        self.shell.dialog = None
        self._start(game, players)


def _dialog(game: str, rounds: str, names: ClassList) -> Node:
    body = h.form("#class", ClassMatches.roster.on_change | ClassMatches.accept_roster.on_submit)[
        h.div(".fields")[
            select_field("game", "Game", _GAMES, game),
            select_field("rounds", "Rounds", {str(n): str(n) for n in range(1, 21)}, rounds),
        ],
        class_list_field("Up to 40 names: paste your class list", names),
        class_list_footer(names, CHOOSE_A_FILE, h.button(".button.primary")["Start a new match"]),
    ]
    return dialog("Set up the whole class", body, "with-a-list")
