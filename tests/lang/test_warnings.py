"""Each warning: a text that gets it, what its first fix writes, and a near miss that gets none.

The cases are model-written.
"""

import re
from pathlib import Path
from random import Random
from textwrap import indent
from typing import NamedTuple

import pytest

from tests.lang.corpus import EXAMPLES, damaged, generated_text
from tests.lang.texts import play
from thunderpig.examples import NAMES, example
from thunderpig.lang.mending import warnings
from thunderpig.lang.remarks import Remark, fixes_for, mistakes_in, remarks_on


def game(turn, headings="play 5 rounds", section="on your turn:"):
    return f"{headings}\n{section}\n{indent(turn, '    ')}\n"


# In each frame, a case's lines go in place of the `@`.
ONE = game("roll 1 die\nyou score 1\n@")
TWO = game("roll 2 dice\nyou score 1\n@")
THREE = game("roll 3 dice\n@")
FRESH = game("@")
ROUND = game("@", section="each round:")
GOLD = game(
    "roll 1 die\n@\nif your gold is at least 9: you score 1",
    "play 5 rounds\neach player starts with 8 gold",
)
POT = game(
    "set pot to 0\nrepeat:\n    roll 1 die\n    add the roll to pot\n    @\n    choose:\n"
    '        "Roll": go on\n        "Hold":\n            add pot to your score\n            end the turn'
)
TRACK = game("roll 1 die\n@", "track of 30 squares\nladder from 4 to 9\nfirst to the finish wins")
MOVED = TRACK.replace("@", "move your token by the roll\n    @")
_RACE = "for 2 players\ntrack of 30 squares\nfirst to the finish wins\n"
GIVEN = game("roll 1 die\nchoose a token to move by the roll\nif you cannot: go on", _RACE + "@")
KINDS = game("roll 1 die\n@", _RACE + "each player has 2 hares and a tortoise\nhares move double")
HEADING = game("roll 1 die\nadd the roll to your score\nif your score is at least 60: you win", "@")
RACE = game("roll 1 die\n@", "first to 50 wins")
TEAMS = game(
    "roll 1 die\nadd the roll to your score\n@", "play in two teams\nfirst team to 30 wins"
)
TEAM_TOP = game("roll 1 die\nadd the roll to your score", "play in two teams\nplay 5 rounds\n@")
DECK = game("@", "play 5 rounds\na deck of 1 to 40")
HANDS = game("you score 1\n@", "play 5 rounds\na deck of 1 to 40\ndeal 3 cards each")
EVENTS = game("@", 'play 5 rounds\n9 cards "Gift": you score 1\ndeal 1 card each')
WHOLE = "@"
THROWS = "for each player:\n    roll 1 die\n    set your throw to the roll\n"
HURT = "each player starts with 10 health\non your turn:\n    roll 1 die\n    take {} from your health\n    if your health {}: you are out"  # noqa: E501
BIDS, HIGHEST = "everyone secretly bids from 1 to 3", "whoever bid the most gets a point"
BETS = 'for each player: choose:\n    "Stay": go on\n    "Dare": you score 1'
CUPS, CODE = "everyone rolls 2 dice in secret", "secretly pick a code from 1 to 3"
GUESSES = "everyone else guesses it\nanyone who guessed right gets a point"
MATCH = "if the picks match, player 2 gets a point"


class Case(NamedTuple):
    code: str
    frame: str
    written: str
    mended: str  # by the first fix
    near_miss: str


