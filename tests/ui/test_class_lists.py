"""The teacher sees the pupils as they will be, and puts a wrong guess right."""

import json

import pytest

from tests.formats.class_lists.samples import EXPORTS, SHAPES, workbook
from tests.ui.tab import Tab
from thunderpig.ui.shell.page import Upload

MARKS = "Pupil,Known as,Mother,Mark\nAda King,Addie,Anne King,71\nBo Jones,Bobo,Bea Jones,64\n"


@pytest.fixture
def teacher(disk):
    tab = Tab(disk, "lesson")
    tab.click("Set up")
    return tab


def choose(tab, data):
    tab.app.receive([Upload("7B.csv", data.encode() if isinstance(data, str) else data)])


def ticked(tab):
    return [each.get_text() for each in tab.all("[aria-label=Pupils] label:has([checked])")]


def tick(tab, name):
    """Or untick."""
    box = tab.all(f'#pupils label:-soup-contains("{name}") input')[0]
    boxes = {each["name"] for each in tab.all("#pupils [checked]")} ^ {box["name"]}
    tab.app.act(box["data-change"], "", dict.fromkeys(boxes, "on"))


def stored_groups(disk):
    [stored] = (value for key, value in disk.items() if key.startswith("thunderpig:class:"))
    return json.loads(stored)["groups"]


def stored(disk):
    return sorted(name for group in stored_groups(disk) for name in group)


@pytest.fixture
def with_a_class(disk, teacher):
    teacher.fill("[name=names]", "Ada King\nCy Ng\nDi Ho\nEd Li")
    teacher.click("Save", "Set up")
    return teacher


def test_a_teacher_among_the_rows_is_shown_unticked_and_can_be_taken(disk, teacher):
    data, names = EXPORTS["oneroster-users.csv"]
    choose(teacher, data)
    assert ticked(teacher) == names
    assert teacher.text("#pupils li:not(:has([checked]))") == "Gordon Pemberly staff?"
    tick(teacher, "Gordon")
    tick(teacher, "Itzel")
    teacher.click("Save")
    assert stored(disk) == sorted([*names[1:], "Gordon Pemberly"])


def test_nothing_but_the_names_is_stored(disk, teacher):
    choose(teacher, MARKS)
    assert disk == {}
    teacher.click("Save", "Set up")
    everything = "".join(disk.values()) + teacher.html
    assert [word for word in ("Addie", "Anne", "Mother", "7B.csv") if word in everything] == []
    assert stored(disk) == ["Ada King", "Bo Jones"]


@pytest.mark.parametrize("is_pasted", [False, True])
def test_other_columns_can_be_picked_and_an_unticked_row_stays_so(teacher, is_pasted):
    teacher.fill("[name=names]", MARKS) if is_pasted else choose(teacher, MARKS)
    tick(teacher, "Bo")
    teacher.click("Pupil")
    assert "Pick their column" in teacher.text("#list-pupils")
    teacher.click("Known as")
    assert ticked(teacher) == ["Addie"]


def test_corrections_last_while_the_teacher_types_on(teacher):
    teacher.fill("[name=names]", "Ada, King\nBo, Jones")
    teacher.click("Swap first and last names")
    tick(teacher, "Ada")
    teacher.fill("[name=names]", "Cy, Ng\nAda, King\nBo, Jones")
    assert ticked(teacher) == ["Cy Ng", "Bo Jones"]
    teacher.click("A pupil in every cell")
    assert ticked(teacher) == ["Cy", "Ng", "Ada", "King", "Bo", "Jones"]


def test_a_preferred_name_stands_in_for_the_first_where_there_is_one(teacher):
    choose(teacher, "Last,First,Nickname\nKing,Ada,Addie\nJones,Bo,\n")
    teacher.click("Nickname")
    assert ticked(teacher) == ["Addie King", "Bo Jones"]


