"""Games and critiques go between groups, and each arrives once, under the right game and class."""

import pytest

from tests.ui.pupils import (
    LONGER,
    add_class,
    backup_of,
    critiquing,
    erase,
    exhibits,
    file_of,
    give_a_verdict,
    link_of,
    opened,
    pick_class,
    press_beside,
    restore,
    seat,
    seated,
    writing,
)
from tests.ui.tab import Disk, Tab


@pytest.fixture
def designers():
    return writing(Disk())


@pytest.fixture
def critics(disk, designers):
    return critiquing(disk, link_of(designers))


@pytest.fixture
def guests(designers):
    designers.click("Swap seats", "Play", "Critique")
    return designers


# A game's identity


@pytest.mark.parametrize("way", ["link", "file"])
def test_a_revised_game_arrives_as_a_new_version_with_its_critiques(disk, designers, way):
    tab = Tab(disk, "open")
    for text in (designers.editor.text, LONGER):
        designers.act("edit", text)
        tab.go("open")
        if way == "link":
            tab.fill("[name=pasted]", link_of(designers))
            tab.press("#box button")
        else:
            tab.upload(file=file_of(designers))
        if text != LONGER:
            tab.click("Play", "Critique")
            give_a_verdict(tab, "Quick")
    assert exhibits(disk) == [["Quick"]]
    assert tab.text("#revised ins") == "+ first to 200 wins"


def test_an_older_link_does_not_replace_a_newer_version(disk, designers):
    older = link_of(designers)
    designers.act("edit", LONGER)
    opened(disk, link_of(designers))
    assert "first to 200 wins" in opened(disk, older).text("[aria-label='Rule sheet']")


def test_two_groups_with_the_same_rules_get_their_own_critiques(disk):
    groups = writing(disk), writing(disk)
    for group, liked in zip(groups, ("Quick", "Fair"), strict=True):
        give_a_verdict(tab := critiquing(Disk(), link_of(group)), liked)
        opened(disk, link_of(tab))
    assert exhibits(disk) == [["Fair"], ["Quick"]]


def test_a_games_group_travels_with_it(disk):
    assert "By Foxes" in opened(disk, link_of(writing(Disk(), group="Foxes"))).text("main header")


# A critique's identity


def test_a_finished_critique_can_be_found_and_sent_again(disk, critics):
    give_a_verdict(critics, "Quick")
    sent = link_of(critics)
    tab = Tab(disk, "open")
    tab.press(".door")
    tab.press(".door:-soup-contains('Owls')")
    assert link_of(tab) == sent


@pytest.mark.parametrize("order", [(0, 1), (1, 0), (0, 1, 0, 1)])
def test_a_corrected_critique_replaces_the_older_in_any_order(designers, critics, order):
    give_a_verdict(critics, "Qiuck")
    links = [link_of(critics)]
    critics.click("Correct it")
    assert critics.value("[name=liked]") == "Qiuck"
    give_a_verdict(critics, "Quick")
    links.append(link_of(critics))
    for place in order:
        opened(designers.storage, links[place])
    assert exhibits(designers.storage) == exhibits(critics.storage) == [["Quick"]]


def test_two_critiques_that_say_the_same_are_two(designers):
    for _ in range(2):
        give_a_verdict(tab := critiquing(Disk(), link_of(designers)), "Quick", by="")
        opened(designers.storage, link_of(tab))
    assert exhibits(designers.storage) == [["Quick", "Quick"]]


def test_a_critique_that_was_corrected_on_two_devices_is_one_with_both_corrections(disk, critics):
    give_a_verdict(critics, "Quick")
    restore(other := Disk(), backup_of(disk))
    for tab, liked in ((Tab(other, critics.address()), "Loud"), (critics, "Fair")):
        tab.click("Correct it")
        give_a_verdict(tab, liked)
    for _ in range(2):
        restore(disk, backup_of(other))
        assert exhibits(disk) == [["Fair\nLoud"]]


def test_a_removed_game_comes_back_from_the_bin_with_its_critiques(disk, critics):
    give_a_verdict(critics, "Quick")
    Tab(disk, "gallery").click("Remove")
    assert exhibits(disk) == []
    press_beside(Tab(disk, "bin"), "with 1 critique", "Bring back")
    assert exhibits(disk) == [["Quick"]]


# Swapping seats


def test_guests_can_send_their_critique(disk, guests):
    give_a_verdict(guests, "Quick")
    opened(disk, link_of(guests))
    assert exhibits(disk) == [["Quick"]]


