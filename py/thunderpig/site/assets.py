"""Makes the site's parts from the source. Each is made again only when its inputs change."""

import shutil
import sys
from pathlib import Path

from thunderpig.site import toolchain
from thunderpig.site.toolchain import CACHE, LIBRARIES, NODE_MODULES, ROOT, files_in, refresh

PACKAGE = Path(__file__).resolve().parents[1]
SCRIPTS, PYTHON, STDLIB = CACHE / "scripts", CACHE / "python", CACHE / "stdlib"
GRAMMAR = CACHE / "grammar/grammar.json"
_HERE = PACKAGE / "site"
_NOT_FOR_THE_BROWSER = ("cli", "site", "__main__.py", "py.typed")
_PYSCRIPT = NODE_MODULES / "@pyscript/core/src/stdlib/pyscript"


def make_parts() -> None:
    toolchain.fetch_node_packages()
    toolchain.fetch_python_libraries()
    lock = ROOT / "package-lock.json"
    script_inputs = files_in(lock, _HERE / "bundle.mjs", ROOT / "static")
    refresh(SCRIPTS, script_inputs, _bundle, "Bundling scripts and styles…")
    make_grammar()
    compiler, sources = (
        files_in(lock, _HERE / "sitecustomize.py", *_HERE.glob("precompile.*")),
        _browser_files(),
    )
    refresh(STDLIB, compiler, lambda: shutil.rmtree(PYTHON, ignore_errors=True))
    refresh(PYTHON, [*compiler, *sources, *sources.values()], _precompile, "Compiling Python…")


def make_grammar() -> Path:
    """The parse tables, as the language looks for them."""

    def make() -> None:
        script = f"import runpy, sys; sys.path[:0] = {[str(LIBRARIES), str(PACKAGE.parent)]}; "
        script += "runpy.run_module('thunderpig.lang.lalr', run_name='__main__')"
        toolchain.run((sys.executable, "-c", script, GRAMMAR), "The grammar could not be compiled.")

    sources = files_in(PACKAGE / "lang/grammar.lark", PACKAGE / "lang/lalr.py")
    refresh(GRAMMAR.parent, [*sources, *toolchain.requirements("grammar")], make)
    return GRAMMAR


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
    ours.remove(PACKAGE / "lang/lalr.py")
    shipped = (each for each in LIBRARIES.iterdir() if each.name != "lark")
    theirs = (path for path in files_in(*shipped) if path.suffix == ".py")
    # PyScript writes its own Python out on every start. A compiled copy here is found first.
    groups = ((PACKAGE.parent, ours), (LIBRARIES, theirs), (_PYSCRIPT.parent, files_in(_PYSCRIPT)))
    files = {path.relative_to(base).as_posix(): path for base, paths in groups for path in paths}
    return files | {"thunderpig/lang/grammar.json": GRAMMAR}
