"""Puts the site together, and writes it to a folder without harming what else is there."""

import hashlib
import json
from collections.abc import Mapping
from pathlib import Path, PurePosixPath

from thunderpig.site.assets import PYTHON, SCRIPTS, STDLIB, make_parts
from thunderpig.site.page import hosted_page
from thunderpig.site.toolchain import NODE_MODULES, BuildError

# Lists what a build wrote, so that the next one knows what is its own to replace or delete.
LEDGER = ".thunderpig-files.json"


def site_files() -> dict[str, bytes]:
    """Every file of the site, by its path."""
    make_parts()
    loaded = {
        "interpreter.js": SCRIPTS / "interpreter.js",
        "pyscript.js": SCRIPTS / "pyscript.js",
        "python.wasm": NODE_MODULES / "pyodide/pyodide.asm.wasm",
        "stdlib.zip": STDLIB / "stdlib.zip",
        "app.zip": PYTHON / "app.zip",
    }
    files = {f"assets/{font.name}": font.read_bytes() for font in sorted(SCRIPTS.glob("*.woff2"))}
    assets: dict[str, dict[str, str | int]] = {}
    for name, path in loaded.items():
        data = path.read_bytes()
        # A name that follows the content means that an old page never meets a new file.
        url = "assets/" + name.replace(".", f"-{_digest(data)[:10]}.")
        files[url] = data
        assets[name] = {"url": url, "size": len(data)}
    files["index.html"] = hosted_page(assets).encode()
    return files


def write_site(folder: Path) -> None:
    write_files(folder, site_files())


def write_files(folder: Path, files: Mapping[str, bytes]) -> None:
    ours = _written_before(folder)
    digests = {name: _digest(data) for name, data in files.items()}
    try:
        found = {name: _digest_of(folder / name) for name in {*ours, *files}}
        for name in files:
            if found[name] not in (None, digests[name]) and name not in ours:
                raise BuildError(
                    f"{folder / name} is in the way, and Thunderpig did not write it. "
                    "Move it, or choose another folder."
                )
        for name, data in files.items():
            if found[name] != digests[name]:
                (folder / name).parent.mkdir(parents=True, exist_ok=True)
                (folder / name).write_bytes(data)
        for name in ours.keys() - files.keys():
            if found[name] == ours[name]:
                (folder / name).unlink()
        if ours != digests:
            (folder / LEDGER).write_text(json.dumps(digests, indent=1))
    except OSError as error:
        raise BuildError(f"Could not write {error.filename}: {error.strerror}.") from None


def _written_before(folder: Path) -> dict[str, object]:
    try:
        ledger = json.loads((folder / LEDGER).read_bytes())
    except (OSError, ValueError):
        return {}
    entries = ledger.items() if isinstance(ledger, dict) else ()
    return {name: digest for name, digest in entries if digest and _stays_inside(name)}


def _stays_inside(name: str) -> bool:
    path = PurePosixPath(name)
    return not path.is_absolute() and ".." not in path.parts


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def _digest_of(path: Path) -> str | None:
    return _digest(path.read_bytes()) if path.is_file() else None
