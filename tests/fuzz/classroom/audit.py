"""Checks that the pages show what the model says is stored, each thing under its own game."""

import re

from tests.fuzz.classroom.model import Fault, facts, words_in
from tests.ui.tab import Disk, Tab

_MAY_NAME_OTHERS = re.compile('<select id="sheets".*?</select>|(In the bin|Brought back): [^<]*')


def check_the_page(seat, school):
    """A game's page has no other game's group, players or critiques."""
    room, game = seat.path[:2]
    if room in ("workshop", "sheet", "game", "critique") and "<dialog" not in seat.tab.html:
        for word in words_in(_MAY_NAME_OTHERS.sub("", seat.tab.html)):
            if school.owners.get(word, game) != game:
                raise Fault("shown as another group's", word, seat.tab.address())


def audit(device):
    """On a copy of the device, finds every saved word as a user would."""
    disk = Disk(device.disk)
    if (tab := Tab(disk, "saves")).all("#swapped"):
        tab.click("Hand back")
    shown = _games_and_critiques(disk) | _classes(disk)
    wanted = {fact for fact in device.model.saved if fact.kind in ("game", "critique", "class")}
    if shown != wanted:
        raise Fault("the pages differ from what is saved", sorted(shown ^ wanted))


def _games_and_critiques(disk):
    tab, shown, games = Tab(disk, "gallery/all"), set(), []
    tab.wait(1)
    while tab.all("[data-do=more]"):
        tab.press("[data-do=more]")
        tab.wait(1)
    for exhibit in tab.all(".exhibit"):
        way = exhibit.select("header .actions > *")[-1]
        games.append(game := way.get("value") or way["href"].split("/")[2])
        shown |= facts("critique", game, words_in(str(exhibit.select(".remarks"))))
        if way.name == "a":
            shown |= facts("game", game, _words_of_every_version(Tab(disk, way["href"][2:])))
    if len(set(games)) < len(games):
        raise Fault("the gallery shows a game twice", games)
    return shown


def _words_of_every_version(tab):
    is_rules = bool(tab.all("#editor"))
    words = words_in(tab.editor.text if is_rules else tab.text(".prose"))
    for place in [each["value"] for each in tab.all("[name=old] option")]:
        tab.fill("[name=old]", place)
        words |= words_in(tab.text(".changes"))
    return words


def _classes(disk):
    tab, shown = Tab(disk, "lesson"), set()
    for key in [each["value"] for each in tab.all("#classes option")]:
        tab.fill("#classes select", key)
        tab.click("Set up")
        shown |= facts("class", key.partition(":")[2], words_in(tab.value("[name=names]")))
        tab.click("Close")
    return shown
