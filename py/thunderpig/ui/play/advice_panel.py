"""The panel beside a table: each player's chance to win, and the coach."""

from typing import TYPE_CHECKING, Any

import htpy as h
from htpy import Node

from thunderpig.ui.play.advisor import HELPS
from thunderpig.ui.play.scene import Scene
from thunderpig.ui.play.table import Table
from thunderpig.ui.play.tabletop import Tabletop
from thunderpig.ui.shell.frame import Frame
from thunderpig.ui.widgets.buttons import button, progress, remembered

if TYPE_CHECKING:
    from thunderpig.analysis.advice import Advice


def advice_panel(tabletop: Tabletop[Any], scene: Scene[Any]) -> Node:
    helps = [name for name in HELPS if name != "warn" or scene.match.game.has_choices]
    return h.section("#advice.paper", aria_label="Odds")[
        _switches(*((name, name in scene.switched_on) for name in helps)), _body(tabletop, scene)
    ]


def figures_button(scene: Scene[Any]) -> Node:
    label = "Use words" if "figures" in scene.switched_on else "Show figures"
    return button(label, Frame.switch("figures"), look="link", id="figures")


@remembered
def _switches(*switches: tuple[str, bool]) -> Node:
    return h.header[
        (
            button(HELPS[name], Frame.switch(name), look="toggle", aria_pressed=str(is_on).lower())
            for name, is_on in switches
        )
    ]


def _body(tabletop: Tabletop[Any], scene: Scene[Any]) -> Node:
    counsel, on = scene.counsel, scene.switched_on
    if counsel is None:
        return None
    if counsel.advice is None:
        return progress("Working out the odds…", counsel.progress or 0, Table.stop_advice())
    if not on & {"chances", "coach"}:
        return None
    judge = counsel.advice.judge
    if scene.advice:
        coach = tabletop.coach(scene, scene.advice)
    else:
        coach = h.p(".soft")["Thinking…" if scene.awaits_person else "The coach is watching."]
    basis = h.span(class_=["basis", {"exact": judge.is_exact}])[
        "Exact" if judge.is_exact else "Estimate"
    ]
    return h.div(".counsel", aria_busy=str(counsel.progress is not None).lower())[
        _chances(scene, counsel.advice) if "chances" in on else None,
        h.div("#coach", aria_live="polite")[coach] if "coach" in on else None,
        h.footer[basis, figures_button(scene)],
        h.small[judge.method] if "figures" in on or judge.is_sampled else None,
    ]


def _chances(scene: Scene[Any], advice: "Advice") -> Node:
    if advice.judge.seeks_score:
        return h.p("#chances")[f"On average, you will end with {advice.chances[0]:.1f}."]
    seats = list(enumerate(advice.chances))
    return h.div("#chances")[
        h.div(".share-bar", aria_hidden="true")[
            (h.span(data_seat=seat, style=f"width:{chance:.1%}") for seat, chance in seats)
        ],
        h.ul(aria_label="Chance to win")[
            (
                _chance_of(
                    seat,
                    scene.match.players[seat],
                    scene.chance(chance, is_exact=advice.judge.is_exact),
                )
                for seat, chance in seats
            )
        ],
    ]


@remembered
def _chance_of(seat: int, name: str, chance: str) -> Node:
    return h.li(data_seat=seat)[h.bdi[name], " ", h.span[chance]]
