"""Small pieces that every room uses."""

import functools
import string
from collections.abc import Callable, Iterable
from typing import NamedTuple, ParamSpec, cast

import htpy as h
from htpy import Attribute, Node
from markupsafe import Markup

from thunderpig.core.files import packaged

P = ParamSpec("P")

_ICONS = {
    "back": "M15 5l-7 7 7 7",
    "book": "M12 6c-2-2-6-2-9-1v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1zm0 0v14",
    "brush": "M20 3l-7 8M10 9l6 5c-1 4-3 6-5 7l-8-7c3 0 5-2 7-5zM7 17l3-2",
    "close": "M6 6l12 12M18 6L6 18",
    "crown": "M4 18L3 7l5 4 4-7 4 7 5-4-1 11z",
    "export": "M12 4v11m-5-5l5 5 5-5M5 20h14",
    "forward": "M9 5l7 7-7 7",
    "hide": "M3 9c4 7 14 7 18 0M12 14.5V18M7 13l-2 3m12-3l2 3",
    "import": "M12 15V4M7 9l5-5 5 5M5 20h14",
    "minus": "M5 12h14",
    "no-camera": "M3 8h4l2-3h6l2 3h4v11H3zM12 10a3 3 0 100 6 3 3 0 000-6zM3 3l18 19",
    "picture": "M3 5h18v14H3zM3 16l5-5 5 5 3-3 5 5M16 9h.1",
    "print": "M7 8V3h10v5M7 17H4V8h16v9h-3M7 13h10v8H7z",
    "share": "M9 8H5v13h14V8h-4M12 15V2M9 5l3-3 3 3",
    "pencil": "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
    "people": "M9 5a3 3 0 100 6 3 3 0 000-6zM3 20c0-8 12-8 12 0M16 5c4 0 4 6 0 6m2 4c2 1 3 2 3 5",
    "plus": "M12 5v14M5 12h14",
    "saves": "M3 6h6l2 3h10v10H3z",
    "scan": "M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5M7 12h10",
    "settings": "M4 7h9m4 0h3M4 17h3m4 0h9M15 5a2 2 0 100 4 2 2 0 000-4zM9 15a2 2 0 100 4 2 2 0 000-4z",
    "tick": "M4 13l5 5L20 6",
    "trash": "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
    "undo": "M8 4L3 9l5 5M3 9h11c8 0 8 11 0 11H9",
}
_EMBLEMS = {
    "anchor": "M12 2a2.5 2.5 0 100 5 2.5 2.5 0 000-5z"
    "M11 7h2v3h3v2h-3v6q4 0 5-4h3q-1 8-9 8t-9-8h3q1 4 5 4v-6H8v-2h3z",
    "bolt": "M14 2L5 14h6l-1 8 9-12h-6z",
    "crown": _ICONS["crown"],
    "dice": "M7 4h10q3 0 3 3v10q0 3-3 3H7q-3 0-3-3V7q0-3 3-3zM8 8h1v1H8zM15 15h1v1h-1zM11.5 11.5h1v1h-1z",
    "flag": "M5 22V3l15 6-15 6",
    "heart": "M12 21C-4 10 7-2 12 8c5-10 16 2 0 13z",
    "moon": "M14 3a9 9 0 107 12A8 8 0 0114 3z",
    "skull": "M8 21v-4C0 13 4 3 12 3s12 10 4 14v4zM8 10h2v2H8zM14 10h2v2h-2zM12 18v3",
    "star": "M12 2l3 7 7 1-5 5 1 7-6-4-6 4 1-7-5-5 7-1z",
    "sword": "M21 3v4L11 17l-4-4L17 3zM5 11l8 8-2 1-2-2-4 4-3-3 4-4-2-2z",
}


class Press(NamedTuple):
    """What a button does. Only an action makes one: see shell/actions.py."""

    name: str
    value: str

    @property
    def attributes(self) -> dict[str, Attribute]:
        return {"type": "button", "data-do": self.name, "value": self.value or None}


