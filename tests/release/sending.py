"""Whether the release opens what today's app sends: `python -m tests.release.sending`."""

import json
import sys

from tests.release.device import run_in_release
from tests.ui.tab import Disk, Tab

RACE = "game Crème\nfirst to 21 wins\n\non your turn:\n    roll 1 die\n    you score the roll\n"
RATINGS = dict.fromkeys(("certainty", "uncertainty", "risk", "clarity", "fun"), "3")


def shared(tab):
    tab.click("Share")
    link, tab.downloads = tab.all("#shared-Link")[0]["value"], {}
    tab.click("Download the file", "Close")
    return link, *tab.downloads.values()


def things():
    """Each one's name, words that should arrive, and its link and file."""
    tab = Tab(Disk(), "workshop")
    yield "today's Dice War", "Roll", shared(tab)
    tab.upload(rules=RACE)
    tab.act("name-group", "Les Élans")
    yield "a game in the release's phrases", "first to 21 wins", (game := shared(tab))
    guests = Tab(Disk(), game[0].partition("#/")[2])
    guests.click("Play", "Roll")
    yield "its match", "Player 1 rolled", shared(guests)
    guests.click("Critique")
    guests.act("finish", **RATINGS, by="Owls", liked="Très bien")
    yield "its critique", "Très bien", shared(guests)
    tab.go("sheet/new")
    tab.act("write", Name="Piñata", Goal="Break it")
    yield "a rule sheet", "Break it", shared(tab)
    tab.click("Play", "Roll")
    yield "its match", "rolled", shared(tab)
    for room in ("pig", "thunderstorm", "paradise", "together/skunk"):
        tab.go(room)
        tab.wait(10)  # a bot may start
        tab.click("Roll")
        yield f"a match at #/{room}", "rolled", shared(tab)


def main():
    """The release cannot play phrases that came after it. It must then say which line stops it."""
    sent = [
        (f"{name}, as a {way}", words, text)
        for name, words, both in things()
        for way, text in zip(("link", "file"), both, strict=True)
    ]
    pages = json.loads(run_in_release("opening.py", given=json.dumps([each[2] for each in sent])))
    has_failed = False
    for (name, words, _), (page, problem) in zip(sent, pages, strict=True):
        opens = words in page and not problem
        has_failed |= not (opens or problem.startswith("The rules have a mistake. Line"))
        print(f"{name:<45}{'opens' if opens else problem or 'FAILS'}")
    return has_failed


if __name__ == "__main__":
    sys.exit(main())
