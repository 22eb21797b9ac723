"""The tables under "Teams". Unless a case says otherwise, Ada and Cleo play Bo and Dev."""

from tests.lang.reference.cases import GAP, case, say, turn

TWO = "play in two teams"
HELD = f"""{TWO}
each team starts with 3 lives
everyone starts with 2 coins
at the start:
    team 1 gets 5 points
    team 2 gets 1 point
    player 3 gets 4 coins"""


def seated(*teams, counts, names=None):
    players, named = sum(map(len, teams)), {"team_names": names} if names else {}
    text = turn("roll a die", headings=GAP)
    return case(text, players=players, teams=teams, player_counts=counts, **named)


def playing(*lines, headings=f"{TWO}\n{GAP}", throws=([4],), **expected):
    return case(turn("roll a die", *lines, headings=headings), *throws, **expected)


TEAM_HEADINGS = {
    TWO: seated((0, 2, 4), (1, 3, 5), counts=[4, 6, 8]),
    "play in teams of 2": seated((0, 3), (1, 4), (2, 5), counts=[4, 6, 8]),
    "players 1 and 2 against 3 and 4": seated((0, 1), (2, 3), counts=[4]),
    "player 1 against everyone else": seated((0,), (1, 2, 3), counts=[3, 4, 5, 6, 7, 8]),
    "everyone is on the same team": seated((0, 1), counts=[2, 3, 4, 5, 6, 7, 8]),
    "the teams are Red and Blue": seated((0, 2), (1, 3), counts=[4, 6, 8], names=("Red", "Blue")),
    "player 1 is the Fox. The others are the Hounds": seated(
        (0,), (1, 2), counts=[3, 4, 5, 6, 7, 8], names=("Fox", "Hounds")
    ),
    "each team starts with 3 lives": playing("lose a life", say("your partner's lives"), said="2"),
    "first team to 20 wins": playing(
        "score twice the roll", throws=([6], [6], [4]), winners=[0, 2], scores=[20, 12, 20, 12]
    ),
    "the team with the most coins wins": playing(
        "get that many coins",
        headings=f"{TWO}\nplay 1 round\neveryone starts with 0 coins\n{GAP}",
        throws=([6], [4], [1], [4]),
        winners=[1, 3],
    ),
}


def on_adas_turn(*more, **expected):
    return playing(GAP, *more, headings=HELD, **expected)


COINS = "say \"=\", player 1's coins, player 2's coins, player 3's coins, player 4's coins"
TEAM_LINES = {
    "your team gets 2 points": on_adas_turn(scores=[7, 1, 7, 1]),
    "the other team loses a life": on_adas_turn(say("player 4's lives"), said="2"),
    "team 2 gets 2 points": on_adas_turn(scores=[5, 3, 5, 3]),
    "each team gets 2 points": on_adas_turn(scores=[7, 3, 7, 3]),
    "the team with the fewest points gets 2 points": on_adas_turn(scores=[5, 3, 5, 3]),
    "give your partner a coin": on_adas_turn(COINS, said="1 2 7 2"),
    "your teammates get a coin": on_adas_turn(COINS, said="2 2 7 2"),
    "everyone on the other team loses a coin": on_adas_turn(COINS, said="2 1 6 1"),
    "choose an opponent": case(
        turn(GAP, headings=TWO), "seat 3", offers=["seat 1 seat 3"], to_play=1
    ),
    "score your team's coins": on_adas_turn(scores=[13, 1, 13, 1]),
    "if your team is winning:": playing(
        GAP, "    you get a point", headings=HELD, scores=[6, 1, 6, 1]
    ),
    "if you are on team 2:": playing(
        GAP, "    you get a point", headings=HELD, throws=([1], [1]), scores=[5, 2, 5, 2]
    ),
    "your team wins": on_adas_turn(winners=[0, 2]),
    "your team is out": on_adas_turn(winners=[1, 3]),
    "if a team has no lives, it is out": playing(
        "the other team loses 3 lives", GAP, headings=HELD, winners=[0, 2]
    ),
    "each team rolls a die": case(
        f"{TWO}\neach round:\n    {GAP}\n    each team scores its roll\n",
        [2],
        [5],
        seats=[0, 1],
        scores=[2, 5, 2, 5],
    ),
    "for each team:": playing(GAP, "    you get a point", headings=HELD, scores=[6, 2, 6, 2]),
    "the team with the highest total gets a point": case(
        f"{TWO}\neach round:\n    everyone rolls a die\n    {GAP}\n",
        *([6], [4], [1], [4]),
        scores=[0, 1, 0, 1],
    ),
}
