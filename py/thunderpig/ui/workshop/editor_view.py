"""What surrounds the editor: the palette, twists, remarks and sliders."""

from collections.abc import Sequence

import htpy as h
from htpy import Node

from thunderpig.core.game import Setting
from thunderpig.ui.shell.frame import dialog
from thunderpig.ui.widgets.buttons import Press, button, icon, remembered, with_code
from thunderpig.ui.workshop.editor import Change, RulesEditor
from thunderpig.ui.workshop.phrases import PALETTE, TWISTS
from thunderpig.ui.workshop.tidying import Tidying

_WIDEST_SLIDER, _TWISTS_IN_SIGHT = 2000, 3


def rules_pane(
    text: str,
    whose: Node,
    settings: Sequence[Setting],
    change: Change | None,
    remarks: Node,
    palette: Press,
    all_twists: Press,
) -> Node:
    return [
        _helpers(whose, palette),
        h.div("#editor", translate="no"),
        h.div("#under-the-rules")[
            _changed(change.label) if change else None,
            remarks,
            h.form("#sliders", RulesEditor.slide.on_change)[map(_slider, settings)],
        ],
        _some_twists(all_twists, *_twists_for(text)[:_TWISTS_IN_SIGHT]),
    ]


@remembered
def _changed(label: str) -> Node:
    return h.div("#changed")[
        icon("tick"),
        h.p[with_code(label)],
        button("Undo this", RulesEditor.undo_change(), symbol="undo", id="undo-change"),
    ]


@remembered
def _helpers(whose: Node, palette: Press) -> Node:
    tidy = "Tidy my rules"  # where there is no room for the words, the brush says it
    return h.div("#helpers")[
        button("Add a phrase", palette, symbol="plus"),
        button(
            tidy, Tidying.tidy(), symbol="brush", look="quiet", id="tidy-my-rules", aria_label=tidy
        ),
        whose,
    ]


def _twists_for(text: str) -> list[int]:
    return [place for place, twist in enumerate(TWISTS) if twist.fits(text)]


def _twist(place: int) -> Node:
    return button(TWISTS[place].label, RulesEditor.twist(place), look="twist")


@remembered
def _some_twists(see_all: Press, *places: int) -> Node:
    more = button("All twists", see_all, look="link", id="all-twists")
    bar = h.div("#twists")[h.span(".soft")["Try this:"], map(_twist, places), more]
    return bar if places else None


def twists_dialog(text: str) -> Node:
    intro = "Each one changes your rules. You can undo it."
    offers = h.div(".actions")[map(_twist, _twists_for(text))]
    return dialog("Try a twist", [h.p(".soft")[intro], offers])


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
        return [h.h3[name], h.div(".phrases", translate="no")[buttons]]

    intro = "It goes under the line that you are on. Then change it to suit your game."
    return dialog("Add a phrase", [h.p(".soft")[intro], map(topic, PALETTE)], "wide")
