import pytest

from tests.ui.tab import Tab

BLACK_WINS = [[6, 6], "g1", "g1", [6], "g7", [1, 2], "f7", "e7"]
WHITE_WINS = [[1, 2], "b1", "c1", [6, 6], "g1", "g1", [6], "a1"]
DRAW = [[1, 2], "b1", "c1", [1, 2], "f7", "e7"]
SHORT = {"options": {"tokens": 2}}


def test_the_roll_off_goes_again_on_a_tie_and_the_luckier_goes_second(disk, load_dice):
    load_dice(4, 4, 5, 2)
    tab = Tab(disk, "paradise")
    [saved] = disk.records()
    assert (saved["players"], saved["bots"]) == (["Gobble", "You"], ["greedy", None])
    assert (saved["rolloff"], saved["steps"]) == ([[4, 4], [2, 5]], [])
    assert tab.reloaded().text("#latest").startswith("Roll-off: Gobble 2, You 5.")


def test_players_may_agree_who_goes_first(sit, disk):
    tab = sit("paradise")
    tab.click("Set up")
    tab.act("accept-set-up", first="1")
    [saved] = disk.records()
    assert saved["players"] == ["Bo", "Ada"]
    assert "rolloff" not in saved


@pytest.mark.parametrize(
    ("steps", "order", "wins"),
    [(BLACK_WINS, ["Ada", "Bo"], [4, 1]), (WHITE_WINS, ["Bo", "Ada"], [2, 3])],
)
def test_play_again_puts_the_last_winner_first(sit, disk, steps, order, wins):
    sit("paradise", steps, series={"wins": [3, 1], "draws": 2}, **SHORT).click("Play again")
    new = disk.records()[-1]
    assert (new["players"], new["series"]) == (order, {"wins": wins, "draws": 2})
    assert (new["options"], "rolloff" in new) == ({"tokens": 2}, False)


def test_after_a_draw_luck_decides_again(sit, disk, load_dice):
    load_dice(6, 1)
    sit("paradise", DRAW, **SHORT).click("Play again")
    new = disk.records()[-1]
    assert (new["players"], new["rolloff"], new["series"]["draws"]) == (["Bo", "Ada"], [[1, 6]], 1)


def test_the_tally_follows_the_person_as_the_seats_turn(sit, load_dice):
    load_dice(1, 1, 6)
    tab = sit(steps=[[6]], players=["Ada", "Bo", "Cleo"], options={"goal": 2})
    tab.click("Play again", "Roll", "Roll", "Roll")
    assert tab.text(".badge .name") == "Bo Cleo Ada"
    assert tab.reloaded().text("#series") == "Series: Ada 2"


def test_a_games_address_offers_a_new_match_once_the_last_is_over(sit, load_dice):
    load_dice(6)
    tab = sit(options={"goal": 2})
    tab.click("Roll")
    assert tab.reloaded().text("#headline") == "Ada won!"
    tab.go("pig")
    assert tab.text("#headline") == "Your turn: roll the die."
    tab.click("Go back to it")
    assert tab.all("#again")


def test_set_up_changes_names_players_bots_and_options(disk):
    tab = Tab(disk, "pig")
    tab.click("Set up", "Add a player", "Add a player", "Remove player 3")
    tab.act("change-set-up", kind_2="Hold at 20")
    tab.act("accept-set-up", name_0=" Zoë ", goal="50")
    [saved] = disk.records()
    assert (saved["players"], saved["options"]) == (["Zoë", "Penny", "Penny 2"], {"goal": 50})
    assert saved["bots"] == [None, "Hold at 20", "Hold at 20"]


@pytest.mark.parametrize(
    "tokens", ["7", "", "many", "4.5", "-2", "9" * 5000], ids=lambda text: text[:5]
)
def test_a_bad_option_is_named_and_nothing_typed_is_lost(sit, tokens):
    tab = sit("paradise")
    tab.click("Set up")
    tab.act("accept-set-up", name_0="Zoë", tokens=tokens)
    assert (
        tab.text("dialog .error") == "“Tokens for each side” must be an even number from 2 to 24."
    )
    assert tab.all("#name-0")[0]["value"] == "Zoë"


def test_names_can_change_in_the_middle_of_a_match(sit, disk):
    tab = sit(steps=[[4]])
    tab.click("Set up")
    tab.act("accept-set-up", "go-on", name_0="Zoë")
    assert (disk.steps(), tab.text("#latest")) == ([[4]], "Zoë rolled a 4: the pot is 4.")


@pytest.mark.parametrize(
    "junk", [5, "x", [[1], {}], {"wins": "no", "draws": -1}, [[True, 9]]], ids=str
)
def test_extra_keys_of_another_shape_are_ignored_and_kept(sit, disk, junk):
    extras = dict.fromkeys(("bots", "series", "rolloff", "title"), junk)
    tab = sit("paradise", **extras)
    tab.click("Roll", "Saved")
    assert disk.records()[0].items() >= extras.items()


def test_mending_a_name_between_matches_keeps_the_tally(sit, disk):
    tab = sit(series={"wins": [3, 1], "draws": 0})
    tab.click("Set up")
    tab.act("accept-set-up", tab.all("#setup footer button")[0]["value"], name_0="Zoë")
    assert tab.text(".badge .name, .badge small") == "Zoë 3 wins Bo 1 win"


def test_changing_who_goes_first_can_only_start_a_new_match(sit):
    tab = sit("paradise", [[3, 4]])
    tab.click("Set up")
    tab.act("change-set-up", first="1")
    assert tab.text("#setup footer") == "Start a new match"


def test_two_players_cannot_take_the_same_name(sit):
    tab = sit()
    tab.click("Set up")
    tab.act("accept-set-up", name_1="Ada ")
    assert tab.text("dialog .error").startswith("Two players are called Ada.")
