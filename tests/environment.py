"""Sets up what the tests and benchmarks need: a virtual environment, the site and a browser."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(ROOT / "py"))

from thunderpig.site import toolchain  # noqa: E402
from thunderpig.site.build import site_folder  # noqa: E402
from thunderpig.site.toolchain import BuildError  # noqa: E402

BROWSER_VARIABLE = "THUNDERPIG_BROWSER"
_BROWSERS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
_PLAYWRIGHTS_OWN = """
from playwright.sync_api import sync_playwright
with sync_playwright() as playwright:
    print(playwright.chromium.executable_path)
"""


def prepare(folder: Path, *groups: str) -> Path:
    """Installs those dependency groups in `folder`, and returns its Python."""
    wanted = [
        each for group in ("browser", "build", *groups) for each in toolchain.requirements(group)
    ]
    constraints = ROOT / "tests/constraints.txt"

    def install() -> None:
        pip = [toolchain.make_environment(folder), "-m", "pip", "install", "-c", constraints]
        toolchain.run([*pip, *wanted], "Could not download the test tools. Check the network.")

    inputs = [*wanted, constraints, sys.version, str(folder)]
    toolchain.refresh(folder, inputs, install, "Installing the test tools…")
    site_folder()
    python = toolchain.python_in(folder)
    os.environ[BROWSER_VARIABLE] = _find_browser(python)
    os.environ["PYTHONPATH"] = os.pathsep.join((str(ROOT / "py"), str(ROOT)))
    return python


def _find_browser(python: Path) -> str:
    if named := os.environ.get(BROWSER_VARIABLE):
        if found := shutil.which(named):
            return found
        raise BuildError(f"{BROWSER_VARIABLE} names {named}, which is not a program.")
    if found := _on_the_path() or _playwrights_own(python) or _from_debian():
        return found
    raise BuildError(
        "The tests need Chromium or Chrome, and could not install one. Put it on the PATH, "
        f"or set {BROWSER_VARIABLE} to its path."
    )


def _on_the_path() -> str | None:
    return next(filter(None, map(shutil.which, _BROWSERS)), None)


def _playwrights_own(python: Path) -> str | None:
    asked = subprocess.run([python, "-c", _PLAYWRIGHTS_OWN], capture_output=True, text=True)
    path = Path(asked.stdout.strip())
    if not path.is_file():
        print("Fetching a browser…", flush=True)
        install = [python, "-m", "playwright", "install", "--no-shell", "chromium"]
        subprocess.run(install, capture_output=True)
    starts = path.is_file() and not subprocess.run([path, "--version"]).returncode
    return str(path) if starts else None


def _from_debian() -> str | None:
    if shutil.which("apt-get") and os.geteuid() == 0:
        print("Installing Debian's chromium…", flush=True)
        env = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
        for command in (["update"], ["install", "-y", "--no-install-recommends", "chromium"]):
            subprocess.run(["apt-get", "-qq", *command], env=env, capture_output=True)
    return _on_the_path()
