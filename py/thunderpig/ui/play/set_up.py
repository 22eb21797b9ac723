"""The dialog that changes who plays, and the game's options."""

from collections.abc import Callable, Sequence

import htpy as h
from htpy import Node

from thunderpig.core.errors import ThunderpigError
from thunderpig.core.words import listed
from thunderpig.ui.play.new_matches import NewMatches
from thunderpig.ui.play.players import face
from thunderpig.ui.play.reopening import started
from thunderpig.ui.play.series import new_match
from thunderpig.ui.play.set_up_form import BY_LUCK, LONGEST_NAME, SetUpForm
from thunderpig.ui.shell.actions import Form, action
from thunderpig.ui.shell.frame import dialog
from thunderpig.ui.shell.parts import Part
from thunderpig.ui.widgets.buttons import button, sentence
from thunderpig.ui.widgets.fields import number_field, options, select_field

_GO_ON = "go-on"
_MOST_NAMED = 3


class SetUp(Part):
    def __init__(self, matches: NewMatches) -> None:
        super().__init__(matches.shell)
        self._matches, self._table = matches, matches.table
        self._form = SetUpForm(self._table.match.game, self._table.live.lineup)
        self.when_accepted: list[Callable[[], None]] = []

    @action
    def set_up(self) -> None:
        match, lineup = self._table.match, self._table.live.lineup
        form = self._form = SetUpForm(match.game, lineup)
        is_under_way = bool(match.moves or lineup.matches_played) and not self._table.is_over
        self.shell.dialog = lambda: _dialog(
            form,
            offers_roll_off=self._matches.luck_orders_seats,
            can_go_on=is_under_way and form.fits(match.game),
        )

    @action
    def change_set_up(self, form: Form) -> None:
        self._form.read(form)

    @action
    def add_player(self) -> None:
        self.shell.focus(f"#name-{len(self._form.players)}")
        self._form.add_player()

    @action
    def remove_player(self, seat: int) -> None:
        self._form.remove_player(seat)
        self.shell.focus("#add-player")

    @action
    def accept_set_up(self, fields: Form) -> None:
        form = self._form
        form.read(fields)
        try:
            game = started(form.game())
        except ThunderpigError as error:
            form.error = str(error)
            return
        self.shell.dialog = None
        if fields.value == _GO_ON:
            self._matches.reseat(form.lineup()._replace(draws=self._table.live.lineup.draws))
        else:
            lineup = form.lineup().without_tally()
            lineup = lineup.in_order((1, 0)) if form.first == "1" else lineup
            roll_off = self._matches.luck_orders_seats and form.first == BY_LUCK
            self._matches.start(new_match(game, lineup, roll_off=roll_off))
        for listener in self.when_accepted:
            listener()


def _dialog(form: SetUpForm, *, offers_roll_off: bool, can_go_on: bool) -> Node:
    adding = f"Add {form.can_join} players" if form.can_join > 1 else "Add a player"
    add = button(adding, SetUp.add_player(), symbol="plus", id="add-player", data_repeats=True)
    go_on = h.button(".button.primary", value=_GO_ON)["Keep playing this match"]
    start = h.button(class_=["button", {"primary": not can_go_on}])["Start a new match"]
    names = {str(seat): player.name for seat, player in enumerate(form.lineup().players)}
    first = select_field(
        "first", "Who goes first", {BY_LUCK: "Let the dice decide"} | names, form.first
    )
    return dialog(
        f"Set up {form.rules.title}",
        h.form(
            "#setup", SetUp.change_set_up.on_change | SetUp.accept_set_up.on_submit, novalidate=True
        )[
            h.ol(".seats")[(_seat(form, seat) for seat in range(len(form.players)))],
            add if form.can_join else None,
            h.div(".fields")[
                (number_field(each, form.options[each.name]) for each in form.rules.settings),
                first if offers_roll_off else None,
            ],
            h.p(".error", role="alert")[form.error],
            h.footer[go_on if can_go_on else None, start],
        ],
    )


def _seat(form: SetUpForm, seat: int) -> Node:
    player, number = form.players[seat], seat + 1
    kinds = {"": "Person"} | {bot.name: f"Bot: {bot.name}" for bot in form.bots}
    kind = h.select(id=f"kind-{seat}", name=f"kind-{seat}", aria_label=f"Who is player {number}")
    leaving = [each + 1 for each in form.leaving_with(seat)]
    removing = f"Remove players {listed(leaving)}" if leaving[1:] else f"Remove player {number}"
    remove = button(removing, SetUp.remove_player(seat), symbol="close", look="quiet round")
    return h.li(data_seat=seat)[
        face(player),
        h.input(
            id=f"name-{seat}",
            name=f"name-{seat}",
            type="text",
            value=player.name,
            maxlength=LONGEST_NAME,
            autocomplete="off",
            aria_label=f"Name of player {number}",
            aria_describedby=f"team-{seat}" if form.team_of(seat) else None,
        ),
        kind[options(kinds, player.bot.name if player.bot else "")] if form.bots else h.span,
        remove if leaving else None,
        _team(*team, seat) if (team := form.team_of(seat)) else None,
        h.small[player.bot.thinks] if player.bot else None,
    ]


def _team(name: str, others: Sequence[str], seat: int) -> Node:
    mates = listed(others) if len(others) <= _MOST_NAMED else f"{len(others)} others"
    words = "{team}, with {mates}" if others else "{team}, alone"
    return h.small(f"#team-{seat}")[sentence(words, team=h.bdi(".on-team")[name], mates=mates)]
