"""Whether a loose reading surely says what the line said, and whether it is worth offering at all."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from thunderpig.lang.mending.loose.prices import FULL_STOP, JOINTS, Kept, Prices
from thunderpig.lang.mending.wording.chatter import is_chatter
from thunderpig.lang.syntax.english.wording import Word

_SURE_PRICE = 4.5
# A story has these, as in `you get eaten`. With no number or name beside them, they do nothing.
_IN_ANY_STORY = frozenset(("get", "take"))
_ENDS_A_STORY = ("and", "so", "which", "!", ".")
# What starts with one of these says when the rule holds, as `on Fridays` does.
_NARROWS = ("on", "in", "at", "during", "with", "per", "by", "as", "provided")
_STARTS_A_SENTENCE = ("if", "when", "otherwise", "you", "then")


def gaps_in(kept: Kept, length: int) -> Iterator[range]:
    """The places of each run of words that is left out."""
    for is_kept, run in groupby(range(length), key=dict(kept).__contains__):
        if not is_kept:
            places = list(run)
            yield range(places[0], places[-1] + 1)


def is_recognisable(kept: Kept, prices: Prices) -> bool:
    """Whether enough is left of what was written. Any two strange words can be made a sentence."""
    guesses = sum(prices.is_a_guess(*each) for each in kept)
    own = sum(each != FULL_STOP for each in kept) - guesses
    gone = (prices.words[place] for gap in gaps_in(kept, len(prices.words)) for place in gap)
    is_recut = FULL_STOP in kept or any(map(prices.is_weighty, gone))
    is_far_fetched = guesses > 1 or (guesses == 1 and is_recut)
    return not is_far_fetched and own >= 2 and (own >= 4 or 2 * own >= len(prices.words))


def is_safe(kept: Kept, price: float, prices: Prices) -> bool:
    """Whether tidying may make it unasked."""
    after_stops = (word.text for stop, (_, word) in pairwise(kept) if stop == FULL_STOP)
    return (
        price <= _SURE_PRICE
        and not any(prices.is_a_guess(*each) for each in kept)
        and all(each in _STARTS_A_SENTENCE for each in after_stops)
        and all(_is_only_a_story(gap, prices) for gap in gaps_in(kept, len(prices.words)))
    )


def _is_only_a_story(gap: range, prices: Prices) -> bool:
    words = prices.words[gap.start : gap.stop]
    if all(word.text in JOINTS for word in words):
        return True
    said = " ".join(word.text for word in words if not word.forms & _IN_ANY_STORY)
    return (
        not any(map(prices.is_weighty, words))
        and is_chatter(said, prices.known)
        and (_is_a_clause(gap, prices.words) or _is_an_adjective(gap, prices))
    )


def _is_a_clause(gap: range, words: Sequence[Word]) -> bool:
    """A part of the rule's own clause is not, such as `rarely`, or `the goblin` who gets the gold."""
    before = words[gap.start - 1].text if gap.start else "."
    inside = [word.text for word in words[gap.start : gap.stop]]
    after = words[gap.stop].text if gap.stop < len(words) else "."
    if next(each for each in inside if each not in JOINTS) in _NARROWS:
        return False
    if (inside[0], inside[-1]) == ("(", ")"):
        return True
    if "and" in (before, inside[0]) or inside[0] == "but":
        return after == "."  # or it may be the second half of a question
    is_opened = before in JOINTS or inside[0] in (*JOINTS, "to")
    if is_opened and (inside[-1] in JOINTS or after in JOINTS):
        return True
    return inside[-1] in _ENDS_A_STORY or (after in ("and", "so") and inside[0] == "you")


def _is_an_adjective(gap: range, prices: Prices) -> bool:
    """As in `you get 2 sparkly gems`."""
    match prices.words[max(gap.start - 1, 0) : gap.stop + 1]:
        case [count, _, thing] if len(gap) == 1:
            return count.piece.kind == "NUMBER" and prices.is_counted(thing)
    return False
