"""Our driver does what lark's own parser does, and what it matches becomes typed nodes."""

import re
from dataclasses import FrozenInstanceError, fields
from functools import cache
from random import Random
from types import UnionType
from typing import get_args, get_origin, get_type_hints

import pytest
from lark import Token, Tree

from tests.lang.corpus import EXAMPLES, FIRST_WORDINGS, FROM_THE_REFERENCE, damaged, generated_text
from thunderpig.lang.syntax import building, tree
from thunderpig.lang.syntax.grammar import END, grammar
from thunderpig.lang.syntax.parser import Branch, Driver, Leaf, Stuck, leaves
from thunderpig.lang.syntax.reading import read
from thunderpig.lang.syntax.rows import Clause, Row, own_words_in, rows_in
from thunderpig.lang.syntax.tables import GRAMMAR, larks_parser, tables
from thunderpig.lang.syntax.words import split_lines

LARK = larks_parser()
TERMINALS = {each.name for rule in LARK.rules for each in rule.expansion if each.is_term} | {END}
SOURCES = {
    "examples": lambda: EXAMPLES,
    "first wordings": lambda: FIRST_WORDINGS,
    "reference": lambda: FROM_THE_REFERENCE,
    "generated": lambda: [generated_text(seed) for seed in range(25)],
    "damaged": lambda: [
        damaged(text, Random(seed), share=1)
        for seed, text in enumerate([*EXAMPLES, *map(generated_text, range(10))])
    ],
}


def clauses_in(texts):
    found = {}
    for text in texts:
        rows = list(rows_in(text, []))
        own = own_words_in(text, rows)
        for clause in (each for row in rows if isinstance(row, Row) for each in row.clauses):
            if isinstance(clause, Clause):
                found[clause.written, own.among(clause.pieces)] = clause
    return [(clause, own) for (_, own), clause in found.items()]


_ACCEPTED = {}


def accepted_by(lark):
    """lark finds these by trying each, which is slow, and they depend only on its stack of states."""
    states = tuple(lark.parser_state.state_stack)
    if states not in _ACCEPTED:
        _ACCEPTED[states] = lark.accepts()
    return _ACCEPTED[states]


def from_lark(part):
    """A rule with no `-> name` hands its parts to the rule around it."""
    if not isinstance(part, Tree):
        return [None if part is None else (part.type, part.value)]
    parts = [each for child in part.children for each in from_lark(child)]
    return [(part.data, parts)] if part.data in aliases() and type(part.data) is str else parts


def from_ours(part):
    if isinstance(part, Branch):
        return part.name, [from_ours(each) for each in part.parts]
    return part and (part.terminal, part.text)


@cache
def aliases():
    return set(re.findall(r"^[^/].*-> (\w+)$", GRAMMAR.read_text(encoding="utf-8"), re.MULTILINE))


def is_read_by_both(clause, own):
    ours, lark = Driver(), LARK.parse_interactive()

    def agreed(terminal):
        if tuple(lark.parser_state.state_stack) not in _ACCEPTED:
            assert set(filter(ours.can_take, TERMINALS)) == accepted_by(lark), clause.written
        assert ours.can_take(terminal) == (terminal in accepted_by(lark)), clause.written
        return ours.can_take(terminal)

    try:
        for leaf in leaves(clause.pieces, own, agreed):
            ours.take(leaf)
            result = lark.feed_token(Token(leaf.terminal, leaf.text))
    except Stuck:
        return False
    assert [from_ours(ours.result())] == from_lark(result), clause.written
    return True


@pytest.mark.parametrize("source", SOURCES)
def test_our_driver_and_lark_accept_the_same_terminals_and_build_the_same_tree(source):
    were_read = [is_read_by_both(*each) for each in clauses_in(SOURCES[source]())]
    assert were_read.count(True) > 100
    assert source != "damaged" or were_read.count(False) > 100


def test_every_named_rule_has_a_builder_and_every_builder_a_rule():
    assert aliases() == set(building._RULES) == {rule.name for rule in grammar().rules} - {None}


def test_every_meaning_of_a_terminal_stands_for_something_of_its_own():
    for terminal, phrases in tables()["phrases"].items():
        if meanings := set(phrases.values()) - {terminal}:
            built = {building._built(Leaf(terminal, "", 1, each), 1) for each in meanings}
            assert "" not in built, terminal
            assert len(built) == len(meanings), terminal


def is_of_type(value, annotation):
    if isinstance(annotation, UnionType):
        return any(is_of_type(value, each) for each in get_args(annotation))
    if get_origin(annotation) is tuple:
        item, _ = get_args(annotation)
        return type(value) is tuple and all(is_of_type(each, item) for each in value)
    return type(value) is int if annotation is int else isinstance(value, annotation)


@pytest.mark.parametrize("source", SOURCES)
def test_every_node_has_fields_of_their_stated_types_and_a_place_in_the_text(source):
    hints_of = cache(get_type_hints)
    for text in SOURCES[source]():
        rows = split_lines(text)
        for node in read(text, []).walk()[1:]:
            for each in fields(node):
                assert is_of_type(getattr(node, each.name), hints_of(type(node))[each.name]), node
            assert min(node.at) >= 1, node
            written = rows[node.at.line - 1][node.at.column - 1 :]
            # English can mean what it does not spell, so there a column only tells lines apart.
            if source in ("first wordings", "generated"):
                assert isinstance(node, tree.Blank) or written[0] != " ", node
                assert not isinstance(node, tree.Name) or written.casefold().startswith(node.text)


def test_a_node_knows_its_line_and_column():
    [section] = read("\non your turn:\n    if pot is 7: add 2 to pot", []).lines
    [asking] = section.body
    question, adding = asking.phrase.question, asking.body[0].phrase
    nodes = (section, asking, question.subject, question.other, adding, adding.amount, adding.place)
    assert [each.at for each in nodes] == [
        (2, 1),
        (3, 5),
        (3, 8),
        (3, 15),
        (3, 18),
        (3, 22),
        (3, 27),
    ]


def test_nodes_are_equal_wherever_they_stand():
    here, there, other = (
        read(text, []).lines[0].phrase
        for text in ("add 2 to pot", "\n\n  Add  two  to the pot.", "take 2 from pot")
    )
    assert here.at != there.at
    assert (here, hash(here)) == (there, hash(there))
    assert here != other


def test_no_node_can_be_changed():
    for node in {type(each): each for text in EXAMPLES for each in read(text, []).walk()}.values():
        for each in fields(node):
            with pytest.raises(FrozenInstanceError):
                setattr(node, each.name, None)
