"""The tables of kinds of token. Where the tokens are is read from a message after the line."""

from tests.lang.reference.cases import ASK, GAP, case, turn

TRACK = "for 2 players\ntrack of 10 squares\narea star is 6\ntokens bear off"
HELD = "each player has a king and 2 guards"
# Ada's king is on 4 and her guards on 1 and 2. Bo's king is on 7 and his guards on 5 and 8.
SET_OUT = (
    f"{TRACK}\n{HELD}\nplayer 1's king starts on 4\nplayer 1's guards start on 1 and 2\n"
    "player 2's king starts on 7\nplayer 2's guards start on 5 and 8"
)
# Each token's square, with 11 for the finish: kings and then guards, Ada's before Bo's.
WHERE = (
    "for each token in all kings: add (the progress of the token) to spots",
    "for each token in all guards: add (100 + the progress of the token) to spots",
    'say "=", spots',
)
MOVE, LIST = "choose a token to move", "set spots to nothing"


def at(kings, guards):
    """As WHERE says it: in order, with 100 added for a guard."""
    *first, last = sorted([*kings, *(100 + each for each in guards)])
    return f"{', '.join(map(str, first))} and {last}"


def heading(*steps, top=SET_OUT, then="go on", **expected):
    return case(
        turn("roll 1 die", MOVE, then, LIST, *WHERE, headings=f"{top}\n{GAP}"), *steps, **expected
    )


def line(*steps, before="go on", **expected):
    return case(turn("roll 1 die", before, GAP, LIST, *WHERE, headings=SET_OUT), *steps, **expected)


def asks(*moves, before="go on"):
    """Each is a throw, the token that is moved, and the answer."""
    text = turn("roll 1 die", MOVE, before, *ASK, headings=SET_OUT)
    return [each for roll, token, said in moves for each in case(text, [roll], token, said=said)]


