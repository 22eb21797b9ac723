"""A remark with its fixes, and the line that the cursor is on in plain words."""

from collections.abc import Sequence

import htpy as h
from htpy import Node

from thunderpig.formats.writing import changes
from thunderpig.lang.remarks import Fix, Remark
from thunderpig.ui.report.view import GoTo, line_button
from thunderpig.ui.widgets.buttons import button, remembered, with_code
from thunderpig.ui.workshop.proofreader import TIDY, Proof, Proofreader, key_of

_ROWS_IN_A_FIX = 4
_LEVELS = {"mistake": ("×", "Mistake"), "warning": ("!", "Warning")}
_ABOUT_TIDYING = "Turns the whole page into a game. You see it first."
_INVITATION = "Tap a line of the rules, to see how the app understands it."


def remarks_view(proof: Proof, go_to: GoTo) -> Node:
    shown = proof.shown
    is_explained = shown is not None and (proof.line is None or proof.reading == "")
    return [
        h.div("#remarks")[_remark(proof, shown, go_to) if shown else None],
        None if is_explained or _is_mistaken(proof) else _reading(proof.line, proof.reading),
    ]


def _is_mistaken(proof: Proof) -> bool:
    return any(each.line == proof.line and each.level == "mistake" for each in proof.remarks)


@remembered
def _reading(line: int | None, reading: str | None) -> Node:
    if line is None or reading == "":
        return h.p("#read-back.idle" if line is None else "#read-back")[_INVITATION]
    rules, _, gloss = (reading or "…").partition("\n")
    return h.p("#read-back")[
        h.b[f"Line {line} means:"],
        " ",
        h.span(translate="no" if "`" in rules else None)[with_code(rules)],
        h.span(".gloss")[with_code(gloss)] if gloss else None,
    ]


def _remark(proof: Proof, remark: Remark, go_to: GoTo) -> Node:
    sign, name = _LEVELS[remark.level]
    return h.section(class_=["remark", remark.level], id=f"{remark.level}s", aria_label=name)[
        h.header[
            h.span(".sign", aria_hidden="true")[sign],
            h.b[name],
            line_button(remark.line, go_to),
            _next(proof.remarks, remark, go_to),
        ],
        h.p[with_code(remark.message)],
        _fixes(proof),
    ]


def _next(remarks: Sequence[Remark], shown: Remark, go_to: GoTo) -> Node:
    if len(remarks) == 1:
        return None
    place = remarks.index(shown) + 1
    following = go_to(remarks[place % len(remarks)].line)
    return [
        h.small[f"{place} of {len(remarks)}"],
        button("Next", following, look="quiet", id="next-remark", data_repeats=True),
    ]


def _fixes(proof: Proof) -> Node:
    if proof.fixes is None and proof.is_looking:
        return h.p(".waiting.soft")["Looking for a fix…"]
    if proof.fixes is None:
        return h.div("#fixes")[button("Look for a fix", Proofreader.find_fixes())]
    if not proof.fixes:
        return None
    return h.div("#fixes", role="group", aria_label="Fixes")[
        (_fix(proof.text, each) for each in proof.fixes)
    ]


@remembered
def _fix(text: str, fix: Fix) -> Node:
    is_tidying = fix.label == TIDY
    outcome = h.small[_ABOUT_TIDYING] if is_tidying else _written(text, fix)
    return h.button(".fix", Proofreader.fix(key_of(fix)).attributes)[
        h.span(".label")[with_code(fix.label)], outcome
    ]


def _written(old: str, fix: Fix) -> Node:
    """The rows that a fix would write. Those that it would take out are shown only if it writes none."""
    changed = [(mark, row) for mark, row in changes(old, fix.text) if row.strip()]
    written = [row for mark, row in changed if mark == "+"]
    if len(written) == 1 and f"`{written[0].strip()}`" in fix.label:
        return None  # its label has said it
    rows = written or [row for mark, row in changed if mark == "-"]
    margin = min((len(row) - len(row.lstrip()) for row in rows), default=0)
    element, mark = (h.ins, "→ ") if written else (h.del_, "")
    shown = rows if len(rows) <= _ROWS_IN_A_FIX else rows[: _ROWS_IN_A_FIX - 1]
    return h.span(".changes", translate="no")[
        (element[f"{mark}{row[margin:]}"] for row in shown),
        h.span[f"and {len(rows) - len(shown)} more lines"] if shown != rows else None,
    ]
