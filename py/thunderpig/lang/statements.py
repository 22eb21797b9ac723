"""Checks the lines of a block, and adds them to the flow. loops.py and asking.py add more kinds."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from thunderpig.lang import limits
from thunderpig.lang.boards.questions import BoardQuestions
from thunderpig.lang.boards.terms import SQUARE, SQUARES, TOKEN, TOKENS
from thunderpig.lang.expressions import FACE, LIST, NUMBER, PLAYER, PLAYERS
from thunderpig.lang.flow import Flow, Label, TooLong
from thunderpig.lang.lines import Line
from thunderpig.lang.mistakes import Mistake, unknown
from thunderpig.lang.outline import HEADINGS, Outline
from thunderpig.lang.parser import Node
from thunderpig.lang.slots import ON_A_BOARD, Slots, Variable

_STRAYS = {
    "otherwise": "This `otherwise` has no `if`. Line it up under the `if` that it belongs to.",
    "option": "An option belongs under `choose:`, moved to the right.",
    "if_you_cannot": (
        "`if you cannot:` goes straight after a `choose` or a `move` on a line of its own, "
        "lined up with it."
    ),
    "pick": "Only a strategy can `pick`. To let the player decide, write `choose:`.",
}
_STRAYS["otherwise_if"] = _STRAYS["otherwise"]
_MAY_FAIL = ("choose", "move", "put")  # how the kinds start that `if you cannot` may follow
_DEEPEST = 3 * limits.NESTING  # of blocks, counting those inside rules that are done


class Loop(NamedTuple):
    again: Label
    done: Label
    was_you: Variable | None = None  # for `for each player`: who `you` was before it


class Statements(BoardQuestions):
    def __init__(self, outline: Outline, slots: Slots, mistakes: list[Mistake]) -> None:
        super().__init__(outline, slots)
        self.flow, self.mistakes = Flow(), mistakes
        self.loops: list[Loop] = []
        self.turn_end: Label | None = None
        self.round_end: Label | None = None
        self.game_end = Label()
        self.cannot: Label | None = None  # where a choice with no options goes
        self.rules_done: set[str] = set()
        self._doing: list[str] = []
        self._depth = 0

    def block(self, lines: Sequence[Line]) -> None:
        self._depth += 1
        place = 0
        while place < len(lines):
            group = _group_at(lines, place)
            place += len(group)
            with self.reporting(group[0]):
                self._statement(group)
        self._depth -= 1

    @contextmanager
    def reporting(self, line: Line) -> Iterator[None]:
        """A mistake is noted, and compiling goes on, to find the rest."""
        self.flow.line = line.number
        try:
            yield
        except TooLong:
            raise
        except Mistake as mistake:
            self.mistakes.append(mistake.at(line.number, line.node.column))

    def _statement(self, group: Sequence[Line]) -> None:
        line, kind = group[0], group[0].node.kind
        if self._depth > _DEEPEST:
            raise TooLong(
                f"Rules and blocks are nested more than {_DEEPEST} deep here.", 1, line.number
            )
        if kind in HEADINGS or kind in ("row", "meaning"):
            raise Mistake("This line belongs at the far left, outside any block.")
        if self.in_strategy and kind not in ("if", "pick", "otherwise", "otherwise_if"):
            raise Mistake("A strategy can only ask `if` and `pick`. It cannot change the game.")
        if kind in _STRAYS and not (kind == "pick" and self.in_strategy):
            raise Mistake(_STRAYS[kind])
        if kind == "if":
            self._branches(group)
            return
        self.flow.trace(f"ran({line.number})")
        self.cannot, done = Label() if group[1:] else None, Label()
        cannot = self.cannot
        compile_it: Callable[[Line], None] = getattr(self, f"on_{kind}")
        compile_it(line)
        if cannot:
            self.flow.go(done)
            self.flow.mark(cannot)
            self.flow.trace(f"ran({group[1].number})")
            is_move = kind in ("move", "move_to", "choose_mover", "choose_landing")
            if is_move and all(each.node.kind != "say" for each in group[1].walk()):
                self.flow.trace(f"say(who((me,)), {self.slots.constant('could not move')})")
            self.block(group[1].body)
            self.flow.mark(done)

    def _branches(self, group: Sequence[Line]) -> None:
        flow, done = self.flow, Label()
        for line in group:
            onward = Label()
            with self.reporting(line):
                flow.trace(f"ran({line.number})")
                if line.node.parts:
                    flow.unless(self.truth(line.node.parts[0]), onward)
            self.block(line.body)
            flow.go(done)
            flow.mark(onward)
        flow.mark(done)

    def on_do(self, line: Line) -> None:
        name, rules = line.node.text, self.outline.rules
        if name not in rules:
            raise unknown(
                name,
                rules,
                f"Make it first, at the far left: `rule {name[:40]}:`.",
                line.node.column,
            )
        if name in self._doing:
            raise Mistake("A rule cannot do itself. To go round again, use `repeat:`.")
        self.rules_done.add(name)
        self._doing.append(name)
        self.block(rules[name].body)
        self._doing.pop()

    def on_say(self, line: Line) -> None:
        [message] = line.node.parts
        pieces = []
        for part in message.parts if message.kind == "list" else [message]:
            python, kind = (
                (self.slots.constant(part.text), None) if part.kind == "TEXT" else self.code(part)
            )
            if kind is TOKENS:
                python = self.number(part)
            elif kind in (SQUARE, SQUARES, TOKEN):
                python = f"tuple([B.names[each] for each in {self.as_kind(part, SQUARES)}])"
            pieces.append(
                {PLAYER: f"who(({python},))", PLAYERS: f"who({python})"}.get(kind or NUMBER, python)
            )
        self.flow.trace(f"say({', '.join(pieces)})")

    def on_set(self, line: Line) -> None:
        place, value = line.node.parts
        variable, whose = self._place(place)
        if variable.kind in ON_A_BOARD:
            python = self.as_kind(value, variable.kind)
        elif variable.kind is LIST:
            python = self.several(value)
        elif variable.kind is NUMBER:
            python = self.number(value)
        else:
            python, kind = self.one(value)
            if kind is not variable.kind and {kind, variable.kind} & {PLAYER, PLAYERS, *ON_A_BOARD}:
                was = (variable.kind or NUMBER).value
                raise Mistake(
                    f"`{variable.name}` is {was} elsewhere, so it cannot be {kind.value} here.",
                    value.column,
                )
        self._store(variable, whose, lambda old: python)

    def on_add(self, line: Line, sign: str = "+") -> None:
        value, place = line.node.parts
        variable, whose = self._place(place)
        if variable.kind is LIST:
            change = ("bag({} + {})" if sign == "+" else "removed({}, {})").format
            items = self.several(value)
            self._store(variable, whose, lambda old: change(old, items))
        elif variable.kind in (NUMBER, FACE):
            amount, check = self.number(value), "number" if variable.kind is FACE else ""
            self._store(variable, whose, lambda old: f"{check}({old}) {sign} {amount}")
        else:
            raise Mistake(
                f"`{variable.name}` is {(variable.kind or NUMBER).value}, so it cannot go up or down.",
                place.column,
            )

    def on_take(self, line: Line) -> None:
        self.on_add(line, "-")

    def on_gain(self, line: Line, sign: str = "+") -> None:
        """`you gain 3`, `you gain a point`, `you lose 2 lives` and `you lose a life`."""
        player, *what = line.node.parts
        unit = (
            what.pop()
            if what and what[-1].kind == "NAME" and (what[1:] or self._unit(what[-1]))
            else None
        )
        variable = (
            (self._unit(unit) or self.variable(unit, each=True)) if unit else self.slots.score
        )
        if variable.kind is not NUMBER:
            raise Mistake(f"`{variable.name}` is not a number, so it cannot go up or down.")
        for each in what if sign == "-" else ():
            if (
                each.kind == "owned"
                and each.parts[0].text == "your"
                and each.parts[1].text != "score"
            ):
                name = each.parts[1].text
                raise Mistake(
                    f"Write `set your {name} to 0`, or `take your {name} from your score`.",
                    each.column,
                )
        if what and (what[0].kind, what[0].text) == ("KNOWN", "round"):
            raise Mistake(
                "A round has no winner of its own. Write `you score 1`, or `end the round`."
            )
        amount = self.number(what[0]) if what else "1"
        self._store(variable, self.player(player), lambda old: f"{old} {sign} {amount}")

    def _unit(self, name: Node) -> Variable | None:
        """The players' own number that a word like `life` counts."""
        if name.text in self.settings or (
            name.text in self.slots.named and not self.slots.named[name.text].each
        ):
            return None
        plurals = (
            f"{name.text}s",
            f"{name.text}es",
            f"{name.text[:-2]}ves",
            f"{name.text[:-1]}ies",
        )
        return next(
            (each for word in plurals if (each := self.slots.named.get(word)) and each.each), None
        )

    def on_forfeit(self, line: Line) -> None:
        self.on_gain(line, "-")

    def _place(self, place: Node) -> tuple[Variable, str | Node]:
        """The variable, and whose it is: nobody's, one player's or a crowd's."""
        if place.kind == "NAME":
            return self.variable(place, each=False), ""
        owner, name = self.owner_and_name(place)
        if owner.text.startswith(("anyone", "nobody")):
            raise Mistake(
                f"Whose? Write `your {name.text}` or `everyone's {name.text}`.", place.column
            )
        return self.variable(name, each=True), owner if owner.kind == "CROWD" else self.player(
            owner
        )

    def _store(self, variable: Variable, whose: str | Node, new: Callable[[str], str]) -> None:
        def checked(old: str) -> str:
            python = new(old)
            if variable.kind is not NUMBER or python.isdecimal():
                return f"bounded({python})" if variable.kind is FACE else python
            return f"(n if -{limits.NUMBER} <= (n := {python}) <= {limits.NUMBER} else too_big())"

        slot = variable.slot
        if isinstance(whose, Node):
            values = f"bounded({new('old')}) if seat in crowd else old"
            self.flow.put(
                variable,
                f"(lambda crowd: tuple([{values} for seat, old in enumerate({slot})]))({self.seats(whose)})",
            )
        else:
            self.flow.put(variable, checked(f"{slot}[{whose}]" if whose else slot), whose)

    def on_win(self, line: Line) -> None:
        python, kind = self.code(line.node.parts[0])
        winners = python if kind is PLAYERS else f"({self.player(line.node.parts[0])} + 0,)"
        self.flow.end(f"bag({winners})", f"That is the rule on line {line.number}.")

    def on_out(self, line: Line) -> None:
        whose = self.player(line.node.parts[0])
        self.flow.put(self.slots.out, "1", whose)
        if whose == "me":  # whatever they were doing is over
            own_part = next((loop for loop in reversed(self.loops) if loop.was_you), None)
            self.flow.go(
                own_part.again if own_part else self.turn_end or self.round_end or self.game_end
            )

    def on_skip(self, line: Line) -> None:
        self._skip(self.player(line.node.parts[0]))

    def _skip(self, whose: str) -> None:
        self.flow.put(self.slots.skips, f"{self.slots.skips.slot}[{whose}] + 1", whose)

    def on_order(self, line: Line) -> None:
        order, flow = line.node.parts[0].text, self.flow
        if order in ("stop repeating", "start again"):
            if not self.loops:
                raise Mistake(f"`{order}` belongs inside a `repeat`. Did you mean `end the turn`?")
            flow.go(self.loops[-1].done if order == "stop repeating" else self.loops[-1].again)
        elif order in ("end turn", "end your turn"):
            own_part = next((loop for loop in self.loops if loop.was_you), None)
            if self.turn_end and own_part and own_part.was_you:
                flow.put("me", own_part.was_you.slot)
            flow.go(self.turn_end or (own_part.again if own_part else self._no_turn()))
        elif order == "end round":
            flow.go(self.round_end or self._no_round())
        elif order == "end game":
            flow.go(self.game_end)
        elif order == "take another turn":
            self.turn_end or self._no_turn()
            flow.put(self.slots.again, "1")
        elif order == "skip your next turn":
            self._skip(self.me(line.node))
        elif order == "nobody wins":
            flow.end("()", f"That is the rule on line {line.number}.")
        elif order.endswith("draw"):
            flow.end(
                f"seats_from(0, {self.slots.out.slot})", f"That is the rule on line {line.number}."
            )

    def _no_turn(self) -> Label:
        raise Mistake("It is nobody's turn here. This belongs under `on your turn:`.")

    def _no_round(self) -> Label:
        raise Mistake("There is no round going on here. Did you mean `end the game`?")


def _group_at(lines: Sequence[Line], place: int) -> Sequence[Line]:
    """A line, with the `otherwise` or `if you cannot` lines that follow it."""
    end, kinds = place + 1, [line.node.kind for line in lines[place : place + 2]]
    if kinds[0].startswith(_MAY_FAIL) and kinds[1:2] == ["if_you_cannot"]:
        return lines[place : place + 2]
    while kinds[0] == "if" and end < len(lines) and lines[end].node.kind.startswith("otherwise"):
        end += 1
        if lines[end - 1].node.kind == "otherwise":
            break
    return lines[place:end]
