"""Checks an expression, and turns it into Python."""

from collections.abc import Callable

from thunderpig.core.game import Face
from thunderpig.lang.lines import THINGS
from thunderpig.lang.mistakes import Mistake, unknown
from thunderpig.lang.outline import Outline
from thunderpig.lang.parser import Node
from thunderpig.lang.slots import Code, Kind, Slots, Variable

NUMBER, WORD, FACE, LIST, PLAYER, PLAYERS, *_ = Kind
_SIGNS = {
    "plus": "+",
    "minus": "-",
    "times": "*",
    "×": "*",
    "/": "//",
    "÷": "//",
    "divided by": "//",
}
_MEASURES = {
    "product": "product",
    "highest": "highest",
    "lowest": "lowest",
    "size": "len",
    "number of dice": "len",
    "number of pairs": "pairs",
    "biggest match": "biggest_match",
    "longest run": "longest_run",
}
_PAIRWISE = {
    "larger of": "max({}, {})",
    "smaller of": "min({}, {})",
    "difference between": "abs({} - {})",
}


class NotKnownYet(Exception):
    """The expression uses a variable whose kind has yet to be worked out."""


class Expressions:
    # What can only follow `has`.
    PATTERNS = (
        "pair",
        "of_a_kind",
        "pair_of",
        "pairs",
        "full_house",
        "run",
        "several",
        "several_tokens",
    )

    def __init__(self, outline: Outline, slots: Slots) -> None:
        self.outline, self.slots = outline, slots
        self.settings = {name: f"s{place}" for place, name in enumerate(outline.settings)}
        # Words get into lists only from dice and from lines that put them there.
        putting = (
            line.node
            for line in outline.lines
            if line.node.kind not in ("say", "option", "pick", "strategy")
        )
        self.has_words = any(node.kind == "TEXT" for each in putting for node in each.walk())
        self.face = FACE if self.has_words else NUMBER
        self._total = "total" if self.has_words else "sum"
        self.has_you = self.has_they = True
        self.in_strategy = False
        self.dice_in_the_roll: int | None = None  # if the latest `roll` line makes that certain
        self.choice: Variable | None = None
        # What the game can tell about a throw: these faces, and perhaps the total. None is everything.
        self.faces_seen: set[Face] | None = set()
        self.is_total_seen = False

    def code(self, node: Node) -> Code:
        if node.kind in self.PATTERNS:
            raise Mistake("This goes after `has`, as in `if the roll has a pair:`.", node.column)
        method: Callable[[Node], Code] | None = getattr(self, f"_{node.kind.lower()}", None)
        if method is None or node.kind == "can_move":
            raise Mistake("A question like this belongs after `if`.", node.column)
        return method(node)

    def number(self, node: Node) -> str:
        if is_the_roll(node):
            self.is_total_seen = True
            return f"{self._total}({self.slots.roll.slot})"
        python, kind = self.code(node)
        if kind not in (NUMBER, FACE, LIST):
            hint = " Did you mean their score?" if kind is PLAYER else ""
            raise Mistake(f"I need a number here, but this is {kind.value}.{hint}", node.column)
        return {NUMBER: "{}", FACE: "number({})", LIST: self._total + "({})"}[kind].format(python)

    def one(self, node: Node) -> Code:
        """A list stands for its total, or for its only word."""
        if is_the_roll(node) and not self.has_words:
            return Code(self.number(node), NUMBER)
        code = self.code(node)
        return (
            Code(f"{'single' if self.has_words else 'sum'}({code.python})", self.face)
            if code.kind is LIST
            else code
        )

    def several(self, node: Node) -> str:
        """One thing stands for a list of just that."""
        python, kind = self.code(node)
        if kind in (PLAYER, PLAYERS):
            raise Mistake(f"I need dice or numbers here, but this is {kind.value}.", node.column)
        return python if kind is LIST else f"({python},)"

    def player(self, node: Node) -> str:
        python, kind = self.code(node)
        if kind is not PLAYER:
            raise Mistake(
                f"I need a player here, such as `you`, but this is {kind.value}.", node.column
            )
        return python

    def looked_into(self, items: Node, for_face: Node | None = None) -> str:
        """As `several`, for a look at no more than the size and one face."""
        if not is_the_roll(items) or (
            for_face and for_face.kind not in ("NUMBER", "PLURAL", "TEXT")
        ):
            return self.several(items)
        if for_face and self.faces_seen is not None:
            is_word = for_face.kind == "TEXT"
            self.faces_seen.add(
                self.outline.spelling(for_face.text) if is_word else int(for_face.text)
            )
        return self.slots.roll.slot

    def whole_roll(self) -> str:
        self.faces_seen = None
        return self.slots.roll.slot

    def me(self, node: Node) -> str:
        if not self.has_you:
            raise Mistake(
                "It is nobody's turn here, so who is `you`? Put this inside `for each player:`.",
                node.column,
            )
        return "me"

    def variable(self, name: Node, *, each: bool) -> Variable:
        variable = self.slots.named.get(name.text)
        if variable is None and name.text in self.settings:
            advice = "belongs to the whole table" if each else "cannot change during a game"
            raise Mistake(f"`{name.text}` is a setting, so it {advice}.", name.column)
        if variable is None:
            words = (f'"{word}"' for word in self.outline.words_made)
            known = [*words, *self.slots.named, *self.settings, "roll", "choice", "round"]
            known += self.outline.board_names
            owner = "your " if each else ""
            raise unknown(
                name.text,
                known,
                f"Give it a value first, as in `set {owner}{name.text[:40]} to 0`.",
                name.column,
            )
        if variable.each and not each:
            raise Mistake(f"Whose `{name.text}`? Write `your {name.text}`.", name.column)
        if each and not variable.each:
            raise Mistake(
                f"`{name.text}` belongs to the table, not to a player. Write just `{name.text}`.",
                name.column,
            )
        if variable.kind is None:
            raise NotKnownYet
        return variable

    def owner_and_name(self, node: Node) -> tuple[Node, Node]:
        first, second = node.parts
        return (second, first) if node.kind == "owned_by" else (first, second)

    def seats(self, crowd: Node) -> str:
        still_in = f"seats_from({'me' if self.has_you else 0}, {self.slots.out.slot})"
        return (
            f"among({still_in}, ({self.me(crowd)},), False)"
            if crowd.text.startswith("other")
            else still_in
        )

    def _read(self, variable: Variable, whose: str = "") -> Code:
        assert variable.kind is not None
        return Code(f"{variable.slot}[{whose}]" if whose else variable.slot, variable.kind)

    def _number(self, node: Node) -> Code:
        return Code(str(int(node.text)), NUMBER)

    _plural = _sides = _number

    def _text(self, node: Node) -> Code:
        if self.outline.spelling(node.text) not in self.outline.words_made:
            advice = "No die has that face, and nothing is ever set to it."
            raise unknown(node.text, self.outline.words_made, advice, node.column)
        return Code(self.slots.constant(self.outline.spelling(node.text)), WORD)

    def _name(self, node: Node) -> Code:
        if node.text in self.settings:
            return Code(self.settings[node.text], NUMBER)
        if node.text in THINGS and node.text not in self.slots.named and self.choice:
            return self._read(self.choice)  # `choose some dice … where the dice add up to 7`
        return self._read(self.variable(node, each=False))

    def _owned(self, node: Node) -> Code:
        owner, name = self.owner_and_name(node)
        variable = self.variable(name, each=True)
        if owner.kind != "CROWD":
            return self._read(variable, self.player(owner))
        if owner.text.startswith(("anyone", "nobody")):
            raise Mistake(
                f"This belongs in a question, as in `if anyone's {name.text} is 0:`.", node.column
            )
        if variable.kind not in (NUMBER, WORD, FACE, LIST):
            raise Mistake(
                f"Each `{name.text}` is a player, and players cannot be listed like this.",
                node.column,
            )
        each = f"total({variable.slot}[p])" if variable.kind is LIST else f"{variable.slot}[p]"
        return Code(f"bag([{each} for p in {self.seats(owner)}])", LIST)

    _owned_by = _owned

    def _player(self, node: Node) -> Code:
        if node.text in ("they", "them", "their"):
            if not self.has_they:
                raise Mistake(
                    f"Who is meant by `{node.text}`? First `choose another player`, "
                    "or use `for each other player:`.",
                    node.column,
                )
            return self._read(self.slots.they)
        if node.text in ("you", "your"):
            return Code(self.me(node), PLAYER)
        way = -1 if node.text.endswith("right") else 1
        return Code(f"neighbour({self.me(node)}, {self.slots.out.slot}, {way})", PLAYER)

    _owner = _player

    def _player_with(self, node: Node) -> Code:
        extreme, name = node.parts
        variable = self.variable(name, each=True)
        if variable.kind is not NUMBER:
            raise Mistake(
                f"`{name.text}` is not always a number, so it has no {extreme.text}.", name.column
            )
        return Code(
            f"best_seats({variable.slot}, {self.slots.out.slot}, {extreme.text == 'lowest'})[0]",
            PLAYER,
        )

    def _known(self, node: Node) -> Code:
        slots, word = self.slots, node.text
        if word == "roll":
            return Code(self.whole_roll(), LIST)
        if word in ("highest die", "lowest die"):
            return Code(f"{word.split()[0]}({self.whole_roll()})", NUMBER)
        if word in ("everyone", "other players"):
            return Code(self.seats(node), PLAYERS)
        if word == "choice":
            if self.choice is None:
                raise Mistake(
                    "Nothing has been chosen yet. First `choose a number from 1 to 6`, or the like.",
                    node.column,
                )
            return self._read(self.choice)
        if word == "options" and not self.in_strategy:
            raise Mistake("Only a strategy can look at `the options`.", node.column)
        return {
            "kept dice": self._read(slots.kept),
            "round": self._read(slots.round),
            "nothing": Code("()", LIST),
            "options": Code("faces_among(state[3])", LIST),
            "number of players": Code("N", NUMBER),
            "number of players left": Code(f"{slots.out.slot}.count(0)", NUMBER),
        }[word]

    def _list(self, node: Node) -> Code:
        return Code(f"bag([{', '.join('*' + self.several(part) for part in node.parts)}])", LIST)

    def _range(self, node: Node) -> Code:
        return Code("span({}, {})".format(*map(self.number, node.parts)), LIST)

    def _arithmetic(self, node: Node) -> Code:
        left, sign, right = node.parts
        python_sign = _SIGNS.get(sign.text, sign.text)
        return Code(
            f"({self.number(left)} {python_sign} {self.divisor(right, python_sign == '//')})",
            NUMBER,
        )

    def divisor(self, node: Node, divides: bool = True) -> str:
        if (python := self.number(node)) == "0" and divides:
            raise Mistake("Nothing can be divided by zero.", node.column)
        return python

    def _minus(self, node: Node) -> Code:
        return Code("({} - {})".format(*map(self.number, node.parts)), NUMBER)

    def _negative(self, node: Node) -> Code:
        return Code(f"(-{self.number(node.parts[0])})", NUMBER)

    def _share(self, node: Node) -> Code:
        share, number = node.parts
        return Code(f"({self.number(number)} {'* 2' if share.text == 'twice' else '// 2'})", NUMBER)

    def _remainder(self, node: Node) -> Code:
        return Code(f"({self.number(node.parts[0])} % {self.divisor(node.parts[1])})", NUMBER)

    def _pairwise(self, node: Node) -> Code:
        return Code(_PAIRWISE[node.parts[0].text].format(*map(self.number, node.parts[1:])), NUMBER)

    def _measure(self, node: Node) -> Code:
        phrase, items = node.parts
        what = phrase.text.rpartition(" ")[0]
        if what in ("total", "sum"):
            return Code(self.number(items), NUMBER)
        if _MEASURES.get(what) == "len":
            is_players = not is_the_roll(items) and self.code(items).kind is PLAYERS
            return Code(
                f"len({self.code(items).python if is_players else self.looked_into(items)})", NUMBER
            )
        if what in _MEASURES:
            return Code(f"{_MEASURES[what]}({self.several(items)})", NUMBER)
        if what == "commonest":
            return Code(f"commonest({self.several(items)})", self.face)
        return Code(f"different({self.several(items)})", LIST)

    def _extremes(self, node: Node) -> Code:
        extreme, count, items = node.parts
        return Code(
            f"extremes({self.several(items)}, {self.number(count)}, {extreme.text == 'highest'})",
            LIST,
        )

    def _count(self, node: Node) -> Code:
        wanted, items = node.parts
        if (code := self.code(wanted)).kind is LIST:
            return Code(f"len(among({self.several(items)}, {code.python}))", NUMBER)
        return Code(
            f"{self.looked_into(items, wanted)}.count({self.several(wanted)[1:-2]})", NUMBER
        )

    def _every(self, node: Node) -> Code:
        return Code("among({1}, {0})".format(*map(self.several, node.parts)), LIST)

    def _without(self, node: Node) -> Code:
        return Code("among({}, {}, False)".format(*map(self.several, node.parts)), LIST)

    def _item(self, node: Node) -> Code:
        return Code(
            f"item_at({self.number(node.parts[0])}, {self.several(node.parts[1])})", self.face
        )

    def _python(self, node: Node) -> Code:
        """A part that the compiler made itself, to stand for each player in turn."""
        return Code(node.text, PLAYER)


def is_the_roll(node: Node) -> bool:
    return (node.kind, node.text) == ("KNOWN", "roll")
