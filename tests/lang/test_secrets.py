"""What each seat knows, in games with secrets."""

from collections import Counter
from random import Random

import pytest

from tests.lang.texts import game_of
from tests.matches import FIXTURES
from thunderpig import Match, compile_rules, read_match
from thunderpig.analysis.simulation import simulate
from thunderpig.bots.roster import bot_called
from thunderpig.core.work import finish
from thunderpig.examples import example
from thunderpig.lang.design import Hidden
from thunderpig.solve.best_play import solve

NAMES = ("Ada", "Bo")
HANDS = """for 2 players
your hand starts at nothing
your best starts at 0
each round:
    for each player:
        in secret:
            roll 2 dice
            say "Good luck"
        set your hand to the roll
        set your best to the highest of your hand
    set sixes to nothing
    for each player:
        add every 6 in your hand to sixes
        set held to the size of your hand
    for each player:
        choose a bet from 0 to 1
    say sixes, held
    show everyone's hand
    set total to everyone's hand
    for each player:
        choose a bet from 0 to 1
    say total
strategy "Peek":
    if the next player's hand has a 6: pick 1
    pick 0
"""
STANCES = """for 2 players
your guard starts at 0
each round:
    for each player:
        in secret:
            choose:
                "Block": set your guard to 1
                "Swing": go on
    for each player:
        you score your guard
"""


def match_of(text, *steps):
    return Match(compile_rules(text)(2), NAMES, steps)


def seen_by(seat, match):
    return match.game.values_seen_by(match.state, seat)


def test_each_seat_sees_its_own_secret_and_only_the_size_of_anothers():
    match = match_of(HANDS, [6, 2], [3, 4])
    assert [each["hand"] for each in seen_by(1, match).by_seat] == [(Hidden(), Hidden()), (3, 4)]
    assert [each["hand"] for each in seen_by(None, match).by_seat] == [(Hidden(), Hidden())] * 2


def test_what_is_worked_out_from_a_secret_is_secret_but_its_size_is_not():
    values = seen_by(1, match_of(HANDS, [6, 6], [3, 4]))
    assert [each["best"] for each in values.by_seat] == [(Hidden(),), (4,)]
    assert values.shared == {"sixes": (Hidden(),), "held": (2,)}


def test_showing_puts_a_secret_in_the_log_and_on_the_table():
    match = match_of(HANDS, [6, 2], [3, 4], "0", "0")
    assert "Ada showed 2 and 6. Bo showed 3 and 4." in match.log()[-1]
    values = seen_by(None, match)
    assert (values.by_seat[0]["hand"], sum(values.shared["total"])) == ((2, 6), 15)


def test_a_secret_step_is_told_only_to_the_seat_that_took_it():
    match = match_of(HANDS, [6, 2])
    [(_, before, step, after)] = match.moves
    told = [match.game.narrate_to(seat, before, step, after, NAMES) for seat in (0, 1, None)]
    assert told == ["Ada rolled 6 and 2. Good luck.", *["Ada rolled 2 dice in secret."] * 2]
    assert match.log() == told[:1]


def test_what_a_secret_option_does_is_secret_too():
    blocked, swung = (match_of(STANCES, option) for option in ("Block", "Swing"))
    assert blocked.game.known_to(blocked.state, 1) == swung.game.known_to(swung.state, 1)
    assert blocked.game.known_to(blocked.state, 0) != swung.game.known_to(swung.state, 0)


@pytest.mark.parametrize("seed", range(20))
def test_a_seat_imagines_the_same_whatever_anothers_secret_is(seed):
    one, other = (match_of(HANDS, theirs, [3, 4], "0") for theirs in ([6, 6], [1, 2]))
    game = one.game
    imagined = game.imagine(one.state, 1, Random(seed))
    assert imagined == game.imagine(other.state, 1, Random(seed))
    assert game.known_to(imagined, 1) == game.known_to(one.state, 1)


def test_a_strategy_that_looks_at_anothers_dice_gets_only_a_guess():
    match = match_of(HANDS, [6, 6], [3, 4], "0")
    peek = match.game.strategies["Peek"]
    picks = Counter(peek(match.game, match.state, Random(seed)) for seed in range(1000))
    assert picks["1"] / 1000 == pytest.approx(11 / 36, abs=0.06)  # the chance of a 6 in two dice


@pytest.mark.parametrize("name", ["secrets", "reveals", "bids", "secret agents", "hidden gems"])
def test_the_words_for_secrets_are_still_free_as_names(name):
    match = match_of(
        f"everyone gets 3 {name}\non your turn:\n    roll a die\n    lose 1 {name}", [4]
    )
    assert [each[name] for each in seen_by(None, match).by_seat] == [(2,), (3,)]


def test_in_penalty_the_kicker_goes_left_2_times_in_7_and_the_keeper_4():
    game = game_of("penalty")
    solution, start = finish(solve(game)), game.start()
    assert solution.mix(start)["Left"] == pytest.approx(2 / 7)
    assert solution.mix(game.apply(start, "Right"))["Left"] == pytest.approx(4 / 7)


def test_in_liars_dice_whoever_was_wrong_loses_a_die():
    bid = ([2, 5, 5], [2, 3, 5], "Bid more dice")
    for count, left in (("3", [(3,), (2,)]), ("4", [(2,), (3,)])):  # there are three 5s
        match = match_of(example("liars-dice"), *bid, count, "5", "Call liar")
        assert [each["dice"] for each in seen_by(None, match).by_seat] == left


def test_in_liars_dice_the_expert_beats_random():
    game = game_of("liars-dice")
    sample = finish(simulate(game, [bot_called(game, "random"), bot_called(game)], 10, seed=1))
    assert sample.wins[1] >= 8


def test_stored_matches_with_secrets_end_as_they_did():
    """A goal, a save, and a game of Liar's Dice in which Bo is wrong three times."""
    records = (FIXTURES / "secrets-v1.jsonl").read_text(encoding="utf-8").splitlines()
    assert [read_match(each).summary()["winners"] for each in records] == [[0], [1], [0]]
