from tests.matches import record
from tests.ui.tab import MATCH


def all_steps(disk):
    return [each["steps"] for each in disk.records()]


def test_a_tab_follows_the_others_moves(sit, load_dice):
    load_dice(4)
    first = sit()
    second = first.reloaded()
    first.click("Roll")
    second.app.storage_changed()
    assert second.text("#pot strong") == "4"


def test_a_tab_that_has_not_heard_yet_does_not_overwrite(sit, disk):
    first = sit(steps=[[4]])
    second = first.reloaded()
    first.click("Hold")
    second.click("Roll")
    assert disk.steps() == [[4], "hold"]
    assert "Another tab had just moved" in second.text("#refusal")


def test_moves_that_cross_are_both_kept(sit, disk):
    tab = sit(steps=[[4]])
    tab.click("Hold")
    disk[MATCH + "0"] = record(steps=[[4], "roll", [2]])
    tab.app.storage_changed()
    assert all_steps(disk) == [[[4], "roll", [2]], [[4], "hold"]]
    assert "Both are kept" in tab.text("#notice")


def test_a_save_that_a_newer_version_has_taken_over_is_not_overwritten(sit, disk):
    tab = sit(steps=[[4]])
    newer = disk[MATCH + "0"] = record(version=2)
    tab.click("Hold")
    assert (disk[MATCH + "0"], all_steps(disk)[1]) == (newer, [[4], "hold"])


def test_a_rename_in_another_tab_survives_the_next_move(sit, disk):
    tab = sit(steps=[[4]])
    disk[MATCH + "0"] = record(steps=[[4]], title="The final")
    tab.app.storage_changed()
    tab.click("Hold")
    assert disk.records()[0]["title"] == "The final"


def test_only_one_tab_plays_the_bot_and_the_other_takes_over_if_it_closes(sit, disk, load_dice):
    load_dice(6, 6, 6, 6)
    first = sit(steps=[[1]], bots=[None, "Hold at 20"])
    second = first.reloaded()
    first.wait(1.5)
    second.app.storage_changed()
    second.wait(3)
    assert disk.steps() == [[1], [6]]
    second.wait(60)
    assert disk.steps()[-1] == "hold"


def test_each_tab_reloads_into_its_own_match(sit):
    first = sit(steps=[[4]])
    first.reloaded().click("New game")
    first.app.storage_changed()
    assert first.reloaded().text("#pot strong") == "4"


def test_a_name_being_typed_survives_another_tabs_move(sit):
    tab = sit()
    tab.click("Saved", "Rename")
    tab.act("type-name", "The fin")
    tab.app.storage_changed()
    assert tab.all("#title")[0]["value"] == "The fin"