# fmt: off
CASES = [
    # Teams
    Case("only-you-are-out", TEAMS, "if you roll a 1, you lose", "if the roll is 1: your team is out",
         "if you roll a 1, you are out"),
    Case("once-for-each-player", TEAMS, "everyone else gets 2 points",
         "as each other team: you score 2 points",
         "everyone scores what you rolled"),
    Case("once-for-each-player", TEAM_TOP, "everyone starts with 5 points", "each team starts with 5 points",
         "everyone starts with 0 points"),
    Case("once-for-each-player", TEAMS, "you and your partner get 2 points", "your team scores 2 points",
         "your partner gets 2 points"),
    Case("goal-out-of-reach", game("roll 1 die\nadd the roll to your score", "2 v 2\nplay 2 rounds\n@"),
         "first team to 25 wins", "first team to 16 wins", "first team to 24 wins"),
    Case("passed-to-a-partner", TEAMS, "say 1\ngive your partner 2 points", "say 1",
         "give the other team 2 points"),
    Case("one-value-for-all-teams", WHOLE,
         game("roll 1 die\nadd the roll to team_gold\nif team_gold is at least 9: you win",
              "two teams\nteam_gold starts at 0"),
         game("roll 1 die\nadd the roll to your team's gold\nif your team's gold is at least 9: you win",
              "two teams\neach team starts with 0 gold"),
         game("roll 1 die\nadd the roll to pot\nif pot is at least 9: you win",
              "two teams\npot starts at 0")),
    Case("which-other-team", game("@", "teams of 2\nplay 5 rounds"), "the other team gets 2 points",
         "choose another team\ntheir team scores 2 points", "the next team gets 2 points"),
    Case("tie-between-players",
         game("everyone rolls a die\n@\n    say 1\nthe team with the highest total gets a point",
              "two teams\nplay 5 rounds", "each round:"),
         "if there is a tie:", "if there is a tie for the highest team roll:",
         "if there is a tie for the highest team total:"),
    Case("no-teams-made", HEADING, "everyone has a partner", "play in teams of 2",
         "everyone finds a partner"),
    # Titles and notes
    Case("title-is-a-rule", HEADING, "Game is first to twenty", "first to 20 wins", "game Race to 20"),
    Case("title-is-a-rule", HEADING, "game ends after 12 rounds", "play 12 rounds", "game Over and Out"),
    Case("title-is-a-rule", HEADING, "game for 3 players", "for 3 players", "game First to 60"),
    Case("note-is-a-rule", HEADING, "Note: first to 20 wins", "first to 20 wins", "note: first to 60 wins"),
    Case("note-is-a-rule", ONE, "note: if the roll is 6: you score 4", "if the roll is 6: you score 4",
         "note: if the roll is 6: you score 4\nif the roll is 6: add 4 to your score"),
    # Signs and sums
    Case("slash-is-not-or", ONE, "if the roll is 1/2/3: you win", "if the roll is 1, 2 or 3: you win",
         "if the roll is at least 12/2: you win"),
    Case("dash-is-not-a-range", MOVED, "if your token is on 10-20: skip your next turn",
         "if your token is between 10 and 20: skip your next turn", "move your token by 20-10"),
    Case("fraction-is-zero", ONE, "set your score to 2/3 * your score",
         "set your score to your score * 2 / 3", "set your score to your score * 1/2"),
    Case("needs-brackets", ONE, "set your score to the larger of 0 and your score - 2",
         "set your score to the larger of 0 and (your score - 2)",
         "set your score to (the larger of 0 and your score) - 2"),
    Case("halves-only-a-part", ONE, "you score half of your score + the roll",
         "you score half of (your score + the roll)", "you score 2 + the roll * 3"),
    Case("halves-only-a-part", TWO, "you score the highest die + the lowest die / 2",
         "you score (the highest die + the lowest die) / 2", "you score your score + the roll / 2"),
    Case("minus-after-lose", ONE, "you lose -2 points", "you lose 2 points", "you score -2"),
    Case("minus-after-back", MOVED, "move your token back -2", "move your token back 2",
         "move your token by -2"),
    Case("slashes-start-a-comment", ONE, "you score the roll // 2", "you score the roll / 2",
         "you score the roll // 2 would be dull"),
    Case("or-is-a-range", HEADING, "for 2 or 4 players", "for 2 to 4 players", "for 2 or 3 players"),
    # Getting and losing
    Case("changes-the-score", GOLD, "you lose half your gold", "take half of your gold from your gold",
         "you lose half your score"),
    Case("changes-the-score", GOLD, "for each other player: you get their gold",
         "for each other player: add their gold to your gold", "you score your gold"),
    Case("lose-the-pot", POT, "if the roll is 1: you lose the pot", "if the roll is 1: set pot to 0",
         "if the roll is 1: you lose pot points"),
    Case("pot-stays-full", POT, "if the roll is 6: you win the pot",
         "if the roll is 6:\n    you score pot\n    set pot to 0",
         "if the roll is 6:\n    you win the pot\n    end the turn"),
    Case("not-just-one", game("@", "setting goal is 5\nfirst to goal wins"), "you score a goal",
         "you score 1 point", "you score goal - 3"),
    Case("a-roll-is-points", ONE, "if the roll is 6: you get a roll",
         "if the roll is 6: take another turn", "if the roll is 6: you get the roll"),
    Case("how-many-points", ONE, "you lose points", "you lose the roll", "you lose a point"),
    Case("scores-anyway", FRESH, "roll 1 die\nif the roll is 1: you score nothing\nyou score 2",
         "roll 1 die\nif the roll is 1: end the turn\nyou score 2",
         "roll 1 die\nif the roll is 1: you score nothing\notherwise: you score 2"),
    # Boards
    Case("across-the-track", MOVED, "move your token up 3", "move your token by 3",
         "move your token forward 3"),
    Case("across-the-track", MOVED, "move your token down 3", "move your token back 3",
         "move your token backwards 3"),
    Case("move-to-the-roll", TRACK, "move your token to the roll", "move your token by the roll",
         "move your token by 5\nif your token is on 6: move your token to the roll"),
    Case("own-token-counts", MOVED, "if the landing has a token: skip your next turn",
         "if the landing has a rival token: skip your next turn",
         "if the landing has 2 tokens: skip your next turn"),
    # Kinds of token
    Case("not-tokens", GIVEN, "each player has a hare and a tortoise",
         "each player's tokens are a hare and a tortoise",
         "each player has a hare and a tortoise\nhares move double"),
    Case("own-move-unused", KINDS, "choose a token to move by twice the roll",
         "choose a token to move as its kind does", "choose a token to move by the roll"),
    Case("kind-never-moves", KINDS, "move your hare", "choose a token to move",
         "move your hare\nmove your tortoise 1"),
    Case("nothing-is-captured", f"first to catch 2 hares wins\n{KINDS}", "choose a token to move",
         "choose a token to move\ncapture rival hares on the landing",
         "choose a token to move\nif you land on a rival hare, capture it"),
    Case("nothing-is-bumped", f"hares are safe\n{KINDS}", "choose a token to move",
         "choose a token to move\nsend back the rival tokens on the landing",
         "choose a token to move\nif you land on another player, they go back 2"),
    # The flow of play
    Case("never-reached", ONE, "if the roll is 1:\n    end the turn\n    you lose 2 points",
         "if the roll is 1:\n    you lose 2 points\n    end the turn",
         "if the roll is 1:\n    take another turn\n    you lose 2 points"),
    Case("happens-every-time", ONE, 'if the roll is 6:\n    say "Six!"\nyou win',
         'if the roll is 6:\n    say "Six!"\n    you win', "if the roll is not 6: end the turn\nyou win"),
    Case("happens-every-time", ROUND, THROWS + "whoever has the highest throw wins",
         THROWS + "whoever has the most throw scores 1 point",
         THROWS + "if the round is 5: whoever has the highest throw wins"),
    Case("endless-loop", FRESH, "repeat:\n    roll 1 die\n    you score the roll",
         'repeat:\n    roll 1 die\n    you score the roll\n    choose:\n        "Again": go on\n'
         '        "Stop": stop repeating',
         "repeat:\n    roll 1 die\n    you score the roll\n    if the roll is 1: end the turn"),
    Case("endless-loop", ONE, "repeat until the roll is 6:\n    you score 1",
         "repeat until the roll is 6:\n    you score 1\n    roll 1 die",
         "repeat until the roll is 6: reroll the roll"),
    Case("ends-the-whole-game", ROUND,
         "roll 1 die\nif the roll is 1: nobody wins\notherwise: for each player: you score 1",
         "roll 1 die\nif the roll is 1: go on\notherwise: for each player: you score 1",
         "roll 1 die\nfor each player: you score 1\nif the round is 4: nobody wins"),
    Case("over-either-way", ONE, "if the roll is 6: you win\notherwise: you lose",
         "if the roll is 6: you score 1\notherwise: go on",
         "if the roll is 6: you win\notherwise if the roll is 1: you lose"),
    Case("skips-the-next-turn", POT, "if the roll is 1: you lose your turn",
         "if the roll is 1: end the turn", "if the roll is 1: you miss a turn"),
    Case("start-again-keeps-it", POT, "if the roll is 1: start again",
         "if the roll is 1:\n    set pot to 0\n    start again", "if the roll is 6: start again"),
    Case("unused-rule", game("you score 1") + "@", "rule bonus:\n    you score 5",
         "    do bonus\nrule bonus:\n    you score 5",
         "at the end:\n    for each player: do bonus\nrule bonus:\n    you score 5"),
    # The order of two lines
    Case("swap-needs-a-spare", GOLD, "set your gold to your score\nset your score to your gold",
         "set spare to your gold\nset your gold to your score\nset your score to spare",
         "set your gold to your score\nset your score to the roll"),
    Case("changed-too-soon", GOLD, "set your gold to 0\nadd your gold to your score",
         "add your gold to your score\nset your gold to 0", "set your gold to 0\nadd 1 to your score"),
    Case("undone-by-the-next-if", GOLD,
         "if your gold is 8: set your gold to 9\nif your gold is 9: set your gold to 8",
         "if your gold is 8: set your gold to 9\notherwise if your gold is 9: set your gold to 8",
         "if your gold is 8: set your gold to 9\nif your gold is 7: set your gold to 8"),
    # Players
    Case("tie-goes-to-first-seat", ROUND, THROWS + "the player with the highest throw scores 1",
         THROWS + "whoever has the highest throw scores 1",
         THROWS + "if the number of (the highest of everyone's throw) in everyone's throw is 1:\n"
         "    the player with the highest throw scores 1"),
    Case("tie-goes-to-first-seat", ROUND.replace("@", "for each player: you score 3\n    @"),
         "for each player: if your score is at least 9: you win",
         "for each player: if your score is at least 9: end the game",
         "if anyone's score is at least 9: end the game"),
    Case("you-in-place-of-they", ONE, "for each other player: you lose 1 point",
         "for each other player: they lose 1 point", "for each other player: you score their score"),
    Case("which-other-player", game("@", "for 2 to 4 players\nplay 5 rounds"),
         "the other player gets 2 points", "the player on your left scores 2 points",
         "the next player gets 2 points"),
    # Dice
    Case("roll-before-rolling", FRESH, "add the roll to your score\nroll 2 dice",
         "roll 2 dice\nadd the roll to your score",
         "repeat until the roll is 6:\n    roll 1 die\n    you score 1"),
    Case("roll-is-replaced", FRESH, "roll 1 die\nroll 1 die\nyou score the roll",
         "roll 2 dice\nyou score the roll", "roll 1 die\nroll the roll dice\nyou score the roll"),
    Case("roll-is-replaced", FRESH, "repeat 3 times:\n    roll 1 die\nyou score the roll",
         "roll 3 dice\nyou score the roll", "repeat 3 times:\n    roll 1 die\n    you score the roll"),
    Case("last-roll-is-ignored", ONE, "if the roll is 6: roll the dice",
         "if the roll is 6: take another turn", "if the roll is 6: roll the dice\nyou score the roll"),
    Case("one-roll-for-all", ROUND, "for each player:\n    roll 1 die\nfor each player: you score the roll",
         THROWS + "for each player: you score your throw",
         "roll 1 die\nfor each player: you score the roll"),
    Case("count-is-not-sides", FRESH, "roll a 20 dice\nyou score the roll",
         "roll 1 die with 20 sides\nyou score the roll", "roll 20 dice\nyou score the roll"),
    Case("dice-do-not-explode", FRESH, "roll 1d6!\nyou score the roll",
         "set rolled to 0\nrepeat:\n    roll 1 die\n    add the roll to rolled\n"
         "    if the roll is not 6: stop repeating\nyou score rolled", "roll 1 die!\nyou score the roll"),
    Case("kept-dice-left-out", THREE, "keep the highest die\nadd the roll to your score",
         "keep the highest die\nadd the kept dice to your score",
         "set aside the lowest die\nadd the roll to your score"),
    Case("dice-are-the-choice", FRESH,
         "choose a number from 2 to 12\nroll 2 dice\nif the dice add up to the choice: you score 1",
         "choose a number from 2 to 12\nroll 2 dice\nif the roll is the choice: you score 1",
         "roll 3 dice\nchoose 2 dice from the roll\nif the dice add up to 7: you score 1"),
    Case("nothing-is-kept", THREE, "you score the kept dice", "you score the roll",
         "keep the 6s\nyou score the kept dice"),
    Case("keep-is-for-dice", POT, "if the roll is 6: keep the pot",
         "if the roll is 6:\n    add pot to your score\n    end the turn", "set aside a 6"),
    Case("keep-is-for-dice", ONE, "the next player loses 2 points\nkeep the roll",
         "the next player loses 2 points\nadd 2 to your score", "you lose 2 points\nkeep the roll"),
    Case("roll-before-rolling", FRESH, "if your score is 3: go on\notherwise: you score the roll\nroll 1 die",
         "roll 1 die\nif your score is 3: go on\notherwise: you score the roll",
         "if your score is 3: roll 1 die\nyou score the roll + 3"),
    Case("face-is-not-a-count", THREE, "reroll 2\nyou score the roll",
         "choose 2 dice from the roll\nreroll the choice\nyou score the roll",
         "reroll a 2\nyou score the roll"),
    # Questions
    Case("never-true", TWO, "if the roll is 1: you win", "if the roll has a 1: you win",
         "if the roll is 2: you win"),
    Case("never-true", TWO, "if the roll has 7: you win", "if the roll is 7: you win",
         "if the roll has 6: you win"),
    Case("never-true", ONE, "if the roll is more than 6: you win", "if the roll is at least 6: you win",
         "if the roll is 6: roll 2 dice\nif the roll is more than 6: you win"),
    Case("never-true", ONE, "if the roll is 1 and the roll is 2: you win",
         "if the roll is 1 or the roll is 2: you win",
         "if the roll is at least 1 and the roll is at most 2: you win"),
    Case("never-true", MOVED, "if your token is more than 30: you win",
         "if your token is at least 30: you win", "if your token is more than 29: you win"),
    Case("never-true", MOVED, "if your token is on 4: you win", "if your token is on 5: you win",
         "if your token is on 9: you win"),
    Case("always-true", FRESH, "roll the dice\nif the roll is a double: you score 1",
         "roll 2 dice\nif the roll is a double: you score 1",
         "roll 1 die\nif the roll is 1: you score 1\notherwise if the roll is at most 6: you score 2"),
    Case("always-true", ONE, "if the roll is not 1 or the roll is not 2: you win",
         "if the roll is not 1 and the roll is not 2: you win", "if the roll is not 1 or 2: you win"),
    Case("face-is-a-total", TWO, "if the roll is 6s: you win", "if the roll has two 6s: you win",
         "if the roll is a 7: you win"),
    Case("double-is-all-the-dice", THREE, "if the roll is a double: you score 1",
         "if the roll has a pair: you score 1", "if the roll is all the same: you score 1"),
    Case("has-means-exactly", GOLD, "if your gold has 5: you score 1",
         "if your gold is at least 5: you score 1", "set hand to 1, 5\nif hand has 5: you score 1"),
    Case("number-is-never-empty", POT, "if pot is empty: end the turn", "if pot is 0: end the turn",
         "if the roll is empty: end the turn"),
    Case("everyone-is-added-up", ONE, "if your score is more than everyone's score: you win",
         "if your score is more than the highest of the others' score: you win",
         "if your score is more than the total of the others' score: you win"),
    Case("and-goes-before-or", GOLD, "if the roll is 5 or the roll is 6 and your gold is 8: you win",
         "if (the roll is 5 or the roll is 6) and your gold is 8: you win",
         "if the roll is 5 or (the roll is 6 and your gold is 8): you win"),
    # Several `if` lines
    Case("or-more", TWO, "if the roll has one 1: you win",
         "if the number of 1s in the roll is 1: you win",
         "if the roll has two 1s: you score 9\notherwise if the roll has one 1: you win"),
    Case("otherwise-after-ifs", ONE,
         "if the roll is 1: you lose 1\nif the roll is 6: you score 6\notherwise: you score 2",
         "if the roll is 1: you lose 1\notherwise if the roll is 6: you score 6\notherwise: you score 2",
         "if the roll is 1: end the turn\nif the roll is 6: you score 6\notherwise: you score 2"),
    Case("otherwise-after-ifs", ONE,
         "If you roll a 1 you lose 1 point\nIf you roll a 6 you get 6 points\notherwise you get 2 points",
         "If you roll a 1 you lose 1 point\notherwise if you roll a 6 you get 6 points\n"
         "otherwise you get 2 points",
         "if the roll is 6: you score 6\nif the roll is at least 4: you score 1\notherwise: you lose 1"),
    Case("caught-earlier", ONE,
         "if the roll is more than 3: you score 1\notherwise if the roll is 6: you score 6",
         "if the roll is more than 3 and not (the roll is 6): you score 1\n"
         "otherwise if the roll is 6: you score 6",
         "if the roll is 6: you score 6\notherwise if the roll is more than 3: you score 1"),
    # Names
    Case("not-the-score", HEADING, "points start at 10", "each player starts with 10 points",
         "your score starts at 10"),
    Case("shared-by-all", WHOLE,
         game("take 1 from lives\nif lives is 0: you are out", "lives start at 3"),
         game("take 1 from your lives\nif your lives is 0: you are out", "each player starts with 3 lives"),
         game("take 1 from sticks\nif sticks is 0: you are out", "sticks start at 3")),
    Case("starts-again-every-turn", WHOLE,
         game("set your score to 0\nroll 1 die\nyou score the roll"),
         game("roll 1 die\nyou score the roll", "play 5 rounds\neach player starts with 0 points"),
         game("set your score to 0\nroll 1 die\nyou score the roll", "play 1 round")),
    Case("can-skip-past", WHOLE, HURT.format("the roll", "is 0"), HURT.format("the roll", "is at most 0"),
         HURT.format("2", "is 0")),
    Case("can-skip-past", WHOLE, HURT.format("3", "is 0"), HURT.format("3", "is at most 0"),
         HURT.format("1", "is 0")),
    Case("can-skip-past", ONE, "you score the roll\nif your score is 20: you win",
         "you score the roll\nif your score is at least 20: you win",
         "you score the roll\nif your score is 20: you win\nif your score is more than 20: you lose 5"),
    Case("unused-name", ONE, "set bonus to 5\ngo on", "go on", "set bonus to 5\nsay bonus"),
    Case("unused-setting", HEADING, "setting goal is 30", "setting goal is 30\nfirst to goal wins",
         "setting rounds is 30"),
    Case("unused-choice", THREE, "choose 2 dice from the roll\nyou score the roll",
         "choose 2 dice from the roll\nyou score the choice",
         "choose 2 dice from the roll\nyou score the dice"),
    Case("unused-die", game("@\nyou score the roll", "die big has faces 5, 10\nplay 5 rounds"),
         "roll 2 dice", "roll 2 big dice", "roll 1 big die and 1 d6"),
    # Goals
    Case("goal-out-of-reach", RACE, "set your score to the roll", "add the roll to your score",
         "set your score to your score + the roll"),
    Case("goal-out-of-reach", RACE, "you lose the roll", "you lose the roll\nadd the roll to your score",
         "you lose 3 - the roll\nyou score 1"),
    Case("goal-out-of-reach", game("roll 1 die\nyou score the roll", "play 5 rounds\n@"),
         "first to 31 wins", "first to 20 wins", "first to 30 wins"),
    Case("goal-already-reached", WHOLE,
         game("you lose 3", "each player starts with 20 points\nfirst to 0 wins"),
         game("you lose 3\nif your score is at most 0: you win", "each player starts with 20 points"),
         game("you score 3", "each player starts with 20 points\nfirst to 21 wins")),
    Case("first-to-is-highest", WHOLE, game("you score 3", "lowest score wins\nfirst to 20 wins"),
         game("you score 3\nif anyone's score is at least 20: end the game", "lowest score wins"),
         game("you score 3", "highest score wins\nfirst to 20 wins")),
    Case("no-lane-for-the-roll",
         game("roll 2 dice\nmove that horse forward 1\nyou score 1", "play 5 rounds\n@"),
         "there are 6 horses", "there is a lane for each horse from 2 to 12", "there are 12 horses"),
    Case("boxes-never-filled", game("roll 1 die\n@", "each player has boxes 1 to 3"),
         "choose a box", "fill a box", "choose a box and fill it"),
    Case("lanes-never-move", game("roll 1 die\nyou score 1\n@", "play 5 rounds\nthere are 6 horses"),
         "go on", "go on\nmove the horse you rolled forward 1", "move horse 2 forward 1"),
    Case("tokens-never-move", TRACK, "go on", "go on\nmove your token by the roll", "move your token by 1"),
    Case("never-ends", WHOLE, game("roll 1 die\nyou score 1", "game Test"),
         game("roll 1 die\nyou score 1", "game Test\nfirst to 50 wins"),
         game("roll 1 die\nyou score 1", "setting rounds is 3")),
    Case("never-drawn", DECK, "you score 1", "you score 1\ndraw from the deck", "draw a card and score it"),
    Case("never-played", EVENTS, "draw a card", "draw a card\nplay a card", "turn up a card"),
    Case("never-shown", HANDS, "draw a card\nplay a card face down",
         "draw a card\nplay a card face down\nshow the cards", "draw a card\nplay a card"),
    Case("may-have-no-card", HANDS, "play an odd card", "play an odd card\nif you cannot: draw a card",
         "play an odd card\nif you cannot: go on"),
    Case("may-have-no-card", HANDS, "play a card", "play a card\ndraw a card", "discard a card"),
    Case("worth-nothing", WHOLE, game("draw one\nscore it", "play 5 rounds\na bag of gold and tin"),
         game("draw one\nscore it", 'play 5 rounds\na bag of gold and tin\n"gold" is worth 1'),
         game("draw one\nscore it", "play 5 rounds\na bag of gold and tin\ntin is worth 2")),
    Case("too-few-to-deal", game("score your hand", "@\nplay 5 rounds\na deck of 1 to 20\ndeal 5 cards each"),
         "for 2 to 6 players", "for 2 to 4 players", "for 3 players"),
    Case("nobody-scores", FRESH, "roll 1 die", "roll 1 die\nadd the roll to your score",
         "roll 1 die\nif the roll is 1: you are out"),
    # Secrets
    Case("secret-given-away", ROUND, f"{BIDS}\nsay the highest bid\n{BETS}\nshow the bids\n{HIGHEST}",
         f"{BIDS}\nshow everyone's bid\nsay the highest bid\n{BETS}\nshow the bids\n{HIGHEST}",
         f"{BIDS}\n{BETS}\nshow the bids\nsay the highest bid\n{HIGHEST}"),
    Case("secret-given-away", ROUND, f"{BIDS}\n{HIGHEST}\n{BETS}\nreveal",
         f"{BIDS}\nshow everyone's bid\n{HIGHEST}\n{BETS}\nreveal", f"{BIDS}\n{HIGHEST}\n{BETS}"),
    Case("secret-given-away", FRESH, f'{CODE}\nif the code is 1: say "Easy"\n{GUESSES}',
         f'{CODE}\nshow the secret code\nif the code is 1: say "Easy"\n{GUESSES}',
         f'{CODE}\n{GUESSES}\nif the code is 1: say "Easy"'),
    Case("secret-never-shown", ROUND, f"{CUPS}\neveryone scores their dice",
         f"{CUPS}\nshow everyone's dice\neveryone scores their dice",
         f"{CUPS}\neveryone scores the number of dice in play"),
    Case("secret-never-shown", FRESH, "roll a die in secret\nif the roll is 6: you score 1",
         "roll a die in secret\nshow the roll\nif the roll is 6: you score 1",
         "roll a die in secret\nshow your die\nif the roll is 6: you score 1"),
    Case("secret-unused", ROUND, f"{BIDS}\n{BETS}", f"{BIDS}\nanyone whose bid is 3 gets a point\n{BETS}",
         f"{BIDS}\n{HIGHEST}"),
    Case("picks-in-the-open", ROUND, f"everyone bids from 1 to 3\n{HIGHEST}",
         f"everyone bids from 1 to 3 in secret\n{HIGHEST}", f"everyone bids from 1 to 3 out loud\n{HIGHEST}"),
    Case("picks-in-the-open", ROUND, f"player 1 picks up or down\nplayer 2 picks up or down\n{MATCH}",
         f"player 1 picks up or down in secret\nplayer 2 picks up or down in secret\n{MATCH}",
         "everyone picks up or down\nroll a die\nanyone who picked up scores the roll"),
]
# fmt: on
each_case = pytest.mark.parametrize("case", CASES, ids=lambda case: case.code)


