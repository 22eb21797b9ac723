"""Every room at its fullest: many players with long names. Each function here gives a `Tab`."""

import json
from functools import partial

from tests.matches import FIXTURES, random_match, record
from tests.ui import pupils
from tests.ui.tab import MATCH, Disk, Tab
from tests.ui.test_rows import RACE
from thunderpig import Paradise, Pig, Thunderstorm, compile_rules
from thunderpig.examples import example
from thunderpig.ui.lab.room import EXPERIMENTS
from thunderpig.ui.shell.page import Edition

_FIRST = ("Isabella", "Isabelle", "Maximilian", "Oluwaseun", "Bo", "Muhammad", "Anne-Marie", "Wm")
_LAST = ("", " Featherstonehaugh", "", " van der Westhuizen-Smythe", " Abdullah")
NAMES = [_FIRST[n % 8] + _LAST[(n + 2) % 5] for n in range(40)]
GROUP = "The Extraordinarily Lucky Dragons"
TO_THE_END = 10_000


def _opened(room, saved, *clicks):
    tab = Tab(Disk({f"{MATCH}001": saved}), f"{room}/001")
    tab.click(*clicks)
    return tab


def table(game, steps, *clicks):
    steps, names = random_match(game, 1, steps).steps, NAMES[: game.players]
    saved = record(game.name, steps, names, options=dict(game.options), **game.definition)
    return _opened(game.name, saved, *clicks)


def designed(name, players, steps, *clicks):
    return table(compile_rules(RACE if name == "race" else example(name))(players), steps, *clicks)


def advised(game, steps):
    tab = table(game, steps, "Chances", "Coach")
    tab.wait(1)
    return tab


def uncovered(name, players, steps):
    tab = designed(name, players, steps)
    tab.press("#lift")
    return tab


def free_table(players, board):
    sheet = f"Name: Goat Race\nBits: 2 dice\nBoard: {board}\nGoal: Get home.\n"
    return _opened("free", record("free", [[3, 4], "aside 0"], NAMES[:players], sheet=sheet))


def whole_class(steps, rounds=1):
    saved = json.loads((FIXTURES / "whole-class-v1.json").read_text(encoding="utf-8"))
    saved |= {"players": NAMES, "steps": steps, "options": {"rounds": rounds}, "typed": []}
    return _opened("together", json.dumps(saved))


def workshop(name, *clicks):
    tab = Tab(Disk(), f"workshop/remix/{name}")
    tab.click(*clicks)
    return tab


def from_a_link(name, *clicks):
    tab = pupils.opened(Disk(), pupils.link_of(pupils.writing(Disk(), example(name), GROUP)))
    tab.click(*clicks)
    return tab


def just_kept_offline(address):
    tab = Tab(Disk(), address)
    for state in ("preparing", "ready"):
        tab.reached_as = Edition(state)
        tab.app.edition_changed()
    return tab


def lesson(step, *clicks):
    tab = Tab(Disk(), "lesson")
    tab.click("Set up")
    tab.fill("[name=names]", "\n".join(NAMES[:30]))
    tab.fill("[name=groups]", "7")
    tab.click("Save")
    tab.act("step", step)
    tab.click(*clicks)
    return tab


def gallery(games=("ludo", "snakes-and-ladders", "dice-war")):
    disk = Disk()
    for name in games:
        theirs = pupils.writing(Disk(), example(name), GROUP)
        critique = pupils.critiquing(disk, pupils.link_of(theirs))
        pupils.give_a_verdict(critique, "The ending, because nobody knew who would win.", NAMES[1])
    return Tab(disk, "gallery")


def saved_matches():
    disk = Disk()
    for game in (Pig(8), Thunderstorm(12), Paradise()):
        steps, names = random_match(game, 1, 9).steps, NAMES[: game.players]
        disk[f"{MATCH}{len(disk):03}"] = record(game.name, steps, names)
    return Tab(disk, "saves")


def room(address):
    return Tab(Disk(), address)


CLASSICS = {
    "pig": partial(room, "pig"),
    "pig-3-coached": partial(advised, Pig(3, goal=10), 1),
    "pig-8": partial(table, Pig(8), 61),
    "pig-real-dice": partial(table, Pig(4), 15, "Real dice"),
    "pig-won": partial(table, Pig(4, goal=20), TO_THE_END),
    "pig-review": partial(table, Pig(goal=20), TO_THE_END, "Review"),
    "thunderstorm-4": partial(table, Thunderstorm(4), 25),
    "thunderstorm-12": partial(table, Thunderstorm(12, dice=12, lines=12), 25),
    "thunderstorm-won": partial(table, Thunderstorm(6), TO_THE_END),
    "paradise": partial(room, "paradise"),
    "paradise-long-names": partial(table, Paradise(), 31),
    "paradise-won": partial(table, Paradise(tokens=4), TO_THE_END),
}
DESIGNED = {
    "dice": partial(designed, "knock-out", 12, 20),
    "dice-to-pick": partial(designed, "little-yacht", 2, 1),
    "dice-won": partial(designed, "hog", 3, TO_THE_END),
    "ludo": partial(designed, "ludo", 4, 60),
    "snakes": partial(designed, "snakes-and-ladders", 6, 20),
    "kinds-of-token": partial(designed, "hare-and-tortoise", 4, 9),
    "cards": partial(designed, "higher-or-lower", 8, 9),
    "bag": partial(designed, "lucky-dip", 3, 6),
    "teams": partial(designed, "tug-of-war", 4, 7),
    "cover": partial(designed, "liars-dice", 6, 1),
    "secrets": partial(uncovered, "liars-dice", 6, 6),
    "reveal": partial(designed, "penalty", 2, 4),
    "score-cards": partial(designed, "little-yacht", 4, 30),
    "lanes": partial(designed, "race", 4, 2),
    "free": partial(free_table, 8, ""),
    "free-board": partial(free_table, 4, "track of 30 squares"),
    "class": partial(whole_class, [[3, 4]]),
    "class-skunked": partial(
        whole_class, [[3, 4], *["Sit"] * 4, *["Stand"] * 36, [1, 2], [1, 1]], 5
    ),
    "class-ended": partial(whole_class, [[3, 4], *["Sit", "Stand"] * 20, [1, 2]]),
}
ROOMS = {
    "home": partial(just_kept_offline, ""),
    "workshop": partial(just_kept_offline, "workshop"),
    **{
        f"workshop-{name}": partial(workshop, name, "Play")
        for name in (
            "dice-war",
            "ludo",
            "little-yacht",
            "higher-or-lower",
            "tug-of-war",
            "liars-dice",
        )
    },
    "link": partial(from_a_link, "snakes-and-ladders"),
    "link-played": partial(from_a_link, "ludo", "Play"),
    "lab": partial(room, "lab"),
    **{f"lab-{name}": partial(room, f"lab/{name}") for name in list(EXPERIMENTS)[:2]},
    "saved": saved_matches,
    **{f"lesson-{step}": partial(lesson, step) for step in ("play", "invent", "swap")},
    "in-the-lesson": partial(lesson, "play", "Paradise"),
    "gallery": gallery,
    "sheet": partial(room, "sheet/new"),
}
SCREENS = CLASSICS | DESIGNED | ROOMS
