"""Each line of English plays as its twin in the plain grammar does, or is refused."""

import re

import pytest

from tests.lang.english import card_frames, test_votes_and_places
from tests.lang.english.kind_frames import every_text_with_kinds
from tests.lang.english.test_secret_lines import every_secret_text
from tests.lang.english.test_team_lines import every_team_text
from tests.lang.english.twins import FRAMES, endings, is_in_the_plain_grammar, table, text_of
from tests.lang.rows import wordings as rows
from thunderpig import compile_rules
from thunderpig.lang.mistakes import BadRules
from thunderpig.lang.syntax.english import matching, patterns
from thunderpig.lang.syntax.printer import printed
from thunderpig.lang.syntax.reading import read

TWINS, TWO_MEANINGS = list(table("twins.txt")), list(table("two_meanings.txt"))
REFUSED, PAIRS = list(table("refused.txt")), list(table("pairs.txt"))


def each_of(rows, names):
    return pytest.mark.parametrize(names, rows, ids=[row[1][-60:] for row in rows])


def mistake_in(text):
    with pytest.raises(BadRules) as raised:
        compile_rules(text)
    return raised.value.mistakes[0]


def with_the_row(text, number, reading):
    rows = text.split("\n")
    margin = re.match(" *", rows[number - 1])[0]
    rows[number - 1 : number] = [margin + each for each in reading.split("\n")]
    return "\n".join(rows)


@each_of(TWINS, ("frame", "english", "plain"))
def test_a_line_plays_as_its_plain_twin(frame, english, plain):
    text, twin = text_of(frame, english), text_of(frame, plain)
    assert is_in_the_plain_grammar(twin)
    assert not is_in_the_plain_grammar(text)
    assert endings(text) == endings(twin)
    if "    <>" in FRAMES[frame]:
        assert endings(twin) != endings(text_of(frame, "go on")), "these dice never bring it about"


@each_of(TWINS, ("frame", "english", "plain"))
def test_a_line_is_printed_as_something_that_plays_the_same(frame, english, plain):
    rules = read(text := text_of(frame, english), [])
    again = printed(rules)
    assert read(again, []) == rules or endings(again) == endings(text), again


@each_of(PAIRS, ("frame", "both"))
def test_one_word_changes_the_play(frame, both):
    one, other = (re.sub(r"\{(.*?)\|(.*?)\}", side, both) for side in (r"\1", r"\2"))
    assert endings(text_of(frame, one)) != endings(text_of(frame, other))


@each_of(TWO_MEANINGS, ("frame", "line", "question"))
def test_a_line_with_two_meanings_offers_readings_that_compile(frame, line, question):
    mistake = mistake_in(text := text_of(frame, line))
    assert question in mistake.message
    assert mistake.readings
    plays = [endings(with_the_row(text, mistake.line, each)) for each in mistake.readings]
    assert not plays[1:] or any(each != plays[0] for each in plays)


@each_of(REFUSED, ("frame", "line", "words"))
def test_a_line_that_would_mislead_is_refused(frame, line, words):
    assert words in mistake_in(text_of(frame, line)).message


def test_the_tables_run_every_phrase(monkeypatch):
    run, as_it_was = set(), matching.Match.read

    def noting(match, talk):
        run.add(match.meaning)
        return as_it_was(match, talk)

    monkeypatch.setattr(matching.Match, "read", noting)
    for frame, line, _ in (*TWINS, *TWO_MEANINGS, *REFUSED):
        read(text_of(frame, line), [])
    for text in (
        *every_secret_text(),
        *test_votes_and_places.every_text(),
        *card_frames.every_text(),
        *every_team_text(),
        *rows.EVERY_TEXT,
    ):
        read(text, [])
    for text in every_text_with_kinds():
        read(text, [])
    meanings = {meaning for each in patterns._PATTERNS.values() for _, meaning in each}
    unrun = [f"{each.__module__.rpartition('.')[2]}.{each.__name__}" for each in meanings - run]
    assert sorted(name for name in unrun if "<lambda>" not in name) == []


def test_a_player_who_is_out_is_not_one_of_everyone():
    """Worked by hand: the first goes out with the most points, and the other three play on."""
    lines = (
        "play 1 round // at the start: //     player 1 gets 9 points //     player 2 gets 5 points",
        "    player 1 is out // each round: //     everyone gets a point",
        "    whoever has the most points gets 10 points //     player 3 steals 1 point from everyone",
    )
    assert {scores for scores, _, _ in endings(text_of("whole", " // ".join(lines)), 4)} == {
        (9, 15, 3, 0)
    }
