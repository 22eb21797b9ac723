"""The lines that change names, say things, and end a turn, a round or the game.

A `counter` or a `pile` is the keys in `Table.names` of some numbers or some lists.
"""

from .lists import less, listed, ordered, total
from .phrases import any_of, atom, custom, fixed, form, in_order
from .table import Decided, EndGame, EndRound, EndTurn, StartAgain, StopRepeating, WentOut


def put(t, keys, value):
    t.names.update(dict.fromkeys(keys, value))


def add(t, amount, keys):
    for key in keys:
        t.names[key] += amount


def _add_items(t, items, keys):
    for key in keys:
        t.names[key] = ordered(t.names[key] + listed(items))


def _remove_items(t, items, keys):
    for key in keys:
        t.names[key] = less(t.names[key], listed(items))


def nothing(t, *values):
    pass


def raising(how):
    def leave(t):
        raise how

    return leave


def _win(t, *seats):
    raise Decided(seats)


def _draw(t):
    raise Decided([] if len(t.seats) == 1 and "can_win" in t.facts else t.still_in)


def _go_out(t):
    t.out.add(t.me)
    raise WentOut


def _skip(t, seat):
    t.skips[seat] += 1


def _extra_turn(scope):
    """Each one burns fuel, so that the game ends."""

    def read(t):
        if t.names["fuel"] > 0:
            t.names["fuel"] -= 1
            t.has_extra_turn = True

    words = "if fuel is more than 0:\n    take 1 from fuel\n    take another turn"
    return scope.filled(words, read)


def _sometimes(scope):
    """An ending that always came would hide the rest of the text."""
    question, ending = scope.write("question"), scope.write("ending")
    return in_order(
        question._replace(
            words=scope.under(f"if {question.words}", ending),
            read=lambda t: question.read(t) and ending.read(t),
        )
    )


def _tally_of_a_player(scope):
    """`set the score of the next player to 0` would make `player` a name, and spoil `for each player`."""
    place = scope.filled("the {tally} of {player!}", lambda t, name, seat: [(name, seat)])
    return place._replace(
        words=place.words.replace("next player", "player on your left"), is_atom=True
    )


# fmt: off
FORMS = {
    "counter": [
        fixed("pot", ["pot"], weight=3),
        fixed("bet", ["bet"]),
        fixed("кон", ["кон"]),
        atom("your {tally}", lambda t, name: [(name, t.me)], "you", 3),
        atom("their {tally}", lambda t, name: [(name, t.names["they"])], "they", 4),
        # `set the score of the player on your left to 0` would make `left` a name, and not a way.
        custom(_tally_of_a_player, "boardless"),
        atom("everyone's {tally}", lambda t, name: [(name, seat) for seat in t.everyone]),
        atom("the others' {tally}", lambda t, name: [(name, seat) for seat in t.others], "you"),
    ],
    "pile": [fixed("hand", ["hand"], weight=2), atom("your cards", lambda t: [("cards", t.me)], "you")],
    # `you score the round` and `you lose your gems` are mistakes, so not every amount will do.
    "points": [
        any_of("digit"),
        atom("the roll", lambda t: total(t.roll)),
        atom("the choice", lambda t: total(listed(t.choice)), "choice wordless", 4),
        form("{amount} + {amount}", lambda t, a, b: a + b, weight=4),
    ],
    "line": [
        form("set {counter} to {number!}", put, weight=3),
        form("set pot to the roll", lambda t: put(t, ["pot"], total(t.roll)), "wordless", 0.5),
        form("set mood to {word}", lambda t, word: put(t, ["mood"], word), "words"),
        form("set {pile} to {list!}", put),
        form("add {amount} to {counter}", add, weight=3),
        form("[take|subtract] {amount} from {counter}", lambda t, n, keys: add(t, -n, keys)),
        form("add {few} to {pile}", _add_items),
        form("add {item} to {pile}", _add_items),
        form("add the choice to {pile}", lambda t, keys: _add_items(t, t.choice, keys), "choice", 3),
        form("remove {item} from {pile}", _remove_items, weight=0.5),
        form("remove {items} from {pile}", _remove_items, weight=0.5),
        form(
            "{player!} [score|gain|gets] {points!}[| points]",
            lambda t, seat, n: add(t, n, [("score", seat)]), "scoring", 7,
        ),
        form(
            "{player!} lose {points!}[| points]",
            lambda t, seat, n: add(t, -n, [("score", seat)]), "scoring",
        ),
        form("{player!} [win|gain] a point", lambda t, seat: add(t, 1, [("score", seat)]), "scoring", 0.5),
        form("{player!} lose a life", lambda t, seat: add(t, -1, [("lives", seat)]), "scoring", 0.5),
        form("{player!} gain {pips} {tally}", lambda t, seat, n, name: add(t, n, [(name, seat)]), "scoring"),
        form('say "Now it is", {number}, {list}, {player}', nothing),
        form("[go on|do nothing]", nothing, weight=0.3),
        form("[skip your next turn|you miss a turn]", lambda t: _skip(t, t.me), "you", 0.5),
        form("{somebody!} [skip|misses] a turn", _skip, weight=0.5),
        custom(_extra_turn, "turn", 1.5),
        custom(_sometimes, weight=4),
        any_of("ending", weight=0.3),
    ],
    # Nothing after one of these is played.
    "exit": [
        form("end [the|your] turn", raising(EndTurn), "go", 4),
        form("end the round", raising(EndRound), "round", fact="ends_rounds"),
        form("end the game", raising(EndGame), weight=0.5),
        form("stop repeating", raising(StopRepeating), "loop", 5),
        form("start again", raising(StartAgain), "loop", 5),
    ],
    "ending": [
        any_of("exit", weight=5),
        form("{player!} [win|wins|wins the game]", _win, fact="can_win"),
        form("nobody wins", _win, weight=0.7),
        form("[it is|it's] a draw", _draw, "draws", 0.7),
        form("you [are out|lose|go out|lose the game]", _go_out, "you", 1.5, fact="goes_out"),
        form("{somebody!} [are out|is out|loses]", lambda t, seat: t.out.add(seat), fact="goes_out"),
    ],
}
# fmt: on
