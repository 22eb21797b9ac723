"""A game for teams, on the page."""

import json

import pytest

from tests.lang.texts import turn
from tests.matches import NAMES
from tests.ui.tab import MATCH, Tab
from thunderpig.examples import example
from thunderpig.formats.links import code_for
from thunderpig.formats.shared_games import SharedGame

TUG = example("tug-of-war")
WON = ["Pull", [6], "Pull", [2], "Pull", [3]]
SCORING = "roll a die\nscore what you rolled\nget a coin\nif you roll a 1, lose a life"
HOLDINGS = "each team starts with 3 lives\neveryone starts with 0 coins\nplay 1 round"


@pytest.fixture
def tug(sit):
    return lambda steps: sit("rules", steps, players=NAMES[:4], rules=TUG, options={"goal": 9})


@pytest.fixture
def seated(sit):
    def seated(heading, players, steps=()):
        rules = turn(SCORING, f"{heading}\n{HOLDINGS}")
        return sit("rules", steps, players=NAMES[:players], rules=rules)

    return seated


def texts(tab, selector):
    return [each.get_text(" ", strip=True) for each in tab.all(selector)]


def test_the_table_shows_each_team_with_its_players_and_what_they_share(seated):
    tab = seated("the teams are Red and Blue", 4, [[1], [5]])
    assert texts(tab, ".team > header") == ["Red lives 2 1", "Blue lives 3 5"]
    assert texts(tab, "[aria-label='Players of Red'] .name") == ["Ada", "Cleo"]
    assert texts(tab, "[aria-label='Players of Red'] .chips") == ["coins 1", "coins 0"]
    assert tab.text(".team.to-play .team-name") == "Red"


def test_a_teams_win_is_told_as_a_win_at_the_table_and_in_saved(tug):
    tab = tug(WON[:-1])
    tab.click("Real dice")
    tab.press("#controls [value$='3']")
    assert tab.text("#headline") == "Team 1 won: Ada and Cleo!"
    assert tab.text("#series") == "Series: Ada and Cleo 1, Bo and Dev 0"
    tab.go("saves")
    assert "9 – 2 · Ada and Cleo won!" in tab.text("main")


def test_equal_teams_draw(seated):
    tab = seated("the teams are Red and Blue", 4, [[2]] * 4)
    assert tab.text("#headline") == "A draw between Red and Blue."
    assert tab.text("#series").endswith("with 1 draw")


@pytest.mark.parametrize("teams", [[[0, 2], [1]], [[0, 9], [1, 3]], [[], [0, 1, 2, 3]], "x", [0]])
def test_a_note_of_teams_that_cannot_be_true_is_not_believed(sit, teams):
    standing = {"after": 6, "to_play": None, "winners": [0, 2], "scores": [9, 2, 9, 2]}
    tab = sit("rules", WON, players=NAMES[:4], rules=TUG, standing=standing | {"teams": teams})
    tab.storage[MATCH + "0"] = json.dumps(
        json.loads(tab.storage[MATCH + "0"]) | {"standing": standing | {"teams": teams}}
    )
    tab.go("saves")
    assert "won" not in tab.text("main")


def test_partners_stay_together_through_a_series_and_the_other_team_starts(seated, disk):
    seated("players 1 and 2 against 3 and 4", 4, [[6], [6], [2], [2]]).click("Play again")
    new = disk.records()[-1]
    assert new["players"] == ["Cleo", "Dev", "Bo", "Ada"]
    assert new["series"] == {"wins": [0, 0, 1, 1], "draws": 0}


def test_against_the_rest_everyone_has_a_go_alone(seated, disk):
    seated("player 1 against everyone else", 3, [[6], [2], [2]]).click("Play again")
    assert disk.records()[-1]["players"] == ["Bo", "Cleo", "Ada"]


def test_set_up_says_who_is_together_and_keeps_the_teams_equal(seated, disk):
    tab = seated("the teams are Red and Blue", 4)
    tab.click("Set up")
    assert texts(tab, "#team-0, #team-1") == ["Red , with Cleo", "Blue , with Dev"]
    assert not tab.all("[data-do=remove-player]")
    tab.click("Add 2 players", "Remove players 1 and 2")
    tab.act("accept-set-up")
    assert disk.records()[-1]["players"] == ["Cleo", "Dev", "Player 5", "Player 6"]


def test_among_pairs_a_whole_pair_leaves(seated, disk):
    tab = seated("teams of 2", 6)
    tab.click("Set up", "Remove players 2 and 5")
    assert texts(tab, "#team-0, #team-1") == ["Team 1 , with Dev", "Team 2 , with Finn"]


def test_chances_and_the_review_are_by_team(tug):
    tab = tug(WON[:2])
    tab.click("Chances")
    tab.wait(5)
    assert texts(tab, "#chances bdi") == ["Team 1", "Team 2"]
    tab = tug(WON)
    tab.click("Review")
    tab.wait(5)
    assert texts(tab, "#splits tbody th") == ["Team 1", "Team 2"]


def test_the_twist_grows_the_table_and_keeps_who_was_at_it(disk):
    tab = Tab(disk, "workshop/remix/dice-war")
    tab.click("Set up")
    tab.act("accept-set-up", **{"name-0": "Ada", "name-1": "Bo", "kind-1": ""})
    tab.click("All twists", "Two teams")
    names = texts(tab, ".members .name")
    assert (len(set(names)), names[0], names[2]) == (4, "Ada", "Bo")


def test_a_printed_game_says_who_is_on_each_team(disk):
    tab = Tab(disk, f"paper/{code_for(SharedGame(TUG).as_json())}")
    assert texts(tab, ".team-sheet tr") == [
        "Team Players Names Score",
        "Team 1 1 and 3",
        "Team 2 2 and 4",
    ]
