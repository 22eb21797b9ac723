"""The tables of boards and of their headings. Moves are read from the log."""

from tests.lang.reference.boards import STUCK, played, set_out
from tests.lang.reference.cases import GAP, case, say, turn

TRACK, GRID = "track of 10 squares", "grid of 4 by 4"
RACING = ("roll 1 die with 30 sides", "move your token by the roll", STUCK)
RACING_SEVERAL = ("roll 1 die", "choose a token to move by the roll", STUCK)


def race(headings, *distances, players=1, **expected):
    text = turn(*RACING, headings=f"for {players} players\n{headings}\n{GAP}")
    return case(text, *([each] for each in distances), **expected)


def telling(headings, value, told, *lines):
    text = turn("roll 1 die", *lines, say(value), headings=f"for 2 players\n{headings}\n{GAP}")
    return case(text, [1], said=told)


BOARDS = {
    "track of 30 squares": [
        *race("", 29, 1, told="Ada moved from 29 to 30."),
        *race("", 29, 2, said="stuck"),
    ],
    "loop of 20 squares": race("", 19, 3, told="Ada moved from 19 to 2."),
    "grid of 8 by 8": [
        *telling("", "the size of the board", "64"),
        *telling("", "the squares next to h8", "g8 and h7"),
    ],
}

BOARD_HEADINGS = {
    "each player has 4 tokens": telling(TRACK, "the number of your tokens", "4"),
    "setting tokens is 4": [
        *telling(TRACK, "the number of your tokens", "4"),
        *case(
            turn("roll 1 die", say("the number of all tokens"), headings=f"{TRACK}\n{GAP}"),
            [1],
            options={"tokens": 3},
            said="6",
        ),
    ],
    "area mud is b2, c1 to c4": telling(GRID, "the mud", "b2, c1, c2, c3 and c4"),
    "area camp of player 2 is d4": [
        *telling(GRID, "rival camp", "d4"),
        *telling(GRID, "your camp", "nothing"),
    ],
    "ladder from a1 to c3": [
        *race(f"{GRID}\nroute is a2 to a1 to d1", 2, told="The ladder led to c3."),
        *race(f"{GRID}\nroute is a2 to a1 to d1", 3, told="Ada brought a token on at b1."),
    ],
    "snakes from d4 to b1, c4 to c1": [
        *race(f"{GRID}\nroute is a4 to d4", 4, told="The snake led to b1."),
        *race(f"{GRID}\nroute is a4 to d4", 3, told="The snake led to c1."),
    ],
    "link from b2 to d2": race(
        f"{GRID}\nroute is a2 to d2 to d4", 2, 1, told="Ada moved from d2 to d3."
    ),
    "route is a1 to d1 to d4": [
        *telling(GRID, "your route", "a1, b1, c1, d1, d2, d3 and d4"),
        *race(GRID, 2, 4, told="Ada moved from b1 to d3."),
    ],
    "route of player 2 is d4 to d1, a1": race(
        f"{GRID}\nroute of player 1 is b1 to b4",
        *(1, 3, 1, 2),
        players=2,
        told="Bo moved from d2 to a1.",
    ),
    "tokens start on a1": [
        *race(f"{GRID}\nroute is a1 to d1", 2, told="Ada moved from a1 to c1."),
        *telling(GRID, "your token", "a1", "move your token to c3", "send back your token"),
    ],
    "tokens start in your home": telling(
        f"{GRID}\narea home of player 1 is a1, b1\narea home of player 2 is d4\n"
        "each player has 4 tokens",
        "the number of tokens on a1, the number of tokens on b1, the number of tokens on d4",
        "2, 2 and 4",
    ),
    "tokens enter from your home": race(
        f"{TRACK}\narea home of player 1 is 2\narea home of player 2 is 5",
        *(1, 3),
        players=2,
        told="Bo brought a token on at 8.",
    ),
    "tokens enter with a 1 or 6": [
        *race(TRACK, 1, told="Ada brought a token on at 1."),
        *race(TRACK, 6, told="Ada brought a token on at 1."),
        *race(TRACK, 3, said="stuck"),
        *race(TRACK, 6, 3, told="Ada moved from 1 to 4."),
    ],
    "tokens stop at the end": race(TRACK, 8, 5, told="Ada moved from 8 to 10."),
    "tokens bounce back": race(TRACK, 8, 5, told="Ada moved from 8 to 7."),
    "tokens bear off": [
        *race(TRACK, 8, 2, told="Ada moved from 8 to 10."),
        *race(TRACK, 8, 5, told="Ada bore a token off from 8."),
    ],
    "tokens bear off exactly": [
        *race(TRACK, 8, 3, told="Ada bore a token off from 8."),
        *race(TRACK, 8, 4, said="stuck"),
    ],
    "first to the finish wins": [
        *race(TRACK, 9, 10, players=2, winners=[1]),
        *race(f"{TRACK}\ntokens bear off", 10, 9, 1, players=2, winners=[0]),
    ],
    "first to a star wins": race(f"{TRACK}\narea star is 4", 5, 4, players=2, winners=[1]),
    "you cannot land on a square if it has 2 rival tokens": [
        *played(
            f"{GAP}\n" + set_out("", "a2", "move a new token by 2", STUCK),
            told="Ada brought a token on at a2.",
        ),
        *played(f"{GAP}\n" + set_out("", "a2 a2", "move a new token by 2", STUCK), said="stuck"),
    ],
    "you cannot land on a square if the origin is not the supply and your supply is not empty": case(
        turn(*RACING_SEVERAL, headings=f"for 1 player\n{TRACK}\neach player has 2 tokens\n{GAP}"),
        *([2], "supply", [3], "supply", [1], "3"),
        offers=["supply", "supply", "2 3"],
    ),
    "you cannot pass a star": [
        *race(f"{TRACK}\narea star is 4", 2, 3, said="stuck"),
        *race(f"{TRACK}\narea star is 4", 2, 2, 1, told="Ada moved from 4 to 5."),
    ],
}
