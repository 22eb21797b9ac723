import doctest
import json
import re
import sys
from types import ModuleType

import pytest

import thunderpig
from tests.checker import check_random_match
from tests.ui.tab import Disk
from thunderpig.lang.remarks import remarks_on
from thunderpig.site.answers import with_answers
from thunderpig.site.toolchain import ROOT
from thunderpig.ui.rooms import ROOMS
from thunderpig.ui.shell.routes import Route

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def text_of(page):
    return page.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    "page", [each for each in PAGES if ">>>" in text_of(each)], ids=lambda page: page.name
)
def test_the_examples_run(page):
    assert doctest.testfile(str(page), module_relative=False, encoding="utf-8").failed == 0


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r'(?:\]\(|src=")(?!https:)([^)"#]+)', text_of(page))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_oldest_browsers_are_those_that_the_build_aims_at():
    stated = re.findall(
        r"^\| (Chrome|Firefox|Safari)[^|]*\| ([\d.]+) \| \w*[ `]",
        text_of(ROOT / "docs/browsers.md"),
        re.M,
    )
    aimed_at = json.loads(text_of(ROOT / "static/oldest-browsers.json"))
    assert {name.lower(): version for name, version in stated} == aimed_at


def test_every_public_name_is_documented():
    documented = set(re.findall(r"`(\w+)", text_of(ROOT / "docs/api.md")))
    assert set(thunderpig.__all__) <= documented


def test_the_sample_record_opens():
    sample = re.search(r"```json\n(.*?)```", text_of(ROOT / "docs/records.md"), re.DOTALL)[1]
    assert thunderpig.read_match(sample).summary()["scores"] == [0, 6]


def test_the_answers_in_the_teachers_guide_are_the_computed_ones_and_the_known_ones():
    page = text_of(ROOT / "docs/teachers.md")
    assert with_answers(re.sub(r"\*\*[^*]*\*\*<!--", "**?**<!--", page)) == page
    # By hand, and from the figures that the solvers' own tests cite.
    known = {"125/216", "20", "53.1%", "33.5%", "47.1%", "1/6", f"{17 / 216:.3f}"}
    assert known <= set(re.findall(r"\*\*([^*]*)\*\*<!--", page))


def test_the_room_that_the_docs_add_passes_its_test(monkeypatch):
    section = text_of(ROOT / "docs/architecture.md").split("## Add a room")[1].split("\n## ")[0]
    _, room, route, test = re.findall(r"```python\n(.*?)```", section, re.DOTALL)
    module = ModuleType("thunderpig.ui.tally.room")
    exec(room + test, vars(module))
    monkeypatch.setitem(sys.modules, module.__name__, module)
    monkeypatch.setitem(ROOMS, "tally", eval(f"{{{route}}}", {"Route": Route})["tally"])
    module.test_the_tally_counts_each_side(Disk())


def rules_in(page):
    return re.findall(r"```rules\n(.*?)```", text_of(ROOT / "docs" / page), re.DOTALL)


@pytest.mark.parametrize(
    "text",
    [*rules_in("tutorial.md"), *rules_in("reference.md")],
    ids=lambda text: text.split("\n")[0],
)
def test_each_rules_text_in_the_docs_has_no_warning_and_plays_to_its_end(text):
    assert remarks_on(text) == []
    check_random_match(thunderpig.compile_rules(text)(), 1)
