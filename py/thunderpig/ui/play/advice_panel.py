"""The panel beside a table: each player's chance to win, and the coach."""

from typing import TYPE_CHECKING, Any

import htpy as h
from htpy import Node

from thunderpig.ui.play.advisor import HELPS
from thunderpig.ui.play.scene import Scene
from thunderpig.ui.play.sides import named_sides, team_colour
from thunderpig.ui.play.table import Table
from thunderpig.ui.play.tabletop import Tabletop
from thunderpig.ui.shell.frame import Frame
from thunderpig.ui.widgets.buttons import button, progress, remembered, toggle

if TYPE_CHECKING:
    from thunderpig.analysis.advice import Advice


def advice_panel(tabletop: Tabletop[Any], scene: Scene[Any]) -> Node:
    switches = (
        toggle(label, Frame.switch(name), is_on=name in scene.switched_on)
        for name, label in HELPS.items()
        if name != "warn" or scene.match.game.has_choices
    )
    return h.section("#advice.paper", aria_label="Odds")[h.header[switches], _body(tabletop, scene)]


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
    if counsel.advice.left_out:
        return _without_figures(scene, counsel.advice.left_out, coach)
    wording = "Use words" if "figures" in on else "Show figures"
    return h.div(".counsel", aria_busy=str(counsel.progress is not None).lower())[
        _chances(scene, counsel.advice) if "chances" in on else None,
        _coach(scene, coach),
        h.footer[basis, button(wording, Frame.switch("figures"), look="link", id="figures")],
        h.small[judge.method] if "figures" in on or judge.is_sampled else None,
    ]


def _without_figures(scene: Scene[Any], why: str, coach: Node) -> Node:
    is_busy = scene.counsel is not None and scene.counsel.progress is not None
    return h.div(".counsel.left-out", aria_busy=str(is_busy).lower())[
        h.p("#chances.soft")[why] if "chances" in scene.switched_on else None, _coach(scene, coach)
    ]


def _coach(scene: Scene[Any], words: Node) -> Node:
    """Advice that rests on one person's secrets is not read out to the others."""
    is_private = scene.hides_secrets and scene.lineup.people > 1
    coach = h.div("#coach", aria_live=None if is_private else "polite")[words]
    return coach if "coach" in scene.switched_on else None


def _chances(scene: Scene[Any], advice: "Advice") -> Node:
    if advice.judge.seeks_score:
        return h.p("#chances")[f"On average, you will end with {advice.chances[0]:.1f}."]
    chances, sides, is_exact = advice.chances, named_sides(scene.match), advice.judge.is_exact
    bar = (
        h.span(
            data_seat=seat,
            data_team_colour=team_colour(scene.match.game, seat),
            style=f"width:{chances[seat]:.1%}",
        )
        for seat, _ in sides
    )
    told = (
        _chance_of(
            seat,
            team_colour(scene.match.game, seat),
            name,
            scene.chance(chances[seat], is_exact=is_exact),
        )
        for seat, name in sides
    )
    return h.div("#chances")[
        h.div(".share-bar", aria_hidden="true")[bar], h.ul(aria_label="Chance to win")[told]
    ]


@remembered
def _chance_of(seat: int, colour: str | None, name: str, chance: str) -> Node:
    return h.li(data_seat=seat, data_team_colour=colour)[h.bdi[name], " ", h.span[chance]]
