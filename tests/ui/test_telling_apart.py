"""Wherever a game is listed to delete, restore or mend, it says whose it is."""

from tests.ui.pupils import HOP, RACE, backup_of, press_beside, seat, seated, writing
from tests.ui.tab import Disk, Tab


def listed(disk, kind):
    return sorted(each.get_text() for each in Tab(disk, f"tidy/{kind}").all("#things bdi"))


def preview(disk, backup):
    tab = Tab(disk, "guide")
    tab.upload(backup=backup)
    return tab.text("#restoring")


def test_make_room_says_whose_game_a_match_was_of(disk):
    for group in ("Owls", "Foxes"):
        writing(disk, group=group).click("Roll")
    names = [name.partition(":")[0] for name in listed(disk, "matches")]
    assert names == ["Race, by Foxes", "Race, by Owls"]


def test_make_room_tells_a_swapped_copy_and_an_unfinished_critique(disk):
    tab = writing(disk, group="Owls")
    tab.click("Swap seats", "Play", "Critique")
    tab.fill("[name=liked]", "The dice")
    tab.click("Hand back")
    assert listed(disk, "games") == ["Race, by Owls", "Race, by Owls (the copy for guests)"]
    assert listed(disk, "critiques") == ["An unfinished critique of Race"]


def test_a_restore_names_the_games_that_it_would_add_and_update(disk):
    owls = writing(disk, group="Owls")
    other = Disk(owls.storage)
    owls.act("edit", RACE.replace("100", "50"))
    writing(disk, HOP, "Foxes").click("Swap seats", "Hand back")
    added, updated = preview(other, backup_of(disk)).split("Update")
    assert added.count("Hop, by Foxes") == 1
    assert "Race, by Owls." in updated


def test_a_restore_of_many_games_names_five(disk):
    for n in range(7):
        writing(disk, group=f"Table {n}")
    words = preview(Disk(), backup_of(disk))
    assert words.count("Race, by Table") == 5
    assert "and 2 more." in words


def test_a_game_that_is_brought_back_can_be_opened_at_once(disk):
    writing(disk, group="Owls")
    tab = writing(disk, HOP, "Foxes")
    tab.click("My games")
    press_beside(tab, "Owls", "Delete")
    tab = Tab(disk, "bin")
    tab.click("Bring back", "Open it")
    assert tab.editor.text == RACE


def test_rules_that_are_not_run_say_whose_they_are(disk):
    owls = writing(disk, group="Owls")
    owls.storage["thunderpig:opening:workshop"] = owls.address().removeprefix("#/")
    tab = Tab(disk, "workshop")
    tab.click("Open without running anything")
    assert tab.text("h1") == "Race, by Owls"


def test_rules_that_are_run_again_keep_their_seats_and_match(disk):
    owls = writing(disk, group="Owls")
    owls.storage["thunderpig:opening:workshop"] = owls.address().removeprefix("#/")
    tab = Tab(disk, "workshop")
    tab.click("Open without running anything", "Run these rules")
    seat(tab, "Ada", "Bo")
    assert seated(Tab(disk, "workshop")) == ["Ada", "Bo"]
    tab.click("Roll")
    assert Tab(disk, "workshop").text("#stage") == tab.text("#stage")
