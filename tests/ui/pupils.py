"""What groups and teachers do, in several presses, for the tests of their stored work."""

from tests.lang.texts import turn
from tests.ui.tab import Disk, Tab

RACE = turn("roll 1 die\nyou score the roll", "game Race\nfirst to 100 wins")
LONGER = RACE.replace("100", "200")
HOP = RACE.replace("Race", "Hop")
GROUP = ".whose input"


def writing(disk, text=RACE, group=""):
    """A tab in which a group has written a new game."""
    tab = Tab(disk, "workshop/blank")
    tab.act("edit", text)
    if group:
        tab.fill(GROUP, group)
    return tab


def writing_a_sheet(disk, name):
    tab = Tab(disk, "sheet/new")
    tab.fill("[name=Name]", name)
    return tab


def press_beside(tab, words, label):
    """Presses a button in the row that has those words."""
    row = f':is(li, article):-soup-contains("{words}")'
    tab.press(f'{row} :is(a, button):-soup-contains("{label}")')


def open_game(tab, words):
    tab.click("My games")
    press_beside(tab, words, "Open")


def my_games(disk):
    tab = Tab(disk, "workshop")
    tab.click("My games")
    return [" ".join(each.span.get_text(" ").split()) for each in tab.all("#my-games li")]


def versions(tab):
    """The open game's earlier texts, oldest first, found by going back to each on a copy."""
    found = []
    while True:
        copy = Tab(Disk(tab.storage), tab.address())
        copy.click("My games")
        if len(found) == len(copy.all("#versions li")):
            return found
        copy.press(f"#versions li:nth-last-child({len(found) + 1}) button")
        found.append(copy.editor.text)


def seat(tab, *names, bot_first=False):
    """People, unless the first is to be a bot."""
    tab.click("Set up")
    for place, name in enumerate(names):
        kind = f"#kind-{place}"
        if tab.all(kind):
            tab.fill(kind, tab.all(f"{kind} option")[bot_first and not place]["value"])
        tab.fill(f"#name-{place}", name)
    tab.click("Start a new match")


def seated(tab):
    return [each.get_text() for each in tab.all("#stage .name")]


def link_of(tab):
    tab.click("Share")
    link = tab.value("#shared-Link")
    tab.click("Close")
    return link


def file_of(tab):
    tab.downloads.clear()
    tab.click("Share", "Download the file", "Close")
    [text] = tab.downloads.values()
    return text


def opened(disk, link):
    return Tab(disk, link.partition("#/")[2])


def critiquing(disk, link):
    """A tab with the form open."""
    tab = opened(disk, link)
    tab.click("Play", "Critique")
    return tab


def give_a_verdict(tab, liked, by="Owls"):
    for scale in ("certainty", "uncertainty", "risk", "clarity", "fun"):
        tab.fill(f"[name={scale}]", "3")
    tab.fill("[name=liked]", liked)
    tab.fill("[name=by]", by)
    tab.click("Give our verdict")


def exhibits(disk):
    """What each game in the open class's gallery was liked for."""
    shown = Tab(disk, "gallery").all(".exhibit")
    return sorted([each.get_text() for each in game.select(".remarks li")] for game in shown)


def add_class(tab, name, *pupils):
    tab.click("New class")
    tab.fill("[name=name]", name)
    tab.fill("[name=names]", "\n".join(pupils))
    tab.click("Save")


def pick_class(tab, name):
    tab.fill("#classes select", tab.all(f"#classes option:-soup-contains('{name}')")[0]["value"])


def backup_of(disk):
    tab = Tab(disk, "guide")
    tab.click("Back up everything")
    [text] = tab.downloads.values()
    return text


def restore(disk, backup):
    tab = Tab(disk, "open")
    tab.upload(backup=backup)
    if tab.all("#restoring"):
        tab.click("Restore")


def erase(disk):
    Tab(disk, "guide").click("Erase everything", "Erase it all")
