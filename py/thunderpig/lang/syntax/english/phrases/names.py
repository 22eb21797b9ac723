"""The text's own names: what each player has, what the table has, and the places that hold them."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from thunderpig.lang.mistakes import Spot, unknown
from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.english.patterns import Meaning, finder, phrase, same
from thunderpig.lang.syntax.english.taken_words import TAKEN_WORDS
from thunderpig.lang.syntax.english.talk import SCORE, YOU, Talk
from thunderpig.lang.syntax.english.wording import Word
from thunderpig.lang.syntax.made_names import MadeNames
from thunderpig.lang.syntax.tree import Who
from thunderpig.lang.syntax.words import RESERVED

# Among the names, it lets any strange word stand for one, so that the mistake can name that word.
ANY_NAME = "?"
# These are the language's words in a few phrases, but are good names too.
_FREE = frozenset((
    "coin", "health", "life", "lives", "heart", "damage", "money", "bank", "star", "strike", "bonus",
    "chip", "token", "counter", "piece", "card", "dollar", "pound", "goal", "total", "middle", "hp",
    "hit", "power", "prize", "bar", "step", "win", "run", "lap", "target", "guess", "bet",
    "gold", "silver",
))  # fmt: skip


def _is_new(word: Word) -> bool:
    is_the_languages = word.text in RESERVED or (
        word.forms & TAKEN_WORDS and not word.forms & _FREE
    )
    return word.piece.kind == "word" and word.text[0].isalpha() and not is_the_languages


def _finds(kind: str, name_for: Callable[[Word, MadeNames], str | None]) -> None:
    @finder(kind)
    def find(words: Sequence[Word], start: int, names: MadeNames) -> Iterator[tuple[int, Meaning]]:
        word, column = words[start], words[start].piece.column
        takes_any = ANY_NAME in names.own and kind in ("counted", "shared")

        def heard(name: str, talk: Talk) -> tree.Name:
            if kind == "counted":
                talk.unit_said = tree.Name(name)
            return tree.Name(name, at=Spot(talk.line, column))

        def refuse(talk: Talk) -> None:
            advice = "Say at the top what it starts at."
            raise unknown(word.text, {*names.all, "points"}, advice, Spot(talk.line, column))

        if word.piece.kind == "word" and (name := name_for(word, names)):
            yield start + 1, partial(heard, name)
        elif takes_any and _is_new(word) and word.text not in names.all:
            yield start + 1, refuse


def _counted(word: Word, names: MadeNames) -> str | None:
    own = names.own - {ANY_NAME} - names.picks  # a pick is not something to gain or lose
    if word.text == "die" and names.hides_dice and "dice" in own:
        return "dice"
    if word.text in own:
        return word.text
    if word.text in names.shared or word.text in names.settings:
        return None
    singular = next(iter(sorted(word.forms & own & {word.text[:-1], word.text[:-2]})), None)
    by_last_word = [name for name in own if name.partition(" ")[2] in (word.text, f"{word.text}s")]
    shortened = by_last_word[0] if len(by_last_word) == 1 else None  # `beans`, for `magic beans`
    return (
        names.counted_by(word.text)
        or singular
        or shortened
        or (SCORE.text if "point" in word.forms else None)
    )


def _among(names: frozenset[str], word: Word) -> str | None:
    return word.text if word.text in names else None


_finds("counted", _counted)
_finds("shared", lambda word, names: _among(names.shared, word))
# `your pot` is the pot, but `your card` is not the last that anyone drew.
_finds(
    "called_yours",
    lambda word, names: _among(names.shared - {"card"} if names.cards else names.shared, word),
)
_finds("setting", lambda word, names: _among(names.settings, word))
_finds("own_die", lambda word, names: _among(names.dice, word))
_finds("area", lambda word, names: _among(names.places, word))


@finder("new")
def _new(words: Sequence[Word], start: int, _: MadeNames) -> Iterator[tuple[int, Meaning]]:
    """A name that is being made, of one word or two."""
    for end in (start + 1, start + 2):
        if end <= len(words) and all(map(_is_new, words[start:end])):
            text = " ".join(word.text for word in words[start:end])
            yield end, lambda talk, text=text: tree.Name(text)


same(
    "unit",
    "<counted>",
    "(piece|bit|bar|coin|point) of <counted>",
    "<counted> (coin|piece|bar|point|nugget)",
)


@phrase("owned", "<whose:who> [own|total|whole|current] <unit> [total]", "<unit> of <who>")
def _owned(talk: Talk, who: Who, unit: tree.Name) -> tree.Owned:
    return tree.Owned(who, unit)


@phrase("owned", "your (tally|running total)")
@phrase("total", "your total")  # only as something to change: as a value, it may be the dice
def _your_total(talk: Talk) -> tree.Owned:
    return tree.Owned(YOU, SCORE)


@phrase("total", "their (total|tally|running total)")
def _their_total(talk: Talk) -> tree.Owned:
    return tree.Owned(talk.subject, SCORE)


same("place", "<shared>", "<owned>", "your <called_yours>", "<total>")


@phrase("place", "<counted>")
def _the_subjects(talk: Talk, counted: tree.Name) -> tree.Owned:
    return tree.Owned(talk.subject, counted)
