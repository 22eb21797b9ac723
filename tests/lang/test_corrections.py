"""What the first release got wrong, and the like. Each expected value was worked out by hand.

Only the public API and the solver are used, so this file can be run against that release too.
"""

from itertools import product
from statistics import mean

import pytest

from tests.lang.texts import play, turn
from thunderpig import Over, compile_rules
from thunderpig.core.work import finish
from thunderpig.lang.mistakes import BadRules, Mistake
from thunderpig.solve.best_play import THOROUGH, solve

ONCE = "for 1 player\nplay 1 round"
D4, D6, D8, D20 = (tuple(range(1, sides + 1)) for sides in (4, 6, 8, 20))


def scores(text, *steps):
    return play(text, *steps).summary()["scores"]


def odds(text):
    return finish(finish(solve(compile_rules(text)(), THOROUGH)).tally())


# The choice

LAST_CHOICE = """for 1 player
play 1 round
on your turn:
    roll 1 die
    if the roll is less than 4:
        choose a number from 1 to 3
    otherwise:
        choose a number from 4 to 6
    you score the choice
"""


def after_either(first, second, then, headings=ONCE):
    """A throw of 1 plays `first`, and any other plays `second`."""
    return turn(f"roll 1 die\nif the roll is 1: {first}\notherwise: {second}\n{then}", headings)


def low_or_high(then):
    return after_either("choose a number from 1 to 3", "choose a number from 4 to 6", then)


def test_the_choice_is_the_last_one_played_not_the_last_one_written():
    assert (scores(LAST_CHOICE, [1], "2"), scores(LAST_CHOICE, [6], "5")) == ([2], [5])
    assert odds(LAST_CHOICE).score[0] == pytest.approx((3 + 6) / 2)


def test_the_choice_comes_round_from_the_bottom_of_a_loop():
    lines = """
        choose a number from 1 to 3
        repeat 3 times:
            you score the choice
            choose a number from 10 to 30
    """
    assert scores(turn(lines, ONCE), "2", "10", "20", "30") == [2 + 10 + 20]


def test_a_choose_in_a_loop_that_never_ran_is_not_the_choice():
    lines = """
        choose a number from 1 to 3
        roll 1 die
        repeat the roll - 1 times: choose a number from 10 to 30
        you score the choice
    """
    assert scores(turn(lines, ONCE), "2", [1]) == [2]
    assert scores(turn(lines, ONCE), "2", [3], "10", "20") == [20]


def test_the_choice_goes_into_a_rule_and_comes_out_of_one():
    rules = """
rule go low: choose a number from 1 to 3
rule go high: choose a number from 4 to 6
rule cash in: you score the choice
"""
    text = after_either("do go low", "do go high", "do cash in") + rules
    assert (scores(text, [1], "2"), scores(text, [2], "5")) == ([2], [5])


def test_the_choice_lasts_into_the_next_players_turn():
    headings = "for 2 players\nat the start:\n    for each player: choose a number from 1 to 3"
    text = turn("you score the choice\nchoose a number from 10 to 30", headings)
    assert scores(text, "1", "2", "10", "20") == [2 + 20, 10]


def test_a_named_answer_is_the_choice_as_well():
    text = after_either("choose bet from 1 to 3", "choose tip from 4 to 6", "you score the choice")
    assert (scores(text, [1], "2"), scores(text, [2], "5")) == ([2], [5])


def test_the_choice_may_be_a_number_one_way_and_a_list_the_other():
    then = "you score 100 * the size of the choice + the choice"
    text = after_either("choose a number from 1 to 3", "choose 2 dice from 4, 5, 6", then)
    assert scores(text, [1], "2") == [102]
    assert scores(text, [2], "4", "6", "done") == [210]


def test_the_choice_may_be_a_player_one_way_and_a_number_the_other():
    lines = """
        roll 1 die
        if the roll is more than 1: choose a number from 4 to 6
        otherwise: choose target from everyone
        say "Picked", the choice
        if the roll is 1:
            if the choice is you: you score 7
    """
    match = play(turn(lines, "for 2 players"), [1], "seat 0", [2], "5", [1], "seat 1")
    assert match.summary()["scores"] == [7, 0]
    said = [line.partition("Picked ")[2].partition(".")[0] for line in match.log()[1::2]]
    assert said == ["Ada", "5", "Bo"]


def test_an_if_asks_about_the_last_choice_played():
    text = low_or_high("if the choice is 2: you score 1\notherwise if the choice is 5: you score 9")
    throws_and_picks = [([1], "2"), ([1], "3"), ([2], "5"), ([2], "4")]
    assert [scores(text, *steps) for steps in throws_and_picks] == [[1], [0], [9], [0]]


