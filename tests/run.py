"""Runs every check: python3 tests/run.py [pytest arguments]"""

import subprocess
import sys

if sys.version_info < (3, 11):  # noqa: UP036 - this is the message for older Pythons
    sys.exit("Thunderpig needs Python 3.11 or newer. Get it from python.org, then try again.")

from environment import ROOT, BuildError, prepare, toolchain


def main() -> int:
    try:
        python = prepare(ROOT / ".venv", "test")
        biome = [toolchain.node_program("node"), ROOT / "node_modules/@biomejs/biome/bin/biome"]
    except BuildError as error:
        sys.exit(str(error))
    checks = {
        "ruff": [python, "-m", "ruff", "check", "--quiet"],
        "ruff format": [python, "-m", "ruff", "format", "--check", "--quiet"],
        "mypy": [python, "-m", "mypy"],
        "import-linter": [python.parent / "lint-imports", "--no-cache", "--no-logo"],
        "biome": [*biome, "check", "--error-on-warnings"],
        "pytest": [python, "-m", "pytest", "-n", "2", "--dist=worksteal", *sys.argv[1:]],
    }
    failed = []
    for name, command in checks.items():
        print(f"== {name}", flush=True)
        if subprocess.run(command, cwd=ROOT).returncode:
            failed.append(name)
    if failed:
        print("Failed:", ", ".join(failed))
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
