"""People come and go, in the lesson."""

import json
from random import Random

import pytest

from tests.matches import FIXTURES
from tests.ui.tab import Tab
from thunderpig.formats.classes import Class, grouped, joined_classes, read_class, regrouped

KEY, DAY = "thunderpig:class:7b", 24 * 60 * 60
GROUPS = [["Ada", "Bo", "Cy"], ["Di", "Ed"], ["Flo", "Gus", "Hal"]]


@pytest.fixture
def lesson(disk):
    disk[KEY] = Class("7B", "invent", groups=GROUPS).as_json()
    return Tab(disk, "lesson")


def shown(tab):
    return [[name.get_text() for name in each.select("p bdi")] for each in tab.all("#groups li")]


def tick(tab, name, *, is_here):
    tab.fill(f'#register form:has([value="{name}"]) [type=checkbox]', "on" if is_here else "")


def move(tab, name, to):
    tab.press(f'[aria-label="Move {name}"]')
    tab.press(f'.destinations button:-soup-contains("{to}")')


def test_someone_absent_is_left_out_today_and_keeps_their_group_for_tomorrow(lesson):
    other = lesson.reloaded()
    lesson.click("Who is here?")
    tick(lesson, "Bo", is_here=False)
    other.app.storage_changed()
    for tab in (lesson, other, lesson.reloaded()):
        assert (shown(tab)[0], tab.text("#open-register small")) == (["Ada", "Cy"], "7 of 8")
    lesson.wait(DAY)
    lesson.go("lesson")
    assert shown(lesson) == GROUPS


def test_a_latecomer_joins_the_group_with_the_fewest_here_and_nobody_else_moves(lesson):
    lesson.click("Who is here?")
    for name in ("Flo", "Gus"):
        tick(lesson, name, is_here=False)
    lesson.act("add-latecomer", latecomer=" \u200fZoe\u0308  Li ")
    assert shown(lesson.reloaded()) == [*GROUPS[:2], ["Hal", "Zoë Li"]]
    for typed, says in (("gus", "Gus was absent"), ("ADA", "Ada is here already"), (" ", "Type")):
        lesson.act("add-latecomer", latecomer=typed)
        assert says in lesson.text("#register-news")
    assert shown(lesson) == [*GROUPS[:2], ["Gus", "Hal", "Zoë Li"]]


def test_a_class_with_no_list_can_take_a_latecomer(disk):
    tab = Tab(disk, "lesson")
    tab.act("step", "invent")
    tab.click("Who is here?")
    tab.act("add-latecomer", latecomer="Ada")
    assert shown(tab.reloaded()) == [["Ada"], []]


def test_two_tabs_move_people_and_name_groups_without_undoing_each_other(lesson):
    other = lesson.reloaded()
    for tab in (lesson, other):
        tab.click("Who is here?")
    lesson.fill("#group-1 [name=group]", "<b>Owls")
    move(other, "Ada", "Group 3")
    move(lesson, "Hal", "Owls")
    tab = lesson.reloaded()
    tab.act("step", "swap")
    assert shown(tab) == [["Bo", "Cy"], ["Di", "Ed", "Hal"], ["Ada", "Flo", "Gus"]]
    assert tab.text("#groups h3").startswith("Group 1 plays <b>Owls 's game <b>Owls plays 3")


def test_a_group_with_nobody_here_is_left_out_of_the_swap(lesson):
    lesson.click("Who is here?")
    for name in GROUPS[1]:
        tick(lesson, name, is_here=False)
    lesson.act("step", "swap")
    assert lesson.text("#groups h3") == "Group 1 swaps with 3 Group 2 Group 3 swaps with 1"


def test_a_mistyped_name_can_be_taken_off_the_list(lesson):
    lesson.click("Who is here?")
    move(lesson, "Ed", "Take off")
    assert shown(lesson.reloaded())[1] == ["Di"]
    lesson.click("Undo")
    assert shown(lesson.reloaded()) == GROUPS


