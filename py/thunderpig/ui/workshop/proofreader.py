"""What is said about the text: its remarks, their fixes, and the cursor's line read back.

Only the mistakes come with a keystroke. The rest waits until typing has paused, and is then done one
piece to a tick. The next keystroke drops whatever was found, and whatever was still to do.
"""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from thunderpig.formats.writing import changes
from thunderpig.lang.mistakes import BadRules, Mistake
from thunderpig.lang.remarks import Fix, Remark, fixes_for, remarks_on
from thunderpig.lang.text import split_lines
from thunderpig.ui.shell.actions import action
from thunderpig.ui.shell.parts import Part
from thunderpig.ui.workshop.editor import Fault, RulesEditor
from thunderpig.ui.workshop.tidying import Tidying

TIDY = "Tidy my rules"  # the label of the fix that does it
_TIMER = "proofreading"
# In seconds: after a keystroke, after a move of the cursor, and long enough for the page to be drawn.
_PAUSE, _GLANCE, _TICK = 0.45, 0.12, 0.02
_LONGEST_MENDED_UNASKED = 6000  # letters. Each guess at a fix compiles the whole text


class Proof(NamedTuple):
    """All that there is to show, so far."""

    text: str
    remarks: Sequence[Remark]
    shown: Remark | None  # only one at a time, so that its fixes have room
    fixes: Sequence[Fix] | None  # None until they have been looked for
    is_looking: bool
    line: int | None  # the cursor's
    reading: str | None  # None until it has been read back, and empty if it says nothing


class Proofreader(Part):
    def __init__(self, editor: RulesEditor, tidying: Tidying) -> None:
        super().__init__(editor.shell)
        self._editor, self._tidying = editor, tidying
        self._text = ""
        self._fault: Fault = None
        self.warnings: Sequence[Remark] = ()
        self._are_warnings_due = self._is_asked_to_mend = False
        self._fixes: dict[Remark, Sequence[Fix]] = {}
        self._readings: dict[int, str] = {}
        editor.when_cursor_moves.append(self._follow_the_cursor)

    def proof(self) -> Proof:
        shown, line = self._shown, self._editor.cursor_line
        fixes = self._fixes.get(shown) if shown and self._can_be_mended else ()
        reading = self._readings.get(line) if line else None
        return Proof(self._text, self._remarks, shown, fixes, self._may_look, line, reading)

    def settle(self) -> None:
        if (self._editor.own.text, self._editor.fault) != (self._text, self._fault):
            self._start_afresh()
            is_typed = self._editor.last_change is None
            self.shell.start_timer(_TIMER, _PAUSE if is_typed else _TICK, self._work)
        elif self._next_piece() and not self.shell.is_timing(_TIMER):
            self.shell.start_timer(_TIMER, _TICK, self._work)

    def _start_afresh(self) -> None:
        old, new = split_lines(self._text), split_lines(self._editor.own.text)
        self._text, self._fault = self._editor.own.text, self._editor.fault
        # A warning about an untouched line stays until the new ones come, so that it does not blink.
        self.warnings = [
            each
            for each in self.warnings
            if not self._fault and old[each.line - 1 : each.line] == new[each.line - 1 : each.line]
        ]
        self._are_warnings_due, self._is_asked_to_mend = not self._fault, False
        self._fixes, self._readings = {}, {}

    def _follow_the_cursor(self) -> None:
        is_typing = self.shell.is_timing(_TIMER) and not self._readings
        self.shell.start_timer(_TIMER, _PAUSE if is_typing else _GLANCE, self._work)

    @property
    def _remarks(self) -> Sequence[Remark]:
        return [_remark_for(each) for each in self._editor.mistakes] or self.warnings

    @property
    def _shown(self) -> Remark | None:
        """The one on the cursor's line, or else the first."""
        remarks, line = self._remarks, self._editor.cursor_line
        return next((each for each in remarks if each.line == line), next(iter(remarks), None))

    @property
    def _can_be_mended(self) -> bool:
        """A mistake that was met in play has no fixes, and may be slow to meet again."""
        return self._fault is None or isinstance(self._fault, BadRules)

    @property
    def _may_look(self) -> bool:
        return self._is_asked_to_mend or len(self._text) <= _LONGEST_MENDED_UNASKED

    def _next_piece(self) -> Callable[[], None] | None:
        line, shown = self._editor.cursor_line, self._shown
        if line and line not in self._readings:
            return lambda: self._read_back(line)
        if self._are_warnings_due:
            return self._find_warnings
        if shown and shown not in self._fixes and self._can_be_mended and self._may_look:
            return lambda: self._find_fixes(shown)
        return None

    def _work(self) -> None:
        """Each piece is ticked off before it is done, so that one that fails is not tried for ever."""
        if piece := self._next_piece():
            piece()

    def _read_back(self, line: int) -> None:
        from thunderpig.lang.read_back import read_back

        self._readings[line] = ""
        if all(each.line != line for each in self._editor.mistakes):
            self._readings[line] = read_back(self._text, line) or ""

    def _find_warnings(self) -> None:
        self._are_warnings_due = False
        self.warnings = [each for each in remarks_on(self._text) if each.level == "warning"]

    def _find_fixes(self, remark: Remark) -> None:
        self._fixes[remark] = ()
        self._fixes[remark] = [_exact(self._text, each) for each in fixes_for(self._text, remark)]
        # Only now, so that a screen reader does not speak of every word that is half typed.
        message = remark.message.replace("`", "")
        self.shell.page.announce(f"There is a {remark.level} on line {remark.line}. {message}")

    @action
    def find_fixes(self) -> None:
        self._is_asked_to_mend = True

    @action
    def fix(self, key: str) -> None:
        """A fix is known by the text that it writes, so a late tap can never make some other one."""
        fixes = (fix for found in self._fixes.values() for fix in found)
        chosen = next((fix for fix in fixes if key_of(fix) == key), None)
        if chosen and chosen.label == TIDY:
            self._tidying.tidy()
        elif chosen:
            self._editor.change(chosen.text, f"Done: {chosen.label}")


def _exact(text: str, fix: Fix) -> Fix:
    """A label that only says what to write is given the whole row, just as it will be written."""
    written = [row.strip() for mark, row in changes(text, fix.text) if mark == "+"]
    if len(written) == 1 and "`" not in written[0] and re.fullmatch("Write `[^`]*`", fix.label):
        return fix._replace(label=f"Write `{written[0]}`")
    return fix


def key_of(fix: Fix) -> str:
    return str(hash(fix))


def _remark_for(mistake: Mistake) -> Remark:
    return Remark(mistake.line, mistake.column, "mistake", mistake.code, mistake.message)
