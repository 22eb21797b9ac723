"""The tables under "Score cards" and "Lanes"."""

from tests.lang.reference.cases import ASK, GAP, case, say, turn

_BOXES = 'each player has boxes "Low", "Pair", "Top"'
_HORSES = "there is a lane for each horse from 1 to 6"
_RACE = f"{_HORSES}\nthe horses need 10 steps"
_AND = f"{_RACE}\n{GAP}"
# Horses 2 and 4 are at 5 and 10, and Ada has chosen horse 2.
_RUN = "at the start:\n    move horse 2 forward 5\n    move horse 4 forward 10\n    everyone bets on a horse"


def scores(dice, points, box="Pair"):
    return case(turn("roll 3 dice", "fill a box", headings=GAP), dice, box, scores=[points, 0])


def on_the_card(*lines, steps=(), **expected):
    """Ada has 4 in Low."""
    text = turn('write 4 in box "Low"', "roll a die", *lines, headings=_BOXES)
    return case(text, [5], *steps, **expected)


def in_the_race(*lines, steps=(), **expected):
    text = turn("roll a die", *lines, headings=f"{_RACE}\n{_RUN}")
    return case(text, "2", "3", [3], *steps, **expected)


def offers(heading_text, *wanted):
    return case(turn(heading_text, headings=GAP), wanted[0], offers=[" ".join(wanted)])


def value(frame, said):
    return frame(f"set n to {GAP}", say("n"), said=said)


def moved(horse, to, *steps):
    return in_the_race(GAP, f"set n to horse {horse} + 0", say("n"), steps=steps, said=str(to))


CARDS = {
    'each player has boxes "Low", "Pair", "Top"': offers("fill a box", "Low", "Pair", "Top"),
    "each player has boxes 2 to 12": offers("fill a box", *map(str, range(2, 13))),
    'box "Pair" scores 10 if you have a pair': scores([2, 5, 2], 10) + scores([1, 2, 3], 0),
    'box "Pair":': case(
        turn("roll a die", "fill a box", headings=f"{GAP}\n    you get 2 points\n    score the roll"),
        [5], "Pair", scores=[7, 0],
    ),
    'bonus "Star": 35 if boxes "Low" to "Top" add up to 9 or more': case(
        turn("roll a die", "fill a box", headings=f"{_BOXES}\n{GAP}"),
        [5], "Low", [1], "Low", [4], "Top", [1], "Top", [1], "Pair", scores=[45, 2],
    ),
    "the first to fill their card wins": case(
        turn("roll a die", "cross off the roll", headings=f"each player has boxes 1, 2\n{GAP}"),
        [1], [2], [6], [1], winners=[1],
    ),
}  # fmt: skip

CARD_LINES = {
    "fill a box": on_the_card(GAP, steps=["Top"], offers=["Pair Top"], scores=[9, 4]),
    'fill box "Top"': on_the_card(GAP, scores=[9, 4]),
    "write the roll in a box": on_the_card(GAP, steps=["Top"], scores=[9, 4]),
    'write 5 in box "Top"': on_the_card(GAP, GAP, scores=[9, 4]),
    "cross out a box": on_the_card(GAP, "fill a box", steps=["Top", "Pair"], offers=["Pair Top", "Pair"]),
    "cross off the roll": case(
        turn("roll a die", GAP, "fill a box", headings="each player has boxes 1 to 3"),
        [2], "1", offers=["1 3"],
    ),
    "clear your card": on_the_card(GAP, "fill a box", steps=["Low"], offers=["Low Pair Top"]),
}  # fmt: skip

CARD_VALUES = {
    'box "Low"': on_the_card(f"score {GAP} * 2", scores=[12, 4]),
    'the total of boxes "Low", "Top"': value(on_the_card, "4"),
    "the number of empty boxes": value(on_the_card, "2"),
    'box "Low" is empty': on_the_card(*ASK, said="no"),
    'box "Low" is filled': on_the_card(*ASK, said="yes"),
    "none of your boxes are 0": on_the_card(*ASK, said="no")
    + on_the_card('write 1 in box "Top"', 'write 2 in box "Pair"', *ASK, said="yes")
    + on_the_card('write 1 in box "Top"', 'write 0 in box "Pair"', *ASK, said="no"),
    "your card is full": on_the_card(*ASK, said="no")
    + on_the_card('fill "Top"', 'fill "Pair"', *ASK, said="yes"),
}

LANES = {
    "there is a lane for each horse from 2 to 12": offers("choose a horse", *map(str, range(2, 13))),
    'there are snails called "Ann", "Bob"': offers("choose a snail", "Ann", "Bob"),
    "each player has a column for each total from 2 to 12": case(
        turn("roll 2 dice", "move that column up 1", "score your column 7", headings=GAP),
        [3, 4], [2, 5], [1, 6], scores=[3, 1],
    ),
    "the lanes are 10 spaces long": case(
        turn("roll a die", "move horse 1 forward 99", "score horse 1", headings=f"{_HORSES}\n{GAP}"),
        [1], scores=[10, 0],
    ),
    "horses 1 and 6 need 3 steps": case(
        turn("roll a die", "move that horse 99", "score the position of that horse", headings=_AND),
        [6], [5], scores=[3, 10],
    ),
    "the first horse to finish wins": case(
        turn("roll a die", "move that horse 10", headings=f"{_AND}\nat the start: everyone picks a horse"),
        "1", "2", [2], winners=[1],
    ),
    "the game ends when 2 horses have finished": case(
        turn("roll a die", "move that horse 10", "score the roll", headings=f"{_RACE}\n{GAP}"),
        [2], [2], [1], winners=[0],
    ),
    "the first to finish 3 columns wins": case(
        turn("roll a die", "move that column", headings=f"each player has 6 columns, each 1 long\n{GAP}"),
        [1], [1], [2], [2], [2], [3], winners=[1],
    ),
}  # fmt: skip

LANE_LINES = {
    "move horse 2 forward 3": moved(2, 8),
    "move the horse you rolled forward 1": moved(3, 1),
    "move the leading horse back 2": moved(4, 8),
    "send horse 2 back to the start": moved(2, 0),
    "set horse 2 to 7": moved(2, 7),
    "reset the horses": moved(4, 0),
    "choose a horse": in_the_race(GAP, "score your horse", steps=["6"], scores=[6, 0]),
    "choose an unfinished horse where the horse is even": in_the_race(
        GAP, steps=["6"], offers=["1 2 3 4 5 6", "1 2 3 4 5 6", "2 6"]
    ),
    "for each horse:": in_the_race(GAP, "    score the position of the horse", scores=[15, 0]),
}

LANE_VALUES = {
    "horse 2": in_the_race(f"score {GAP}", scores=[5, 0]),
    "the position of your horse": value(in_the_race, "5"),
    "the total of the horses": value(in_the_race, "15"),
    "the number of finished horses": value(in_the_race, "1"),
    "your horse": value(in_the_race, "2"),
    "the leading horse": value(in_the_race, "4"),
    "the last horse": value(in_the_race, "1"),
    "horse 2 has finished": in_the_race(*ASK, said="no"),
    "your horse is in the lead": in_the_race(*ASK, said="no"),
    "any horse reaches 5": in_the_race(*ASK, said="yes"),
    "horse 2 is ahead of horse 3": in_the_race(*ASK, said="yes"),
}
