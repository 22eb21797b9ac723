"""What surrounds the editor: the palette, twists, mistakes and sliders."""

from collections.abc import Sequence

import htpy as h
from htpy import Node

from thunderpig.core.game import Setting
from thunderpig.lang.mistakes import Mistake
from thunderpig.ui.report.playtest import GoTo, line_button
from thunderpig.ui.shell.frame import dialog
from thunderpig.ui.widgets.buttons import Press, button, remembered, with_code
from thunderpig.ui.workshop.editor import RulesEditor
from thunderpig.ui.workshop.phrases import PALETTE, TWISTS

_MISTAKES_LISTED, _WIDEST_SLIDER = 3, 2000


def rules_pane(
    text: str, settings: Sequence[Setting], mistakes: Sequence[Mistake], palette: Press, go_to: GoTo
) -> Node:
    listed = (
        h.p[line_button(each.line, go_to), h.span[with_code(each.message)]]
        for each in mistakes[:_MISTAKES_LISTED]
    )
    return [
        _helpers(palette, *(place for place, twist in enumerate(TWISTS) if twist.fits(text))),
        h.div("#editor"),
        h.div("#mistakes", role="status")[listed],
        None
        if mistakes
        else h.form("#sliders", RulesEditor.slide.on_change)[map(_slider, settings)],
    ]


@remembered
def _helpers(palette: Press, *twists: int) -> Node:
    return h.div("#helpers")[
        button("Add a phrase", palette, symbol="plus"),
        h.span(".soft")["Try this:"] if twists else None,
        (button(TWISTS[place].label, RulesEditor.twist(place), look="twist") for place in twists),
    ]


@remembered
def _slider(setting: Setting) -> Node:
    low, high, step = setting.allowed[0], setting.allowed[-1], setting.allowed.step
    if high - low > _WIDEST_SLIDER:  # no range was given, so reach the next power of ten
        high = 10 ** len(str(max(0, abs(setting.default) - 1)))
        low = max(low, -high)
    return h.label[
        h.span[setting.label, " ", h.b[setting.default]],
        h.input(
            type="range", name=setting.name, min=low, max=high, step=step, value=setting.default
        ),
    ]


def palette_dialog() -> Node:
    def topic(name: str) -> Node:
        buttons = (h.button(RulesEditor.phrase(each).attributes)[each] for each in PALETTE[name])
        return [h.h3[name], h.div(".phrases")[buttons]]

    intro = "It goes under the line that you are on. Then change it to suit your game."
    return dialog("Add a phrase", [h.p(".soft")[intro], map(topic, PALETTE)], "wide")
