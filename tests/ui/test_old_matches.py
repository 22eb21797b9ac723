"""A stored match of a rules text that no longer replays opens at its last good step."""

import json

import pytest

from tests.matches import record
from tests.ui.tab import MATCH, Disk, Tab
from thunderpig import IllegalStep, read_match
from thunderpig.examples import example
from thunderpig.formats.links import code_for
from thunderpig.formats.writing import version_of

RACE = "game Race\nfirst to 10 wins\non your turn:\n    roll 1 die\n    you score the roll\n"
DIVIDING = RACE.replace("the roll", "6 / (the roll - 1)")
ENDLESS = RACE + "at the start:\n    repeat: set x to 1\n"
ILLEGAL = record("rules", [[2], [3], [17], [4]], rules=RACE)
FIRST_STEP = record("rules", [[17], [4]], rules=RACE)
ENDED = record("rules", [[6], [1], [6], [2]], rules=RACE)
# Each record, the steps that still play, and what the page must say.
STOPPED = {
    "illegal": (ILLEGAL, 2, ["step 3 of 4", "The die has no face 17."]),
    "first step": (FIRST_STEP, 0, ["step 1 of 2", "no face 17"]),
    "ended": (ENDED, 3, ["step 4 of 4", "the game is over"]),
    "mistake": (record("rules", [[4], [1]], rules=DIVIDING), 1, ["step 2 of 2", "Line 5", "zero"]),
}
UNSTARTED = {
    "endless": (record("rules", [[2]], rules=ENDLESS), "Line 7"),
    "refused": (record("rules", [[2]], rules=RACE + "nonsense\n"), "Line 6"),
}
KEY = MATCH + "0"


def from_saved(disk, text):
    disk[KEY] = text
    tab = Tab(disk, "saves")
    tab.press("#saves a")
    return tab


def from_its_address(disk, text):
    disk[KEY] = text
    return Tab(disk, "rules/0")


def from_the_games_address(disk, text):
    disk.update({KEY: text, "thunderpig:current:rules": "match:0"})
    return Tab(disk, "rules")


def released_game(**keys):
    return json.dumps({"format": "thunderpig-game", "version": 1} | keys)


def from_the_workshop(disk, text):
    rules = json.loads(text)["rules"]
    disk["thunderpig:game:0"] = released_game(text=rules, playable=rules, versions=[])
    disk["thunderpig:current:workshop"] = "game:0"
    disk.update({KEY: text, "thunderpig:current:rules": "match:0"})
    return Tab(disk, "workshop")


def from_another_groups_game(disk, text):
    disk.update({KEY: text, "thunderpig:current:rules": "match:0"})
    version = version_of(rules := json.loads(text)["rules"])
    disk[f"thunderpig:given:{version}"] = released_game(text=rules, played=True)
    tab = Tab(disk, f"game/{version}")
    tab.click("Play")
    return tab


def from_a_file(disk, text):
    tab = Tab(disk, "saves")
    tab.upload(old=text + "\n")
    tab.press("#saves a")
    return tab


def from_a_link(disk, text):
    tab = Tab(disk, f"open/{code_for(text)}")
    tab.click("Play")
    return tab


def from_a_backup(disk, text):
    other = Tab(Disk({KEY: text}), "guide")
    other.act("back-up")
    [backup] = other.downloads.values()
    tab = Tab(disk, "open")
    tab.upload(backup=backup)
    tab.click("Restore", "Saved")
    tab.press("#saves a")
    return tab


WAYS_IN = [
    from_saved,
    from_its_address,
    from_the_games_address,
    from_the_workshop,
    from_another_groups_game,
    from_a_file,
    from_a_link,
    from_a_backup,
]


def stored(disk):
    return [value for key, value in sorted(disk.items()) if key.startswith(MATCH)]


@pytest.mark.parametrize("way_in", WAYS_IN)
@pytest.mark.parametrize("case", STOPPED)
def test_it_opens_at_its_last_good_step_says_why_and_exports_whole(disk, way_in, case):
    text, good, words = STOPPED[case]
    first = way_in(disk, text)
    for tab in (first, first.reloaded()):
        assert len(tab.app.room.play.table.match.moves) == good
        assert all(each in tab.text("#notice") for each in words)
    tab.click("Saved", "Export")
    assert all(each in tab.text("#saves") for each in words)
    assert (stored(disk), list(tab.downloads.values())) == ([text], [text + "\n"])


