"""Makes up card games, each with a plain Python reading in which cards are moved between lists."""

from contextlib import suppress
from dataclasses import dataclass, field

from .reading import Position
from .table import Decided, EndGame, EndTurn, Waiting
from .text import Generated

DECKS = {
    "a deck of 1 to 6": [*range(1, 7)],
    "the deck has 2 copies of 1 to 4": [*range(1, 5)] * 2,
    "there is a deck with three 1s, two 5s and 2 jokers": [1, 1, 1, 5, 5, "joker", "joker"],
    "a deck of 12 cards numbered 2 to 7": [*range(2, 8)] * 2,
}
WHEN_EMPTY = ["", "when the deck runs out, the game ends", "when the deck runs out, it stays empty"]


def in_order(cards):
    return sorted(cards, key=lambda card: (isinstance(card, str), card))


def worth(*cards):
    return sum(card for card in cards if isinstance(card, int))


@dataclass
class Table:
    full: list
    when_empty: str
    steps: object
    events: dict
    hands: list
    scores: list
    deck: list = field(default_factory=list)
    discards: list = field(default_factory=list)
    card: object = 0
    me: int = 0

    @property
    def hand(self):
        return self.hands[self.me]

    @property
    def next(self):
        return (self.me + 1) % len(self.hands)

    def at_random(self, cards):
        if (step := next(self.steps, None)) is None:
            raise Waiting(dice=[tuple(in_order(cards))])
        cards.remove(step[0])
        self.card = step[0]
        return step[0]

    def chosen(self, allowed):
        by_label = {str(card): card for card in in_order(allowed)}
        if (step := next(self.steps, None)) is None:
            raise Waiting(options=by_label)
        self.card = by_label[step]
        self.hand.remove(self.card)
        return self.card

    def shuffle(self):
        self.deck += self.discards
        self.discards = []

    def has_one_to_draw(self):
        if not self.deck and "game ends" in self.when_empty:
            raise EndGame
        if not self.deck and not self.when_empty:
            self.shuffle()
        if not self.deck:
            self.card = 0
        return bool(self.deck)

    def draw(self, count=1):
        for _ in range(count):
            if not self.has_one_to_draw():
                break
            self.hand.append(self.at_random(self.deck))

    def face_up(self, card):
        self.discards.append(card)
        if card in self.events:
            self.events[card](self)

    def turn_up(self):
        if self.has_one_to_draw():
            self.face_up(self.at_random(self.deck))

    def score(self, points, seat=None):
        self.scores[self.me if seat is None else seat] += points


def _play(is_allowed):
    def read(t):
        if allowed := [card for card in t.hand if is_allowed(card)]:
            t.face_up(t.chosen(allowed))
        else:
            t.draw()

    return read


def _from_a_hand(take, put):
    def read(t):
        t.card = 0
        if (card := take(t)) is not None:
            put(t).append(card)

    return read


def _yours(t):
    return t.chosen(t.hand) if t.hand else None


def _the_nexts(t):
    return t.at_random(t.hands[t.next]) if t.hands[t.next] else None


def _draw_if_you_can(t):
    if len(t.deck) < 2:
        t.score(-1)
    else:
        t.draw(2)


def _the_next_draws(t):
    me, t.me = t.me, t.next
    try:
        t.draw()
    except EndGame:
        t.me = me
        raise
    t.me = me


def _gather(t):
    t.shuffle()
    for hand in t.hands:
        t.deck += hand
        hand.clear()


def _refill(t):
    _gather(t)
    t.deck = list(t.full)


def _discard_all(t):
    t.discards += t.hand
    t.hand.clear()


def _swap(t):
    t.hands[t.me], t.hands[t.next] = t.hands[t.next], t.hand


def _end_the_turn(t):
    raise EndTurn


