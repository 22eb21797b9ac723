"""The table for any designed game: a card for each player, the table's values, dice and choices."""

from collections.abc import Sequence
from functools import partial
from typing import cast

import htpy as h
from htpy import Node

from thunderpig.core.game import AnyGame, Choice, Face, Roll, Throw
from thunderpig.core.match import Move
from thunderpig.core.words import counted, ordinal, with_an_article
from thunderpig.lang.board import Board
from thunderpig.lang.design import Hidden, Item, Seat, Values
from thunderpig.lang.designed import Designed, Position
from thunderpig.lang.labels import DONE, seat_in
from thunderpig.ui.play.players import badge
from thunderpig.ui.play.scene import Scene
from thunderpig.ui.play.table import Table
from thunderpig.ui.play.tabletop import HowToPlay, Tabletop
from thunderpig.ui.tabletops import designed_cards as with_cards
from thunderpig.ui.tabletops.designed_rows import own_rows, shared_rows, without_rows
from thunderpig.ui.tabletops.designed_stage import (
    ON_THE_BOARD,
    effect_of,
    mover,
    off_the_board,
    stacks,
    stage,
    token_named,
)
from thunderpig.ui.tabletops.designed_teams import Held, own_only, team_cards
from thunderpig.ui.tabletops.designed_values import secret_roll, shown_values
from thunderpig.ui.widgets.board import Pile, token
from thunderpig.ui.widgets.buttons import button, emblem, flag
from thunderpig.ui.widgets.designed_board import pile_of
from thunderpig.ui.widgets.dice import die, small_dice

_MOST_BUTTONS, _MOST_ITEMS_SHOWN = 20, 30
_TASKS = {
    "label": "{owner} turn: choose what to do.",
    "player": "{owner} turn: choose a player.",
    "die": "{owner} turn: choose a die.",
    "card": "{owner} turn: choose a card.",
    "number": "{owner} turn: choose a number.",
    "square": "{owner} turn: pick a glowing square.",
    "token": "{owner} turn: pick a glowing token.",
}


def _game(scene: Scene[Position]) -> Designed:
    return cast("Designed", scene.match.game)


def _board(scene: Scene[Position]) -> Board | None:
    return _game(scene).design.board


