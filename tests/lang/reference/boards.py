"""The tables of lines, values and questions on a board. Moves are read from the log."""

from tests.lang.reference.cases import ASK, GAP, case, say, turn
from tests.lang.reference.values import answers

STUCK = 'if you cannot: say "= stuck"'
# The route winds a1 to a4, b4 to b1, c1 to c4 and d4 to d1. Homes are a1 and d4, and b2 is a star.
WINDING = (
    "for 2 players\ngrid of 4 by 4\n"
    "area home of player 1 is a1\narea home of player 2 is d4\narea star is b2\n"
    "route is a1 to a4 to b4 to b1 to c1 to c4 to d4 to d1"
)


def set_out(yours, theirs, *lines, tokens=4):
    """Ada's turn, with Bo as `they`, and a throw of one die before `lines`."""
    start = [
        "at the start:",
        "    set seat to 0",
        "    for each player:",
        "        add 1 to seat",
        *(f"        if seat is 1: put a new token on {square}" for square in yours.split()),
        *(f"        if seat is 2: put a new token on {square}" for square in theirs.split()),
    ]
    headings = "\n".join([WINDING, f"each player has {tokens} tokens", *start])
    return turn("choose another player", "roll 1 die", *lines, headings=headings)


def played(text, *steps, roll=2, **expected):
    return case(text, "seat 1", [roll], *steps, **expected)


def line(yours, theirs, *steps, before="go on", then="go on", tokens=4, **expected):
    return played(set_out(yours, theirs, before, GAP, then, tokens=tokens), *steps, **expected)


# With one token on the board, this makes it `the token`.
HOLDING = "set the token to your token on the board"

BOARD_LINES = {
    "move that many spaces": line(
        "a3",
        "",
        tokens=1,
        roll=3,
        then='say "=", the origin, the path, the landing, the distance',
        said="a3 a4 and b4 b3 3",
    ),
    "go back 3 spaces": line("b3", "", tokens=1, told="Ada moved from b3 to a3."),
    "go back to the start": line("b3", "", tokens=1, then=say("your supply"), said="1"),
    "move the token back 3": line("b3", "", before=HOLDING, told="Ada moved from b3 to a3."),
    "move a new token up 2": played(
        "tokens enter from your home\n" + set_out("", "", GAP), told="Ada brought a token on at a3."
    ),
    "move their token to c3": line("a1", "a2", tokens=1, told="Bo moved from a2 to c3."),
    "choose a token to move by the roll": line(
        "a4 d2", "", "a4", offers=["seat 1", "supply a4"], told="Ada moved from a4 to b3."
    ),
    "choose a token to move by 2 where the landing is empty": line(
        "a4 c1", "b3 a2", "c1", offers=["seat 1", "c1"], told="Ada moved from c1 to c3."
    ),
    "choose where to move the token by the roll in a straight line": line(
        "b2", "", "d2", before=HOLDING, offers=["seat 1", "b4 d2"], told="Ada moved from b2 to d2."
    ),
    "choose where to move a new token by one of hand diagonally": played(
        "tokens enter from your home\nhand starts at 1, 3, 4\n" + set_out("", "", GAP),
        "d4",
        offers=["seat 1", "b2 d4"],
        told="Ada brought a token on at d4.",
    ),
    "choose a token": line(
        "a2 c3", "b1", "c3", then=say("the token"), offers=["seat 1", "supply a2 c3"], said="c3"
    ),
    "choose a token from rival tokens on the board": line(
        "a2",
        "b1 c3",
        "c3 seat 1",
        then='say "=", the token, the owner of the token',
        offers=["seat 1", "b1 seat 1 c3 seat 1"],
        said="c3 Bo",
    ),
    "choose a square where it is empty": line(
        "a1 a2 a3 a4",
        "b1 b2 c1 d4",
        "c3",
        then=say("the square"),
        offers=["seat 1", "b3 b4 c2 c3 c4 d1 d2 d3"],
        said="c3",
    ),
    "choose target from your home": line(
        "", "", "a1", then=say("target"), offers=["seat 1", "a1"], said="a1"
    ),
    "put a new token on the square": line(
        "", "", "c2", before="choose a square", told="Ada brought a token on at c2."
    ),
    "put 2 new tokens on your home": [
        *line("", "", told="Ada brought 2 tokens on at a1."),
        *line("b1 b1 b1", "", then=STUCK, said="stuck"),
    ],
    "send back rival tokens on the landing": line(
        "",
        "c3 c3 b1",
        before="move a new token to c3",
        then='say "=", the number of tokens on c3, their supply',
        said="1 3",
    ),
    "send the token to a1": line(
        "c3", "", before=HOLDING, told="Ada's token on c3 was sent to a1."
    ),
    "capture the rival token on c3": line(
        "c3",
        "c3 c3",
        then='say "=", the number of tokens on c3, the number of their tokens, their supply',
        said="2 3 2",
    ),
    "bear off the token": line(
        "c3", "", before=HOLDING, then='say "=", your finish, your supply', said="1 3"
    ),
}


