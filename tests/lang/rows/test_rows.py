"""Score cards and lanes in play. Every expected result was worked out by hand."""

import json
from pathlib import Path
from random import Random

import pytest

from tests.checker import check_random_match
from tests.lang.texts import game_of, play, turn
from tests.matches import FIXTURES, played, random_step
from thunderpig import Choice, Over, compile_rules, read_match
from thunderpig.core.work import finish
from thunderpig.lang.mistakes import Mistake
from thunderpig.lang.remarks import fixes_for, remarks_on
from thunderpig.solve.best_play import THOROUGH, solve

HERE = Path(__file__).parent
HORSES = "there are 6 horses\nthe first horse to 2 wins"
CARD = 'box "Low" scores 7 - the roll\nbox "High" scores the roll'


def game_in(name, players=None):
    return compile_rules((HERE / f"{name}.rules").read_text(encoding="utf-8"))(players)


def test_six_boxes_with_a_card_is_the_game_that_a_list_made():
    """The same prompts, scores and winners, and the same picks by its strategy."""
    card, by_list, source = game_in("six-boxes"), game_in("six-boxes-as-a-list"), Random(1)
    for _ in range(200):
        one, other = card.start(), by_list.start()
        while not isinstance(prompt := card.prompt(one), Over):
            theirs = by_list.prompt(other)
            if isinstance(prompt, Choice):
                assert (prompt.seat, prompt.options) == (theirs.seat, theirs.options)
                pick = card.strategies["Simple"](card, one, source)
                assert pick == by_list.strategies["Simple"](by_list, other, source)
            else:
                assert prompt == theirs
            step = random_step(prompt, source)
            one, other = card.apply(one, step), by_list.apply(other, step)
            assert card.scores(one) == by_list.scores(other)
        assert prompt == by_list.prompt(other)


@pytest.mark.parametrize("name", ["six-boxes", "cant-stop", "beetle", "crossing-off", "bets"])
def test_a_whole_game_keeps_to_the_protocol_and_has_no_warning(name):
    game = game_in(name)
    assert remarks_on(game.design.text) == []
    check_random_match(game, 1)


def test_little_yacht_scores_each_box_once_and_gives_its_bonus():
    turns = [
        ([6, 6, 6, 6, 1], "Sixes", 24),
        ([5, 5, 5, 2, 2], "Full house", 25),
        ([5, 5, 5, 5, 5], "Fives", 25 + 20),
        ([1, 2, 3, 4, 6], "Run", 20),
        ([4, 4, 4, 1, 1], "Fours", 12),
        ([1, 2, 3, 4, 5], "Yacht", 0),
        ([6, 6, 5, 5, 1], "Chance", 23),
    ]
    match, total = played(game_of("little-yacht", 1)), 0
    for left, (dice, box, points) in zip(range(7, 0, -1), turns, strict=True):
        match.play(dice)
        match.play("done")
        assert len(match.prompt.options) == left
        match.play(box)
        assert match.summary()["scores"] == [total := total + points]
    assert match.summary()["over"]
    assert (
        match.log()[8]
        == "Ada wrote 25 in Fives. Ada got 20 for Bonus. Ada gained 45 points, making 94."
    )
    assert match.log()[17] == "Ada crossed out Yacht."


def test_stored_matches_with_rows_replay_as_they_did():
    cases = [json.loads(line) for line in (FIXTURES / "rows-v1.jsonl").read_text().splitlines()]
    assert len(cases) == 6
    for case in cases:
        assert read_match(json.dumps(case["record"])).summary() == case["summary"]


def test_best_play_puts_a_high_roll_in_the_high_box():
    """The first roll scores 4, 5 or 6 in its better box, and the other box then scores 3.5."""
    game = compile_rules(turn("roll a die\nfill a box", f"for 1 player\n{CARD}"))()
    assert finish(finish(solve(game, THOROUGH)).tally()).score == pytest.approx([5 + 3.5])


def test_the_first_to_bet_takes_the_likeliest_horse():
    """One step wins. Both can back 7, so neither can be beaten, and they draw 1 time in 6."""
    text = turn(
        "roll 2 dice\nmove that horse forward 1",
        "there is a lane for each horse from 2 to 12\nthe first horse to 1 wins\n"
        "for 1 player\nat the start: bet on a horse",
    )
    assert finish(finish(solve(compile_rules(text)(), THOROUGH)).tally()).win == pytest.approx(
        [1 / 6]
    )


def test_those_who_backed_the_winner_win_and_the_log_tells_the_race():
    text = turn("roll a die\nmove that horse", f"{HORSES}\nat the start: everyone picks a horse")
    match = play(text, "3", "5", [5], [3], [5])
    assert match.summary()["winners"] == [1]
    assert match.log()[1:3] == ["Bo chose horse 5.", "Ada rolled 5. Horse 5 moved to 1."]
    assert match.log()[-1] == "Ada rolled 5. Horse 5 reached the finish."
    assert play(text, "3", "5", [1], [1]).summary() | {"scores": 0} == {
        "over": True, "to_play": None, "winners": [], "scores": 0
    }  # fmt: skip


