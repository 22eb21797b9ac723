"""Has lark turn the grammar into parse tables: python3 -m thunderpig.lang.lalr FILE

The build does this once and ships the tables, so a page need neither download lark nor wait for it.
"""

import json
import re
import sys
from pathlib import Path
from typing import Any

from lark import Lark
from lark.parsers.lalr_analysis import Shift


def tables() -> dict[str, Any]:
    """`actions` holds, for each state, a state to shift to, or minus one more than a rule's number."""
    grammar = Path(__file__).with_name("grammar.lark").read_text(encoding="utf-8")
    lark = Lark(grammar, parser="lalr", lexer="basic", maybe_placeholders=False)
    table = lark.parser.parser.parser.parse_table
    rules = {rule: number for number, rule in enumerate(lark.rules)}
    phrases = {each.name: [each.pattern.value] for each in lark.terminals}
    for name, choices in re.findall(r"^([A-Z_]+):(.*)$", grammar, re.MULTILINE):
        phrases[name] = re.findall(r'"([^"]+)"', choices)

    # lark numbers its states differently on every run. Ours follow the order of discovery.
    order, actions = [table.start_states["start"]], []
    for state in order:
        row = {}
        for symbol, (action, target) in sorted(table.states[state].items()):
            if action is Shift and target not in order:
                order.append(target)
            row[symbol] = order.index(target) if action is Shift else -1 - rules[target]
        actions.append(row)
    return {
        "phrases": phrases,
        "actions": actions,
        "end": order.index(table.end_states["start"]),
        "rules": [
            (
                rule.origin.name,
                rule.alias,
                [not getattr(each, "filter_out", False) for each in rule.expansion],
            )
            for rule in rules
        ],
    }


if __name__ == "__main__":
    Path(sys.argv[1]).write_text(json.dumps(tables()), encoding="utf-8")
