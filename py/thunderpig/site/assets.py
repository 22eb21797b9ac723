"""Makes the site's parts from the source. Each is made again only when its inputs change."""

import shutil
import sys
from functools import partial
from pathlib import Path

from thunderpig.site import toolchain
from thunderpig.site.toolchain import CACHE, LIBRARIES, NODE_MODULES, ROOT, files_in, refresh

PACKAGE = Path(__file__).resolve().parents[1]
SCRIPTS, PYTHON, STDLIB = CACHE / "scripts", CACHE / "python", CACHE / "stdlib"
GRAMMAR = CACHE / "grammar/grammar.json"
CLASSICS, GUIDES = CACHE / "classics/classics.json", CACHE / "guides"
MODELS = CACHE / "models/models.bin"
BUILD_ONLY = ("lark", "markdown_it", "mdurl")
_HERE, _SYNTAX = PACKAGE / "site", PACKAGE / "lang/syntax"
_PLAYOUTS = PACKAGE / "playouts/js"
_NOT_FOR_THE_BROWSER = ("cli", "site", "__main__.py", "py.typed")
_NOT_FOR_THE_MAKERS = ("cli", "ui")
_CHOOSE_THE_MODELS = (_HERE / "encoding_models.py", PACKAGE / "formats/class_list/files.py")
_EMPTY = PACKAGE / "py.typed"
_PYSCRIPT = NODE_MODULES / "@pyscript/core/src/stdlib/pyscript"


def make_parts() -> None:
    toolchain.fetch_node_packages()
    toolchain.fetch_python_libraries()
    lock = ROOT / "package-lock.json"
    script_inputs = files_in(lock, _HERE / "bundle.mjs", ROOT / "static", _PLAYOUTS)
    refresh(SCRIPTS, script_inputs, _bundle, "Bundling scripts and styles…")
    _make_data()
    compiler, sources = (
        files_in(lock, _HERE / "sitecustomize.py", *_HERE.glob("precompile.*")),
        _browser_files(),
    )
    refresh(STDLIB, compiler, lambda: shutil.rmtree(PYTHON, ignore_errors=True))
    refresh(PYTHON, [*compiler, *sources, *sources.values()], _precompile, "Compiling Python…")


def _make_data() -> None:
    """Each of these modules, run as a script, writes data that the page would be slow to work out."""
    # Any change to the code that a maker can import makes its data again. The rest is out of its reach.
    code = files_in(*(part for part in PACKAGE.iterdir() if part.name not in _NOT_FOR_THE_MAKERS))
    libraries = [*toolchain.requirements("browser"), *toolchain.requirements("build")]
    inputs: list[Path | str] = [*code, *libraries]
    makers: dict[str, tuple[Path, list[Path | str]]] = {
        "lang.syntax.tables": (GRAMMAR, inputs),
        "analysis.playtest.comparison": (CLASSICS, inputs),
        "site.encoding_models": (MODELS, [*libraries, *files_in(*_CHOOSE_THE_MODELS)]),
        "site.guides": (GUIDES / "tutorial.html", [*inputs, *sorted(ROOT.glob("docs/*.md"))]),
    }
    for module, (output, sources) in makers.items():
        refresh(output.parent, sources, partial(_run_maker, module, output))


def _run_maker(module: str, output: Path) -> None:
    out_of_reach = {f"thunderpig.{name}": None for name in _NOT_FOR_THE_MAKERS}
    script = f"""
import runpy, sys
sys.path[:0] = {[str(LIBRARIES), str(PACKAGE.parent)]}
sys.modules.update({out_of_reach})
runpy.run_module("thunderpig.{module}", run_name="__main__")
"""
    toolchain.run((sys.executable, "-c", script, output), f"{output.name} could not be made.")


def _bundle() -> None:
    command = (toolchain.node_program("node"), _HERE / "bundle.mjs", SCRIPTS)
    toolchain.run(command, "The scripts and styles could not be bundled.")


def _precompile() -> None:
    source = PYTHON / "source"
    for name, path in _browser_files().items():
        (source / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(path, source / name)
    command = (toolchain.node_program("node"), _HERE / "precompile.mjs", source, PYTHON, STDLIB)
    toolchain.run(command, "The app's Python could not be compiled.")
    shutil.rmtree(source)


def _browser_files() -> dict[str, Path]:
    """Everything that goes on the page's sys.path, by its name there."""
    ours = files_in(*(part for part in PACKAGE.iterdir() if part.name not in _NOT_FOR_THE_BROWSER))
    ours = [path for path in ours if _PLAYOUTS not in path.parents]
    ours.remove(_SYNTAX / "tables.py")
    ours.remove(_SYNTAX / "grammar.lark")
    shipped = (each for each in LIBRARIES.iterdir() if not each.name.startswith(BUILD_ONLY))
    theirs = (path for path in files_in(*shipped) if path.suffix == ".py")
    # PyScript writes its own Python out on every start. A compiled copy here is found first.
    groups = ((PACKAGE.parent, ours), (LIBRARIES, theirs), (_PYSCRIPT.parent, files_in(_PYSCRIPT)))
    files = {path.relative_to(base).as_posix(): path for base, paths in groups for path in paths}
    files |= {f"thunderpig/ui/guide/{page.name}": page for page in sorted(GUIDES.glob("*.html"))}
    models = sorted(MODELS.parent.glob("*.bin"))
    files |= {f"chardet/models/{model.name}": model for model in models}
    return files | {
        # Its own would import the writers, and with them a megabyte of the standard library.
        "segno/__init__.py": _EMPTY,
        "thunderpig/lang/syntax/grammar.json": GRAMMAR,
        "thunderpig/analysis/playtest/classics.json": CLASSICS,
    }
