"""Fuzzes the readers: python3 tests/fuzz/run.py [NAME…] [--inputs N]. See docs/testing.md."""

import subprocess
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from environment import ROOT, BuildError, prepare

if __name__ == "__main__":
    try:
        python = prepare(ROOT / ".venv", "test")
    except BuildError as error:
        sys.exit(str(error))
    sys.exit(
        subprocess.run([python, "-m", "tests.fuzz.at_length", *sys.argv[1:]], cwd=ROOT).returncode
    )
