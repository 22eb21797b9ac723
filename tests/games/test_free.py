import pytest

from tests.matches import FIXTURES, record
from thunderpig import IllegalStep, read_match, write_match
from thunderpig.formats.writing import RuleSheet, written
from thunderpig.games.sheet import PARTS, players_in, sheet_parts, sheet_text


def free(*steps, sheet="Bits: 3 dice"):
    return read_match(record("free", steps, sheet=sheet))


def test_the_score_pad_and_the_turn_marker_are_whatever_the_players_say():
    match = free([3, 4], "score 1 +5", [20], "score 0 -2", "turn 1", "score 1 +1")
    assert match.summary() == {"over": False, "to_play": 1, "winners": [], "scores": [-2, 6]}
    assert read_match(write_match(match)).game.definition == {"sheet": "Bits: 3 dice"}


@pytest.mark.parametrize(
    ("last", "winners"),
    [("end", [1]), ("winner 0", [0]), ("lowest", [0]), ("draw", [0, 1]), ("draw 1 0", [0, 1])],
)
def test_the_players_end_it(last, winners):
    match = free("score 1 +5", last)
    assert match.summary()["winners"] == winners
    with pytest.raises(IllegalStep, match="The game is over"):
        match.play("score 0 +1")


def test_dice_that_are_set_aside_stay_until_all_are():
    match = free([1, 2, 3], "aside 1")
    assert len(match.prompt.dice) == 2
    match.play([5, 6])
    assert match.state.faces == (5, 2, 6)
    for step in ("aside 0", "aside 2", [4, 4, 4]):
        match.play(step)
    assert (match.state.faces, len(match.prompt.dice)) == ((4, 4, 4), 3)


@pytest.mark.parametrize(
    ("bits", "dice"),
    [
        ("Five dice", 5),
        ("a die, 9 cards", 1),
        ("4 coins and 3 six-sided Dice", 3),
        ("3d6", 3),
        ("twelve dice", 12),
        ("1 red die and 2 blue dice", 3),
        ("", 2),
    ],
)
def test_the_table_starts_with_the_sheets_dice(bits, dice):
    assert len(free(sheet=f"Bits: {bits}").prompt.dice) == dice


@pytest.mark.parametrize(
    ("players", "count"), [("Three or four", 3), ("any number", 2), ("99", 40)]
)
def test_the_players_are_counted_from_their_own_line(players, count):
    assert players_in(sheet_text({"Players": players, "Bits": "5 dice"})) == count


def test_tokens_come_on_move_and_go_off():
    match = free("move 0 supply a1", "move 0 supply a1", "move 0 a1 b2", "move 0 a1 supply")
    assert match.state.tokens == (("b2", 0),)


@pytest.mark.parametrize(
    ("step", "says"),
    [
        ("score 2 +1", "no seat 2"),
        ("score 0 5", "not an edit"),
        ("score 0 +1000000000001", "the limit"),
        ("draw 0 2", "no seat 2"),
        ("draw 1 1", "at least two"),
        ("dice 31", "1 to 30"),
        ("sides 1001", "1,000 sides"),
        ("aside 0", "Roll that die"),
        ("move 0 a1 a2", "no token on a1"),
        ([1] * 31, "not 31"),
        ([True, 1, 1], "no face true"),
    ],
)
def test_what_the_table_cannot_do_is_refused_with_the_reason(step, says):
    with pytest.raises(IllegalStep, match=says):
        free(step)


def test_a_sheet_keeps_whatever_is_typed_into_it():
    parts = dict.fromkeys(PARTS, "") | {
        "Name": "Ré: 骰",
        "How to play": "\n one\nGoal: not this\n\n",
    }
    assert isinstance(written(text := sheet_text(parts)), RuleSheet)
    assert sheet_parts(text) == parts


def test_a_free_match_from_version_1_opens():
    match = read_match((FIXTURES / "free-v1.json").read_bytes())
    assert (match.game.title, match.summary()["scores"], match.state.tokens) == (
        "Goat Race",
        [-1, 5],
        (("7", 1),),
    )
