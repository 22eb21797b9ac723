"""The buttons that tune a game, and the edits on offer with their figures before and after."""

from typing import TYPE_CHECKING

import htpy as h
from htpy import Node

from thunderpig.formats.writing import changes
from thunderpig.lang.designed import Designed
from thunderpig.ui.widgets.buttons import button, figures_table, icon, remembered
from thunderpig.ui.workshop.editor import RulesEditor
from thunderpig.ui.workshop.tuner import WISHES, Tuner

if TYPE_CHECKING:
    from thunderpig.analysis.tuning.search import Tuning, Wish


def tuner_view(tuner: Tuner) -> Node:
    job = tuner.job if tuner.is_current else None
    outcome: Node = None
    if change := tuner.change:
        outcome = _made(change.label)
    elif job and job.result:
        outcome = _offers(tuner.game, tuner.wish, job.result)
    elif job:
        outcome = h.div(".working")[
            h.label["Trying small changes…", h.progress(max=100, value=round(100 * job.share))],
            button("Cancel", Tuner.cancel_tuning(), id="cancel-tuning"),
        ]
    wishes = (
        button(
            f"Make it {wish}", Tuner.make_it(place), off=tuner.has_a_mistake, id=f"make-it-{wish}"
        )
        for place, wish in enumerate(WISHES)
    )
    return h.section("#tuning", aria_label="Tune the game")[h.div(".wishes")[wishes], outcome]


@remembered
def _made(label: str) -> Node:
    undo = button("Undo", RulesEditor.undo_change(), symbol="undo", id="undo-tuning")
    return h.div("#tuned.paper")[icon("tick"), h.p["The rules have changed: ", label], undo]


@remembered
def _offers(game: Designed, wish: "Wish", tuning: "Tuning") -> Node:
    from thunderpig.analysis.tuning.telling import basis_of, cells, headings, verdict_on

    def table(name: str, *after: tuple[str, list[str]]) -> Node:
        rows = [("Now", cells(game, tuning.before)), *after]
        return h.div(".scrolls")[figures_table(name, "", headings(game, tuning), rows)]

    cards = [
        h.section(".offer.paper")[
            h.h3(id=f"offer-{place}")[offer.label],
            button(
                "Use this",
                Tuner.take_offer(place),
                look="primary",
                aria_describedby=f"offer-{place}",
            ),
            _rows_changed(game.design.text, offer.text),
            table(f"figures-of-offer-{place}", ("After", cells(game, offer.after))),
        ]
        for place, offer in enumerate(tuning.offers)
    ]
    verdict = h.p("#tuning-verdict")[verdict_on(tuning, wish)]
    if tuning.verdict in ("endless", "one side"):
        return verdict
    return [verdict, cards or table("figures-now"), h.small[basis_of(tuning)]]


def _rows_changed(old: str, new: str) -> Node:
    changed = [(mark, row) for mark, row in changes(old, new) if mark in "+-" and row.strip()]
    return h.div(".changes", translate="no")[
        ((h.ins if mark == "+" else h.del_)[row] for mark, row in changed)
    ]
