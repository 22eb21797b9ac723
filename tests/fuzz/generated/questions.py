"""What can follow `if`."""

import operator

from . import lists
from .lists import listed, matches, ordered, single, total
from .phrases import any_of, fixed, form


def _answers(t, name, seats, compare, number):
    return [compare(each, number) for each in t.each(name, seats)]


# fmt: off
FORMS = {
    "ordering": [
        fixed("[is at least|are at least|>=|≥]", operator.ge),
        fixed("[is at most|are at most|<=|≤]", operator.le),
        fixed("[is more than|is greater than|is over|>]", operator.gt),
        fixed("[is less than|is under|<]", operator.lt),
    ],
    "is": [
        fixed("[is|is|=|==|equals|is equal to]", operator.eq, weight=2),
        fixed("[is not|isn't|!=|≠]", operator.ne),
    ],
    "comparison": [any_of("ordering"), any_of("is")],
    "has": [fixed("has", True, weight=3), fixed("does not have", False)],
    "question": [
        form("{amount} {ordering} {amount!}", lambda t, a, compare, b: compare(a, b), weight=4),
        form("{number} {is} {number}", lambda t, a, compare, b: compare(a, b), weight=2),
        form("{list} {is} {number}", lambda t, items, compare, n: compare(single(items), n)),
        form("{list} {is} {word}", lambda t, items, compare, word: compare(single(items), word), "words", 2),
        form("mood {is} {word}", lambda t, compare, word: compare(t.names["mood"], word), "words"),
        form(
            "the choice {comparison} {small}",
            lambda t, compare, n: compare(total(listed(t.choice)), n), "choice wordless", 8,
        ),
        form("{number} is {digit}, {digit} or {digit}", lambda t, n, *those: n in those),
        form("{number} is not {digit} or {digit}", lambda t, n, *those: n not in those),
        form("the roll is a {pips} or a {digit}", lambda t, *those: single(t.roll) in those),
        # With only one `roll` line, it is a mistake to name the wrong number of dice.
        form("the roll is a {pips} and a {pips}", lambda t, *faces: t.roll == ordered(faces), "rolled_twice"),
        form("hand is {pips}, {pips}", lambda t, *items: t.names["hand"] == ordered(items), weight=0.5),
        form("{list} is nothing", lambda t, items: not items, weight=0.5),
        form("{amount} {is} even", lambda t, n, compare: compare(n % 2, 0)),
        form("{amount} is odd", lambda t, n: n % 2 == 1),
        form("{amount} is between {count} and 4", lambda t, n, low: low <= n <= 4),
        form("{amount} is not between pot and {amount}", lambda t, n, high: not t.names["pot"] <= n <= high),
        form("{items} {has} a {pips}", lambda t, items, has, n: has == (n in items)),
        form("{list} {has} {item}", lambda t, items, has, item: has == (item in items)),
        form("{list} has {items}", lambda t, items, wanted: lists.holds(items, wanted)),
        form("{list} has no {pips}s", lambda t, items, n: n not in items),
        form("{list} has {count} {pips}s", lambda t, items, count, n: items.count(n) >= count),
        form("{list} has a {pips} and a {pips}", lambda t, items, *wanted: lists.holds(items, wanted)),
        form("{list} has a {pips} or a {pips}", lambda t, items, a, b: a in items or b in items),
        form("{item} is in {list}", lambda t, item, items: item in items),
        form("{item} is not in {list}", lambda t, item, items: item not in items),
        form("{items} {is} empty", lambda t, items, compare: compare(items, [])),
        form("{list} {has} a pair", lambda t, items, has: has == (matches(items)[0] >= 2)),
        form("{list} has a pair of {pips}s", lambda t, items, n: items.count(n) >= 2),
        form("{list} has {count} pairs", lambda t, items, count: lists.pairs(items) >= count),
        form(
            "({list}, 1, 1, 2) has a full house",
            lambda t, items: (most := matches([*items, 1, 1, 2]))[0] >= 3 and most[1] >= 2,
        ),
        form("{list} has {pips} of a kind", lambda t, items, n: matches(items)[0] >= n),
        form("{list} has a run of {pips}", lambda t, items, n: lists.longest_run(items) >= n),
        form("{list} is [a double|doubles|all the same]", lambda t, items: len(set(items)) == 1),
        form(
            "anyone's {tally} {comparison} {small}",
            lambda t, name, *asked: any(_answers(t, name, t.everyone, *asked)),
        ),
        form(
            "everyone's {tally} {comparison} {small}",
            lambda t, name, *asked: all(_answers(t, name, t.everyone, *asked)),
        ),
        form(
            "nobody's {tally} {comparison} {small}",
            lambda t, name, *asked: not any(_answers(t, name, t.everyone, *asked)),
        ),
        form(
            "the others' {tally} {comparison} {small}",
            lambda t, name, *asked: all(_answers(t, name, t.others, *asked)), "you",
        ),
        form("{crowd} has a {digit}", lambda t, items, n: n in items),
        form("{player} [is|are] out", lambda t, seat: seat in t.out),
        form("{player} {is} {player}", lambda t, a, compare, b: compare(a, b)),
        form("{player} is in {players}", lambda t, seat, seats: seat in seats, weight=0.5),
        form("the choice is {player}", lambda t, seat: t.choice == seat, "chosen_player", 20),
        form("{question} and {question}", lambda t, a, b: a and b, weight=2),
        form("{question} or {question}", lambda t, a, b: a or b, weight=2),
        form("not {question}", lambda t, a: not a),
        form(
            "pot is {digit} or bet is even and not {question}",
            lambda t, n, a: t.names["pot"] == n or (t.names["bet"] % 2 == 0 and not a),
        ),
    ],
}
# fmt: on
