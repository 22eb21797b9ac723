import pytest

from tests.checker import outcomes
from tests.lang.texts import first_wording, play, turn
from thunderpig import IllegalStep, compile_rules
from thunderpig.bots.roster import bot_called
from thunderpig.core.game import Game
from thunderpig.examples import example
from thunderpig.lang.backends.python import python_for
from thunderpig.lang.check.game import check
from thunderpig.lang.ir.program import lower
from thunderpig.lang.syntax.reading import read
from thunderpig.lang.syntax.words import RESERVED
from thunderpig.lang.text import keywords

HAND = [5, 2, 6, 2, 4]


def scores(match):
    return match.summary()["scores"]


@pytest.mark.parametrize(
    ("value", "number"),
    [
        ("the roll", 19),
        ("2 + 3 * 4 - 7 / 2", 11),
        ("-7 divided by 2", -4),
        ("the remainder of the roll / 4", 3),
        ("the product of the roll", 480),
        ("the highest die - the lowest of the roll", 4),
        ("the highest 2 of the roll", 11),
        ("the lowest 3 of the roll", 8),
        ("the number of twos in the roll times 10", 20),
        ("the number of (2, 5) in the roll", 3),
        ("every 2 in the roll", 4),
        ("the roll without (2, 6)", 9),
        ("the highest of the roll without the 6s", 5),
        ("half the roll + twice 2", 13),
        ("the size of the different faces in the roll", 4),
        ("the commonest in the roll * the biggest match in the roll", 4),
        ("the longest run in the roll + the number of pairs in the roll", 4),
        ("item 3 in the roll", 4),
        ("the difference between 3 and the larger of 10 and 4", 7),
        ("the numbers from 1 to 4", 10),
        ("the number of players + the round", 3),
    ],
)
def test_a_value(value, number):
    assert scores(play(turn(f"roll 5 dice\nyou score {value}"), HAND))[0] == number


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("the roll is 18, 19 or 20", True),
        ("the roll is not 18 or 19", False),
        ("the roll has a 1 or a 6", True),
        ("the roll has no 1 or 6", False),
        ("the roll has a 2 and a 2", True),
        ("the roll has a 6 and a 6", False),
        ("the roll has three 2s or a run of 3", True),
        ("the roll has 3 of a kind or a full house or two pairs", False),
        ("the roll has a pair of 2s and one 6", True),
        ("the roll is 2, 2, 4, 5 and 6", True),
        ("the roll is 2, 2, 4, 5, 6", True),
        ("the roll is odd and not the roll is a double", True),
        ("the roll is between 19 and 20 and 3 is not in the roll", True),
        ("the roll is 1 or 2 or your score is 0 and the roll > 18", True),
        ("everyone's score is less than 1", True),
        ("anyone's score is more than 0", False),
        ("nobody's score is 0", False),
        ("the player on your left is you", False),
    ],
)
def test_a_question(question, answer):
    assert scores(play(turn(f"roll 5 dice\nif {question}: you score 1"), HAND))[0] == answer


def test_dice_may_have_any_size_or_their_own_faces():
    text = turn(
        'roll 1 d8 and 2 sky dice\nif the roll has "SUN": you score the roll',
        'die sky has faces "Sun", "rain", 3',
    )
    assert play(text).prompt.dice == (tuple(range(1, 9)), ("Sun", "rain", 3), ("Sun", "rain", 3))
    assert scores(play(text, [8, "Sun", 3])) == [11, 0]


def test_the_player_picks_dice_one_at_a_time_and_those_are_rolled_again():
    text = turn(
        "roll 3 dice\nchoose up to 2 dice from the roll\nreroll the choice\nyou score the roll"
    )
    assert play(text, [1, 6, 1]).prompt.options == ("1", "6", "done")
    assert play(text, [1, 6, 1], "1", "1").prompt.options == ("done",)
    assert scores(play(text, [1, 6, 1], "1", "1", "done", [4, 5])) == [15, 0]
    assert play(text, [1, 6, 1], "done").prompt.seat == 1


def test_only_picks_that_can_be_finished_are_offered():
    text = example("shut-the-box")
    assert play(text, [2, 2]).prompt.options == ("1", "3", "4")
    assert play(text, [2, 2], "3").prompt.options == ("1",)
    assert scores(play(text, [1, 1], "2", "done", [1, 1])) == [43, 0]


def test_a_player_is_chosen_by_seat_and_told_by_name():
    match = play(
        turn('choose another player\nthey gain 2\nsay "A gift for", them'), "seat 2", players=3
    )
    assert match.log() == ["Ada chose Cleo. A gift for Cleo. Cleo gained 2 points, making 2."]
    assert (match.prompt.options, match.prompt.kind) == (("seat 2", "seat 0"), "player")


def test_an_option_with_an_if_is_offered_only_sometimes():
    text = turn('choose:\n    "Spend" if your score is 1: you lose 1\n    "Earn": you gain 1')
    with pytest.raises(IllegalStep):
        play(text, "Spend")
    assert play(text, "Earn", "Earn").prompt.options == ("Spend", "Earn")


