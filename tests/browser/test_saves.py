import json

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import Visitor, in_both_editions, in_every_way
from tests.matches import record

BLOCK_SITE_DATA = """
for (const name of ["localStorage", "sessionStorage", "indexedDB", "caches"]) {
  Object.defineProperty(window, name, { get() { throw new DOMException("No", "SecurityError"); } });
}
"""
FILL_STORAGE = """
for (let size = 2 ** 22, n = 0; size >= 1; ) {
  try { localStorage.setItem(`other:${n++}`, "x".repeat(size)); } catch { size /= 2; }
}
"""


def test_a_reload_in_a_bots_turn_loses_nothing_and_the_bot_plays_on(visitor):
    visitor.open("pig").load_dice(5)
    visitor.click("Roll", "Hold")
    visitor.reload().hurry()
    visitor.sees("#headline", "Your turn")
    assert visitor.steps()[:2] == [[5], "hold"]
    assert len(visitor.steps()) > 2


@in_every_way
def test_rename_export_delete_and_import(visitor, tmp_path):
    page = visitor.sit(steps=[[4]], notes="kept").page
    page.get_by_role("link", name="Saved").click()
    visitor.click("Rename")
    page.keyboard.type("Période 3\n")
    with page.expect_download() as download:
        visitor.click("Export")
    assert download.value.suggested_filename == "pig-période-3.json"
    exported = download.value.path().read_text(encoding="utf-8")
    visitor.click("Delete", "Undo", "Delete")
    assert visitor.records() == []

    files = {
        "good.json": exported.encode("utf-16"),
        "new.json": record(version=2).encode(),
        "deep.json": b"[" * 10**6,
    }
    for name, data in files.items():
        (tmp_path / name).write_bytes(data)
    page.get_by_label("Import").set_input_files([tmp_path / name for name in files])
    for cause in ("Imported 1 match", "newer Thunderpig", "nested more than"):
        visitor.sees("#notice", cause)
    standing = {"after": 1, "to_play": 0, "winners": [], "scores": [0, 0]}
    filled_in = {"options": {"goal": 100}, "standing": standing}
    assert visitor.records() == [json.loads(exported) | filled_in]
    page.get_by_role("link", name="Resume").click()
    visitor.sees("#pot", "4")


@in_both_editions
def test_two_tabs_play_one_match(visitor, context):
    other = Visitor(context.new_page(), visitor.url)
    visitor.sit(steps=[[4]])
    other.open("pig").load_dice(6)
    visitor.click("Hold")
    other.sees("#headline", "Bo's turn")
    other.click("Roll")
    visitor.sees("#pot", "6")
    assert visitor.steps() == [[4], "hold", [6]]


@pytest.mark.parametrize(
    ("trouble", "cause"),
    [(BLOCK_SITE_DATA, "blocks storage"), (FILL_STORAGE, "is full")],
    ids=["blocked", "full"],
)
def test_without_storage_the_game_plays_and_says_so(visitor, trouble, cause):
    visitor.page.add_init_script(trouble)
    visitor.open("pig").load_dice(5)
    visitor.click("Roll")
    visitor.sees("#not-saved", cause)
    expect(visitor.button("Hold")).to_be_enabled()
