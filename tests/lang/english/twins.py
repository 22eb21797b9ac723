"""Puts a few lines into a small game, and plays it on seeded dice.

The tables beside this file are model-written. In them, `@name` picks a frame, and ` // ` starts a line.
"""

from functools import cache
from pathlib import Path
from random import Random

from tests.matches import played
from thunderpig import Over, Roll, compile_rules, throw
from thunderpig.lang.syntax.made_names import is_plain, made_names
from thunderpig.lang.syntax.prose import has_board
from thunderpig.lang.syntax.reading import read_plainly
from thunderpig.lang.syntax.tree import all_lines

GAP = "<>"
SEEDS = range(24)
# The players start unlike each other, though ties are common. The end shows all that they hold.
_TABLE = """play 2 rounds
each player starts with 0 gold
each player starts with 0 lives
each player starts with 0 trail
{}
at the start:
    for each player:
        roll 1 die
        set your gold to the roll
        roll 1 die
        set your score to the roll
        set your lives to the remainder of (the roll + your gold) / 3
{}
at the end:
    for each player: add your gold * 101 + your lives * 10007 + {} to your score
    for each player: add your trail * 13 to your score
"""
_TRACK = """play 4 rounds
track of 144 squares
tokens start on 1
on your turn:
    roll 1 die
    move your token by the roll
    <>
at the end:
    for each player: add your token * 101 to your score
"""
_LOOP = """on your turn:
    set pot to 0
    repeat:
        roll 1 die
        add the roll to pot
        <>
        if pot is more than 9:
            add pot to your score
            end the turn"""
_RACE = """<>
on your turn:
    roll 1 die
    move your token by the roll
    if you cannot: go on
    if the round is 9: end the game
"""
_OPEN = """<>
on your turn:
    roll 1 die
    add the roll to your score
    if the round is 9: end the game
"""
# Otherwise, what each player does to the next would cancel out.
_TURN = "on your turn:\n    add the round * (your gold + 3 * your lives + 7 * your score) to your trail\n    "
FRAMES = {
    "fresh": _TABLE.format("", f"{_TURN}<>", 0),
    "one": _TABLE.format("", f"{_TURN}roll 1 die\n    <>", 0),
    "two": _TABLE.format("", f"{_TURN}roll 2 dice\n    <>", 0),
    "five": _TABLE.format("", f"{_TURN}roll 5 dice\n    <>", 0),
    "coin": _TABLE.format(
        'die coin has faces "heads", "tails"', f"{_TURN}roll 2 coin dice\n    <>", 0
    ),
    "pot": _TABLE.format("pot starts at 9", f"{_TURN}roll 1 die\n    <>", "pot * 1000003"),
    "loop": _TABLE.format("", _LOOP, 0),
    "round": _TABLE.format("", "each round:\n    <>", 0),
    "track": _TRACK,
    "race": _RACE,
    "heading": _OPEN,
    "whole": GAP,
}
# For a twin, since the plain grammar has no words for these.
SHORT_FOR = {
    "ALL ROLL": "for each player: //     roll 1 die //     set your throw to the roll",
    "IS TOP": "your throw is the highest of everyone's throw",
    "IS BOTTOM": "your throw is the lowest of everyone's throw",
    "IS ALONE": "the number of your throw in everyone's throw is 1",
    "HAS MOST GOLD": "your gold is the highest of everyone's gold",
    "GOLD IS UNIQUE": "the number of your gold in everyone's gold is 1",
    "NEXT": "the player on your left",
}


def table(name):
    """Each row as its frame, and then its columns."""
    frame = None
    for row in Path(__file__).with_name(name).read_text(encoding="utf-8").splitlines():
        if row.startswith("@"):
            frame = row[1:]
        elif row and not row.startswith("#"):
            yield frame, *row.split(" => ")


def text_of(frame, lines):
    for short, long in SHORT_FOR.items():
        lines = lines.replace(short, long)
    before, _, after = FRAMES[frame].partition(GAP)
    margin = before.rpartition("\n")[2]
    return before + lines.replace(" // ", "\n").replace("\n", f"\n{margin}") + after


def is_in_the_plain_grammar(text):
    lines = read_plainly(text, [])[0].lines
    return is_plain(lines, made_names((each.phrase for each in all_lines(lines)), has_board(text)))


@cache
def endings(text, players=3):
    """How each of some matches ends. Options are picked by their places, whatever they are called."""
    design = compile_rules(text)
    game, found = design(players), []
    for seed in SEEDS:
        match, dice, picks = played(game), Random(seed), Random(-seed)
        while not isinstance(prompt := match.prompt, Over):
            match.play(
                throw(prompt, dice) if isinstance(prompt, Roll) else picks.choice(prompt.options)
            )
        found.append((game.scores(match.state), prompt.winners, len(match.steps)))
    return found
