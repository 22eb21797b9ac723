"""Games with secrets, and a table at which they are played through the page, step by step."""

from tests.matches import NAMES, record
from tests.ui.tab import MATCH, Disk, Tab
from thunderpig.core.work import at_once
from thunderpig.formats.extras import Extras
from thunderpig.ui.play import live_match

KICK = """game "Kick"
for 2 players
play 2 rounds
your side starts at nothing
each round:
    set everyone's side to nothing
    for each player:
        in secret:
            choose:
                "Left": set your side to "Left"
                "Right": set your side to "Right"
    show everyone's side
    roll a die
    if the roll is at least 4: player 1 scores 1
"""
BLUFF = """game "Bluff"
for 2 to 6 players
play 2 rounds
your hand starts at nothing
each round:
    for each player:
        in secret:
            roll 2 dice
            if the roll has a 6: say "A lucky six"
        set your hand to the roll
    for each player:
        choose a bet from 0 to 2
    for each player:
        choose:
            "Call":
                show everyone's hand
                for each player: you score the highest of your hand
                end the round
            "Pass": go on
"""
# How many steps a player takes depends on what they picked.
PLOT = """game "Plot"
for 2 to 4 players
play 2 rounds
your plan starts at 0
each round:
    for each player:
        in secret:
            choose:
                "Rest": set your plan to 1
                "Aim":
                    choose a number from 2 to 4
                    set your plan to the choice
                "Gamble":
                    roll a die
                    set your plan to the roll
    for each player:
        if your plan is more than 2: add 1 to your plan
    for each player:
        choose a boast from 1 to 2
    for each player:
        you score your plan
"""
MINES = """game "Mines"
for 2 players
track of 12 squares
each player has 2 tokens
tokens bear off
play 5 rounds
your mine starts at 0
at the start:
    for each player:
        in secret:
            choose a number from 1 to 6
            set your mine to the choice
on your turn:
    roll a die
    choose a token to move by the roll
    if the roll is the next player's mine: send back rival tokens on the board
"""
# Nothing is ever shown, but each guess tells a little.
GUESS = """game "Guess"
for 2 players
play 3 rounds
your code starts at 0
at the start:
    for each player:
        in secret:
            roll a die
        set your code to the roll
on your turn:
    choose a number from 1 to 6
    if the choice is the next player's code: you score 1
"""
HANDS_UP = """game Hands Up
for 2 to 4 players
play 3 rounds
each round:
    everyone secretly picks a number from 1 to 5
    everyone rolls a die in secret
    everyone shows their pick
    the highest pick scores 1
    everyone shows their dice
"""
SIGNALS = """game Signals
for 4 players
players 1 and 3 against players 2 and 4
play 2 rounds
your team's plan starts at 0
each round:
    everyone secretly picks a number from 1 to 3
    for each player:
        add your pick to your team's plan
    for each player:
        choose a boast from 1 to 2
    for each player:
        your team scores your team's plan
"""
TRUMPS = """game Trumps
for 2 to 4 players
a deck of 1 to 14
play 3 rounds
at the start:
    deal 3 cards to everyone
on your turn:
    play a card from your hand
    you score the card
    if the card is less than 5: draw a card
"""
# A secret moves a lane that everyone can see.
STABLES = """game Stables
for 2 players
play 2 rounds
there is a lane for each horse from 1 to 3
your tip starts at 0
at the start:
    for each player:
        in secret: roll a die
        set your tip to the roll
on your turn:
    choose a horse
    choose a number from 1 to 2
    move the horse forward by the next player's tip
"""
TEXTS = {
    "kick": KICK,
    "bluff": BLUFF,
    "plot": PLOT,
    "mines": MINES,
    "guess": GUESS,
    "hands up": HANDS_UP,
    "signals": SIGNALS,
    "trumps": TRUMPS,
    "stables": STABLES,
}


def sit_at(text, steps=(), *, players=2, bots=(), switches=(), room="rules"):
    """`bots` are the seats that have one."""
    disk, seats = Disk(), ["random" if seat in bots else None for seat in range(players)]
    saved = record("rules", steps, NAMES[:players], rules=text, bots=seats)
    tab = Tab(disk, "")
    for name in switches:
        tab.act("switch", name)
    if room == "rules":
        disk[MATCH + "0"] = saved
        tab.go("rules/0")
        return tab
    tab.go("workshop")
    tab.act("try-text", text)
    table = tab.app.room.play.table
    match = live_match.read_match(saved)
    Extras(match).of = Extras(table.match).of
    tab.app.room.play.matches.start(match)
    tab.act("pane", "play")
    return tab


def load_steps(monkeypatch, tab, steps):
    """Whatever the app throws, and whatever a bot picks, is the next of these."""

    def next_step():
        return steps[len(tab.app.room.play.table.match.moves)]

    def choice(_):
        return at_once(step if isinstance(step := next_step(), str) else None)

    monkeypatch.setattr(live_match, "throw", lambda _: tuple(next_step()))
    monkeypatch.setattr(live_match.LiveMatch, "automatic_choice", choice)
