"""A checked value, and the ways in which it can stand for one of another kind."""

from collections.abc import Mapping
from typing import NamedTuple

from thunderpig.core.game import Face
from thunderpig.lang.check import operations as op
from thunderpig.lang.check.boards.plan import square_called
from thunderpig.lang.check.scope import Scope
from thunderpig.lang.check.terms import (
    ME,
    ON_A_BOARD,
    PEOPLE,
    ROLL,
    Call,
    Constant,
    Each,
    Gather,
    IfElse,
    Kind,
    Let,
    Term,
    all_of,
    is_read_of,
    number,
)
from thunderpig.lang.syntax import tree

SQUARE, SQUARES, TOKEN, TOKENS = ON_A_BOARD


class Operand(NamedTuple):
    term: Term
    node: tree.Expression
    scope: Scope

    @property
    def kind(self) -> Kind:
        return self.term.kind

    @property
    def is_on_a_board(self) -> bool:
        return self.term.kind in ON_A_BOARD

    @property
    def is_the_roll(self) -> bool:
        return is_read_of(self.term, ROLL)

    def as_number(self) -> Term:
        """A list stands for its total, tokens for how many they are, and a track's square for its number."""
        term, kind = self.term, self.kind
        if kind is Kind.NUMBER:
            return term
        if self.scope.outline.cards and self.scope.has_words and kind in (Kind.FACE, Kind.LIST):
            return self._with_a_high_ace(op.TOTAL(self.as_worths()))
        if kind is Kind.FACE:
            return op.NOT_A_WORD(term)
        if kind is Kind.LIST:
            return op.TOTAL(term) if self.scope.has_words else op.SUM(term)
        if kind is TOKENS:
            return how_many(term)
        if self.is_on_a_board and self.scope.board.is_track:
            return self.as_piece(SQUARE)._replace(kind=Kind.NUMBER)
        hint = " Did you mean their score?" if kind is Kind.PLAYER else ""
        raise self.node.mistake(f"I need a number here, but this is {kind.value}.{hint}")

    def _with_a_high_ace(self, total: Term) -> Term:
        """Where aces are 1 or 11, one of them is 11 unless that would go past 21."""
        cards = self.scope.outline.cards
        if not (cards and cards.low_aces):
            return total
        aces = op.AMONG(self.as_list(), Constant(tuple(cards.low_aces), Kind.LIST))
        low = self.scope.names.hidden(Kind.NUMBER)
        high = op.ADD(low.value, number(10))
        has_room = all_of(op.AT_MOST(high, number(21)), op.NOT(op.IS_EMPTY(aces)))
        return Let(low, total, IfElse(has_room, high, low.value, Kind.NUMBER), Kind.NUMBER)

    def as_one(self) -> Term:
        """A list stands for its total, or for its only word."""
        if self.kind is not Kind.LIST:
            return self.term
        return op.SINGLE(self.term) if self.scope.has_words else op.SUM(self.term)

    def as_list(self) -> Term:
        """One thing stands for a list of just that."""
        if self.kind in PEOPLE or (self.is_on_a_board and not self.scope.board.is_track):
            raise self.node.mistake(f"I need dice or numbers here, but this is {self.kind.value}.")
        if self.is_on_a_board:
            return self.as_piece(SQUARES)._replace(kind=Kind.LIST)
        return self.term if self.kind is Kind.LIST else op.ITEMS(self.term)

    def as_worths(self) -> Term:
        """As a list, with each card that is worth a number as that number."""
        cards = self.scope.outline.cards
        return self.each_looked_up(cards.worths if cards else {})

    def as_ranks(self) -> Term:
        """As a list, in which cards that differ only in their suits are the same."""
        cards = self.scope.outline.cards
        return self.each_looked_up(cards.ranks if cards else {})

    def as_rank(self) -> Term:
        """Of one thing."""
        cards = self.scope.outline.cards
        may_have_one = cards and cards.ranks and self.kind is Kind.FACE
        return looked_up(self.term, cards.ranks) if cards and may_have_one else self.term

    def each_looked_up(self, table: Mapping[Face, Face]) -> Term:
        if not table or self.kind not in (Kind.FACE, Kind.WORD, Kind.LIST):
            return self.as_list()
        if self.kind is not Kind.LIST:
            return op.ITEMS(looked_up(self.term, table))
        card = self.scope.names.hidden(Kind.FACE)
        each = Each(Gather.COLLECT, card, self.term, looked_up(card.value, table), Kind.LIST)
        return op.MERGED(each)

    def as_player(self) -> Term:
        """It may be nobody, if it is a name that no player has been picked for yet."""
        if self.kind is not Kind.PLAYER:
            raise self.node.mistake(
                f"I need a player here, such as `you`, but this is {self.kind.value}."
            )
        return self.term

    def as_seat(self) -> Term:
        """A player who must be somebody."""
        return somebody(self.as_player())

    def as_piece(self, wanted: Kind) -> Term:
        """A token stands for its square, a number for a track's square, and one thing for a list."""
        term, is_a_number = self.term, self.kind in (Kind.NUMBER, Kind.FACE, Kind.LIST)
        if is_a_number and wanted in (SQUARE, SQUARES) and self.scope.board.is_track:
            term = self._on_the_track(wanted)
        if term.kind is TOKEN and wanted in (SQUARE, SQUARES):
            term = op.SQUARE_UNDER(term)
        elif term.kind is TOKENS and wanted in (SQUARE, SQUARES):
            term = op.SQUARES_UNDER(term)
        if term.kind is wanted:
            return term
        if (term.kind, wanted) in ((TOKEN, TOKENS), (SQUARE, SQUARES)):
            return op.ITEMS(term, kind=wanted)
        if (term.kind, wanted) == (SQUARES, SQUARE):
            return op.ONE_SQUARE(term)
        example = "your token" if wanted in (TOKEN, TOKENS) else self.scope.board.names[1]
        raise self.node.mistake(
            f"I need {wanted.value} here, such as `{example}`, but this is {term.kind.value}."
        )

    def as_holder(self) -> Term:
        """Squares that can hold tokens."""
        if self.kind in (SQUARE, TOKEN):
            return op.HOLDING(self.as_piece(SQUARE))
        return self.as_piece(SQUARES)

    def _on_the_track(self, wanted: Kind) -> Term:
        if isinstance(self.node, tree.Number):
            if self.node.value:  # 0 is the supply
                square_called(self.scope.board, self.node)
            return self.term._replace(kind=SQUARE)
        if self.kind is Kind.LIST and wanted is SQUARES and not self.is_the_roll:
            item = self.scope.names.hidden(Kind.FACE)
            square = op.SQUARE_NUMBERED(op.NOT_A_WORD(item.value))
            return Each(Gather.COLLECT, item, self.term, square, SQUARES)
        return op.SQUARE_NUMBERED(self.as_number())


def looked_up(card: Term, table: Mapping[Face, Face]) -> Term:
    cards, answers = Constant(tuple(table), Kind.LIST), Constant(tuple(table.values()), Kind.LIST)
    return op.LOOKED_UP(card, cards, answers)


def somebody(player: Term) -> Term:
    is_worked_out = isinstance(player, Call) and player.operation is not op.OF_SEAT
    return player if is_worked_out or is_read_of(player, ME) else op.SOMEBODY(player)


def how_many(tokens: Term) -> Term:
    if isinstance(tokens, Call) and tokens.operation is op.FOUND:
        return op.TOKEN_COUNT(*tokens.arguments)  # with no need to list them
    return op.LENGTH(tokens)


def merged(lists: list[Term], kind: Kind = Kind.LIST) -> Term:
    """All their items as one list, in order."""
    singles: list[Term] = []
    others = []
    for each in lists:
        if isinstance(each, Call) and each.operation is op.ITEMS:
            singles += each.arguments
        else:
            others.append(each)
    return op.MERGED(*others, *([op.ITEMS(*singles)] if singles else []), kind=kind)
