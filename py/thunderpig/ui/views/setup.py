"""The dialog that changes who plays, and the game's options."""

import htpy as h
from htpy import Node

from thunderpig.ui.playing.draft import BY_LUCK, LONGEST_NAME, Draft
from thunderpig.ui.views.fields import number_field, options, select_field
from thunderpig.ui.views.parts import button, dialog
from thunderpig.ui.views.players import face


def setup_dialog(draft: Draft, *, offers_roll_off: bool, can_go_on: bool) -> Node:
    can_add = len(draft.players) + 1 in draft.rules.player_counts
    go_on = h.button(".button.primary", value="go-on")["Keep playing this match"]
    start = h.button(class_=["button", {"primary": not can_go_on}])["Start a new match"]
    return dialog(
        f"Set up {draft.rules.title}",
        h.form("#setup", data_change="draft", data_submit="accept-setup", novalidate=True)[
            h.ol(".seats")[(_seat(draft, seat) for seat in range(len(draft.players)))],
            button("Add a player", "add-player", symbol="plus", id="add-player", data_repeats=True)
            if can_add
            else None,
            h.div(".fields")[
                (number_field(each, draft.options[each.name]) for each in draft.rules.settings),
                _who_goes_first(draft) if offers_roll_off else None,
            ],
            h.p(".error", role="alert")[draft.error],
            h.footer[go_on if can_go_on else None, start],
        ],
    )


def _seat(draft: Draft, seat: int) -> Node:
    player, which = draft.players[seat], f"player {seat + 1}"
    kinds = {"": "Person"} | {bot.name: f"Bot: {bot.name}" for bot in draft.bots}
    can_remove = len(draft.players) - 1 in draft.rules.player_counts
    return h.li(data_seat=seat)[
        face(player),
        h.input(
            id=f"name-{seat}",
            name=f"name-{seat}",
            type="text",
            value=player.name,
            maxlength=LONGEST_NAME,
            autocomplete="off",
            aria_label=f"Name of {which}",
        ),
        h.select(id=f"kind-{seat}", name=f"kind-{seat}", aria_label=f"Who is {which}")[
            options(kinds, player.bot.name if player.bot else "")
        ]
        if draft.bots
        else h.span,
        button(f"Remove {which}", "remove-player", str(seat), symbol="close", look="quiet round")
        if can_remove
        else None,
        h.small[player.bot.thinks] if player.bot else None,
    ]


def _who_goes_first(draft: Draft) -> Node:
    names = {str(seat): player.name for seat, player in enumerate(draft.lineup().players)}
    return select_field(
        "first", "Who goes first", {BY_LUCK: "Let the dice decide"} | names, draft.first
    )
