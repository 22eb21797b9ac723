"""A designed game's piles, hands and discards. Each view here gives nothing for a game without them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any, NamedTuple, cast

import htpy as h
from htpy import Node

from thunderpig.core.game import Choice, Face, Over, Roll
from thunderpig.core.match import Move
from thunderpig.core.words import YOU, counted, listed
from thunderpig.lang.design import Hidden, PileNow, Values
from thunderpig.lang.designed import Designed, Position
from thunderpig.lang.labels import DONE
from thunderpig.lang.piles import Cards, Pile
from thunderpig.ui.play.real_dice import card_pad
from thunderpig.ui.play.scene import Scene
from thunderpig.ui.play.table import Table
from thunderpig.ui.tabletops.designed_values import shown_values
from thunderpig.ui.widgets.buttons import art, button
from thunderpig.ui.widgets.cards import backs, card, card_row, in_order, ink_of, look_of, said
from thunderpig.ui.widgets.dice import dice_button

_MOST_LOOKED_BACK, _MOST_TURNED_UP, _MOST_BUTTONS = 16, 3, 60
_TASKS = {
    "draw": "draw {one}",
    "turn up": "draw {one}",
    "lay out": "turn up {one}",
    "deal": "deal the cards",
    "take": "take a card without looking",
    "lose": "lose a card without looking",
}
_CHOICES = {
    "play": "to play",
    "discard": "to discard",
    "give": "to give",
    "put back": "to put back",
}


def _game(scene: Scene[Position]) -> Designed:
    return cast("Designed", scene.match.game)


def _seen(held: Sequence[Face | Hidden]) -> list[Face]:
    return [each for each in held if not isinstance(each, Hidden)]


def is_a_draw(scene: Scene[Position], move: Move[Any]) -> bool:
    prompt = scene.match.game.prompt(move.before)
    return isinstance(prompt, Roll) and bool(prompt.pile)


def card_task(scene: Scene[Position]) -> str | None:
    """What the person whose turn it is must do, if that is with a card."""
    game, prompt = _game(scene), scene.match.prompt
    if not (cards := game.design.cards) or isinstance(prompt, Over):
        return None
    verb = game.question(scene.match.state).verb
    if isinstance(prompt, Choice):
        return f"choose a card {_CHOICES.get(verb, '')}".strip() if verb else None
    if not (pile := cards.pile(prompt.pile)):
        return "turn up a card of yours" if verb == "turn up" else _TASKS.get(verb)
    if verb == "deal" and scene.has_real_dice:
        return "say which card you were dealt"
    is_plain = pile.holder == "deck" and not cards.piles[1:]
    return _TASKS[verb].format(one="a card" if is_plain else f"from the {pile.name}")


# The piles


class _TurnedUp(NamedTuple):
    step: int  # which makes two equal cards two
    card: Face


def piles(scene: Scene[Position]) -> Node:
    if not (cards := _game(scene).design.cards):
        return None
    now = shown_values(scene).piles
    return h.ul(".draw-piles", aria_label="To draw from")[
        (_pile(scene, cards, pile, now[pile.name]) for pile in cards.piles)
    ]


def _pile(scene: Scene[Position], cards: Cards, pile: Pile, now: PileNow) -> Node:
    prompt, left = scene.match.prompt, len(now.left)
    is_due = isinstance(prompt, Roll) and prompt.pile == pile.name and scene.awaits_person
    picture = h.span(".playing-card.back") if pile.holder == "deck" else art(f"pile-{pile.holder}")
    name = pile.name.capitalize()
    return h.li(class_=["draw-pile", {"due": is_due, "used-up": not left}])[
        h.button(
            ".to-draw",
            Table.draw_from(pile.name).attributes,
            tabindex=-1,  # the keyboard has the Draw button
            data_repeats=True,
            aria_label=f"{name}: {left:,} left",
        )[h.span[picture, h.strong[f"{left:,}"]], h.small[h.bdi[name]]],
        _turned_up(_latest(scene, pile, now), pile, cards),
        _tally(pile, now, cards),
    ]


def _turned_up(latest: Sequence[_TurnedUp], pile: Pile, cards: Cards) -> Node:
    if not latest:
        gap = h.span(class_=["playing-card", "gap", f"from-{pile.holder}"])
        return h.span(".turned-up")[gap]
    looks = [look_of(each.card, cards, pile.holder) for each in latest]
    shown = (
        h.span(id=f"turned-{each.step}-{cards.piles.index(pile)}-{place}")[
            card(look, with_rules=each is latest[-1])
        ]
        for place, (each, look) in enumerate(zip(latest, looks, strict=True))
    )
    return h.span(".turned-up", role="img", aria_label=f"Turned up: {said(looks[-1])}")[shown]


def _tally(pile: Pile, now: PileNow, cards: Cards) -> Node:
    """What is left in a bag says more than what has come out. A deck has too many kinds for that."""
    left = _seen(now.left)
    if pile.holder != "deck" and left:
        return h.div(".tally")[h.small["Still in"], card_row(left, cards, "Still in", pile.holder)]
    if not now.discards:
        return h.div(".tally")
    words = f"{len(now.discards):,} discarded"
    suit = next((each.suit_name for each in cards.suited.values() if each.suit == now.suit), None)
    return h.div(".tally")[
        suit and h.strong(".to-follow")[f"{suit} to follow"],
        h.small[words],
        card_row(now.discards, cards, "Discards", pile.holder),
    ]


def _latest(scene: Scene[Position], pile: Pile, now: PileNow) -> list[_TurnedUp]:
    """The last few to be turned up or put on the discards, since those were last shuffled."""
    latest: list[_TurnedUp] = []
    for each in _arrivals(scene, pile):
        latest.insert(0, each)
        if len(latest) == _MOST_TURNED_UP:
            break
    if (
        now.top is not None
        and now.top in now.discards
        and not (latest and latest[-1].card == now.top)
    ):
        return [_TurnedUp(0, now.top)]
    return latest


def _arrivals(scene: Scene[Position], pile: Pile) -> Iterator[_TurnedUp]:
    """The latest first. One that was shuffled back at once must still be seen."""
    game, moves, has_any = _game(scene), scene.match.moves, False

    def discards(state: Position) -> Counter[Face]:
        return Counter(game.values_seen_by(state, None).piles[pile.name].discards)

    after = discards(scene.match.state)
    for step in range(len(moves), max(0, len(moves) - _MOST_LOOKED_BACK), -1):
        move, prompt = moves[step - 1], game.prompt(moves[step - 1].before)
        before = discards(move.before)
        if has_any and before - after:
            return
        is_from_it = isinstance(prompt, Roll) and prompt.pile == pile.name and not prompt.is_secret
        is_turned_up = is_from_it and game.question(move.before).verb in ("turn up", "lay out")
        for each in move.step if is_turned_up else (after - before).elements():
            has_any = True
            yield _TurnedUp(step, each)
        if before - after and not is_turned_up:
            return
        after = before


# The hands


def hand_of(scene: Scene[Position], seat: int, values: Values) -> Node:
    if not (cards := _game(scene).design.cards) or not (values.hands or values.face_down):
        return None
    hand, played = (each[seat] if each else () for each in (values.hands, values.face_down))
    return h.div(".held")[
        _held(hand, cards),
        h.div(".face-down")[h.small["Face down"], _held(played, cards)] if played else None,
    ]


def _held(held: Sequence[Face | Hidden], cards: Cards) -> Node:
    if not held:
        return None
    return (
        card_row(_seen(held), cards)
        if _seen(held)
        else backs(len(held), cards.piles[0].holder if not cards.piles[1:] else "deck")
    )


# The tray


def card_buttons(scene: Scene[Position]) -> Node:
    game, prompt = _game(scene), scene.match.prompt
    if not (cards := game.design.cards):
        return None
    if isinstance(prompt, Choice) and prompt.kind == "card" and scene.awaits_person:
        return _to_pick(scene, prompt, cards) if len(prompt.options) <= _MOST_BUTTONS else None
    is_a_draw_next = isinstance(prompt, Roll) and bool(prompt.pile)
    if isinstance(prompt, Roll) and is_a_draw_next and scene.has_real_dice:
        looks = [look_of(each, cards) for each in _could_be_drawn(scene, prompt, cards)]
        return card_pad([(each.name, card(each)) for each in looks], len(scene.match.moves))
    if not is_a_draw_next and (isinstance(prompt, Roll) or scene.awaits_person or game.rolls_dice):
        return None
    is_due = scene.awaits_person
    return button(
        "Deal" if isinstance(prompt, Roll) and prompt.is_dealt else "Draw",
        Table.roll(""),
        look="primary big resting" if is_due and scene.resting else "primary big",
        key="R",
        off=scene.resting or not is_due,
        id="roll",
        data_next=is_due,
        data_repeats=True,
    )


def _could_be_drawn(scene: Scene[Position], draw: Roll, cards: Cards) -> list[Face]:
    """To list only what is left would give away what the others hold."""
    [left], game = draw.dice, _game(scene)
    if scene.hides_secrets:
        values, pile = shown_values(scene), cards.pile(draw.pile)
        every = Counter(
            each for it in ([pile] if pile else cards.piles) for each in it.cards(game.options)
        )
        in_sight = (
            *values.hands,
            *values.face_down,
            *(it.discards for it in values.piles.values()),
        )
        left = (*left, *(every - Counter(each for held in in_sight for each in _seen(held))))
    return in_order(set(left), cards)


def _to_pick(scene: Scene[Position], choice: Choice, cards: Cards) -> Node:
    offered = {cards.card(each): each for each in choice.options if each != DONE}
    in_turn = in_order(offered, cards)
    picks = (
        h.button(
            ".pick-card",
            Table.choose(offered[each]).attributes,
            data_next=each == in_turn[0],
            aria_label=said(look := look_of(each, cards)),
        )[card(look, with_rules=True)]
        for each in in_turn
    )
    done = button("Done", Table.choose(DONE), look="primary", data_next=not offered)
    return h.div(
        ".options.to-pick", role="group", aria_label="Your cards", style=f"--count:{len(in_turn)}"
    )[picks, done if DONE in choice.options else None]


def dice(scene: Scene[Position]) -> Node:
    """A draw is a throw to the rest of the table, but is not shown as one."""
    game, moves, prompt = _game(scene), scene.match.moves, scene.match.prompt
    if not game.rolls_dice:
        return None
    roll = prompt if isinstance(prompt, Roll) and not prompt.pile else None
    number, faces = 0, cast("Sequence[Face | None]", [None] * len(roll.dice) if roll else ())
    for step in range(len(moves), max(0, len(moves) - _MOST_LOOKED_BACK), -1):
        asked, thrown = game.prompt(moves[step - 1].before), moves[step - 1].step
        if isinstance(asked, Roll) and thrown and not asked.pile:
            number, faces, roll = step, thrown, asked
            break
    names = {each: name for name, each in game.design.dice.items()}
    inks = [ink_of(names.get(each)) for each in roll.dice] if roll else []
    looks = [f"inked ink-{ink}" if ink else "" for ink in inks]
    return dice_button(number, faces, looks, Table.roll("")) if faces else None


# The log


def with_deals_joined(scene: Scene[Position], moves: Sequence[Move[Any]]) -> list[str]:
    """A sentence for each player's part of a deal, and not one for every card."""
    game, told = _game(scene), list[str]()

    def dealt_to(move: Move[Any]) -> int | None:
        prompt = game.prompt(move.before)
        return move.seat if isinstance(prompt, Roll) and prompt.is_dealt else None

    for seat, group in groupby(moves, key=dealt_to):
        run = list(group)
        sentences = [scene.match.narrate(move) for move in run]
        if seat is None or not run[1:]:
            told += sentences
            continue
        name = scene.match.players[seat]
        what = listed(move.step[0] for move in run) if run[0].step else counted(len(run), "card")
        opening = f"{name} {'were' if name == YOU else 'was'} dealt "
        effects = (each.removeprefix(opening).partition(". ")[2] for each in sentences)
        told.append(" ".join([f"{opening}{what}.", *filter(None, effects)]))
    return told
