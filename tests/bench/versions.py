"""The release and today's code, each timed in a process of its own."""

import json
import os
import subprocess
import sys
from contextlib import contextmanager

from tests.release.versions import ROOT, released_source


@contextmanager
def stopwatches():
    """For the release and for today, a function that runs a job of stopwatch.py."""
    with _stopwatch(released_source()) as release, _stopwatch(ROOT / "py") as today:
        yield release, today


@contextmanager
def _stopwatch(source):
    command = [sys.executable, "-m", "tests.bench.stopwatch"]
    env = os.environ | {"PYTHONPATH": os.pathsep.join((str(source), str(ROOT)))}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, cwd=ROOT, env=env, **pipes) as worker:

        def run(*job):
            print(json.dumps(job), file=worker.stdin, flush=True)
            return json.loads(worker.stdout.readline())

        yield run
