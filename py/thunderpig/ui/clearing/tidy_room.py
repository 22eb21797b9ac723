"""Making room: pick many things of one kind, and delete them at once."""

from collections.abc import Sequence
from datetime import datetime
from itertools import islice

import htpy as h
from htpy import Node

from thunderpig.ui.clearing.shelves import SHELVES, MatchShelf, Shelf
from thunderpig.ui.sharing.backing_up import BackingUp
from thunderpig.ui.sharing.meter import meter
from thunderpig.ui.shell.actions import Form, action
from thunderpig.ui.shell.deleting import delete
from thunderpig.ui.shell.frame import headed_page
from thunderpig.ui.shell.parts import Room
from thunderpig.ui.shell.shell import Shell
from thunderpig.ui.storage.everything import Usage, contents, size_in_words, usage
from thunderpig.ui.widgets.buttons import button, link

_PAGE = 20
_MOST_NAMED = 3


class Tidy(Room):
    title = "Make room"

    def __init__(self, shell: Shell, path: Sequence[str]) -> None:
        super().__init__(shell, path)
        self.parts = (BackingUp(shell),)
        self._kind = SHELVES.get("".join(path[1:2]), MatchShelf)
        self._shelf, self._held = self._kind(shell.store), usage(shell.store)
        self._shown, self._before = _PAGE, ""
        self._picked: set[str] = set()

    def storage_changed(self) -> None:
        """What has been used since it was picked is no longer picked."""
        was = self._shelf.dates
        self._shelf, self._held = self._kind(self.shell.store), usage(self.shell.store)
        self._picked = {key for key in self._picked if self._shelf.dates.get(key) == was[key]}

    def view(self) -> Node:
        shelf, more = self._shelf, len(self._shelf.dates) - self._shown
        rows = [_row(shelf, key, key in self._picked) for key in islice(shelf.dates, self._shown)]
        things = [
            _pickers(self._before, has_finished=self._kind is MatchShelf),
            h.p(".soft")[shelf.remark] if shelf.remark else None,
            h.ul("#things.paper")[rows],
            button(f"Show more ({more} left)", Tidy.more()) if more > 0 else None,
            _picked(contents(shelf.all_of(self._picked)), shelf.size(self._picked)),
        ]
        return headed_page(
            [h.h1["Make room"], button("Back up first", BackingUp.back_up(), symbol="export")],
            _fullness(self._held),
            _kinds(self._kind),
            things if rows else h.p(".nothing")[f"There are no {shelf.label.lower()} here."],
        )

    @action
    def more(self) -> None:
        self._shown += _PAGE

    @action
    def pick(self, key: str) -> None:
        self._picked ^= {key} & self._shelf.dates.keys()

    @action
    def pick_all(self) -> None:
        self._picked = set(self._shelf.dates)

    @action
    def pick_none(self) -> None:
        self._picked = set()

    @action
    def pick_finished(self) -> None:
        self._pick_only(self.shell.matches.finished(), "No match here is known to be finished.")

    @action
    def type_date(self, text: str) -> bool:
        self._before = text
        return False

    @action
    def pick_older(self, form: Form) -> None:
        self._before = form["before"]
        try:
            day = datetime.fromisoformat(self._before).timestamp()
        except (ValueError, OverflowError, OSError):
            self.shell.warn("Choose a date first.")
            return
        older = [key for key, when in self._shelf.dates.items() if 0 < when < day]
        self._pick_only(older, "Nothing here is known to be older than that.")

    def _pick_only(self, keys: Sequence[str], if_none: str) -> None:
        self._picked, self.shell.notice = self._shelf.dates.keys() & keys, None
        if not self._picked:
            self.shell.tell(if_none)

    @action
    def delete_picked(self) -> None:
        self.storage_changed()
        picked = [key for key in self._shelf.dates if key in self._picked]
        if not picked:
            self.shell.tell("Pick what to delete first.")
            return
        keys = self._shelf.all_of(picked)
        names = "; ".join(map(self._shelf.name, picked[:_MOST_NAMED]))
        names += "; and more" if len(picked) > _MOST_NAMED else ""
        name = f"{contents(picked)} ({names})" if picked[1:] else names
        along = contents(set(keys) - self._picked)
        delete(self.shell, f"{name}, with {along}" if along else name, keys)


def _fullness(held: Usage) -> Node:
    advice = "What you delete is packed small, and waits in the bin. Empty that to free the rest."
    return h.section(".paper.padded")[
        meter(held), h.div(".actions")[h.p(".soft")[advice], link("bin", "Bin")]
    ]


def _kinds(chosen: type[Shelf]) -> Node:
    return h.nav("#kinds.actions", aria_label="What to delete")[
        (
            h.a(".button", href=f"#/tidy/{name}", aria_current=kind is chosen and "page")[
                kind.label
            ]
            for name, kind in SHELVES.items()
        )
    ]


def _pickers(before: str, *, has_finished: bool) -> Node:
    date = h.input(Tidy.type_date.on_change, type="date", name="before", value=before)
    return h.div("#pickers.actions")[
        button("Pick all", Tidy.pick_all(), look="quiet"),
        button("Pick finished", Tidy.pick_finished(), look="quiet") if has_finished else None,
        button("Pick none", Tidy.pick_none(), look="quiet"),
        h.form(".actions", Tidy.pick_older.on_submit)[
            h.label["Last used before", date], h.button(".button")["Pick those"]
        ],
    ]


def _row(shelf: Shelf, key: str, is_picked: bool) -> Node:
    day = datetime.fromtimestamp(shelf.dates[key])
    return h.li[
        h.button(
            Tidy.pick(key).attributes,
            role="checkbox",
            aria_checked=str(is_picked).lower(),
            data_repeats=True,
        )[
            h.bdi[shelf.name(key)],
            h.small[f"{day.day} {day:%b %Y}" if shelf.dates[key] else "No date"],
            h.small[size_in_words(shelf.size_of_one(key))],
        ]
    ]


def _picked(what: str, size: int) -> Node:
    words = f"Picked {what}: {size_in_words(size)}." if what else "Nothing is picked."
    return h.footer("#picked.paper")[
        h.p(role="status")[words],
        button("Delete these", Tidy.delete_picked(), symbol="trash", look="primary", off=not what),
    ]
