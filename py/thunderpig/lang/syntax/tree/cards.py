"""Decks, bags and hands. Only the English reader makes these, and only in a text that has a pile."""

from enum import Enum

from thunderpig.lang.syntax.tree.base import Expression, Heading, Node, Opener, Phrase
from thunderpig.lang.syntax.tree.questions import Question
from thunderpig.lang.syntax.tree.statements import Fallible, Roll
from thunderpig.lang.syntax.tree.values import CrowdOwned, Extreme, Name, Owned, Who, Word

# A text with a pile has these two names, and one for each pile.
CARD, HAND = Name("card"), Name("hand")


class StandardPack(Expression):
    """`a standard pack`, or one `without the picture cards`."""

    without: tuple[str, ...] = ()


class Batch(Node):
    """`2 copies of 1 to 9 in "red" and "blue"`"""

    copies: Expression
    cards: Expression
    suits: tuple[Word, ...] = ()


class CardHeading(Heading):
    """A line at the far left that is about cards."""


class Pile(CardHeading):
    """`the bag has 5 gold and 2 bombs`"""

    name: str
    batches: tuple[Batch, ...]


class EventCard(CardHeading, Opener):
    """`2 chance cards "Storm":`. With no `copies`, it is one, unless a pile lists it already."""

    label: Expression
    pile: str = ""
    copies: Expression | None = None


class Worth(CardHeading):
    """`picture cards are worth 10`"""

    sort: Expression
    value: int


class EitherAce(CardHeading):
    """`aces are worth 1 or 11`"""


class Wild(CardHeading):
    """`jokers are wild`"""

    sort: Expression


class WhenEmpty(Enum):
    RESHUFFLE = "shuffle the discards back in"
    GAME_ENDS = "the game ends"
    STAYS_EMPTY = "it stays empty"


class RunsOut(CardHeading):
    """`when the deck runs out, the game ends`"""

    pile: str
    then: WhenEmpty


class OpenHands(CardHeading):
    """`hands are face up`"""


class AsUsual(CardHeading):
    """`shuffle the cards`, which is so whether or not a text says it."""

    words: str


class EmptyHandWins(CardHeading):
    """`first to have no cards wins`"""


class MostCardsWins(CardHeading):
    """`whoever has the most cards wins`"""

    extreme: Extreme


class CardDeed(Phrase):
    """Something that is done with cards."""


class Draw(CardDeed, Fallible):
    """`draw 2 cards from the deck into your hand`, or if they are not kept, `turn up 2 cards`."""

    count: Expression
    pile: str
    is_kept: bool | None = None  # None until the whole text has been read
    is_face_up: bool = False  # although it is kept
    tops_up: bool = False  # `count` is how many the hand ends up with


class Deal(CardDeed):
    """`deal 5 cards to everyone`. With no `count`, it is as many as will go round."""

    count: Expression | None
    pile: str
    to: Who
    is_face_up: bool = False


class DealFirst(CardHeading):
    """`everyone starts with 5 cards`"""

    deal: Deal


class Gathering(Enum):
    DISCARDS = "shuffle the discards into"
    ALL = "shuffle all the cards back into"
    REFILL = "refill"


class Reshuffle(CardDeed):
    """`refill the bag`"""

    gathering: Gathering
    pile: str


class Discards(Expression):
    """`the discard pile`. With no pile, as a place to put cards, it is each card's own."""

    pile: str = ""


class OwnPile(Expression):
    """`back`, as a place to put cards: each in the pile that it came from."""


class Chosen(Expression):
    """`2 cards`, that the player picks. The question is asked with `the card` as each in turn."""

    count: Expression
    only: Expression | None = None


class AtRandom(Expression):
    """`a card at random`"""

    count: Expression


class MoveCards(CardDeed, Fallible):
    """`play a card`, `put the card back` and `give 2 cards to them`."""

    cards: Expression
    source: Expression | None  # a hand or the discards; None until the whole text has been read
    target: Expression | None  # a hand, the discards or a pile; None if they are only chosen
    is_played: bool = False


class ShowCards(CardDeed):
    """`show the cards`, that have been played face down."""


class CallSuit(CardDeed):
    """`choose a suit`, which the top card then counts as."""

    is_colour: bool = False


class RollCards(Roll):
    """`roll your hand`. Its groups count the dice of each kind that `dice` has."""

    dice: Expression


class DrawnCards(Expression):
    """`the cards`, which the last draw or play gave."""


class TopCard(Expression):
    """`the top card` of the discards, or `the card before` it."""

    pile: str
    is_before: bool = False


class OwnCard(Owned):
    """`their card`, which is what they last turned up or played."""


class EveryonesCards(CrowdOwned):
    """`everyone's cards`, as one list."""


class Sort(Expression):
    """`the red king cards`: a list of each card that all the words are true of."""

    words: tuple[str, ...]


# Every pile has these two sorts. A special card is one whose name is a word, such as `Skip`.
NUMBER_CARDS, SPECIAL_CARDS = Sort(("number",)), Sort(("special",))


class BestCard(Expression):
    """`the highest card in your hand`"""

    extreme: Extreme
    of: Expression


class OneCard(Expression):
    """`one heart card in your hand`: the first that is wanted, if there is any."""

    wanted: Expression
    of: Expression


class SuitOf(Expression):
    """`the suit of the card`, or its colour."""

    of: Expression
    is_colour: bool = False


class DiceShowing(Expression):
    """`the dice that show "brain"`, as the cup names them."""

    faces: Expression


class OnePair(Expression):
    """`a pair from your hand`, though there may be three alike."""

    of: Expression


class CanPlay(Question):
    """`you can play`. The question is that of the text's `play`, and None until all has been read."""

    only: Expression | None = None
    is_of_the_card: bool = False  # `you can play it`, and not just any in your hand


class NothingToDraw(Question):
    """`there is nothing to draw`, even once any discards have been shuffled in."""

    pile: str
