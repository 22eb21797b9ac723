import contextlib
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.matches import FIXTURES, played, record
from thunderpig import (
    BadRecord,
    BadSetup,
    IllegalStep,
    Pig,
    ThunderpigError,
    read_match,
    write_match,
)

JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=7), inner, max_size=3)
    ),
    max_leaves=6,
)


def test_a_record_has_the_documented_shape():
    assert json.loads(write_match(played(Pig(), [4], "roll", [1], [6], "hold"))) == {
        "format": "thunderpig-match",
        "version": 1,
        "game": "pig",
        "options": {"goal": 100},
        "players": ["Ada", "Bo"],
        "steps": [[4], "roll", [1], [6], "hold"],
    }


def test_the_version_1_fixture_opens_whole():
    text = (FIXTURES / "match-v1.json").read_text(encoding="utf-8")
    match = read_match(text)
    assert match.summary() == {"over": False, "to_play": 1, "winners": [], "scores": [1, 0]}
    assert json.loads(write_match(match)) == json.loads(text)


def test_missing_options_take_their_defaults():
    assert read_match(record("thunderstorm", options={"dice": 2})).game.options == {
        "dice": 2,
        "lines": 6,
    }


def test_unknown_keys_are_kept():
    extras = {"notes": {"by": ["Zoë", 1.5, None]}, "half a pair": "\ud83d"}
    assert read_match(write_match(read_match(record(**extras))).encode()).extras == extras


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_a_file_opens_however_it_was_saved(encoding):
    fields = json.loads(record(players=["Zoë", "美咲"], steps=[[3]]))
    text = "\n" + json.dumps(fields, indent=2, ensure_ascii=False) + "\n\n"
    assert read_match(text.replace("\n", "\r\n").encode(encoding)).players == ("Zoë", "美咲")


@pytest.mark.parametrize(
    ("text", "error", "cause"),
    [
        ("", BadRecord, "empty"),
        ("Dear diary", BadRecord, "not a Thunderpig match"),
        (b"\x89PNG\r\n", BadRecord, "not text"),
        ("[1]", BadRecord, "not a Thunderpig match"),
        ('{"format": "chess"}', BadRecord, "not a Thunderpig match"),
        (record()[:-9], BadRecord, "cut short"),
        (record().replace(",", ";"), BadRecord, r"not valid JSON \(line 1, column 30"),
        (record() + record(), BadRecord, "more after the end"),
        (record(version=2), BadRecord, "newer Thunderpig.*version 2"),
        (record(version=True), BadRecord, '"version" must be'),
        (record("ludo"), BadRecord, '"ludo".*knows pig, thunderstorm and paradise'),
        (record(["pig"]), BadRecord, '"game" must be'),
        (record(players="AB"), BadRecord, '"players" must be'),
        (record(players=["Ada", 2]), BadRecord, '"players" must be'),
        (record(steps={}), BadRecord, '"steps" must be'),
        (record(options=[]), BadRecord, '"options" must be'),
        (record(x=float("nan")), BadRecord, "out of range"),
        (record(x=1.5).replace("1.5", "1e999"), BadRecord, "out of range"),
        (record(x=1.5).replace("1.5", "9" * 5000), BadRecord, "out of range"),
        ("[" * 100_000, BadRecord, "nested more than 50 deep"),
        (record(players=["Ada"]), BadSetup, "2 to 8 players, not 1"),
        (record(options={"gaol": 5}), BadSetup, 'no option "gaol". It has "goal"'),
        (record(options={"players": 5}), BadSetup, 'no option "players"'),
        (record(steps=[[4], "roll", [7]]), IllegalStep, "step 3: The die has no face 7"),
        (record(steps=[[4], [4]]), IllegalStep, "step 2: .*Choose roll or hold"),
        (record(steps=[4]), IllegalStep, "step 1: 4 is neither"),
    ],
    ids=lambda value: str(value)[-24:],
)
def test_a_bad_record_is_refused_with_its_cause(text, error, cause):
    with pytest.raises(error, match=cause):
        read_match(text)


def test_brackets_in_a_name_are_not_nesting():
    assert read_match(record(players=['\\"' + "[" * 99, "Bo"])).players[0].endswith("[[")


def test_a_record_may_be_1_mb_and_no_more():
    room = 2**20 - len(record(notes=""))
    assert read_match(record(notes="x" * room)).extras["notes"] == "x" * room
    with pytest.raises(BadRecord, match="1 MB"):
        read_match(record(notes="x" * (room + 1)))


def test_a_record_that_could_not_be_read_is_never_written():
    match = played(Pig())
    match.extras["notes"] = "x" * 2**20
    with pytest.raises(BadRecord, match="1 MB"):
        write_match(match)


@pytest.mark.parametrize("key", ["format", "version", "game", "options", "players", "steps"])
@given(value=JSON)
def test_any_value_for_any_key_gives_a_match_or_a_named_refusal(key, value):
    with contextlib.suppress(ThunderpigError):
        match = read_match(json.dumps(json.loads(record()) | {key: value}))
        assert read_match(write_match(match)).state == match.state
