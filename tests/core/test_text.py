"""Every reader of files opens the same encodings, and none trips on half of a surrogate pair."""

import json

import pytest

from tests.formats.class_lists.samples import names_in
from tests.matches import record
from thunderpig import read_match, write_match
from thunderpig.core.errors import BadRecord
from thunderpig.core.words import quoted
from thunderpig.formats.backup import Backup
from thunderpig.formats.games import SavedGame, read_game
from thunderpig.formats.incoming import things_in
from thunderpig.formats.links import code_for
from thunderpig.formats.shared_games import SharedGame
from thunderpig.formats.writing import version_of
from thunderpig.lang.mistakes import BadRules
from thunderpig.lang.text import rules_text

RULES = "game Zoë 🎲\non your turn:\n    you win\n"
HALF = "\ud83d"


@pytest.mark.parametrize("mark", ["", "\ufeff"], ids=["no mark", "mark"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_every_reader_opens_unicode_with_or_without_a_mark(encoding, mark):
    def saved(text):
        return (mark + text).encode(encoding)

    match = json.dumps(json.loads(record(players=["Zoë", "美咲"])), ensure_ascii=False)
    assert read_match(saved(match)).players == ("Zoë", "美咲")
    assert rules_text(saved(RULES)) == RULES
    assert things_in(saved(RULES)) == [SharedGame(RULES)]
    assert names_in(saved("Émile\r\n美咲")) == ["Émile", "美咲"]
    assert names_in(saved("J")) == ["J"]


@pytest.mark.parametrize(
    "names", [["Zoë"], ["Émile", "Bo"], ["Søren", "Åsa"], ["O’Neil", "Šárka"], ["Jürgen", "Iñaki"]]
)
def test_a_short_class_list_from_excel_opens(names):
    assert names_in("\r\n".join(names).encode("cp1252")) == names


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("first", ["Šárka", "BM Smith"])  # a bitmap starts with BM too
def test_a_class_list_opens_whatever_it_starts_with(first, encoding):
    names = [first, "Zoë", "Omar"]
    assert names_in("\r\n".join(names).encode(encoding)) == names


@pytest.mark.parametrize(
    "data", [b"\x89PNG\r\n\x1a\n", RULES.encode("utf-16")[:-1], "game Zoë\n".encode("cp1252")]
)
def test_what_is_not_text_is_refused_with_advice(data):
    with pytest.raises(BadRecord, match="not text in UTF-8 or UTF-16"):
        read_match(data)
    with pytest.raises(BadRules, match="Save it as text, in UTF-8"):
        rules_text(data)
    assert "not text in UTF-8 or UTF-16" in str(things_in(data)[0])


def test_half_a_pair_survives_a_save_and_a_backup():
    saved = write_match(read_match(record(players=["Ada" + HALF, "Bo"])))
    assert read_match(saved.encode()).players == ("Ada" + HALF, "Bo")
    backup = Backup({"match:0": saved, "faces": HALF})
    assert things_in(backup.as_json().encode()) == [backup]
    assert quoted(HALF) == r'"\ud83d"'


def test_a_game_with_half_a_pair_keeps_its_version_as_it_travels():
    text = f"{RULES}note: {HALF}\n"
    [arrived] = things_in(code_for(SharedGame(text).as_json()))
    stored = read_game(SavedGame(text, text).as_json())
    assert version_of(text) == version_of(arrived.text) == version_of(stored.text)
