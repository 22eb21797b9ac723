"""Ready-made changes to a text: the palette of phrases, and twists on Dice War."""

from collections.abc import Mapping
from typing import NamedTuple

PALETTE = {
    "Dice": ("roll 2 dice", "roll a die with 12 sides", "keep the highest die", "reroll the 1s"),
    "Points": (
        "score what you rolled",
        "you get 3 points",
        "you lose 2 points",
        "double your points",
        "your score goes back to 0",
        "set the pot to 0",
    ),
    "Other players": (
        "steal 2 points from another player",
        "give 1 point to the next player",
        "everyone else loses 1 point",
        "whoever has the fewest points gets 2 points",
    ),
    "Teams": (
        "play in two teams",
        "play in teams of 2",
        "each team starts with 3 lives",
        "your team gets 2 points",
        "steal 2 points from the other team",
        "the team with the fewest points gets 2 points",
        "your partner misses a turn",
    ),
    "Questions": (
        "if any die is a 6, you get 1 point",
        "if the total is 5 or more:\n    you get 2 points\notherwise:\n    you lose 1 point",
        "roll 2 dice\nif you roll doubles, you get 5 points",
    ),
    "Choices": (
        'choose:\n    "Safe":\n        you get 1 point\n    "Risky":\n'
        "        roll a die\n        if you roll a 6, you get 7 points",
        "choose a bet from 1 to 3",
        "choose another player",
        "choose some dice from the roll\nreroll the choice",
    ),
    "Secrets": (
        "everyone secretly picks a number from 1 to 5\nthe lowest unique pick gets 2 points",
        "everyone secretly picks rock, paper or scissors\n"
        "rock beats scissors, scissors beat paper, paper beats rock\nthe winner gets 1 point",
        "pick a secret number from 1 to 6\neveryone else guesses it\n"
        "anyone who guessed right gets 3 points",
        "everyone rolls 2 dice in secret\nshow everyone's dice\n"
        "score the number of 6s in everyone's dice",
    ),
    "Turns": ("repeat 3 times:\n    roll a die", "go again", "miss a turn", "your turn ends"),
    "Tokens": (
        "move forward what you rolled\nif you cannot: end the turn",
        "choose a token to move by the roll\nif you cannot: end the turn",
        "send back the rival tokens on the landing",
        "if you land on 7, go back 3 spaces",
        "if you land on 20, you win",
    ),
    "Cards": (
        "the deck has 4 copies of 1 to 10",
        "use a standard deck",
        "a bag has 5 gold, 3 silver and 2 bombs",
        "everyone starts with 3 cards",
        '2 cards "Treasure": you get 5 points',
        "draw a card and score it",
        "turn up a card\nif it is higher than the last card, you get 1 point",
        "play a card\nif you cannot, draw a card",
        "steal a card from the next player",
        "shuffle all the cards back in",
    ),
    "Score cards": (
        "fill a box",
        "write the roll in a box",
        "cross out a box",
        'box "Sixes" scores the total of your 6s',
        'box "Pair" scores 10 if you have a pair',
        "bonus: 20 if your boxes add up to 30 or more",
    ),
    "Lanes": (
        "move the horse you rolled forward 1",
        "bet on a horse",
        "choose a horse and move it back 1",
        "if any horse reaches 5, you get 3 points",
        "the first horse to 10 wins",
    ),
    "Drama": ('say "Look out!"', "you win", "you are out"),
    "Headings": (
        "first to 20 points wins",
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
        "each player's tokens are a hare and a tortoise\na hare moves double the roll",
        "tokens bear off",
        "you cannot land on a square if it has your token",
    ),
}
LINE_STARTS = (
    *(phrase.split("\n")[0] for phrases in PALETTE.values() for phrase in phrases),
    "on your turn:", "each round:", "at the start:", "at the end:", "for each player:",
    "for each other player:", "otherwise:", "repeat:", "stop repeating", "the round ends",
    "the game ends", "do nothing", "everyone rolls a die", "if there is a tie:", "if you roll",
    "if you have", "whoever rolled highest", "colour is", "emblem is",
)  # fmt: skip
FRAGMENTS = (
    "is at least", "is at most", "is more than", "is less than", "highest of", "lowest of",
    "number of", "total of", "everyone's", "player on your left", "or more", "or less",
    "for every", "next player", "other player", "other team", "your team", "your partner",
    "top card", "last card", "your hand", "discard pile",
)  # fmt: skip
BLANK = """game My Game
for 2 to 4 players
first to 20 points wins

on your turn:
    roll a die
    score what you rolled
"""


