"""Which lines of a block go together."""

from collections.abc import Iterator, Sequence

from thunderpig.lang.syntax import tree


def groups_in(lines: Sequence[tree.Line]) -> Iterator[list[tree.Line]]:
    """Each line, with the `otherwise` or `if you cannot` lines that follow it."""
    group: list[tree.Line] = []
    for line in lines:
        if group and not _follows(group, line.phrase):
            yield group
            group = []
        group.append(line)
    if group:
        yield group


def _follows(group: Sequence[tree.Line], phrase: tree.Phrase) -> bool:
    first, last = group[0].phrase, group[-1].phrase
    if isinstance(phrase, tree.Otherwise):
        return isinstance(first, tree.If) and last != tree.Otherwise()
    return isinstance(phrase, tree.IfYouCannot) and isinstance(last, tree.Fallible)
