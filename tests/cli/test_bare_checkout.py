"""The command works with nothing installed. `-S` hides every installed package, lark among them."""

import json
import os
import subprocess
import sys

import pytest

from tests.matches import record
from thunderpig.site.toolchain import ROOT, fetch_python_libraries

RULES = "on your turn:\n    roll 1 die\n    you score the roll\n"


@pytest.fixture(scope="module", autouse=True)
def fetched():
    fetch_python_libraries()


def bare(*arguments):
    env = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    command = [sys.executable, "-S", *map(str, arguments)]
    return subprocess.run(command, cwd=ROOT / "py", env=env, capture_output=True, text=True)


def test_check_and_replay_read_rules_where_lark_is_not_installed(tmp_path):
    assert "ModuleNotFoundError" in bare("-c", "import lark").stderr
    (rules := tmp_path / "bad.rules").write_text(RULES + "    you score gold\n")
    done = bare("-m", "thunderpig", "check", rules)
    assert (done.returncode, done.stderr) == (1, "")
    assert done.stdout.startswith(f"{rules}:4:15: ")

    (match := tmp_path / "match.json").write_text(record("rules", [[4], [2]], rules=RULES))
    done = bare("-m", "thunderpig", "replay", match)
    assert (done.returncode, json.loads(done.stdout)["scores"]) == (0, [4, 2])


def test_replaying_pig_never_looks_for_lark(tmp_path):
    (match := tmp_path / "match.json").write_text(record("pig", [[4], "hold"]))
    script = """
import sys
from thunderpig.cli.main import main
path = list(sys.path)
assert not main()
assert sys.path == path and "lark" not in sys.modules
"""
    done = bare("-c", script, "replay", match)
    assert (done.stderr, json.loads(done.stdout)["scores"]) == ("", [4, 0])
