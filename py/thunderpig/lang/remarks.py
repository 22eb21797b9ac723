"""What the editor and `check` say about a text: its mistakes and warnings, and how to mend them."""

from typing import Literal, NamedTuple


class Fix(NamedTuple):
    label: str
    text: str  # the whole new text


class Remark(NamedTuple):
    line: int
    column: int
    level: Literal["mistake", "warning"]
    code: str  # a name for its kind, such as `never-true`
    message: str