def test_in_its_own_pool_the_choice_is_the_one_before():
    text = low_or_high("choose a number from 1 to the choice\nyou score the choice")
    assert play(text, [1], "2").prompt.options == ("1", "2")
    assert play(text, [2], "4").prompt.options == ("1", "2", "3", "4")
    assert scores(text, [2], "4", "3") == [3]


def test_in_its_own_count_the_choice_is_the_one_before():
    text = low_or_high("choose (the choice) dice from 1, 2, 3, 4, 5, 6\nyou score the choice")
    assert scores(text, [1], "2", "5", "6", "done") == [11]
    assert scores(text, [2], "4", "1", "2", "3", "5", "done") == [11]


@pytest.mark.parametrize("what", ["a number", "a die", "bet"])
def test_a_choose_with_nothing_to_offer_leaves_the_answer_before_it(what):
    lines = f"""
        choose a number from 1 to 3
        roll 2 dice
        choose {what} from the roll where the roll has a 6
        if you cannot: you score 10 * the choice
        you score the choice
    """
    assert scores(turn(lines, ONCE), "2", [1, 4]) == [22]


def test_a_choose_of_several_with_nothing_to_offer_still_answers_with_nothing():
    """The first release played this as it is written, so its meaning is kept."""
    lines = """
        choose a number from 1 to 3
        choose 2 dice from 4, 5 where the choice has a 6
        if you cannot: you score 10
        you score the choice
    """
    assert scores(turn(lines, ONCE), "2") == [10]


# Rerolls

LAST_ROLL = """for 1 player
play 1 round
on your turn:
    choose:
        "Big": roll 2 d20
        "Small": roll 2 d4
    reroll the 1s
    you score the roll
"""


def dice_after(lines, *steps, headings=ONCE):
    return play(turn(lines, headings), *steps).prompt.dice


def test_a_die_rerolls_as_itself_whichever_line_rolled_it():
    assert play(LAST_ROLL, "Big", [1, 7]).prompt.dice == (D20,)
    assert play(LAST_ROLL, "Small", [1, 1]).prompt.dice == (D4, D4)
    assert odds(LAST_ROLL).score[0] == pytest.approx(2 * (209 + 10.5) / 20)


def test_a_die_keeps_its_sides_when_the_name_that_gave_them_changes():
    lines = "set n to 20\nroll 2 dice with n sides\nset n to 4\nreroll the 1s\nroll the rest"
    assert dice_after(lines, [1, 9]) == (D20,)
    assert dice_after(lines, [1, 9], [15]) == (D20, D20)


@pytest.mark.parametrize(
    ("faces", "dice"), [([1, 3], (D8,)), ([7, 1], (D4,)), ([1, 1], (D8, D4))], ids=str
)
def test_each_of_mixed_dice_rerolls_as_itself(faces, dice):
    assert dice_after("roll 1 d8 and 1 d4\nreroll the 1s", faces) == dice


def test_the_odds_of_rerolling_mixed_dice_are_exact():
    text = turn("roll 1 d8 and 1 d4\nreroll the 1s\nreroll the 1s and 2s\nyou score the roll", ONCE)

    def worth(die):
        tries = product(die, repeat=3)
        after_one = ((second if first == 1 else first, third) for first, second, third in tries)
        return mean(third if face <= 2 else face for face, third in after_one)

    assert odds(text).score[0] == pytest.approx(worth(D8) + worth(D4))


def test_the_dice_left_after_a_keep_roll_as_themselves():
    lines = "roll 1 d8 and 1 d4\nkeep the highest die\nroll the rest"
    assert (dice_after(lines, [7, 2]), dice_after(lines, [2, 3])) == ((D4,), (D8,))


def test_a_die_of_your_own_rerolls_as_itself_among_others():
    headings = f"{ONCE}\ndie odd has faces 1, 3, 3, 5"
    lines = "roll 1 odd die and 1 die\nreroll the 1s"
    assert dice_after(lines, [1, 2], headings=headings) == ((1, 3, 3, 5),)
    assert dice_after(lines, [3, 1], headings=headings) == (D6,)


# Endings, mistakes and boards

DRAW_ALONE = """for 1 player
on your turn:
    roll 1 die
    if the roll is 6: you win
    it is a draw
"""
SIDES = """play 1 round
on your turn:
    roll a 10 sides dice
    you score the roll
"""
STRATEGY_ON_A_TRACK = """track of 20 squares
first to the finish wins
tokens stop at the end
on your turn:
    choose:
        "Walk": move your token by 2
        "Run":
            roll 1 die
            move your token by the roll
strategy "Runner":
    pick "Run"
"""


def test_alone_a_draw_is_a_loss_if_there_is_a_way_to_win():
    assert (play(DRAW_ALONE, [6]).prompt.winners, play(DRAW_ALONE, [5]).prompt.winners) == (
        (0,),
        (),
    )
    assert odds(DRAW_ALONE).win[0] == pytest.approx(1 / 6)


