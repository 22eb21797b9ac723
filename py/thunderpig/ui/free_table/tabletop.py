"""The free table: nothing is enforced, and everything can be picked up."""

from collections import Counter
from functools import lru_cache

import htpy as h
from htpy import Node

from thunderpig.core.game import AnyGame
from thunderpig.games.free import SUPPLY, Things
from thunderpig.games.sheet import sheet_parts
from thunderpig.games.sheet_dice import USUAL_SIDES, Dice
from thunderpig.lang.board import Board
from thunderpig.lang.text import board_in
from thunderpig.ui.free_table.edits import Edits
from thunderpig.ui.play.players import badge
from thunderpig.ui.play.scene import Scene
from thunderpig.ui.play.tabletop import HowToPlay, Tabletop
from thunderpig.ui.widgets.board import Pile, board, token
from thunderpig.ui.widgets.buttons import button, flag
from thunderpig.ui.widgets.designed_board import empty_squares, frame_of, with_piles
from thunderpig.ui.widgets.dice import die
from thunderpig.ui.widgets.fields import options

_SIDES = (2, 4, 6, 8, 10, 12, 20, 100)


class FreeTabletop(Tabletop[Things]):
    teaches = "A table for rules in your own words."
    leads_the_focus = False  # nobody can tell what comes next

    def colour(self, game: AnyGame) -> str | None:
        return "green"

    def stage(self, scene: Scene[Things]) -> Node:
        plan = _board_of(scene.match.game.definition["sheet"])
        return _board(scene, plan) if plan else _pad(scene)

    def panel(self, scene: Scene[Things]) -> Node:
        return _pad(scene) if _board_of(scene.match.game.definition["sheet"]) else None

    def opening(self, scene: Scene[Things]) -> str:
        return "This table checks nothing. Play by your rule sheet."

    def task(self, scene: Scene[Things], owner: str) -> str:
        if scene.held:
            return f"{owner} turn: pick a square for {scene.match.players[scene.held[1]]}'s token."
        return f"{owner} turn: follow your rules."

    def dice(self, scene: Scene[Things]) -> Node:
        state, (number, _) = scene.match.state, scene.last_throw()
        are_usual = {*state.sides} == {USUAL_SIDES}
        kinds = ["" if are_usual else f"d{sides}" for sides in state.sides]
        dice = (
            h.button(
                Edits.edit(f"aside {place}").attributes,
                aria_pressed=str(place in state.aside).lower(),
                aria_label=f"Set aside die {place + 1}, {face or 'not thrown'}",
            )[die(face), h.small["aside" if place in state.aside else kinds[place]]]
            for place, face in enumerate(state.faces)
        )
        return h.div("#loose-dice", style=f"--count:{len(state.faces)}")[
            h.div(id=f"throw-{number}", class_={"thrown": number > 0})[dice]
        ]

    def buttons(self, scene: Scene[Things]) -> Node:
        state = scene.match.state
        onward = Edits.edit(f"turn {(state.turn + 1) % len(state.scores)}")
        return [
            super().buttons(scene),
            button("Next turn", onward, id="next-turn"),
            _dice_tools(state.sides, has_aside=bool(state.aside)),
        ]

    def how_to_play(self, game: AnyGame) -> HowToPlay:
        return HowToPlay("", (), (), (), text=game.definition["sheet"] or "There is no rule sheet.")


@lru_cache(maxsize=4)
def _board_of(sheet: str) -> Board | None:
    return board_in(sheet_parts(sheet)["Board"])


def _dice_tools(dice: Dice, *, has_aside: bool) -> Node:
    def recount(label: str, to: int, symbol: str, name: str) -> Node:
        press = Edits.edit(f"dice {to}")
        return button(label, press, symbol=symbol, look="quiet round", id=name, data_repeats=True)

    count, chosen = len(dice), f"sides {dice[0]}" if len({*dice}) == 1 else ""
    kinds = {} if chosen else {"": "Mixed"}
    kinds |= {f"sides {each}": f"{each} sides" for each in sorted({*_SIDES, *dice})}
    return h.div("#dice-tools")[
        recount("One die fewer", count - 1, "minus", "fewer"),
        recount("One die more", count + 1, "plus", "more"),
        h.select(Edits.edit.on_change, aria_label="Kind of dice")[options(kinds, chosen)],
        button("Gather the dice", Edits.edit("gather"), look="link") if has_aside else None,
        button("End the game", Edits.finish(), look="link"),
    ]


def _pad(scene: Scene[Things]) -> Node:
    scores = (_score(scene, seat) for seat in range(scene.match.game.players))
    return h.ol("#free-pad", tabindex=0, aria_label="Score pad")[scores]


def _score(scene: Scene[Things], seat: int) -> Node:
    state, player, has_turn = scene.match.state, scene.lineup.players[seat], seat == scene.seat
    total, other = sum(face or 0 for face in state.faces), f"Other points for {player.name}"

    def change(points: int, which: str) -> Node:
        signed = f"{points:+}".replace("-", "−")
        return button(
            signed,
            Edits.edit(f"score {seat} {points:+}"),
            id=f"{which}-{seat}",
            aria_label=f"{signed} for {player.name}",
            data_repeats=abs(points) == 1,
        )

    return h.li(".paper", data_seat=seat, aria_current=flag(has_turn))[
        h.button(".marker", Edits.edit(f"turn {seat}").attributes)[
            h.span(".unseen")["Give the turn to "],
            badge(player, "their turn" if has_turn else "", has_won=seat in scene.winners),
        ],
        h.p(".score")[h.strong[f"{state.scores[seat]:,}"]],
        h.div(".changes-of-score")[
            change(-1, "less"),
            change(1, "more"),
            change(total, "total") if total > 1 else None,
            button("Other", Edits.ask_points(seat), look="quiet", aria_label=other),
        ],
    ]


def _board(scene: Scene[Things], plan: Board) -> Node:
    names, held = scene.match.players, scene.held
    piles: dict[str, list[Pile]] = {}
    for (name, seat), size in Counter(scene.match.state.tokens).items():
        piles.setdefault(name, []).append(Pile(seat, size))
    squares = [
        with_piles(square, piles.get(square.name, ()), names)._replace(
            is_open=True,
            is_tab_stop=place == 0,
            landing="picked up" if held and held[0] == square.name else "",
        )
        for place, square in enumerate(empty_squares(plan).values())
    ]
    new_tokens = (
        h.button(
            Edits.take_token(seat).attributes,
            aria_label=f"A new token for {name}",
            aria_pressed=str(held == (SUPPLY, seat)).lower(),
        )[token(Pile(seat))]
        for seat, name in enumerate(names)
    )
    take_off = button("Take it off", Edits.pick_square(SUPPLY))
    return h.div(".board-picture")[
        board(frame_of(plan), squares, Edits.pick_square, None),
        h.div(".board-key.supply")[
            "New token:", new_tokens, take_off if held and held[0] != SUPPLY else None
        ],
    ]
