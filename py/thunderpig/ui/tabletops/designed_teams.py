"""A designed game's players, grouped in their teams, with what each team shares."""

from collections.abc import Callable, Mapping, Sequence
from typing import cast

import htpy as h
from htpy import Node

from thunderpig.lang.design import Item, Values
from thunderpig.lang.designed import Designed, Position
from thunderpig.ui.play.scene import Scene
from thunderpig.ui.play.sides import team_colour
from thunderpig.ui.widgets.buttons import icon

Held = Mapping[str, Sequence[Item]]


def own_only(game: Designed, held: Held) -> Held:
    """Of what a seat holds, all that is not its team's."""
    shared = game.design.teams.shared if game.design.teams else ()
    return {name: items for name, items in held.items() if name not in shared}


def team_cards(
    scene: Scene[Position],
    values: Values,
    card: Callable[[int], Node],
    chips: Callable[[Held], Node],
) -> Node:
    """`card` draws one seat, and `chips` some values."""
    game, state = cast("Designed", scene.match.game), scene.match.state
    scores, out, goal = game.scores(state), game.seats_out(state), game.options.get("goal")

    def team(seats: Sequence[int], name: str) -> Node:
        held = values.by_seat[next((each for each in seats if each == scene.viewer), seats[0])]
        shared = {each: held[each] for each in held if each not in own_only(game, held)}
        score, is_out = scores[seats[0]], out.issuperset(seats)
        has_score = game.design.keeps_score
        heading = h.p(".team-name")[
            h.span(".crown", role="img", aria_label="Winner")[icon("crown")]
            if seats[0] in scene.winners
            else None,
            h.bdi[name],
            h.small[" Out"] if is_out else None,
        ]
        return h.li(
            class_=["team", {"all-out": is_out, "to-play": scene.seat in seats}],
            data_seat=seats[0],
            data_team_colour=team_colour(game, seats[0]),
            aria_label=name,
        )[
            h.header[
                heading, chips(shared), h.p(".score")[h.strong[f"{score:,}"]] if has_score else None
            ],
            h.span(".towards", style=f"--banked:{max(0, min(score / goal, 1)):.3f}")
            if goal and has_score
            else None,
            h.ol(".members", aria_label=f"Players of {name}")[map(card, seats)],
        ]

    return h.ol(".teams", tabindex=0, aria_label="Teams")[map(team, game.teams, game.team_names)]
