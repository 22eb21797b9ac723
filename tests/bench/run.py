"""Runs the benchmarks: python3 tests/bench/run.py [NAME…]. See docs/speed.md."""

import subprocess
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from environment import ROOT, BuildError, prepare

BENCHMARKS = (
    "clicks",
    "start",
    "analysis",
    "language",
    "playouts",
    "expert",
    "tuning",
    "compiler",
    "work",
    "workshop",
    "year",
    "limits",
    "soak",
    "camera",
)


def main() -> int:
    names = sys.argv[1:] or BENCHMARKS
    if unknown := set(names) - {*BENCHMARKS, "screenshots"}:
        sys.exit(f"No benchmark is called {unknown.pop()}. There are: {', '.join(BENCHMARKS)}.")
    try:
        python = prepare(ROOT / ".cache/bench-venv", "test", "bench")
    except BuildError as error:
        sys.exit(str(error))
    runs = [subprocess.run([python, "-m", f"tests.bench.{name}"], cwd=ROOT) for name in names]
    return max(run.returncode for run in runs)


if __name__ == "__main__":
    sys.exit(main())