DEEDS = {
    "draw a card": Table.draw,
    "pick up 2 cards": lambda t: t.draw(2),
    "draw until you have 3 cards": lambda t: t.draw(3 - len(t.hand)),
    "draw 2 cards\nif you cannot, lose a point": _draw_if_you_can,
    "the next player draws a card": _the_next_draws,
    "turn up a card": Table.turn_up,
    "play a card\nif you cannot, draw a card": _play(lambda card: True),
    "play an odd card\nif you cannot, draw a card": _play(lambda card: worth(card) % 2),
    "discard a card": _from_a_hand(_yours, lambda t: t.discards),
    "put a card back in the deck": _from_a_hand(_yours, lambda t: t.deck),
    "give a card to the next player": _from_a_hand(_yours, lambda t: t.hands[t.next]),
    "steal a card from the next player": _from_a_hand(_the_nexts, lambda t: t.hand),
    "discard your hand": _discard_all,
    "swap hands with the next player": _swap,
    "shuffle the discards into the deck": Table.shuffle,
    "shuffle all the cards back in": _gather,
    "refill the deck": _refill,
    "score the card": lambda t: t.score(worth(t.card)),
    "score your hand": lambda t: t.score(worth(*t.hand)),
    "score the number of cards left": lambda t: t.score(len(t.deck)),
    "score the total of the discard pile": lambda t: t.score(worth(*t.discards)),
}
QUESTIONS = {
    "the deck is empty": lambda t: not t.deck,
    "you have no cards": lambda t: not t.hand,
    "you have more than 2 cards": lambda t: len(t.hand) > 2,
    "you have a pair in your hand": lambda t: len(set(t.hand)) < len(t.hand),
    "the card is more than 3": lambda t: worth(t.card) > 3,
    "there are fewer than 4 cards in the deck": lambda t: len(t.deck) < 4,
}
EVENTS = {
    "the next player loses 2 points": lambda t: t.score(-2, t.next),
    "draw a card into your hand": Table.draw,
    "your turn ends": _end_the_turn,
    "steal a card from the next player": DEEDS["steal a card from the next player"],
}


def _line(source):
    deed, question = source.choice(list(DEEDS)), source.choice([*[None] * 8, *QUESTIONS])
    if question is None:
        return deed, DEEDS[deed]
    words = f"if {question}:\n    " + deed.replace("\n", "\n    ")
    return words, lambda t: QUESTIONS[question](t) and DEEDS[deed](t)


def with_cards(source):
    (deck, full), when_empty = source.choice(list(DECKS.items())), source.choice(WHEN_EMPTY)
    players, rounds, dealt = source.randint(2, 3), source.randint(1, 3), source.randint(1, 2)
    events = dict(
        zip(("Gale", "Zap"), source.sample(list(EVENTS), source.randint(0, 2)), strict=False)
    )
    full = [*full, *events]
    lines = [_line(source) for _ in range(source.randint(2, 6))]
    top = [f"for {players} players", f"play {rounds} rounds", deck, when_empty]
    top += [source.choice(["", "hands are face up"]), f"deal {dealt} cards each"]
    top += [*(f'card "{name}": {rule}' for name, rule in events.items()), "on your turn:"]
    body = ("    " + words.replace("\n", "\n    ") for words, _ in lines)

    def play(t):
        with suppress(EndGame):
            for t.me in range(players):
                t.draw(dealt)
            for t.me in [*range(players)] * rounds:
                if not t.deck and "game ends" in when_empty:
                    break
                with suppress(EndTurn):
                    for _, read in lines:
                        read(t)
        raise Decided(seat for seat in range(players) if t.scores[seat] == max(t.scores))

    def after(steps):
        rules, hands = (
            {name: EVENTS[rule] for name, rule in events.items()},
            [[] for _ in range(players)],
        )
        t = Table(full, when_empty, iter(steps), rules, hands, [0] * players, list(full))
        try:
            play(t)
        except Waiting as stop:
            return Position(t.me, t.scores, stop.dice, stop.options, picks={})
        except Decided as stop:
            return Position(None, t.scores, winners=stop.winners)

    return Generated("\n".join([*top, *body, ""]), players, {}, after)
