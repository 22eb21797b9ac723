from random import Random

import pytest

from thunderpig import BadRecord
from thunderpig.formats.class_list import read_class_list
from thunderpig.formats.classes import grouped, plays_the_game_of, regrouped

NAMES = ["Zoë O'Neil", "李 明", "Ada Lovelace-King"]
PARTS = [name.split() for name in NAMES]


def lines(template, head=""):
    return head + "".join(template.format(*parts, n=n) + "\n" for n, parts in enumerate(PARTS, 1))


LISTS = {
    "plain": lines("{0} {1}"),
    "numbered": lines("{n}. {0} {1}"),
    "bullets": lines("• {0}\u00a0{1}  "),
    "heading": lines("{0} {1}", "Name\n"),
    "title": lines("{0} {1}", "Class 7B\n\n"),
    "title and heading": lines("{0} {1},7B", "Maths, autumn,\nStudent name,Form\n"),
    "commas": lines("{n},{1},{0},kid{n}@school.example", "ID,Last Name,First Name,Email\n"),
    "semicolons": lines("{1};{0};01.02.2014", "sep=;\nName;Vorname;Geboren\n"),
    "tabs": lines("{0}\t{1}\tF", "First name\tSurname\tSex\n"),
    "quoted": lines('"{1}, {0}",7B', "Pupil,Class\n"),
    "no heading": lines("{n}\t{0} {1}\tkid{n}@school.example"),
    "one line": ", ".join(NAMES),
    "a sentence": f"{NAMES[0]}, {NAMES[1]} and {NAMES[2]}",
    "wrapped": f"{NAMES[0]}; {NAMES[1]};\n{NAMES[2]}",
    "email": "To: " + lines('"{1}, {0}" <kid{n}@school.example>;').replace("\n", " "),
    "addresses": lines("{0} {1} <kid{n}@school.example>,"),
}
SAVINGS = {
    "as text": lambda text: text,
    "with a mark": lambda text: text.encode("utf-8-sig"),
    "UTF-16 and CRLF": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "blank lines": lambda text: text.replace("\n", "\n\n").replace("ë", "e\u0308"),
}


@pytest.mark.parametrize("saved", SAVINGS)
@pytest.mark.parametrize("shape", LISTS)
def test_a_class_list_gives_the_same_names_however_it_comes(shape, saved):
    assert read_class_list(SAVINGS[saved](LISTS[shape])) == (NAMES, "")


def test_a_list_that_could_be_read_two_ways_says_which_was_taken():
    names, doubt = read_class_list("Ada, Lovelace\nAlan, Turing")
    assert (names, "two people" in doubt) == (["Ada Lovelace", "Alan Turing"], True)


def test_other_columns_never_become_pupils():
    names, _ = read_class_list("Ada Smith\tFSM\nBo Jones\t\nCy Lee\tADHD")
    assert names == ["Ada Smith", "Bo Jones", "Cy Lee"]
    assert len(read_class_list("1. Smith, John\n2. Jones, Amy, Jr.\n3. Lee, Bo").names) == 3
    assert "left out the rest" in read_class_list("Ada, Bo, Cy\nDi, Ed, Flo").doubt


def test_a_changed_list_leaves_everyone_else_in_their_group():
    groups = regrouped(
        [["Ada", "Bo"], ["Cy", "Di"]], ["Adah", "Bo", "Cy", "Di", "Ed"], 2, Random(1)
    )
    assert ("Bo" in groups[0], {"Cy", "Di"} <= {*groups[1]}, sum(map(len, groups))) == (
        True,
        True,
        5,
    )


@pytest.mark.parametrize("odd", ["Ada\tMay", "Ada;May", '"Ada\nMay"', 'Ada "May'])
def test_one_odd_cell_loses_nobody(odd):
    names, _ = read_class_list(f"First name,Surname\n{odd},King\nBo,Li\nCy,Ng")
    assert (names[0].endswith("May King"), names[1:]) == (True, ["Bo Li", "Cy Ng"])


@pytest.mark.parametrize(
    "text",
    [
        "Ada Li <a@x.example>\nBo Wu\nCy Ng <c@x.example>\nDi Ho",
        "Ada\nBo\nCy\nNom",
        "Ada Li, Bo Wu\nCy Ng, Di Ho",
        "Anna List\nBo\nCy\nDi",
    ],
)
def test_nobody_is_taken_for_a_heading_or_lost_for_want_of_an_address(text):
    assert len(read_class_list(text).names) == 4


def test_other_lists():
    assert read_class_list("Sam\nSam\nSam 2").names == ["Sam", "Sam 3", "Sam 2"]
    assert (
        read_class_list("Jo\nSam\nJo").names
        == read_class_list("Jo\nSam\nJo 2").names
        == ["Jo", "Sam", "Jo 2"]
    )
    assert read_class_list("ada.king@x.example, bo_li7@x.example").names == ["Ada King", "Bo Li"]
    assert read_class_list("Zoë\nRené".encode("cp1252")).names == ["Zoë", "René"]


@pytest.mark.parametrize(
    ("data", "says"),
    [
        ("1\n2", "no names"),
        ("Ada\n" * 201, "The limit is 200"),
        (b"PK\3\4", "save it as CSV"),
        ("a" * 300_000, "256 KB"),
    ],
    ids=range(4),
)
def test_a_bad_list_says_why(data, says):
    with pytest.raises(BadRecord, match=says):
        read_class_list(data)


@pytest.mark.parametrize("count", range(2, 12))
def test_groups_are_even_and_each_game_is_played_by_one_other_group(count):
    names = [f"P{n}" for n in range(29)]
    groups = grouped(names, count, Random(count))
    assert sorted(name for group in groups for name in group) == sorted(names)
    assert max(map(len, groups)) - min(map(len, groups)) <= 1
    played = [plays_the_game_of(group, count) for group in range(count)]
    assert sorted(played) == list(range(count))
    assert all(game != group for group, game in enumerate(played))
