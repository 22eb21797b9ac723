"""The critique form, and the verdict beside the playtest."""

from collections.abc import Sequence

import htpy as h
from htpy import Node

from thunderpig.formats.critique import LONGEST_NAME, LONGEST_REMARK, SCALES, STARS, Critique
from thunderpig.ui.exchange.critiques import opinions
from thunderpig.ui.shell.frame import dialog, top_bar
from thunderpig.ui.widgets.buttons import button, icon, link, remembered
from thunderpig.ui.widgets.fields import text_area, text_field


def critique_form(draft: Critique, lines: Sequence[str], error: str) -> Node:
    asked, rated = {each.line: each.asks for each in draft.questions}, dict(draft.ratings)
    return [
        top_bar(),
        h.main(".sheet.classroom.broad", tabindex=-1)[
            h.header[
                h.h1["Critique ", h.bdi[draft.title]],
                link(f"game/{draft.game}", "Back to the game"),
            ],
            h.form("#critique", data_change="draft", data_submit="draft")[
                h.div(".halves")[
                    h.div(".paper.padded")[
                        (_scale(name, rated.get(name)) for name in SCALES),
                        text_area("liked", "What did you like?", draft.liked, LONGEST_REMARK),
                        text_area("change", "What would you change?", draft.change, LONGEST_REMARK),
                        text_field("by", "Your group's name", draft.by, LONGEST_NAME),
                    ],
                    h.div(".paper.padded")[
                        h.h2["Was a rule unclear? Press its line to ask."],
                        h.ol("#lines")[
                            (
                                _line(n, line, asked.get(n))
                                for n, line in enumerate(lines, 1)
                                if line.strip()
                            )
                        ],
                    ],
                ],
                h.footer[
                    h.p(".error", role="alert")[error],
                    button("Give our verdict", "finish", look="primary big"),
                ],
            ],
        ],
    ]


@remembered
def _scale(name: str, chosen: int | None) -> Node:
    label, asks, low, high = SCALES[name]
    ends = {STARS[0]: f": {low}", STARS[-1]: f": {high}"}
    return h.fieldset(".scale")[
        h.legend[h.b[label], f" {asks}"],
        h.div[
            (
                h.label[
                    h.input(type="radio", name=name, value=n, checked=n == chosen),
                    n,
                    h.span(".unseen")[ends.get(n)],
                ]
                for n in STARS
            )
        ],
        h.p(aria_hidden="true")[h.small[low], h.small[high]],
    ]


@remembered
def _line(number: int, line: str, question: str | None) -> Node:
    field = h.input(
        id=f"line-{number}",
        name=f"line-{number}",
        type="text",
        value=question,
        maxlength=LONGEST_REMARK,
        placeholder="Your question",
        aria_label=f"Your question about line {number}",
    )
    return h.li[
        h.button(type="button", data_do="ask", value=number)[
            h.small[number], " ", h.span[line], icon("plus")
        ],
        None if question is None else field,
    ]


def verdict(critique: Critique, report: Node, *, is_guest: bool) -> Node:
    onward = (
        button("Hand back", "hand-back", look="primary big")
        if is_guest
        else button("Share", "share", symbol="share", look="primary big")
    )
    advice = (
        "It is saved. Hand this device back to the designers."
        if is_guest
        else "It is saved. Now send it to the designers."
    )
    return [
        top_bar(),
        h.main(".sheet.classroom.broad", tabindex=-1)[
            h.header[
                h.div[h.h1["Your verdict on ", h.bdi[critique.title]], h.p(".soft")[advice]], onward
            ],
            h.div(".halves")[
                h.section("#verdict.paper.padded")[h.h2["You said"], opinions([critique])],
                h.section[h.h2["The bots say. Do you agree?"], report] if report else None,
            ],
        ],
    ]


def line_dialog(lines: Sequence[str], number: int) -> Node:
    return dialog(f"Line {number}", h.p[h.code[lines[number - 1].strip()]])
