"""The lines that move tokens, and that let a player choose a token or a square."""

from typing import NamedTuple

from thunderpig.lang.asking import Asking
from thunderpig.lang.boards.board import NO_TOKEN, Way
from thunderpig.lang.boards.terms import SQUARE, SQUARES, TOKEN, TOKENS
from thunderpig.lang.expressions import NUMBER, PLAYER
from thunderpig.lang.flow import Ask, Label
from thunderpig.lang.lines import Line
from thunderpig.lang.mistakes import Mistake
from thunderpig.lang.names import pool_of
from thunderpig.lang.parser import Node, grammar
from thunderpig.lang.slots import Code, Variable


class _Motion(NamedTuple):
    distances: str
    way: Way
    is_one_of: bool


class Moves(Asking):
    _is_in_a_ban = False

    def set_out_the_tokens(self) -> None:
        supply = self.outline.supply
        with self.reporting(
            supply or Line(self.outline.setting_lines.get("tokens", 1), Node("", 1))
        ):
            each = self.number(supply.node.parts[0]) if supply else self.settings.get("tokens", "1")
            self.flow.put(self.slots.tokens, f"T.supplies({each})")

    def goal_squares(self, goal: Node) -> str | None:
        """What `first to … wins` is about, if it is about squares and not points."""
        if not self.outline.board or self.kind_on_board(goal):
            return self.as_kind(goal, SQUARES) if self.outline.board else None
        names = (
            node.text
            for line in self.outline.lines
            for node in line.node.walk()
            if node.kind == "NAME"
        )
        if self.outline.uses("gain", "forfeit") or "score" in names or not self.board.is_track:
            return None
        return f"span({self.as_kind(goal, SQUARE)}, B.finish)"

    def forget_the_last_move(self) -> None:
        nowhere = str(self.board.nowhere)
        self._remember(
            token=str(NO_TOKEN), landing=nowhere, origin=nowhere, distance="0", path="()"
        )

    def _remember(self, **values: str) -> None:
        for name, python in values.items():
            if name in self.slots.of_the_move:
                self.flow.put(self.slots.of_the_move[name], python)

    def _about(self, hop: str) -> dict[str, Code]:
        return {
            "token": Code(f"{hop}.token", TOKEN),
            "landing": Code(f"{hop}.end", SQUARE),
            "origin": Code(f"B.origin({hop}.token)", SQUARE),
            "distance": Code(f"{hop}.distance", NUMBER),
            "path": Code(f"B.path({hop})", SQUARES),
        }

    def _allowed(self, hops: str, only: Node | None = None) -> str:
        """Those of `hops` that no `you cannot` line forbids, and that meet the condition."""
        if self._is_in_a_ban:
            raise Mistake("A `you cannot` line cannot itself ask whether a token can move.")
        tests, about = (
            [],
            {
                name: each
                for name, each in self._about("hop").items()
                if name in self.slots.of_the_move
            },
        )
        at = self.flow.line
        for ban in self.outline.bans:
            phrase, question = ban.node.parts
            if phrase.kind == "B_CANNOT_THERE":  # `you cannot land on a swamp`
                it = (
                    Node("NAME", phrase.column, text="it"),
                    phrase._replace(kind="B_IS_ON", text="is on"),
                )
                question = Node("compare", phrase.column, (*it, question))
            square = Code("passed" if "pass" in phrase.text else "hop.end", SQUARE)
            self._is_in_a_ban = True
            with self.reporting(ban), self.meaning(**about, it=square, square=square):
                python = self.truth(question)
                tests.append(
                    f"not any([{python} for passed in B.path(hop)])"
                    if "pass" in phrase.text
                    else f"not {python}"
                )
            self._is_in_a_ban, self.flow.line = False, at
        if only:
            with self.meaning(**about, it=about.get("landing", Code("hop.end", SQUARE))):
                tests.append(self.truth(only.parts[0]))
        return (
            f"tuple([hop for hop in {hops} if {' and '.join(tests)}])"
            if tests
            else f"tuple({hops})"
        )

    def _motion(self, node: Node) -> _Motion:
        ways = [part for part in node.parts if part.kind == "B_WAY"]
        if ways[1:]:
            raise Mistake("A move goes one way. Keep one of these.", ways[1].column)
        is_one_of = any(part.kind == "B_ONE_OF" for part in node.parts)
        [distance] = (part for part in node.parts if part.kind not in ("B_WAY", "B_ONE_OF"))
        distances = (
            f"numbers_in({self.several(distance)})" if is_one_of else f"({self.number(distance)},)"
        )
        return _Motion(distances, self.way(ways[0] if ways else None, node), is_one_of)

    def _hops(self, tokens: str, motion: _Motion) -> str:
        return f"T.hops({self.counts}, {tokens}, {motion.distances}, {self.slots.constant(motion.way)})"

    def _own_tokens(self, seat: str) -> str:
        return f"T.in_play(T.found({self.counts}, ({seat},), (0, *B.squares)))"

    def _the_token(self, node: Node) -> str:
        if node.text in (*grammar().phrases["B_WAY"], "by") and node.text not in self.slots.named:
            raise Mistake(f"Say what moves: `move your token {node.text} …`.", node.column)
        if self.kind_on_board(node) is TOKENS:
            raise Mistake(
                "Tokens move one at a time. Write `choose a token to move by the roll`, "
                "or go through them with `for each token in …:`.",
                node.column,
            )
        return self.as_kind(node, TOKEN)

    def _without_a_choice(self, node: Node) -> _Motion:
        motion = self._motion(node)
        if motion.way[1:] or motion.is_one_of:
            raise Mistake(
                "There is more than one way to make this move. For a race, draw the board under `track:`. "
                "Or say `up`, `down`, `left` or `right`. "
                "Or write `choose where to move your token by the roll`.",
                node.column,
            )
        return motion

    def on_move(self, line: Line) -> None:
        mover, how = line.node.parts
        token, motion = self._the_token(mover), self._without_a_choice(how)
        way = self.slots.constant(motion.way)
        self._move_if_allowed(
            mover, f"T.hop_by({self.counts}, {token}, {motion.distances}[0], {way})"
        )

    def on_move_to(self, line: Line) -> None:
        mover, square = line.node.parts
        self._move_if_allowed(
            mover,
            f"T.hop_to({self.counts}, {self._the_token(mover)}, {self.as_kind(square, SQUARE)})",
        )

    def _move_if_allowed(self, mover: Node, hops: str) -> None:
        flow, allowed = self.flow, self.slots.hidden()
        flow.put(allowed, self._allowed(hops))
        if self.cannot:
            flow.unless(allowed.slot, self.cannot)
        else:
            flow.put(
                "_", f"{allowed.slot} or T.stuck({self.counts}, {self._the_token(mover)}, {hops})"
            )
        self._make(f"{allowed.slot}[0]", mover)

    def _make(self, chosen: str, mover: Node | None) -> None:
        hop = self.slots.hidden()
        self.flow.put(hop, chosen)
        self.flow.put(self.slots.tokens, f"T.moved({self.counts}, {hop.slot})")
        there = f"T.placed({hop.slot}.token, {hop.slot}.end)"
        self._remember(
            **{name: each.python for name, each in self._about(hop.slot).items()} | {"token": there}
        )
        if mover and mover.kind == "NAME" and mover.text != "token":
            self.flow.put(self.variable(mover, each=False), there)

    def on_choose_mover(self, line: Line) -> None:
        how, *only = line.node.parts
        hops = self._hops(self._own_tokens(self.me(line.node)), self._without_a_choice(how))
        self._offer(Ask("token", line.number), self._allowed(hops, *only))
        self._make("T.picked(step, asked, True, me)", None)

    def on_choose_landing(self, line: Line) -> None:
        mover, how, *only = line.node.parts
        self.me(line.node)
        hops = self._hops(f"({self._the_token(mover)},)", self._motion(how))
        self._offer(Ask("square", line.number), self._allowed(hops, *only))
        self._make("T.picked(step, asked, False, me)", mover)

    def _can_move(self, subject: Node, verb: Node, how: Node) -> str:
        is_player = self.code(subject).kind is PLAYER
        tokens = (
            self._own_tokens(self.player(subject)) if is_player else self.as_kind(subject, TOKENS)
        )
        return f"(len({self._allowed(self._hops(tokens, self._motion(how)))}) > 0)"

    def on_choose_piece(self, line: Line) -> None:
        phrase, *rest = line.node.parts
        name = "square" if "square" in phrase.text else "token"
        pool = next((part for part in rest if part.kind != "only"), None)
        if pool:
            options = self.as_kind(pool, SQUARES if name == "square" else TOKENS)
        else:
            options = "B.squares" if name == "square" else self._own_tokens("me")
        self._choose_on_board(line, self.variable(phrase._replace(text=name), each=False), options)

    def on_choose_one(self, line: Line) -> None:
        if not (kind := self.kind_on_board(pool := pool_of(line.node))):
            super().on_choose_one(line)
            return
        options = self.as_kind(pool, TOKENS if kind in (TOKEN, TOKENS) else SQUARES)
        variable = self._variable_chosen(line, line.node.parts[0])
        if variable.kind is not (TOKEN if kind in (TOKEN, TOKENS) else SQUARE):
            raise Mistake(
                f"`{variable.name}` means something else on another line. Pick a new name."
            )
        self._choose_on_board(line, variable, options)

    def _choose_on_board(self, line: Line, variable: Variable, options: str) -> None:
        self.me(line.node)
        is_token, self.choice = variable.kind is TOKEN, variable
        options = f"T.in_play({options})" if is_token else f"different({options})"
        for only in (part for part in line.node.parts if part.kind == "only"):
            option = Code("option", TOKEN if is_token else SQUARE)
            with self.meaning(**{variable.name: option, "it": option, "choice": option}):
                options = f"tuple([option for option in {options} if {self.truth(only.parts[0])}])"
        self._offer(
            Ask("token" if is_token else "square", line.number, words=variable.name), options
        )
        self.flow.put(variable, f"T.picked(step, asked, {is_token}, me)")

    def _known(self, node: Node) -> Code:
        return self._meanings.get(node.text) or super()._known(node)

    def on_take_off(self, line: Line) -> None:
        phrase, tokens = line.node.parts
        if "back" in phrase.text:
            self.on_send_back(Line(line.number, line.node._replace(parts=(tokens,))))
        else:
            is_capture = phrase.text == "capture"
            self._send(
                tokens, str(self.board.nowhere if is_capture else self.board.finish), is_capture
            )

    def on_send(self, line: Line) -> None:
        tokens, *_, square = line.node.parts
        tokens = Node("tokens", tokens.column, (tokens,)) if tokens.kind == "B_TOKENS" else tokens
        self._send(tokens, self.as_kind(square, SQUARE), False)

    def _send(self, tokens: Node, square: str, is_capture: bool) -> None:
        there = self.slots.hidden()
        self.flow.put(there, square)
        self.flow.put(
            self.slots.tokens,
            f"T.sent({self.counts}, {self._taken(tokens)}, {there.slot}, {is_capture})",
        )
        self._follow(tokens, there.slot)

    def on_send_back(self, line: Line) -> None:
        [tokens] = line.node.parts
        self.flow.put(self.slots.tokens, f"T.sent_back({self.counts}, {self._taken(tokens)})")
        if self.kind_on_board(tokens) is TOKEN:
            self._follow(tokens, f"T.start_of({self.code(tokens).python})")

    def _taken(self, tokens: Node) -> str:
        if (
            tokens.kind == "tokens"
            and not tokens.parts[1:]
            and self._whose(tokens.parts[0]).startswith("T.rivals")
        ):
            raise Mistake("Which? Write `rival tokens on the landing`.", tokens.column)
        return self.as_kind(tokens, TOKENS)

    def _follow(self, token: Node, square: str) -> None:
        """A name for a token goes where the token goes."""
        if token.kind == "NAME" and self.kind_on_board(token) is TOKEN:
            variable = self.variable(token, each=False)
            self.flow.put(variable, f"T.placed({variable.slot}, {square})")

    def on_put(self, line: Line) -> None:
        *count, new, _, where = line.node.parts
        each, squares = self.number(count[0]) if count else "1", self.as_kind(where, SQUARES)
        cannot: Label | None = self.cannot
        if cannot:
            self.flow.unless(
                f"{self.counts}[{self.code(new).python}] >= {each} * len({squares})", cannot
            )
        self.flow.put(self.slots.tokens, f"T.put({self.counts}, {self.me(new)}, {each}, {squares})")

    def on_pick(self, line: Line) -> None:
        [wanted] = line.node.parts
        if not (kind := self.kind_on_board(wanted)):
            super().on_pick(line)
            return
        is_token = kind in (TOKEN, TOKENS)
        picks = self.as_kind(wanted, TOKENS if is_token else SQUARES)
        labels = f"[T.label(each, {is_token}, me) for each in {picks}]"
        self.flow.offer_pick(f"next((each for each in {labels} if each in offered), '')")
