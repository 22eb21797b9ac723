"""A QR code, as one SVG path."""

import re

import htpy as h
from htpy import Node
from segno import encoder

from thunderpig.ui.widgets.buttons import remembered

_QUIET = 4  # the white border that a camera needs
# Compressed data is as good as random, so trying all eight masks would buy nothing but a wait.
_MASK = 0


@remembered
def qr_code(address: str, code: str) -> Node:
    """Nothing, if they do not fit in one. Apart, the code takes the denser mode for capitals."""
    try:
        rows = encoder.encode(
            [each for each in (address, code) if each], error="L", mask=_MASK, micro=False
        ).matrix
    except encoder.DataOverflowError:
        return None
    runs = (
        f"M{run.start()} {y}.5h{len(run[0])}"
        for y, row in enumerate(rows)
        for run in re.finditer(b"\1+", row)
    )
    side = len(rows) + 2 * _QUIET
    return h.svg(
        ".qr", viewBox=f"-{_QUIET} -{_QUIET} {side} {side}", role="img", aria_label="QR code"
    )[h.path(d="".join(runs))]
