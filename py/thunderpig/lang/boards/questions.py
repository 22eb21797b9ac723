"""Checks the questions about squares and tokens, and turns them into Python."""

from thunderpig.lang.boards.terms import SQUARE, SQUARES, TOKENS, Terms
from thunderpig.lang.expressions import PLAYER
from thunderpig.lang.parser import Node


class BoardQuestions(Terms):
    def _comparison(self, left: Node, verb: Node, right: Node) -> str:
        words = set(verb.text.split())
        if not self.outline.board or (verb.kind == "COMPARES" and "in" not in words):
            return super()._comparison(left, verb, right)
        this, that = self.kind_on_board(left), self.kind_on_board(right)
        if verb.kind != "B_IS_ON" and not (this or that):
            return super()._comparison(left, verb, right)
        if this is TOKENS and not that and verb.kind in ("IS", "IS_NOT"):
            return f"({self.number(left)} == {self.number(right)})"
        squares = self.as_kind(right, SQUARES)
        squares = f"T.next_to({squares})" if "next" in words else squares
        if self.code(left).kind is PLAYER:  # `if you are on 63:`
            return f"(T.count({self.counts}, ({self.player(left)},), {squares}) > 0)"
        if this in (SQUARES, TOKENS):
            return f"all_in({self.as_kind(left, SQUARES)}, {squares})"
        return f"({self.as_kind(left, SQUARE) if this else self.number(left)} in {squares})"

    def _has(self, items: Node, wanted: Node) -> str:
        fewest, phrase = "1", wanted
        if wanted.kind == "several_tokens":
            fewest, phrase = wanted.parts[0].text, wanted.parts[1]
        elif wanted.kind == "tokens" and not wanted.parts[1:]:
            phrase = wanted.parts[0]
        elif not (
            self.outline.board and wanted.kind == "NAME" and wanted.text in ("token", "tokens")
        ):
            if (
                self.kind_on_board(items) or self.kind_on_board(wanted)
            ) and wanted.kind not in self.PATTERNS:
                these, those = (self.as_kind(each, SQUARES) for each in (items, wanted))
                return f"(len(among({these}, {those})) > 0)"
            return super()._has(items, wanted)
        if self.kind_on_board(items) is TOKENS:
            return f"({self._how_many(items)} >= {fewest})"
        return (
            f"(T.count({self.counts}, {self._whose(phrase)}, {self._holding(items)}) >= {fewest})"
        )

    def _has_quality(self, subject: Node, verb: Node, quality: Node) -> str:
        if quality.text == "empty" and self.kind_on_board(subject):
            return f"(not {self._has(subject, Node('NAME', subject.column, text='token'))})"
        return super()._has_quality(subject, verb, quality)
