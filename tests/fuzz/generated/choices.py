"""The lines that ask a player, and `if you cannot`.

`the choice` is written in two ways. Straight after a `choose`, it can be of any kind. In a text
with the tag `roaming`, every answer is numbers, and so it can be anywhere.
"""

import re
from textwrap import indent

from .blocks import branches
from .lists import different, handfuls, holds, less, ordered, total
from .phrases import Phrase, custom, form, in_order

LABELS = ("Hold", "Go on", "Pay the toll", "Run")
ANY_NUMBER = 99
DONE = object()
# With no `from` on its line, the word before the first of these is taken for the answer's name,
# and `where the round is 1` would spoil `the round` everywhere.
TAKEN_FOR_A_NAME = re.compile(r"(\S+) (?:the |a )?(?:to|is|from|in|=)(?: |$)")
HARMLESS_NAMES = {
    "it",
    "landing",
    "square",
    "token",
    "pot",
    "bet",
    "score",
    "gems",
    "lives",
    "roll",
}


def or_else(scope, words, attempt, *, grants="", is_sure=False):
    """`attempt` says whether it could. The lines that follow may use the tags in `grants`."""
    line, is_certain = Phrase(words, attempt), is_sure
    if not is_sure:
        is_certain = bool(grants) and scope.chance(0.6)
        otherwise = scope.write("exit") if is_certain else scope.without("nesting").block(1)
        cannot = scope.under(scope.worded("if you [cannot|can't]"), otherwise)
        line = Phrase(f"{words}\n{cannot}", lambda t: attempt(t) or otherwise.read(t))
    if not (grants and is_certain):
        return line
    after = scope.having(grants)
    return in_order(line, (after if grants == "they" else after.without("asking")).block())


def where(scope, share=0.35, kind="question"):
    if not scope.chance(share):
        return Phrase("", lambda t: True)
    question = scope.write(kind)
    return question._replace(words=scope.worded(" [where|where|so that] ") + question.words)


def where_with_no_pool(scope, share=0.35, kind="question"):
    while True:
        only = where(scope, share, kind)
        found = TAKEN_FOR_A_NAME.search(only.words)
        if not found or found[1] in HARMLESS_NAMES or found[1].endswith(")"):
            return only


def choose_one(scope, line, name, label, only, *, grants, is_sure=False):
    """The meaning of `line` is the candidates. The answer becomes `name`."""

    def answer(value):
        return {name: value} if name == "they" else {name: value, "last chosen": name}

    def attempt(t):
        fitting = [
            each for each in line.read(t) if only.read(t.supposing(answer(each) | {"it": each}))
        ]
        if fitting:
            t.names.update(answer(t.ask({label(t, each): each for each in fitting})))
        return bool(fitting)

    words = line.words + only.words
    return or_else(scope, words, attempt, grants=grants, is_sure=is_sure and not only.words)


def _as_written(t, item):
    return str(item)


def _seat(t, seat):
    return f"seat {seat}"


def choose_number(scope, share_with_where=0.3):
    words, name = scope.source.choice([("a number", "answer"), ("bet", "bet")])
    line = scope.filled(
        f"choose {words} from {{count}} to 2 + {{small}}",
        lambda t, low, more: range(low, 3 + more),
    )
    only = where(scope.having("choice"), share_with_where)
    return choose_one(scope, line, name, _as_written, only, grants="choice", is_sure=True)


def _choose_item(scope):
    line = scope.filled(
        "choose a [die|number] [from|in] {items}", lambda t, items: different(items)
    )
    only = where(scope.having("choice"))
    return choose_one(scope, line, "answer", _as_written, only, grants="choice")


def _choose_target(scope):
    line, only = scope.filled("choose target from {players}"), where(scope.having("target"))
    return choose_one(scope, line, "target", _seat, only, grants="target chosen_player")


def _choose_player(scope):
    line = Phrase("choose another player", lambda t: t.others)
    only = where_with_no_pool(scope.having("they"))
    return choose_one(scope, line, "they", _seat, only, grants="they")


