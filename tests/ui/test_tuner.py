"""Make it fair, as a child meets it."""

import pytest

from tests.analysis.test_tuning import UNFAIR
from tests.ui.tab import Tab

COINS = UNFAIR["coins"]


@pytest.fixture
def tab(disk):
    tab = Tab(disk, "workshop")
    tab.act("edit", COINS)
    tab.click("Playtest")
    tab.press("#cancel")
    return tab


def test_an_offer_is_one_tap_and_undo_brings_the_offers_back(tab):
    tab.click("Make it fair")
    tab.wait(60)
    assert "within 6 in 100" in tab.text("#tuning-verdict") == tab.said[-1]
    assert tab.text("#offer-0") == "Roll to see who goes first"
    tab.act("take-offer", "0")
    assert "player 1 misses a turn" in tab.editor.text
    assert (tab.editor.mistakes, tab.all(".offer")) == ([], [])
    tab.press("#undo-tuning")
    assert (tab.editor.text, len(tab.all(".offer"))) == (COINS, 3)


def test_an_offer_that_is_taken_is_playtested_at_once(tab):
    tab.click("Make it fair")
    tab.wait(60)
    tab.act("take-offer", "0")
    tab.wait(60)
    assert "The seats are fair." in tab.text("#report")
    assert "Last version" in tab.text("#beside")
    tab.press("#undo-tuning")
    assert "The rules have changed" in tab.text("#report.stale")


def test_it_can_be_cancelled(tab):
    tab.click("Make it longer")
    assert tab.all("#tuning progress")
    tab.press("#cancel-tuning")
    tab.wait(60)
    assert not tab.all("#tuning progress, #tuning-verdict")


def test_an_offer_never_overwrites_newer_rules(tab):
    tab.click("Make it fair")
    tab.wait(60)
    tab.act("edit", newer := COINS.replace("12", "14"))
    assert not tab.all(".offer")
    tab.act("take-offer", "0")
    assert tab.editor.text == newer


def test_rules_with_a_mistake_are_not_tuned(tab):
    tab.act("edit", COINS + "blah blah\n")
    tab.press("#make-it-fair")
    assert not tab.all("#tuning progress")
    assert "Mend that first" in tab.html
