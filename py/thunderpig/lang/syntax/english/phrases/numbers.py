"""Numbers, in digits or in words."""

from collections.abc import Iterator, Sequence

from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.english.patterns import Meaning, finder, fixed, phrase, same
from thunderpig.lang.syntax.english.talk import Talk
from thunderpig.lang.syntax.english.wording import Word
from thunderpig.lang.syntax.made_names import MadeNames
from thunderpig.lang.syntax.words import NUMBER_WORDS, PLURAL_WORDS

_TEENS = "thirteen fourteen fifteen sixteen seventeen eighteen nineteen".split()  # noqa: SIM905
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split()  # noqa: SIM905
_PLACINGS = "first second third fourth fifth sixth seventh eighth ninth tenth".split()  # noqa: SIM905
_COUNTS = NUMBER_WORDS | {word: str(count) for count, word in enumerate(_TEENS, 13)}


def _of_kind(kind: str) -> None:
    @finder(kind.lower())
    def find(words: Sequence[Word], start: int, _: MadeNames) -> Iterator[tuple[int, Meaning]]:
        if (piece := words[start].piece).kind == kind:
            yield start + 1, lambda talk: piece.text


for _kind in ("NUMBER", "PLURAL", "SIZE", "TEXT"):
    _of_kind(_kind)

fixed("tens", {10 * place: word for place, word in enumerate(_TENS, 2)})
fixed("placing", dict(enumerate(_PLACINGS, 1)))
fixed("faces_word", {int(digits): word for word, digits in PLURAL_WORDS.items()})


@phrase("digits", "<number>")
@phrase("faces", "<plural:number>")
@phrase("placing", "<number> (st|nd|rd|th)")
def _digits(talk: Talk, number: str) -> int:
    return int(number)


same("faces", "<faces_word>")


@phrase("spelled", "<tens> [[-] <count_word:small>]", "<count_word:small>")
def _below_a_hundred(talk: Talk, tens: int = 0, small: int = 0) -> int:
    return tens + small


fixed("scale", {100: "hundred", 1000: "thousand", 10**6: "million"})


@phrase("whole", "(<spelled:times>|<digits:times>|a!) <scale> [[and] <spelled:rest>]")
def _large(talk: Talk, scale: int, times: int = 1, rest: int = 0) -> int:
    return times * scale + rest


same("whole", "<digits>", "<spelled>")


@finder("count_word")
def _count_word(words: Sequence[Word], start: int, _: MadeNames) -> Iterator[tuple[int, Meaning]]:
    """Just as it is spelled, since `ones` and `sixes` are faces."""
    if words[start].piece.kind == "word" and (digits := _COUNTS.get(words[start].text)):
        yield start + 1, lambda talk: int(digits)


@phrase("figure", "[the number] <whole>")
def _figure(talk: Talk, whole: int) -> tree.Number:
    return tree.Number(whole)


@phrase("together", "<figure> (,|, and|and) <together:figures>", "<figure>")
@phrase("figures", "<figure> [,|, or|or|/] <figures>", "<figure> (,|, or|or|/) <figure:last>")
@phrase("listed", "<figure> (,|, and|and|, or|or) <listed:figures>", "<figure>")
def _several(
    talk: Talk,
    figure: tree.Number,
    figures: Sequence[tree.Number] = (),
    last: tree.Number | None = None,
) -> Sequence[tree.Number]:
    return [figure, last] if last else [figure, *figures]
