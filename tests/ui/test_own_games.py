"""Several groups share a device, and each one's games, seats and matches stay its own."""

import pytest

from tests.ui.pupils import (
    HOP,
    LONGER,
    RACE,
    backup_of,
    erase,
    file_of,
    link_of,
    my_games,
    open_game,
    opened,
    press_beside,
    restore,
    seat,
    seated,
    versions,
    writing,
    writing_a_sheet,
)
from tests.ui.tab import Disk, Tab

BROKEN = RACE + "    you scoer\n"


@pytest.fixture
def two_games(disk, load_dice):
    """Ada and Bo have rolled a 5 in Race. Then Hop was opened, and is open now."""
    tab = writing(disk)
    seat(tab, "Ada", "Bo")
    load_dice(5, 2)
    tab.click("Roll", "My games", "New game")
    tab.act("edit", HOP)
    tab.click("Roll")
    return tab


# Versions, seats and matches


def test_rules_that_were_played_are_kept_though_another_game_came_between(two_games):
    open_game(two_games, "Race")
    two_games.act("edit", LONGER)
    assert RACE in versions(two_games)


def test_rules_that_were_played_are_kept_after_starting_again(disk):
    tab = writing(disk)
    tab.click("Roll", "Start again")
    tab.act("edit", LONGER)
    assert RACE in versions(tab)


def test_a_game_comes_back_with_its_match_in_progress(two_games):
    open_game(two_games, "Race")
    for tab in (two_games, two_games.reloaded()):
        assert (seated(tab), tab.text(".score")) == (["Ada", "Bo"], "5 0")


def test_a_new_game_does_not_seat_the_last_groups_players(two_games):
    assert seated(two_games) == ["You", "Dizzy"]


def test_two_groups_with_the_same_rules_have_a_table_each(disk, load_dice):
    load_dice(5)
    first = writing(disk)
    first.click("Roll")
    second = writing(disk)
    assert (second.text(".score"), first.reloaded().text(".score")) == ("0 0", "5 0")


@pytest.mark.parametrize("table", ["pig", "starter", "blank", "remix", "sheet", "given"])
def test_seats_survive_a_reload_before_the_first_roll(disk, table):
    if table == "sheet":
        (tab := writing_a_sheet(disk, "Foxtrot")).click("Play")
    elif table == "given":
        (tab := opened(disk, link_of(writing(Disk())))).click("Play")
    else:
        rooms = {"starter": "workshop", "blank": "workshop/blank", "remix": "workshop/remix/pig"}
        tab = Tab(disk, rooms.get(table, table))
    seat(tab, "Ada", "Bo")
    assert seated(tab.reloaded()) == ["Ada", "Bo"]


def test_seats_survive_an_edit_and_a_reload_before_the_first_roll(disk):
    tab = writing(disk)
    seat(tab, "Ada", "Bo")
    tab.act("edit", LONGER)
    assert seated(tab.reloaded()) == ["Ada", "Bo"]


def test_a_bot_in_the_first_seat_leaves_nothing_at_each_pause_in_typing(disk):
    tab = writing(disk)
    seat(tab, "Robot", "Bo", bot_first=True)
    before = versions(tab)
    for goal in ("200", "300", "400"):
        tab.act("edit", RACE.replace("100", goal))
        tab.wait(10)
    assert [len(each["steps"]) for each in disk.records()] == [1]
    assert versions(tab) == before


def test_a_match_outlives_an_edit_though_a_bot_has_taken_the_seat_that_played(disk, load_dice):
    load_dice(5)
    (tab := writing(disk)).click("Roll", "Set up")
    tab.fill("#kind-0", "random")
    tab.press("#setup footer button")
    tab.act("edit", LONGER)
    assert [[5]] in [each["steps"] for each in disk.records()]


# The list, and the bin


def test_twisted_starters_can_be_told_apart(disk):
    tab = Tab(disk, "workshop/start")
    for place in (0, 1, 2):
        tab.press(f".twist:nth-of-type({place + 1})")
        tab.go("workshop/start")
    assert len(set(my_games(disk)[1:])) == 3


def test_a_game_is_listed_with_its_group_and_its_versions_with_their_dates(disk):
    writing(disk, group="Foxes")
    tab = writing(disk, group="Owls")
    tab.click("Roll", "My games")
    assert ["Owls" in each for each in my_games(disk)] == [True, False]
    assert "Foxes" in my_games(disk)[1]
    assert {":" in each.get_text() for each in tab.all("#versions small")} == {True}


def test_a_deleted_game_is_named_in_the_bin_and_comes_back_whole_after_a_reload(two_games):
    two_games.click("My games", "Delete")
    tab = two_games.reloaded()
    tab.click("My games", "Bin")
    press_beside(tab, "Race", "Bring back")
    tab.go("workshop")
    open_game(tab, "Race")
    assert (tab.editor.text, seated(tab), tab.text(".score")) == (RACE, ["Ada", "Bo"], "5 0")


# Prose sheets


def test_a_resumed_match_leads_to_its_own_groups_sheet(disk):
    writing_a_sheet(disk, "Foxtrot").click("Play", "Roll")
    tab = writing_a_sheet(disk, "Owl Hunt")
    tab.click("Saved", "Resume", "Our rule sheet")
    assert tab.value("[name=Name]") == "Foxtrot"


def test_mending_a_typo_in_a_sheet_keeps_its_match(disk):
    tab = writing_a_sheet(disk, "Foxtrto")
    tab.click("Play", "Roll", "+1", "Our rule sheet")
    tab.fill("[name=Name]", "Foxtrot")
    tab.click("Play")
    assert (tab.text("h1"), tab.text(".score"), len(disk.records())) == ("Foxtrot", "1 0", 1)


