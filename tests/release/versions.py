"""The released code and today's, each in a process of its own."""

import atexit
import json
import os
import select
import subprocess
import sys
import tempfile
from functools import cache
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
RELEASE = "fe12a89"
CACHE = ROOT / ".cache/release" / RELEASE
TOO_SLOW = "too slow\n"
SECONDS = 3
# A worker's own alarm cannot interrupt one long operation, so it is given this long by the clock.
_PATIENCE_SECONDS = 60


class Version:
    def __init__(self, source_folder):
        self._path = os.pathsep.join((str(source_folder), str(ROOT)))
        self._worker = None
        atexit.register(self._stop)

    def playthrough(self, text, players, seed, *, seconds=SECONDS, **more):
        """As `playthrough.playthrough`, or TOO_SLOW."""
        worker = self._worker = self._worker or self._start()
        asked = {"text": text, "players": players, "seed": seed, "seconds": seconds, **more}
        print(json.dumps(asked), file=worker.stdin, flush=True)
        if not select.select([worker.stdout], [], [], seconds + _PATIENCE_SECONDS)[0]:
            self._stop()
            return TOO_SLOW
        if not (answer := worker.stdout.readline()):
            self._stop()
            return "crash: the process died\n"
        return json.loads(answer) or TOO_SLOW

    def _start(self):
        return subprocess.Popen(
            [sys.executable, "-m", "tests.release.worker"],
            cwd=ROOT,
            env=os.environ | {"PYTHONPATH": self._path},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )

    def _stop(self):
        if self._worker:
            self._worker.kill()
            self._worker.communicate()
            self._worker = None


def released_source():
    """The release's `py` folder, taken from git the first time."""
    if not (CACHE / "py").exists():
        archive = subprocess.run(["git", "archive", RELEASE, "py"], cwd=ROOT, capture_output=True)
        if archive.returncode:
            sys.exit(f"This needs a git clone that has commit {RELEASE}.")
        CACHE.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=CACHE) as unpacked:
            subprocess.run(["tar", "-x", "-C", unpacked], input=archive.stdout, check=True)
            Path(unpacked, "py").rename(CACHE / "py")
    return CACHE / "py"


@cache
def released_examples():
    files = sorted(released_source().glob("thunderpig/examples/*.rules"))
    return {file.stem: file.read_text(encoding="utf-8") for file in files}


@cache
def release():
    return Version(released_source())


@cache
def today():
    return Version(ROOT / "py")
