"""The loose reader: finds the sentence inside a line that has a story, or strange words, around it.

In `if you roll a 7 the robber comes and you lose 5 gold`, it leaves out `the robber comes`. It tries
the language's own phrases, as the English reader does, but may leave words out or change them, each at a
price (prices.py), and it keeps the cheapest way to read the line (search.py).
"""

from collections.abc import Iterator, Sequence
from itertools import groupby

from thunderpig.lang.mending.loose.prices import Prices
from thunderpig.lang.mending.loose.search import Way, cheapest
from thunderpig.lang.mending.wording.slips import Wording
from thunderpig.lang.syntax.english.line import words_of
from thunderpig.lang.syntax.english.wording import Word
from thunderpig.lang.syntax.made_names import MadeNames

_MOST_WORDS, _SEARCHES = 30, 2
_SURE_PRICE = 4.5
_SPELLINGS = {"PLURAL": "{}s", "SIZE": "d{}", "TEXT": '"{}"'}


def loose_readings(
    written: str, names: MadeNames, known: frozenset[str], kinds: Sequence[str]
) -> Iterator[Wording]:
    """The cheapest first. `kinds` are those of the phrases that could stand in its place."""
    words = words_of(written, names)
    if not 1 < len(words) <= _MOST_WORDS:
        return
    prices = Prices(words, names, known)
    for _ in range(_SEARCHES):
        way = cheapest(kinds, prices)
        if way is None or not way.price:
            return
        yield _wording(way, words)
        prices.forbid_the_dearest_change_in(way.kept)


def _wording(way: Way, words: Sequence[Word]) -> Wording:
    kept = dict(way.kept)
    runs = groupby(range(len(words)), key=kept.__contains__)
    gaps = (
        _spelled([words[at] for at in run]).strip(" ,.!;-") for is_kept, run in runs if not is_kept
    )
    left_out = " … ".join(gap for gap in gaps if gap not in ("", "and", "so", "but"))
    return Wording(_spelled([word for _, word in way.kept]), way.price <= _SURE_PRICE, left_out)


def _spelled(words: Sequence[Word]) -> str:
    text = ""
    for before, word in zip([None, *words], words, strict=False):
        spelling = _SPELLINGS.get(word.piece.kind, "{}").format(word.text)
        if word.article:
            is_an = word.article == "a" and spelling.startswith((*"aeiou", "8"))
            spelling = f"{'an' if is_an else word.article} {spelling}"
        is_attached = spelling in ("'s", ",", ".", "!", ":", ";", ")") or (
            before and before.text == "("
        )
        text += spelling if is_attached else f" {spelling}"
    return text.strip()
