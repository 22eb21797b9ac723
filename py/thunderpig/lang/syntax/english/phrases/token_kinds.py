"""The ways into the phrases about kinds of token, which are loaded only for a text that has some."""

from collections.abc import Iterator, Sequence

from thunderpig.lang import nouns
from thunderpig.lang.mistakes import Mistake, Spot, unknown
from thunderpig.lang.syntax.english.matching import Later
from thunderpig.lang.syntax.english.patterns import Meaning, finder, phrase
from thunderpig.lang.syntax.english.taken_words import TAKEN_WORDS
from thunderpig.lang.syntax.english.talk import YOU, Lines, Talk
from thunderpig.lang.syntax.english.wording import Word
from thunderpig.lang.syntax.made_names import MadeNames
from thunderpig.lang.syntax.tree import Expression


@finder("has_kinds")
def _has_kinds(_: Sequence[Word], start: int, names: MadeNames) -> Iterator[tuple[int, Meaning]]:
    """It takes no words."""
    if names.kinds:
        from thunderpig.lang.syntax.english.kinds import book  # noqa: F401 - it registers its phrases

        yield start, lambda talk: None


for _kind in ("clause", "offer", "term", "countable", "opener", "heading"):
    phrase(_kind, f"<has_kinds> <kind_{_kind}:meant>", goes_first=True)(
        lambda talk, has_kinds, meant: meant
    )


@phrase("headings", "<has_kinds> <kind_heading> [(.|;|!|,|and|, and) <headings>]", goes_first=True)
def _first_heading(talk: Talk, has_kinds: None, kind_heading: Lines, headings: Lines = ()) -> Lines:
    """`player 1 is the fox` would otherwise name a team."""
    return kind_heading + headings


@phrase("simple_question", "<has_kinds> <kind_question:question>", goes_first=True)
@phrase("predicate", "<has_kinds> <kind_predicate:question>", goes_first=True)
def _asked(talk: Talk, has_kinds: None, question: Expression) -> Expression:
    talk.asked += (question,)
    return question


@finder("no_square")
def _no_square(
    words: Sequence[Word], start: int, names: MadeNames
) -> Iterator[tuple[int, Meaning]]:
    """It takes no words. In `capture the guard on 5`, the 5 is no roll, though `on a 5` would be."""
    noun = words[start - 2] if names.kinds and start > 1 and not words[start].article else None
    if not (noun and ("token" in noun.forms or noun.text in names.kind_words)):
        yield start, lambda talk: None


@finder("strange_mover")
def _strange_mover(
    words: Sequence[Word], start: int, names: MadeNames
) -> Iterator[tuple[int, Meaning]]:
    """`a hare moves 2`, in a text that has no hares. It is tried only once all else has failed."""
    noun, after = words[start], words[start + 1 : start + 2]
    is_strange = noun.text.isalpha() and not noun.forms & {*TAKEN_WORDS, *names.kind_words}

    def refuse(talk: Talk) -> None:
        advice = f"Say who has one, as in `each player has {nouns.one(nouns.singular(noun.text))}`."
        raise unknown(noun.text, names.kind_words, advice, Spot(talk.line, noun.piece.column))

    if "?" in names.own and names.has_board and is_strange and after and "move" in after[0].forms:
        yield len(words), refuse


phrase("heading", "<strange_mover>", goes_first=True)(lambda talk, strange_mover: strange_mover)


@phrase("deed", "<has_kinds> <kind_deed:deed…>", goes_first=True)
def _done(talk: Talk, has_kinds: None, deed: Later[Lines]) -> Lines:
    if talk.subject != YOU and deed.says("your"):
        raise Mistake("Who moves whose token? Start with the token: `your token goes back 2`.")
    return talk.as_you(talk.subject, deed.read)
