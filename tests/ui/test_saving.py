import json

import pytest

from tests.matches import FIXTURES, record
from tests.ui.tab import MATCH, Tab

UNREADABLE = [
    (record()[:40], "cut short"),
    (record(version=7), "newer Thunderpig"),
    ('{"hello": 1}', "not a Thunderpig match"),
    (record(steps=[[9]]), "step 1"),
]


def test_every_key_has_our_prefix_and_other_keys_are_left_alone(disk):
    disk["match:theirs"] = "x"
    tab = Tab(disk, "pig")
    tab.act("prefer", theme="dark")
    tab.click("Roll", "Saved")
    assert len(tab.all("#saves li")) == 1
    assert [key for key in disk if not key.startswith("thunderpig:")] == ["match:theirs"]
    assert tab.reloaded().theme == "dark"


def test_a_saved_match_can_be_renamed_and_resumed(sit):
    tab = sit(steps=[[4]])
    tab.click("New game", "Saved")
    tab.press('[data-do=rename][value="match:0"]')
    tab.act("accept-name", title="The final")
    tab.press('li:has(h2:-soup-contains("The final")) a')
    assert tab.reloaded().text("#pot strong") == "4"


def test_each_deletion_can_be_undone(disk):
    disk.update({MATCH + name: record(title=name) for name in "ab"})
    before, tab = dict(disk), Tab(disk, "saves")
    tab.click("Delete", "Delete")
    assert not disk.records()
    tab.click("Undo", "Bin", "Bring back")
    assert disk == before


def test_an_exported_match_imports_whole_and_only_once(disk):
    text = (FIXTURES / "match-v1.json").read_text(encoding="utf-8")
    tab = Tab(disk, "saves")
    tab.upload(first=text)
    tab.click("Export")
    exported = tab.downloads["paradise-the-final.json"]
    assert json.loads(exported) == json.loads(text)
    tab.upload(again=exported)
    assert (tab.text("#notice p"), len(disk.records())) == ("again is already here.", 1)
    tab.click("Resume")
    assert tab.text(".badge small") == "Black · 2 wins White · bot: greedy · 1 win"


@pytest.mark.parametrize(("text", "cause"), UNREADABLE)
def test_a_bad_file_is_named_and_the_good_one_beside_it_is_imported(disk, text, cause):
    tab = Tab(disk, "saves")
    tab.upload(bad=text, good=record())
    assert tab.text("#notice").startswith("Imported 1 match. bad was not imported.")
    assert cause in tab.text("#notice")
    assert len(disk.records()) == 1


@pytest.mark.parametrize(("text", "cause"), UNREADABLE)
def test_an_unreadable_save_is_explained_and_hides_nothing_and_is_left_alone(
    sit, disk, text, cause
):
    tab = sit(steps=[[4]])
    disk[MATCH + "0"] = text
    tab = tab.reloaded()
    assert cause in tab.text("#notice")
    tab.click("Roll", "New game", "Saved")
    assert cause in tab.text("#saves .error")
    assert len(tab.all("#saves a")) == 2
    assert disk[MATCH + "0"] == text


@pytest.mark.parametrize(
    ("fault", "cause"), [("is_full", "is full"), ("is_blocked", "blocks storage")]
)
def test_without_storage_the_game_plays_and_says_so_and_can_be_exported(
    disk, load_dice, fault, cause
):
    setattr(disk, fault, True)
    load_dice(4, 5)
    tab = Tab(disk, "pig")
    tab.click("Roll", "Roll")
    assert cause in tab.text("#not-saved")
    tab.click("Saved", "Export")
    [exported] = tab.downloads.values()
    assert json.loads(exported)["steps"] == [[4], "roll", [5]]


def test_saving_starts_again_when_there_is_room(disk, load_dice):
    load_dice(4)
    disk.is_full, tab = True, Tab(disk, "pig")
    tab.click("Roll")
    disk.is_full = False
    tab.click("Hold")
    assert (disk.steps(), tab.all("#not-saved")) == ([[4], "hold"], [])


def test_a_long_list_comes_a_page_at_a_time(disk):
    disk.update({f"{MATCH}{n}": record() for n in range(25)})
    tab = Tab(disk, "saves")
    assert len(tab.all("#saves li")) == 20
    tab.click("Show more")
    assert len(tab.all("#saves li")) == 25


@pytest.mark.parametrize("junk", ["{", "[]", '{"theme": 5, "pace": "warp"}'])
def test_damaged_preferences_mean_the_defaults(disk, junk):
    disk["thunderpig:preferences"] = junk
    assert Tab(disk, "").theme == "auto"


def test_a_jsonl_file_imports_each_line(disk):
    tab = Tab(disk, "saves")
    tab.upload(**{"all.jsonl": "\r\n".join([record(), "", "{", record(steps=[[4]])])})
    assert tab.text("#notice").startswith(
        "Imported 2 matches. all.jsonl, line 3, was not imported."
    )


def test_the_stored_preferences_fixture_opens(disk):
    disk["thunderpig:preferences"] = (FIXTURES / "preferences.json").read_text()
    tab = Tab(disk, "paradise")
    tab.click("Settings")
    chosen = [each["value"] for each in tab.all("dialog input[checked]")]
    assert chosen == ["dark", "quick", "on", "off", "on"]
    assert tab.text("[aria-pressed=true]") == "Coach"
