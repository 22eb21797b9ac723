"""The playtest report in the Workshop."""

import pytest

from tests.lang.texts import turn
from tests.ui.tab import Tab
from thunderpig.analysis.playtest import report


def rounds(count):
    """Each player has one choice in a round."""
    lines = """
        choose:
            "Safe": you score 1
            "Risky":
                roll 1 die
                if the roll is 6: you score 6
    """
    return turn(lines, f"game Rounds\nplay {count} rounds")


def race(goal):
    return turn("roll 1 die\nyou score the roll", f"game Race\nfirst to {goal} wins")


@pytest.fixture
def tab(disk, monkeypatch):
    monkeypatch.setattr(report, "classics", list)
    return Tab(disk, "workshop")


def playtest(tab, text):
    tab.act("edit", text)
    tab.act("pane", "playtest")
    tab.wait(60)


def rows(tab):
    return {
        row.th.text: [cell.text for cell in row.select("td")] for row in tab.all("#beside tbody tr")
    }


def test_the_last_version_is_the_one_last_playtested_even_after_a_reload(tab):
    playtest(tab, race(40))
    first = rows(tab)
    assert list(first) == ["This game"]
    tab.act("edit", rounds(2))  # each of these sweeps the text before it into the versions
    tab.act("edit", rounds(3).replace("Safe", "Sure").replace("Risky", "Bold").replace("6", "5"))
    playtest(tab, race(5))
    assert rows(tab)["Last version"] == first["This game"] != rows(tab)["This game"]
    playtest(tab := tab.reloaded(), race(5))
    assert rows(tab)["Last version"] == first["This game"]


def test_another_number_of_players_gets_another_report(tab):
    playtest(tab, race(5))
    tab.click("Play", "Set up", "Add a player")
    tab.act("accept-set-up")
    tab.act("pane", "playtest")
    tab.wait(60)
    assert "3rd" in tab.text("[data-measure=seats]")
    assert "For 3 players" in tab.text("#basis")


def test_a_report_on_show_says_when_another_tab_changes_the_players(tab):
    playtest(tab, race(5))
    other = tab.reloaded()
    other.click("Set up", "Add a player")
    other.act("accept-set-up")
    tab.app.storage_changed()
    assert "number of players has changed" in tab.text("#report .working")


def test_it_says_when_it_tests_older_rules_and_points_to_the_mistake(tab):
    tab.act("edit", race(5))
    playtest(tab, race(5) + "    rol a dice agian\n")
    assert "last version that had none" in tab.text("#playtest-pane")
    tab.press("#older-rules button")
    assert tab.editor.go_to == 6
    tab.act("edit", race(5))
    assert (tab.all("#older-rules"), len(tab.all("#report"))) == ([], 1)


def test_it_leads_with_a_few_findings_and_shows_each_options_wins(tab):
    playtest(tab, rounds(1).replace("Safe", "<b>Safe"))
    assert tab.all("#report h2")[0].text == "What matters most"
    leading = tab.all(".finding.leading")
    assert len(leading) in (2, 3)
    assert all(each.select(".lines button") for each in leading)
    labels = [each.text for each in tab.all(".option-figures tbody th")]
    assert labels == ["<b>Safe", "Risky"]