def filled(frame, lines):
    before, after = frame.split("@")
    return before + lines.replace("\n", "\n" + before.rpartition("\n")[2]) + after


def first_fix(text):
    return fixes_for(text, remarks_on(text)[0])[0].text


@each_case
def test_warns(case):
    remarks = remarks_on(filled(case.frame, case.written))
    assert [(each.level, each.code) for each in remarks] == [("warning", case.code)]
    assert remarks[0].message.endswith(".")


@each_case
def test_the_first_fix_ends_the_warning(case):
    mended = first_fix(filled(case.frame, case.written))
    assert mended == filled(case.frame, case.mended)
    assert remarks_on(mended) == []


@each_case
def test_a_near_miss_has_no_warning(case):
    assert remarks_on(filled(case.frame, case.near_miss)) == []


def test_every_code_has_a_case_and_is_in_the_docs():
    source = "".join(each.read_text("utf-8") for each in Path(warnings.__path__[0]).glob("*.py"))
    codes = set(re.findall(r'"([a-z]+(?:-[a-z]+)+)"', source))
    assert codes == {case.code for case in CASES}
    page = (Path(__file__).parents[2] / "docs" / "warnings.md").read_text("utf-8")
    assert set(re.findall(r"^\| `([a-z-]+)` \|", page, re.MULTILINE)) == codes


