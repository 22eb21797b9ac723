"""Gathers the licence notices of everything that the site bundles, from the packages themselves."""

import json
from collections.abc import Iterator
from pathlib import Path

from thunderpig.site.assets import BUILD_ONLY
from thunderpig.site.toolchain import LIBRARIES, ROOT

# These build the site or run under Node. None of their code reaches a browser.
_NOT_SHIPPED = ("esbuild", "@esbuild/", "@resvg/", "@types/", "ws")
# Pyodide's package has no licence file, so we keep copies.
_KEPT = ROOT / "static/licences"


def notices() -> str:
    sections = {
        "Thunderpig": _text(ROOT / "LICENSE"),
        "What Pyodide contains": _text(_KEPT / "inside-pyodide.txt"),
        "Python": _text(_KEPT / "python.txt"),
        **dict(_node_packages()),
        **dict(_python_libraries()),
    }
    return "".join(
        f"{'=' * 78}\n{name}\n{'=' * 78}\n\n{text}\n\n" for name, text in sections.items()
    )


def _node_packages() -> Iterator[tuple[str, str]]:
    for place, package in json.loads(_text(ROOT / "package-lock.json"))["packages"].items():
        name = place.rpartition("node_modules/")[2]
        if name and not package.get("dev") and not name.startswith(_NOT_SHIPPED):
            texts = [*sorted((ROOT / place).glob("LICEN[CS]E*")), *_KEPT.glob(f"{name}.txt")]
            author = json.loads(_text(ROOT / place / "package.json")).get("author")
            stated = f"By {author or 'its authors'}, under the {package['license']} licence."
            yield f"{name} {package['version']}", "\n\n".join(map(_text, texts)) or stated


def _python_libraries() -> Iterator[tuple[str, str]]:
    shipped = (
        each for each in LIBRARIES.glob("*.dist-info") if not each.name.startswith(BUILD_ONLY)
    )
    for folder in sorted(shipped):
        texts = sorted(folder.rglob("LICEN[CS]E*"))
        yield folder.stem.replace("-", " "), "\n\n".join(map(_text, texts))


def _text(path: Path) -> str:
    return path.read_text(encoding="utf-8").strip("\n")
