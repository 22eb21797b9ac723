"""Kinds of token in play. Each expected result was worked out by hand."""

import json
from fractions import Fraction

import pytest

from tests.lang.english.test_lines import mistake_in
from tests.lang.texts import play
from tests.matches import FIXTURES
from thunderpig import IllegalStep, compile_rules, read_match
from thunderpig.core.work import finish
from thunderpig.lang.mistakes import Mistake
from thunderpig.solve.best_play import THOROUGH, solve

TURN = "on your turn:\n    roll a die\n    choose a token to move\n"
RACE = "track of 20 squares\neach player has a hare and a tortoise\na hare moves double the roll\n"


def where(match):
    """Each token on the board or finished, as a record would name it for an onlooker."""
    board, counts = match.game.design.board, match.game.counts(match.state)
    tokens = (each for each, count in enumerate(counts) if count and each % board.stride)
    return [board.label(each, True, -1) for each in tokens]


def with_card(rule):
    """Ada has a hare on 6 and a tortoise on 5, and Bo a hare on 12, when Bo's tortoise finds the card."""
    text = f'{RACE}card "Luck": {rule}\n{TURN}    if you land on 4, draw a card\n'
    steps = [[3], "supply hare", [6], "supply hare", [5], "supply tortoise", [4], "supply tortoise"]
    return play(text, *steps, ["Luck"])


@pytest.mark.parametrize(
    ("rule", "squares"),
    [
        ("everyone goes back 2", [4, 3, 10, 2]),
        ("everyone else goes back 2", [4, 3, 12, 4]),
        ("go back 2", [6, 5, 12, 2]),
        ("swap places with the next player", [4, 5, 12, 6]),
        ("swap your hare and your tortoise", [6, 5, 4, 12]),
        ("all hares go back 5", [1, 5, 7, 4]),
        ("whoever is last moves forward 1", [7, 6, 12, 4]),
    ],
)
def test_an_event_card_moves_tokens(rule, squares):
    assert [int(each.split()[0]) for each in where(with_card(rule))] == squares


def test_an_event_card_takes_a_turn_away():
    match = with_card("miss a turn")
    match.play((1,))
    match.play("6 hare")
    assert match.prompt.seat == 0


def test_a_card_that_moves_everyone_leaves_the_token_that_was_moved_as_the_token():
    text = f"{RACE}{TURN}    everyone goes back 1\n    if the token is your tortoise: you score the landing\n"
    assert play(text, [3], "supply hare", [4], "supply tortoise").summary()["scores"] == [0, 3]


def test_two_kinds_that_reach_one_square_are_different_steps():
    steps = [[1], "supply hare", [1], "supply hare", [3], "supply tortoise", [1], "2 hare", [1]]
    assert play(RACE + TURN, *steps).prompt.options == ("2 hare", "3 tortoise")
    assert where(play(RACE + TURN, *steps, "2 hare"))[:2] == ["4 hare seat 0", "3 tortoise seat 0"]
    assert where(play(RACE + TURN, *steps, "3 tortoise"))[:2] == [
        "2 hare seat 0",
        "4 tortoise seat 0",
    ]
    with pytest.raises(IllegalStep, match="Which one on 2"):
        play(RACE + TURN, *steps, "2")


def test_a_key_sets_the_tokens_out():
    text = (
        "board:\n    g K g\n    . . .\n    . Q .\nkey:\n    g is a guard of player 1\n"
        "    K is the king of player 1\n    Q is the king of player 2\n"
        f"player 1 has a king and 2 guards\nplayer 2 has a king\n{TURN}"
    )
    match = play(text)
    assert where(match) == [
        "b3 king seat 0",
        "a3 guard seat 0",
        "c3 guard seat 0",
        "b1 king seat 1",
    ]
    assert not match.game.design.board.areas


def test_the_odds_are_exact():
    """Alone, with one throw: the hare needs 3 or more, and the tortoise's 5 squares are too few."""
    text = (
        "for 1 player\nplay 1 round\ntrack of 6 squares\ntokens stop at the end\n"
        "each player has a hare and a tortoise\nhares move double\ntortoises move 5\n"
        f"first to the finish wins\n{TURN}"
    )
    tally = finish(finish(solve(compile_rules(text)(1), THOROUGH)).tally())
    assert tally.win[0] == pytest.approx(Fraction(4, 6))


def test_the_limits():
    nine = "a cat, a dog, a fox, a hen, a pig, a cow, a rat, an owl and a bee"
    text = f"track of 9 squares\neach player's tokens are {nine}\n{TURN}"
    assert mistake_in(text).message == "That is more than 8 kinds of token, the limit."
    assert len(compile_rules(text.replace("a cat, ", "")).design.board.kinds) == 8
    many = f"track of 9 squares\nsetting ants is 199\neach player's tokens are a queen and some ants\n{TURN}"
    assert sum(compile_rules(many)(2).counts(play(many).state)) == 400
    with pytest.raises(Mistake, match="from 1 to 200 tokens, not 201"):
        compile_rules(many)(2, ants=200).start()


def test_stored_matches_replay_as_they_did():
    cases = [json.loads(each) for each in (FIXTURES / "kinds-v1.jsonl").read_text().splitlines()]
    assert len(cases) == 2
    for case in cases:
        assert read_match(json.dumps(case["record"])).summary() == case["summary"]
