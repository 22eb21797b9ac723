"""A console that is not UTF-8 gets an escape for each character that it cannot show."""

import os
import subprocess

import pytest

from tests.cli.command import COMMAND
from thunderpig.site.toolchain import ROOT

GAME = """game Кости ┌█┐
play 1 round
on your turn:
    choose:
        "Да": roll 1 die
        "Нет": roll 2 dice
    you score the roll
strategy "Смелый":
    pick "Нет"
"""
FEW = ("--games", "5")


@pytest.fixture(params=["cp1252", "ascii"])
def encoding(request):
    return request.param


@pytest.fixture
def game(tmp_path):
    (path := tmp_path / "игра.rules").write_text(GAME, encoding="utf-8")
    return path


def run(encoding, *arguments):
    done = subprocess.run(
        [*COMMAND, *arguments],
        cwd=ROOT / "py",
        capture_output=True,
        encoding=encoding,
        env=os.environ | {"PYTHONIOENCODING": encoding},
    )
    assert "Traceback" not in done.stderr
    return done


def escaped(text):
    return text.encode("ascii", "backslashreplace").decode()


def test_check_names_the_file_and_the_word(encoding, game):
    game.write_text("on your turn:\n    roll 1 die\n    you score очки\n", encoding="utf-8")
    done = run(encoding, "check", game)
    assert done.returncode == 1
    assert escaped("игра.rules:3:") in done.stdout
    assert escaped("очки") in done.stdout


@pytest.mark.parametrize(
    "command", [("odds",), ("simulate", *FEW, "--bot", "Смелый"), ("playtest", *FEW)]
)
def test_a_table_is_printed_whatever_its_title(encoding, game, command):
    done = run(encoding, *command, game)
    assert done.returncode == 0
    assert escaped("Кости ┌█┐") in done.stdout


def test_standard_error_names_a_strategy_a_file_and_a_wrong_call(encoding, game):
    assert escaped("Смелый") in run(encoding, "simulate", game, "--bot", "x").stderr
    assert escaped("нет.json") in run(encoding, "replay", "нет.json").stderr
    assert escaped("нет") in run(encoding, "нет").stderr


@pytest.mark.parametrize(("encoding", "name"), [("cp1252", "café"), ("utf-8", "игра")])
def test_what_the_console_can_show_is_left_alone(encoding, name, tmp_path):
    (path := tmp_path / f"{name}.rules").write_text("nonsense")
    assert f"{name}.rules:1:" in run(encoding, "check", path).stdout
