"""The table under "Who"."""

from tests.lang.reference.cases import GAP, case, turn
from tests.lang.reference.instructions import BO, CLEO, choosing


def on_adas_turn(scores, bo=3):
    """Ada has 5, Bo 3 and Cleo 1. Dev is out."""
    start = (
        "at the start:\n    player 1 gets 5 points\n"
        f"    player 2 gets {bo} points\n    player 3 gets 1 point\n    player 4 is out"
    )
    return case(turn("roll a die", GAP, headings=start), [1], players=4, scores=[*scores, 0])


WHO = {
    "everyone gets 2 points": on_adas_turn([7, 5, 3]),
    "everyone else gets 2 points": on_adas_turn([5, 5, 3]),
    "player 2 gets 2 points": on_adas_turn([5, 5, 1]),
    "the next player gets 2 points": on_adas_turn([5, 5, 1]),
    "the player on your right gets 2 points": on_adas_turn([5, 3, 3]),
    "whoever has the fewest points gets 2 points": [
        *on_adas_turn([5, 3, 3]),
        *on_adas_turn([5, 1, 1], bo=1),
    ],
    "choose another player": choosing("they", CLEO, offers=[f"{BO} {CLEO}"], said="Cleo"),
}


def in_a_round(faces, scores, lines=("everyone rolls a die", GAP)):
    """Three players each throw one of `faces`, in turn."""
    text = "each round:\n" + "".join(f"    {line}\n" for line in lines)
    return case(text, *([face] for face in faces), players=3, scores=scores)


WITH_A_WINNER = ("everyone rolls a die", "whoever rolled highest gets 10 points", GAP)

ROUNDS = {
    "everyone rolls a die": in_a_round([2, 6, 3], [2, 6, 3], [GAP, "everyone scores their roll"]),
    "whoever rolled highest gets a point": [
        *in_a_round([2, 6, 2], [0, 1, 0]),
        *in_a_round([6, 6, 2], [0, 0, 0]),
    ],
    "anyone who rolled a 6 gets a point": in_a_round([6, 5, 6], [1, 0, 1]),
    "if there is a tie, the tied players get a point": [
        *in_a_round([5, 2, 5], [1, 0, 1], WITH_A_WINNER),
        *in_a_round([2, 2, 5], [0, 0, 10], WITH_A_WINNER),
    ],
    "if there is a tie, everyone rolls again": [
        *in_a_round([5, 2, 5, 4, 4, 1, 1, 3, 2], [0, 10, 0], WITH_A_WINNER),
        *in_a_round([2, 2, 5], [0, 0, 10], WITH_A_WINNER),
    ],
}

_ALL_ROLL = f"each round:\n    everyone rolls a die\n    {GAP}\n"
ROUNDS |= {
    "whoever is closest to 4 gets a point": case(_ALL_ROLL, [5], [2], scores=[1, 0]),
    "whoever is closest to 4 without going over gets a point": case(
        _ALL_ROLL, [5], [2], scores=[0, 1]
    ),
    "if you win, get a point": case(_ALL_ROLL, [2], [5], [3], [3], scores=[0, 1]),
}
