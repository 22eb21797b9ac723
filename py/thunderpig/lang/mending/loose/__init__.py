"""The loose reader: finds the sentence inside a line that has a story, or strange words, around it.

In `if you roll a 7 the robber comes and you lose 5 gold`, it leaves out `the robber comes`. It tries
the language's own phrases, as the English reader does, but may leave words out or change them, each at a
price (prices.py), and it keeps the cheapest way to read the line (search.py). A reading is sure only if
all that it leaves out is story (safety.py).
"""

from collections.abc import Iterator, Sequence

from thunderpig.lang.mending.loose.prices import Prices
from thunderpig.lang.mending.loose.safety import gaps_in, is_safe
from thunderpig.lang.mending.loose.search import Way, cheapest
from thunderpig.lang.mending.wording.slips import Wording
from thunderpig.lang.syntax.english.line import words_of
from thunderpig.lang.syntax.english.wording import Word
from thunderpig.lang.syntax.made_names import MadeNames

_MOST_WORDS, _SEARCHES = 30, 2
_SPELLINGS = {"PLURAL": "{}s", "SIZE": "d{}", "TEXT": '"{}"'}


def loose_readings(
    written: str, names: MadeNames, known: frozenset[str], kind: str
) -> Iterator[Wording]:
    """The cheapest first. `kind` is that of the phrases that could stand in its place."""
    words = words_of(written, names)
    if not 1 < len(words) <= _MOST_WORDS:
        return
    prices = Prices(words, names, known)
    for _ in range(_SEARCHES):
        way = cheapest(kind, prices)
        if way is None or not way.price:
            return
        yield (wording := _wording(way, prices))
        if wording.is_sure:
            return
        prices.forbid_the_dearest_change_in(way.kept)


def _wording(way: Way, prices: Prices) -> Wording:
    words = prices.words
    gaps = (_spelled(words[gap.start : gap.stop]) for gap in gaps_in(way.kept, len(words)))
    stories = (gap.strip(" ,.!;-") for gap in gaps)
    left_out = " … ".join(each for each in stories if each not in ("", "and", "so", "but"))
    kept = _spelled([word for _, word in way.kept])
    return Wording(kept, is_safe(way.kept, way.price, prices), left_out)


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
