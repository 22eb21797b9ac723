"""The tables under "Doing", and the blocks under "When"."""

from tests.lang.reference.cases import GAP, case, d, say, turn

COIN = 'die coin has faces "heads", "tails"'
COINS = ("heads", "tails")
TELLING_DICE = 'say "=", the kept dice, "/", the roll'
KEEPING = turn("roll 5 dice", GAP, TELLING_DICE)
REROLLING = turn("roll 4 dice", GAP, say("the roll"))
POT = "pot starts at 5"
LIVES = "each player starts with 5 lives"
HAND = "hand starts at 2, 6, 6"
BO = "seat 1"
CLEO = "seat 2"


def rolling(dice, faces, told):
    return case(turn(GAP, say("the roll"), headings=COIN), faces, dice=dice, said=told)


def changing(headings, value, told):
    """After a throw of 1 and 3."""
    return case(turn("roll 2 dice", GAP, say(value), headings=headings), [3, 1], said=told)


def choosing(name, *steps, **expected):
    """After a throw of 2, 2 and 5, with a score of 3."""
    lines = ("you score 3", "roll 3 dice", GAP, say(name))
    return case(turn(*lines), [5, 2, 2], *steps, players=3, **expected)


def with_cleo(*steps, **expected):
    """Ada has chosen Cleo. Each later turn is a single throw."""
    text = turn(
        "if the round is 1 and your score is 0:",
        "    add 1 to everyone's score",
        "    choose another player",
        f"    {GAP}",
        "otherwise: roll 1 die",
    )
    return case(text, CLEO, *steps, players=3, **expected)


def after_a_six(*steps, players=3, **expected):
    """Each turn scores its throw, and then 10 more if it goes on. The end adds 100 for everyone."""
    text = turn("roll 1 die", "you score the roll", f"if the roll is 6: {GAP}", "you score 10")
    ending = "at the end: add 100 to everyone's score"
    return case(text + ending, *steps, players=players, **expected)


def trading(scores, pot=5):
    """Ada has 9, Bo 0 and Cleo 1. Ada has chosen Cleo, and thrown 6, 6 and 2."""
    start = ("you score 9", "choose another player", "they score 1", "roll 3 dice")
    text = turn(*start, GAP, say("pot"), "roll 1 die", headings=POT)
    return case(text, CLEO, [6, 2, 6], players=3, scores=scores, said=str(pot))


TILES = turn(
    "roll 1 die", GAP, 'if you cannot: say "= none"', "you score the product of tiles",
    headings="hand starts at 1, 2, 3, 9",
)  # fmt: skip
NO_TILES = TILES.replace("1, 2, 3, 9", "9, 10").replace("you score the product of tiles", "go on")
LOOPING = turn(
    "repeat 3 times:", "    roll 1 die", f"    if the roll is 1: {GAP}", "    you score the roll",
    "you score 10",
)  # fmt: skip

