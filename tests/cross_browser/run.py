"""Tests in three browsers: python3 tests/cross_browser/run.py [NAME…]. See docs/browsers.md."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from environment import ROOT, BuildError, prepare

# The programs that each browser needs, and the Debian package of each.
NEEDS = {
    "firefox": {"firefox-esr": "firefox-esr"},
    "webkit": {"WebKitWebDriver": "webkit2gtk-driver", "xvfb-run": "xvfb", "xauth": "xauth"},
    "chromium": {"chromedriver": "chromium-driver"},
}


def lacking(names: list[str]) -> list[str]:
    needs = (each for name in names for each in NEEDS[name].items())
    return [package for program, package in needs if not shutil.which(program)]


def install(names: list[str]) -> None:
    if (packages := lacking(names)) and shutil.which("apt-get") and os.geteuid() == 0:
        print(f"Installing Debian's {', '.join(packages)}…", flush=True)
        env = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
        for command in (["update"], ["install", "-y", "--no-install-recommends", *packages]):
            subprocess.run(["apt-get", "-qq", *command], env=env, stdout=subprocess.DEVNULL)
    if packages := lacking(names):
        raise BuildError(
            f"A browser or its driver is missing. On Debian: sudo apt install {' '.join(packages)}"
        )


def passes(python: Path, name: str) -> bool:
    print(f"== {name}", flush=True)
    # WebKitGTK has no headless mode.
    screen = ["xvfb-run", "-a", "-s", "-screen 0 1600x1000x24"] if name == "webkit" else []
    pytest = [
        python,
        "-m",
        "pytest",
        "--noconftest",
        "-s",
        "--tb=short",
        "tests/cross_browser/suite.py",
    ]
    env = os.environ | {"THUNDERPIG_ENGINE": name, "SE_OFFLINE": "true", "SE_AVOID_STATS": "true"}
    return subprocess.run([*screen, *pytest], cwd=ROOT, env=env).returncode == 0


def main() -> int:
    names = sys.argv[1:] or list(NEEDS)
    if unknown := set(names) - set(NEEDS):
        sys.exit(f"No browser is called {unknown.pop()}. There are: {', '.join(NEEDS)}.")
    try:
        install(names)
        python = prepare(ROOT / ".cache/browsers-venv", "webdriver")
    except BuildError as error:
        sys.exit(str(error))
    if failed := [name for name in names if not passes(python, name)]:
        print("Failed:", ", ".join(failed))
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
