import json

import pytest

from tests.matches import FIXTURES
from tests.ui.tab import Tab
from thunderpig.examples import example
from thunderpig.formats.games import SavedGame
from thunderpig.ui.lab.room import EXPERIMENTS


def run(disk, name, guess="Just show me", **form):
    tab = Tab(disk, f"lab/{name}")
    tab.act("adjust", **form)
    tab.click(guess)
    tab.wait(3600)
    return tab


def test_the_lab_lists_its_questions(disk):
    assert [door["href"] for door in Tab(disk, "lab").all(".door")] == [
        f"#/lab/{n}" for n in EXPERIMENTS
    ]


def test_the_student_guesses_first_and_then_the_chart_builds_up(disk):
    tab = Tab(disk, "lab/dice")
    assert not tab.all(".chart")
    tab.click("12")
    assert (tab.text(".basis"), tab.all("#answer")) == ("10 throws, beside the exact chances", [])
    tab.wait(60)
    assert tab.text("#outcome h3") == "A surprise! You guessed “12”."
    assert tab.text("#answer") == "Likeliest: 7, with a chance of exactly 1/6."


def test_a_chart_has_a_table_and_a_download(disk):
    tab = run(disk, "dice", dice="3", measure="ones")
    tab.click("See the numbers", "Download CSV")
    assert tab.text("#numbers tbody td:last-child") == "125/216 91/216"
    [text] = tab.downloads.values()
    assert text.splitlines()[-1].endswith(",91 in 216")


@pytest.mark.parametrize(
    ("name", "guess", "form", "answer", "basis"),
    [
        (
            "dice",
            "All the same",
            {"dice": "1"},
            "each has a chance of exactly 1/6",
            "10,000 throws",
        ),
        ("hold", "Hold at 20", {}, "Holding at 20 or 21 scores most: 8.14 points", "Exact"),
        ("map", "Risk more", {}, "At the start, best play holds at 21.", "Exact"),
        ("map", "Risk more", {"goal": "30"}, "you risk everything either way", "Exact"),
        ("bots", "Hold at 20", {"other": "random"}, "Hold at 20 is better", "Estimate from"),
        ("seats", "The first", {}, "Going 1st is best: it wins about 53 in 100", "Exact"),
        (
            "seats",
            "The last",
            {"game": "thunderstorm", "players": "4"},
            "Going 4th is best",
            "Exact",
        ),
        (
            "seats",
            "The first",
            {"players": "3", "pig:goal": "5"},
            "This is an estimate",
            "Estimate from",
        ),
        (
            "paradise",
            "The two neutral",
            {"bot": "random"},
            "nobody is safe there",
            "Estimate from 400",
        ),
    ],
)
def test_each_question_gets_its_answer_and_says_how_sure_it_is(
    disk, name, guess, form, answer, basis
):
    tab = run(disk, name, guess, **form)
    assert answer in tab.text("#answer")
    assert tab.text("#outcome h3") == "You guessed right!"
    assert tab.text(".basis").startswith(basis)
    assert all(tab.text(axis) for axis in (".up-name", ".across-name"))


def test_a_bad_number_is_named(disk):
    tab = Tab(disk, "lab/dice")
    tab.act("adjust", dice="31")
    assert tab.text("#outcome") == "“Dice” must be a whole number from 1 to 30."


def test_cancel_keeps_the_chart_so_far(disk):
    tab = Tab(disk, "lab/dice")
    tab.click("7", "Cancel")
    so_far = tab.text(".basis")
    tab.wait(60)
    assert (tab.text(".basis"), tab.all("#answer")) == (so_far, [])


def test_real_throws_are_counted_for_people_and_bots_apart(sit, disk, load_dice):
    load_dice(4, 1, 6, 1)
    tab = sit(bots=[None, "Hold at 20"])
    tab.click("Roll", "Roll")
    tab.wait(60)
    assert json.loads(disk["thunderpig:faces"]) == {
        "people": [1, 0, 0, 1, 0, 0],
        "bots": [1, 0, 0, 0, 0, 1],
    }
    assert "too few to tell" in run(disk, "fair").text("#answer")


def test_stored_counts_open_and_loaded_dice_stand_out(disk):
    disk["thunderpig:faces"] = (FIXTURES / "faces.json").read_text()
    assert run(disk, "fair").text("#answer").endswith("That is ordinary.")
    disk["thunderpig:faces"] = json.dumps({"people": [10] * 6, "bots": [5, 5, 5, 5, 5, 35]})
    assert "That is rare" in run(disk, "fair").text("#answer")


def own_game(text):
    return SavedGame(text, text).as_json()


@pytest.mark.parametrize(
    ("name", "text", "words"),
    [
        ("bots", example("dice-war"), "needs a game that two can play, with choices to make"),
        ("seats", "game Broken\nwibble wobble", "This game has a mistake"),
    ],
    ids=["no choices", "a mistake"],
)
def test_a_game_that_will_not_do_says_why_and_another_can_be_picked(disk, name, text, words):
    disk["thunderpig:game:0"] = own_game(text)
    (tab := Tab(disk, f"lab/{name}")).act("adjust", game="game:0")
    assert words in tab.text("#outcome .error")
    tab.act("adjust", game="pig")
    assert tab.text("#outcome h3") == "Guess first"


def test_the_list_of_games_follows_another_tab(disk):
    lab = Tab(disk, "lab/seats")
    disk["thunderpig:game:0"] = own_game(example("pig").replace("game Pig", "game Late Entry"))
    lab.app.storage_changed()
    assert "Late Entry" in lab.text("[name=game]")
