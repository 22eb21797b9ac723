"""Puts the parts together as the hosted site, with the one-file edition inside it."""

import hashlib
import json
from collections.abc import Mapping
from pathlib import Path

from thunderpig.site.assets import PYTHON, SCRIPTS, STDLIB, make_parts
from thunderpig.site.licences import notices
from thunderpig.site.page import Asset, hosted_page, integrity, one_file_page
from thunderpig.site.toolchain import CACHE, NODE_MODULES, ROOT, files_in, refresh

_SITE = CACHE / "site/files"
_LOADED = {
    "interpreter.js": SCRIPTS / "interpreter.js",
    "pyscript.js": SCRIPTS / "pyscript.js",
    "editor.js": SCRIPTS / "editor.js",
    "scanner.js": SCRIPTS / "scanner.js",
    "qr-reader.js": SCRIPTS / "qr-reader.js",
    "zxing.wasm": NODE_MODULES / "zxing-wasm/dist/reader/zxing_reader.wasm",
    "playouts.bin": SCRIPTS / "playouts.js",
    "later.bin": PYTHON / "later.bin",
    "lists.bin": PYTHON / "lists.bin",
    # What the start needs comes last, so that a cut copy of the one file is noticed at once.
    "python.wasm": NODE_MODULES / "pyodide/pyodide.asm.wasm",
    "stdlib.bin": STDLIB / "stdlib.bin",
    "app.bin": PYTHON / "app.bin",
}


def assemble() -> Path:
    """Brings the site up to date, and returns its folder."""
    make_parts()
    sources = ("index.html", "pyscript.toml", "py/main.py", "LICENSE")
    inputs = files_in(SCRIPTS, PYTHON, Path(__file__).parent, *(ROOT / name for name in sources))
    refresh(_SITE.parent, inputs, _write)
    return _SITE


def service_worker(files: Mapping[str, bytes]) -> bytes:
    """A worker that keeps these files. A browser sees a new version whenever any of them changes."""
    listed = [
        # A name under assets/ already follows its content, so the browser's own cache will do.
        {
            "url": name,
            "integrity": integrity(data),
            "revision": None if "/" in name else _hash(data),
        }
        for name, data in files.items()
    ]
    code = (SCRIPTS / "service-worker.js").read_bytes()
    return code.replace(b"self.THUNDERPIG_FILES", json.dumps(listed).encode())


def _write() -> None:
    assets = {name: _asset(name, path.read_bytes()) for name, path in _LOADED.items()}
    licences = notices()
    files = {
        "index.html": hosted_page(assets).encode(),
        "manifest.webmanifest": (ROOT / "static/manifest.webmanifest").read_bytes(),
        "licences.txt": licences.encode(),
        "one-file-frame.txt": one_file_page(assets, licences, is_a_frame=True).encode(),
        **{icon.name: icon.read_bytes() for icon in sorted(SCRIPTS.glob("*.png"))},
        **{f"assets/{font.name}": font.read_bytes() for font in sorted(SCRIPTS.glob("*.woff2"))},
        **dict(assets.values()),
    }
    files["sw.js"] = service_worker(files)
    files["404.html"] = (ROOT / "static/404.html").read_bytes()
    files["thunderpig.html"] = one_file_page(assets, licences).encode()
    for name, data in files.items():
        (_SITE / name).parent.mkdir(parents=True, exist_ok=True)
        (_SITE / name).write_bytes(data)


def _asset(name: str, data: bytes) -> Asset:
    # With the content in its name, an old page can never meet a new file.
    return Asset("assets/" + name.replace(".", f"-{_hash(data)}."), data)


def _hash(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:10]