@pytest.mark.parametrize("name", NAMES)
def test_no_example_has_a_warning(name):
    assert remarks_on(example(name)) == []


def test_a_warning_names_its_place_and_its_cause():
    message = "`the roll is 1` is never true. The roll here is 2 dice, with a total from 2 to 12."
    assert remarks_on(filled(TWO, "if roll is 1: you win")) == [
        Remark(5, 8, "warning", "never-true", message)
    ]


def test_warnings_wait_until_there_is_no_mistake():
    remarks = remarks_on(filled(ONE, "you lose -2\nyou score zork\nif the roll is 9: you win"))
    assert [(each.line, each.level) for each in remarks] == [(6, "mistake")]


def test_saying_that_nothing_is_scored_after_the_turn_ends_is_harmless():
    assert remarks_on(filled(POT, "if the roll is 1:\n    end the turn\n    you score 0")) == []


def test_warnings_come_in_line_order():
    remarks = remarks_on(filled(ONE, "if the roll is 9: you win\nyou lose -2"))
    assert [each.code for each in remarks] == ["never-true", "minus-after-lose"]


def test_a_fix_keeps_the_rest_of_the_row_and_the_line_endings():
    text = filled(ONE, "IF THE ROLL IS ONE:  you lose -2  # ouch").replace("\n", "\r\n")
    assert first_fix(text) == text.replace("-2", "2 points")


