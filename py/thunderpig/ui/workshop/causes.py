"""A step of the log, once it is tapped or has the focus, lights the rules that caused it."""

from collections.abc import Sequence
from difflib import SequenceMatcher
from typing import Any, NamedTuple

import htpy as h
from htpy import Node

from thunderpig.core.match import Move
from thunderpig.core.words import listed
from thunderpig.lang.designed import Designed
from thunderpig.lang.text import split_lines
from thunderpig.ui.play.scene import Scene
from thunderpig.ui.shell.actions import action
from thunderpig.ui.shell.parts import Part
from thunderpig.ui.widgets.buttons import remembered
from thunderpig.ui.workshop.editor import RulesEditor
from thunderpig.ui.workshop.table import WorkshopTable

_SECRETS_LATER = "Lines that would give a secret away are left out until the match is over."


class _Picked(NamedTuple):
    place: int
    move: Move[Any]
    steps_played: int  # when it was picked
    lines: Sequence[int]
    hides_secrets: bool
    viewer: int | None  # who picked it, in a game with secrets


class Causes(Part):
    def __init__(self, editor: RulesEditor, table: WorkshopTable) -> None:
        super().__init__(editor.shell)
        self._editor, self._table = editor, table
        self._picked: _Picked | None = None
        editor.when_rewritten.append(self._forget)

    @property
    def lines(self) -> Sequence[int]:
        return self._picked.lines if self._picked else ()

    def step_view(self, place: int, words: str) -> Node:
        if not self._picked or self._picked.place != place:
            return _step(place, words, False)
        rows = split_lines(self._editor.own.text)
        quoted = (
            h.span(translate="no")[f"{line}: {rows[line - 1].strip()}"] for line in self.lines
        )
        note = h.span[_SECRETS_LATER] if self._picked.hides_secrets else None
        return [_step(place, words, True), h.p(".because")[_because(self.lines), quoted, note]]

    def settle(self) -> None:
        """The light goes out when a person plays on. A bot's steps leave it on."""
        if picked := self._picked:
            table = self._table.play.table
            scene = table.scene()
            moves, players = scene.match.moves, scene.lineup.players
            is_gone = picked.move not in moves[picked.place : picked.place + 1]
            is_gone |= picked.viewer != scene.viewer
            if is_gone or any(not players[each.seat].bot for each in moves[picked.steps_played :]):
                self._forget()

    def storage_changed(self) -> None:
        self._forget()

    def _forget(self) -> None:
        self._picked = None

    @action
    def show_causes(self, place: int) -> None:
        game, scene = self._table.game, self._table.play.table.scene()
        moves = scene.match.moves
        if place < len(moves):
            lines = _lines_behind(game, scene, moves[place])
            lines = _where_now(lines, game.design.text, self._editor.own.text)
            self._picked = _Picked(
                place, moves[place], len(moves), lines, scene.hides_secrets, scene.viewer
            )
            if scene.viewer is None or scene.lineup.people == 1:  # the room would hear
                self.shell.page.announce(_because(lines))


def _lines_behind(game: Designed, scene: Scene[Any], move: Move[Any]) -> list[int]:
    from thunderpig.lang.causes import lines_behind

    if not scene.hides_secrets:
        return lines_behind(game, move.before, move.step)
    from thunderpig.ui.play.secrets.lines import causes_seen

    return causes_seen(game, scene, move)


def _where_now(lines: Sequence[int], played: str, written: str) -> list[int]:
    """While the text has a mistake, the table plays an older one, whose lines may have moved."""
    if played == written:
        return list(lines)
    runs = SequenceMatcher(None, split_lines(played), split_lines(written)).get_matching_blocks()
    return [line - was + now for line in lines for was, now, size in runs if 0 < line - was <= size]


def _because(lines: Sequence[int]) -> str:
    if not lines:
        return "The lines that did this have changed since."
    return f"Because of lines {listed(lines)}." if lines[1:] else f"Because of line {lines[0]}."


@remembered
def _step(place: int, words: str, is_picked: bool) -> Node:
    return h.button(
        f"#step-{place}.step",
        Causes.show_causes(place).attributes,
        title="Show the rules that did this",
        aria_pressed=str(is_picked).lower(),
        data_on_focus=True,
    )[words, " "]
