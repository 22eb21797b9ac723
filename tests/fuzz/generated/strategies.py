"""Strategies. A pick that is on offer raises `Picked`, and any other is passed over."""

from .blocks import branches
from .lists import listed, numbers
from .phrases import custom, form, in_order


class Picked(Exception):
    def __init__(self, label):
        self.label = label


def pick(t, *labels):
    for label in labels:
        if label in t.names["labels"]:
            raise Picked(label)


def _pick_items(t, items):
    pick(t, *map(str, listed(items)))


def _pick_label(scope):
    label = scope.source.choice([*scope.draft.labels, "done"])
    return scope.filled(f'pick "[{label}|{label.lower()}]"', lambda t: pick(t, label))


def picks(scope):
    return in_order(*[scope.write("pick") for _ in range(scope.source.randint(1, 3))])


def _ask_first(scope):
    return branches(scope, lambda inner: picks(inner.without("nesting")))


# fmt: off
FORMS = {
    "pick": [
        custom(_pick_label, "picks_labels", 4),
        custom(_ask_first, "nesting", 5),
        form("pick {number!}", _pick_items),
        form("pick {list!}", _pick_items),
        form("pick {player!}", lambda t, seat: pick(t, f"seat {seat}")),
        form(
            "pick the highest of the options",
            lambda t: _pick_items(t, max(numbers(t.names["options"]), default=0)), "boardless", 3,
        ),
    ],
    "number": [
        form("the size of the options", lambda t: len(t.names["options"]), "strategy boardless", 8),
    ],
    "question": [
        form("the options has a {pips}", lambda t, n: n in t.names["options"], "strategy boardless", 6),
    ],
}
# fmt: on
