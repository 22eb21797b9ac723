"""Ways that a child might write picks and secret dice, model-written. ` // ` starts a line.

Each is played with every possible step, and its scores are held against a few lines of Python.
"""

import re
from itertools import product
from random import Random

import pytest

from tests.lang.texts import turn
from tests.matches import played
from thunderpig import Choice, Over, compile_rules
from thunderpig.core.errors import ThunderpigError
from thunderpig.lang.design import Hidden
from thunderpig.lang.mistakes import BadRules
from thunderpig.lang.read_back import read_back
from thunderpig.lang.syntax.printer import printed
from thunderpig.lang.syntax.reading import read

BEATS = {("Rock", "Scissors"), ("Scissors", "Paper"), ("Paper", "Rock")}
ROCK = "rock beats scissors, scissors beat paper and paper beats rock"
NUMBERS = "everyone secretly picks a number from 1 to 3"
HANDS = "everyone secretly picks rock, paper or scissors"


def in_a_round(lines, players=3, headings=""):
    body = lines.replace(" // ", "\n").replace("\n", "\n    ")
    return f"for {players} players\nplay 1 round\n{headings}\neach round:\n    {body}\n"


def alone_with(values, best):
    return [value == best(values) and values.count(value) == 1 for value in values]


def unique(picks):
    return [each for each in picks if picks.count(each) == 1]


def wins(picks):
    return [sum((mine, theirs) in BEATS for theirs in picks) for mine in picks]


def ways(frame, scores, *wordings, players=3, headings=""):
    """`<>` in the frame takes each wording. `scores` is given the steps, with a throw as its faces."""
    return [
        pytest.param(in_a_round(frame.replace("<>", each), players, headings), scores, id=each)
        for each in wordings
    ]


def everyone(score):
    return lambda picks: [score(picks)] * len(picks)


def each(score):
    return lambda picks: [score(mine, picks) for mine in picks]


