"""Small games with kinds of token, each with a gap for a line from the tables beside this file."""

from tests.lang.english.twins import GAP, table

FRAMES = {
    "turn": """for 2 to 3 players
track of 30 squares
area star is 5, 9, 14
each player has a hare and a tortoise
a hare moves double the roll
tokens bear off
play 12 rounds
on your turn:
    roll a die
    choose a token to move
    <>
""",
    "head": """for 2 to 3 players
track of 30 squares
area star is 5, 9, 14
each player has a hare and a tortoise
<>
play 12 rounds
on your turn:
    roll a die
    choose a token to move
    send back rival tokens on the landing
""",
    "have": """track of 30 squares
<>
play 12 rounds
on your turn:
    roll a die
    choose a token to move
""",
    "grid": """grid of 5 by 5
area pen is a1 to e1
player 1 is the fox
player 2 has 4 geese
the fox starts on c5
geese start on a1, b1, d1, e1
<>
play 12 rounds
on your turn:
    roll a die with 2 sides
    choose a token to move
    capture rival tokens on the landing
""",
    "gridturn": """grid of 5 by 5
area pen is a1 to e1
player 1 is the fox
player 2 has 4 geese
the fox starts on c5
geese start on a1, b1, d1, e1
geese move 1 square
the fox moves 1 or 2 squares in any direction
play 12 rounds
on your turn:
    choose a token to move
    <>
""",
}
WAYS, REFUSED = list(table("kinds.txt")), list(table("kinds_refused.txt"))


def text_of(frame, lines):
    before, _, after = FRAMES[frame].partition(GAP)
    return before + lines.replace(" // ", "\n" + before.rpartition("\n")[2]) + after


def texts_with_kinds():
    return [text_of(frame, english) for frame, english, _ in WAYS]


def every_text_with_kinds():
    return [text_of(frame, line) for frame, line, _ in (*WAYS, *REFUSED)]
