"""Reads a text into its tree: each row becomes a line, under the line that owns it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import TypeAlias

from thunderpig.lang import limits
from thunderpig.lang.mistakes import Mistake, Noting, Spot
from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.building import build
from thunderpig.lang.syntax.diagnosis import diagnosis
from thunderpig.lang.syntax.made_names import MadeNames, is_plain, made_names
from thunderpig.lang.syntax.own_words import OwnWords
from thunderpig.lang.syntax.parser import Stuck, parse
from thunderpig.lang.syntax.prose import has_board
from thunderpig.lang.syntax.rows import Clause, Row, own_words_in, rows_in
from thunderpig.lang.syntax.words import FILLERS

# For each clause that the plain grammar refused. They are slow, and the clause may yet be English.
_Diagnoses: TypeAlias = dict[Spot, Callable[[MadeNames], Mistake]]
_EMPTY = "Nothing happens here. Put the lines that belong to it underneath, moved to the right."
_TOO_FAR = (
    "This line is further right than the one above, which does not end in a colon. Line them up."
)
_ADRIFT = "This line does not line up with any line above it. Move it left or right until it does."


@dataclass
class _Draft:
    """A line that may yet be given more lines."""

    phrase: tree.Phrase
    above: tuple[tree.Aside, ...] = ()
    comment: str = ""
    body: list["_Draft"] = field(default_factory=list)
    indent: int | None = None  # of its body, once it has one


def read(text: str, mistakes: list[Mistake]) -> tree.Rules:
    """Adds to `mistakes`. What cannot be read is kept in the tree as it was written."""
    rules, stuck = read_plainly(text, mistakes)
    lines = tree.all_lines(rules.lines)
    made = made_names((line.phrase for line in lines), has_board(text))
    if not is_plain(rules.lines, made):
        from thunderpig.lang.syntax.english.reading import with_english  # most texts need none

        rules = with_english(text, rules, mistakes)
        made = made_names((line.phrase for line in tree.all_lines(rules.lines)), made.has_board)
    unread = (line for line in tree.all_lines(rules.lines) if isinstance(line.phrase, tree.Unread))
    for line in unread:
        if line.at in stuck and len(mistakes) < limits.LINES_EXPLAINED:
            mistakes.append(stuck[line.at](made).at(line.at))
    mistakes += _empty_blocks(rules)
    return rules


def _empty_blocks(rules: tree.Rules) -> list[Mistake]:
    phrases = (line.phrase for line in tree.all_lines(rules.lines) if not line.body)
    openers = (each for each in phrases if isinstance(each, tree.Opener))
    return [
        each.mistake(_EMPTY, "empty-block")
        for each in openers
        if not isinstance(each, tree.Picture)
    ]


def read_plainly(text: str, mistakes: list[Mistake]) -> tuple[tree.Rules, _Diagnoses]:
    """By the plain grammar alone."""
    rows, stuck = list(rows_in(text, mistakes)), _Diagnoses()
    own, top = own_words_in(text, rows), _Draft(tree.Unread(""))
    blocks, asides = [top], list[tree.Aside]()
    for row in rows:
        if not isinstance(row, Row):
            asides.append(row)
            continue
        drafts = [_Draft(_phrase_in(each, row, own, mistakes, stuck)) for each in row.clauses]
        drafts[0].above, drafts[-1].comment, asides = tuple(asides), row.comment, []
        at = Spot(row.number, row.indent + 1)
        with Noting(mistakes, at):
            _close_blocks(blocks, row.indent)
        if len(blocks) + len(drafts) - 2 > limits.NESTING:
            advice = f"Blocks are nested more than {limits.NESTING} deep, the limit."
            mistakes.append(Mistake(advice, at))
            return tree.Rules(()), stuck
        for parent, draft in zip([blocks[-1], *drafts], drafts, strict=False):
            parent.body.append(draft)
        if isinstance(drafts[-1].phrase, tree.Opener | tree.Unread):
            blocks.append(drafts[-1])
    while asides and isinstance(asides[-1], tree.Blank):
        asides.pop()
    return tree.Rules(_finished(top.body), tuple(asides)), stuck


def _finished(drafts: Sequence[_Draft]) -> tuple[tree.Line, ...]:
    lines = []
    for draft in drafts:
        phrase, body = draft.phrase, _finished(draft.body)
        is_inline = bool(body) and body[0].number == phrase.at.line
        lines.append(tree.Line(phrase, body, is_inline, draft.above, draft.comment, at=phrase.at))
    return tuple(lines)


def _close_blocks(blocks: list[_Draft], indent: int) -> None:
    """Leaves on top the block that a line with this indent belongs to."""

    def margin(place: int) -> int:
        return blocks[place].indent or 0

    if blocks[-1].indent is None:
        if len(blocks) == 1 or indent > margin(-2):
            blocks[-1].indent = indent
            return
        blocks.pop()
    depth = len(blocks)
    while len(blocks) > 1 and indent < margin(-1) and indent <= margin(-2):
        blocks.pop()
    if indent != margin(-1) and not (len(blocks) == 1 and indent < margin(0)):
        message = _TOO_FAR if indent > margin(-1) and len(blocks) == depth else _ADRIFT
        raise Mistake(message, code="bad-indent")


def _phrase_in(
    clause: Clause | tree.Phrase,
    row: Row,
    own: OwnWords,
    mistakes: list[Mistake],
    diagnoses: _Diagnoses,
) -> tree.Phrase:
    if not isinstance(clause, Clause):
        return clause
    at = Spot(row.number, clause.pieces[0].column)
    if named := _rule_or_do(clause, at, mistakes):
        return named
    with Noting(mistakes, at):
        try:
            return build(parse(clause.pieces, own.among(clause.pieces)), row.number)
        except Stuck as stuck:
            is_at_left = not row.indent and clause is row.clauses[0]
            diagnoses[at] = partial(diagnosis, clause.pieces, own, stuck, is_at_left=is_at_left)
    return tree.Unread(clause.written, at=at)


def _rule_or_do(clause: Clause, at: Spot, mistakes: list[Mistake]) -> tree.Phrase | None:
    """A rule's name is any words at all, so the grammar cannot read it."""
    first, *rest = clause.pieces
    if first.kind != "word" or first.text not in ("rule", "do"):
        return None
    has_colon = clause.pieces[-1][:2] == ("word", ":")
    words = rest[:-1] if has_colon else rest
    name = " ".join(each.text for each in words if each.text not in FILLERS)
    wording = clause.written[words[0].column - first.column :] if words else ""
    if first.text == "rule" and name:
        if not has_colon:
            last = Spot(at.line, clause.pieces[-1].column)
            mistakes.append(
                Mistake("This line needs a colon at its end.", last, code="needs-a-colon")
            )
        return tree.Rule(name, wording.rstrip(".!。").rstrip(":： "), at=at)
    if first.text == "do" and not has_colon and name not in ("", "nothing"):
        return tree.Do(name, wording, at=at)
    return None
