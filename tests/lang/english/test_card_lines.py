"""Each way to say something about cards means what its printed form does, or is refused."""

import pytest

from tests.checker import check_random_match
from tests.lang.english.card_frames import REFUSED, WAYS, text_of
from tests.lang.english.test_lines import each_of, mistake_in
from thunderpig import compile_rules
from thunderpig.lang.read_back import read_back
from thunderpig.lang.remarks import fixes_for, remarks_on
from thunderpig.lang.syntax.printer import printed
from thunderpig.lang.syntax.reading import read


@each_of(WAYS, ("frame", "english", "plain"))
def test_a_line_means_what_its_printed_form_does(frame, english, plain):
    text, twin = text_of(frame, english), text_of(frame, plain)
    assert printed(read(text, [])) == printed(read(twin, []))
    assert plain.split(" // ")[-1].strip() in printed(read(text, []))
    check_random_match(compile_rules(text)(3), 0)


@each_of(REFUSED, ("frame", "line", "words"))
def test_a_line_that_would_mislead_is_refused(frame, line, words):
    assert words in mistake_in(text_of(frame, line)).message


@pytest.mark.parametrize(
    ("lines", "added"),
    [
        ("draw a card and score it", "the deck has 4 copies of 1 to 10"),
        ("take a card from the deck\n    score the card", "the deck has 4 copies of 1 to 10"),
        ("draw a card\n    if it is an ace, you get a point", "use a standard deck"),
        ("pull one out of the bag\n    you get a point", "a bag has 5 gold and 2 bombs"),
    ],
)
def test_a_draw_with_no_pile_is_offered_one(lines, added):
    text = f"play 3 rounds\non your turn:\n    {lines}\n"
    first = remarks_on(text)[0]
    assert (first.code, first.line) == ("no-deck", 3)
    assert fixes_for(text, first)[0].text == text.replace("rounds\n", f"rounds\n{added}\n")


def test_a_play_with_no_hands_is_offered_a_deal():
    text = "play 3 rounds\na deck of 1 to 40\non your turn:\n    play a card and score it\n"
    [mistake] = remarks_on(text)
    assert remarks_on(mended := fixes_for(text, mistake)[0].text) == []
    assert "everyone starts with 5 cards" in mended


def test_a_slip_in_a_cards_name_is_mended():
    text = text_of("bag", "draw one // if it is a bomg, lose a life")
    assert fixes_for(text, remarks_on(text)[0])[0].text == text.replace("bomg", "bomb")


def test_the_read_back_says_where_a_drawn_card_goes():
    on_the_table, in_a_hand = (text_of(frame, "draw a card") for frame in ("table", "hands"))
    assert read_back(on_the_table, 4).startswith("`turn up a card from the deck`\nEveryone sees")
    assert read_back(in_a_hand, 7).startswith("`draw a card from the deck into your hand`\nOnly")