def _choose_some(scope):
    words, name = scope.source.choice([("dice", "answer"), ("tiles", "tiles")])
    line = scope.filled(
        f"choose {{how many}} {words} from {{few}}", lambda t, sizes, items: handfuls(items, *sizes)
    )
    grants = "choice tiles" if name == "tiles" else "choice"
    if scope.has("wordless") and scope.chance(0.2):
        only = scope.filled(
            f" where the {words} add up to {{small}}", lambda t, n: total(t.choice) == n
        )
    else:
        only = where(scope.having(grants))

    def answer(items):
        return {name: items, "last chosen": name}

    def attempt(t):
        ways = [way for way in line.read(t) if only.read(t.supposing(answer(way)))]
        t.names.update(answer([]))
        while ways:
            picked = t.names[name]
            onward = [item for way in ways if holds(way, picked) for item in less(way, picked)]
            options = {str(item): item for item in different(onward)}
            if (item := t.ask(options | ({"done": DONE} if picked in ways else {}))) is DONE:
                return True
            t.names[name] = ordered([*picked, item])
        return False

    return or_else(scope, line.words + only.words, attempt, grants=grants)


def _choose_label(scope):
    labels = scope.source.sample(LABELS, scope.source.randint(1, 3))
    scope.draft.labels += labels
    questions = {label: scope.write("question") for label in labels if scope.chance(0.35)}
    bodies = {label: scope.block() for label in labels}

    def option(label):
        condition = f" if {questions[label].words}" if label in questions else ""
        return indent(scope.under(f'"{label}"{condition}', bodies[label]), "    ")

    def attempt(t):
        offered = [each for each in labels if each not in questions or questions[each].read(t)]
        if offered:
            bodies[t.ask({each: each for each in offered})].read(t)
        return bool(offered)

    words = "\n".join(["choose:", *map(option, labels)])
    return or_else(scope, words, attempt, is_sure=len(questions) < len(labels))


def _choose_in_branches(scope):
    """What follows must use the answer that was played, and not the last one written."""
    return in_order(branches(scope, lambda inner: inner.write("numeric choose")), scope.line())


def _choose_a_player_or_a_number(scope):
    """The last line would be a mistake after the first `choose`, but it is never played then."""
    question = scope.write("question")
    words = f"""set кон to 1
if {question.words}:
    set кон to 0
    choose target from everyone
    if you cannot: go on
otherwise: choose a number from 1 to 2
if кон is 1: add the choice to pot"""

    def read(t):
        t.names["кон"] = 1
        if not question.read(t):
            t.names.update({"answer": t.ask({"1": 1, "2": 2}), "last chosen": "answer"})
            t.names["pot"] += t.choice
            return
        t.names["кон"] = 0
        if seats := {_seat(t, seat): seat for seat in t.everyone}:
            t.names.update({"target": t.ask(seats), "last chosen": "target"})

    return Phrase(words, read)


# fmt: off
FORMS = {
    "how many": [
        form("some", lambda t: (0, ANY_NUMBER), weight=2, is_atom=True),
        form("{count}", lambda t, n: (n, n), is_atom=True),
        form("({small!})", lambda t, n: (n, n), is_atom=True),
        form("at least {count}", lambda t, n: (n, ANY_NUMBER), is_atom=True),
        form("at most {count}", lambda t, n: (0, n), is_atom=True),
        # On a board, this would make `up` a name, and not a way.
        form("up to {count}", lambda t, n: (0, n), "boardless", is_atom=True),
    ],
    "numeric choose": [custom(choose_number), custom(_choose_item), custom(_choose_some)],
    "line": [
        custom(choose_number, "you asking", 2),
        custom(_choose_item, "you asking", 2),
        custom(_choose_some, "you asking", 2.5),
        custom(_choose_player, "you asking", 1.5),
        custom(_choose_target, "you asking any_answer"),
        custom(_choose_a_player_or_a_number, "you asking nesting any_answer", 0.7),
        custom(_choose_label, "you asking nesting", 4),
        custom(_choose_in_branches, "you asking nesting roaming", 12),
    ],
}
# fmt: on