class DesignedTabletop(Tabletop[Position]):
    teaches = "A game from the Workshop."

    def colour(self, game: AnyGame) -> str | None:
        return cast("Designed", game).design.colour

    def stage(self, scene: Scene[Position]) -> Node:
        if board := _board(scene):
            return stage(scene, board)
        game = _game(scene)
        values, recent = shown_values(scene), scene.match.moves[-4 * game.players :]
        if game.design.cards:
            recent = [move for move in recent if not with_cards.is_a_draw(scene, move)]
        throws = {move.seat: move.step for move in recent if not isinstance(move.step, str)}
        if game.has_secrets and "roll" in values.by_seat[0]:
            throws = {}  # each player's own roll is among their values

        def card(seat: int) -> Node:
            return _card(scene, seat, values, throws.get(seat, ()))

        return h.div(".felt")[
            h.header[emblem(game.design.emblem), h.h3[h.bdi[game.title]], _shared_values(scene)],
            shared_rows(scene),
            with_cards.piles(scene),
            team_cards(scene, values, card, partial(_chips, scene))
            if game.teams
            else h.ol(".seats", tabindex=0, aria_label="Players")[map(card, range(game.players))],
        ]

    def hands(self, scene: Scene[Position]) -> Node:
        if not (board := _board(scene)):
            return None
        game, hand = _game(scene), partial(_hand, scene, board=board)
        return [
            team_cards(scene, shown_values(scene), hand, partial(_chips, scene))
            if game.teams
            else h.ol("#hands", aria_label="Players")[map(hand, range(game.players))],
            _shared_values(scene),
            shared_rows(scene),
        ]

    def opening(self, scene: Scene[Position]) -> str:
        game = _game(scene)
        return " ".join(game.opening_words(scene.match.players) or game.design.notes[:1])

    def task(self, scene: Scene[Position], owner: str) -> str:
        prompt = scene.match.prompt
        if task := with_cards.card_task(scene):
            return f"{owner} turn: {task}."
        if not isinstance(prompt, Choice):
            return f"{owner} turn: roll {counted(len(getattr(prompt, 'dice', ())), 'die', 'dice')}."
        usual = _TASKS[prompt.kind].format(owner=owner)
        if prompt.kind in ON_THE_BOARD:
            board = cast("Board", _board(scene))
            if (moving := mover(scene, board)) is not None:
                return f"{owner} turn: pick a glowing square for the {board.noun(moving)}."
            is_all_off = len(off_the_board(prompt, board)) == len(prompt.options)
            return f"{owner} turn: make your move." if is_all_off else usual
        if row := _game(scene).row_asked(scene.match.state):
            return f"{owner} turn: choose {with_an_article(row.name)}."
        question = _game(scene).question(scene.match.state)
        name = question.name.replace("_", " ")
        if not question.can_be_done:
            return f"{owner} turn: choose the {name}." if name else usual
        if len(prompt.options) == 1:
            return f"{owner} turn: press Done."
        if name:
            return f"{owner} turn: pick {name} one by one."
        things = "dice" if prompt.kind == "die" else "them"
        return f"{owner} turn: pick {things} one by one."

    def told(self, scene: Scene[Position], moves: Sequence[Move[Position]]) -> list[str]:
        if _game(scene).design.cards:
            return with_cards.with_deals_joined(scene, moves)
        return super().told(scene, moves)

    def real_things(self, scene: Scene[Position]) -> str:
        game = _game(scene)
        return "Real cards" if game.design.cards and not game.rolls_dice else "Real dice"

    def dice(self, scene: Scene[Position]) -> Node:
        if not _game(scene).design.cards:
            return super().dice(scene)
        return [with_cards.piles(scene) if _board(scene) else None, with_cards.dice(scene)]

    def shown_throw(self, scene: Scene[Position]) -> tuple[int, Sequence[Face]]:
        """After a reroll, the whole hand matters, and not just the dice that were thrown."""
        number, faces = scene.last_throw()
        prompt, is_old = scene.match.prompt, number < len(scene.match.moves)
        if is_old and isinstance(prompt, Roll) and prompt.is_secret and scene.awaits_person:
            return number, ()  # last round's dice would pass for the new ones
        roll = shown_values(scene).roll
        is_choosing = isinstance(scene.match.prompt, Choice)
        return number, roll if is_choosing and roll else faces

    def option_name(self, scene: Scene[Position], option: str) -> str:
        if (chosen := seat_in(option)) is not None and chosen < len(scene.match.players):
            return scene.match.players[chosen]
        prompt, board = scene.match.prompt, _board(scene)
        if board and (name := token_named(option, board, scene.match.players)):
            return name
        if isinstance(prompt, Choice) and prompt.kind in ON_THE_BOARD:
            name, _, seat = option.partition(" seat ")
            supply = "A new token" if prompt.kind == "token" else "The supply"
            place = {"supply": supply, "finish": "The finish"}.get(name, name)
            return f"{place} of {scene.match.players[int(seat)]}" if seat else place
        return "Done" if option == DONE else option

    def buttons(self, scene: Scene[Position]) -> Node:
        prompt = scene.match.prompt
        if buttons := with_cards.card_buttons(scene):
            return buttons
        if not (isinstance(prompt, Choice) and scene.awaits_person):
            return super().buttons(scene)
        if prompt.kind in ON_THE_BOARD:
            return self._beside_the_board(scene, prompt, cast("Board", _board(scene)))
        if (row := _game(scene).row_asked(scene.match.state)) and row.is_card:
            return h.p(".on-the-card")["Pick a glowing box on your card."]
        if len(prompt.options) > _MOST_BUTTONS:
            return h.form(".long-choice", Table.choose_from_list.on_submit)[
                h.select(name="option", aria_label="Your choice", data_next=True)[
                    (h.option(value=each)[self.option_name(scene, each)] for each in prompt.options)
                ],
                h.button(".button.primary")["Choose"],
            ]
        return h.div(".options")[(self._option(scene, prompt, each) for each in prompt.options)]

    def _beside_the_board(self, scene: Scene[Position], choice: Choice, board: Board) -> Node:
        others = off_the_board(choice, board)

        def offer(option: str) -> Node:
            label = f"{self.option_name(scene, option)}: {effect_of(scene, board, option)}"
            is_first = option == choice.options[0]
            face = None
            if board.kinds and choice.kind == "token":
                face = token(pile_of(board, board.token_labelled(option, choice.seat)))
            return button((face, label), Table.choose(option), look="primary", data_next=is_first)

        return h.div(".options")[map(offer, others)] if others else super().buttons(scene)

    def _option(self, scene: Scene[Position], choice: Choice, option: str) -> Node:
        is_first = option == choice.options[0]
        if choice.kind == "die" and option != DONE:
            face = int(option) if option.isdecimal() else option
            return h.button(
                ".pick",
                Table.choose(option).attributes,
                data_repeats=True,
                data_next=is_first,
                aria_label=f"Pick {option}",
            )[die(face)]
        look = "primary" if is_first or option == DONE or choice.kind != "label" else ""
        return button(
            self.option_name(scene, option),
            Table.roll(option),  # an option may lead straight to a throw, so it rests as Roll does
            look=f"{look} resting" if scene.resting else look,
            off=scene.resting,
            data_next=is_first,
            data_repeats=True,
        )

    def how_to_play(self, game: AnyGame) -> HowToPlay:
        design = cast("Designed", game).design
        return HowToPlay(" ".join(design.notes), (), (), (), text=design.text)