PICKING = [
    *ways(
        "<> // everyone scores their pick",
        list,
        NUMBERS,
        "everyone picks a number from 1 to 3 in secret",
        "each player chooses a number between 1 and 3 secretly",
        "everyone picks a secret number from 1 to 3",
        "everyone picks 1, 2 or 3 at the same time",
        "at the same time, everyone picks a number 1-3",
        "in secret, everyone picks a number from 1 to 3",
        "on the count of three everyone picks 1, 2 or 3",
        "at the same time, everyone holds up 1, 2 or 3 fingers",
        "everyone thinks of a number from 1 to 3",
        "everyone writes down a number from 1 to 3",
        "everyone picks a number from 1 to 3 without showing anyone",
        "everyone picks a number from 1 to 3 and keeps it secret",
        "everyone picks a number from 1 to 3 but doesn't tell anyone",
        "all players secretly choose a number (1 to 3)",
        "for each player: //     secretly pick a number from 1 to 3",
        "in secret: //     everyone picks a number from 1 to 3",
        "at the same time: //     everyone picks a number from 1 to 3",
        f"{NUMBERS}, then show the picks",
        f"{NUMBERS} // reveal",
        f"{NUMBERS} // everyone shows their number",
        f"{NUMBERS} // everyone reveals at the same time",
        f"{NUMBERS} // the picks are revealed",
        f"{NUMBERS} // show everyone's picks",
    ),
    *ways(
        "<> // everyone scores their bid",
        list,
        "everyone secretly bids from 1 to 3",
        "everyone secretly picks a bid from 1 to 3",
        "everyone chooses a secret bid between 1 and their gold",
        "everyone bids 1, 2 or 3 in secret // reveal the bids",
        headings="everyone starts with 3 gold",
    ),
    *ways(
        "<> // anyone who picked paper gets a point",
        each(lambda mine, _: mine == "Paper"),
        HANDS,
        'everyone picks "Rock", "Paper" or "Scissors" in secret',
        "everyone secretly picks rock paper or scissors",
        "everyone secretly picks heads, tails or paper",
        "everyone secretly chooses between rock, paper and scissors",
        "everyone picks rock/paper/scissors at the same time",
        "everyone secretly picks one: rock, paper or scissors",
        "everyone secretly picks either a rock or a paper",
        "everyone secretly picks a weapon: rock, paper or big scissors",
    ),
]
COMPARING = [
    *ways(
        "player 1 secretly picks door 1, 2 or 3 // player 2 picks a door from 1 to 3 // <>",
        lambda steps: [0, steps[1] == steps[0]],
        "if they picked the same door, player 2 gets a point",
        "if player 2's door is the secret door, player 2 gets a point",
        players=2,
    ),
    *ways(
        "<> // everyone scores their coins",
        each(lambda mine, _: 2 - mine),
        "everyone secretly bids some of their coins // everyone pays their bid",
        "everyone secretly bids up to 3 coins // everyone loses the coins they bid",
        "everyone secretly bids from 0 to their coins // everyone loses their bid",
        headings="everyone starts with 2 coins",
    ),
    *ways(
        "both players secretly choose split or steal // <>",
        everyone(lambda picks: picks == ("Split", "Split")),
        "if you both split, everyone gets a point",
        "if nobody steals, everyone gets a point",
        players=2,
    ),
    *ways(
        f"{NUMBERS} // <>",
        everyone(lambda picks: sum(picks) % 2),
        "add the numbers together // if the total is odd, everyone gets a point",
    ),
    *ways(
        f"{NUMBERS} // <>",
        each(lambda mine, picks: mine == 1 and picks.count(1) == 1),
        "if only one player picked 1, they get a point",
    ),
    *ways(
        f"{NUMBERS} // roll a die // <>",
        lambda steps: alone_with([abs(each - steps[3][0]) for each in steps[:3]], min),
        "whoever is closest to the roll gets a point",
        "the closest number gets a point",
    ),
    *ways(
        f"{NUMBERS} // roll a die // <>",
        lambda steps: [each == steps[3][0] for each in steps[:3]],
        "anyone whose number matches the roll gets a point",
        "anyone who picked the roll gets a point",
    ),
    *ways(
        "player 1 thinks of a number between 1 and 3 // player 2 guesses it // <>",
        lambda steps: [steps[1] > steps[0], steps[1] == steps[0]],
        "if the guess is too high, player 1 scores 1 // if the guess is right, player 2 scores 1",
        players=2,
    ),
    *ways(
        "player 1 secretly picks heads or tails // player 2 guesses <> they get a point",
        lambda steps: [0, steps[1] == steps[0]],
        "heads or tails // if player 2 is right,",
        "which side // if player 2 guesses correctly,",
        players=2,
    ),
    *ways(
        "player 1 rolls a die in secret // everyone else guesses the number // <>",
        lambda steps: [0, steps[1] == steps[0][0], steps[2] == steps[0][0]],
        "show player 1's die // anyone who guessed right gets a point",
    ),
    *ways(
        f"{NUMBERS} // <>",
        lambda picks: alone_with(picks, max),
        "whoever picked highest gets a point",
        "whoever picks the biggest number scores 1",
        "the highest pick gets a point",
        "the highest number gets 1 point",
        "the player with the highest pick gets a point",
        "the winner gets a point",
        "if it is a tie, nobody scores // otherwise whoever chose the highest number gets a point",
    ),
    *ways(
        "everyone secretly bids from 1 to 3 // <>",
        lambda picks: [(5 - max(picks)) * won for won in alone_with(picks, max)],
        "the highest bidder gets 5 points and loses their bid",
        "whoever bid the most gets 5 points and pays their bid",
        "whoever made the highest bid gets 5 minus the highest bid",
    ),
    *ways(
        f"{NUMBERS} // <>",
        each(lambda mine, picks: mine == min(unique(picks), default=0)),
        "the lowest unique number gets a point",
        "whoever picked the lowest unique number gets a point",
        "whoever has the lowest number that nobody else picked gets a point",
        "for each player: if your pick is in the lowest unique pick, get a point",
    ),
    *ways(
        f"{NUMBERS} // <>",
        each(lambda mine, picks: mine * (picks.count(mine) == 1)),
        "anyone who picked a number that nobody else picked scores their pick",
        "if you picked a unique number, you score what you picked",
        "everyone with a unique pick scores their number",
        "unless you picked the same as someone else, score your pick",
    ),
    *ways(
        f"{NUMBERS} // <>",
        everyone(lambda picks: len(set(picks)) == 1),
        "if the picks match, everyone gets a point",
        "if everyone picked the same number, they all get a point",
        "if all the numbers are the same, everyone gets a point",
        "if the picks do not match, nothing happens // otherwise everyone gets a point",
    ),
    *ways(
        f"{NUMBERS} // <>",
        everyone(lambda picks: len(set(picks)) == 3),
        "if the picks are all different, everyone gets a point",
        "if you all picked different numbers, everyone gets a point",
        "unless two players picked the same, everyone gets a point",
    ),
    *ways(
        f"{NUMBERS} // <>",
        everyone(sum),
        'say "They were", the picks, "in all" // everyone scores the sum of the picks',
        "everyone scores the total of the picks",
        "everyone scores all the picks added up",
    ),
    *ways(
        f"{HANDS} // <>",
        everyone(lambda picks: picks.count("Rock")),
        "everyone gets a point for every player who picked rock",
        "everyone scores the number of players who chose rock",
        "everyone scores the number of rock in everyone's picks",
    ),
    *ways(
        f"{HANDS} // <>",
        lambda picks: alone_with(wins(picks), max),
        "the winner gets a point",
        "whoever wins the round gets a point",
        headings=ROCK,
    ),
    *ways(
        f"{HANDS} // <>",
        wins,
        f"{ROCK} // the winner gets a point",
        "rock crushes scissors // scissors cut paper // rock loses to paper // the winner scores 1",
        f"{ROCK} // if your pick beats the other player's pick, you get a point",
        f"{ROCK} // if you beat the other player, you get a point",
        f"{ROCK} // the loser gets 0 points and the winner gets 1",
        players=2,
    ),
    *ways(
        "player 1 picks Left or Right in secret // player 2 picks Left or Right in secret // <>",
        lambda picks: [picks[0] != picks[1], picks[0] == picks[1]],
        "if the picks match, player 2 gets a point // otherwise player 1 gets a point",
        "if the picks are different, player 1 gets a point // otherwise player 2 gets a point",
        "if player 1's pick is player 2's pick, player 2 scores 1 // otherwise player 1 scores 1",
        "if player 2 picked the same as player 1, player 2 scores 1 // otherwise player 1 scores 1",
        "if you both pick the same side, player 2 scores 1 // otherwise player 1 scores 1",
        players=2,
    ),
    *ways(
        "player 1 secretly kicks left or right // player 2 secretly dives left or right // <>"
        " // otherwise player 2 scores 1",
        lambda picks: [picks[0] != picks[1], picks[0] == picks[1]],
        "if the kick is not the dive, player 1 scores 1",
        "if the kick and the dive are different, player 1 scores 1",
        "show the kick and the dive // unless the dive matches the kick, player 1 scores 1",
        "show the picks // if the picks do not match, player 1 scores 1",
        "if player 1 kicks left and player 2 dives right, player 1 scores 1"
        " // otherwise if the kick is right and the dive is left, player 1 scores 1",
        players=2,
    ),
]
GUESSING = ways(
    "player 1 <>",
    lambda steps: [0, steps[1] == steps[0], steps[2] == steps[0]],
    *(
        f"{secret} // everyone else {guess} // {score}"
        for secret, guess, score in [
            (
                "picks a secret number from 1 to 3",
                "guesses it",
                "anyone who guessed right scores 1",
            ),
            ("thinks of a number from 1 to 3", "guesses the number", "whoever guessed it scores 1"),
            (
                "secretly picks a code from 1 to 3",
                "guesses a number from 1 to 3",
                "anyone whose guess is the code gets a point",
            ),
            (
                "secretly picks 1, 2 or 3",
                "makes a guess",
                "show the secret number // anyone who guessed the secret number gets a point",
            ),
            (
                "secretly picks 1, 2 or 3",
                "tries to guess it",
                "everyone else gets a point // anyone who guessed wrong loses a point",
            ),
        ]
    ),
)
DICE = [
    *ways(
        "<> // everyone scores the number of 6s in everyone's dice",
        everyone(lambda throws: sum(faces.count(6) for faces in throws)),
        "everyone rolls 2 dice in secret // show everyone's dice",
        "everyone secretly rolls 2 dice // everyone shows their dice",
        "everyone rolls 2 dice under a cup // lift the cups",
        "everyone rolls 2 secret dice // reveal all the dice",
        "everyone rolls 2 dice and hides them // show the dice",
        "everyone rolls 2 dice and keeps them hidden // show all the dice",
        "everyone rolls two dice so nobody else can see // reveal",
        "for each player: //     in secret: //         roll 2 dice // show everyone's dice",
        players=2,
    ),
    *ways(
        "everyone rolls their dice in secret // show the dice // <>",
        everyone(lambda throws: sum(faces.count(6) for faces in throws)),
        "everyone scores the number of 6s in everyone's dice",
        "everyone scores how many sixes there are on the table",
        "everyone gets a point for every 6 among all the dice",
        players=2,
        headings="each player has 2 dice",
    ),
    *ways(
        "everyone secretly rolls 2 dice // show the dice // <>",
        everyone(lambda throws: sum(faces.count(1) for faces in throws) >= 2),
        "if there are at least two 1s on the table, everyone gets a point",
        "if there are 2 or more 1s among everyone's dice, everyone gets a point",
        players=2,
    ),
    *ways(
        "everyone rolls their dice in secret // show the dice // <>",
        each(lambda mine, _: 2 - (6 in mine)),
        "if your dice have a 6, you lose a die // everyone scores the number of dice they have",
        "if your secret dice have a 6, lose one die // everyone gets a point for each die they have",
        players=2,
        headings="everyone starts with 2 dice",
    ),
    *ways(
        "everyone secretly rolls a die // roll a die // show everyone's dice // <>",
        lambda throws: [throws[0][0], throws[1][0]],
        "everyone scores the total of their dice",
        "everyone scores their hidden die",
        players=2,
    ),
    *ways(
        "everyone secretly rolls 2 dice // <>",
        lambda _: [4, 4],
        "everyone scores the number of dice in play",
        "for each player: //     choose n from 4 to the number of dice in play //     score n",
        players=2,
    ),
]
CASES = [*PICKING, *COMPARING, *GUESSING, *DICE]
REFUSED = [
    (f"{NUMBERS} // if the pick is 2, player 1 wins", "Whose?"),
    ("everyone secretly picks a side, left or right", "what the pick is called"),
    (f"{HANDS} // the winner gets a point", "What beats what?"),
    (f"{HANDS} // rock beats rock", "cannot beat itself"),
    (f"{NUMBERS} // if the picks are different, everyone gets a point", "no two the same"),
    (f"{NUMBERS} // whoever picked highest wins", "a point, or the whole game"),
    (f"{NUMBERS} // everyone guesses it // anyone who guessed right scores 1", "whose pick"),
    ("everyone secretly picks red green or blue", "one thing to pick?"),
    (f"{NUMBERS} // whoever is closest gets a point", "Closest to what?"),
    ("everyone rolls a die and keeps it under a cup", "as they are rolled"),
    ("everyone rolls their dice in secret", "How many dice?"),
    ("everyone rolls a die // reveal", "Show what?"),
    (
        "player 1 secretly picks left or right // player 2 guesses it"
        " // if player 2 guessed right, player 2 scores 1",
        "the side, or a correct guess",
    ),
]
AGAIN = in_a_round(f"{HANDS} // the winner gets a point // if it is a tie, pick again", 2, ROCK)
STRATEGY = (
    in_a_round(f"{HANDS} // the winner gets a point", 2, ROCK) + 'strategy "P":\n    pick paper\n'
)


