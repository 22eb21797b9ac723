"""Fills in index.html."""

import base64
import hashlib
import html
import json
import re
import tomllib
from collections.abc import Mapping

from thunderpig.site.assets import PYTHON, SCRIPTS
from thunderpig.site.toolchain import ROOT


def hosted_page(assets: Mapping[str, Mapping[str, str | int]]) -> str:
    """`assets` gives the address and the size of each file that the boot script loads."""
    boot, style = _read("boot.js"), _read("style.css")
    policy = (
        "default-src 'self'; base-uri 'none'; form-action 'none'; object-src 'none'; "
        # PyScript and Pyodide cannot run without eval.
        f"script-src 'self' 'unsafe-eval' {_allowed(boot)}; "
        f"style-src {_allowed(style)}; style-src-attr 'unsafe-inline'; img-src 'self' data:"
    )
    icon = base64.b64encode((ROOT / "static/icon.svg").read_bytes()).decode()
    head = (
        f'<meta http-equiv="Content-Security-Policy" content="{policy}">',
        f'<link rel="icon" href="data:image/svg+xml;base64,{icon}">',
        f'<script id="assets" type="application/json">{json.dumps(assets)}</script>',
        f"<script>{boot}</script>",
        f'<link rel="modulepreload" href="{assets["pyscript.js"]["url"]}">',
        f"<style>{style}</style>",
    )
    return _filled(
        head="\n".join(head),
        loading=(ROOT / "static/loading.html").read_text(encoding="utf-8"),
        app=(PYTHON / "home.html").read_text(encoding="utf-8"),
        python=_python_script(str(assets["interpreter.js"]["url"])),
    )


def _read(name: str) -> str:
    return (SCRIPTS / name).read_text(encoding="utf-8")


def _allowed(inline: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(inline.encode()).digest()).decode()}'"


def _python_script(interpreter: str) -> str:
    config = tomllib.loads((ROOT / "pyscript.toml").read_text(encoding="utf-8"))
    config["interpreter"] = f"./{interpreter}"
    main = (ROOT / "py/main.py").read_text(encoding="utf-8")
    return f'<script type="py" config="{html.escape(json.dumps(config))}">\n{main}</script>'


def _filled(**parts: str) -> str:
    source = (ROOT / "index.html").read_text(encoding="utf-8")
    marked = r"<!-- (\w+) -->.*?<!-- /\1 -->|<!-- The build.*?-->\n"
    return re.sub(marked, lambda found: parts.get(found[1], ""), source, flags=re.DOTALL)
