"""Fetches the pinned packages that a build needs, once, and runs Node."""

import hashlib
import os
import shutil
import subprocess
import sys
import tomllib
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from thunderpig.core.errors import ThunderpigError

ROOT = Path(__file__).resolve().parents[3]
CACHE = ROOT / ".cache"
NODE_MODULES = ROOT / "node_modules"
LIBRARIES = CACHE / "libraries"
_OLDEST_NODE = 20
_NEEDS_NODE = (
    f"Building Thunderpig needs Node {_OLDEST_NODE} or newer, with npm. {{found}} "
    "Get it from nodejs.org, then run this again."
)
_NO_NETWORK = (
    "Could not download {what}. The first run needs the internet; later ones do not. "
    "Check the network, then run this again."
)


class BuildError(ThunderpigError):
    """The site could not be built or served."""


def files_in(*places: Path) -> list[Path]:
    found = (path for place in places for path in (place, *place.rglob("*")))
    return sorted(path for path in found if path.is_file() and "__pycache__" not in path.parts)


def fingerprint(inputs: Iterable[Path | str]) -> str:
    digest = hashlib.sha256()
    for each in inputs:
        digest.update(
            each.encode() if isinstance(each, str) else each.name.encode() + each.read_bytes()
        )
    return digest.hexdigest()


def refresh(
    folder: Path, inputs: Iterable[Path | str], make: Callable[[], None], news: str = ""
) -> None:
    """Call `make` unless `folder` was made from these very inputs. The folder is ours to empty."""
    stamp, wanted = folder / ".inputs", fingerprint(inputs)
    if stamp.is_file() and stamp.read_text() == wanted:
        return
    if news:
        print(news, file=sys.stderr, flush=True)
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    make()
    stamp.write_text(wanted)


def run(command: Sequence[str | Path], failure: str) -> None:
    # An installer that is building our wheel hides pip behind PYTHONPATH.
    env = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    done = subprocess.run(
        command, cwd=ROOT, env=env, capture_output=True, text=True, errors="replace", check=False
    )
    if done.returncode:
        CACHE.mkdir(exist_ok=True)
        log = CACHE / "last-failure.log"
        log.write_text(done.stdout + done.stderr, encoding="utf-8")
        raise BuildError(f"{failure}\nThe details are in {log}")


def node_program(name: str) -> str:
    """The path of `node` or `npm`."""
    node, program = shutil.which("node"), shutil.which(name)
    if node is None or program is None:
        raise BuildError(
            _NEEDS_NODE.format(found=f"There is no {name if node else 'node'} on the PATH.")
        )
    version = subprocess.run(
        [node, "--version"], capture_output=True, text=True, check=False
    ).stdout
    major = version.lstrip("v").partition(".")[0]
    if not major.isdecimal() or int(major) < _OLDEST_NODE:
        raise BuildError(_NEEDS_NODE.format(found=f"This is Node {version.strip()}."))
    return program


def requirements(group: str) -> list[str]:
    """One of the dependency groups in pyproject.toml."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    return list(project["dependency-groups"][group])


def fetch_node_packages() -> None:
    def install() -> None:
        flags = (
            "--ignore-scripts",
            "--include=dev",
            "--fetch-retries=1",
            "--fetch-retry-mintimeout=1000",
        )
        run([node_program("npm"), "ci", *flags], _NO_NETWORK.format(what="Pyodide and PyScript"))

    refresh(NODE_MODULES, [ROOT / "package-lock.json"], install, "Fetching Pyodide and PyScript…")


def fetch_python_libraries() -> None:
    wanted = [*requirements("browser"), *requirements("build")]

    def install() -> None:
        flags = ("--no-deps", "--no-compile", "--retries=1", f"--target={LIBRARIES}")
        failure = _NO_NETWORK.format(what="the page's Python libraries")
        run([_python_with_pip(), "-m", "pip", "install", *flags, *wanted], failure)

    refresh(LIBRARIES, wanted, install, "Fetching the page's Python libraries…")


def make_environment(folder: Path) -> Path:
    """A new virtual environment. Returns its Python."""
    run(
        [sys.executable, "-m", "venv", folder],
        "This Python has no pip or venv. On Debian or Ubuntu: sudo apt install python3-venv",
    )
    return python_in(folder)


def python_in(environment: Path) -> Path:
    return environment / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def _python_with_pip() -> Path:
    try:
        run([sys.executable, "-m", "pip", "--version"], "No pip.")
    except BuildError:
        return make_environment(CACHE / "pip")
    return Path(sys.executable)
