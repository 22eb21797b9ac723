"""Finds the built site, and writes it to a folder without harming what else is there."""

import hashlib
import io
import json
import zipfile
from collections.abc import Mapping
from pathlib import Path, PurePosixPath

from thunderpig.site.toolchain import BuildError, files_in

# Lists what a build wrote, so that the next one knows what is its own to replace or delete.
LEDGER = ".thunderpig-files.json"
ZIP = "thunderpig-site.zip"
FROM_THE_WHEEL = Path(__file__).with_name("built")


def site_folder() -> Path:
    """The site that came with the package, or else one built from the checkout."""
    if FROM_THE_WHEEL.is_dir():
        return FROM_THE_WHEEL
    from thunderpig.site.editions import assemble

    return assemble()


def site_files() -> dict[str, bytes]:
    """Every file of the site, by its path."""
    folder = site_folder()
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files_in(folder)}


def write_site(folder: Path, *, with_zip: bool = False) -> None:
    files = site_files()
    write_files(folder, files | {ZIP: _zipped(files)} if with_zip else files)


def _zipped(files: Mapping[str, bytes]) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(f"thunderpig/{name}", data)
    return buffer.getvalue()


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