BUMP, TAKE = "send back the rival tokens on the landing", "capture the rival tokens on the landing"
ALL = "4 king 1 guard 2 guard"
KINDS = {
    HELD: heading(
        [3],
        "supply guard",
        top=TRACK,
        offers=["supply king supply guard"],
        said=at([0, 0], [0, 0, 0, 3]),
    ),
    "player 1 has a king and player 2 has 3 guards": heading(
        [1],
        "supply king",
        [2],
        "supply guard",
        top=TRACK,
        offers=["supply king", "supply guard"],
        said=at([1], [0, 0, 2]),
    ),
    "guards start on 2 and 3": heading(
        [1], "3 guard", top=f"{TRACK}\n{HELD}", said=at([0, 0], [2, 4, 2, 3])
    ),
    "player 2's king starts on 4": heading(
        [1], "supply king", top=f"{TRACK}\n{HELD}", said=at([1, 4], [0] * 4)
    ),
    "a king moves double the roll": heading([3], "4 king", said=at([10, 7], [1, 2, 5, 8]))
    + heading([3], "1 guard", said=at([4, 7], [4, 2, 5, 8]))
    + heading([1], "4 king", then="go back 2", said=at([4, 7], [1, 2, 5, 8])),
    "guards move 1 square": heading([5], "2 guard", said=at([4, 7], [1, 3, 5, 8])),
    "a king moves up to 3 forwards or backwards": heading(
        [6], "4 king", "2", offers=[ALL, "1 2 3 5 6 7"], said=at([2, 7], [1, 2, 5, 8])
    )
    + heading([6], "1 guard", "7", offers=[ALL, "7"]),
    "guards move 4 if the roll is 1": heading([1], "2 guard", said=at([4, 7], [1, 6, 5, 8]))
    + heading([2], "2 guard", said=at([4, 7], [1, 4, 5, 8])),
    "a king cannot move if the roll is even": heading([2], "1 guard", offers=["1 guard 2 guard"])
    + heading([3], "1 guard", offers=[ALL]),
    "kings cannot land on guards": heading([1], "1 guard", offers=["1 guard 2 guard"])
    + heading([3], "2 guard", offers=[ALL]),
    "only guards can land on a star": heading([2], "1 guard", offers=["1 guard 2 guard"])
    + heading([4], "2 guard", offers=[ALL]),
    "a king cannot pass a rival guard": heading([2], "1 guard", offers=["1 guard 2 guard"])
    + heading([1], "1 guard", offers=[ALL]),
    "guards cannot be bumped": heading([1], "4 king", then=BUMP, said=at([5, 7], [1, 2, 5, 8]))
    + heading([1], "4 king", then=TAKE, said=at([5, 7], [1, 2, 5, 8]))
    + heading(
        [1],
        "4 king",
        then="if you land on a rival token, it goes back 3",
        said=at([5, 7], [1, 2, 5, 8]),
    )
    + heading([3], "4 king", then=TAKE, said=at([7], [1, 2, 5, 8])),
    "first to get their king to the finish wins": heading(
        [1], "1 guard", [4], "7 king", winners=[1]
    )
    + heading([1], "1 guard", [4], "8 guard", winners=None),
    "first to get all their tokens home wins": heading(
        [1],
        "1 guard",
        [6],
        "7 king",
        [1],
        "2 guard",
        [6],
        "8 guard",
        [1],
        "2 guard",
        [6],
        "5 guard",
        winners=[1],
    )
    + heading([1], "1 guard", [6], "7 king", [1], "2 guard", [6], "8 guard", winners=None),
    "you win if your king is on 9": heading([5], "4 king", winners=[0])
    + heading([4], "4 king", winners=None),
    "catch the king to win": heading([5], "2 guard", winners=[0])
    + heading([5], "2 guard", then=BUMP, winners=[0])
    + heading([5], "2 guard", then=TAKE, winners=[0])
    + heading([2], "2 guard", winners=None),  # it is her own
    "first to capture 2 guards wins": heading(
        [1], "4 king", [1], "7 king", [3], "5 king", then=TAKE, winners=[0]
    )
    + heading([1], "4 king", then=TAKE, winners=None),
}
KIND_LINES = {
    MOVE: line([2], "2 guard", offers=[ALL], said=at([4, 7], [1, 4, 5, 8])),
    "move your king": line([2], offers=[], said=at([6, 7], [1, 2, 5, 8])),
    "move a guard 2": line(
        [6], "1 guard", offers=["1 guard 2 guard"], said=at([4, 7], [3, 2, 5, 8])
    ),
    "go back 2": line([5], "1 guard", before=MOVE, said=at([4, 7], [4, 2, 5, 8]))
    + line([5], "4 king", offers=["4 king 2 guard"], said=at([2, 7], [1, 2, 5, 8])),
    "swap places with the next player": line(
        [2], "1 guard", before=MOVE, said=at([4, 7], [8, 2, 5, 3])
    )
    + line([2], "4 king", offers=[ALL], said=at([8, 7], [1, 2, 5, 4])),
    "everyone goes back 2": line([1], said=at([2, 5], [1, 1, 3, 6]))
    + line([1], before="move your king 9", said=at([11, 5], [1, 1, 3, 6])),
    "all guards go back 1": line([1], said=at([4, 7], [1, 1, 4, 7])),
    "the next player's king goes back 3": line([1], said=at([4, 4], [1, 2, 5, 8])),
    "swap your king with a rival king": line(
        [1], before="move your king 2", told="= 6, 7, 101, 102, 105 and 108."
    )
    + line([1], [1], before="move your king 2", said=at([8, 7], [1, 2, 5, 8])),
    "send a rival guard back": line(
        [1],
        "8 guard seat 1",
        offers=["5 guard seat 1 8 guard seat 1"],
        said=at([4, 7], [1, 2, 5, 5]),
    ),
    "capture the rival guards on 5": line([1], said=at([4, 7], [1, 2, 8])),
}
KIND_QUESTIONS = {
    "the token is a king": asks((1, "4 king", "yes"), (1, "2 guard", "no")),
    "you moved a guard": asks((1, "4 king", "no"), (1, "2 guard", "yes")),
    "a king lands on a guard": asks(
        (1, "4 king", "yes"), (3, "4 king", "no"), (3, "2 guard", "no")
    ),
    "you land on a rival guard": asks((3, "2 guard", "yes"), (1, "1 guard", "no")),
    "your king lands on a star": asks(
        (2, "4 king", "yes"), (4, "2 guard", "no"), (1, "4 king", "no")
    ),
    "5 has a guard": asks((1, "4 king", "yes")) + asks((1, "4 king", "no"), before=TAKE),
    "your king is next to a rival guard": asks((1, "1 guard", "yes"), (6, "4 king", "no")),
    "your king is ahead of your front guard": asks((1, "2 guard", "yes"), (2, "2 guard", "no")),
    "your king is home": asks((6, "4 king", "no"))
    + asks((6, "4 king", "yes"), before="move your king 1"),
    "you have 2 guards on the board": asks((6, "2 guard", "yes"))
    + asks((6, "2 guard", "no"), before="move the token 3"),
    "there are fewer than 3 guards left": asks((1, "4 king", "no"), before=TAKE)
    + asks((1, "4 king", "yes"), before="capture all rival guards"),
    "the number of rival guards on 5 is 2": asks((1, "4 king", "no"))
    + asks((1, "4 king", "yes"), before="send rival guards on 8 to 5"),
    "your king is captured": asks((1, "4 king", "no"))
    + asks((1, "4 king", "yes"), before="capture the token"),
}