def every_secret_text():
    texts = [case.values[0] for case in CASES]
    texts += [in_a_round(lines) for lines, _ in REFUSED]
    return [*texts, *(printed(read(text, [])) for text in texts), AGAIN, STRATEGY]


def endings(game, state, steps=()):
    prompt = game.prompt(state)
    if isinstance(prompt, Over):
        yield steps, list(game.scores(state))
    elif isinstance(prompt, Choice):
        for option in prompt.options:
            step = int(option) if option.isdecimal() else option
            yield from endings(game, game.apply(state, option), (*steps, step))
    else:
        for faces in product((1, 2, 6), repeat=len(prompt.dice)):
            yield from endings(game, game.apply(state, faces), (*steps, faces))


@pytest.mark.parametrize(("text", "scores"), CASES)
def test_a_wording_scores_as_it_says_and_so_does_its_print(text, scores):
    for wording in (text, printed(read(text, []))):
        game = compile_rules(wording)()
        found = list(endings(game, game.start()))
        assert game.prompt(game.start()).is_secret, wording
        assert found == [(steps, list(scores(steps))) for steps, _ in found], wording
        assert len(found) >= 4


@pytest.mark.parametrize(("text", "scores"), PICKING)
def test_the_picks_are_shown_once_and_only_when_all_are_made(text, scores):
    match = played(compile_rules(text)())
    while isinstance(match.prompt, Choice):
        assert match.prompt.is_secret
        match.play(match.prompt.options[0])
    assert [len(re.findall("showed", each)) for each in match.log()] == [0, 0, 3]


