import doctest
import re

import pytest

import thunderpig
from thunderpig.site.toolchain import ROOT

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


def test_every_public_name_is_documented():
    documented = set(re.findall(r"`(\w+)", text_of(ROOT / "docs/api.md")))
    assert set(thunderpig.__all__) <= documented


def test_the_sample_record_opens():
    sample = re.search(r"```json\n(.*?)```", text_of(ROOT / "docs/records.md"), re.DOTALL)[1]
    assert thunderpig.read_match(sample).summary()["scores"] == [0, 6]
