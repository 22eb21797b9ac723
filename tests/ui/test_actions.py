"""A button that does nothing cannot be written, and no click can go to two parts."""

import re
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

from tests.ui.tab import Tab
from thunderpig.core.loading import load
from thunderpig.examples import example
from thunderpig.formats.shared_games import SharedGame
from thunderpig.ui.lab.room import EXPERIMENTS
from thunderpig.ui.rooms import ROOMS
from thunderpig.ui.shell.actions import action
from thunderpig.ui.shell.frame import Frame
from thunderpig.ui.shell.parts import Part
from thunderpig.ui.storage.games import GivenGames

ROOT = Path(__file__).parents[2]
PART = """\
from thunderpig.ui.shell.actions import action
from thunderpig.ui.shell.parts import Part
from thunderpig.ui.widgets.buttons import button

class Tally(Part):
    @action
    def add(self, amount: int) -> None: ...
    @action
    def clear(self) -> None: ...
"""
# Each line of a view, and the kind of error that mypy finds in it.
USES = {
    'button("Add 5", Tally.add(5))': None,
    'button("Clear", Tally.clear())': None,
    'button("Add 5", Tally.ad(5))': "attr-defined",
    'button("Add 5", Tally.add("5"))': "arg-type",
    'button("Add 5", Tally.add())': "call-arg",
    'button("Clear", Tally.clear(5))': "call-arg",
    'button("Clear", Tally.clear)': "arg-type",
    'button("Clear", "clear")': "arg-type",
}


@pytest.fixture(scope="module")
def errors(tmp_path_factory):
    """By line of code. One run of mypy, with the project's settings, checks them all."""
    lines = [*PART.splitlines(), *USES]
    view = tmp_path_factory.mktemp("actions") / "view.py"
    view.write_text("\n".join(lines))
    cache = ROOT / ".cache" / "mypy-actions"  # the suite may be running mypy at the same time
    command = [sys.executable, "-m", "mypy", "--cache-dir", cache, view]
    run = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    found = re.findall(r"view\.py:(\d+): error: .*\[([a-z-]+)\]$", run.stdout, re.MULTILINE)
    assert found, run.stdout + run.stderr
    return {lines[int(number) - 1]: kind for number, kind in found}


@pytest.mark.parametrize(("use", "error"), USES.items())
def test_mypy_refuses_a_misspelt_or_wrongly_typed_action(errors, use, error):
    assert errors.get(use) == error


def test_an_action_takes_only_what_a_page_can_give():
    def move(self, squares: list[str]) -> None: ...

    with pytest.raises(AssertionError, match="a page cannot give"):
        action(move)


def answered_twice(room):
    parts = (Frame, *room.with_its_parts())
    names = Counter(name for part in parts for name in part.actions)
    return {name for name, count in names.items() if count > 1}


@pytest.mark.parametrize("address", [*ROOMS, *(f"lab/{name}" for name in EXPERIMENTS)])
def test_two_parts_of_a_room_never_answer_the_same_name(disk, address):
    tab = Tab(disk, "")
    games = GivenGames(tab.app.shell.store)
    given = games.accept(SharedGame(example("pig")))
    given.is_played = True
    games.save(given.key, given)
    given_rooms = {"game": f"game/{given.id}", "critique": f"critique/{given.id}"}
    tab.go((given_rooms | {"paper": "paper/pig"}).get(address, address))
    assert type(tab.app.room) is load(ROOMS[address.partition("/")[0]].room)
    assert answered_twice(tab.app.room) == set()


def test_a_part_that_takes_another_s_name_would_be_found(disk):
    class Rival(Part):
        @action
        def roll(self) -> None: ...

    room = Tab(disk, "pig").app.room
    room.parts = (*room.parts, Rival(room.shell))
    assert answered_twice(room) == {"roll"}
