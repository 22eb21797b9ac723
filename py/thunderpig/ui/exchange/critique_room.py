"""Critiquing a game. The group gives its own verdict, and only then sees the playtest."""

import re
from collections.abc import Sequence

import htpy as h
from htpy import Node

from thunderpig.core.errors import ThunderpigError
from thunderpig.formats.critique import Critique
from thunderpig.formats.games import SavedGame
from thunderpig.formats.saved_critiques import FINISHED, OLD_DRAFT, SavedCritique
from thunderpig.formats.writing import written
from thunderpig.lang.designed import Designed
from thunderpig.lang.text import split_lines
from thunderpig.ui.exchange.critique_form import CritiqueForm
from thunderpig.ui.exchange.critiques import opinions, our_critiques
from thunderpig.ui.exchange.given_game import given_at
from thunderpig.ui.exchange.open_critique import OpenCritique
from thunderpig.ui.report.playtest import Playtest
from thunderpig.ui.sharing.dialog import Sharing
from thunderpig.ui.sharing.package import critique_package
from thunderpig.ui.shell.actions import action
from thunderpig.ui.shell.frame import Frame, dialog, headed_page
from thunderpig.ui.shell.parts import Part, Room
from thunderpig.ui.shell.shell import Elsewhere, Shell
from thunderpig.ui.storage.critiques import Critiques
from thunderpig.ui.storage.games import GivenGames, OwnGames, address_of_game
from thunderpig.ui.widgets.buttons import button, link, sentence


class CritiqueRoom(Room):
    title = "Critique"

    def __init__(self, shell: Shell, path: Sequence[str]) -> None:
        super().__init__(shell, path)
        self._game = game = _game_at(shell, path)
        self._shown: Verdict | CritiqueForm | None = None
        critiques = Critiques(shell.store)
        found = critiques.about(game)
        self._ours = [each for each in found.values() if each.is_ours]
        name = (shell.swap and shell.swap.critique) or "".join(path[2:3])
        for key in found:
            if key.startswith(OLD_DRAFT):
                critiques.move_old_draft(key)
                name = name or found[key].said.id
        if critique := critiques.get(FINISHED + name) or self._new_one(name):
            opened = OpenCritique(shell, game, critique)
            is_open = critique.is_ours and (not critique.is_finished or path[3:] == ["correct"])
            self._shown = CritiqueForm(opened) if is_open else Verdict(opened, critique.is_ours)
            self.parts = (opened, self._shown)
            is_correcting = is_open and critique.is_finished
            shell.page.replace_address(opened.address + "/correct" * is_correcting)

    def _new_one(self, name: str) -> SavedCritique | None:
        """None if the group should first say whether one of those here is theirs."""
        shell, game = self.shell, self._game
        if self._ours and not name:
            return None
        if not game.is_played:
            shell.tell("Play it first. Then you can critique it.")
            raise Elsewhere(address_of_game(game))
        # A name that was given out but never written in is kept, so a second tab shares the form.
        is_unused = re.fullmatch("[0-9a-f]{11}-[0-9a-f]{6}", name)
        is_free = is_unused and not shell.store.read(FINISHED + name)
        return Critiques(shell.store).begin(game, name if is_free else "")

    def view(self) -> Node:
        return self._shown.view() if self._shown else _whose(self._game, self._ours)


def _game_at(shell: Shell, path: Sequence[str]) -> SavedGame:
    """A critique can still be opened from the designers' own game, if the guests' copy has gone."""
    named = "".join(path[1:2])
    if shell.swap or GivenGames(shell.store).with_id(named) or not path[2:]:
        return given_at(shell, path)
    return OwnGames(shell.store).with_id(named) or given_at(shell, path)


def _whose(game: SavedGame, critiques: Sequence[SavedCritique]) -> Node:
    heading = h.h1[sentence("Critique {title}", title=h.bdi[game.title])]
    new = h.a(".button.primary.big", href=f"#/critique/{game.id}/new")["Start a new critique"]
    return headed_page(
        [heading, new], h.h2["Or is one of these yours?"], our_critiques(game, critiques)
    )


class Verdict(Part):
    """A finished critique, beside what the bots make of the game."""

    def __init__(self, opened: OpenCritique, is_ours: bool) -> None:
        super().__init__(shell := opened.shell)
        self._open, self._writing, self._sharing = opened, written(opened.text), Sharing(shell)
        self._to_correct = f"{opened.address}/correct" if is_ours else ""
        self._playtest = Playtest(shell, again=Verdict.playtest(), go_to=Verdict.go_to)
        self.parts = (self._playtest, self._sharing)
        self._has_report = bool(opened.text) and self._writing.is_refereed
        if self._has_report:
            self.playtest()

    def view(self) -> Node:
        report = self._playtest.view() if self._has_report else None
        said = self._open.said.without_blank_questions()
        return _verdict(said, report, self._to_correct, is_guest=bool(self.shell.swap))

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
        self._open.catch_up()
        self._sharing.offer(critique_package(self._open.said.without_blank_questions()))


def _verdict(critique: Critique, report: Node, to_correct: str, *, is_guest: bool) -> Node:
    look = "" if is_guest else "primary big"
    advice = "It is saved. Now send it to the designers. If you correct it, send it again."
    if is_guest:
        advice = "It is saved. Hand this device back to the designers."
    onward = h.div(".actions")[
        link(to_correct, "Correct it") if to_correct else None,
        button("Share", Verdict.share(), symbol="share", look=look),
        button("Hand back", Frame.hand_back(), look="primary big") if is_guest else None,
    ]
    heading = h.h1[sentence("Your verdict on {title}", title=h.bdi[critique.title])]
    return headed_page(
        [h.div[heading, h.p(".soft")[advice]], onward],
        h.div(".halves")[
            h.section("#verdict.paper.padded")[h.h2["You said"], opinions([critique])],
            h.section[h.h2["The bots say. Do you agree?"], report] if report else None,
        ],
        look="classroom broad",
    )
