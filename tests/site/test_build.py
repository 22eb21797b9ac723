import json
import os
import re
import zipfile

import pytest

from tests.cli.command import thunderpig
from thunderpig.site import toolchain
from thunderpig.site.build import LEDGER, write_files
from thunderpig.site.precompile import Library, Module
from thunderpig.site.toolchain import ROOT, BuildError


def contents(folder):
    paths = (path for path in folder.rglob("*") if path.is_file() and path.name != LEDGER)
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def test_a_second_build_needs_neither_node_nor_a_network(tmp_path):
    done = thunderpig("build", tmp_path / "new/site", env=os.environ | {"PATH": ""})
    assert (done.returncode, done.stderr) == (0, "")
    files = contents(tmp_path / "new/site")
    named = set(re.findall(r"assets/[\w.-]+", files["index.html"].decode()))
    assert named == {name for name in files if name.startswith("assets/")}


def test_a_build_removes_its_own_stale_files_and_nobody_elses(tmp_path):
    write_files(tmp_path, {"index.html": b"1", "assets/old.js": b"old", "edited.js": b"ours"})
    (tmp_path / "assets/mine.txt").write_bytes(b"mine")
    (tmp_path / "edited.js").write_bytes(b"mine now")
    write_files(tmp_path, {"index.html": b"2"})
    assert contents(tmp_path) == {
        "index.html": b"2",
        "assets/mine.txt": b"mine",
        "edited.js": b"mine now",
    }


def test_a_build_will_not_overwrite_a_file_that_it_did_not_write(tmp_path):
    (tmp_path / "index.html").write_bytes(b"my home page")
    with pytest.raises(BuildError, match=r"index\.html is in the way"):
        write_files(tmp_path, {"a.js": b"", "index.html": b"2"})
    assert contents(tmp_path) == {"index.html": b"my home page"}


def test_a_ledger_cannot_point_outside_its_folder(tmp_path):
    write_files(tmp_path, {"precious": b"x"})
    (tmp_path / "site").mkdir()
    digest = json.loads((tmp_path / LEDGER).read_text())["precious"]
    (tmp_path / "site" / LEDGER).write_text(json.dumps({"../precious": digest}))
    write_files(tmp_path / "site", {"index.html": b""})
    assert (tmp_path / "precious").exists()


def test_a_folder_that_cannot_be_written_gets_a_plain_message(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(BuildError, match="Could not write"):
        write_files(tmp_path / "file", {"index.html": b""})


def test_a_part_is_made_again_only_when_its_inputs_change(tmp_path):
    source, made = tmp_path / "source", []
    for text in ("a", "a", "b"):
        source.write_text(text)
        toolchain.refresh(tmp_path / "part", [source], lambda: made.append(source.read_text()))
    assert made == ["a", "b"]


def program(folder, name, script):
    (folder / name).write_text(f"#!/bin/sh\n{script}\n")
    (folder / name).chmod(0o755)


def test_a_missing_or_old_node_gets_a_plain_message(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(BuildError, match=r"needs Node 20.*no node on the PATH"):
        toolchain.node_program("node")
    program(tmp_path, "node", "echo v18.1.0")
    with pytest.raises(BuildError, match=r"needs Node 20.*This is Node v18\.1\.0"):
        toolchain.node_program("node")


def test_no_network_on_the_first_run_gets_a_plain_message(tmp_path, monkeypatch):
    program(tmp_path, "node", "echo v20.0.0")
    program(tmp_path, "npm", "echo ENOTFOUND >&2; exit 1")
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(toolchain, "CACHE", tmp_path)
    monkeypatch.setattr(toolchain, "NODE_MODULES", tmp_path / "node_modules")
    with pytest.raises(BuildError, match="The first run needs the internet"):
        toolchain.fetch_node_packages()
    assert "ENOTFOUND" in (tmp_path / "last-failure.log").read_text()


def test_the_source_page_says_which_command_to_run():
    assert "python3 py/serve.py" in (ROOT / "index.html").read_text()


def test_the_zip_holds_the_whole_site_with_the_one_file_edition(tmp_path):
    assert thunderpig("build", tmp_path, "--zip").returncode == 0
    files = contents(tmp_path)
    with zipfile.ZipFile(tmp_path / "thunderpig-site.zip") as archive:
        packed = {
            name.removeprefix("thunderpig/"): archive.read(name) for name in archive.namelist()
        }
    del files["thunderpig-site.zip"]
    assert packed == files
    assert "thunderpig.html" in files


def test_an_import_anywhere_in_the_code_brings_its_module_along():
    library = Library(
        [
            Module("app/__init__.py", b"from . import room\nif TYPE_CHECKING:\n import types_only"),
            Module("app/room.py", b"try:\n import csv\nexcept E:\n pass\ndef f():\n import lazy"),
            Module("lazy.py", b"class A:\n def f(self):\n  from deep.er import name"),
        ]
    )
    at_the_start = library.reached_from(["app"], through_functions=False)
    assert at_the_start == {"app", "app.room", "csv"}
    later = library.reached_from(["app"], through_functions=True) - at_the_start
    assert later == {"lazy", "deep", "deep.er", "deep.er.name"}
