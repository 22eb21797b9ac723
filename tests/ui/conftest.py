import pytest

from tests.matches import record
from tests.ui.tab import MATCH, Disk, Tab
from thunderpig.core import dice


@pytest.fixture
def disk():
    return Disk()


@pytest.fixture
def load_dice(monkeypatch):
    """The faces that the app will throw next. After those, the dice are fair again."""
    waiting, fair = [], dice._LIVE.choice
    monkeypatch.setattr(dice._LIVE, "choice", lambda die: waiting.pop(0) if waiting else fair(die))
    return lambda *faces: waiting.extend(faces)


@pytest.fixture
def sit(disk):
    """Opens a saved match."""

    def sit(game="pig", steps=(), **more):
        disk[MATCH + "0"] = record(game, steps, **more)
        return Tab(disk, f"{game}/0")

    return sit


@pytest.fixture(autouse=True)
def no_hidden_faults(capsys):
    """The app survives its own exceptions, so a test would too."""
    yield
    assert "Traceback" not in capsys.readouterr().err
