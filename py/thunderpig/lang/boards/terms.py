"""Checks the values that are about squares and tokens, and turns them into Python.

Generated code knows the game's `Tokens` as `T`, and its `Board` as `B`.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from thunderpig.lang.boards import board as boards
from thunderpig.lang.boards.board import (
    BACKWARDS,
    DIAGONAL,
    FORWARDS,
    STRAIGHT,
    Board,
    Squares,
    Way,
)
from thunderpig.lang.boards.plan import ON_EVERY_BOARD, square_called
from thunderpig.lang.expressions import LIST, NUMBER, PLAYER, is_the_roll
from thunderpig.lang.mistakes import Mistake, unknown
from thunderpig.lang.outline import Outline
from thunderpig.lang.parser import Node
from thunderpig.lang.questions import Questions
from thunderpig.lang.slots import ON_A_BOARD, Code, Kind, Slots, Variable
from thunderpig.lang.words import folded

SQUARE, SQUARES, TOKEN, TOKENS = ON_A_BOARD
_WAYS: dict[str, Way] = {
    "forwards or backwards": (FORWARDS, BACKWARDS),
    "ahead": (FORWARDS,), "forward": (FORWARDS,), "behind": (BACKWARDS,), "back": (BACKWARDS,),
    "up": (boards.UP,), "above": (boards.UP,), "down": (boards.DOWN,), "below": (boards.DOWN,),
    "left": (boards.LEFT,), "right": (boards.RIGHT,),
    "straight": STRAIGHT, "diagonal": DIAGONAL, "any": STRAIGHT + DIAGONAL,
}  # fmt: skip


class Terms(Questions):
    def __init__(self, outline: Outline, slots: Slots) -> None:
        super().__init__(outline, slots)
        self._meanings: dict[str, Code] = {}

    @property
    def board(self) -> Board:
        assert self.outline.board
        return self.outline.board

    @property
    def counts(self) -> str:
        return self.slots.tokens.slot

    @contextmanager
    def meaning(self, **names: Code) -> Iterator[None]:
        """While an option is tried, names stand for what it would lead to."""
        before, self._meanings = self._meanings, self._meanings | names
        try:
            yield
        finally:
            self._meanings = before

    def kind_on_board(self, node: Node) -> Kind | None:
        if not self.outline.board or is_the_roll(node) or node.kind in self.PATTERNS:
            return None
        return kind if (kind := self.code(node).kind) in ON_A_BOARD else None

    def as_kind(self, node: Node, wanted: Kind) -> str:
        """A token stands for its square, a number for a track's square, and one thing for a list."""
        python, kind = self.code(node)
        if kind in (NUMBER, LIST) and wanted in (SQUARE, SQUARES) and self.board.is_track:
            if node.kind == "NUMBER" and python != "0":
                square_called(self.board, node)
            if kind is LIST and wanted is SQUARES and not is_the_roll(node):
                return f"tuple([T.square(number(each)) for each in {python}])"
            python, kind = (
                python if node.kind == "NUMBER" else f"T.square({self.number(node)})",
                SQUARE,
            )
        ways = {
            (TOKEN, SQUARE): f"({{}} % {self.board.stride})",
            (TOKEN, SQUARES): f"({{}} % {self.board.stride},)",
            (TOKENS, SQUARE): "T.one(T.squares_of({}))",
            (TOKENS, SQUARES): "T.squares_of({})",
            (TOKEN, TOKENS): "({},)",
            (SQUARE, SQUARES): "({},)",
            (SQUARES, SQUARE): "T.one({})",
            (wanted, wanted): "{}",
        }
        if (kind, wanted) not in ways:
            example = "your token" if wanted in (TOKEN, TOKENS) else self.board.names[1]
            raise Mistake(
                f"I need {wanted.value} here, such as `{example}`, but this is {kind.value}.",
                node.column,
            )
        return ways[kind, wanted].format(python)

    def way(self, phrase: Node | None, at: Node) -> Way:
        """With no phrase: forwards if there is a route, and else in a straight line."""
        text = phrase.text if phrase else "forward" if self.board.routes else "straight"
        way = next((each for word, each in _WAYS.items() if word in text), None)
        way = way or ((FORWARDS, BACKWARDS) if self.board.is_track else STRAIGHT)
        if len(way[0]) == 1 and not self.board.routes:
            raise Mistake(
                "This board has no route, so which way is that? Draw it under `track:`, or "
                "add a line like `route is a1 to c1 to c3`, or write `up`, `down`, `left` or `right`.",
                (phrase or at).column,
            )
        return way

    def number(self, node: Node) -> str:
        kind = self.kind_on_board(node)
        if kind is TOKENS:
            return self._how_many(node)
        if kind and not self.board.is_track:
            raise Mistake(f"I need a number here, but this is {kind.value}.", node.column)
        return self.as_kind(node, SQUARE) if kind else super().number(node)

    def several(self, node: Node) -> str:
        if (kind := self.kind_on_board(node)) and not self.board.is_track:
            raise Mistake(f"I need dice or numbers here, but this is {kind.value}.", node.column)
        return self.as_kind(node, SQUARES) if kind else super().several(node)

    def _name(self, node: Node) -> Code:
        if node.text in self._meanings:
            return self._meanings[node.text]
        if not self.outline.board:
            return super()._name(node)
        if node.text == "it" and "it" not in self.slots.named:
            raise Mistake("What is `it` here? Write `the token` or `the landing`.", node.column)
        if node.text in self.board.areas:
            return Code(self.slots.constant(self.board.area(node.text)), SQUARES)
        if node.text in self.slots.named or node.text in self.settings:
            return super()._name(node)
        if node.text == "square":  # with none chosen, it can only mean this one
            return self._name(node._replace(text="landing"))
        if node.text in ON_EVERY_BOARD:
            return Code(self.slots.constant(self._on_every_board(node)), SQUARES)
        return super()._name(node)

    def _on_every_board(self, name: Node) -> Squares:
        board = self.board
        if name.text in ("supply", "board"):
            return board.squares if name.text == "board" else (boards.SUPPLY,)
        if name.text == "start":
            return tuple(sorted({*sum(board.starts.values(), ())})) or (boards.SUPPLY,)
        lines = (line.node for line in self.outline.lines if line.node.kind == "take_off")
        if board.bears_off or any(each.parts[0].text == "bear off" for each in lines):
            return (board.finish,)
        routes = (board.route(seat) for seat in range(self.outline.player_counts[-1]))
        if ends := {each.squares[-1] for each in routes if each.squares and not each.is_loop}:
            return tuple(sorted(ends))
        raise Mistake(
            f"This board has no {name.text}. Mark one in the picture, and name it in the key.",
            name.column,
        )

    def _text(self, node: Node) -> Code:
        if (
            folded(node.text) in self.outline.board_names
            and self.outline.spelling(node.text) not in self.outline.words_made
        ):
            raise Mistake(
                f"An area needs no quotes. Write just `{folded(node.text)}`.", node.column
            )
        return super()._text(node)

    def variable(self, name: Node, *, each: bool) -> Variable:
        if self.outline.board and each and name.text == "token":
            raise Mistake(
                "Write `move your token by 2`, or `move your token to` a square.", name.column
            )
        return super().variable(name, each=each)

    def _owned(self, node: Node) -> Code:
        owner, name = self.owner_and_name(node)
        if not self.outline.board or name.text in self.slots.named or owner.kind == "CROWD":
            return super()._owned(node)
        if name.text in self.board.areas:
            return Code(
                f"T.area({self.slots.constant(name.text)}, ({self.player(owner)},))", SQUARES
            )
        if name.text in ("supply", "finish"):
            squares = self._name(name).python
            return Code(f"T.found({self.counts}, ({self.player(owner)},), {squares})", TOKENS)
        if name.text == "route":
            return Code(f"B.route({self.player(owner)}).squares", SQUARES)
        return super()._owned(node)

    _owned_by = _owned

    def _rival_area(self, node: Node) -> Code:
        [name] = node.parts
        if name.text not in self.board.areas:
            raise unknown(name.text, self.board.areas, "Name it in the key first.", name.column)
        return Code(f"T.area({self.slots.constant(name.text)}, T.rivals[{self.me(node)}])", SQUARES)

    def _b_square(self, node: Node) -> Code:
        return Code(str(square_called(self.board, node)), SQUARE)

    def _b_new(self, node: Node) -> Code:
        return Code(f"({self.me(node)} * {self.board.stride})", TOKEN)

    def _whose(self, phrase: Node) -> str:
        """The seats that a phrase such as `rival tokens` covers."""
        words = phrase.text.split()
        if "your" in words or "their" in words:
            who = Node("PLAYER", phrase.column, text="you" if "your" in words else "they")
            return f"({self.player(who)},)"
        return (
            f"T.rivals[{self.me(phrase)}]"
            if {"rival", "other", "another"} & {*words}
            else "T.everyone"
        )

    def _holding(self, node: Node) -> str:
        """As squares that can hold tokens."""
        if self.kind_on_board(node) in (SQUARE, TOKEN):
            return f"T.alone[{self.as_kind(node, SQUARE)}]"
        return self.as_kind(node, SQUARES)

    def _among(self, node: Node) -> str:
        """The arguments that pick out a `tokens` phrase's tokens."""
        phrase, *where = node.parts
        anywhere = self.slots.constant(tuple(range(self.board.finish + 1)))
        return f"{self.counts}, {self._whose(phrase)}, {self._holding(where[-1]) if where else anywhere}"

    def _tokens(self, node: Node) -> Code:
        phrase, *where = node.parts
        words, seat = phrase.text.split(), f"{self._whose(phrase)}[0]"
        if words[-1] == "tokens":
            return Code(f"T.found({self._among(node)})", TOKENS)
        if where:
            return Code(f"T.first(T.found({self._among(node)}))", TOKEN)
        if len(words) == 3:
            self.way(phrase._replace(text="forward"), node)
            return Code(f"T.furthest({self.counts}, {seat}, {words[1] == 'front'})", TOKEN)
        if words[0] in ("your", "their") and self.outline.has_one_token_each:
            return Code(f"T.only({self.counts}, {seat})", TOKEN)
        raise Mistake(
            f"Which one? Write `{phrase.text} on the landing`, or first `choose a token`.",
            node.column,
        )

    def _how_many(self, node: Node) -> str:
        if node.kind == "tokens":
            return f"T.count({self._among(node)})"
        return f"len({self.as_kind(node, TOKENS)})"

    def _token_count(self, node: Node) -> Code:
        return Code(self._how_many(node.parts[0]), NUMBER)

    def _count(self, node: Node) -> Code:
        wanted, items = node.parts
        if self.outline.board and wanted.text in ("token", "tokens"):  # even if that is a name too
            return Code(f"T.count({self.counts}, T.everyone, {self._holding(items)})", NUMBER)
        if self.kind_on_board(wanted):
            return Code(
                f"len(among({self.as_kind(items, SQUARES)}, {self.as_kind(wanted, SQUARES)}))",
                NUMBER,
            )
        return super()._count(node)

    def _measure(self, node: Node) -> Code:
        phrase, items = node.parts
        if phrase.text == "size of" and (kind := self.kind_on_board(items)):
            return Code(
                f"len({self.as_kind(items, TOKENS if kind is TOKENS else SQUARES)})", NUMBER
            )
        return super()._measure(node)

    def _board_measure(self, node: Node) -> Code:
        (phrase, subject), what = node.parts, node.parts[0].text.split()[0]
        if what == "owner":
            return Code(f"T.owner(T.first({self.as_kind(subject, TOKENS)}))", PLAYER)
        if what == "progress":
            self.way(phrase._replace(text="forward"), node)
            return Code(
                f"sum([B.progress(each) for each in {self.as_kind(subject, TOKENS)}])", NUMBER
            )
        if what == "squares":
            return Code(f"T.next_to({self.as_kind(subject, SQUARES)})", SQUARES)
        square = self.as_kind(subject, SQUARE)
        return (
            Code(square, SQUARE)
            if what == "square"
            else Code(f"T.line_of({square}, {what == 'row'})", NUMBER)
        )

    def _steps_between(self, node: Node) -> Code:
        start, end = (self.as_kind(each, SQUARE) for each in node.parts)
        return Code(f"T.steps_between({start}, {end})", NUMBER)

    def _away(self, node: Node) -> Code:
        distance, phrase, start = node.parts
        way, square = self.way(phrase, node), self.as_kind(start, SQUARE)
        seat = "me"
        if self.kind_on_board(start) is TOKEN:
            seat = f"max(0, {self.code(start).python}) // {self.board.stride}"
        squares = f"T.away({seat}, {square}, {self.number(distance)}, {self.slots.constant(way)})"
        return Code(squares, SQUARES) if way[1:] else Code(f"T.one({squares})", SQUARE)

    def _list(self, node: Node) -> Code:
        if not any(map(self.kind_on_board, node.parts)):
            return super()._list(node)
        squares = ", ".join("*" + self.as_kind(part, SQUARES) for part in node.parts)
        return Code(f"different(bag([{squares}]))", SQUARES)

    def _without(self, node: Node) -> Code:
        if not (kind := self.kind_on_board(node.parts[0])):
            return super()._without(node)
        kind = TOKENS if kind is TOKENS else SQUARES
        return Code(
            "removed({}, {})".format(*(self.as_kind(each, kind) for each in node.parts)), kind
        )

    def _item(self, node: Node) -> Code:
        if not self.kind_on_board(node.parts[1]):
            return super()._item(node)
        return Code(
            f"item_at({self.number(node.parts[0])}, {self.as_kind(node.parts[1], SQUARES)})", SQUARE
        )