def value(told, *lines, yours="a3 d4 d4", theirs="a1 c3 c3", tokens=4):
    """Tokens, where there are several, are told by their number."""
    return played(set_out(yours, theirs, *lines, say(GAP), tokens=tokens), said=told)


# Ada's token on a3 goes by a4 to b4.
TO_B4 = ("set the token to your token on a3", "move the token by 2")
TO_C3 = ("set the token to your token on a3", "move the token to c3")

BOARD_VALUES = {
    "your token": [
        *value("b2", yours="b2", theirs="c3", tokens=1),
        *case(
            turn(
                "roll 1 die",
                "move your token by the roll",
                f"you score {GAP}",
                headings="track of 9 squares",
            ),
            [3],
            [1],
            [4],
            scores=[10, 1],
        ),
    ],
    "your front token": value("b1", yours="a3 b4 b1"),
    "your back token": value("b4", yours="b1 b4 c2 d4"),
    "a rival token on c3": played(
        set_out("c3", "a1 c3", f'say "=", {GAP}, the owner of {GAP}'), said="c3 Bo"
    ),
    "your tokens": value("4"),
    "their tokens in your home": value("1"),
    "rival tokens on the landing": value("2", *TO_C3),
    "all tokens on the board": value("6"),
    "the number of your tokens in rival home": value("2"),
    "the number of tokens on c3": value("2") + value("3", *TO_C3),
    "your supply": value("1"),
    "your finish": value("0") + value("2", "bear off your tokens on d4"),
    "the home": value("a1 and d4"),
    "your home": value("a1"),
    "their home": value("d4"),
    "rival home": value("d4"),
    "the board": value("a1, a2, a3, a4, b1, b2, b3, b4, c1, c2, c3, c4, d1, d2, d3 and d4"),
    "your route": value("a1, a2, a3, a4, b4, b3, b2, b1, c1, c2, c3, c4, d4, d3, d2 and d1"),
    "item 3 in your route": value("a3"),
    "2 ahead of the token": value("b2", *TO_B4),
    "1 behind your token": value("a4", yours="b4", theirs="", tokens=1),
    "1 above c3": value("c4"),
    "3 squares away from c3": [
        *value("nothing"),
        *case(turn("roll 1 die", say(GAP), headings="grid of 6 by 6"), [1], said="c6 and f3"),
    ],
    "the squares next to c3": value("b3, c2, c4 and d3"),
    "the square of the token": value("b4", *TO_B4),
    "the row of c3": case(turn("roll 1 die", say(GAP), headings="grid of 4 by 7"), [1], said="3"),
    "the column of c3": case(
        turn("roll 1 die", say(GAP), headings="grid of 7 by 4"), [1], said="3"
    ),
    "the steps between a1 and c3": value("4"),
    # a3 is the 3rd square of the route, d4 is the 13th, and the supply is before the first.
    "the progress of your tokens": value("29"),
    "the owner of the token": value("Ada", *TO_B4)
    + value("Bo", "set the token to a rival token on c3"),
}


def question(yes, no, tokens=4):
    """Each situation is Ada's squares, Bo's squares, and any lines that come first."""

    def asked(situation, answer):
        return played(set_out(*situation, *ASK, tokens=tokens), said=answer)

    return answers(asked, yes, no)


def landing(square, yours="", theirs=""):
    return yours, theirs, f"move a new token to {square}"


BOARD_QUESTIONS = {
    "the landing is a star": question([landing("b2")], [landing("b3")]),
    "you land on a star": question([landing("b2")], [landing("b3")], tokens=1),
    "the landing is c3": question([landing("c3")], [landing("c2")]),
    "your token is on c3": question([("c3", "a1")], [("a1", "c3")], tokens=1),
    "the token is in the supply": question(
        [("c3", "", HOLDING, "send back the token")], [("c3", "", HOLDING)]
    ),
    "the landing is next to c3": question(
        [landing("c2"), landing("b3")], [landing("b2"), landing("c3"), landing("c1")]
    ),
    "all your tokens are in the finish": question(
        [("a1 b1", "", "bear off your tokens")],
        [("a1 b1", "", "bear off your tokens on a1")],
        tokens=2,
    ),
    "the landing is empty": question(
        [(*landing("c3"), "send back your tokens on c3")], [landing("c3")]
    ),
    "the landing has a rival token": question(
        [landing("c3", theirs="c3")], [landing("c3", yours="c3", theirs="c2")]
    ),
    "c3 has 2 of your tokens": question([("c3 c3", ""), ("c3 c3 c3", "")], [("c3 c2", "c3")]),
    "your home has no rival tokens": question([("a1", "d4")], [("", "a1")]),
    # The route has 16 squares. c2 is the 10th, and c3 the 11th.
    "you can move by 6": question([("c2", "")], [("c3", "")], tokens=1),
    "the token cannot move by the roll": question([("d2", "", HOLDING)], [("d3", "", HOLDING)]),
}
