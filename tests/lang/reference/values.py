"""The tables under "Values", and the questions under "When"."""

from tests.lang.reference.cases import ASK, GAP, case, say, turn

ROLL = [6, 2, 1, 2, 4, 3, 6, 2]
# Ada has 4, Bo 9, Cleo 6 and Dev 2, and `they` is Cleo.
TABLE = (
    "set hand to 5, 2, 4",
    "set your score to 4",
    "set the score of the player on your left to 9",
    "set the score of the player on your right to 2",
    "choose another player",
    "set their score to 6",
)
BO_IS_OUT = "the player on your left is out"


def value(told, *lines, pot=7, roll=ROLL):
    text = turn(f"set pot to {pot}", *TABLE, *lines, f"roll {len(roll)} dice", say(GAP))
    return case(text, "seat 2", roll, players=4, said=told)


VALUES = {
    "(pot + 1) * 2 - 6 / 3": value("14"),
    "the remainder of pot / 2": value("1") + value("0", pot=8),
    "half of pot": value("3") + value("-4", pot=-7),
    "twice the roll": value("52"),
    "the larger of pot and 5": value("7") + value("5", pot=2),
    "the smaller of pot and 5": value("5") + value("2", pot=2),
    "the difference between pot and 5": value("2") + value("4", pot=1),
    "your score": value("4"),
    "their score": value("6"),
    "the score of the player on your left": value("9"),
    "everyone's score": value("2, 4, 6 and 9") + value("2, 4 and 6", BO_IS_OUT),
    "the others' score": value("2, 6 and 9") + value("2 and 6", BO_IS_OUT),
    "you": value("Ada"),
    "the player on your left": value("Bo") + value("Cleo", BO_IS_OUT),
    "the player on your right": value("Dev"),
    "the player with the highest score": [
        *value("Bo"),
        *value("Bo", "set their score to 9"),
        *value("Cleo", "set their score to 10"),
    ],
    "the round": value("1") + case(turn("roll 1 die", say(GAP)), [1], [1], [1], said="2"),
    "the number of players": value("4", BO_IS_OUT),
    "the number of players left": value("3", BO_IS_OUT),
    "1, 2, 3": value("1, 2 and 3"),
    "the numbers from 1 to 9": value("1, 2, 3, 4, 5, 6, 7, 8 and 9"),
    "nothing": value("nothing"),
    "the total of hand": value("11"),
    "the product of hand": value("40"),
    "the highest of hand": value("5"),
    "the lowest of hand": value("2"),
    "the size of hand": value("3"),
    "item 2 in hand": value("4"),
    "the number of 6s in the roll": value("2") + value("0", roll=[1, 5]),
    "the number of pairs in the roll": value("2") + value("0", roll=[1, 5]),
    "the biggest match in the roll": value("3"),
    "the commonest in the roll": value("2") + value("5", roll=[5, 6, 5]),
    "the longest run in the roll": value("4"),
    "the highest 2 of the roll": value("6 and 6") + value("4 and 5", roll=[5, 1, 4]),
    "every 6 in the roll": value("6 and 6"),
    "the roll without the 1s": value("2 and 5", roll=[1, 5, 1, 2]),
    "the different faces in the roll": value("1, 2, 3, 4 and 6"),
}


def answers(asked, yes, no):
    """`asked` makes the case for one situation and its answer."""
    situations = [*((each, "yes") for each in yes), *((each, "no") for each in no)]
    return [made for each, answer in situations for made in asked(each, answer)]


def after(line, answer):
    text = turn("choose another player", line, "roll 1 die", *ASK)
    return case(text, "seat 2", [1], players=3, said=answer)


def of_pot(yes, no):
    return answers(lambda pot, answer: after(f"set pot to {pot}", answer), yes, no)


def of_pot_and_lives(yes, no):
    def asked(pair, answer):
        return after("set pot to {}\nset your lives to {}".format(*pair), answer)

    return answers(asked, yes, no)


def of_roll(yes, no):
    """Each roll is a number, with a digit for each die."""

    def asked(digits, answer):
        faces = [int(digit) for digit in str(digits)]
        # With a count in digits, a question that so many dice could never meet is refused.
        text = turn(f"set count to {len(faces)}", "roll count dice", *ASK)
        return case(text, faces, said=answer)

    return answers(asked, yes, no)


def of_two_dice(yes, no):
    return answers(
        lambda faces, answer: case(turn("roll 2 dice", *ASK), faces, said=answer), yes, no
    )


NONE_SCORE, ONE_SCORES, ALL_SCORE = "go on", "they score 1", "add 1 to everyone's score"

QUESTIONS = {
    "the total is 3": of_two_dice([[1, 2]], [[3, 4]]),
    "any die is a 3": of_two_dice([[3, 4], [3, 3]], [[1, 2]]),
    "you roll doubles": of_two_dice([[4, 4]], [[4, 5]]),
    "you have no lives left": of_pot_and_lives([(1, 0), (1, -1)], [(0, 1)]),
    "anyone has more points than you": answers(after, [ONE_SCORES], [NONE_SCORE, "you score 1"]),
    "pot is 7": of_pot([7], [6, 8]),
    "the pot is not 7": of_pot([6, 8], [7]),
    "the pot is 2, 3 or 12": of_pot([2, 3, 12], [4, 5, 17]),
    "the pot is even": of_pot([0, 8, -2], [7]),
    "pot is odd": of_pot([7, -3], [0, 8]),
    "the pot is 7 or more": of_pot([7, 8], [6]),
    "pot is at most 7": of_pot([6, 7], [8]),
    "pot is more than 7": of_pot([8], [6, 7]),
    "the pot is less than 7": of_pot([6], [7, 8]),
    "the pot is between 3 and 7": of_pot([3, 5, 7], [2, 8]),
    "the roll has a 1": of_roll([41, 11], [23]),
    "you roll no 1s": of_roll([23], [41, 11]),
    "you roll two 1s": of_roll([141, 111], [142, 234]),
    "the roll has a 6 and a 5": of_roll([56, 615], [66, 551]),
    "6 is in hand": answers(after, ["set hand to 2, 6"], ["set hand to 2, 4"]),
    "hand is empty": answers(after, ["set hand to nothing"], ["set hand to 0, 0"]),
    "the roll is a 6 and a 5": of_roll([56, 65], [66, 651, 443]),
    "the roll has a pair": of_roll([313, 333], [123]),
    "the roll has two pairs": of_roll([31513], [31523, 33312]),
    "the roll has a full house": of_roll([25252], [22551, 22251, 22225]),
    "the roll has 3 of a kind": of_roll([4144, 4444], [4141]),
    "the roll has a run of 4": of_roll([52343, 12345], [12356]),
    "the roll is a double": of_roll([44, 444], [45, 445]),
    "anyone's score is 0": answers(after, [NONE_SCORE, ONE_SCORES], [ALL_SCORE]),
    "everyone's score is 0": answers(after, [NONE_SCORE], [ONE_SCORES, ALL_SCORE]),
    "nobody's score is 0": answers(after, [ALL_SCORE], [NONE_SCORE, ONE_SCORES]),
    "they are out": answers(after, ["they are out"], ["go on", BO_IS_OUT]),
    "the pot is 0 and you have 1 life left": of_pot_and_lives([(0, 1)], [(0, 2), (3, 1), (3, 2)]),
    "pot is 0 or not (your lives is 1)": of_pot_and_lives([(0, 1), (0, 2), (3, 2)], [(3, 1)]),
}
