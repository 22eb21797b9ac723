"""What the rest of the app may know about a rules text, and about a moment in a game of it."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple, TypeAlias

from thunderpig.core.game import Die, Face
from thunderpig.lang.board import Board
from thunderpig.lang.piles import Cards
from thunderpig.lang.rows import Row
from thunderpig.lang.teams import Teams


class SitOrStand(NamedTuple):
    """The shape of a game that a whole class can play with one throw for all.

    Its only choice asks each player who is still standing whether to stay, or to sit and bank a pot.
    """

    stay: str  # the two labels
    sit: str
    pot: str  # the name of the table's value that is banked
    place: str  # the name of each player's value that says whether they stand
    standing: Face  # what that holds while they do


class Design(NamedTuple):
    text: str
    title: str
    notes: Sequence[str]
    colour: str
    emblem: str
    setting_lines: Mapping[str, int]
    dice: Mapping[str, Die]  # the text's own
    board: Board | None
    names: Sequence[str]  # of its values, settings, dice and areas
    lines_of_play: frozenset[int]  # those under a section or a rule
    keeps_score: bool
    scored_in: tuple[str, str]  # what one and several of the score are called
    can_go_out: bool
    sit_or_stand: SitOrStand | None
    teams: Teams | None
    cards: Cards | None = None
    rows: Sequence[Row] = ()  # its lanes, and its score card


class Seat(NamedTuple):
    """A player, as the value of a name."""

    number: int


class Hidden(NamedTuple):
    """An item that the viewer may not see, such as a card in another's hand."""

    source: str = ""  # "card", "die", or empty for anything else


Item: TypeAlias = Face | Seat | Hidden


class PileNow(NamedTuple):
    left: Sequence[Face | Hidden]
    discards: Sequence[Face]
    top: Face | None  # of the discards, while a rule may yet ask for it
    suit: Face | None = None  # that the top card counts as, where that may not be its own


class Values(NamedTuple):
    """What a game holds at one moment. A value that can no longer matter is left out.

    Each named value is a list of items, however many it has. A square or a token is its square's name.
    """

    round: int | None
    roll: Sequence[Face]
    kept: Sequence[Face]
    picked: Sequence[Face]  # so far, in a choice of several
    shared: Mapping[str, Sequence[Item]]
    by_seat: Sequence[Mapping[str, Sequence[Item]]]
    piles: Mapping[str, PileNow] = MappingProxyType({})
    hands: Sequence[Sequence[Face | Hidden]] = ()  # of cards, by seat; none if the game has none
    face_down: Sequence[Sequence[Face | Hidden]] = ()


class Question(NamedTuple):
    """What a choice is about."""

    name: str  # that the text gives to the answer, if any
    can_be_done: bool  # it is a choice of several, and these would do
    verb: str = ""  # for a card: "draw", "deal", "play" and so on