def _shared_values(scene: Scene[Position]) -> Node:
    values = shown_values(scene)
    chips = [] if values.round is None else [_chip("round", [values.round], scene)]
    chips += [_chip(name, items, scene) for name, items in without_rows(scene, values.shared)]
    chips += [
        h.div[h.dt[name], h.dd[small_dice(*faces[:_MOST_ITEMS_SHOWN])]]
        for name, faces in (("kept", values.kept), ("picked", values.picked))
        if faces
    ]
    return h.dl(".chips")[chips]


def _own_values(scene: Scene[Position], seat: int, values: Values) -> Node:
    return _chips(scene, own_only(_game(scene), values.by_seat[seat]))


def _chips(scene: Scene[Position], held: Held) -> Node:
    return h.dl(".chips")[(_chip(name, items, scene) for name, items in without_rows(scene, held))]


def _badge(scene: Scene[Position], seat: int) -> Node:
    """Players are not shown in their order when they are in teams, so that is said."""
    game, player = _game(scene), scene.lineup.players[seat]
    if seat in game.seats_out(scene.match.state):
        return badge(player, "Out", has_won=seat in scene.winners)
    note = f"{ordinal(seat + 1)} to play" if game.teams else ""
    return badge(player, note, has_won=seat in scene.winners)


def _hand(scene: Scene[Position], seat: int, board: Board) -> Node:
    game, state = _game(scene), scene.match.state
    return h.li(".hand.paper", data_seat=seat, aria_current=flag(seat == scene.seat))[
        token(Pile(seat)),
        _badge(scene, seat),
        h.p(".score")[h.strong[f"{game.scores(state)[seat]:,}"]]
        if game.design.keeps_score and not game.teams
        else None,
        stacks(game, state, seat, board),
        _own_values(scene, seat, shown_values(scene)),
        own_rows(scene, seat),
        with_cards.hand_of(scene, seat, shown_values(scene)),
    ]


def _card(scene: Scene[Position], seat: int, values: Values, thrown: Throw) -> Node:
    game, state = _game(scene), scene.match.state
    score, is_out = game.scores(state)[seat], seat in game.seats_out(state)
    goal = None if game.teams else game.options.get("goal")
    return h.li(class_={"out": is_out}, data_seat=seat, aria_current=flag(seat == scene.seat))[
        _badge(scene, seat),
        None
        if game.teams
        else h.p(".score")[h.strong[f"{score:,}"] if game.design.keeps_score else None],
        _own_values(scene, seat, values),
        small_dice(*thrown[:8]) if thrown else None,
        own_rows(scene, seat),
        with_cards.hand_of(scene, seat, values),
        h.span(".towards", style=f"--banked:{max(0, min(score / goal, 1)):.3f}") if goal else None,
    ]


def _chip(name: str, items: Sequence[Item], scene: Scene[Position]) -> Node:
    shown = " ".join(
        scene.match.players[each.number]
        if isinstance(each, Seat)
        else "?"
        if isinstance(each, Hidden)
        else str(each)
        for each in items[:_MOST_ITEMS_SHOWN]
    )
    if len(items) > _MOST_ITEMS_SHOWN:
        shown += "…"
    return h.div[
        h.dt[name.replace("_", " ")], h.dd[secret_roll(scene, name, items) or shown or "–"]
    ]
