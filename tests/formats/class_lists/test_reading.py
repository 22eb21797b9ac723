import pytest

from tests.formats.class_lists.samples import EXPORTS, SHAPES, names_in, reading_of, workbook
from thunderpig import BadRecord
from thunderpig.formats.class_list.reading import Reading
from thunderpig.formats.class_list.tables import table_in_text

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
    assert names_in(SAVINGS[saved](LISTS[shape])) == NAMES


def test_a_list_that_could_be_read_two_ways_says_which_was_taken():
    reading = reading_of("Lovelace, Ada\nTuring, Alan")
    assert reading.names() == ["Ada Lovelace", "Alan Turing"]
    assert "last name first" in reading.layout.doubt
    assert reading.turned().names() == ["Lovelace Ada", "Turing Alan"]


def test_other_columns_never_become_pupils():
    names = names_in("Ada Smith\tFSM\nBo Jones\t\nCy Lee\tADHD")
    assert names == ["Ada Smith", "Bo Jones", "Cy Lee"]
    assert len(names_in("1. Smith, John\n2. Jones, Amy, Jr.\n3. Lee, Bo")) == 3
    assert names_in("Ada, Bo, Cy\nDi, Ed, Flo") == ["Ada", "Bo", "Cy", "Di", "Ed", "Flo"]


@pytest.mark.parametrize("odd", ["Ada\tMay", "Ada;May", '"Ada\nMay"', 'Ada "May'])
def test_one_odd_cell_loses_nobody(odd):
    names = names_in(f"First name,Surname\n{odd},King\nBo,Li\nCy,Ng")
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
    assert len(names_in(text)) == 4


def test_other_lists():
    assert names_in("Sam\nSam\nSam 2") == ["Sam", "Sam 3", "Sam 2"]
    assert names_in("Jo\nSam\nJo") == names_in("Jo\nSam\nJo 2") == ["Jo", "Sam", "Jo 2"]
    assert names_in("ada.king@x.example, bo_li7@x.example") == ["Ada King", "Bo Li"]
    assert names_in("Zoë\nRené".encode("cp1252")) == ["Zoë", "René"]


@pytest.mark.parametrize(
    ("data", "says"),
    [
        ("1\n2", "no names"),
        ("Ada\n" * 201, "The limit is 200"),
        ("Ada\n" * 2001, "2,000 rows"),
        ("Ada," * 201, "200 columns"),
        (b"PK\3\4", "Save it as .xlsx or CSV"),
        (EXPORTS["simple-workbook.xlsx"][0][:3000], "damaged"),
        (workbook({"Big": "x" * 9_000_000}), "8 MB"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", "old Office file"),
        (b"%PDF-1.7", "PDF"),
        (b"<html><table><tr><td>Ada", "web page"),
        (b"Ada\n" * 300_000, "1 MB"),
        ("a" * 1_100_000, "1 MB"),
    ],
    ids=range(12),
)
def test_a_bad_list_says_why(data, says):
    with pytest.raises(BadRecord, match=says):
        names_in(data)


@pytest.mark.parametrize("name", EXPORTS | SHAPES)
def test_a_school_systems_export_needs_no_correction(name):
    data, names = (EXPORTS | SHAPES)[name]
    assert names_in(data) == names


@pytest.mark.parametrize(
    "names",
    [["Pupil 1", "Pupil 2", "Pupil 3"], ["Student A", "Student B"], ["Team 1", "Team 2", "Team 3"]],
)
@pytest.mark.parametrize("between", ["\n", ", "])
def test_pupils_may_go_by_numbers(names, between):
    assert names_in(between.join(names)) == names


def test_what_is_taken_for_a_plain_lists_heading_can_be_ticked():
    reading = reading_of("Ada\nNama\nBo")
    assert (reading.names(), reading.with_taken({0, 1, 2}).names()) == (
        ["Bo"],
        ["Ada", "Nama", "Bo"],
    )


@pytest.mark.parametrize(
    "pasted",
    [
        "No\tSurname\tForename\n1\tNg\tDi\n2\tKing\tAda\n3\tJones\tBo\n4\tLi\tCy",
        "Ng, Di\nKing, Ada\nJones, Bo\nLi, Cy",
    ],
)
def test_a_list_that_is_pasted_under_a_classs_own_doubles_nobody(pasted):
    known = ["Ada King", "Bo Jones", "Cy Li"]
    table = table_in_text("\n".join([*known, pasted]), known)
    assert Reading.of(table, known).names() == [*known, "Di Ng"]
