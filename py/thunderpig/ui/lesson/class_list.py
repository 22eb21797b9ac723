"""The field for a class list, which may be pasted or come from a file."""

from collections.abc import Sequence
from typing import NamedTuple

import htpy as h
from htpy import Node

from thunderpig.core.errors import BadRecord
from thunderpig.core.words import counted
from thunderpig.formats.class_list import list_text, read_class_list
from thunderpig.ui.shell.page import Upload
from thunderpig.ui.widgets.buttons import remembered
from thunderpig.ui.widgets.fields import file_button, text_area

CHOOSE_A_FILE = file_button("Choose a file", needs="chardet")


class PastedList(NamedTuple):
    text: str = ""
    error: str = ""

    def replaced_by(self, uploads: Sequence[Upload]) -> "PastedList":
        try:
            return PastedList(list_text(uploads[0].data or b""))
        except BadRecord as error:
            return self._replace(error=str(error))


@remembered
def class_list_field(label: str, pasted: PastedList, rows: int) -> Node:
    return [
        text_area("names", label, pasted.text, rows=rows),
        h.div(role="status")[None if pasted.error else _names_found(pasted.text)],
        h.p(".error", role="alert")[pasted.error],
    ]


def _names_found(text: str) -> Node:
    if not text.strip():
        return h.small["The names are optional, and never leave this device."]
    try:
        names, doubt = read_class_list(text)
    except BadRecord as error:
        return h.p(".error")[str(error)]
    found = h.small[f"{counted(len(names), 'name')}: {' · '.join(names)}"]
    return [h.p[h.b[doubt]] if doubt else None, found]
