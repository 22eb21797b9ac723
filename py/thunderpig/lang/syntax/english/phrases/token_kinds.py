"""The ways into the phrases about kinds of token, which are loaded only for a text that has some."""

from collections.abc import Iterator, Sequence

from thunderpig.lang.mistakes import Mistake
from thunderpig.lang.syntax.english.matching import Later
from thunderpig.lang.syntax.english.patterns import Meaning, finder, phrase
from thunderpig.lang.syntax.english.talk import YOU, Lines, Talk
from thunderpig.lang.syntax.english.wording import Word
from thunderpig.lang.syntax.made_names import MadeNames
from thunderpig.lang.syntax.tree import Expression


@finder("has_kinds")
def _has_kinds(_: Sequence[Word], start: int, names: MadeNames) -> Iterator[tuple[int, Meaning]]:
    """It takes no words."""
    if names.kinds:
        from thunderpig.lang.syntax.english import kinds  # noqa: F401 - it registers its phrases

        yield start, lambda talk: None


for _kind in ("clause", "term", "countable", "opener", "heading"):
    phrase(_kind, f"<has_kinds> <kind_{_kind}:meant>")(lambda talk, has_kinds, meant: meant)


@phrase("simple_question", "<has_kinds> <kind_question:question>")
@phrase("predicate", "<has_kinds> <kind_predicate:question>")
def _asked(talk: Talk, has_kinds: None, question: Expression) -> Expression:
    talk.asked += (question,)
    return question


@phrase("deed", "<has_kinds> <kind_deed:deed…>")
def _done(talk: Talk, has_kinds: None, deed: Later[Lines]) -> Lines:
    if talk.subject != YOU and deed.says("your"):
        raise Mistake("Who moves whose token? Start with the token: `your token goes back 2`.")
    return talk.as_you(talk.subject, deed.read)
