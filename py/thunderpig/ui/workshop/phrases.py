"""Ready-made changes to a text: the palette of phrases, twists on Dice War, and moving a slider."""

import re
from typing import NamedTuple

from thunderpig.lang.text import has_board, split_lines

_INDENT = "    "
_REPEATABLE = ("ladder", "you cannot")
PALETTE = {
    "Dice": ("roll 2 dice", "roll 1 die with 12 sides", "keep the highest die", "reroll the 1s"),
    "Points": ("add the roll to your score", "you score 3", "you lose 2 points", "set pot to 0"),
    "Questions": (
        "if the roll has a 6:\n    you score 1",
        "if the roll is at least 8:\n    you score 2\notherwise:\n    you lose 1 point",
        "if the roll is a double:\n    you score 5",
    ),
    "Choices": (
        'choose:\n    "Safe": you score 1\n    "Risky":\n'
        "        roll 1 die\n        if the roll is 6: you score 7",
        "choose bet from 1 to 3",
        "choose another player",
        "choose some dice from the roll\nreroll the choice",
    ),
    "Turns": (
        "repeat 3 times:\n    roll 1 die",
        "take another turn",
        "skip your next turn",
        "end the turn",
    ),
    "Tokens": (
        "move your token by the roll\nif you cannot: end the turn",
        "choose a token to move by the roll\nif you cannot: end the turn",
        "send back rival tokens on the landing",
        "if your token is on 20: you win",
    ),
    "Drama": ('say "Look out!"', "you win", "you are out"),
    "Headings": (
        "first to 20 wins",
        "play 5 rounds",
        "setting bonus is 2, from 0 to 10",
        "lowest score wins",
    ),
    "Boards": (
        "track of 20 squares",
        "track:\n    . . * . . . * .\nkey:\n    * is a star",
        "board:\n    . . . .\n    . * * .\n    . . . .\nkey:\n    * is a star",
        "each player has 3 tokens",
        "ladder from 3 to 7",
        "tokens bear off",
        "you cannot land on a square if it has your token",
    ),
}
LINE_STARTS = (
    *(phrase.split("\n")[0] for phrases in PALETTE.values() for phrase in phrases),
    "on your turn:", "each round:", "at the start:", "at the end:", "for each player:",
    "for each other player:", "otherwise:", "repeat:", "stop repeating", "end the round",
    "end the game", "go on", "colour is", "emblem is",
)  # fmt: skip
FRAGMENTS = (
    "is at least", "is at most", "is more than", "is less than", "highest of", "lowest of",
    "number of", "total of", "everyone's", "player on your left",
)  # fmt: skip
BLANK = """game My Game
for 2 to 4 players
first to 20 wins

on your turn:
    roll 1 die
    add the roll to your score
"""


class Twist(NamedTuple):
    label: str
    find: str
    put: str

    def fits(self, text: str) -> bool:
        return "throw" in text and self.find in text and self.put not in text


TWISTS = (
    Twist("Two dice each", "        roll 1 die\n", "        roll 2 dice\n"),
    Twist("Bigger wars", "the smaller of (stake + 1) and 5", "the smaller of (stake * 2) and 8"),
    Twist(
        "Risk a reroll",
        "        set your throw to the roll\n",
        '        choose:\n            "Keep it": go on\n            "Roll again": reroll the roll\n'
        "        set your throw to the roll\n",
    ),
    Twist(
        "1s cost a point",
        "        set your throw to the roll\n",
        "        set your throw to the roll\n        if the roll has a 1: you lose 1 point\n",
    ),
)


def with_phrase(text: str, phrase: str, cursor: int | None) -> str:
    """Puts the phrase under the cursor's line, indented to suit. A heading goes at the top."""
    needs_board = phrase in (*PALETTE["Tokens"], *PALETTE["Boards"]) and not has_board(phrase)
    if needs_board and not has_board(text):
        text, cursor = with_phrase(text, PALETTE["Boards"][0], None), cursor and cursor + 1
    lines = split_lines(text.rstrip("\n"))
    if phrase in (*PALETTE["Headings"], *PALETTE["Boards"]):
        ends = (n for n, line in enumerate(lines) if not line.strip() or _opens_block(line))
        place, indent = next(ends, len(lines)), ""
        same = [n for n, line in enumerate(lines) if line.split()[:2] == phrase.split()[:2]]
        if same and not phrase.startswith(_REPEATABLE) and "\n" not in phrase:
            place = same[0]  # there can be only one, so it takes the other's place
            del lines[place]
    else:
        place = min(cursor or len(lines), len(lines))
        above = next((line for line in reversed(lines[:place]) if line.strip()), "")
        if not (above[:1].isspace() or _opens_block(above)):  # among the headings
            place, above = len(lines), lines[-1]
        indent = above.removesuffix(above.lstrip()) + (_INDENT if _opens_block(above) else "")
    lines[place:place] = [indent + line for line in phrase.split("\n")]
    return "\n".join(lines) + "\n"


def _opens_block(line: str) -> bool:
    return line.rstrip().endswith(":")


def with_setting(text: str, line: int, value: int) -> str:
    lines = split_lines(text)
    lines[line - 1] = re.sub(
        r"(?i)((?:\bis|=)\s*)(?:-?\s*\d+|\w+)", rf"\g<1>{value}", lines[line - 1], count=1
    )
    return "\n".join(lines)
