"""What the build stores is never older than the code that made it."""

import shutil

import pytest

from thunderpig.site import assets
from thunderpig.site.toolchain import BuildError, fingerprint


@pytest.fixture
def package(tmp_path, monkeypatch):
    """A copy of the package, for the build to read."""
    copy = tmp_path / "thunderpig"
    shutil.copytree(assets.PACKAGE, copy, ignore=shutil.ignore_patterns("__pycache__"))
    monkeypatch.setattr(assets, "PACKAGE", copy)
    return copy


def stamps(monkeypatch):
    found = {}
    monkeypatch.setattr(
        assets, "refresh", lambda folder, inputs, _: found.update({folder: fingerprint(inputs)})
    )
    assets._make_data()
    return found


@pytest.mark.parametrize(
    "changed",
    ["core/game.py", "bots/playout.py", "solve/walk.py", "catalog.py", "examples/pig.rules"],
)
def test_stored_figures_are_made_again_when_the_engine_changes(changed, package, monkeypatch):
    before = stamps(monkeypatch)
    (package / changed).write_bytes((package / changed).read_bytes() + b"\n")
    after = stamps(monkeypatch)
    assert all(before[each] != after[each] for each in (assets.CLASSICS.parent, assets.GUIDES))


def test_a_maker_cannot_import_code_that_is_not_among_its_inputs(package, tmp_path, monkeypatch):
    monkeypatch.setattr(assets.toolchain, "CACHE", tmp_path)
    (package / "maker.py").write_text("import thunderpig.ui")
    with pytest.raises(BuildError):
        assets._run_maker("maker", tmp_path / "figures.json")
    assert "thunderpig.ui halted" in (tmp_path / "last-failure.log").read_text()
