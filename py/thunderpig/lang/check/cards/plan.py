"""The headings about cards: the piles, the event cards, and what happens when a pile runs out."""

import re
from collections.abc import Mapping, Sequence
from functools import cached_property
from textwrap import dedent

from thunderpig.core.game import Die, Face, Setting
from thunderpig.lang import limits
from thunderpig.lang.check.contents import Contents
from thunderpig.lang.mistakes import Mistake, Noting
from thunderpig.lang.piles import Cards, Pile
from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.card_names import Stock
from thunderpig.lang.syntax.words import comment_in, plain, typed_lines

_ACE_HIGH = 14
_NO_USE_FOR_A_WILD = (
    "A wild card can always be played, but here any card can. "
    "It needs a line like `play a card that matches the top card`."
)
_BEFORE_ITS_RULES = re.compile(r'(?:"[^"]*"|[^":])*:|[^"]*"[^"]*"\s*(?:[-=,]|says|means)?')


class CardPlan:
    def __init__(
        self,
        lines: Sequence[tree.Line],
        contents: Contents,
        dice: Mapping[str, Die],
        settings: Mapping[str, Setting],
        mistakes: list[Mistake],
    ) -> None:
        self._contents, self._settings = contents, settings
        self.stock = stock = Stock((line.phrase for line in lines), dice)
        self.piles, self.suited = stock.piles, stock.suited
        self.lines: dict[str, tree.Line] = {}  # that first speak of each pile
        self.events: dict[Face, tree.Line] = {}
        self.when_empty: dict[str, tree.Line] = {}
        self.ranks: dict[Face, Face] = {name: each.rank for name, each in self.suited.items()}
        self.worths = dict(self.ranks)
        self.wilds: list[Face] = []
        self.low_aces: list[Face] = []  # that count 11 where there is room
        self._usual = {name: each.default for name, each in settings.items()}
        for line in lines:
            with Noting(mistakes, line.at):
                self._read(line)
        for name, pile in self.piles.items():
            with Noting(mistakes, self._line_of(name, lines).at):
                self._check(pile)
        takers = [each for each in contents.every(tree.Draw) if each.is_kept]
        self._takers: list[tree.Draw | tree.Deal] = [*takers, *contents.every(tree.Deal)]

    def _read(self, line: tree.Line) -> None:
        match line.phrase:
            case tree.Pile(name):
                self.lines.setdefault(name, line)
            case tree.EventCard(label):
                for card in self.stock.meant_by(label):
                    if (first := self.events.setdefault(card, line)) is not line:
                        raise _said_twice(f"a card called `{card}`", first)
                if len({id(each) for each in self.events.values()}) > limits.EVENT_CARDS:
                    most = limits.EVENT_CARDS
                    raise Mistake(f"That is more than {most} cards with rules, the limit.")
            case tree.Worth(sort, worth):
                cards = self._meant_by(sort)
                self.worths |= dict.fromkeys(cards, worth)
                if worth == _ACE_HIGH and sort == tree.Sort(("ace",)):
                    self.ranks |= dict.fromkeys(cards, worth)
            case tree.EitherAce():
                self.low_aces = self._meant_by(tree.Sort(("ace",)))
                self.worths |= dict.fromkeys(self.low_aces, 1)
            case tree.Wild(sort):
                if not any(map(_limits_a_play, self._contents.every(tree.MoveCards))):
                    raise Mistake(_NO_USE_FOR_A_WILD)
                self.wilds += self._meant_by(sort)
            case tree.RunsOut(name):
                if (first := self.when_empty.setdefault(name, line)) is not line:
                    raise _said_twice(f"a line about an empty {name}", first)

    def _meant_by(self, sort: tree.Expression) -> list[Face]:
        if not (cards := self.stock.meant_by(sort)):
            raise Mistake("Which cards are those? Name them, as in `jokers` or `kings`.")
        return cards

    def _line_of(self, name: str, lines: Sequence[tree.Line]) -> tree.Line:
        events = (each for each in lines if isinstance(each.phrase, tree.EventCard))
        own = self.events_in(name)[:1] if self._is_small(name) else ()
        return self.lines.setdefault(name, next(iter((*own, *events)), lines[0]))

    def _is_small(self, name: str) -> bool:
        return self.piles[name].size(self._usual) <= limits.CARDS

    def _check(self, pile: Pile) -> None:
        if list(self.piles).index(pile.name) == limits.PILES:
            raise Mistake(f"That is more than {limits.PILES} decks and bags, the limit.")
        if pile.name in self._settings:
            raise Mistake(f"`{pile.name}` is a setting too. Give one of them another name.")
        if not self._is_small(pile.name):
            size = pile.size(self._usual)
            raise Mistake(f"That is {size:,} in one {pile.holder}. The limit is {limits.CARDS:,}.")
        if not pile.size(self._usual):
            raise Mistake(f"There is nothing in the {pile.name}. Put the smaller number first.")

    def usual_cards(self, name: str) -> list[Face]:
        """With each setting as the text gives it."""
        return self.piles[name].cards(self._usual)

    def described(self, text: str) -> Cards:
        rows = typed_lines(text)
        wording = {card: _wording(line, rows) for card, line in self.events.items()}
        worths = {card: each for card, each in self.worths.items() if isinstance(each, int)}
        return Cards(tuple(self.piles.values()), self.suited, wording, worths)

    @property
    def words(self) -> list[str]:
        return [*self.stock.spellings.values(), *map(str, self.suited)]

    def events_in(self, name: str) -> list[tree.Line]:
        pile = self.piles[name]
        cards = {card for batch in pile.batches for card in batch.cards}
        has_numbers = any(batch.span for batch in pile.batches)
        found = (
            line
            for card, line in self.events.items()
            if card in cards or (has_numbers and isinstance(card, int))
        )
        return list({id(line): line for line in found}.values())

    def events_of(self, phrase: tree.Phrase) -> list[tree.Line]:
        """The event cards whose rules this line may set off."""
        match phrase:
            case tree.Draw(pile=name, is_kept=False):
                return self.events_in(name)
            case tree.MoveCards(is_played=True) | tree.ShowCards():
                lines = (line for name in self.in_hands for line in self.events_in(name))
                return list({id(line): line for line in lines}.values())
        return []

    def when_it_is_empty(self, name: str) -> tree.WhenEmpty | None:
        line = self.when_empty.get(name)
        return line.phrase.then if line and isinstance(line.phrase, tree.RunsOut) else None

    @property
    def in_hands(self) -> list[str]:
        """The piles whose cards can get into a hand."""
        sources = (each.source for each in self._contents.every(tree.MoveCards) if _keeps(each))
        names = {each.pile for each in self._takers}
        names |= {each.pile for each in sources if isinstance(each, tree.Discards)}
        return [name for name in self.piles if name in names] or list(self.piles)[:1]

    @cached_property
    def follows_a_suit(self) -> bool:
        """Whether that may not be the top card's own: it has been chosen, or the card has none."""
        plays = filter(_limits_a_play, self._contents.every(tree.MoveCards))
        asks = any(isinstance(node, tree.SuitOf) for each in plays for node in each.walk())
        return self._contents.has(tree.CallSuit) or bool(
            asks and self.suited and self.stock.spellings
        )

    @property
    def fills_hands(self) -> bool:
        return bool(self._takers) or any(map(_keeps, self._contents.every(tree.MoveCards)))

    def is_secret(self, taker: tree.Draw | tree.Deal) -> bool:
        is_open = taker.is_face_up or self._contents.has(tree.OpenHands)
        return not (is_open or self.piles[taker.pile].is_of_dice)

    @property
    def has_secret_hands(self) -> bool:
        return any(map(self.is_secret, self._takers))


def _wording(event: tree.Line, rows: Sequence[str]) -> str:
    """What a card would have printed on it: a line for each of its rules, as they were written."""
    last = max(each.number for each in tree.all_lines([event]))
    first, *others = (row.removesuffix(comment_in(row)) for row in rows[event.number - 1 : last])
    label = _BEFORE_ITS_RULES.match(plain(first))
    below = dedent("\n".join(row.rstrip() for row in others if row.strip()))
    return f"{first[label.end() if label else len(first) :].strip()}\n{below}".strip()


def _limits_a_play(move: tree.MoveCards) -> bool:
    return move.is_played and isinstance(move.cards, tree.Chosen) and move.cards.only is not None


def _keeps(move: tree.MoveCards) -> bool:
    return isinstance(move.source, tree.Discards) and isinstance(move.target, tree.Owned)


def _said_twice(what: str, first: tree.Line) -> Mistake:
    message = f"There is already {what}, on line {first.number}. Keep just one."
    return Mistake(message, code="said-twice")
