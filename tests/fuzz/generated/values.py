"""Numbers, lists, words and players.

A `number` is always one number. An `amount` is anything that can stand for one, such as a list.
"""

from math import prod

from . import lists
from .lists import listed, numbers, ordered, total
from .phrases import any_of, atom, fixed, form, named

SPELLED = ("zero", "one", "two", "three", "four")


def _literals(values):
    return [fixed(f"[{n}|{n}|{n}|{SPELLED[n]}]", n) for n in values]


def _neighbour(t, side):
    return t.others[side] if t.others else t.me


# fmt: off
FORMS = {
    "digit": _literals(range(5)),
    "count": _literals((1, 2)),
    "pips": [fixed(str(n), n) for n in (1, 2, 3)],
    "word": [fixed('"heads"', "heads"), fixed('"tails"', "tails")],
    "tally": [fixed("score", "score", "scoring", 2), fixed("gems", "gems"), fixed("lives", "lives")],
    "small": [
        any_of("digit", weight=2),
        form("the remainder of {amount} / {pips}", lambda t, a, b: a % b),
    ],
    "number": [
        any_of("digit", weight=5),
        named("[pot|the pot]", "pot", weight=3),
        named("bet", "bet"),
        named("кон", "кон"),
        named("goal", "goal", "goal"),
        named("n", "n", "n", 10),
        named("face", "face", "face wordless", 10),
        atom("the round", lambda t: t.round),
        atom("the number of players", lambda t: len(t.seats), weight=0.5),
        atom("the number of players left", lambda t: len(t.still_in)),
        atom("the highest die", lambda t: max(numbers(t.roll), default=0)),
        atom("the lowest die", lambda t: min(numbers(t.roll), default=0)),
        atom("your {tally}", lambda t, name: t.names[name, t.me], "you", 3),
        atom("their {tally}", lambda t, name: t.names[name, t.names["they"]], "they", 5),
        atom("target's {tally}", lambda t, name: t.names[name, t.names["target"]], "target", 8),
        form("the player on your left's {tally}", lambda t, name: t.names[name, _neighbour(t, 0)], "you"),
        form("the {tally} of {player!}", lambda t, name, seat: t.names[name, seat]),
        form("{amount} [+|plus] {amount}", lambda t, a, b: a + b),
        form("{amount} minus {amount}", lambda t, a, b: a - b),
        form("pot - {amount} - {digit}", lambda t, a, b: t.names["pot"] - a - b),
        form("{pips} - {pips} + pot", lambda t, a, b: a - b + t.names["pot"], weight=0.5),
        form("{amount} [*|×|times] {digit}", lambda t, a, b: a * b),
        form("bet * the round", lambda t: t.names["bet"] * t.round, weight=0.3),
        form("{amount} / (1 + {small})", lambda t, a, b: a // (1 + b), weight=0.5),
        form("{amount} [/|÷|divided by] {pips}", lambda t, a, b: a // b),
        form(
            "{amount} + {digit} * {amount} - {amount} / {pips}",
            lambda t, a, b, c, d, e: a + b * c - d // e,
        ),
        form("the remainder of {amount} [/|divided by] {pips}", lambda t, a, b: a % b),
        form("-{amount}", lambda t, a: -a),
        form("half [of |]{amount}", lambda t, a: a // 2),
        form("twice {amount}", lambda t, a: 2 * a),
        form("the larger of {amount} and {amount}", lambda t, a, b: max(a, b)),
        form("the smaller of {amount} and {amount}", lambda t, a, b: min(a, b)),
        form("the difference between {amount} and {amount}", lambda t, a, b: abs(a - b)),
        form("the [total|sum] of {list}", lambda t, items: total(items)),
        form("the total of {crowd}", lambda t, items: total(items)),
        form("the product of {few}", lambda t, items: prod(numbers(items))),
        form("the highest [of|in] {items}", lambda t, items: max(numbers(items), default=0)),
        form("the lowest [of|in] {items}", lambda t, items: min(numbers(items), default=0)),
        form(
            "the highest of {list} without {pips}s",
            lambda t, items, n: max(set(numbers(items)) - {n}, default=0),
        ),
        form("the [size of|number of dice in] {items}", lambda t, items: len(items)),
        form("the size of {players}", lambda t, seats: len(seats), weight=0.5),
        form("the number of {pips}s in {items}", lambda t, n, items: items.count(n)),
        form("the number of {word} in {list}", lambda t, word, items: items.count(word), "words", 3),
        form("the number of {list} in {list}", lambda t, these, items: sum(each in these for each in items)),
        form("the number of pairs in {list}", lambda t, items: lists.pairs(items)),
        form("the biggest match in {list}", lambda t, items: lists.matches(items)[0]),
        form("the longest run in {list}", lambda t, items: lists.longest_run(items)),
        any_of("found", needs="wordless", weight=2),
    ],
    # What is found in a list may be a word.
    "found": [
        form("the commonest in {list}", lambda t, items: lists.commonest(items)),
        form(
            "item {count} in ({list}, {digit}, {digit})",
            lambda t, place, items, *more: ordered([*items, *more])[place - 1],
        ),
    ],
    "amount": [
        any_of("number", weight=7),
        any_of("list", lambda t, items: total(items), weight=2),
        atom("the choice", lambda t: total(listed(t.choice)), "choice wordless", 4),
    ],
    "list": [
        atom("the roll", lambda t: t.roll, weight=9),
        atom("the kept dice", lambda t: t.kept, weight=2),
        named("hand", "hand", weight=3),
        named("tiles", "tiles", "tiles", 12),
        atom("your cards", lambda t: t.names["cards", t.me], "you"),
        fixed("nothing", [], weight=0.3),
        form("{digit}, {pips}, {number}", lambda t, *items: ordered(items)),
        form("{few}, {item}", lambda t, items, item: ordered([*items, item])),
        form("the numbers from {count} to {small}", lambda t, low, high: list(range(low, high + 1))),
        form("every {item} in {list}", lambda t, item, items: [item] * items.count(item)),
        form("{list} without the {pips}s", lambda t, items, n: [each for each in items if each != n]),
        form("{list} without {list}", lambda t, items, gone: [each for each in items if each not in gone]),
        form("{crowd} without 0s", lambda t, items: [each for each in items if each]),
        form("the different faces in {list}", lambda t, items: lists.different(items)),
        any_of("few", weight=2),
    ],
    # Short enough to try every way of picking from.
    "few": [
        atom("the roll", lambda t: t.roll, weight=2),
        form("the highest {pips} of {list}", lambda t, n, items: numbers(items)[-n:]),
        form("the lowest ({small!}) of {list}", lambda t, n, items: numbers(items)[:n]),
    ],
    "item": [
        any_of("pips", weight=3),
        any_of("number"),
        any_of("found"),
        any_of("word", needs="words", weight=3),
        named("face", "face", "face", 6),
        named("mood", "mood", "words"),
    ],
    "items": [
        any_of("list", weight=3),
        atom("the choice", lambda t: listed(t.choice), "choice", 3),
    ],
    # Kept apart from lists, because a question about one is put to each player.
    "crowd": [
        atom("everyone's {tally}", lambda t, name: ordered(t.each(name, t.everyone))),
        atom("the [others'|other players'] {tally}", lambda t, name: ordered(t.each(name, t.others)), "you"),
    ],
    "player": [atom("you", lambda t: t.me, "you"), any_of("somebody", weight=2)],
    "somebody": [
        named("they", "they", "they", 5),
        named("target", "target", "target", 8),
        atom("the [player on your left|next player]", lambda t: _neighbour(t, 0), "you"),
        atom("the player on your right", lambda t: _neighbour(t, -1), "you"),
        form("the player with the highest {tally}", lambda t, name: t.best(name, max)[0]),
        form("the player with the lowest {tally}", lambda t, name: t.best(name, min)[0]),
    ],
    "players": [
        atom("everyone", lambda t: t.everyone),
        atom("the other players", lambda t: t.others, "you"),
    ],
}
# fmt: on