def test_the_register_closes_if_its_class_is_deleted_in_another_tab(lesson, disk):
    lesson.click("Who is here?")
    del disk[KEY]
    tick(lesson, "Bo", is_here=False)
    assert (lesson.all("dialog"), KEY in disk) == ([], False)


def test_each_mixing_can_be_undone_after_a_reload_and_a_latecomer_stays(lesson):
    lesson.click("Mix the groups")
    once = shown(lesson)
    lesson.click("Mix the groups")
    tab = lesson.reloaded()
    tab.click("Undo mixing")
    assert shown(tab) == once
    tab.click("Who is here?")
    tab.act("add-latecomer", latecomer="Zed")
    tab.click("Done", "Undo mixing")
    assert (shown(tab), tab.all("#undo-mixing")) == (
        [GROUPS[0], ["Di", "Ed", "Zed"], GROUPS[2]],
        [],
    )


@pytest.mark.parametrize("seed", range(5))
def test_mixing_evens_up_those_who_are_here(seed):
    groups = grouped("abcdefghi", 3, Random(seed), absent="abc")
    assert [(len({*group} - {*"abc"}), len(group)) for group in groups] == [(2, 3)] * 3


@pytest.mark.parametrize(("count", "moved"), [(2, 3), (4, 2)])
def test_another_number_of_groups_moves_as_few_as_it_can(count, moved):
    names = [name for group in GROUPS for name in group]
    groups = regrouped(GROUPS, names, count, Random(1))
    assert [*map(len, groups)] == [8 // count] * count
    assert sum(len({*a} & {*b}) for a, b in zip(GROUPS, groups, strict=False)) == 8 - moved


def test_a_reset_can_be_undone_as_if_the_timer_had_run_on(lesson):
    lesson.act("timer")
    lesson.wait(60)
    lesson.press("#reset")
    assert lesson.text("[role=timer]") == lesson.reloaded().text("[role=timer]") == "12:00"
    assert lesson.reloaded().text("#reset") == "Undo reset"
    lesson.wait(30)
    lesson.press("#reset")
    assert (lesson.text("[role=timer]"), lesson.text("#start-timer")) == ("10:30", "Pause")


def test_a_timer_is_found_again_after_taps_on_other_steps(lesson):
    lesson.act("timer")
    lesson.wait(60)
    for step in ("write", "swap"):
        lesson.act("step", step)
    assert (lesson.text("[role=timer]"), lesson.text("#reset")) == ("7:00", "Back to Invent")
    lesson.wait(30)
    lesson.act("step", "invent")
    assert (lesson.text("[role=timer]"), lesson.text("#reset")) == ("10:30", "Reset")


def test_a_timer_that_was_reset_on_purpose_stays_reset(lesson):
    lesson.act("timer")
    lesson.wait(60)
    lesson.press("#reset")
    for step in ("write", "invent"):
        lesson.act("step", step)
    assert (lesson.text("[role=timer]"), lesson.text("#reset")) == ("12:00", "Reset")


def test_a_class_from_version_1_gains_no_key_that_it_does_not_need():
    items = json.loads((FIXTURES / "backup-v1.json").read_text(encoding="utf-8"))["items"]
    [stored] = (value for key, value in items.items() if key.startswith("class:"))
    again = json.loads(read_class(stored).as_json())
    del again["edits"]
    assert again == json.loads(stored)


def test_a_later_backup_brings_the_names_of_its_groups(lesson, disk):
    older = read_class(disk[KEY])
    lesson.click("Who is here?")
    lesson.fill("#group-0 [name=group]", "Owls")
    assert joined_classes(older, read_class(disk[KEY])).group_name(0) == "Owls"


@pytest.mark.parametrize("day", [7, {"date": 1}, {"date": "", "absent": [1], "before_mixing": []}])
def test_a_damaged_day_does_not_hide_its_class(lesson, disk, day):
    disk[KEY] = json.dumps(json.loads(disk[KEY]) | {"day": day})
    assert shown(lesson.reloaded()) == GROUPS
