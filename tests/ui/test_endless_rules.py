"""A text that runs into a limit is slow to fail, so the page tries it as seldom as it can."""

import json
from itertools import count

import pytest

from tests.matches import record
from tests.ui.tab import MATCH, Tab
from thunderpig.core.errors import ThunderpigError
from thunderpig.formats.links import code_for
from thunderpig.formats.shared_games import FORMAT, SharedGame
from thunderpig.lang.designed import Designed

RACE = "game Race\nfor 2 to 4 players\nfirst to 10 wins\non your turn:\n    roll 1 die\n"
AT_THE_START = RACE + "at the start:\n    repeat: set x to 1\n"
AT_A_STEP = RACE + "    repeat: set x to 1\n"
_NUMBERS = count()


@pytest.fixture
def endless():
    """A text that no earlier test has tried."""
    return f"{AT_THE_START}# {next(_NUMBERS)}\n"


@pytest.fixture
def failed(monkeypatch):
    """The games that have failed to start, by id. Each one pays for the work once."""
    games, start = {}, Designed.start

    def watched(game):
        try:
            return start(game)
        except ThunderpigError:
            games[id(game)] = game
            raise

    monkeypatch.setattr(Designed, "start", watched)
    return games


def own(disk, text, playable):
    stored = FORMAT.head | {"text": text, "playable": playable, "versions": []}
    disk.update({"thunderpig:game:0": json.dumps(stored), "thunderpig:current:workshop": "game:0"})


def test_a_keystroke_tries_the_start_once(disk, endless, failed):
    tab = Tab(disk, "workshop")
    tab.act("edit", endless)
    tab.click("Roll", "My games")
    assert (tab.editor.mistakes[0][0], len(failed)) == (7, 1)


def test_a_visit_tries_it_once_in_all_the_rooms_and_it_can_be_mended(disk, endless, failed):
    own(disk, endless, endless)
    disk.update({f"{MATCH}{n}": record("rules", [[n]], rules=endless) for n in (1, 2, 3)})
    disk["thunderpig:current:rules"] = "match:1"
    tab = Tab(disk, "workshop")
    for room in ("saves", "gallery", "rules/1", "workshop"):
        tab.go(room)
    assert (tab.editor.text, tab.editor.mistakes[0][0], len(failed)) == (endless, 7, 1)
    tab.act("edit", RACE)
    tab.click("Roll")
    assert (tab.editor.mistakes, tab.all("#notice"), len(disk.records())) == ([], [], 4)


def test_a_link_tries_it_only_at_play_and_it_can_be_remixed(disk, endless, failed):
    tab = Tab(disk, f"open/{code_for(SharedGame(endless).as_json())}")
    assert not failed
    tab.click("Play", "Play")
    assert ("Line 7" in tab.text("#notice"), len(failed)) == (True, 1)
    tab.click("Remix")
    assert tab.editor.mistakes[0][0] == 8


def test_a_last_good_text_that_now_fails_is_kept_as_a_version(disk, endless):
    own(disk, "nonsense", endless)
    tab = Tab(disk, "workshop")
    tab.click("My games", "Go back to it")
    assert tab.editor.text == endless


def test_an_earlier_version_that_fails_does_not_stop_a_playtest(disk, endless):
    tab = Tab(disk, "workshop")
    tab.act("edit", endless)
    tab.act("edit", "game Once\nplay 1 round\non your turn: roll 1 die\n")
    tab.click("Playtest")
    tab.wait(60)
    assert tab.all("#report")
    assert not tab.all("#notice")


def test_the_lab_says_why_and_stays_open(disk, endless):
    own(disk, endless, endless)
    tab = Tab(disk, "lab/seats")
    tab.act("adjust", game="game:0")
    tab.click("The first")
    tab.wait(60)
    assert "Line 7" in tab.text("#notice")
    assert tab.all("[name=game]")


def test_a_set_up_that_cannot_start_is_refused_in_its_form(disk):
    tab = Tab(disk, "workshop")
    tab.act("edit", RACE + "setting n is 1, from 1 to 2\nat the start:\n    set x to 1 / (2 - n)\n")
    tab.click("Set up")
    tab.act("accept-set-up", n="2")
    assert ("Line 8" in tab.text("dialog"), disk.records()) == (True, [])


def test_a_bot_does_not_try_a_failing_step_again_by_itself(sit):
    tab = sit("rules", rules=AT_A_STEP, bots=["random", None])
    tab.wait(60)
    assert "Line 6" in tab.text("#notice")
    tab.click("Dismiss")
    tab.wait(60)
    assert not tab.all("#notice")
