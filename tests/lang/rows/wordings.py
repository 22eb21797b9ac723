"""The frames for wordings.txt. Each is a pair of texts with gaps: one with rows, and one without."""

from pathlib import Path

_HORSES = "there is a lane for each horse from 1 to 3\n"
_VALUES = "h1 starts at 0\nh2 starts at 0\nh3 starts at 0\n"
_MOVE = "move horse (the roll) forward 1"
_ADD = " // ".join(
    f"if the roll is {n}: set h{n} to the smaller of (h{n} + 1) and END" for n in (1, 2, 3)
)
_SHOW_HORSES = (
    "at the end: player 1 scores horse 1 * 1000 + horse 2 * 100000 + horse 3 * 10000000\n"
)
_SHOW_VALUES = "at the end: player 1 scores h1 * 1000 + h2 * 100000 + h3 * 10000000\n"
_LEFT = "at the start:\n    for each player: set your left to 1, 2, 3\n"


def _turn(*lines, rounds=3, die="roll 1 die with 3 sides", section="on your turn"):
    body = " // ".join((die, *lines)).replace(" // ", "\n    ")
    return f"play {rounds} rounds\n{section}:\n    {body}\n"


def _race(heading, add, rounds=3):
    again = "roll 1 die with 3 sides"
    return (
        _HORSES + heading + _turn(_MOVE, again, "<>", rounds=rounds) + _SHOW_HORSES,
        _VALUES + _turn(add, again, "<>", rounds=rounds) + _SHOW_VALUES,
    )


_FAR = _ADD.replace("END", "99")
_IN_A_ROUND = {"rounds": 30, "section": "each round"}
_LEGS = "if the roll is 3: add 1 to your {} // if the round is 2: add 1 to your {}"
_COLUMN = "if the roll is {0}: set your c{0} to the smaller of (your c{0} + 1) and 2"
_ALL_DONE = (
    " // set n to 0 // for each player: add the size of your left to n // if n is 0: end the game"
)
_NAMES = ("One", "Pair", "Six")
_FILL = " // ".join(f'if the roll is {n}: fill box "{name}"' for n, name in enumerate(_NAMES, 1))
_USE = "if your left has the roll: //     you score the roll //     remove the roll from your left"
_CHOOSE = "choose n from your left // remove n from your left"
FRAMES = {
    "race": _race("the horses need 99 steps\n", _FAR),
    "finish": _race("the horses need 4 steps\n", _ADD.replace("END", "4"), rounds=4),
    "ending": (
        f"{_HORSES}<>\n{_turn(_MOVE, **_IN_A_ROUND)}{_SHOW_HORSES}",
        f"{_VALUES}<>\n{_turn(_FAR, **_IN_A_ROUND)}{_SHOW_VALUES}",
    ),
    "lanes": (f"<>\n{_turn(_MOVE)}{_SHOW_HORSES}", f"<>\n{_turn(_FAR)}{_SHOW_VALUES}"),
    "beetle": (
        "each player has a row for each part: body, leg\nyou all need 9 body and 20 legs\n"
        + _turn(_LEGS.format('"leg"', '"body"'), "<>")
        + 'at the end: everyone scores your "body" * 100 + your "leg" * 10000\n',
        "each player starts with 0 body\neach player starts with 0 legs\n"
        + _turn(_LEGS.format("legs", "body"), "<>")
        + "at the end:\n    for each player: you score your body * 100 + your legs * 10000\n",
    ),
    "rows": (
        "<>\n" + _turn("add the roll to your red row // score your red row"),
        "<>\n" + _turn("add the roll to your red // you score your red"),
    ),
    "columns": (
        "each player has a column for each total from 1 to 2, 2 spaces high\n"
        + _turn("if the roll is less than 3: move your column (the roll) up 1", "<>", rounds=7)
        + "<>",
        "each player starts with 0 c1\neach player starts with 0 c2\n"
        + _turn(_COLUMN.format(1), _COLUMN.format(2), "<>", rounds=7),
    ),
    "box": (
        "<>\n" + _turn("fill a box", die="roll 5 dice", rounds=9),
        _turn("choose n from 1 to 1", "<>", die="roll 5 dice", rounds=1),
    ),
    "boxes": ("<>\n" + _turn("<>", rounds=9), _LEFT + _turn("<>")),
    "card": (
        'each player has boxes "One", "Pair", "Six"\n' + _turn(_FILL, "<>", rounds=7),
        _LEFT + _turn(_USE, "<>" + _ALL_DONE, rounds=7),
    ),
    "bingo": (
        "each player has a card with the numbers 1 to 3\n"
        + _turn("<>", die="roll a d4", rounds=6)
        + "<>",
        _LEFT + _turn("<>", die="roll a d4", rounds=6),
    ),
    "bonus": (
        'each player has boxes "A", "B", "C"\n<>\n' + _turn("fill a box", die="roll a d4"),
        "each player starts with 0 got\n"
        + _LEFT
        + _turn(
            "choose n from your left // remove n from your left // you score the roll",
            "<>",
            die="roll a d4",
        ),
    ),
    "strategy": (
        _HORSES
        + "at the start: move horse 1 forward 1 and move horse 2 forward 1\n"
        + _turn("choose a horse", "you score the choice")
        + 'strategy "S":\n    <>\n',
        _turn("choose n from 1 to 3", "you score n") + 'strategy "S":\n    <>\n',
    ),
    "two meanings": (
        _HORSES + "at the start: everyone picks a horse\n" + _turn(die="<>") + _SHOW_HORSES,
        "",
    ),
}


def filled(frame, lines):
    """` | ` parts what goes in one gap from what goes in the next."""
    for part in [*lines.split(" | "), ""]:
        before, gap, after = frame.partition("<>")
        margin = before.rpartition("\n")[2]
        frame = before + part.replace(" // ", f"\n{margin}") + after if gap else frame
    return frame


def _rows():
    frame = plain = None
    for row in Path(__file__).with_suffix(".txt").read_text(encoding="utf-8").splitlines():
        if row.startswith("@"):
            frame = row[1:]
        elif row.startswith(" "):
            yield (
                row.strip(),
                filled(FRAMES[frame][0], row.strip()),
                filled(FRAMES[frame][1], plain),
            )
        elif " => " in row:
            line, question = row.split(" => ")
            yield question, filled(FRAMES[frame][0], line), None
        elif row and not row.startswith("#"):
            plain = row


TWINS = [each for each in _rows() if each[2]]
TWO_MEANINGS = [each[:2] for each in _rows() if not each[2]]
_REFUSED = (f"{_HORSES}there is a lane for each player", f'{_HORSES}horse "Red" needs 2 steps')
EVERY_TEXT = [*(text for _, text, _ in _rows()), *_REFUSED]
