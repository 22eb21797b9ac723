"""The free table: nothing is enforced, and everything can be picked up."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

import htpy as h
from htpy import Node

from thunderpig.core.game import AnyGame
from thunderpig.games.free import SUPPLY, Things
from thunderpig.games.sheet import sheet_parts
from thunderpig.lang.board import Board
from thunderpig.lang.text import board_in
from thunderpig.ui.play.players import badge
from thunderpig.ui.play.scene import Scene
from thunderpig.ui.play.tabletop import HowToPlay, Tabletop
from thunderpig.ui.widgets.board import Pile, Square, board, token
from thunderpig.ui.widgets.buttons import button, flag
from thunderpig.ui.widgets.designed_board import empty_squares, frame_of, with_piles
from thunderpig.ui.widgets.dice import die
from thunderpig.ui.widgets.fields import options

_SIDES = (2, 4, 6, 8, 10, 12, 20, 100)


class FreeTabletop(Tabletop[Things]):
    teaches = "A table for rules in your own words."

    def colour(self, game: AnyGame) -> str | None:
        return "green"

    def stage(self, scene: Scene[Things]) -> Node:
        plan = _board_of(scene.match.game.definition["sheet"])
        return _board(scene, plan) if plan else _pad(scene)

    def panel(self, scene: Scene[Things]) -> Node:
        return _pad(scene) if _board_of(scene.match.game.definition["sheet"]) else None

    def opening(self, scene: Scene[Things]) -> str:
        return "This table checks nothing. Play by your rule sheet."

    def task(self, scene: Scene[Things]) -> str:
        if scene.held:
            return f"pick a square for {scene.match.players[scene.held[1]]}'s token"
        return "follow your rules"

    def dice(self, scene: Scene[Things]) -> Node:
        state, (number, _) = scene.match.state, scene.last_throw()
        dice = (
            h.button(
                type="button",
                data_do="edit",
                value=f"aside {place}",
                aria_pressed=str(place in state.aside).lower(),
                aria_label=f"Set aside die {place + 1}, {face or 'not thrown'}",
            )[die(face), h.small["aside" if place in state.aside else ""]]
            for place, face in enumerate(state.faces)
        )
        return h.div("#loose-dice", style=f"--count:{len(state.faces)}")[
            h.div(id=f"throw-{number}", class_={"thrown": number > 0})[dice]
        ]

    def buttons(self, scene: Scene[Things]) -> Node:
        state = scene.match.state
        onward = f"turn {(state.turn + 1) % len(state.scores)}"
        return [
            super().buttons(scene),
            button("Next turn", "edit", onward, id="next-turn"),
            _dice_tools(len(state.faces), state.sides, has_aside=bool(state.aside)),
        ]

    def how_to_play(self, game: AnyGame) -> HowToPlay:
        return HowToPlay("", (), (), (), text=game.definition["sheet"] or "There is no rule sheet.")


@lru_cache(maxsize=4)
def _board_of(sheet: str) -> Board | None:
    return board_in(sheet_parts(sheet)["Board"])


def _dice_tools(count: int, sides: int, *, has_aside: bool) -> Node:
    kinds = {f"sides {each}": f"{each} sides" for each in sorted({*_SIDES, sides})}
    return h.div("#dice-tools")[
        button(
            "One die fewer",
            "edit",
            f"dice {count - 1}",
            symbol="minus",
            look="quiet round",
            id="fewer",
            data_repeats=True,
        ),
        button(
            "One die more",
            "edit",
            f"dice {count + 1}",
            symbol="plus",
            look="quiet round",
            id="more",
            data_repeats=True,
        ),
        h.select(data_change="edit", aria_label="Kind of dice")[options(kinds, f"sides {sides}")],
        button("Gather the dice", "edit", "gather", look="link") if has_aside else None,
        button("End the game", "finish", look="link"),
    ]


def _pad(scene: Scene[Things]) -> Node:
    state = scene.match.state
    total = sum(face or 0 for face in state.faces)
    return h.ol("#free-pad", tabindex=0, aria_label="Score pad")[
        (_score(scene, seat, total) for seat in range(len(state.scores)))
    ]


def _score(scene: Scene[Things], seat: int, total: int) -> Node:
    name = scene.match.players[seat]

    def change(points: int, which: str) -> Node:
        about = f"{points:+} for {name}"
        return button(
            f"{points:+}".replace("-", "−"),
            "edit",
            f"score {seat} {points:+}",
            id=f"{which}-{seat}",
            aria_label=about.replace("-", "−"),
            data_repeats=abs(points) == 1,
        )

    return h.li(".paper", data_seat=seat, aria_current=flag(seat == scene.seat))[
        h.button(".marker", type="button", data_do="edit", value=f"turn {seat}")[
            h.span(".unseen")["Give the turn to "],
            badge(
                scene.lineup.players[seat],
                "their turn" if seat == scene.seat else "",
                has_won=seat in scene.winners,
            ),
        ],
        h.p(".score")[h.strong[f"{scene.match.state.scores[seat]:,}"]],
        h.div(".changes-of-score")[
            change(-1, "less"),
            change(1, "more"),
            change(total, "total") if total > 1 else None,
            button(
                "Other",
                "ask-points",
                str(seat),
                look="quiet",
                aria_label=f"Other points for {name}",
            ),
        ],
    ]


def _board(scene: Scene[Things], plan: Board) -> Node:
    counts, held, squares = Counter(scene.match.state.tokens), scene.held, list[Square]()
    piles: dict[str, list[Pile]] = {}
    for (name, seat), size in counts.items():
        piles.setdefault(name, []).append(Pile(seat, size))
    for square in empty_squares(plan).values():
        is_held = held is not None and held[0] == square.name
        filled = with_piles(square, piles.get(square.name, ()), scene.match.players)
        squares.append(
            filled._replace(
                is_open=True, is_tab_stop=not squares, landing="picked up" if is_held else ""
            )
        )
    return h.div(".board-picture")[
        board(frame_of(plan), squares, None), _supply(scene.match.players, held)
    ]


def _supply(names: Sequence[str], held: tuple[str, int] | None) -> Node:
    new = (
        h.button(
            type="button",
            data_do="take-token",
            value=seat,
            aria_label=f"A new token for {name}",
            aria_pressed=str(held == (SUPPLY, seat)).lower(),
        )[token(Pile(seat))]
        for seat, name in enumerate(names)
    )
    is_lifted = held and held[0] != SUPPLY
    return h.div(".board-key.supply")[
        "New token:", new, button("Take it off", "choose", SUPPLY) if is_lifted else None
    ]
