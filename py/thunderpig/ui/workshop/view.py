"""The Workshop's frame, its rules pane, the palette and the guide."""

from collections.abc import Sequence

import htpy as h
from htpy import Node

from thunderpig.core.game import Setting
from thunderpig.lang.designed import Designed
from thunderpig.lang.mistakes import Mistake
from thunderpig.ui.shell.frame import dialog, top_bar
from thunderpig.ui.widgets.buttons import button, remembered, with_code
from thunderpig.ui.workshop.phrases import PALETTE, TWISTS

_PANES = {
    "rules": "Rules",
    "play": "Play",
    "playtest": "Playtest",
    "critiques": "Critiques",
    "tutorial": "Tutorial",
    "reference": "Reference",
}
_MISTAKES_LISTED, _WIDEST_SLIDER = 3, 2000


def room(rules: Node, pane: Node, name: str, *, is_writing: bool) -> Node:
    return [
        _bar(),
        h.main(class_=["workshop", {"writing": is_writing}], tabindex=-1)[
            _tabs(name, is_writing),
            h.section("#rules-pane", aria_label="Rules")[rules],
            h.section(id=f"{name}-pane", class_="pane", aria_label=_PANES[name], tabindex=0)[pane],
        ],
    ]


@remembered
def _bar() -> Node:
    return top_bar(
        "Workshop",
        button("Examples", "examples", symbol="book", look="quiet tool"),
        button("My games", "my-games", symbol="pencil", look="quiet tool"),
        button("Share", "share", symbol="share", look="quiet tool"),
    )


@remembered
def _tabs(shown: str, is_writing: bool) -> Node:
    def tab(name: str, label: str) -> Node:
        is_shown = is_writing if name == "rules" else name == shown
        return button(label, "pane", name, look="tab", aria_pressed=str(is_shown).lower())

    return h.nav("#tabs", aria_label="Show")[(tab(*each) for each in _PANES.items())]


def rules_pane(text: str, game: Designed, mistakes: Sequence[Mistake]) -> Node:
    twists = tuple(
        place for place, twist in enumerate(TWISTS) if twist.fits(text) and "throw" in text
    )
    return [
        _helpers(*twists),
        h.div("#editor"),
        h.div("#mistakes", role="status")[
            (
                h.p[line_button(each.line), h.span[with_code(each.message)]]
                for each in mistakes[:_MISTAKES_LISTED]
            )
        ],
        None if mistakes else _sliders(*game.settings),
    ]


def line_button(line: int) -> Node:
    return button(f"Line {line}", "go-to", str(line), look="link")


@remembered
def _helpers(*twists: int) -> Node:
    return h.div("#helpers")[
        button("Add a phrase", "palette", symbol="plus"),
        h.span(".soft")["Try this:"] if twists else None,
        (button(TWISTS[place].label, "twist", str(place), look="twist") for place in twists),
    ]


@remembered
def _sliders(*settings: Setting) -> Node:
    def slider(setting: Setting) -> Node:
        low, high = setting.allowed[0], setting.allowed[-1]
        if high - low > _WIDEST_SLIDER:  # no range was given, so reach the next power of ten
            high = 10 ** len(str(max(0, abs(setting.default) - 1)))
            low = max(low, -high)
        return h.label[
            h.span[setting.label, " ", h.b[setting.default]],
            h.input(
                type="range",
                name=setting.name,
                min=low,
                max=high,
                step=setting.allowed.step,
                value=setting.default,
            ),
        ]

    return h.form("#sliders", data_change="slide")[map(slider, settings)]


@remembered
def table_tools(*, is_old: bool) -> Node:
    return h.div("#table-tools")[
        h.p(".soft")["Playing the last version that had no mistake." if is_old else ""],
        button("Swap seats", "swap-seats", symbol="share", look="quiet"),
        button("Set up", "setup", symbol="people", look="quiet"),
        button("Start again", "new", symbol="undo", look="quiet"),
    ]


def palette_dialog() -> Node:
    return dialog(
        "Add a phrase",
        [
            h.p(".soft")[
                "It goes under the line that you are on. Then change it to suit your game."
            ],
            (
                [
                    h.h3[topic],
                    h.div(".phrases")[
                        (
                            h.button(type="button", data_do="phrase", value=each)[each]
                            for each in phrases
                        )
                    ],
                ]
                for topic, phrases in PALETTE.items()
            ),
        ],
        "wide",
    )
