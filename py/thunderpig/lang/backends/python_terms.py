"""Writes a term as a Python expression."""

from thunderpig.lang import limits
from thunderpig.lang.check import operations as op
from thunderpig.lang.check import terms
from thunderpig.lang.check.terms import (
    Call,
    Constant,
    Each,
    Gather,
    IfElse,
    Joined,
    Let,
    Option,
    Read,
    Term,
    Variable,
)

# Any other operation is a call to the runtime's function of the same name.
SPELLED_OUT = {
    op.ADD: "({} + {})",
    op.SUBTRACT: "({} - {})",
    op.MULTIPLY: "({} * {})",
    op.DIVIDE: "({} // {})",
    op.REMAINDER: "({} % {})",
    op.NEGATE: "(-{})",
    op.LARGER: "max({}, {})",
    op.SMALLER: "min({}, {})",
    op.DIFFERENCE: "abs({} - {})",
    op.DIVISOR: "({} or by_zero())",
    op.SOMETHING_TO_CHOOSE: "({} or nothing_to_choose())",
    op.EQUAL: "({} == {})",
    op.AT_LEAST: "({} >= {})",
    op.AT_MOST: "({} <= {})",
    op.MORE: "({} > {})",
    op.LESS: "({} < {})",
    op.BETWEEN: "({} <= {} <= {})",
    op.NOT: "(not {})",
    op.IS_EMPTY: "(not {})",
    op.IS_DONE: "({} is None)",
    op.LENGTH: "len({})",
    op.FIRST: "{}[0]",
    op.OF_SEAT: "{}[{}]",
    op.NUMBERS_IN_ORDER: "tuple(sorted({}))",
    op.BEST_OF: "max({})",
    op.PLAYER_COUNT: "players",
    op.EVERY_SEAT: "every_seat",
    op.NOBODY_OUT: "nobody_out",
    op.FOR_EVERY_SEAT: "(({},) * players)",
    op.SQUARE_UNDER: "({} % stride)",
    op.NEW_TOKEN: "({} * stride)",
    op.HOLDING: "alone[{}]",
    op.RIVALS: "rivals[{}]",
    op.HOP_TOKEN: "{}.token",
    op.HOP_END: "{}.end",
    op.HOP_DISTANCE: "{}.distance",
    op.PAID: "(spend({}) or {})",
}
# On a short list these are free, so there is no need to call the runtime.
_ON_A_SHORT_LIST = {op.SUM: "sum({0})", op.COUNT: "{0}.count({1})", op.CONTAINS: "({1} in {0})"}
_GATHERINGS = {
    Gather.ALL: "all({body} for {each} in {items})",
    Gather.ANY: "any({body} for {each} in {items})",
    Gather.KEEP: "tuple([{each} for {each} in {items} if {body}])",
    Gather.COLLECT: "tuple([{body} for {each} in {items}])",
}
_PLAINLY_SMALL = 10**9  # Python compares numbers up to here in one instruction


def name_of(variable: Variable) -> str:
    return variable.role or f"v{variable.number}"


class Expressions:
    """It gathers the constants, which is how a student's words reach the code: as data."""

    def __init__(self) -> None:
        self.constants: dict[object, str] = {}

    def python(self, term: Term) -> str:
        match term:
            case Call():
                return self._call(term)
            case Read(variable):
                return name_of(variable)
            case Constant(value):
                return self._constant(value)
            case Option(position):
                return f"setting{position}"
            case Joined(joint, parts):
                return "(" + f" {joint.value} ".join([self.python(each) for each in parts]) + ")"
            case IfElse(test, yes, no):
                return f"({self.python(yes)} if {self.python(test)} else {self.python(no)})"
            case Let(variable, value, body):
                return f"(lambda {name_of(variable)}: {self.python(body)})({self.python(value)})"
            case Each(gather, variable, items, body):
                parts_in = {"items": self.python(items), "body": self.python(body)}
                return _GATHERINGS[gather].format(each=name_of(variable), **parts_in)

    def stored(self, term: Term) -> str:
        """As `python`, but quicker for a sum. It can stand only at the top of a statement."""
        if isinstance(term, Call) and term.operation is op.WITH_SEAT:
            values, seat, new = term.arguments
            return f"replaced({self.python(values)}, {self.python(seat)}, {self.stored(new)})"
        if (
            isinstance(term, Call)
            and term.operation is op.BOUNDED
            and term.kind is terms.Kind.NUMBER
        ):
            number = self.python(term.arguments[0])
            return f"(n if -{_PLAINLY_SMALL} < (n := {number}) < {_PLAINLY_SMALL} else bounded(n))"
        return self.python(term)

    def _constant(self, value: object) -> str:
        if value is None or value == () or isinstance(value, int):
            return f"({value})" if isinstance(value, int) and value < 0 else repr(value)
        return self.constants.setdefault(value, f"k{len(self.constants)}")

    def _call(self, call: Call) -> str:
        operation, parts = call.operation, [self.python(each) for each in call.arguments]
        if template := SPELLED_OUT.get(operation):
            return template.format(*parts)
        if operation is op.ITEMS:
            return "(" + "".join(f"{each}, " for each in parts) + ")"
        if operation is op.CHAINED:
            return "(" + "".join(f"*{each}, " for each in parts) + ")"
        python = f"{operation.name}({', '.join(parts)})"
        return (
            self._on_a_short_list(call, parts, python) if operation in _ON_A_SHORT_LIST else python
        )

    def _on_a_short_list(self, call: Call, parts: list[str], otherwise: str) -> str:
        items, *others = call.arguments
        python = _ON_A_SHORT_LIST[call.operation].format(*parts)
        match items:
            case Read(variable) if variable == terms.ROLL or variable.is_each:
                return python
            case Constant(tuple(known)) if len(known) <= limits.SHORT_LIST:
                return python
            case Call(op.ITEMS, known) if len(known) <= limits.SHORT_LIST:
                return python
            case Read() if all(isinstance(each, Read | Constant) for each in others):
                return f"({python} if len({parts[0]}) <= {limits.SHORT_LIST} else {otherwise})"
        return otherwise