def test_a_fix_keeps_the_writers_english():
    text = filled(TWO, "You get ten points if you roll 13!")
    assert text.replace("13", "12") in [each.text for each in fixes_for(text, remarks_on(text)[0])]


def test_a_tie_can_go_to_nobody_or_to_all():
    text = filled(ROUND, THROWS + "the player with the highest throw scores 1")
    nobody, everybody = (each.text for each in fixes_for(text, remarks_on(text)[0]))
    scores = [
        play(each, [5], [2], [5], players=3).summary()["scores"] for each in (nobody, everybody)
    ]
    assert scores == [[0, 0, 0], [1, 0, 1]]


def test_the_other_player_is_clear_unless_the_text_allows_more_than_two():
    for players in ("", "for 2 players\n"):
        assert remarks_on(players + game("the other player gets 2 points")) == []


def test_a_text_past_the_limit_is_one_mistake_with_no_fix():
    text = "#" * 70_000
    (remark,) = remarks_on(text)
    assert (remark.level, fixes_for(text, remark)) == ("mistake", [])


@pytest.mark.parametrize("seed", range(4))
def test_any_text_that_plays_can_be_studied_and_its_fixes_compile(seed):
    source = Random(seed)
    texts = [generated_text(10 * seed + each) for each in range(10)]
    texts += [damaged(source.choice(EXAMPLES), source, 0.05) for _ in range(10)]
    for text in (each for each in texts if not mistakes_in(each)):
        for remark in remarks_on(text)[:3]:
            assert not any(mistakes_in(fix.text) for fix in fixes_for(text, remark))