def test_a_guests_critique_can_be_corrected_and_sent_after_handing_back(disk, guests):
    give_a_verdict(guests, "Qiuck")
    guests.click("Hand back")
    guests.press("#critiques .door:-soup-contains('Owls')")
    guests.click("Correct it")
    give_a_verdict(guests, "Quick")
    opened(disk, link_of(guests))
    assert exhibits(disk) == exhibits(guests.storage) == [["Quick"]]


def test_the_designers_see_a_critique_that_was_left_half_written(guests):
    guests.fill("[name=liked]", "The wa")
    guests.click("Hand back")
    assert "The wa" in guests.text("#critiques")


def test_the_next_guests_get_an_empty_form(guests):
    guests.fill("[name=liked]", "The wa")
    guests.click("Hand back", "Play", "Swap seats", "Play", "Critique")
    assert guests.value("[name=liked]") == ""


def test_the_next_guests_get_their_own_seats_and_match(designers):
    designers.click("Swap seats", "Play")
    seat(designers, "Ada", "Bo")
    designers.click("Roll", "Hand back", "Play", "Swap seats", "Play")
    assert (seated(designers), designers.text(".score")) == (["Player 1", "Player 2"], "0 0")


# Other tabs


@pytest.mark.parametrize("has_heard", [True, False])
def test_a_second_tab_on_the_same_form_keeps_the_draft(critics, has_heard):
    second = critics.reloaded()
    critics.fill("[name=liked]", "Quick")
    if has_heard:
        second.app.storage_changed()
    second.fill("[name=change]", "More dice")
    tab = critics.reloaded()
    assert (tab.value("[name=liked]"), tab.value("[name=change]")) == ("Quick", "More dice")


def test_words_that_cross_in_one_field_are_both_kept(critics):
    second = critics.reloaded()
    critics.fill("[name=liked]", "Quick")
    second.fill("[name=liked]", "Fair")
    assert sorted(critics.reloaded().value("[name=liked]").split()) == ["Fair", "Quick"]


@pytest.mark.parametrize("has_begun", [True, False])
def test_an_open_form_does_not_write_back_what_another_tab_has_erased(disk, critics, has_begun):
    if has_begun:
        critics.fill("[name=liked]", "Quick")
    erase(disk)
    critics.fill("[name=change]", "More dice")
    assert disk == {}


# Classes


@pytest.fixture
def teacher(disk):
    """Has two classes, of which 8C is open."""
    tab = Tab(disk, "lesson")
    add_class(tab, "7B", "Ada", "Bo")
    add_class(tab, "8C", "Cy", "Di")
    return tab


def pupils(disk):
    tab = Tab(disk, "lesson")
    tab.click("Set up")
    return tab.value("[name=names]").split()


def test_a_game_that_another_class_has_had_joins_this_classs_gallery_too(disk, teacher, designers):
    opened(disk, link := link_of(designers))
    pick_class(teacher, "7B")
    assert exhibits(disk) == []
    opened(disk, link)
    assert exhibits(disk) == [[]]
    pick_class(teacher, "8C")
    assert exhibits(disk) == [[]]


def test_a_game_is_filed_under_the_class_that_this_tab_shows(disk, teacher, designers):
    pick_class(Tab(disk, "lesson"), "7B")
    teacher.click("Open a link")
    teacher.upload(file=file_of(designers))
    teacher.go("lesson")
    pick_class(teacher, "8C")
    assert exhibits(disk) == [[]]


def test_a_groups_own_game_is_in_the_gallery_of_its_class_alone(disk, teacher):
    writing(disk)
    assert exhibits(disk) == [[]]
    pick_class(teacher, "7B")
    assert exhibits(disk) == []


@pytest.mark.parametrize("has_heard", [True, False])
def test_an_open_class_form_keeps_pupils_that_another_tab_has_added(disk, teacher, has_heard):
    other = teacher.reloaded()
    teacher.click("Set up")
    teacher.fill("[name=names]", "Cy\nFlo")
    other.click("Set up")
    other.fill("[name=names]", "Cy\nDi\nEd")
    other.click("Save")
    if has_heard:
        teacher.app.storage_changed()
    teacher.click("Save")
    assert pupils(disk) == ["Cy", "Ed", "Flo"]


@pytest.mark.parametrize("has_heard", [True, False])
def test_an_open_class_form_does_not_write_back_an_erased_class(disk, teacher, has_heard):
    teacher.click("Set up")
    erase(disk)
    if has_heard:
        teacher.app.storage_changed()
    if teacher.all("dialog"):
        teacher.click("Save")
    assert disk == {}


def test_a_deleted_class_comes_back_from_the_bin_with_its_pupils(disk, teacher):
    teacher.click("Set up", "Delete this class")
    press_beside(Tab(disk, "bin"), "8C", "Bring back")
    pick_class(Tab(disk, "lesson"), "8C")
    assert pupils(disk) == ["Cy", "Di"]
