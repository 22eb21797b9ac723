"""The table under "Secrets"."""

from tests.lang.reference.cases import GAP, case

NUMBERS = "everyone secretly picks a number from 1 to 5"
HANDS = "everyone secretly picks rock, paper or scissors"
DICE = "everyone rolls 2 dice in secret"
VOTING, TOLD = "everyone secretly votes for a player", "Cleo showed a vote for Bo."
BO_WINS, ONE_EACH = ("seat 1", "seat 0", "seat 1"), ("seat 1", "seat 2", "seat 0")
THROWS = ([6, 2], [6, 6], [1, 3])


def in_a_round(lines, *steps, headings="", **expected):
    text = f"{headings}\neach round:\n" + "".join(f"    {line}\n" for line in lines)
    return case(text, *steps, players=3, **expected)


def with_numbers(line, picks, scores):
    return in_a_round([NUMBERS, line], *picks, scores=scores)


def asked(picks, is_so):
    return with_numbers(f"if {GAP}, player 1 gets a point", picks, [int(is_so), 0, 0])


def scored(picks, points):
    return with_numbers(f"player 1 scores {GAP}", picks, [points, 0, 0])


def with_dice(*lines, **expected):
    return in_a_round([DICE, "show everyone's dice", *lines], *THROWS, **expected)


GUESSING = ["player 1 picks a secret number from 1 to 6", "everyone else guesses it"]
GUESSING += ["anyone who guessed right gets a point"]


def guessing(place):
    lines = [GAP if n == place else line for n, line in enumerate(GUESSING)]
    return in_a_round(lines, "4", "2", "4", "1", "1", "2", scores=[0, 1, 1])


SECRETS = {
    HANDS: in_a_round(
        [GAP], "Rock", "Paper", "Rock", offers=["Rock Paper Scissors"] * 3, told="Cleo showed Rock."
    ),
    NUMBERS: in_a_round([GAP, "everyone scores their pick"], "5", "1", "2", scores=[5, 1, 2]),
    "everyone secretly picks a bid from 0 to their gold": in_a_round(
        [GAP, "everyone scores their bid"],
        *"201",
        headings="everyone starts with 2 gold",
        offers=["0 1 2"] * 3,
        scores=[2, 0, 1],
    ),
    "player 1 secretly picks a kick: left or right": in_a_round(
        [GAP, "if the kick is right, player 2 gets a point"], "Right", "Left", scores=[0, 1, 0]
    ),
    "show the picks": [
        *in_a_round([NUMBERS, "roll a die", GAP], *"123", told="Cleo chose 3."),
        *in_a_round([NUMBERS, "roll a die", GAP], *"123", [6], told="Cleo showed 3."),
    ],
    "your pick": with_numbers(f"for each player: score {GAP}", "245", [2, 4, 5]),
    "player 2's pick": scored("245", 4),
    "the highest pick": scored("254", 5),
    "the total of the picks": scored("245", 11),
    "the number of players who picked 3": scored("313", 2),
    "anyone who picked 3 gets a point": with_numbers(GAP, "313", [1, 0, 1]),
    "whoever picked highest gets a point": [
        *with_numbers(GAP, "141", [0, 1, 0]),
        *with_numbers(GAP, "441", [0, 0, 0]),
    ],
    "the lowest unique pick gets a point": [
        *with_numbers(GAP, "115", [0, 0, 1]),
        *with_numbers(GAP, "222", [0, 0, 0]),
    ],
    "the second highest pick": [*scored("254", 4), *scored("535", 5)],
    "most players picked 3": [*asked("313", True), *asked("312", False)],
    VOTING: in_a_round(
        [GAP], *BO_WINS, offers=["seat 1 seat 2", "seat 2 seat 0", "seat 0 seat 1"], told=TOLD
    ),
    "the player with the most votes is out": [
        *in_a_round([VOTING, GAP, "everyone gets a point"], *BO_WINS, scores=[1, 0, 1]),
        *in_a_round([VOTING, GAP, "everyone gets a point"], *ONE_EACH, scores=[1, 1, 1]),
    ],
    "the number of votes for player 2": in_a_round(
        [VOTING, f"player 1 scores {GAP}"], *BO_WINS, scores=[2, 0, 0]
    ),
    "anyone who voted for player 2 gets a point": in_a_round(
        [VOTING, GAP], *BO_WINS, scores=[1, 0, 1]
    ),
    "the picks match": [*asked("222", True), *asked("221", False)],
    "the picks are all different": [*asked("123", True), *asked("121", False)],
    "player 1's pick beats player 2's pick": [*asked("321", True), *asked("221", False)],
    "rock beats scissors": in_a_round(
        [HANDS, "the winner gets a point"],
        *("Scissors", "Rock", "Paper"),
        headings=GAP,
        scores=[0, 1, 0],
    ),
    "if it is a tie, pick again": in_a_round(
        [NUMBERS, "the winner gets a point", GAP], *"551123", scores=[0, 0, 1]
    ),
    GUESSING[0]: guessing(0),
    GUESSING[1]: guessing(1),
    GUESSING[2]: guessing(2),
    DICE: in_a_round([GAP, "everyone scores their dice"], *THROWS, scores=[8, 12, 4]),
    "show everyone's dice": in_a_round([DICE, GAP], *THROWS, told="Cleo showed 1 and 3."),
    "the number of 6s in everyone's dice": with_dice(f"player 1 scores {GAP}", scores=[3, 0, 0]),
    "your dice have a 6": with_dice(f"if {GAP}, you get a point", scores=[1, 1, 0]),
    "the number of dice in play": with_dice(f"player 1 scores {GAP}", scores=[6, 0, 0]),
    "everyone rolls their dice in secret": in_a_round(
        [GAP], [1, 2], headings="everyone starts with 2 dice", seats=[0], to_play=1
    ),
    "player 2 loses a die": in_a_round(
        [GAP, "everyone rolls their dice in secret", "player 1 scores the number of dice in play"],
        *([1, 2], [3], [4, 5]),
        headings="everyone starts with 2 dice",
        scores=[5, 0, 0],
    ),
    "in secret:": case(
        f"on your turn:\n    {GAP}\n        roll a die\n    show the roll\n", [4], told="It was 4."
    ),
}

SECRETS["everyone adds up their dice and their pick"] = case(
    "each round:\n    everyone rolls a die\n    everyone secretly picks a number from 1 to 5\n"
    f"    {GAP}\n    whoever has the highest total gets a point\n",
    *([6], [4], [1], "1", "4", "5"),
    players=3,
    scores=[0, 1, 0],
)