@pytest.mark.parametrize("way_in", WAYS_IN)
def test_playing_on_makes_one_new_match(disk, load_dice, way_in):
    load_dice(1, 5)
    tab = way_in(disk, ILLEGAL)
    tab.click("Roll")
    assert "This is a new match" in tab.text("#notice")
    tab = tab.reloaded()
    assert not tab.all("#notice")
    tab.click("Roll")
    [new] = [json.loads(each) for each in stored(disk) if each != ILLEGAL]
    assert (new["steps"], len(stored(disk))) == ([[2], [3], [1], [5]], 2)


@pytest.mark.parametrize("text", [ILLEGAL, FIRST_STEP, ENDED], ids=["illegal", "first", "ended"])
@pytest.mark.parametrize("action", ["new", "again", "two-people", "undo", "try-from-here"])
def test_nothing_at_the_table_changes_the_record(disk, text, action):
    tab = from_its_address(disk, text)
    steps = len(tab.app.room.play.table.match.moves)
    tab.act(action, str(steps) if action == "try-from-here" else "")
    assert disk[KEY] == text


def test_it_cannot_be_renamed(disk):
    tab = from_saved(disk, ILLEGAL)  # the list learns of its problem when it is opened
    tab.click("Saved")
    assert not tab.all("[data-do=rename]")
    tab.act("rename", "match:0")
    tab.act("accept-name", title="The final")
    assert disk[KEY] == ILLEGAL


def test_a_bot_waits_until_it_is_told_to_go_on(disk):
    text = record("rules", [[2], [17]], rules=RACE, bots=[None, "random"])
    tab = from_its_address(disk, text)
    tab.wait(60)
    assert stored(disk) == [text]
    tab.click("Go on")
    tab.wait(60)
    assert (disk[KEY], len(disk.records()[1]["steps"])) == (text, 2)


def test_two_tabs_each_play_on_in_a_match_of_their_own(disk):
    tabs = [from_its_address(disk, ILLEGAL), Tab(disk, "rules/0")]
    for tab in tabs:
        tab.app.storage_changed()
        tab.click("Roll")
    assert (disk[KEY], len(stored(disk))) == (ILLEGAL, 3)


def test_the_new_match_has_no_notes_about_steps_that_it_lacks(disk):
    text = record("rules", [[2], [17], [3]], rules=RACE, typed=[1, 2, 3])
    from_its_address(disk, text).click("Roll")
    assert disk.records()[1]["typed"] == [1]


@pytest.mark.parametrize("rules", [example("class-pig"), RACE], ids=["class", "other"])
def test_a_whole_class_match_is_left_alone_too(disk, rules):
    disk[KEY] = text = record("rules", [[2], [17]], rules=rules, whole_class=[0])
    tab = Tab(disk, "together/0").reloaded()
    assert ("step 2 of 2" in tab.text("#notice"), stored(disk)) == (True, [text])
    tab.click("Roll")
    assert (disk[KEY], len(stored(disk))) == (text, 2)
    assert "sit" not in str(disk.records()[1]["steps"]).lower()


def test_a_file_is_imported_only_once(disk):
    tab = Tab(disk, "saves")
    tab.upload(old=ILLEGAL)
    tab.click("Export")
    tab.upload(again=tab.downloads["rules-ada-and-bo.json"])
    assert stored(disk) == [ILLEGAL]


@pytest.mark.parametrize("way_in", [from_its_address, from_the_workshop, from_a_link, "file"])
@pytest.mark.parametrize("case", UNSTARTED)
def test_a_match_that_cannot_start_is_listed_says_why_and_exports(disk, way_in, case):
    text, line = UNSTARTED[case]
    if way_in == "file":
        (tab := Tab(disk, "saves")).upload(old=text)
    else:
        tab = way_in(disk, text)
        assert line in tab.text("#notice")
    tab.go("saves")
    tab.click("Export")
    assert all(each in tab.text("#saves .error") for each in ("Race", line))
    assert (stored(disk), list(tab.downloads.values())) == ([text], [text + "\n"])


def test_scripts_are_still_refused():
    with pytest.raises(IllegalStep, match="step 3"):
        read_match(ILLEGAL)
