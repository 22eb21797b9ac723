"""Checks what follows `if`, and turns it into Python."""

from collections.abc import Callable

from thunderpig.lang.expressions import (
    LIST,
    NUMBER,
    PLAYER,
    PLAYERS,
    WORD,
    Expressions,
    is_the_roll,
)
from thunderpig.lang.mistakes import Mistake
from thunderpig.lang.parser import Node

_ORDERINGS = {
    "is at least": ">=", "≥": ">=", ">=": ">=",
    "is at most": "<=", "≤": "<=", "<=": "<=",
    "is more than": ">", "is greater than": ">", "is over": ">", ">": ">",
    "is less than": "<", "is under": "<", "<": "<",
}  # fmt: skip
_BOUNDS = {"more": "at least", "higher": "at least", "less": "at most", "fewer": "at most"}
_DENIALS = {"no", "not", "cannot", "can't"}
_QUESTIONS = ("compare", "quality", "between", "can_move", "and", "or", "not")


class Questions(Expressions):
    def truth(self, node: Node) -> str:
        if node.kind in ("and", "or"):
            return self._joined(node)
        if node.kind == "not":
            return f"(not {self.truth(node.parts[0])})"
        if node.kind not in _QUESTIONS:
            self.code(node)
            if node.kind == "NUMBER":
                raise Mistake(
                    f"What is {node.text}? Use brackets: `(the roll is 7 or 8) and …`.", node.column
                )
            raise Mistake(
                "This is not a question yet. Add something like `is at least 10`.", node.column
            )
        subject, verb, *rest = node.parts
        crowd = (
            subject.parts[0].text
            if subject.kind == "owned" and subject.parts[0].kind == "CROWD"
            else ""
        )
        # `everyone's score has a 0` looks in the list of scores. Other questions are put to each player.
        is_look_inside = not {"has", "have"}.isdisjoint(verb.text.split())
        if crowd and (crowd.startswith(("anyone", "nobody")) or not is_look_inside):
            return self._asked_of_each(node)
        ask: dict[str, Callable[..., str]] = {
            "compare": self._comparison,
            "quality": self._has_quality,
            "between": self._is_between,
            "can_move": self._can_move,
        }
        python = ask[node.kind](subject, verb, *rest)
        return f"(not {python})" if _denies(verb) else python

    def _joined(self, node: Node) -> str:
        """In `the roll is 2, 3 or 12`, the 3 and the 12 borrow `the roll is`."""
        terms, joint = [], node.kind
        while node.kind == joint:
            node, last = node.parts
            terms.append(last)
        terms = [node, *reversed(terms)]
        groups: list[list[Node]] = []
        for term in terms:
            asked = groups[-1][0] if groups else None
            if asked and asked.kind == "compare" and term.kind not in _QUESTIONS:
                groups[-1].append(asked._replace(parts=(*asked.parts[:2], term)))
            else:
                groups.append([term])
        return "(" + f" {joint} ".join(self._group(group, joint) for group in groups) + ")"

    def _group(self, questions: list[Node], joint: str) -> str:
        if len(questions) == 1:
            return self.truth(questions[0])
        subject, verb, _ = questions[0].parts
        objects = [each.parts[2] for each in questions]
        if (bound := _BOUNDS.get(objects[1].text)) and objects[1].text not in self.slots.named:
            raise Mistake(f"Write `is {bound} {objects[0].text or '…'}`.", objects[1].column)
        objects = [
            part for each in objects for part in (each.parts if each.kind == "list" else [each])
        ]
        if (
            joint == "and"
            and verb.text in ("has", "have")
            and all(each.kind == "NUMBER" for each in objects)
        ):
            objects = [Node("list", subject.column, tuple(objects))]  # `a 6 and a 6` takes two dice
        if joint == "and" and verb.kind != "COMPARES":  # `the roll is a 6 and a 5` names its dice
            objects = [Node("list", subject.column, tuple(objects))]
        if joint == "and" and {"of_a_kind", "pair"} <= {each.kind for each in objects}:
            raise Mistake(
                "Three of a kind has a pair in it already. Did you mean `a full house`?",
                subject.column,
            )
        # `is not 2 or 3` means neither.
        joint = "and" if _denies(verb) else joint
        asked = (
            self.truth(Node("compare", subject.column, (subject, verb, each))) for each in objects
        )
        return "(" + f" {joint} ".join(asked) + ")"

    def _asked_of_each(self, node: Node) -> str:
        (crowd, name), *rest = node.parts[0].parts, *node.parts[1:]
        each = Node("owned", crowd.column, (Node("python", crowd.column, text="q"), name))
        answers = f"{self.truth(node._replace(parts=(each, *rest)))} for q in {self.seats(crowd)}"
        how_many = {"anyone": "any", "nobody": "not any"}.get(crowd.text.split()[0], "all")
        return f"({how_many}({answers}))"

    def _comparison(self, left: Node, verb: Node, right: Node) -> str:
        if ordering := _ORDERINGS.get(verb.text.replace("are ", "is ")):
            return f"({self.number(left)} {ordering} {self.number(right)})"
        if right.kind == "minus" and all(part.kind == "NUMBER" for part in right.parts):
            low, high = (part.text for part in right.parts)
            raise Mistake(
                f"`-` takes away. For a range, write `is between {low} and {high}`.", right.column
            )
        if verb.kind == "COMPARES":
            return self._has(right, left) if verb.text.endswith(" in") else self._has(left, right)
        if right.kind == "list" or (right.kind, right.text) == ("KNOWN", "nothing"):
            is_one_thing = not is_the_roll(left) and self.code(left).kind is not LIST
            is_misfit = (
                is_the_roll(left)
                and right.parts
                and self.dice_in_the_roll not in (None, len(right.parts))
            )
            if is_one_thing or is_misfit:
                raise Mistake(
                    "To ask about any of several, put `or` before the last: `is 2, 3 or 12`.",
                    right.column,
                )
            return f"({self.several(left)} == {self.several(right)})"
        (this, kind), (that, other) = self.one(left), self.one(right)
        is_apart = (kind is PLAYER) != (other is PLAYER) or {kind, other} == {NUMBER, WORD}
        if is_apart or PLAYERS in (kind, other):
            raise Mistake(
                f"These can never be the same: one is {kind.value}, and the other is {other.value}.",
                left.column,
            )
        return f"({this} == {that})"

    def _has(self, items: Node, wanted: Node) -> str:
        if not is_the_roll(items) and (code := self.code(items)).kind in (PLAYER, PLAYERS):
            if code.kind is PLAYER:
                raise Mistake(
                    "Ask about a number of theirs, as in `if your score is at least 10:`.",
                    items.column,
                )
            return f"({self.player(wanted)} in {code.python})"
        if wanted.kind in ("pair", "of_a_kind"):
            size = self.number(wanted.parts[0]) if wanted.parts else 2
            return f"(biggest_match({self.several(items)}) >= {size})"
        if wanted.kind == "full_house":
            return f"is_full_house({self.several(items)})"
        if wanted.kind == "pairs":
            return f"(pairs({self.several(items)}) >= {self.number(wanted.parts[0])})"
        if wanted.kind == "pair_of":
            return f"({self.looked_into(items, wanted.parts[0])}.count({self.number(wanted.parts[0])}) >= 2)"
        if wanted.kind == "run":
            return f"(longest_run({self.several(items)}) >= {self.number(wanted.parts[0])})"
        if wanted.kind == "several":
            count, face = wanted.parts
            return f"({self.looked_into(items, face)}.count({self.number(face)}) >= {self.number(count)})"
        if self.code(wanted).kind is LIST:
            return f"has_all({self.several(items)}, {self.several(wanted)})"
        return f"({self.several(wanted)[1:-2]} in {self.looked_into(items, wanted)})"

    def _has_quality(self, subject: Node, verb: Node, quality: Node) -> str:
        if quality.text in ("even", "odd"):
            return f"({self.number(subject)} % 2 == {int(quality.text == 'odd')})"
        if quality.text == "out":
            return f"({self.slots.out.slot}[{self.player(subject)}] == 1)"
        if quality.text == "empty":
            return f"(not {self.looked_into(subject)})"
        return f"(len(different({self.several(subject)})) == 1)"

    def _is_between(self, subject: Node, verb: Node, low: Node, high: Node) -> str:
        if low.kind == high.kind == "NUMBER" and int(low.text) > int(high.text):
            raise Mistake("Put the smaller number first.", low.column)
        return f"({self.number(low)} <= {self.number(subject)} <= {self.number(high)})"

    def _can_move(self, subject: Node, verb: Node, how: Node) -> str:
        raise NotImplementedError  # boards/moves.py


def _denies(verb: Node) -> bool:
    return verb.kind == "IS_NOT" or not _DENIALS.isdisjoint(verb.text.split())