def remembered(view: Callable[P, Node]) -> Callable[P, Markup]:
    """For a view of a few hashable values. Most of a table is as it was, and is not built again."""

    @functools.lru_cache(maxsize=512)
    def render(*args: P.args, **kwargs: P.kwargs) -> Markup:
        return Markup(h.fragment[view(*args, **kwargs)])

    return cast("Callable[P, Markup]", render)


@functools.cache
def art(name: str) -> Markup:
    """One of our drawings in `ui/art`. It is inlined, so that CSS can colour and move it."""
    return Markup(packaged(f"ui/art/{name}.svg").strip())


@remembered
def icon(name: str) -> Node:
    return h.svg(".icon", viewBox="0 0 24 24", aria_hidden="true")[h.path(d=_ICONS[name])]


def flag(is_set: object) -> str | None:
    """An ARIA attribute's value: "true", or no attribute at all."""
    return "true" if is_set else None


@remembered
def button(
    label: Node,
    press: Press,
    *,
    symbol: str = "",
    look: str = "",
    key: str = "",
    off: bool = False,
    **attributes: Attribute,
) -> Node:
    """A button that is `off` can still be reached and pressed, so that it can say why it is off."""
    return h.button(
        press.attributes,
        class_=["button", look],
        aria_disabled=flag(off),
        aria_keyshortcuts=key or None,
        **attributes,
    )[
        icon(symbol) if symbol else None,
        h.span(".label")[label],
        h.kbd(aria_hidden="true", translate="no")[key] if key else None,
    ]


@remembered
def toggle(label: str, press: Press, *, is_on: bool, name: str | None = None) -> Node:
    return button(label, press, look="toggle", id=name, aria_pressed=str(is_on).lower())


def link(address: str, label: str) -> Node:
    return h.a(".button", href=f"#/{address}")[label]


def door(to: str | Press, picture: Node, name: Node, about: Node) -> Node:
    """A big link to an address, or a big button."""
    element = (
        h.a(".door", href=f"#/{to}") if isinstance(to, str) else h.button(".door", to.attributes)
    )
    return element[picture, h.span[h.b[name], h.small[about]]]


@remembered
def tool_link(address: str, label: str, symbol: str) -> Node:
    return h.a(".button.quiet.tool", href=f"#/{address}")[icon(symbol), h.span(".label")[label]]


def progress(doing: str, share: float, cancel: Press) -> Node:
    return h.div(".working")[
        h.label[doing, h.progress(max=100, value=round(100 * share))],
        button("Cancel", cancel, id="cancel"),
    ]


@remembered
def emblem(name: str) -> Node:
    return h.svg(".emblem", viewBox="0 0 24 24", aria_hidden="true")[h.path(d=_EMBLEMS[name])]


def figures_table(
    name: str, corner: str, headings: Iterable[Node], rows: Iterable[tuple[Node, Iterable[Node]]]
) -> Node:
    """Each row is its heading and its cells."""
    return h.table(f"#{name}.figures")[
        h.thead[h.tr[h.th[corner] if corner else h.td, (h.th[each] for each in headings)]],
        h.tbody[(h.tr[h.th(scope="row")[head], (h.td[n] for n in row)] for head, row in rows)],
    ]


def with_code(text: str) -> Node:
    """What is between backticks is shown as code."""
    return [h.code[part] if place % 2 else part for place, part in enumerate(text.split("`"))]


def joined(parts: Iterable[Node], between: str = ", ") -> Node:
    """As `str.join`, for markup."""
    return [[between if place else "", part] for place, part in enumerate(parts)]


def sentence(words: str, /, **gaps: Node) -> Node:
    """A whole sentence, with markup in its named gaps: `sentence("{name} won!", name=h.bdi[name])`."""
    return [
        [text, gaps[gap] if gap else None] for text, gap, _, _ in string.Formatter().parse(words)
    ]
