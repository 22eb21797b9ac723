"""Lanes and a score card, for a text with the fact `rows`.

The table has horses 1 to 4. Each player has columns 1 to 3, and boxes 1 to 3 with a bonus.
"""

from .choices import or_else
from .lists import total
from .phrases import Phrase, atom, custom, fixed, form
from .table import EndGame

HORSES, COLUMNS, BOXES = (1, 2, 3, 4), (1, 2, 3), (1, 2, 3)


def row_headings(scope, reading):
    ends = {horse: scope.source.randint(1, 6) for horse in HORSES}
    worths = scope.draft.worths = {box: scope.having("you").write("steps") for box in BOXES[:2]}
    is_a_race = scope.chance(0.3)

    def set_out(t):
        t.ends = ends
        t.names |= {("horse", horse): 0 for horse in HORSES}
        for seat in t.seats:
            t.names |= {("column", seat, column): 0 for column in COLUMNS}
            t.names |= {("box", seat, box): None for box in (*BOXES, "bonus")}

    def see_if_it_ends(t):
        is_won = is_a_race and finished(t)
        if is_won or not any(empty_boxes(t, seat) for seat in t.still_in):
            raise EndGame

    reading.starting.insert(0, Phrase("", set_out))
    reading.see_if_it_ends = see_if_it_ends
    lines = [
        "[there is a lane for each horse from 1 to 4|there are 4 horses]",
        f"the horses need {', '.join(map(str, ends.values()))} steps",
        "each player has a column for each total from 1 to 3",
        "each player has boxes 1 to 3",
        *(f"box {box}[ scores|: you score] {worth.words}" for box, worth in worths.items()),
        "bonus: 7 if boxes 1 and 2 add up to 4 or more",
        *(["the game ends when any horse [finishes|is at the end]"] if is_a_race else []),
    ]
    return [scope.worded(line) for line in lines]


def positions(t):
    return [t.names["horse", horse] for horse in HORSES]


def to_go(t, horse):
    return t.ends[horse] - t.names["horse", horse]


def finished(t):
    return [horse for horse in HORSES if not to_go(t, horse)]


def empty_boxes(t, seat):
    return [box for box in BOXES if t.names["box", seat, box] is None]


def written(t, *boxes):
    return sum(t.names["box", t.me, box] or 0 for box in boxes)


def _put(t, horse, position):
    t.names["horse", horse] = max(0, min(position, t.ends[horse]))


def _move(t, horse, steps):
    _put(t, horse, t.names["horse", horse] + steps)


def _climb(t, column, steps):
    t.names["column", t.me, column] += steps


def _score(t, points):
    t.names["score", t.me] += points


def _fill(t, box, points):
    if box not in empty_boxes(t, t.me):
        return False
    t.names["box", t.me, box] = points
    _score(t, points)
    if t.names["box", t.me, "bonus"] is None and written(t, 1, 2) >= 4:
        t.names["box", t.me, "bonus"] = 7
        _score(t, 7)
    return True


def _fill_a_box(scope):
    worths, own = scope.draft.worths, scope.write("steps") if scope.chance(0.3) else None

    def attempt(t):
        if not (empty := empty_boxes(t, t.me)):
            return False
        box = t.ask({str(each): each for each in empty})
        worth = own or worths.get(box)
        return _fill(t, box, worth.read(t) if worth else total(t.roll))

    words = f"write {own.words} in a box" if own else scope.worded("fill [a|an empty] box")
    return or_else(scope, words, attempt, is_sure=scope.chance(0.5))


def _move_any_horse(t, steps):
    t.names["a horse"] = horse = t.ask({str(each): each for each in HORSES})
    t.names["last chosen"] = "a horse"
    _move(t, horse, steps(t))


def _choose_and_move(scope):
    steps = scope.write("steps")
    words = f"choose a horse\nmove the horse forward {steps.words}"
    return Phrase(words, lambda t: _move_any_horse(t, steps.read))


FORMS = {
    "horse": [
        *(fixed(f"horse {horse}", horse) for horse in HORSES),
        atom("the leading horse", lambda t: min(HORSES, key=lambda horse: to_go(t, horse))),
        atom("the last horse", lambda t: max(HORSES, key=lambda horse: to_go(t, horse))),
        atom("the highest horse", lambda t: positions(t).index(max(positions(t))) + 1),
        atom("the lowest horse", lambda t: positions(t).index(min(positions(t))) + 1),
    ],
    "key": [fixed(str(key), key) for key in COLUMNS],
    "steps": [
        *(fixed(str(steps), steps) for steps in range(4)),
        form("the position of {horse!}", lambda t, horse: t.names["horse", horse]),
        atom("the total of the horses", lambda t: sum(positions(t))),
        atom("the number of finished horses", lambda t: len(finished(t))),
        atom("the number of started horses", lambda t: sum(map(bool, positions(t)))),
        form(
            "the position of your column {key}", lambda t, key: t.names["column", t.me, key], "you"
        ),
        form("the points in box {key}", written, "you"),
        atom("the number of empty boxes", lambda t: len(empty_boxes(t, t.me)), "you"),
        atom("the number of filled boxes", lambda t: 3 - len(empty_boxes(t, t.me)), "you"),
    ],
    "line": [
        form("move {horse!} forward {steps}", _move, "rows", 6),
        form(
            "move {horse!} back {steps}", lambda t, horse, steps: _move(t, horse, -steps), "rows", 2
        ),
        form("set {horse!} to {steps}", _put, "rows", 2),
        form("reset the horses", lambda t: [_put(t, horse, 0) for horse in HORSES], "rows"),
        form("move your column {key} up {steps}", _climb, "rows you", 3),
        form("you score {steps!}", _score, "rows you", 6),
        form("cross out box {key}", lambda t, box: _fill(t, box, 0), "rows you", 2),
        form(
            "if {horse!} [is finished|is at the finish]: you get {key} points",
            lambda t, horse, points: _score(t, 0 if to_go(t, horse) else points),
            "rows you nesting",
        ),
        custom(_fill_a_box, "rows you asking nesting", 8),
        custom(_choose_and_move, "rows you asking", 3),
    ],
}