@pytest.mark.parametrize(("lines", "words"), REFUSED)
def test_a_line_that_could_mislead_is_refused(lines, words):
    with pytest.raises(BadRules, match=re.escape(words)):
        compile_rules(in_a_round(lines))


def test_a_tie_is_picked_again_until_it_is_broken():
    match = played(compile_rules(AGAIN)(), "Rock", "Rock", "Paper", "Paper", "Rock", "Paper")
    assert (match.summary()["scores"], match.summary()["over"]) == ([0, 1], True)
    assert "Ada showed Paper. Bo showed Paper." in match.log()[3]


def test_a_strategy_names_a_pick_without_quotes():
    game = compile_rules(STRATEGY)()
    assert game.strategies["P"](game, game.start(), Random(0)) == "Paper"


def picks_on_the_table(match, seat):
    return [each["pick"] for each in match.game.values_seen_by(match.state, seat).by_seat]


@pytest.mark.parametrize(
    "text",
    [
        f"each round:\n    {NUMBERS}\n    the winner gets a point",
        "each round:\n    for each player: secretly pick 1, 2 or 3\n    the winner gets a point",
        "on your turn:\n    secretly pick 1, 2 or 3\nafter each round:\n    the winner gets a point",
    ],
)
def test_last_rounds_picks_are_gone_when_the_next_are_made(text):
    game = compile_rules(text)(3)
    assert picks_on_the_table(played(game, *"123"), None) == [(), (), ()]
    assert picks_on_the_table(played(game, *"1232"), 1) == [(Hidden(),), (), ()]
    assert picks_on_the_table(played(game, *"1232"), 0) == [(2,), (), ()]


