"""The table under "Headings"."""

from tests.lang.reference.cases import GAP, case, say, turn

SCORING = turn("roll 1 die with 30 sides", "you score the roll", headings=GAP)
ONE_ROUND = f"play 1 round\n{SCORING}"
GOAL = turn("roll 1 die", "you score goal", headings=GAP)
LIVES = "everyone starts with 3 lives"

HEADINGS = {
    "game Big Six": case(SCORING, title="Big Six"),
    "note: any words": case(SCORING, notes=["any words"], title="My game"),
    "for 2 to 8 players": case(SCORING, player_counts=[2, 3, 4, 5, 6, 7, 8]),
    "for 1 player": case(SCORING, [3], [4], player_counts=[1], scores=[7]),
    "setting goal is 100": [
        *case(GOAL, [1], scores=[100, 0]),
        *case(GOAL, [1], options={"goal": 7}, scores=[7, 0]),
    ],
    "setting goal is 100, from 2 to 500": case(
        GOAL, [1], scores=[100, 0], allowed={"goal": range(2, 501)}
    ),
    "setting goal is 100, from 0 to 500 in steps of 50": case(
        GOAL, [1], scores=[100, 0], allowed={"goal": range(0, 501, 50)}
    ),
    "the pot starts at 5": case(
        turn("roll 1 die", "add the roll to pot", "you score pot", headings=GAP),
        *([1], [2]),
        scores=[6, 8],
    ),
    "each player starts with 3 lives": case(
        turn("roll 1 die", "add the roll to your lives", "you score your lives", headings=GAP),
        *([1], [2]),
        scores=[4, 5],
    ),
    "everyone starts with 3 magic beans": case(
        turn("roll a die", "get that many magic beans", "score your magic beans", headings=GAP),
        *([1], [2]),
        scores=[4, 5],
    ),
    "your lives cannot go below 0": case(
        turn("roll a die", "lose that many lives", "score your lives", headings=f"{LIVES}\n{GAP}"),
        *([5], [1]),
        scores=[0, 2],
    ),
    'die coin has faces "heads", "tails"': case(
        turn("roll 1 coin die", say("the roll"), headings=GAP),
        ["tails"],
        said="tails",
        dice=[("heads", "tails")],
    ),
    "die odd has faces 1, 3, 3, 5": case(
        turn("roll 1 odd die", "you score the roll", headings=GAP),
        [5],
        scores=[5, 0],
        dice=[(1, 3, 3, 5)],
    ),
    "play 5 rounds": case(SCORING, *[[1], [2]] * 5, scores=[5, 10], winners=[1]),
    "setting rounds is 5": [
        *case(SCORING, *[[2], [1]] * 5, scores=[10, 5], winners=[0]),
        *case(SCORING, [2], [1], options={"rounds": 1}, winners=[0]),
    ],
    "first to 50 points wins": [
        *case(SCORING, [30], [30], [19], scores=[49, 30], to_play=1),
        *case(SCORING, [30], [30], [20], winners=[0]),
        *case(
            turn(
                "roll 1 die",
                "add 50 to everyone's score",
                "add 1 to the score of the next player",
                headings=GAP,
            ),
            [1],
            winners=[1],
        ),
    ],
    "the lowest score wins": [
        *case(ONE_ROUND, [3], [5], winners=[0]),
        *case(ONE_ROUND, [3], [3], winners=[0, 1]),
    ],
    "colour is blue": case(SCORING, colour="blue"),
    "emblem is crown": case(SCORING, emblem="crown"),
}
