"""Compares today's rules language with the release's: python3 tests/release/run.py [--texts N]"""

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
        subprocess.run([python, "-m", "tests.release.compare", *sys.argv[1:]], cwd=ROOT).returncode
    )