def test_the_encoding_is_named_by_how_a_word_of_the_file_reads(teacher):
    choose(teacher, "Imię\nMałgorzata\nŁukasz\n".encode("cp1250"))
    [right] = teacher.all("option:-soup-contains('Central European: Małgorzata')")
    teacher.fill("[data-change=list-encoding]", right["value"])
    assert ticked(teacher) == ["Małgorzata", "Łukasz"]


def test_another_sheet_can_be_picked(teacher):
    choose(teacher, SHAPES["workbook-with-notes-first"][0])
    assert teacher.text("[data-change=list-sheet] [selected]") == "7B"
    teacher.fill("[data-change=list-sheet]", "1")
    assert ticked(teacher) == ["Harriet Vane", "Peter Wimsey"]


def test_one_class_can_be_taken_from_a_list_of_the_whole_year(disk, teacher):
    rows = (f"Zq{a}{b}\t7{a.upper()}" for a in "abcdefghij" for b in "abcdefghijklmnopqrstu")
    choose(teacher, workbook({"Year 7": "Name\tClass\n" + "\n".join(rows)}))
    teacher.click("Save")
    assert teacher.text("[role=alert]") == "This has 210 names. The limit is 200."
    teacher.fill("[data-change=list-class]", "7C")
    teacher.click("Save")
    assert stored(disk) == [f"Zqc{b}" for b in "abcdefghijklmnopqrstu"]


def test_a_file_adds_to_a_class_and_nobody_changes_group(disk, with_a_class):
    before = stored_groups(disk)
    choose(with_a_class, MARKS)
    assert "staying in the class: Cy Ng, Di Ho and Ed Li" in with_a_class.text("footer")
    with_a_class.click("Save")
    assert [
        [name for name in group if name != "Bo Jones"] for group in stored_groups(disk)
    ] == before
    assert len(stored(disk)) == 5


def test_those_who_are_not_in_a_file_can_be_removed(disk, with_a_class):
    choose(with_a_class, MARKS)
    with_a_class.click("Remove them")
    assert "Saving removes Cy Ng, Di Ho and Ed Li" in with_a_class.text("footer")
    with_a_class.click("Save")
    assert stored(disk) == ["Ada King", "Bo Jones"]


def test_pasting_over_a_class_says_who_would_go(disk, with_a_class):
    with_a_class.fill("[name=names]", "Ada King\nBo Jones")
    assert "Saving removes Cy Ng, Di Ho and Ed Li" in with_a_class.text("footer")
    with_a_class.click("Keep them", "Save")
    assert len(stored(disk)) == 5


def test_a_pupil_who_was_ticked_against_the_guess_is_not_doubted_again(disk, teacher):
    teacher.fill("[name=names]", "Ada\nBo\nDr Who\nTotal\nZed School")
    for name in ("Dr Who", "Total", "Zed School"):
        tick(teacher, name)
    teacher.click("Save", "Set up", "Save")
    assert stored(disk) == ["Ada", "Bo", "Dr Who", "Total", "Zed School"]


def test_a_refused_file_and_one_put_away_leave_what_was_typed(with_a_class):
    names = ticked(with_a_class)
    choose(with_a_class, b"%PDF-1.7")
    assert ("This is a PDF" in with_a_class.text("[role=alert]"), ticked(with_a_class)) == (
        True,
        names,
    )
    choose(with_a_class, MARKS)
    with_a_class.click("Close", "Set up")
    assert ticked(with_a_class) == ["Ada King", "Bo Jones"]
    with_a_class.click("Put this file away")
    assert ticked(with_a_class) == names


def test_a_cell_is_only_ever_text(teacher):
    choose(teacher, "Name,<i>Note</i>\n<b>Ada</b>,<img src=x>\nBo,1\n")
    assert teacher.all("#class-list :is(td, th, li) :is(b, i, img)") == []
    assert "<img src=x>" in teacher.text("#list-table")
