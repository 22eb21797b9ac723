"""The page's archives hold what it will ask for, and its importer reads them as Python's own does."""

import ast
import gzip
import io
import subprocess
import sys
import zipfile
from importlib.util import find_spec

import pytest

from thunderpig.catalog import ENTRIES
from thunderpig.site.assets import PACKAGE
from thunderpig.site.build import site_files
from thunderpig.site.precompile import UNICODE_CODECS, Library, Module
from thunderpig.site.toolchain import files_in
from thunderpig.ui.rooms import ROOMS

NAMES = [route.room for route in ROOMS.values()]
NAMES += [name for entry in ENTRIES.values() for name in entry[1:] if name]
LOADED_BY_NAME = {f"thunderpig.{name.partition(':')[0]}" for name in NAMES}
ASKS_THE_IMPORTER = """
import sys
sys.path.insert(0, sys.argv[1])
import pack.part
print([(type(each.__loader__).__name__, each.__file__) for each in (pack, pack.part)])
"""


def is_written_in_python(name):
    return find_spec(name).origin.endswith((".py", "frozen"))


@pytest.fixture(scope="module")
def packed():
    """The name of every module in the built site."""
    archives = [
        data for name, data in site_files().items() if ".bin" in name and "playouts" not in name
    ]
    return {
        Module(path.removesuffix("c"), b"").name
        for data in archives
        for path in zipfile.ZipFile(io.BytesIO(gzip.decompress(data))).namelist()
    }


def test_what_is_loaded_by_name_is_packed_with_all_that_it_imports(packed):
    ours = Library(
        Module(path.relative_to(PACKAGE.parent).as_posix(), path.read_bytes())
        for path in files_in(PACKAGE)
        if path.suffix == ".py"
    )
    needed = ours.reached_from(LOADED_BY_NAME, through_functions=True)
    needed.discard("thunderpig.lang.syntax.tables")  # the page has the tables ready made
    stdlib = filter(is_written_in_python, needed & sys.stdlib_module_names)
    modules = (needed & ours.modules.keys()).union(stdlib)
    assert {"csv", "difflib", *LOADED_BY_NAME} <= modules
    assert modules - packed == set()


def test_the_codecs_that_open_files_are_packed(packed):
    assert {*UNICODE_CODECS, "encodings.cp1252", "encodings.cp037"} <= packed


def test_the_libraries_for_class_lists_are_packed_apart():
    files = site_files()
    app, lists = (
        next(data for path, data in files.items() if path.startswith(f"assets/{name}-"))
        for name in ("app", "lists")
    )
    for library in (b"chardet/", b"openpyxl/"):
        assert (library in gzip.decompress(app), library in gzip.decompress(lists)) == (False, True)


def test_a_first_visit_has_the_classics_and_not_the_compiler():
    app = next(data for path, data in site_files().items() if path.startswith("assets/app-"))
    names = zipfile.ZipFile(io.BytesIO(gzip.decompress(app))).namelist()
    assert {"thunderpig/ui/tabletops/paradise.pyc", "thunderpig/analysis/review.pyc"} <= {*names}
    assert not {"thunderpig/lang/compiler.pyc", "thunderpig/ui/workshop/room.pyc"} & {*names}


def test_the_pages_importer_finds_packages_and_modules(tmp_path):
    with zipfile.ZipFile(archive := tmp_path / "app.zip", "w") as app:
        app.writestr("pack/__init__.py", "")
        app.writestr("pack/part.py", "")
    script = (PACKAGE / "site/sitecustomize.py").read_text() + ASKS_THE_IMPORTER
    said = subprocess.check_output([sys.executable, "-c", script, archive], text=True)
    assert ast.literal_eval(said) == [
        ("ReadsOnce", f"{archive}/pack/__init__.py"),
        ("ReadsOnce", f"{archive}/pack/part.py"),
    ]
