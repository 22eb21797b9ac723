"""Runs the real command, as a teacher's script would."""

import json
import subprocess
import sys

from thunderpig.site.toolchain import ROOT

COMMAND = [sys.executable, "-m", "thunderpig"]


def thunderpig(*arguments, stdin=b"", env=None):
    done = subprocess.run(
        [*COMMAND, *map(str, arguments)], cwd=ROOT / "py", input=stdin, capture_output=True, env=env
    )
    done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode()
    assert "Traceback" not in done.stderr
    return done


def answers(done):
    return [json.loads(line) for line in done.stdout.splitlines()]