def test_extra_turns_skipped_turns_and_going_out():
    lines = """
        roll 1 die
        if the roll is 6: take another turn
        if the roll is 2: the player on your left skips a turn
        if the roll is 1: you are out
        add 1 to the score of the player on your right
    """
    match = play(turn(lines), [6], [2], [1], [3], [1], players=3)
    assert [move.seat for move in match.moves] == [0, 0, 2, 0, 1]
    assert match.summary() == {"over": True, "to_play": None, "winners": [0], "scores": [0, 1, 2]}


def test_the_sections_run_in_order():
    text = """
        play 2 rounds
        at the end: set everyone's score to log
        after each round: set log to log * 10 + 4
        on your turn: set log to log * 10 + 3
        each round: set log to log * 10 + 2
        at the start: set log to 1
    """
    assert play(text).summary() == {
        "over": True,
        "to_play": None,
        "winners": [0, 1],
        "scores": [123342334] * 2,
    }


def test_ending_the_turn_inside_for_each_player_passes_it_on_from_whose_turn_it_was():
    text = turn("for each player:\n    roll 1 die\n    if the roll is 1: end the turn")
    assert [move.seat for move in play(text, [2], [2], [1], [2], players=3).moves] == [0, 1, 2, 1]


def test_states_forget_what_can_no_longer_matter():
    text = example("pig")
    assert play(text, [2], "Roll", [4]).state == play(text, [6]).state


@pytest.mark.parametrize(
    "looks",
    [
        "if the roll has a 1: you score 1",
        "you score the roll + the number of 2s in the roll",
        "you score the highest die",
    ],
)
def test_classes_of_throws_stand_for_all_of_them(looks):
    game = compile_rules(turn(f"roll 4 dice\n{looks}"))()

    classes = list(game.throws(game.start()))
    assert len(classes) <= 126
    assert outcomes(game, classes) == pytest.approx(outcomes(game, Game.throws(game, game.start())))


def test_a_strategy_passes_over_a_pick_that_is_not_on_offer():
    strategy = (
        'strategy "S":\n if the round is 2: pick 1\n pick 9\n pick the highest of the options'
    )
    match = play(turn("choose bet from 1 to 3", strategy))
    assert bot_called(match.game, "s").choose(match.game, match.state, None) == "3"


@pytest.mark.parametrize(
    "retyped",
    [
        str.upper,
        lambda text: text.replace("    ", "\t"),
        lambda text: text.replace(" ", "\u00a0"),
        lambda text: text.replace('"Roll"', "“Roll”").replace('"Hold"', "“Hold”"),
        lambda text: ("\ufeff" + text.replace("\n", "\r\n")).encode(),
        lambda text: text.encode("utf-16"),
        lambda text: "\n".join(
            line + "." if line and ":" not in line else line for line in text.split("\n")
        ),
        lambda text: text.replace("1 die", "one dice").replace("the ", ""),
        lambda text: text.replace("pot", "κουμπαράς").replace("goal", "目標"),
        lambda text: text.replace("pot", "बर्तन"),
    ],
)
def test_a_text_means_the_same_however_it_was_typed(retyped):
    game = compile_rules(retyped(first_wording("pig")))()
    state = game.apply(game.start(), (5,))
    assert game.scores(game.apply(state, game.prompt(state).options[1])) == (5, 0)


def test_every_keyword_but_the_reserved_can_be_a_name_so_new_ones_break_nothing():
    assert len(RESERVED) == 27
    words = {word for word in keywords() if word.isalpha()} - RESERVED - {"score"}
    for word in words:
        text = turn(f"set {word} to 2\nadd 3 to {word}\nset your score to 10 * {word}\nroll 1 die")
        assert scores(play(text)) == [50, 0], word


def test_nothing_that_a_student_types_becomes_python():
    label = "'); __import__('os').abort() #\\"
    text = turn(
        f'set __builtins__ to 1\nchoose:\n    "{label}": say "{{0.__class__}}", __builtins__'
    )
    match = play(text, label)
    assert match.log() == [f"Ada chose {label}. {{0.__class__}} 1."]
    program = lower(check(read(text, []), []))
    for is_watched in (False, True):
        source = python_for(program, is_watched=is_watched).text
        assert [each for each in ("import", "__", "'", '"', "#") if each in source] == []


def test_plurals_take_every_such_die():
    text = turn("roll 5 dice\nset aside the 2s and a 6\nyou score the kept dice")
    assert scores(play(text, [2, 6, 2, 6, 1])) == [10, 0]


def test_a_player_can_lose_what_is_not_points():
    lines = (
        "roll 1 die\nyou lose a life\nyou gain 3 lives\nyou lose a point\nyou score 10 * your lives"
    )
    assert scores(play(turn(lines, "everyone starts with 3 lives"), [1])) == [49, 0]