def test_a_sheet_for_more_players_starts_a_new_match_and_says_so(disk):
    tab = writing_a_sheet(disk, "Foxtrot")
    tab.click("Play", "+1", "Our rule sheet")
    tab.fill("[name=Players]", "3")
    tab.click("Play")
    assert (tab.text(".score"), "new match" in tab.text("#notice")) == ("0 0 0", True)
    tab.click("Go back to it")
    assert tab.text(".score") == "1 0"


# Rules with a mistake


@pytest.fixture
def imported(disk):
    tab = writing(disk, HOP)
    tab.upload(file=BROKEN)
    assert tab.editor.text == BROKEN
    return tab


def test_an_imported_text_with_a_mistake_puts_no_other_game_on_the_table(imported):
    for tab in (imported, imported.reloaded()):
        assert (tab.all("#roll"), "mistake" in tab.text("#play-pane")) == ([], True)


def test_an_imported_text_with_a_mistake_shares_no_other_game(imported):
    imported.click("Share")
    assert imported.all("#shared-Link") == []
    imported.click("Use it as it is")
    assert "you scoer" in opened(Disk(), imported.value("#shared-Link")).text("main")


def test_sharing_rules_with_a_mistake_asks_first_and_shows_what_would_be_left_out(disk):
    tab = writing(disk)
    tab.act("edit", BROKEN)
    tab.click("Share")
    assert (tab.all("#shared-Link"), tab.text("dialog ins")) == ([], "+ you scoer")
    tab.click("Use the last that worked")
    assert "without your latest changes" in tab.text("dialog .error")
    assert "you scoer" not in opened(Disk(), tab.value("#shared-Link")).text("main")


# Files


def test_a_groups_own_file_goes_on_as_the_same_game_and_anothers_makes_a_copy(disk):
    home = writing(Disk(), group="Foxes")
    school = Tab(disk, "workshop")
    for text in (RACE, LONGER):
        home.act("edit", text)
        school.upload(file=file_of(home))
        school.press(".door:-soup-contains('it is ours')")
    assert (school.address(), school.editor.text) == (home.address(), LONGER)
    assert (len(my_games(disk)), RACE in versions(school)) == (1, True)
    other = Tab(Disk(), "workshop")
    other.upload(file=file_of(home))
    other.press(".door:-soup-contains('make a copy')")
    assert (other.address() == home.address(), "Foxes" in other.html) == (False, False)


# Other tabs


def test_a_tab_follows_edits_and_keeps_those_that_cross(disk):
    first = writing(disk)
    second = first.reloaded()
    first.act("edit", LONGER)
    second.app.storage_changed()
    assert second.editor.text == LONGER
    first.act("edit", LONGER + "# ours\n")
    second.act("edit", LONGER + "# theirs\n")
    assert LONGER + "# ours\n" in versions(second)


@pytest.mark.parametrize("has_heard", [True, False])
@pytest.mark.parametrize("room", ["workshop", "sheet", "table", "lesson"])
def test_an_open_tab_does_not_write_back_what_another_has_erased(disk, room, has_heard):
    tab = writing_a_sheet(disk, "Race") if room in ("sheet", "table") else writing(disk)
    if room == "lesson":
        tab.go("lesson")
        tab.click("Set up")
        tab.fill("[name=name]", "Race")
        tab.click("Save")
    else:
        tab.click(*{"workshop": ["Roll"], "sheet": [], "table": ["Play", "Roll"]}[room])
    erase(disk)
    if has_heard:
        tab.app.storage_changed()
    if room == "sheet":
        tab.fill("[name=Goal]", "Win")
    elif room == "workshop":
        tab.wait(10)  # for the bot
        tab.act("edit", tab.editor.text + "# more\n")
    elif room == "lesson":
        tab.click("Next: Play")
    elif tab.all("#more-0"):
        tab.click("+1")
    assert "Race" not in "".join(disk.values())


# Backups


def test_a_restore_joins_each_game_to_itself_whichever_side_has_changed(disk):
    race, hop = writing(disk), writing(disk, HOP)
    restore(other := Disk(), backup_of(disk))
    race.act("edit", LONGER)
    Tab(other, hop.address()).act("edit", HOP + "# more\n")
    for _ in range(2):
        restore(disk, backup_of(other))
        assert len(my_games(disk)) == 2
        assert [each.reloaded().editor.text for each in (race, hop)] == [LONGER, HOP + "# more\n"]


def test_a_game_that_was_changed_on_both_sides_keeps_both_texts(disk):
    tab = writing(disk)
    restore(other := Disk(), backup_of(disk))
    tab.act("edit", LONGER)
    Tab(other, tab.address()).act("edit", HOP)
    restore(disk, backup_of(other))
    assert (tab.reloaded().editor.text, HOP in versions(tab)) == (LONGER, True)
    assert len(my_games(disk)) == 1


def test_work_done_on_an_old_backup_survives_a_newer_backup(disk):
    tab = writing(disk)
    old = backup_of(disk)
    for goal in ("200", "300", "400"):
        tab.act("edit", RACE.replace("100", goal))
    newer, address = backup_of(disk), tab.address()
    erase(disk)
    restore(disk, old)
    tab.go(address)
    tab.act("edit", HOP)
    restore(disk, newer)
    assert {HOP, RACE.replace("100", "400")} <= {tab.reloaded().editor.text, *versions(tab)}


def test_a_link_to_a_game_that_is_here_changes_nothing_of_it(disk):
    tab = writing(disk)
    link = link_of(tab)
    tab.act("edit", LONGER)
    opened(disk, link)
    assert tab.reloaded().editor.text == LONGER