def test_alone_with_no_way_to_win_a_draw_ends_the_game_like_any_other_ending():
    drawn, ended = (
        turn(f"choose a number from 1 to 4\nyou score the choice\n{last}", "for 1 player")
        for last in ("it is a draw", "end the game")
    )
    assert play(drawn, "3").summary() == play(ended, "3").summary()
    assert odds(drawn).score[0] == pytest.approx(4)


def test_a_draw_between_two_lists_them_both():
    assert play(DRAW_ALONE.replace("1 player", "2 players"), [5]).prompt.winners == (0, 1)


def test_sides_in_the_wrong_place_are_a_mistake_at_their_line():
    with pytest.raises(BadRules) as refusal:
        compile_rules(SIDES)
    assert [each.line for each in refusal.value.mistakes] == [3]


@pytest.mark.parametrize(
    "picks", ['pick "Run"', 'pick "Fly"\n    pick "Run"', 'if your token is 0: pick "Run"']
)
def test_a_strategy_picks_a_label_on_a_board(picks):
    options = '"Walk": move your token by 2\n        "Fly" if the round is 9: go on'
    text = STRATEGY_ON_A_TRACK.replace('pick "Run"', picks)
    game = compile_rules(text.replace('"Walk": move your token by 2', options))()
    assert game.strategies["Runner"](game, game.start(), None) == "Run"


@pytest.mark.parametrize("terms", [20, 59])
def test_a_long_sum_compiles_on_a_track(terms):
    text = turn(
        f"roll 1 die\nyou score {'+'.join('1' * terms)}", "track of 10 squares\nplay 1 round"
    )
    assert scores(text, [1]) == [terms, 0]


# The limit on work

FREEZE = """play 1 round
at the start:
    set deck to the numbers from 1 to 200
    repeat until the deck has a pair:
        set tries to 1
on your turn:
    roll 1 die
    you score the roll
"""
MANY_PICKS = """for 1 player
play 1 round
on your turn:
    set hand to nothing
    repeat 980 times: add 1 to hand
    repeat 19 times: add 2 to hand
    choose some tiles from hand where the size of tiles is at least 1
    you score the size of tiles
"""
DECK = f"{ONCE}\nn starts at 0\ndeck starts at the numbers from 1 to 1000"
CROWDED = "for 40 players\ngrid of 12 by 12\neach player has 144 tokens\nn starts at 0"


def for_ever(*lines, headings=DECK):
    """`n` grows, so that no position comes twice and only the count of work can end it."""
    body = "".join(f"\n    {line}" for line in ("add 1 to n", *lines))
    return turn(f"repeat until n is less than 0:{body}\nroll 1 die\nyou score n", headings)


HEAVY = "    add the longest run in (the different faces in deck without n) to n\n"
TOO_MUCH = {
    "a pair that never comes": FREEZE,
    "patterns in a long list": for_ever("if deck has a pair: you win"),
    "parts of a long list": for_ever("add the size of the different faces in deck to n"),
    "changing a long list": for_ever("remove 1000 from deck", "add 1000 to deck"),
    "each item of a long list": for_ever("for each card in deck: add card to n"),
    "a long branch": for_ever("if n is more than 0:", *["    add the round to n"] * 1500),
    "squaring inside a list": turn(
        "set deck to (2, 2)\nrepeat: set deck to (deck * deck, 1)", DECK
    ),
    "no loop at all": turn("do big\n" * 100 + "you score n", DECK) + f"rule big:\n{HEAVY * 50}",
    "counting tokens": for_ever(
        "add the number of rival tokens on the board to n",
        "put a new token on the board",
        "send back all tokens on the board",
        headings=CROWDED,
    ),
}


@pytest.mark.parametrize("case", TOO_MUCH)
def test_endless_or_heavy_work_is_refused_at_a_line(case):
    game = compile_rules(text := TOO_MUCH[case])()
    with pytest.raises(Mistake, match="the limit") as refusal:
        game.start()
    assert text.split("\n")[refusal.value.line - 1].startswith("    ")


def test_a_loop_of_99_000_cheap_steps_still_plays():
    assert scores(turn("repeat 99000 times: add 2 to n\nyou score n", DECK)) == [198_000]


def test_a_few_thousand_looks_at_a_long_list_still_play():
    lines = """
        for each card in deck:
            add the total of deck to n
            if card is in deck: add the number of card in deck to n
        you score n
    """
    assert scores(turn(lines, DECK)) == [1000 * (500_500 + 1)]


def test_a_choice_among_a_thousand_tiles_plays_to_its_end():
    match = play(MANY_PICKS)
    assert match.prompt.options == ("1", "2")
    for step in ["1"] * 980 + ["2"] * 19 + ["done"]:
        match.play(step)
    assert isinstance(match.prompt, Over)
    assert match.summary()["scores"] == [999]
