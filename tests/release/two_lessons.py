"""Two weeks in the life of one device. It runs inside the release, from device.py.

Nothing here writes to storage: it only presses and types. The clock and the dice are fixed, though
the bots' choices are not. The names, games and remarks are model-written.
"""

import json
import os
import sys
from datetime import UTC, datetime, timedelta
from itertools import count
from pathlib import Path
from random import Random
from types import SimpleNamespace

from thunderpig.ui.app import App
from thunderpig.ui.stored import designs, shelf

from tests.ui.tab import Disk, Tab
from thunderpig.core import dice
from thunderpig.ui.rooms import class_keeping

SCALES = ("certainty", "uncertainty", "risk", "clarity", "fun")


class Clock(datetime):
    """A second passes whenever it is read."""

    day_began, _ticks = datetime(2025, 10, 6, 9, tzinfo=UTC), count()

    @classmethod
    def now(cls, tz=None):
        return cls.day_began + timedelta(seconds=next(cls._ticks))


def fix_time_and_chance():
    source = Random(5)
    shelf.datetime = designs.datetime = Clock
    shelf.time = SimpleNamespace(time_ns=lambda: int(Clock.now().timestamp()) * 10**9)
    os.urandom, dice._LIVE.choice = source.randbytes, source.choice
    class_keeping.SystemRandom = lambda: source


def stop(app, error):
    raise error


def race(title, goal=20, more=""):
    turn = f"on your turn:\n    roll 1 die\n    you score the roll\n{more}"
    return f"game {title}\nfirst to {goal} wins\n\n{turn}"


def new_game(tab, text):
    tab.go("workshop")
    tab.upload(rules=text)


def new_sheet(tab, name, goal, how):
    tab.go("sheet/new")
    parts = {"Name": name, "Players": "2", "Bits": "3 dice", "Board": "grid of 3 by 3"}
    tab.act("write", **parts, **{"Goal": goal, "How to play": how})


def new_class(tab, name, pupils, starter):
    tab.go("lesson")
    tab.click("New class" if tab.all("#groups") else "Set up")
    version = tab.all(f"[name=starter] option:-soup-contains('{starter}')")[0]["value"]
    tab.act("save-class", name=name, names="\n".join(pupils), groups="2", starter=version)


def pick_class(tab, name):
    tab.go("lesson")
    tab.act("pick-class", tab.all(f"option:-soup-contains('{name}')")[0]["value"])


def open_game(tab, title):
    tab.go("workshop")
    tab.click("My games")
    tab.press(f"#my-games li:-soup-contains('{title}') [data-do=open-game]")


def seat(tab, *names):
    tab.click("Set up")
    people = {f"kind_{n}": "" for n in range(len(names))}
    tab.act("accept-setup", **people, **{f"name_{n}": name for n, name in enumerate(names)})


def shared(tab, *, with_names=False):
    """The link and the file."""
    tab.click("Share")
    if with_names:
        tab.act("share-names", "on")
    link, tab.downloads = tab.all("#shared-Link")[0]["value"], {}
    tab.click("Download the file", "Close")
    [(name, text)] = tab.downloads.items()
    return {"link": link, "name": name, "file": text}


def follow(tab, sent):
    tab.go(sent["link"].partition("#/")[2])


def elsewhere(text):
    """What another device shares for a game of its own."""
    new_game(tab := Tab(Disk(), ""), text)
    return shared(tab)


def critique(tab, by, stars, liked, change, asks, then="finish"):
    """From a table or a given game. `stars` has a digit for each scale, as far as they got."""
    tab.click("Critique")
    tab.act("ask", "2")
    ratings = dict(zip(SCALES, stars, strict=False))
    tab.act(then, **ratings, by=by, liked=liked, change=change, line_2=asks)


def critique_from_elsewhere(game, *verdict):
    follow(tab := Tab(Disk(), ""), game)
    tab.click("Play")
    critique(tab, *verdict)
    return shared(tab)


def play_classics(tab):
    tab.go("pig")
    seat(tab, "Zoë", "李明")
    tab.click("Roll", "Roll", "Roll")
    tab.go("saves")
    tab.click("Rename")
    tab.act("accept-name", title="Zoë’s <final> 🐷")
    for game in ("thunderstorm", "paradise"):
        tab.go(game)
        tab.click("Roll")
        tab.wait(5)


