"""Pasted text, and text from other keyboards, reads as clean text does."""

import pytest

from tests.lang.english.twins import endings, text_of

PLAIN = "if the roll is 6: add 2 to your gold"


@pytest.mark.parametrize(
    "line",
    [
        "- if you roll a 6, get 2 gold",
        "• If you roll a 6, get 2 gold.",
        "* if you roll a 6, get 2 gold",
        "3. If you roll a 6, get 2 gold!!",
        "3) if you roll a 6, get 2 gold",
        "Rule 3: if you roll a 6, get 2 gold",
        "IF YOU ROLL A 6, GET 2 GOLD",
        "if you roll a **6**, get 2 gold :)",
        "if you roll a 6, 🎲 get 2 gold 🎉",
        "if it’s a 6, get 2 gold",
        "if it´s a 6, get 2 gold",
        "if you roll a “6”, get 2 gold",
        "if\u00a0you roll a 6,\u00a0get 2\u202fgold",
        "if you roll a ６，get ２ gold。",
        "ｉｆ ｙｏｕ ｒｏｌｌ ａ ６： ｇｅｔ ２ ｇｏｌｄ",
        "if you roll a ٦, get ٢ gold",
        "\u200eif you roll a \u200f6\u200e, get 2 gold\u200f",
        "\u202aif you roll a 6, get 2 gold\u202c",
        "if you roll a \u20666\u2069, get 2 go\u00adld",
    ],
)
def test_a_line_is_read_however_it_was_typed(line):
    assert endings(text_of("one", line)) == endings(text_of("one", PLAIN))


@pytest.mark.parametrize("mark", ["> ", ">> ", "> > "])
def test_a_text_may_be_quoted_as_in_a_mail(mark):
    rows = text_of("one", "if you roll a 6, get 2 gold").splitlines()
    assert endings("\n".join(mark + row for row in rows)) == endings(text_of("one", PLAIN))


@pytest.mark.parametrize(("old", "new"), [("\n", "\r\n"), ("    ", "\t"), ("    ", "\u00a0" * 4)])
def test_any_line_end_or_indent_will_do(old, new):
    text = text_of("one", "if you roll a 6 //     get 2 gold").replace(old, new)
    assert endings(text) == endings(text_of("one", PLAIN))