class Twist(NamedTuple):
    """Its `changes` are the words to find, each with what takes their place. The first found is made.

    The last suits Dice War as it was first worded, which people still have in their saves.
    """

    label: str
    changes: Mapping[str, str]
    also: tuple[Mapping[str, str], ...] = ()  # of these, the first that is found whole is made too
    ending: str = ""  # goes after the last line

    def fits(self, text: str) -> bool:
        is_made = any(put in text for put in self.changes.values())
        return "stake" in text and not is_made and self.made_in(text) != text

    def made_in(self, text: str) -> str:
        find = next((each for each in self.changes if each in text), None)
        if find is None:
            return text
        more: Mapping[str, str] = next(
            (each for each in self.also if all(old in text for old in each)), {}
        )
        for old, new in more.items():
            text = text.replace(old, new, 1)
        text = text.replace(find, self.changes[find], 1)
        return f"{text.rstrip()}\n\n{self.ending}" if self.ending else text


def _with_a_reroll(dice: str) -> str:
    return f"    for each player:\n        roll {dice}\n{_REROLL}"


_REROLL = (
    '        choose:\n            "Keep it": go on\n            "Roll again": reroll the roll\n'
)
_TIE, _THROW = "    if there is a tie for highest:\n", "        set your throw to the roll\n"
_WEAPONS = """    everyone secretly picks a weapon: Sword, Shield or Bow
    Sword beats Bow, Bow beats Shield, Shield beats Sword
    whoever has the best weapon gets a point
"""
_TEAMS_TIE = "    if there is a tie for the highest team total:\n"
_EVENT_CARDS = """3 cards "Calm": nothing happens
2 cards "Treasure": add 2 to the stake
card "Underdog": whoever has the fewest points gets 2 points
"""
TWISTS = (
    Twist(
        "Two dice each",
        {
            "everyone rolls a die\n": "everyone rolls 2 dice\n",
            "        roll a die\n": "        roll 2 dice\n",
            "        roll 1 die\n": "        roll 2 dice\n",
        },
    ),
    Twist(
        "Bigger wars",
        {
            "add 1 to the stake, up to 5": "add the stake to the stake, up to 8",
            "the smaller of (stake + 1) and 5": "the smaller of (stake * 2) and 8",
        },
    ),
    Twist(
        "Risk a reroll",
        {
            "    everyone rolls a die\n": _with_a_reroll("a die"),
            "    everyone rolls 2 dice\n": _with_a_reroll("2 dice"),
            _THROW: _REROLL + _THROW,
        },
    ),
    Twist("Secret weapons", {"each round:\n": "each round:\n" + _WEAPONS}),
    Twist(
        "1s cost a point",
        {
            _TIE: "    anyone who rolled a 1 loses a point\n" + _TIE,
            _THROW: _THROW + "        if the roll has a 1: you lose 1 point\n",
            _TEAMS_TIE: "    anyone who rolled a 1 loses a point\n" + _TEAMS_TIE,
        },
    ),
    Twist(
        "Event cards",
        {"\neach round:\n": f"\n{_EVENT_CARDS}\neach round:\n"},
        ending="after each round:\n    turn up a card\n",
    ),
    Twist(
        "Two teams",
        {"for 2 to 8 players\n": "for 4 to 8 players\nplay in two teams\n"},
        (
            {_TIE: _TEAMS_TIE, "whoever rolled highest": "the team with the highest total"},
            {
                "    set best to the highest of everyone's throw\n": "",
                "the number of best in everyone's throw is 1": "there is no tie for the highest team throw",
                "the player with the highest throw": "the team with the highest throw",
            },
        ),
    ),
)
