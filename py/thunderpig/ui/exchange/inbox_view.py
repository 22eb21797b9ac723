"""The box for links, codes and files, and the games that have come through it."""

from collections.abc import Sequence

import htpy as h
from htpy import Node

from thunderpig.catalog import GAMES
from thunderpig.core.words import counted, listed
from thunderpig.formats.incoming import SharedMatch
from thunderpig.formats.writing import short, title_of_text
from thunderpig.ui.shell.frame import top_bar
from thunderpig.ui.storage.critiques import Given
from thunderpig.ui.widgets.buttons import button, emblem, link
from thunderpig.ui.widgets.fields import file_button
from thunderpig.ui.widgets.written_rules import written_rules

_MOST_NAMES = 8


def inbox(
    pasted: str, problems: Sequence[str], matches: Sequence[SharedMatch], games: Sequence[Given]
) -> Node:
    return [
        top_bar(),
        h.main(".sheet.classroom", tabindex=-1)[
            h.header[h.h1["Open a link"], link("gallery", "Gallery")],
            (_match(place, each) for place, each in enumerate(matches)),
            h.form("#box.paper", data_submit="open", data_change="paste")[
                h.label[
                    h.b["Paste a link or a code"],
                    h.textarea(name="pasted", rows=3, spellcheck="false", autocapitalize="off")[
                        pasted
                    ],
                ],
                h.div(".error", role="alert")[(h.p[each] for each in problems[:10])],
                h.footer[
                    h.button(".button.primary")["Open"],
                    file_button("Choose files"),
                    h.small[
                        "A game, a critique, a match or a backup. Nothing here is overwritten."
                    ],
                ],
            ],
            h.h2["Games to play and critique"] if games else None,
            h.div(".questions")[
                map(_door, sorted(games, key=lambda each: title_of_text(each.text).casefold()))
            ],
        ],
    ]


def _door(given: Given) -> Node:
    state = "Ready to critique" if given.is_played else "Not played yet"
    return h.a(".door", href=f"#/game/{given.version}")[
        emblem("dice"),
        h.span[
            h.b[h.bdi[title_of_text(given.text)]],
            h.small[f"{state} · version {short(given.version)}"],
        ],
    ]


def _match(place: int, shared: SharedMatch) -> Node:
    record = shared.record
    text = next(
        (each for key in ("rules", "sheet") if isinstance(each := record.extras.get(key), str)), ""
    )
    title = GAMES[record.game].title if record.game in GAMES else title_of_text(text)
    names = [name[:40] for name in record.players[:_MOST_NAMES]] + ["others"] * (
        len(record.players) > _MOST_NAMES
    )
    return h.section(".arrived.paper")[
        h.header[
            h.div[
                h.h2["A match of ", h.bdi[title]],
                h.p[f"{listed(names)}: {counted(len(record.steps), 'step')}."],
            ],
            button("Play", "play", str(place), look="primary big"),
        ],
        written_rules(text) if text and len(text) < 2**16 else None,
    ]
