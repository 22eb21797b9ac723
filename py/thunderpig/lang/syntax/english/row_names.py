"""Whether a text has lanes or a score card. Their phrases are read only if it does."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from thunderpig.lang.mistakes import Mistake
from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.english.line import words_of
from thunderpig.lang.syntax.english.matching import matched
from thunderpig.lang.syntax.english.phrases.row_headings import HOLDERS, RACERS
from thunderpig.lang.syntax.english.talk import Talk
from thunderpig.lang.syntax.english.wording import Word
from thunderpig.lang.syntax.made_names import MadeNames, RowName

_SIGNS = frozenset((*HOLDERS, *RACERS, tree.BOX, "bonus", "card", "scorecard", "sheet", "score"))
_SOME_ROW = frozenset([RowName("?")])
_LONGEST_NAMING = 8


def rows_made_by(line: tree.Line, written: Sequence[str], names: MadeNames) -> list[tree.Phrase]:
    """For a line at the far left that is no other heading, and so was in no text that compiled."""
    words, names = words_of(written[line.number - 1], names), names._replace(rows=_SOME_ROW)
    if all(word.forms.isdisjoint(_SIGNS) for word in words):
        return []
    found = _opening("row_naming", words, names, len(words))
    if tree.ScoreCard() in found:
        for each in line.body:
            words = words_of(written[each.number - 1], names)
            found += _opening("box_naming", words, names, _LONGEST_NAMING)
    return found


def _opening(kind: str, words: tuple[Word, ...], names: MadeNames, most: int) -> list[tree.Phrase]:
    """The rest of the line may use names that are not known yet."""
    for end in range(min(most, len(words)), 0, -1):
        if match := matched(kind, words[:end], names.among(names.settings)).match:
            with suppress(Mistake):
                made = match.read(Talk(names))
                assert isinstance(made, tuple)
                return [each.phrase for each in made]
    return []


def with_a_likely_row(words: Sequence[Word], names: MadeNames) -> MadeNames | None:
    """For a line such as `fill a box`, in a text that has yet to say what boxes there are."""
    row = next((each for each in _likely_rows(words) if not names.is_a_row(each.name)), None)
    is_free = row and not names.has_board and row.name not in names.all
    return names._replace(rows=names.rows | {row}) if row and is_free else None


def _likely_rows(words: Sequence[Word]) -> Iterator[RowName]:
    for word in words:
        if tree.BOX in word.forms:
            yield RowName(tree.BOX)
        for name in sorted(word.forms & {*RACERS, "lane", "column"}):
            yield RowName(name, "lane", name == "column")
