"""The lines that own other lines: `if`, the loops, and `do`."""

from contextlib import suppress
from itertools import repeat
from typing import NamedTuple

from .phrases import Phrase, custom, in_order
from .table import EndTurn, StartAgain, StopRepeating, WentOut

RULE_NAMES = ("drive", "pay up", "tidy the table")


class Rule(NamedTuple):
    name: str
    tags: frozenset  # it can be done wherever these hold
    body: Phrase


def branches(scope, write_body=lambda scope: scope.block()):
    words, cases = [], []
    for opener in ["if", "[otherwise|else] if"][: 1 + scope.chance(0.3)]:
        question, body = scope.write("question"), write_body(scope)
        words.append(scope.under(scope.worded(f"{opener} ") + question.words, body))
        cases.append((question.read, body))
    if scope.chance(0.6):
        words.append(scope.under(scope.worded("[otherwise|else]"), body := write_body(scope)))
        cases.append((lambda t: True, body))

    def read(t):
        for is_so, body in cases:
            if is_so(t):
                return body.read(t)
        return None

    return Phrase("\n".join(words), read)


def _go_round(t, times, body):
    with suppress(StopRepeating):
        for _ in times:
            with suppress(StartAgain):
                body(t)


def _loop(scope, opener, body):
    """The opener's meaning is an iterator, which gets each time round ready."""
    return Phrase(
        scope.under(opener.words, body), lambda t: _go_round(t, opener.read(t), body.read)
    )


def _repeat_times(scope):
    opener = scope.filled("repeat {small} times", lambda t, times: range(times))
    return _loop(scope, opener, scope.having("loop").block())


def _burn(t):
    t.names["fuel"] -= 1


def _repeat(scope):
    def stop_if_empty(t):
        if t.names["fuel"] < 0:
            raise StopRepeating

    body = in_order(
        Phrase("take 1 from fuel", _burn),
        Phrase("if fuel is less than 0: stop repeating", stop_if_empty),
        scope.having("loop").block(),
    )
    return _loop(scope, scope.filled("repeat[| forever]", repeat), body)


def _repeat_asking(scope):
    question, is_while = scope.write("question"), scope.chance(0.5)
    words = "[repeat |]while fuel > 0 and" if is_while else "repeat until fuel is at most 0 or"

    def times(t):
        while t.names["fuel"] > 0 and bool(question.read(t)) == is_while:
            yield

    body = in_order(Phrase("take 1 from fuel", _burn), scope.having("loop").block())
    return _loop(scope, Phrase(f"{scope.worded(words)} ({question.words})", times), body)


def for_each(template, name, items=lambda t, items: items, grants=None):
    """`name` is each item in turn. Players who have gone out meanwhile are passed over."""

    def times(t, *values):
        for item in items(t, *values):
            t.names[name] = item
            if name not in ("they", "target") or item not in t.out:
                yield

    def write(scope):
        opener = scope.filled(f"for [each|every] {template}", times)
        return _loop(scope, opener, scope.having(f"loop {grants or name}").block())

    return write


def each_player(scope, write_body=lambda scope: scope.block()):
    body = write_body(scope.having("you go loop"))

    def read(t):
        was_you, is_outermost = t.me, not t.is_having_goes
        # Outside a turn, `end the turn` ends one player's go at the outermost of these loops.
        endings = (WentOut, EndTurn) if is_outermost and not t.is_a_turn else (WentOut,)

        def go(t):
            t.is_having_goes = True
            with suppress(*endings):
                body.read(t)

        def seats(everyone):
            for seat in everyone:
                t.names["they"] = seat
                if seat not in t.out:
                    t.me = seat
                    yield

        _go_round(t, seats(t.everyone), go)
        t.me, t.is_having_goes = was_you, not is_outermost

    return Phrase(scope.under("for each player", body), read)


def _do(scope):
    rules = scope.draft.rules
    usable = [rule for rule in rules if rule.tags - {"nesting"} <= scope.tags]
    if usable and scope.chance(0.7):
        rule = scope.source.choice(usable)
    else:
        body = scope.block(3)
        name = f"{scope.source.choice(RULE_NAMES)} {len(rules) + 1}"
        rules.append(rule := Rule(name, scope.tags, body))
    return Phrase(f"do {rule.name}", rule.body.read)


def _numbers_between(t, low, high):
    return range(low, high + 1)


FORMS = {
    "line": [
        custom(branches, "nesting", 7),
        custom(_repeat_times, "nesting"),
        custom(_repeat, "nesting", 0.7),
        custom(_repeat_asking, "nesting", 1.2),
        custom(each_player, "nesting", 1.5),
        custom(for_each("other player", "they", lambda t: t.others), "nesting you", 1.5),
        custom(for_each("target in {players}", "target"), "nesting", 0.5),
        custom(for_each("face in {few}", "face"), "nesting"),
        custom(for_each("n from {count} to {small}", "n", _numbers_between), "nesting"),
        custom(_do, "nesting asking", 3),
    ]
}
