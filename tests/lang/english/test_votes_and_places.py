"""Votes, second places and two rolls in one turn. Model-written.

Each is played with every possible step, and its scores are held against a few lines of Python.
"""

import re
from itertools import product

import pytest

from tests.lang.english.test_secret_lines import alone_with, in_a_round
from tests.lang.texts import invented, play, turn
from thunderpig import compile_rules
from thunderpig.lang.mistakes import BadRules
from thunderpig.lang.syntax.printer import printed
from thunderpig.lang.syntax.reading import read

VOTING, YES_OR_NO = "everyone secretly votes for a player", "everyone secretly votes yes or no"
BIDDING = "everyone secretly bids from 1 to 3"
SEATS = range(3)
BALLOTS = [each for each in product(SEATS, repeat=3) if all(each[n] != n for n in SEATS)]


def tally(votes):
    return [votes.count(seat) for seat in SEATS]


def first_scores(points):
    return [points, 0, 0]


def for_the_leader(votes):
    return [alone_with(tally(votes), max)[each] for each in votes]


FOR_PLAYERS = {
    "whoever gets the most votes gets a point": lambda votes: alone_with(tally(votes), max),
    "count the votes // the winner gets a point": lambda votes: alone_with(tally(votes), max),
    "the player with the fewest votes gets a point": lambda votes: alone_with(tally(votes), min),
    "everyone scores their votes": tally,
    "everyone gets a point for each vote they got": tally,
    "everyone gets a point for every vote": tally,
    "for each player: //     the player you voted for gets a point": tally,
    "anyone with 2 or more votes gets a point": lambda votes: [n > 1 for n in tally(votes)],
    "anyone with any votes gets a point": lambda votes: [n > 0 for n in tally(votes)],
    "anyone who got no votes gets a point": lambda votes: [n == 0 for n in tally(votes)],
    "anyone who got only 1 vote gets a point": lambda votes: [n == 1 for n in tally(votes)],
    "whoever has the most votes is voted out // anyone who voted for them gets a point": (
        for_the_leader
    ),
    "if most players voted for player 2, player 1 gets a point": lambda votes: first_scores(
        votes.count(1) > 1
    ),
    "if player 1 has more votes than player 2, player 1 gets a point": lambda votes: first_scores(
        votes.count(0) > votes.count(1)
    ),
}
MAJORITIES = (
    "most players voted yes",
    "there are more yes votes than no votes",
    "the number of yes votes is more than 1",
)
AFTER_TWO_ROLLS = {
    "if you both rolled the same, get a point": lambda mine, theirs: mine == theirs,
    "if it is not a tie, get a point": lambda mine, theirs: mine != theirs,
    "if you both rolled a 3, get a point": lambda mine, theirs: mine == theirs == 3,
    "if either of you rolled a 3, get a point": lambda *both: 3 in both,
    "score the higher roll": max,
    "score the lower number": min,
    "score the total": lambda *both: sum(both),
    "score both rolls added up": lambda *both: sum(both),
    "score the difference": lambda mine, theirs: abs(mine - theirs),
}
SECOND_PLACES = {
    "everyone rolls a d3 // player 1 scores the second highest roll": lambda n: [n],
    f"{BIDDING} // player 1 scores the second lowest bid": str,
}
REFUSED = [
    (f"{VOTING} // everyone scores their vote", "A vote is for a player."),
    (f"{VOTING} // anyone with 2 votes gets a point", "at least that many, or exactly?"),
    (f"{VOTING} // {YES_OR_NO}", "Another line votes for a player."),
    (f"{BIDDING} // whoever has the second highest bid gets a point", "may share that place"),
]
LANES = """play 1 round
there are snails called "Turbo", "Gary"
a bag has 3 Turbo and 1 Gary
on your turn:
    draw one
    move the snail you drew forward 2
    if all the snails are more than 0, get 5 points
"""
BONUS = """for 1 player
score card:
    "Lucky": 5 if you roll a 6
    "Anything": what you rolled
    bonus: 10 if none of your boxes are 0
on your turn:
    roll a die
    fill a box
"""


def voting(lines):
    return in_a_round(f"{VOTING} // {lines}")


def by_a_majority(question):
    return in_a_round(f"{YES_OR_NO} // if {question}, player 1 gets a point")


def rolling(line):
    return turn(f"roll a d3\nthe next player rolls a d3\n{line}", "for 3 players\nplay 1 round")


PLAYABLE = [
    *map(voting, FOR_PLAYERS),
    *map(by_a_majority, MAJORITIES),
    *map(rolling, AFTER_TWO_ROLLS),
    *map(in_a_round, SECOND_PLACES),
    *map(invented, ("morra", "snails-from-a-bag")),
    LANES,
    BONUS,
]


def every_text():
    prints = (printed(read(text, [])) for text in PLAYABLE)
    return [*PLAYABLE, *prints, *map(in_a_round, dict(REFUSED))]


def scores(text, *steps):
    """The same, whether it is played as it was written or as it is printed."""
    first, second = (play(each, *steps) for each in (text, printed(read(text, []))))
    assert first.summary()["scores"] == second.summary()["scores"]
    return first.summary()["scores"]


@pytest.mark.parametrize(("lines", "expected"), FOR_PLAYERS.items())
def test_votes_for_players(lines, expected):
    for votes in BALLOTS:
        assert scores(voting(lines), *(f"seat {each}" for each in votes)) == expected(votes)


@pytest.mark.parametrize("question", MAJORITIES)
def test_a_majority(question):
    for votes in product(("Yes", "No"), repeat=3):
        assert scores(by_a_majority(question), *votes) == first_scores(votes.count("Yes") > 1)


def test_a_tied_vote_is_shown_and_then_taken_again():
    text = voting("whoever has the most votes gets a point // if there is a tie, vote again")
    match = play(text, *(f"seat {each}" for each in (1, 2, 0, 2, 2, 0)))
    assert "Ada showed a vote for Bo." in match.log()[2]
    assert match.summary()["scores"] == [0, 0, 1]


def test_players_vote_for_themselves_only_if_the_text_says_so():
    text = in_a_round("everyone secretly votes for any player, even themselves")
    assert play(text).prompt.options == ("seat 0", "seat 1", "seat 2")


@pytest.mark.parametrize(("line", "expected"), AFTER_TWO_ROLLS.items())
def test_your_roll_and_another_players(line, expected):
    for mine, theirs in product((1, 2, 3), repeat=2):
        assert scores(rolling(line), [mine], [theirs]) == first_scores(expected(mine, theirs))


@pytest.mark.parametrize(("lines", "step"), SECOND_PLACES.items())
def test_the_second_of_three_is_the_middle_one(lines, step):
    for numbers in product((1, 2, 3), repeat=3):
        assert scores(in_a_round(lines), *map(step, numbers)) == first_scores(sorted(numbers)[1])


def test_a_word_from_a_bag_names_a_lane_whatever_its_capitals():
    assert scores(LANES, ["turbo"], ["gary"]) == [0, 5]
    assert scores(LANES, ["turbo"], ["turbo"]) == [0, 0]


def test_a_bonus_for_no_zeros_waits_for_a_full_card():
    assert scores(BONUS, [6], "Lucky") == [5]
    assert scores(BONUS, [6], "Lucky", [2], "Anything") == [17]
    assert scores(BONUS, [5], "Lucky", [2], "Anything") == [2]


@pytest.mark.parametrize(("lines", "words"), REFUSED)
def test_a_line_that_could_mislead_is_refused(lines, words):
    with pytest.raises(BadRules, match=re.escape(words)):
        compile_rules(in_a_round(lines))
