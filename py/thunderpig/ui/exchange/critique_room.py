"""Critiquing a game. The group gives its own verdict, and only then sees the playtest."""

from collections.abc import Sequence

import htpy as h
from htpy import Node

from thunderpig.core.errors import ThunderpigError
from thunderpig.formats.critique import Critique
from thunderpig.formats.writing import Writing
from thunderpig.lang.designed import Designed
from thunderpig.lang.text import split_lines
from thunderpig.ui.exchange.critique_form import CritiqueForm
from thunderpig.ui.exchange.critiques import opinions
from thunderpig.ui.exchange.given_game import given_at
from thunderpig.ui.report.playtest import Playtest
from thunderpig.ui.sharing.dialog import Sharing
from thunderpig.ui.sharing.package import critique_package
from thunderpig.ui.shell.actions import action
from thunderpig.ui.shell.frame import Frame, dialog, headed_page
from thunderpig.ui.shell.parts import Part, Room
from thunderpig.ui.shell.shell import Elsewhere, Shell
from thunderpig.ui.storage.critiques import Critiques
from thunderpig.ui.widgets.buttons import button, sentence


class CritiqueRoom(Room):
    title = "Critique"

    def __init__(self, shell: Shell, path: Sequence[str]) -> None:
        super().__init__(shell, path)
        given = given_at(shell, path)
        if not given.is_played:
            shell.tell("Play it first. Then you can critique it.")
            raise Elsewhere(f"game/{given.version}")
        done = Critiques(shell.store).named("".join(path[2:3]))
        self._shown = Verdict(shell, done, given.writing) if done else CritiqueForm(shell, given)
        self.parts = (self._shown,)

    def view(self) -> Node:
        return self._shown.view()


class Verdict(Part):
    """A finished critique, beside what the bots make of the game."""

    def __init__(self, shell: Shell, critique: Critique, writing: Writing) -> None:
        super().__init__(shell)
        self._critique, self._writing, self._sharing = critique, writing, Sharing(shell)
        self._playtest = Playtest(shell, again=Verdict.playtest(), go_to=Verdict.go_to)
        self.parts = (self._playtest, self._sharing)
        self.playtest()

    def view(self) -> Node:
        report = self._playtest.view() if self._writing.is_refereed else None
        return _verdict(self._critique, report, is_guest=bool(self.shell.swap))

    @action
    def playtest(self) -> None:
        try:
            if isinstance(game := self._writing.rules()(), Designed):
                self._playtest.start(game)
        except ThunderpigError as error:
            self._playtest.failed(error)

    @action
    def go_to(self, line: int) -> None:
        rule = split_lines(self._writing.text)[line - 1].strip()
        self.shell.dialog = lambda: dialog(f"Line {line}", h.p[h.code[rule]])

    @action
    def share(self) -> None:
        self._sharing.offer(critique_package(self._critique))


def _verdict(critique: Critique, report: Node, *, is_guest: bool) -> Node:
    if is_guest:
        advice = "It is saved. Hand this device back to the designers."
        onward = button("Hand back", Frame.hand_back(), look="primary big")
    else:
        advice = "It is saved. Now send it to the designers."
        onward = button("Share", Verdict.share(), symbol="share", look="primary big")
    heading = h.h1[sentence("Your verdict on {title}", title=h.bdi[critique.title])]
    return headed_page(
        [h.div[heading, h.p(".soft")[advice]], onward],
        h.div(".halves")[
            h.section("#verdict.paper.padded")[h.h2["You said"], opinions([critique])],
            h.section[h.h2["The bots say. Do you agree?"], report] if report else None,
        ],
        look="classroom broad",
    )
