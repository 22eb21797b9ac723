"""The generated texts reach every part of every stage, so their independent reading checks it all.

What only English can say is reached by the lines that are played against their plain twins.
"""

from enum import Enum
from functools import cache
from random import Random
from typing import get_args

from tests.fuzz.generated import generated
from tests.fuzz.generated.secrets import with_secrets
from tests.lang.english.card_frames import WAYS
from tests.lang.english.card_frames import text_of as card_text
from tests.lang.english.kind_frames import texts_with_kinds
from tests.lang.english.test_secret_lines import CASES
from tests.lang.english.test_team_lines import every_team_text
from tests.lang.english.test_votes_and_places import PLAYABLE
from tests.lang.english.twins import table, text_of
from tests.lang.random_trees import ONLY_IN_ENGLISH
from tests.lang.rows import wordings as rows
from tests.lang.test_secrets import HANDS as TOLD_IN_SECRET
from thunderpig import compile_rules
from thunderpig.lang.backends.python_terms import SPELLED_OUT
from thunderpig.lang.check import checked, operations
from thunderpig.lang.check.game import check
from thunderpig.lang.check.terms import Operation
from thunderpig.lang.ir.program import lower
from thunderpig.lang.runtime.machine import library
from thunderpig.lang.runtime.meter import Meter
from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.reading import read

TEXTS = 300
OPERATIONS = {name: each for name, each in vars(operations).items() if isinstance(each, Operation)}
CLASSES = [each for each in vars(tree).values() if isinstance(each, type)]


@cache
def produced(*, with_english=True):
    """The classes, enum members and operations in the syntax trees, checked trees and programs."""
    found, waiting = set(), []
    if with_english:
        found = set(produced(with_english=False))
        texts = [text_of(frame, english) for frame, english, _ in table("twins.txt")]
        texts += [text for _, text, _ in rows.TWINS]
        texts += [with_secrets(Random(seed)).text for seed in range(20)]
        texts += [case.values[0] for case in CASES] + [TOLD_IN_SECRET]
        texts += every_team_text() + PLAYABLE
        texts += texts_with_kinds()
        texts += [card_text(frame, english) for frame, english, _ in WAYS]
    else:
        texts = [generated(Random(seed)).text for seed in range(TEXTS)]
    for text in texts:
        rules = read(text, [])
        game = check(rules, [])
        program = lower(game)
        waiting += [rules, game, program.blanks, program.code, program.strategies]
        while waiting:
            part = waiting.pop()
            found.add(part if isinstance(part, Enum | Operation) else type(part))
            if isinstance(part, tree.Node):
                waiting += vars(part).values()
            elif isinstance(part, dict):
                waiting += part.values()
            elif isinstance(part, tuple | list) and not isinstance(part, Operation):
                waiting += part
    return found


def test_every_kind_of_node_is_generated():
    nodes = {each for each in CLASSES if issubclass(each, tree.Node) and not each.__subclasses__()}
    assert nodes - produced() == {tree.Unread, tree.Misnamed}
    assert produced() & nodes - produced(with_english=False) == ONLY_IN_ENGLISH & nodes


def test_every_meaning_of_a_word_is_generated():
    members = {member for each in CLASSES if issubclass(each, Enum) for member in each}
    # A comparison holds the affirmed relation, and whether it is denied.
    denials = {each for each in tree.Relation if each is not each.affirmed}
    assert members - produced() == denials


def test_every_checked_action_is_generated():
    assert {*get_args(checked.Action), *checked.Exit} - produced() == set()


def test_every_operation_is_generated():
    assert [name for name, each in OPERATIONS.items() if each not in produced()] == []


def test_every_operation_is_spelled_out_or_in_the_runtime():
    board = compile_rules("track of 5 squares\non your turn: roll 1 die").design.board
    runtime = library(2, board, Meter(), None)
    spelled_out = {*SPELLED_OUT, operations.ITEMS, operations.CHAINED}
    called = [each.name for each in OPERATIONS.values() if each not in spelled_out]
    assert [name for name in called if not callable(runtime.get(name))] == []


def test_no_two_operations_share_a_name():
    assert len({each.name for each in OPERATIONS.values()}) == len(OPERATIONS)