INSTRUCTIONS = {
    "roll 2 dice": rolling([d(6), d(6)], [5, 2], "2 and 5"),
    "roll a die with 20 sides": rolling([d(20)], [17], "17"),
    "roll 2 d8 and 1 d4": rolling([d(8), d(8), d(4)], [8, 1, 4], "1, 4 and 8"),
    "roll 3 coin dice": rolling([COINS] * 3, ["heads"] * 3, "heads, heads and heads"),
    "keep the highest die": [
        *case(KEEPING, [5, 1, 5, 2, 3], said="5 / 1, 2, 3 and 5"),
        *case(KEEPING, [5, 1, 5, 2, 3], [1, 1, 1, 1, 2], said="2 / 1, 1, 1 and 1"),
    ],
    "set aside a 6": [
        *case(KEEPING, [6, 1, 6, 2, 3], said="6 / 1, 2, 3 and 6"),
        *case(KEEPING, [5, 1, 4, 2, 3], said="nothing / 1, 2, 3, 4 and 5"),
    ],
    "set aside the 1s and 5s": case(KEEPING, [5, 1, 5, 2, 1], said="1, 1, 5 and 5 / 2"),
    'set aside every "heads" in the roll': case(
        turn("roll 3 coin dice", GAP, TELLING_DICE, headings=COIN),
        ["heads", "tails", "heads"],
        said="heads and heads / tails",
    ),
    "roll the rest": case(
        turn("roll 3 d8", "keep the highest die", GAP, TELLING_DICE),
        *([1, 7, 2], [8, 3]),
        dice=[d(8), d(8)],
        said="7 / 3 and 8",
    ),
    "reroll the 1s": [
        *case(REROLLING, [1, 4, 1, 2], [6, 1], said="1, 2, 4 and 6"),
        *case(REROLLING, [3, 4, 3, 2], said="2, 3, 3 and 4", to_play=1),
    ],
    "reroll the choice": case(
        turn("roll 3 dice", "choose a die from the roll", GAP, say("the roll")),
        *([2, 2, 5], "2", [6]),
        said="2, 5 and 6",
    ),
    "set the pot to 0": changing(POT, "pot", "0"),
    "set your lives to 3": changing(LIVES, "everyone's lives", "3 and 5"),
    "set everyone's lives to 3": changing(LIVES, "everyone's lives", "3 and 3"),
    "add the roll to pot": changing(POT, "pot", "9"),
    "take 1 from their lives": case(
        turn("choose another player", GAP, "for each player: you score your lives", headings=LIVES),
        CLEO,
        players=3,
        scores=[5, 5, 4],
    ),
    "you get 5 points": with_cleo(scores=[6, 1, 1]),
    "they lose 2 points": with_cleo(scores=[1, 1, -1]),
    "you lose a life": changing(LIVES, "your lives * 10 + your score", "40"),
    "you gain 2 lives": changing(LIVES, "your lives * 10 + your score", "70"),
    "add 2 to the pot, up to 6": trading([9, 0, 1], pot=6)
    + changing("pot starts at 3", "pot", "5"),
    "score what you rolled": trading([23, 0, 1]),
    "get 1 point for every 6": trading([11, 0, 1]),
    "you lose half your points": trading([5, 0, 1]),
    "your score goes back to 0": trading([0, 0, 1]),
    "double your points": trading([18, 0, 1]),
    "give 2 points to the next player": trading([7, 2, 1]),
    "steal 2 points from them": trading([11, 0, -1]),
    "swap scores with them": trading([1, 0, 9]),
    "take all of the pot": trading([14, 0, 1], pot=0),
    "you score the pot": trading([14, 0, 1]),
    "set hand to nothing": changing(HAND, "hand", "nothing"),
    "add the roll to hand": changing(HAND, "hand", "1, 2, 3, 6 and 6"),
    "remove 6 from hand": changing(HAND, "hand", "2 and 6"),
    "choose a number from 1 to 6": choosing("the choice", "4", offers=["1 2 3 4 5 6"], said="4"),
    "choose a die from the roll": choosing("the choice", "5", offers=["2 5"], said="5"),
    "choose a bet from 1 to your score": choosing("bet", "2", offers=["1 2 3"], said="2"),
    "choose target from the other players": choosing(
        "target", CLEO, offers=[f"{BO} {CLEO}"], said="Cleo"
    ),
    "choose some dice from the roll": [
        *choosing("the choice", "done", offers=["2 5 done"], said="nothing"),
        *choosing(
            "the choice", "5", "2", "done", offers=["2 5 done", "2 done", "2 done"], said="2 and 5"
        ),
    ],
    "choose 2 dice from the roll": choosing(
        "the choice", "5", "2", "done", offers=["2 5", "2", "done"], said="2 and 5"
    ),
    "choose at least 1 die from the roll": choosing(
        "the choice", "2", "done", offers=["2 5", "2 5 done"], said="2"
    ),
    "choose some tiles from hand where the tiles add up to the roll": [
        # Only 2 and 3 make 5.
        *case(TILES, [5], "3", "2", "done", offers=["2 3", "2", "done"], scores=[6, 0]),
        *case(NO_TILES, [5], said="none", to_play=1),
    ],
    'say "The pot is", pot': case(turn("roll 1 die", GAP, headings=POT), [2], told="The pot is 5."),
    "your turn ends": after_a_six([6], scores=[6, 0, 0], to_play=1),
    "the round ends": after_a_six([1], [6], scores=[11, 6, 0], to_play=0),
    "the game ends": after_a_six([1], [6], scores=[111, 106, 100], winners=[0]),
    "go on": after_a_six([6], scores=[16, 0, 0], to_play=1),
    "go again": after_a_six([6], [1], scores=[27, 0, 0], to_play=1),
    "miss a turn": after_a_six([6], *[[1]] * 5, seats=[0, 1, 2, 1, 2, 0]),
    "they skip a turn": with_cleo(*[[1]] * 4, seats=[0, 1, 0, 1, 2]),
    "you win": after_a_six([1], [6], scores=[11, 6, 0], winners=[1]),
    "they win": with_cleo(winners=[2]),
    "it is a draw": after_a_six([6], scores=[6, 0, 0], winners=[0, 1, 2]),
    "nobody wins": after_a_six([6], scores=[6, 0, 0], winners=[]),
    "you are out": [
        *after_a_six([6], *[[1]] * 3, seats=[0, 1, 2, 1], scores=[6, 22, 11]),
        *after_a_six([6], [6], winners=[2]),
    ],
    "you lose": [
        *after_a_six([6], *[[1]] * 3, seats=[0, 1, 2, 1], scores=[6, 22, 11]),
        *after_a_six([6], players=2, winners=[1]),
    ],
    "they are out": with_cleo(*[[1]] * 4, seats=[0, 1, 0, 1, 0]),
    "stop repeating": case(LOOPING, [4], [1], scores=[14, 0], to_play=1),
    "start again": case(LOOPING, [4], [1], [3], scores=[17, 0], to_play=1),
}


