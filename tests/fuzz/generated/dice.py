"""Rolling, rerolling and keeping. Every die in the roll remembers which die it is."""

from .lists import listed, numbers, ordered
from .phrases import any_of, atom, custom, form

OWN_DICE = {"coin": ("heads", "tails"), "odd": (1, 3, 3, -1), "mixed": (2, "tails", 1, "heads")}


def _sided(sides):
    return tuple(range(1, sides + 1))


def _group(scope):
    """Some dice of one kind: a number of sides, a die's name, or None for sides that vary."""
    kind = scope.source.choice(scope.draft.dice)
    if kind is None:
        words = "{count} dice with (2 + {small}) sides"
        return scope.filled(words, lambda t, count, more: [_sided(2 + more)] * count)
    if kind in OWN_DICE:
        die, words = OWN_DICE[kind], f"{kind}[| dice| die]"
    else:
        die, words = _sided(kind), f"[d{kind}|d{kind} dice|dice with {kind} sides]"
        words = "[die|dice]" if kind == 6 else words
    if scope.chance(0.2):
        return scope.filled(f"a {words}", lambda t: [die])
    count = scope.source.choice(["{count}", "{count}", "{count}", "{pips}", "{small}"])
    return scope.filled(f"{count} {words}", lambda t, count: [die] * count)


def roll(scope):
    groups = [_group(scope) for _ in range(1 + scope.chance(0.3))]
    scope.draft.facts.add("rolled_twice" if scope.has("rolled") else "rolled")

    def read(t):
        t.dice = t.throw([die for group in groups for die in group.read(t)])

    words = scope.worded("[ and |, ]").join(group.words for group in groups)
    return groups[0]._replace(words=scope.worded("[roll|roll|throw] ") + words, read=read)


def _places(t, wanted):
    """Where those faces are in the roll. Of equal faces, the earlier die goes first."""
    left, places = list(wanted), []
    for place, (face, _) in enumerate(t.dice):
        if face in left:
            left.remove(face)
            places.append(place)
    return places


def _reroll(t, *wanted):
    places = _places(t, [face for faces in wanted for face in faces])
    for place, thrown in zip(places, t.throw([t.dice[place][1] for place in places]), strict=True):
        t.dice[place] = thrown


def _keep(t, *wanted):
    places = _places(t, [face for faces in wanted for face in faces])
    t.kept = ordered(t.kept + [t.dice[place][0] for place in places])
    t.dice = [each for place, each in enumerate(t.dice) if place not in places]


# fmt: off
FORMS = {
    "faces": [
        atom("a {pips}", lambda t, n: [n], weight=2),
        atom("the {pips}s", lambda t, n: [n] * t.roll.count(n), weight=2),
        atom("the highest die", lambda t: [max(numbers(t.roll), default=0)]),
        atom("the choice", lambda t: listed(t.choice), "choice", 6),
        atom("every {word} in the roll", lambda t, word: [word] * t.roll.count(word), "words", 3),
        any_of("few"),
    ],
    "line": [
        custom(roll, weight=4),
        form("roll [the rest|them again]", lambda t: _reroll(t, t.roll), "rolled rerolls", 1.5),
        form("reroll {faces}", _reroll, "rolled rerolls", 2),
        form("reroll {faces} and {faces}", _reroll, "rolled rerolls", 0.5),
        form("[keep|set aside] {faces}", _keep, weight=1.5),
        form("[keep|set aside] {faces}[ and|,] {faces}", _keep, weight=0.5),
    ],
}
# fmt: on
