"""A room that did not finish opening last time offers to open without running anything."""

import json
from contextlib import contextmanager

import pytest

from tests.ui.pupils import (
    LONGER,
    RACE,
    critiquing,
    give_a_verdict,
    link_of,
    opened,
    versions,
    writing,
    writing_a_sheet,
)
from tests.ui.tab import Disk, Tab
from thunderpig.core.match import Match
from thunderpig.formats.links import code_for
from thunderpig.lang.runtime.machine import Machine

OFFER = "Open without running anything"


class Closed(BaseException):
    """The player has given up on a frozen tab. The app gets no chance to tidy up."""


@pytest.fixture
def too_slow(monkeypatch):
    """Inside it, any rules or steps that are run freeze the tab."""

    def freeze(*_, **__):
        raise Closed

    @contextmanager
    def too_slow():
        with monkeypatch.context() as patch:
            patch.setattr(Machine, "__init__", freeze)
            patch.setattr(Match, "__init__", freeze)
            yield

    return too_slow


def after_a_freeze(disk, address):
    with pytest.raises(Closed):
        Tab(disk, address)
    try:
        return Tab(disk, address)
    except Closed:
        pytest.fail("It froze again")


def test_rules_can_be_read_and_changed_without_running_and_then_run(disk, too_slow):
    (tab := writing(disk)).click("Roll")
    with too_slow():
        tab = after_a_freeze(disk, tab.address())
        tab.click(OFFER)
        assert tab.value("#still-rules").strip() == RACE.strip()
        tab.fill("#still-rules", LONGER)
    tab.click("Run these rules")
    assert (tab.reloaded().editor.text, RACE in versions(tab)) == (LONGER, True)
    assert len(disk.records()) == 1


def test_a_reload_of_rules_that_are_only_shown_does_not_run_them(disk, too_slow):
    address = writing(disk).address()
    with too_slow():
        tab = after_a_freeze(disk, address)
        tab.click(OFFER)
        try:
            tab.reloaded().click(OFFER)
        except Closed:
            pytest.fail("It froze again")


@pytest.mark.parametrize("game", ["pig", "rules", "free"])
def test_a_match_can_be_seen_without_replaying_and_put_away(disk, too_slow, game):
    tab = writing_a_sheet(disk, "Foxtrot") if game == "free" else writing(disk)
    if game == "pig":
        tab.go("pig")
    tab.click(*{"pig": [], "rules": ["Swap seats", "Play"], "free": ["Play"]}[game], "Roll")
    [record] = disk.records()
    with too_slow():
        tab = after_a_freeze(disk, tab.address())
        tab.click(OFFER)
        assert f"{len(record['steps'])} step" in tab.text("main")
    tab.click("Start a new match")
    assert (record in disk.records(), OFFER in tab.reloaded().html) == (True, False)


def test_a_verdict_whose_playtest_froze_leads_to_the_games_page(disk, too_slow):
    give_a_verdict(tab := critiquing(disk, link_of(writing(Disk()))), "Quick")
    with too_slow(), pytest.MonkeyPatch.context() as patch:
        patch.setattr("thunderpig.ui.report.playtest.Playtest.start", Match.__init__)
        tab = after_a_freeze(disk, tab.address())
        tab.click(OFFER, "Read its critiques")
        assert "Quick" in tab.text(".exhibit")


def test_it_can_be_tried_again_and_is_then_forgotten(disk, too_slow):
    address = writing(disk).address()
    with too_slow():
        tab = after_a_freeze(disk, address)
    tab.click("Open it as usual")
    assert tab.editor.text == tab.reloaded().editor.text == RACE


@pytest.mark.parametrize("room", ["", "saves", "gallery", "open", "lesson", "sheet", "bin", "tidy"])
def test_no_list_runs_anything(disk, too_slow, room):
    writing_a_sheet(disk, "Foxtrot").click("Play", "Roll")
    writing(disk).click("Roll", "Swap seats", "Play", "Roll", "Hand back")
    with too_slow():
        try:
            assert Tab(disk, room).all("#notice") == []
        except Closed:
            pytest.fail("It froze")


@pytest.mark.parametrize("kind", ["game", "match"])
def test_a_link_runs_nothing_until_play_is_pressed_and_can_freeze_only_once(disk, too_slow, kind):
    (sender := writing(Disk())).click("Roll")
    [match] = sender.storage.records()
    link = link_of(sender) if kind == "game" else "#/open/" + code_for(json.dumps(match))
    with too_slow():
        tab = opened(disk, link)
        with pytest.raises(Closed):
            tab.click("Play")
        assert "Race" in tab.reloaded().text("main")