def first_class(tab):
    new_class(tab, "7B", ["Ada", "Zoë", "李明", "Seán O'Brien", "Bo"], "Dice War")
    play_classics(tab)
    tab.go("together/skunk")
    for pupil in "31":
        tab.click("Roll")
        while "Tap" not in tab.text("#headline"):  # a 1 has ended the round
            tab.click("Roll")
        tab.act("sit", pupil)

    new_game(tab, race("Drachenhöhle"))
    first = shared(tab)
    tab.act("edit", race("Drachenhöhle", 25))
    second = shared(tab)
    tab.act("edit", race("Drachenhöhle", 25, "    if the roll is 6: you score 2\n"))
    verdicts = (
        (first, "Les Élans", "14253", "It is <b>quick</b>.", "Add a choice.", "What if we tie?"),
        (first, "Owls", "23344", "Easy to learn.", "More dragons 🐉", "Exactly 20?"),
        (second, "Owls", "24345", "Longer is better.", "Make sixes special.", "Why 25?"),
    )
    for verdict in verdicts:
        follow(tab, critique_from_elsewhere(*verdict))

    new_game(tab, race("Swapped Sprint", 12))
    tab.click("Swap seats", "Play", "Roll")
    critique(tab, "Foxes", "12345", "Over in a flash.", "Use two dice.", "Who starts?")
    tab.click("Hand back")

    follow(tab, elsewhere(race("Søren's Sprint", 15)))
    tab.click("Play", "Roll", "Roll")
    critique(tab, "Badgers", "54321", "Nice name.", "Let us steal.", "Is 15 enough?")
    follow(tab, elsewhere(race("Never Played", 16)))

    new_sheet(tab, "Goat Race", "Be the first goat up the hill", "Roll.\nClimb one square.")
    tab.act("write", Goal="Reach the café")
    tab.click("Play", "Roll")
    tab.act("take-token", "0")
    tab.click("a1", "Next turn")
    tab.act("edit", "score 1 +5")
    tab.go("lesson")
    tab.act("step", "swap")


def second_class(tab):
    new_game(tab, race("Teacher's Trot", 18))
    new_class(tab, "8Ç", ["Ólafur", "Priya", "محمد", "Kai"], "Trot")
    for _ in range(2):
        new_game(tab, race("Twins", 30))
    new_game(tab, race("Slip", 14))
    tab.act("edit", race("Slip", 14, "    you scoer ((\n"))

    new_sheet(tab, "Île au trésor", "Find the gold", "Roll three dice, and dig.")
    tab.click("Swap seats")
    critique(tab, "Herons", "33215", "A real map.", "Say how to dig.", "Can three play?")
    tab.click("Hand back")

    follow(tab, elsewhere(race("Half Judged", 17)))
    tab.click("Play", "Roll")
    critique(tab, "Wrens", "42", "So far we like the", "Perhaps fewer", "Why sevent", "draft")
    absent = elsewhere(race("Lost Game", 19))
    follow(tab, critique_from_elsewhere(absent, "Moles", "11122", "Short.", "Send it!", "Only 19?"))

    new_game(tab, race("Under Way", 40))
    seat(tab, "Ólafur", "Priya")
    tab.click("Roll", "Roll", "Roll")


def first_week(tab):
    first_class(tab)
    second_class(tab)
    tab.act("prefer", theme="dark", pace="quick")
    tab.click("Swap seats")  # and the bell rings


def second_week(tab):
    """Some things change, one is deleted, some are new, and the rest stay as they were."""
    tab.click("Hand back")
    tab.go("workshop")
    tab.click("Roll")
    open_game(tab, "Drachenhöhle")
    shared(tab)
    tab.act("edit", race("Drachenhöhle", 35, "    if the roll is 6: you score 3\n"))
    tab.click("My games")
    tab.press("#my-games li:-soup-contains('Slip') [data-do=delete-game]")
    new_game(tab, race("Week Two", 22))

    tab.go("gallery")
    tab.press(".exhibit:-soup-contains('Half Judged') a")
    critique(tab, "Wrens", "42435", "We like the ending.", "Fewer turns.", "Why seventeen?")
    pick_class(tab, "7B")
    tab.click("Set up")
    pupils, starter = tab.all("[name=names]")[0].get_text(), tab.all("[name=starter] option")[0]
    tab.act(
        "save-class", name="7B", names=f"{pupils}\nNguyễn", groups="2", starter=starter["value"]
    )
    tab.go("pig")
    tab.click("Roll")
    tab.go("guide")
    tab.downloads = {}
    tab.click("Back up everything")
    [backup] = tab.downloads.values()
    return backup


def things_to_share():
    tab, sent = Tab(Disk(), ""), {}
    new_game(tab, race("Crème Brûlée", 21))
    sent["game"] = shared(tab)
    verdict = ("Les Élans", "25314", "Très bien 👍", "Add a <twist>.", "Why 21?")
    sent["critique"] = critique_from_elsewhere(sent["game"], *verdict)
    new_sheet(tab, "Piñata", "Break it", "Roll.\nHit it that many times.")
    sent["sheet"] = shared(tab)
    follow(tab, sent["game"])
    tab.click("Play")
    seat(tab, "Zoë", "李明")
    tab.click("Roll", "Roll", "Roll")
    sent["match"] = shared(tab, with_names=True)
    return sent


def main(folder):
    def write(name, text):
        Path(folder, name).write_text(text, encoding="utf-8")

    def readable(data):
        return json.dumps(data, ensure_ascii=False, indent=1, sort_keys=True) + "\n"

    fix_time_and_chance()
    App._recover = stop  # the app would show a fault as a notice, and carry on
    first_week(tab := Tab(Disk(), ""))
    write("device-v1.json", readable(tab.storage))
    Clock.day_began += timedelta(weeks=1)
    write("device-v1-week-later.json", second_week(tab.reloaded()))
    write("shared-v1.json", readable(things_to_share()))


if __name__ == "__main__":
    main(sys.argv[1])
