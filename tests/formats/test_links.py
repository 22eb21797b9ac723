import base64
import json
import textwrap
import tracemalloc
import zlib
from urllib.parse import quote

import pytest

from tests.matches import FIXTURES, record
from thunderpig import BadRecord
from thunderpig.examples import example
from thunderpig.formats.critique import Critique, Question
from thunderpig.formats.incoming import SharedGame, things_in
from thunderpig.formats.links import MAX_BYTES, code_for
from thunderpig.formats.writing import version_of, written
from thunderpig.lang.compiler import compile_rules

GAME = SharedGame(example("pig") + "note: é 猪 </script>\n")
LINK = "https://tpig1.example/thunderpig/#/open/" + code_for(GAME.as_json())


def by_the_book(packed):
    """A code, made as docs/records.md says."""
    head = len(packed).to_bytes(3, "big") + zlib.crc32(packed).to_bytes(4, "big")
    return "TPIG1" + base64.b32encode(head + packed).decode().strip("=")


@pytest.mark.parametrize(
    "sent",
    [
        LINK,
        LINK.rpartition("/")[2].lower(),
        f"  \u00a0{LINK}\u200b\r\n",
        f"Here is our game: <{LINK}>. Sent from my tablet",
        "\n> ".join(textwrap.wrap(LINK, 41)),
        "=\r\n".join(textwrap.wrap(LINK, 75)),
        "<br>".join(textwrap.wrap(LINK, 60)).replace("/", "&#x2F;"),
        "&nbsp;".join(textwrap.wrap(LINK, 60)),
        json.dumps("\n".join(textwrap.wrap(LINK, 60))).replace("/", "\\/"),
        LINK.replace("#", "%23"),
        f"https://filter.example/?url={quote(quote(' '.join(textwrap.wrap(LINK, 50)), safe=''))}&data=05",
        f"We changed it so that\neach round: you roll twice\n{LINK}",
        LINK.encode("utf-16"),
        by_the_book(zlib.compress(GAME.as_json().encode(), 1, -15)),
    ],
    ids=range(14),
)
def test_a_link_opens_however_it_was_wrapped_escaped_or_padded(sent):
    assert things_in(sent) == [GAME]


def test_a_link_cut_anywhere_says_that_it_was_cut():
    for end in range(LINK.index("/open/") + 6, len(LINK)):
        for after in ("", " so thanks for all the dice" * 40):
            [error] = things_in(LINK[:end] + after)
            assert "cut" in str(error), end
    assert "cut" in str(things_in(LINK[100:])[0])


def test_one_changed_letter_is_noticed():
    for place in range(LINK.index("/open/") + 12, len(LINK) - 1):
        [error] = things_in(LINK[:place] + ("B" if LINK[place] == "Z" else "Z") + LINK[place + 1 :])
        assert isinstance(error, BadRecord)


def test_several_links_come_at_once_and_a_bad_one_spoils_no_other():
    first, error, last = things_in(f"1. {LINK}\n2. {LINK[:-30]}\n3. {code_for(record())}")
    assert (first, "cut" in str(error), last.record.game) == (GAME, True, "pig")


def test_a_link_may_hold_256_kb_and_a_bomb_is_refused_before_it_is_inflated():
    fits = record(note="").replace('""', '"' + " " * (MAX_BYTES - len(record(note=""))) + '"')
    assert len(things_in(code_for(fits))[0].text) == MAX_BYTES
    with pytest.raises(BadRecord, match="256 KB"):
        code_for(fits + " ")
    bomb = by_the_book(zlib.compress(b" " * 50_000_000, 6, -15))
    tracemalloc.start()
    [error] = things_in(bomb)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert "256 KB" in str(error)
    assert peak < 3_000_000


@pytest.mark.parametrize(
    ("source", "says"),
    [
        ("", "empty"),
        ("hello", "not a Thunderpig link"),
        (
            code_for('{"format": "thunderpig-backup", "version": 1, "items": {}}'),
            "only be opened as a file",
        ),
        (LINK.replace("/TPIG1", "/TPIG2"), "newer Thunderpig"),
        ('{"format": "thunderpig-critique", "version": 2}', "newer Thunderpig"),
        ('{"format": "thunderpig-critique", "version": 1, "game": "../x"}', '"game" must be'),
        ('{"format": "thunderpig-backup", "version": 1, "items": {"a": 1}}', '"items" must be'),
        ('{"format": "thunderpig-game", "version": 1, "te', "cut short"),
        ("on your turn:\n" + "#" * 70_000, "64 KB"),
        ('{"a": 1}', "not a game"),
        (b"\x89PNG\xff", "not text"),
    ],
    ids=range(11),
)
def test_what_cannot_be_opened_says_why(source, says):
    assert says in str(things_in(source)[0])


def test_a_version_is_named_by_its_words_and_not_by_how_they_were_saved():
    assert version_of("abc") == "ba7816bf8f01"  # SHA-256's published test value
    resaved = "\ufeff\r\n" + GAME.text.replace("\n", "  \r\n\r\n").replace("é", "e\u0301")
    assert (
        version_of(resaved) == version_of(GAME.text) != version_of(GAME.text.replace("100", "99"))
    )


@pytest.mark.parametrize("text", [GAME.text, example("bump"), "on your turn: roll 1 die"])
def test_a_remix_credits_its_source_and_still_plays(text):
    rules = compile_rules(written(text).remixed())
    assert f"Remixed from {rules.title}, version {version_of(text)[:6]}." in rules.design.notes


def test_a_link_and_a_critique_from_version_1_open():
    text = "game Race\nfirst to 20 wins\n\non your turn:\n    roll 1 die\n    add the roll to your score\n"
    assert things_in((FIXTURES / "link-v1.txt").read_bytes()) == [SharedGame(text)]
    ratings = (("certainty", 1), ("uncertainty", 4), ("risk", 2), ("clarity", 5), ("fun", 3))
    question = Question(2, "first to 20 wins", "What if we tie?")
    assert things_in((FIXTURES / "critique-v1.json").read_bytes()) == [
        Critique(
            version_of(text),
            "Race",
            "Les Élans",
            ratings,
            "It is quick.",
            "Add a choice.",
            (question,),
        )
    ]
