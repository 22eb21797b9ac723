"""Fills in index.html, for the hosted site and for the one-file edition."""

import base64
import gzip
import hashlib
import html
import json
import re
import tomllib
from collections.abc import Mapping
from typing import NamedTuple

from thunderpig.site.assets import PYTHON, SCRIPTS
from thunderpig.site.toolchain import ROOT


class Asset(NamedTuple):
    """A file that the boot script loads."""

    url: str
    data: bytes


def hosted_page(assets: Mapping[str, Asset]) -> str:
    boot, style = _read("boot.js"), _read("style.css")
    policy = f"default-src 'self'; script-src 'self' 'unsafe-eval' '{integrity(boot.encode())}'"
    return _page(
        assets,
        policy,
        style,
        f"<script>{boot}</script>\n"
        f'<link rel="modulepreload" href="{assets["pyscript.js"].url}">\n'
        '<link rel="manifest" href="manifest.webmanifest">\n'
        '<link rel="apple-touch-icon" href="icon-192.png">',
    )


def one_file_page(assets: Mapping[str, Asset], licences: str, *, is_a_frame: bool = False) -> str:
    """A frame has a gap for each file, which static/js/one-file.js can fill with no server."""

    def packed(asset: Asset) -> str:
        return f"@@{asset.url}@@" if is_a_frame else _base64(gzip.compress(asset.data, 6, mtime=0))

    boot = _read("boot.js")
    style = re.sub(
        r'url\("?assets/([^")]+)"?\)',
        lambda font: f"url(data:font/woff2;base64,{_base64((SCRIPTS / font[1]).read_bytes())})",
        _read("style.css"),
    )
    # The boot script writes an import map whose hash cannot be known now, so it passes on a nonce.
    nonce = hashlib.sha256(assets["app.bin"].data).hexdigest()[:32]
    policy = f"default-src data:; script-src blob: 'unsafe-eval' 'nonce-{nonce}'"
    files = [
        f'<script type="text/plain" id="file:{name}">{packed(asset)}</script>'
        for name, asset in assets.items()
    ]
    notices = f'<textarea id="licences" hidden>{html.escape(licences)}</textarea>'
    return _page(assets, policy, style, f'<script nonce="{nonce}">{boot}</script>', notices, *files)


def integrity(data: bytes) -> str:
    return f"sha256-{_base64(hashlib.sha256(data).digest())}"


def _page(assets: Mapping[str, Asset], policy: str, style: str, boot: str, *files: str) -> str:
    # Both policies allow eval, since PyScript and Pyodide cannot run without it.
    policy += (
        f"; style-src '{integrity(style.encode())}'; style-src-attr 'unsafe-inline'"
        "; worker-src 'self' blob:"
        "; img-src 'self' data:; base-uri 'none'; form-action 'none'; object-src 'none'"
    )
    sizes = {name: {"url": asset.url, "size": len(asset.data)} for name, asset in assets.items()}
    edition = json.dumps({"assets": sizes, "isOneFile": bool(files)})
    icon = _base64((ROOT / "static/icon.svg").read_bytes())
    head = (
        f'<meta http-equiv="Content-Security-Policy" content="{policy}">',
        f'<link rel="icon" href="data:image/svg+xml;base64,{icon}">',
        f'<script id="edition" type="application/json">{edition}</script>',
        boot,
        f"<style>{style}</style>",
    )
    return _filled(
        head="\n".join(head),
        loading=(ROOT / "static/loading.html").read_text(encoding="utf-8"),
        app=(PYTHON / "home.html").read_text(encoding="utf-8"),
        python=_python_script(assets["interpreter.js"].url),
        files="\n".join(files),
    )


def _read(name: str) -> str:
    return (SCRIPTS / name).read_text(encoding="utf-8")


def _base64(data: bytes) -> str:
    return base64.b64encode(data).decode()


def _python_script(interpreter: str) -> str:
    config = tomllib.loads((ROOT / "pyscript.toml").read_text(encoding="utf-8"))
    config["interpreter"] = f"./{interpreter}"
    main = (ROOT / "py/main.py").read_text(encoding="utf-8")
    return f'<script type="py" config="{html.escape(json.dumps(config))}">\n{main}</script>'


def _filled(**parts: str) -> str:
    source = (ROOT / "index.html").read_text(encoding="utf-8")
    marked = r"<!-- (\w+) -->.*?<!-- /\1 -->|<!-- The build.*?-->\n"
    return re.sub(marked, lambda found: parts.get(found[1], ""), source, flags=re.DOTALL)
