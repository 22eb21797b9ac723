"""Packs the app and the standard library for a quick start. It runs inside Pyodide, at build time.

Compiling is most of a stock start, so whatever is imported at the top of a module is shipped as
bytecode. What only some function imports is shipped as source, which is smaller. What nothing
can import is left out. All three lists come from reading the code, on every build.
"""

import ast
import encodings.aliases
import gzip
import importlib.util
import io
import marshal
import sys
import zipfile
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

HERE, SOURCE, OUTPUT, STDLIB = map(Path, ("/here", "/source", "/output", "/stdlib"))
# What Pyodide had imported once it started, as precompile.mjs saw, and what PyScript adds.
NEEDED_TO_START = (*sys.argv[1:], "pathlib", "sitecustomize")
# Imported from C, where reading Python code cannot find them.
NEEDED_ON_DEMAND = ("_pylong", "_strptime", "copyreg", "linecache", "traceback", "warnings")
# What `json.detect_encoding` may name, when a file is opened.
UNICODE_CODECS = tuple(
    f"encodings.utf_{form}" for form in ("8_sig", "16", "16_be", "16_le", "32", "32_be", "32_le")
)
_UNCHECKED_HASH_HEADER = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
# An `except` at the top of a module mostly holds a fallback for a C module that Pyodide has.
_RARELY_RUN = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ExceptHandler)
# A classic's table could import these, but does so only for a game that was designed.
_ONLY_IF_DESIGNED = (
    "thunderpig.lang.compiler",
    "thunderpig.lang.designed",
    "thunderpig.lang.syntax.english",
    "thunderpig.lang.translation",
    "thunderpig.ui.play.secrets",
)
_ALWAYS = ("thunderpig.ui.rooms", "thunderpig.ui.shell")
_FOR_LISTS = ("chardet", "et_xmlfile", "openpyxl")
_FIXED_DATE = (2020, 1, 1, 0, 0, 0)


class Module(NamedTuple):
    path: str
    source: bytes

    @property
    def name(self) -> str:
        return self.path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


class Library:
    """Some modules by name, and what each imports."""

    def __init__(self, modules: Iterable[Module]) -> None:
        self.modules = {module.name: module for module in modules}
        self._trees: dict[str, ast.Module] = {}

    def tree(self, name: str) -> ast.Module:
        if name not in self._trees:
            self._trees[name] = ast.parse(self.modules[name].source)
        return self._trees[name]

    def reached_from(
        self, roots: Iterable[str], *, through_functions: bool, but_not: tuple[str, ...] = ()
    ) -> set[str]:
        """Every name that importing `roots` may import, whether or not it is one of these modules."""
        found: set[str] = set()
        waiting = list(roots)
        while waiting:
            name = waiting.pop()
            if name and name not in found and not name.startswith(but_not):
                found.add(name)
                waiting.append(name.rpartition(".")[0])
                if name in self.modules:
                    package = self.modules[name].path.rpartition("/")[0].replace("/", ".")
                    waiting.extend(_imports(self.tree(name).body, package, through_functions))
        return found


def _imports(statements: Iterable[ast.AST], package: str, through_functions: bool) -> Iterator[str]:
    for node in statements:
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            base = importlib.util.resolve_name("." * node.level + (node.module or ""), package)
            yield base
            yield from (f"{base}.{alias.name}" for alias in node.names)
        elif isinstance(node, ast.If) and _never_true_in_the_page(node.test):
            yield from _imports(node.orelse, package, through_functions)
        elif through_functions or not isinstance(node, _RARELY_RUN):
            for block in ("body", "orelse", "handlers", "finalbody", "cases"):
                yield from _imports(getattr(node, block, ()), package, through_functions)


def _never_true_in_the_page(test: ast.expr) -> bool:
    text = ast.unparse(test)
    return text == "__name__ == '__main__'" or text.rpartition(".")[2] == "TYPE_CHECKING"


def _codecs_named_in(trees: Iterable[ast.Module]) -> Iterator[str]:
    """A codec is imported by its name, so any short string might ask for one."""
    for tree in trees:
        for node in ast.walk(tree):
            if isinstance(node, ast.Constant) and isinstance(node.value, str):
                name = node.value[:20].lower().replace("-", "_")
                yield "encodings." + encodings.aliases.aliases.get(name, name)


def _bytecode(library: Library, name: str, folder: str) -> tuple[str, bytes]:
    path = library.modules[name].path
    # Docstrings go from other people's code. Ours keeps its asserts.
    optimize = 0 if name.startswith("thunderpig") else 2
    code = compile(library.tree(name), f"{folder}/{path}", "exec", optimize=optimize)
    return path + "c", _UNCHECKED_HASH_HEADER + marshal.dumps(code)


def _without_docstrings(library: Library, name: str) -> tuple[str, bytes]:
    """Comments go too, since the tree has none."""
    tree = library.tree(name)
    for node in ast.walk(tree):
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
            node.value.value = ""
    return library.modules[name].path, ast.unparse(tree).encode()


