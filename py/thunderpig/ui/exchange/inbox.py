"""The one box, which takes any link, code or file.

`#/open/CODE` is that box, filled in, and `#/scan` is that box with the camera on.
"""

from collections.abc import Sequence

import htpy as h
from htpy import Node

from thunderpig.catalog import GAMES
from thunderpig.core.errors import ThunderpigError
from thunderpig.core.words import counted, listed
from thunderpig.formats.backup import Backup
from thunderpig.formats.games import SavedGame
from thunderpig.formats.incoming import SharedMatch, things_in
from thunderpig.formats.record import parse_record
from thunderpig.formats.standing import fingerprint
from thunderpig.formats.writing import written
from thunderpig.ui.exchange.arrivals import Arrival, in_words, take_in
from thunderpig.ui.exchange.labels import about_game
from thunderpig.ui.exchange.scanning.haul import named
from thunderpig.ui.exchange.scanning.scanner import Found, Scanner, things_uploaded
from thunderpig.ui.play.games import text_of
from thunderpig.ui.play.reopening import reopen
from thunderpig.ui.sharing.backup import Restoring
from thunderpig.ui.shell.actions import Form, action
from thunderpig.ui.shell.frame import headed_page
from thunderpig.ui.shell.page import Upload
from thunderpig.ui.shell.parts import Room
from thunderpig.ui.shell.shell import Shell
from thunderpig.ui.storage.classes import Classes
from thunderpig.ui.storage.games import GivenGames, address_of_game, each_once
from thunderpig.ui.storage.matches import address_of
from thunderpig.ui.widgets.buttons import button, door, emblem, link, sentence
from thunderpig.ui.widgets.fields import file_button
from thunderpig.ui.widgets.written_rules import written_rules

_MOST_NAMES, _PAGE = 8, 12


class Inbox(Room):
    title = "Open a link"

    def __init__(self, shell: Shell, path: Sequence[str]) -> None:
        super().__init__(shell, path)
        self._games, self._pasted = GivenGames(shell.store), ""
        self._shown, self._restoring = _PAGE, Restoring(shell)
        self._scanner = Scanner(shell, open_at_once=self._take_in)
        self.parts = (self._restoring, self._scanner)
        self._problems: list[str] = []
        self._matches: list[SharedMatch] = []  # which are replayed only when Play is pressed
        if path[0] == "scan":
            shell.page.replace_address("open")  # so that Back or a reload starts no camera
            self._scanner.scan("")
        elif path[1:]:
            self._take_in(_typed("/open/" + "/".join(path[1:])), is_the_address=True)

    def view(self) -> Node:
        listed_games = Classes(self.shell.store).of_the_open_class(self._games.listed())
        found = (self._games.get(each.key) for each in listed_games[: self._shown])
        games, left = each_once(filter(None, found)), len(listed_games) - self._shown
        return _inbox(self._pasted, self._problems, self._matches, games, left)

    @action
    def more(self) -> None:
        self._shown += 2 * _PAGE

    @action
    def paste(self, text: str) -> bool:
        self._pasted = text
        return False

    @action
    def open(self, form: Form) -> None:
        self._pasted = form["pasted"]
        self._take_in(_typed(self._pasted))

    def receive(self, uploads: Sequence[Upload]) -> None:
        if not self._scanner.wants(uploads):
            self._take_in(things_uploaded(uploads))

    def _take_in(self, found: Found, *, is_the_address: bool = False) -> None:
        self._problems, self._matches = [], []
        arrivals: list[Arrival] = []
        for name, thing in found:
            if isinstance(thing, ThunderpigError):
                self._problems.append(named(name, thing))
            elif isinstance(thing, SharedMatch):
                self._matches.append(thing)
            elif isinstance(thing, Backup):
                self._restoring.offer(thing)
            else:
                arrivals.append(take_in(self.shell.store, thing))
        if self._problems:
            self.shell.page.announce(" ".join(self._problems))
        else:
            self._pasted = ""
        if arrivals:
            self._show(arrivals, is_the_address=is_the_address)

    def _show(self, arrivals: Sequence[Arrival], *, is_the_address: bool) -> None:
        first = arrivals[0]
        address = first.address if all(a.address == first.address for a in arrivals) else "gallery"
        in_class = Classes(self.shell.store).name_if_several()
        is_plain = address.startswith("game/") and all(each.kind == "new" for each in arrivals)
        if self._problems or in_class or not is_plain:  # a new game's own page says enough
            self.shell.tell(in_words(arrivals, in_class))
        if not (self._problems or self._matches or self.shell.dialog):
            self.shell.go(address, replace=is_the_address)

    @action
    def play(self, place: int) -> None:
        reopened, matches = reopen(self._matches[place].text), self.shell.matches
        record = reopened.stored(matches)
        if (key := matches.by_fingerprint().get(fingerprint(parse_record(record)))) is None:
            matches.put_text(key := matches.new_key(), record)
        if reopened.match:
            self.shell.go(address_of(key, reopened.match))
        else:
            self.shell.warn(reopened.problem)
            self.shell.go("saves")


def _typed(text: str) -> Found:
    return [("", thing) for thing in things_in(text)]


def _inbox(
    pasted: str,
    problems: Sequence[str],
    matches: Sequence[SharedMatch],
    games: Sequence[SavedGame],
    left: int,
) -> Node:
    box = h.textarea(name="pasted", rows=3, spellcheck="false", autocapitalize="off")[pasted]
    return headed_page(
        [h.h1["Open a link"], link("gallery", "Gallery")],
        (_match(place, each) for place, each in enumerate(matches)),
        h.form("#box.paper", Inbox.open.on_submit | Inbox.paste.on_change)[
            h.label[h.b["Paste a link or a code"], box],
            h.div(".error", role="alert")[(h.p[each] for each in problems[:10])],
            h.footer[
                h.button(".button.primary")["Open"],
                button("Scan", Scanner.scan(""), symbol="scan"),
                file_button("Choose files"),
                h.small["A game, a critique, a match or a backup. Nothing here is overwritten."],
            ],
        ],
        h.h2["Games to play and critique"] if games else None,
        h.div(".questions")[map(_door, games)],
        h.p[button(f"Show earlier games ({left} left)", Inbox.more())] if left > 0 else None,
    )


def _door(given: SavedGame) -> Node:
    state = "Ready to critique" if given.is_played else "Not played yet"
    about = [state, h.br, about_game(given)]
    return door(address_of_game(given), emblem("dice"), h.bdi[given.title], about)


def _match(place: int, shared: SharedMatch) -> Node:
    record = shared.record
    text = text_of(record)
    title = GAMES[record.game].title if record.game in GAMES else written(text).title
    names = [name[:40] for name in record.players[:_MOST_NAMES]]
    if len(record.players) > _MOST_NAMES:
        names.append("others")
    about = h.div[
        h.h2[sentence("A match of {title}", title=h.bdi[title])],
        h.p[f"{listed(names)}: {counted(len(record.steps), 'step')}."],
    ]
    return h.section(".arrived.paper")[
        h.header[about, button("Play", Inbox.play(place), look="primary big")],
        written_rules(text) if text and len(text) < 2**16 else None,
    ]