def block(pot, *body):
    return turn(f"set pot to {pot}", "roll 3 dice", GAP, *(f"    {line}" for line in body))


BRANCHES = turn(
    "roll 1 die", "set pot to the roll - 1", GAP, "    you score 1",
    "otherwise if pot is 1: you score 2", "otherwise: you score 3",
)  # fmt: skip
THROW = [5, 2, 2]
# The digits of the score show each time round, in order.
AS_A_DIGIT = "set your score to your score * 10 + "

ONE_DIE = turn("roll a die", GAP)

SENTENCES = {
    "if you roll a 6, get 2 points and go again": case(
        ONE_DIE, [6], [5], [1], scores=[2, 0], seats=[0, 0, 1]
    ),
    "unless you roll a 6, lose a point": case(ONE_DIE, [6], [5], scores=[0, -1]),
}

BLOCKS = {
    "if the pot is 0:": case(BRANCHES, [1], [2], [3], players=3, scores=[1, 2, 3]),
    "repeat:": case(
        block(0, "you score 2", "if your score is 8: stop repeating"), THROW, scores=[8, 0]
    ),
    "repeat 3 times:": case(block(0, "you score 2"), THROW, scores=[6, 0]),
    "repeat until the pot is 0:": [
        *case(block(3, AS_A_DIGIT + "pot", "take 1 from pot"), THROW, scores=[321, 0]),
        *case(block(0, "you score 1"), THROW, scores=[0, 0]),
    ],
    "while the pot is 0:": [
        *case(block(0, "you score 1", "set pot to your score / 3"), THROW, scores=[3, 0]),
        *case(block(1, "you score 1"), THROW, scores=[0, 0]),
    ],
    "for each player:": case(
        block(0, "add 1 to pot", "you score pot"), THROW, players=3, scores=[1, 2, 3]
    ),
    "for each other player:": case(
        block(0, "add 1 to pot", "they score pot", "you score 10"),
        THROW,
        players=3,
        scores=[20, 1, 2],
    ),
    "for each face in the roll:": case(block(0, AS_A_DIGIT + "face"), THROW, scores=[225, 0]),
    "for each n from 1 to 6:": case(block(0, AS_A_DIGIT + "n"), THROW, scores=[123456, 0]),
}

INSTRUCTIONS["play goes the other way"] = case(
    turn("roll a die", f"if you roll a 6, {GAP}"), [1], [6], [1], [1], players=3, seats=[0, 1, 0, 2]
)
