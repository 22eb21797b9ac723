import pytest

from tests.ui.tab import Tab
from thunderpig.catalog import GAMES

ATTACK = "<img src=x onerror=alert(1)>"


def test_home_has_a_card_for_each_game(disk):
    assert [card["href"] for card in Tab(disk, "").all(".card")] == [
        "#/pig",
        "#/thunderstorm",
        "#/paradise",
    ]


def test_an_unknown_address_says_so(disk):
    assert "no room at that address" in Tab(disk, "attic").text("#notice")


@pytest.mark.parametrize("game", GAMES)
def test_the_rules_are_one_click_away_with_an_example(disk, game):
    tab = Tab(disk, game)
    tab.click("Rules")
    assert tab.all("dialog figure svg")
    assert ("Noah" in tab.text("dialog")) == (game == "paradise")


def test_pigs_track_shows_the_pot_beyond_the_banked_points(sit):
    tab = sit(steps=[[5], "hold", [1], [6], "roll", [4]], options={"goal": 50})
    assert tab.all(".track")[0]["style"] == "--banked:0.100;--reached:0.300"


def test_the_score_pad_lists_every_turn(sit):
    tab = sit(steps=[[5], "hold", [1], [4], "roll", [1], [2], "hold", [6]], options={"goal": 11})
    assert tab.text("#pad tbody") == "1 +5 5 0 2 5 +2 2 3 +6 11"
    assert len(tab.all("#pad .bust")) == 2


@pytest.mark.parametrize("lines", range(13))
def test_every_failure_adds_to_the_house_until_it_is_complete(sit, lines):
    drawn = []
    for failures in range(lines + 1):
        tab = sit("thunderstorm", [[2], [1]] * failures, options={"dice": 1, "lines": lines})
        drawn.append(len(tab.all('.plot[data-seat="0"] .drawn')))
        assert bool(tab.all('.plot[data-seat="0"] .complete')) == (failures == lines)
    assert drawn == sorted(set(drawn))
    assert drawn[-1] == max(6, lines)


def test_dice_set_aside_stay_in_sight(sit):
    assert len(sit("thunderstorm", [[1, 1, 2, 3, 4, 5], [1, 2, 2, 2]]).all("#aside .die")) == 3


def test_legal_landings_say_what_they_do_and_other_squares_are_disabled(sit):
    tab = sit("paradise", [[6, 3], "g1", "d1", [6, 1], "a7", "g6", [6, 3]])
    assert [each["aria-label"] for each in tab.all(".square:not([aria-disabled=true])")] == [
        "a7, neutral, white token, capture",
        "a4, Black's territory, empty, land",
        "d1, Black's territory, black token, bounce",
        "g1, neutral, black token, bounce",
    ]
    assert len(tab.all(".square")) == 49


def test_the_die_still_to_play_stays_in_sight_through_a_bounce(sit):
    steps = [[1, 2], "b1", "c1", [1, 2], "g6", "g5", [1, 5], "b1", [3]]
    assert sit("paradise", steps).all("#waiting .die")[0]["data-face"] == "5"
    assert [each["data-face"] for each in sit("paradise", [*steps, "b4"]).all("#dice .die")] == [
        "5"
    ]


def test_the_end_of_paradise_says_who_won_and_how_the_points_add_up(sit):
    tab = sit(
        "paradise", [[6, 6], "g1", "g1", [5], "g6", [6, 2], "g1", "e7"], options={"tokens": 2}
    )
    assert tab.text("#headline, #latest") == "A draw between Ada and Bo. Both scored 1."
    assert tab.text("#sums tbody") == "In the other's territory 1 0 Captures 0 1 Points 1 1"


@pytest.mark.parametrize("game", GAMES)
def test_a_name_is_only_ever_text(sit, game):
    tab = sit(game, players=[ATTACK, '"><b id=x>'], title=ATTACK)
    for label in ("Roll", "Set up", "Whole log", "Saved", "Rename", "Delete", "Bin"):
        tab.click(label)
        assert not tab.all("img, #x")
        assert ATTACK in tab.text("main, #notice") + str([each.attrs for each in tab.all("input")])


def test_a_very_long_score_pad_has_its_earlier_turns_one_click_away(sit):
    tab = sit(steps=[[1]] * 90)
    assert tab.text("#pad tbody th").split() == [str(turn) for turn in range(11, 46)]
    tab.click("Earlier turns")
    assert len(tab.all("dialog .pad tbody tr")) == 45
