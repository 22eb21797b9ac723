"""The Workshop: the rules on one side, and the table, the report or the guide on the other."""

from collections.abc import Sequence
from contextlib import suppress

from htpy import Node

from thunderpig.analysis.playtest.report import Report, playtest
from thunderpig.catalog import compile_rules
from thunderpig.core.errors import ThunderpigError
from thunderpig.examples import NAMES, example
from thunderpig.games.sheet import is_sheet
from thunderpig.lang.board import Board
from thunderpig.lang.text import keywords, picture_lines
from thunderpig.ui.charts.chart import Chart
from thunderpig.ui.guide.view import guide
from thunderpig.ui.play.table import Play
from thunderpig.ui.play.table_view import table_top
from thunderpig.ui.report.view import report_pane
from thunderpig.ui.shell.job import Job
from thunderpig.ui.shell.page import Action, Editor
from thunderpig.ui.shell.shell import Shell
from thunderpig.ui.storage.classes import Classes
from thunderpig.ui.storage.games import OwnGame
from thunderpig.ui.workshop import my_games_view as my_games
from thunderpig.ui.workshop import view as workshop
from thunderpig.ui.workshop.handing_over import Authoring
from thunderpig.ui.workshop.my_games import MyGames
from thunderpig.ui.workshop.phrases import BLANK, FRAGMENTS, LINE_STARTS


class Workshop(Authoring, MyGames):
    def __init__(self, shell: Shell, path: Sequence[str]) -> None:
        super().__init__(shell, path)
        self.title = "Workshop · Thunderpig"
        self._pane, self._is_writing = "play", True  # a phone shows the rules or the pane, not both
        self._report: Job[Report] | None = None
        self._tested = self._snag = ""
        self._tested_board: Board | None = None
        self._go_to: int | None = None
        if path[1:2] == ["remix"] and path[-1] in NAMES:
            self._begin_with(example(path[-1]))
        elif path[1:] == ["start"]:
            self._begin_from(Classes(shell.store).starter())
        elif path[1:] == ["share"]:
            self.on_share(Action("share"))
        elif path[1:] == ["critiques"]:
            self.on_pane(Action("pane", "critiques"))
        if shell.next_address is None:  # so that a reload makes no second copy
            shell.page.replace_address("workshop")

    def view(self) -> Node:
        if self._pane == "play":
            tools = workshop.table_tools(is_old=self.own.text != self.own.playable)
            pane = table_top(self.tabletop, self.scene(), tools)
        elif self._pane == "playtest":
            pane = report_pane(
                self._report,
                self._snag,
                self._tested_board,
                is_stale=self._tested != self.own.playable,
            )
        elif self._pane == "critiques":
            pane = self.critiques()
        else:
            pane = guide(self._pane)
        rules = workshop.rules_pane(self.own.text, self.game, self.mistakes)
        return workshop.room(rules, pane, self._pane, is_writing=self._is_writing)

    def editor(self) -> Editor:
        match, go_to, self._go_to = self.sitting.match, self._go_to, None
        is_in_step = self.own.text == self.own.playable and self._pane == "play"
        shown = self.scene().match if is_in_step else match
        return Editor(
            self.own.key,
            self.own.text,
            [(each.line, each.column, each.message.replace("`", "")) for each in self.mistakes],
            self.game.line(shown.state) if is_in_step else 0,
            picture_lines(self.own.text),
            self.game.design.names,
            keywords(),
            LINE_STARTS,
            FRAGMENTS,
            go_to,
        )

    def settle(self) -> None:
        Play.settle(self)  # the address stays as it is

    def charts(self) -> Sequence[Chart]:
        return super().charts() if self._pane == "play" else ()

    def _wait_before_automatic_step(self) -> float | None:
        return super()._wait_before_automatic_step() if self._pane == "play" else None

    def failed(self, error: Exception) -> None:
        super().failed(error)
        self._paused, self._report, self._snag = True, None, str(error)

    def rewrite(self, text: str, *, keep_the_old: bool = False) -> None:
        if self._report:
            self._report.cancel()
        self._snag = ""
        super().rewrite(text, keep_the_old=keep_the_old)

    def on_pane(self, action: Action) -> None:
        self._is_writing = action.value == "rules"
        self._pane = self._pane if self._is_writing else action.value
        if action.value == "playtest" and (
            self._report is None or self._tested != self.own.playable
        ):
            self.on_playtest(action)

    def on_playtest(self, action: Action) -> None:
        game, previous = self.game, None
        with suppress(ThunderpigError):
            rules = compile_rules(self.own.before(self.own.playable) or "")
            previous = rules(game.players if game.players in rules.player_counts else None)
        self._tested, self._tested_board = self.own.playable, game.design.board
        self.own.keep(self._tested)
        self.save()
        work = playtest(game, previous=previous)
        self._report = Job(
            self.shell,
            "playtest",
            work,
            then=lambda _: self.shell.page.announce("The report is ready."),
        )

    def on_cancel(self, action: Action) -> None:
        if self._pane == "playtest" and self._report:
            self._report.cancel()
        else:
            super().on_cancel(action)

    def on_go_to(self, action: Action) -> None:
        self._go_to, self._is_writing = int(action.value), True

    def on_palette(self, action: Action) -> None:
        self.shell.dialog = workshop.palette_dialog

    def on_examples(self, action: Action) -> None:
        self.shell.dialog = my_games.examples_dialog

    def on_remix(self, action: Action) -> None:
        self._begin_with(example(action.value) if action.value else BLANK)

    def on_try_text(self, action: Action) -> None:
        self._begin_with(action.value)

    def _begin_from(self, starter: str) -> None:
        if self.designs.newest_first():
            self.shell.tell("This is a new copy. Your other games are kept.")
        is_prose = is_sheet(starter)
        self._begin_with(starter.replace("Name: ", "Name: Our ", 1) if is_prose else starter)

    def _begin_with(self, text: str) -> None:
        self.open_game(OwnGame(text, text))
        self._pane, self._is_writing = "play", True