def _write_zip(path: Path, files: Mapping[str, bytes]) -> None:
    """Gzipped as a whole: that is smaller, and the browser inflates it faster than Python would."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            archive.writestr(zipfile.ZipInfo(name, _FIXED_DATE), files[name])
    path.write_bytes(gzip.compress(buffer.getvalue(), mtime=0))


def _needed_first(app: Library) -> set[str]:
    """By the rooms that wait for no archive, which are the home page and the classics' tables."""
    catalog, rooms = map(importlib.import_module, ("thunderpig.catalog", "thunderpig.ui.rooms"))
    routes = [route for route in rooms.ROOMS.values() if not route.needs]
    by_name = [name for route in routes for name in (route.room, route.without_running)]
    by_name += [name for game in catalog.GAMES for name in catalog.ENTRIES[game][1:]]
    roots = [f"thunderpig.{name.partition(':')[0]}" for name in by_name if name]
    roots += [name for name in app.modules if name.startswith(_ALWAYS)]
    reached = app.reached_from(roots, through_functions=True, but_not=_ONLY_IF_DESIGNED)
    return app.reached_from(reached, through_functions=False)


def _pack_app() -> tuple[set[str], set[str]]:
    """Returns what the app imports as it loads, and what it may import at all."""
    paths = (path for path in SOURCE.rglob("*") if path.is_file())
    files = {path.relative_to(SOURCE).as_posix(): path.read_bytes() for path in paths}
    app = Library(Module(path, data) for path, data in files.items() if path.endswith(".py"))
    # Every module of ours, since rooms, tabletops, bots and solvers are loaded by name.
    roots = [name for name in app.modules if name.startswith(("thunderpig", "pyscript"))]
    reachable = app.reached_from(roots, through_functions=True)
    used = reachable & app.modules.keys()
    first = _needed_first(app)

    def archive_for(name: str) -> str:
        """Of a module, or of a data file's path. Our data stays in `app`, where `packaged` looks."""
        if name.startswith(_FOR_LISTS):
            return "lists"
        return "later" if name.startswith("thunderpig.") and name not in first else "app"

    data = {path: files[path] for path in files if not path.endswith(".py")}
    for archive in ("app", "later", "lists"):
        packed = {path: data[path] for path in data if archive_for(path) == archive}
        modules = (name for name in used if archive_for(name) == archive)
        packed |= dict(_bytecode(app, name, f"/{archive}.zip") for name in modules)
        _write_zip(OUTPUT / f"{archive}.bin", packed)
    # chardet names every codec that there is, but tries only those that the app names, and cp037.
    # A workbook is a zip, whose file names are in cp437.
    named = _codecs_named_in(app.tree(name) for name in used if archive_for(name) != "lists")
    codecs = (*named, "encodings.cp037", "encodings.cp437")
    return app.reached_from(roots, through_functions=False), reachable.union(codecs)


def _pack_stdlib(eager: set[str], on_demand: set[str]) -> None:
    path = next(path for path in sys.path if path.endswith(".zip"))
    with zipfile.ZipFile(path) as stock:
        sources = (name for name in stock.namelist() if name.endswith(".py"))
        modules = [Module(name, stock.read(name)) for name in sources]
    stdlib = Library(
        [*modules, Module("sitecustomize.py", (HERE / "sitecustomize.py").read_bytes())]
    )
    known = stdlib.modules.keys()
    eager, on_demand = eager & known, on_demand & known
    # This is the slow part of a build, and most changes to the app do not touch it.
    stamp, wanted = STDLIB / "imports.txt", repr((sorted(eager), sorted(on_demand)))
    if stamp.exists() and stamp.read_text() == wanted:
        return
    eager = stdlib.reached_from(eager, through_functions=False) & known
    on_demand = stdlib.reached_from(eager | on_demand, through_functions=True) & known
    packed = dict(_bytecode(stdlib, name, path) for name in eager)
    packed |= dict(_without_docstrings(stdlib, name) for name in on_demand - eager)
    _write_zip(STDLIB / "stdlib.bin", packed)
    stamp.write_text(wanted)


def main() -> None:
    sys.path.insert(0, str(SOURCE))
    sys.dont_write_bytecode = True
    eager, on_demand = _pack_app()
    _pack_stdlib(eager.union(NEEDED_TO_START), on_demand.union(NEEDED_ON_DEMAND, UNICODE_CODECS))
    # The home page is drawn now, by its own view, so that it can be read before Python starts.
    edition = importlib.import_module("thunderpig.ui.shell.page").Edition()
    home = importlib.import_module("thunderpig.ui.home.view").home(edition)
    html = importlib.import_module("htpy").fragment[home]
    (OUTPUT / "home.html").write_text(str(html), encoding="utf-8")


if __name__ == "__main__":
    main()