def test_a_lane_with_no_length_can_go_below_0_and_one_with_a_length_cannot():
    lines = "roll a die\nmove horse 1 back the roll\nscore horse 1"
    assert play(turn(lines, "there are 2 horses"), [4]).summary()["scores"] == [-4, 0]
    assert play(turn(lines, HORSES), [4]).summary()["scores"] == [0, 0]


def test_a_roll_with_no_lane_stops_play_at_its_line():
    match = play(turn("roll 2 dice\nmove that horse", HORSES))
    with pytest.raises(Mistake, match=r"Line 5: There is no horse 9\. They go from 1 to 6\."):
        match.play([4, 5])


def test_a_player_who_is_out_does_not_hold_up_the_end():
    text = turn("roll a die\nif you roll a 1, you are out\nfill a box", CARD)
    steps = ([1], [2], "Low", [3], "Low", [2], "High", [6], "High")
    assert play(text, *steps, players=3).summary()["winners"] == [2]


@pytest.mark.parametrize("name", ["box", "boxes", "lane", "lanes", "column", "horses", "fill"])
def test_the_words_for_rows_are_still_free_as_names(name):
    text = turn(f"roll a die\nadd the roll to {name}\nyou score {name}", f"{name} starts at 2")
    assert play(text, [3]).summary()["scores"] == [5, 0]


def test_a_player_can_still_start_with_a_lane():
    text = turn("roll a die\nscore your lane", "each player has a lane")
    assert play(text, [3]).summary()["scores"] == [1, 0]


TOO_LONG = "x" * 41
MISTAKES = [
    ("fill a box", "", "There is no score card yet", 'each player has boxes "A", "B", "C"'),
    ('write 2 in box "Up"', "", "There is no score card yet", 'each player has boxes "Up"'),
    ("move that horse forward 1", "", "There are no horses yet", "for each horse from 1 to 6"),
    ("if horse 1 has finished, you win", "there are 6 horses", "no end", "horses need 10 steps"),
    ("score your horse", HORSES, "Nobody ever chooses a horse", "everyone chooses a horse"),
    ('cross out box "Hihg"', CARD, "Did you mean `High`?", 'box "High"\n'),
    ("fil a box", CARD, "fil", "fill a box"),
    ("move hrose 1 forward 1", HORSES, "hrose", "move horse 1 forward 1"),
    ("move horse 7 forward 1", HORSES, "There is no horse 7. They go from 1 to 6.", None),
    ('move box "Low" forward 1', CARD, "A box is filled only once", None),
    ("fill horse 1", HORSES, "A horse is not a box", None),
    ("reset your horses", HORSES, "belong to the table", None),
    ("everyone rolls a die\nfill a box", CARD, "With whose dice?", None),
    ("fill a box", 'box "A": fill a box', "A box's own rules cannot fill a box.", None),
    ("fill a box", 'box "A": end the turn', "would leave the box empty", None),
    ("fill a box", f'{CARD}\nbox "low" scores 1', "already has its rules, on line 1", None),
    ("fill a box", 'each player has boxes "A", "a"', "a name of its own", None),
    ("fill a box", "bonus: 5 if you roll a 6", "A bonus needs a score card", None),
    ("go on", f"{HORSES}\nthere are 3 horses", "There are already horses", None),
    ("go on", "there are 3 horses, numbered 1 to 4", "That makes 4 horses, and not 3", None),
    ("go on", "there are 3 horses\nthe horses need 1, 2 steps", "3 horses, but 2 lengths", None),
    ("go on", "there are 3 horses\nhorse 1 needs 2 steps", "How long is horse 2?", None),
    ("go on", f"{HORSES}\nthere is a lane for each player", "Players race on a track", None),
    ("go on", "each player has boxes 1 to 31", "too many boxes. The limit is 30.", None),
    ("go on", "there are 1000000000000 horses", "too many horses. The limit is 40.", None),
    ("go on", "there are 2 horses\nthe race is 1001 long", "from 1 to 1,000 long", None),
    ("go on", f'box "{TOO_LONG}" scores 1', "from 1 to 40 letters", None),
    (
        "go on",
        "\n".join(f"there are 2 {each}s" for each in ("horse", "car", "dog", "frog", "boat")),
        "too many sets of lanes. The limit is 4.",
        None,
    ),
]


@pytest.mark.parametrize(
    ("lines", "headings", "message", "mended"), MISTAKES, ids=lambda each: str(each)[:30]
)
def test_a_likely_mistake_is_named_and_mended(lines, headings, message, mended):
    text = turn(f"roll a die\n{lines}", headings)
    remark = remarks_on(text)[0]
    assert remark.level == "mistake"
    assert message in remark.message
    if mended:
        fixed = fixes_for(text, remark)[0].text
        assert mended in fixed
        compile_rules(fixed)
