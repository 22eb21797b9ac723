"""Has lark turn the grammar into parse tables: python3 -m thunderpig.lang.syntax.tables FILE

The build does this once and ships the tables, so a page need neither download lark nor wait for it.
"""

import json
import re
import sys
from pathlib import Path
from typing import Any

from lark import Lark
from lark.grammar import Rule
from lark.parsers.lalr_analysis import Shift

GRAMMAR = Path(__file__).with_name("grammar.lark")


def larks_parser() -> Lark:
    return Lark(GRAMMAR.read_text(encoding="utf-8"), parser="lalr", lexer="basic")


def tables() -> dict[str, Any]:
    """What grammar.py reads."""
    lark = larks_parser()
    table = lark.parser.parser.parser.parse_table
    rules = {rule: number for number, rule in enumerate(lark.rules)}

    # lark numbers its states differently on every run. Ours follow the order of discovery.
    order = [table.start_states["start"]]
    numbers, actions = {order[0]: 0}, []
    for state in order:
        row = {}
        for symbol, (action, target) in sorted(table.states[state].items()):
            if action is Shift and target not in numbers:
                numbers[target] = len(order)
                order.append(target)
            row[symbol] = numbers[target] if action is Shift else -1 - rules[target]
        actions.append(row)
    return {
        "phrases": _phrases(lark),
        "actions": actions,
        "end": numbers[table.end_states["start"]],
        "rules": [
            (rule.origin.name, rule.alias, len(rule.expansion), _kept(rule)) for rule in rules
        ],
    }


def _phrases(lark: Lark) -> dict[str, dict[str, str]]:
    """For each terminal, its phrases and their meanings. lark keeps only one pattern for them all."""
    text = GRAMMAR.read_text(encoding="utf-8")
    written = dict(re.findall(r"^ *([A-Z_]+):(.*)$", text, re.MULTILINE))
    phrases = {}
    for terminal in lark.terminals:
        if choices := written.get(terminal.name):
            meanings = re.findall(r"[A-Z_]+", choices) or [terminal.name]
            phrases[terminal.name] = {
                phrase: meaning
                for meaning in meanings
                for phrase in re.findall(r'"([^"]+)"', written[meaning])
            }
        else:
            phrases[terminal.name] = {terminal.pattern.value: terminal.name}
    return phrases


def _kept(rule: Rule) -> list[int | None]:
    """The places of the symbols that go in the tree, with None where an optional one is left out."""
    kept: list[int | None] = []
    symbols = iter(enumerate(rule.expansion))
    for is_left_out in rule.options.empty_indices or [False] * len(rule.expansion):
        if is_left_out:
            kept.append(None)
            continue
        place, symbol = next(symbols)
        if not getattr(symbol, "filter_out", False):
            kept.append(place)
    return kept


if __name__ == "__main__":
    Path(sys.argv[1]).write_text(json.dumps(tables()), encoding="utf-8")
