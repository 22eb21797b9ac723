"""Writes a term as a JavaScript expression."""

import json
from collections.abc import Iterable

from thunderpig.lang.backends.codes import NONE, Codes
from thunderpig.lang.backends.python_terms import name_of
from thunderpig.lang.check import operations as op
from thunderpig.lang.check import terms
from thunderpig.lang.check.terms import (
    Call,
    Constant,
    Each,
    Gather,
    IfElse,
    Joined,
    Joint,
    Let,
    Option,
    Read,
    Term,
)

# Any other operation is a call to the runtime's function of the same name.
SPELLED_OUT = {
    op.ADD: "small({} + {})",
    op.SUBTRACT: "small({} - {})",
    op.MULTIPLY: "small({} * {})",
    op.NEGATE: "(0 - {})",
    op.LARGER: "Math.max({}, {})",
    op.SMALLER: "Math.min({}, {})",
    op.DIFFERENCE: "small(Math.abs({} - {}))",
    # A number that has a code is far inside these limits.
    op.WORKABLE: "{}",
    op.BOUNDED: "{}",
    op.EQUAL: "({} === {})",
    op.AT_LEAST: "({} >= {})",
    op.AT_MOST: "({} <= {})",
    op.MORE: "({} > {})",
    op.LESS: "({} < {})",
    op.NOT: "(!{})",
    op.IS_EMPTY: "({}.length === 0)",
    op.IS_DONE: f"({{}} === {NONE})",
    op.LENGTH: "{}.length",
    op.FIRST: "{}[0]",
    op.OF_SEAT: "{}[{}]",
    op.BEST_OF: "Math.max(...{})",
    op.PLAYER_COUNT: "players",
    op.EVERY_SEAT: "everySeat",
    op.NOBODY_OUT: "nobodyOut",
    op.TO_BE_NAMED: "{}",
    op.ONLY_FOR: "{}",
    op.HOP_TOKEN: "{}[0]",
    op.HOP_END: "{}[2]",
    op.HOP_DISTANCE: "{}[3]",
    op.PAID: "(spend({}), {})",
}
_ALWAYS_USED = (
    *("small", "addUp", "spend", "collect", "has", "firstOffered", "resume", "meter", "ALLOWANCE"),
    *("settings", "players", "everySeat", "nobodyOut"),
)
_GATHERINGS = {
    Gather.ALL: "{items}.every({each} => {body})",
    Gather.ANY: "{items}.some({each} => {body})",
    Gather.KEEP: "{items}.filter({each} => {body})",
    Gather.COLLECT: "collect({items}, {each} => {body})",
}
_JOINTS = {Joint.AND: " && ", Joint.OR: " || "}


def runtime_name(operation_name: str) -> str:
    first, *others = operation_name.split("_")
    return first + "".join(each.capitalize() for each in others)


class Expressions:
    """It gathers the lists that never change, and the names that are wanted from the runtime."""

    def __init__(self, codes: Codes) -> None:
        self._codes = codes
        self.lists: dict[str, str] = {}
        self.used = dict.fromkeys(_ALWAYS_USED)

    def script(self, term: Term) -> str:
        match term:
            case Call(op.EQUAL, (Read(terms.STEP), Constant(str(label)))):
                return f"(step === {self.label(label)})"
            case Call(op.SUM, (Read(terms.ROLL),)):
                return "(roll.length === 1 ? roll[0] : addUp(roll))"
            case Call():
                return self._call(term)
            case Read(variable):
                return name_of(variable)
            case Constant(value):
                return self._written(self._codes.of(value))
            case Option(position):
                return f"settings[{position}]"
            case Joined(joint, parts):
                return "(" + _JOINTS[joint].join([self.script(each) for each in parts]) + ")"
            case IfElse(test, yes, no):
                return f"({self.script(test)} ? {self.script(yes)} : {self.script(no)})"
            case Let(variable, value, body):
                return f"({name_of(variable)} => {self.script(body)})({self.script(value)})"
            case Each(gather, variable, items, body):
                parts_in = {"items": self.script(items), "body": self.script(body)}
                return _GATHERINGS[gather].format(each=name_of(variable), **parts_in)

    def label(self, label: str) -> int:
        return self._codes.of_label(label)

    def labels(self, labels: Iterable[object]) -> str:
        return self._written(list(dict.fromkeys(self.label(str(each)) for each in labels)))

    def _written(self, code: object) -> str:
        digits = json.dumps(code)
        if isinstance(code, list):
            return self.lists.setdefault(digits, f"k{len(self.lists)}")
        return f"({digits})"

    def _call(self, call: Call) -> str:
        operation, parts = call.operation, [self.script(each) for each in call.arguments]
        if template := SPELLED_OUT.get(operation):
            return template.format(*parts)
        if operation is op.ITEMS:
            return f"[{', '.join(parts)}]"
        if operation is op.CHAINED:
            return "[" + "".join(f"...{each}, " for each in parts) + "]"
        self.used[name := runtime_name(operation.name)] = None
        return f"{name}({', '.join(parts)})"