def test_a_pick_that_was_never_shown_does_not_come_out_with_a_later_one():
    lines = (
        "secretly pick 1, 2 or 3\nroll a die\nif the roll is 6, show the secret number\nroll a die"
    )
    game = compile_rules(turn(lines))(2)
    match = played(game, "3", [1], [1], "2", [6])
    assert "Bo showed 2." in match.log()[-1]
    assert [each["pick"] for each in game.values(match.state).by_seat] == [(), (2,)]


def test_every_pick_of_a_whole_class_is_told():
    game = compile_rules(in_a_round(f"{NUMBERS} // the winner gets a point", 40))()
    assert played(game, *"1" * 40).log()[-1].count("showed 1.") == 40


def test_the_picks_are_told_before_the_moves_that_they_lead_to():
    text = in_a_round(f"{NUMBERS} // everyone moves their pick", 2, "track of 9 squares")
    assert played(compile_rules(text)(), "1", "2").log()[-1].startswith("Bo chose 2. Ada showed 1.")


def test_a_pick_of_too_many_numbers_is_refused():
    game = compile_rules(in_a_round("everyone secretly picks a number from 1 to 5000"))()
    with pytest.raises(ThunderpigError, match="1,000 numbers, the limit"):
        game.start()


def test_a_guess_at_a_roll_means_what_it_did_before_there_were_secrets():
    text = in_a_round(
        "everyone picks a number from 1 to 6 // roll a die // anyone who is right scores 1"
    )
    match = played(compile_rules(text)(), "1", "4", "4", [4])
    assert (match.game.has_secrets, match.summary()["scores"]) == (False, [0, 1, 1])
    assert list(match.game.values(match.state).by_seat[0]) == ["guess"]


@pytest.mark.parametrize(
    ("lines", "meaning"),
    [
        (NUMBERS, "`everyone secretly picks a number from 1 to 3, then show everyone's pick`"),
        ("everyone rolls their dice under a cup", "`everyone rolls their dice in secret`"),
    ],
)
def test_a_line_is_read_back_with_what_it_leaves_unsaid(lines, meaning):
    text = in_a_round(lines, headings="everyone starts with 2 dice")
    assert read_back(text, 5).split("\n")[0] == meaning
