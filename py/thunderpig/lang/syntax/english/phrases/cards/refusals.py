"""What people often write about cards that the language has no way to do, and what to write instead."""

from thunderpig.lang.mistakes import Mistake
from thunderpig.lang.syntax.english.patterns import phrase
from thunderpig.lang.syntax.english.talk import Talk


def _refused(kind: str, pattern: str, advice: str) -> None:
    @phrase(kind, pattern)
    def refuse(talk: Talk) -> None:
        raise Mistake(advice)


_refused(
    "cards_deed",
    "(swap|trade|exchange) (a! card|one of your card) with <other:_>",
    "Who picks each card? Write two lines, such as `give them a card` and `take a card from them`.",
)
_refused(
    "cards_deed",
    "(peek|look) at the (top|next) [<figure:_>] card (of|in|on) <card_pile:_>",
    "A deck has no order until a card is drawn, so there is nothing to see. Try `turn up a card`.",
)
_refused(
    "cards_deed",
    "(peek|look) at (their|<other:_> 's) (hand|cards$)",
    "A hand is shown to everyone or to nobody. Try `they show their hand`.",
)
_refused(
    "cards_deed",
    "(play|put down|lay [down]) a! set",
    "First ask for one, as in `if you have a pair, put it down`.",
)
_refused(
    "cards_who",
    "the! dealer",
    "Only players hold cards. Let `player 1` be the dealer, or `turn up 2 cards` for the table.",
)
_refused(
    "cards_heading",
    "<card_sort:_> be trump",
    "Say who wins when one is played, as in `the highest heart gets a point`.",
)
