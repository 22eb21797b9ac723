"""Lets a kind's name stand wherever the plain grammar has `token` or `tokens`."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache

from thunderpig.lang import nouns
from thunderpig.lang.syntax.grammar import grammar
from thunderpig.lang.syntax.parser import Leaf


@lru_cache(maxsize=16)
def kinds_by_spelling(kinds: frozenset[str]) -> Mapping[str, str]:
    plurals = {spelling: kind for kind in sorted(kinds) for spelling in nouns.spellings(kind)}
    return plurals | {kind: kind for kind in kinds}


def about_a_kind(ahead: Sequence[str], kinds: frozenset[str], column: int) -> Iterator[Leaf]:
    """The readings of these words that end in the first kind among them."""
    known = kinds_by_spelling(kinds)
    place = next((place for place, word in enumerate(ahead) if word in known), None)
    if place is None:
        return
    kind, text = known[ahead[place]], " ".join(ahead[: place + 1])
    if text == kind:
        yield Leaf("B_TOKENS", text, column, "A_TOKEN", 1, kind)
    for noun in ("token", "tokens") if ahead[place] == kind else ("tokens",):
        said = [*ahead[:place], noun]
        for words, terminal, meaning in grammar().by_first_word.get(said[0], ()):
            if words == said and terminal in ("B_TOKENS", "B_NEW"):
                yield Leaf(terminal, text, column, meaning, len(words), kind)
