"""The Workshop: the rules on one side, and the table, the report or the guide on the other."""

from collections.abc import Sequence
from contextlib import suppress

import htpy as h
from htpy import Node

from thunderpig.catalog import compile_rules
from thunderpig.core.errors import BadRecord, ThunderpigError
from thunderpig.examples import NAMES, example
from thunderpig.formats.games import OwnGame
from thunderpig.formats.writing import written
from thunderpig.ui.guide.view import guide
from thunderpig.ui.play.new_matches import NewMatches
from thunderpig.ui.play.set_up import SetUp
from thunderpig.ui.play.table_view import table_view
from thunderpig.ui.report.playtest import Playtest
from thunderpig.ui.shell.actions import action
from thunderpig.ui.shell.frame import top_bar
from thunderpig.ui.shell.page import Editor
from thunderpig.ui.shell.parts import Room
from thunderpig.ui.shell.shell import Shell
from thunderpig.ui.storage.classes import Classes
from thunderpig.ui.storage.games import OwnGames
from thunderpig.ui.widgets.buttons import button, remembered
from thunderpig.ui.workshop.causes import Causes
from thunderpig.ui.workshop.editor import RulesEditor, compile_game
from thunderpig.ui.workshop.editor_view import palette_dialog, rules_pane
from thunderpig.ui.workshop.handing_over import HandingOver
from thunderpig.ui.workshop.my_games import MyGames
from thunderpig.ui.workshop.my_games_view import examples_dialog
from thunderpig.ui.workshop.phrases import BLANK
from thunderpig.ui.workshop.proofreader import Proofreader
from thunderpig.ui.workshop.proofreader_view import remarks_view
from thunderpig.ui.workshop.table import WorkshopTable
from thunderpig.ui.workshop.tidying import Tidying

_PANES = {
    "rules": "Rules",
    "play": "Play",
    "playtest": "Playtest",
    "critiques": "Critiques",
    "tutorial": "Tutorial",
    "reference": "Reference",
}


class Workshop(Room):
    title = "Workshop"

    def __init__(self, shell: Shell, path: Sequence[str]) -> None:
        super().__init__(shell, path)
        self._games, starter = OwnGames(shell.store), Classes(shell.store).starter()
        own = self._last_game(starter)
        game, fault = compile_game(own, None)
        self._table = table = WorkshopTable(shell, own, game)
        self.play = table.play
        self._editor = editor = RulesEditor(table, own, fault)
        self._playtest = Playtest(shell, again=Workshop.playtest(), go_to=Workshop.go_to)
        editor.when_rewritten.append(self._playtest.cancel_playtest)
        self._tested = ""  # the text that the report is about
        self._handing_over = HandingOver(shell, editor)
        my_games = MyGames(editor, new_game=Workshop.remix(""))
        tidying = Tidying(shell, lambda: editor.own.text, self._take_tidy_rules)
        self._proofreader, self._causes = Proofreader(editor, tidying), Causes(editor, table)
        self.parts = (
            table,
            editor,
            self._proofreader,
            tidying,
            self._causes,
            my_games,
            self._playtest,
            self._handing_over,
        )
        self._pane, self._is_writing = "play", True  # a phone shows the rules or the pane, not both
        self._go_to: int | None = None
        if path[1:2] == ["remix"] and path[-1] in NAMES:
            self.remix(path[-1])
        elif path[1:] == ["start"]:
            self._begin_from(starter)
        elif path[1:] == ["share"]:
            self._handing_over.share()
        elif path[1:] == ["critiques"]:
            self.pane("critiques")
        if shell.next_address is None:  # so that a reload makes no second copy
            shell.page.replace_address("workshop")

    def _last_game(self, starter: str) -> OwnGame:
        if (key := self._games.current("workshop")) and self._games.text(key):
            try:
                return self._games.open(key)
            except BadRecord as error:
                self.shell.warn(
                    f"Your last game could not be opened. {error} It has been left as it was."
                )
        return self._games.new(starter if written(starter).is_refereed else example("dice-war"))

    def _begin_from(self, starter: str) -> None:
        if self._games.keys():
            self.shell.tell("This is a new copy. Your other games are kept.")
        is_prose = not written(starter).is_refereed
        self.try_text(starter.replace("Name: ", "Name: Our ", 1) if is_prose else starter)

    def _take_tidy_rules(self, text: str) -> None:
        self._editor.change(text, "Your rules are tidied.", keep_the_old=True)

    def view(self) -> Node:
        name, editor = self._pane, self._editor
        settings = () if editor.fault else self._table.game.settings
        remarks = remarks_view(self._proofreader.proof(), Workshop.go_to)
        rules = rules_pane(
            editor.own.text, settings, editor.last_change, remarks, Workshop.palette()
        )
        pane = h.section(id=f"{name}-pane", class_="pane", aria_label=_PANES[name], tabindex=0)
        return [
            _bar(),
            h.main(class_=["workshop", {"writing": self._is_writing}], tabindex=-1)[
                _tabs(name, self._is_writing),
                h.section("#rules-pane", aria_label="Rules")[rules],
                pane[self._pane_view()],
            ],
        ]

    def _pane_view(self) -> Node:
        own, play = self._editor.own, self.play
        if self._pane == "play":
            table = table_view(play.tabletop, play.scene(), step_view=self._causes.step_view)
            return [_table_tools(own.text != own.playable), table]
        if self._pane == "playtest":
            return self._playtest.view(is_stale=self._tested != own.playable)
        if self._pane == "critiques":
            return self._handing_over.critiques(Workshop.go_to)
        return guide(self._pane)

    def editor(self) -> Editor:
        own, go_to, self._go_to = self._editor.own, self._go_to, None
        is_in_step = own.text == own.playable and self._pane == "play"
        lit = self._table.game.line(self.play.scene().match.state) if is_in_step else 0
        causes = self._causes.lines if self._pane == "play" else ()
        return self._editor.shown(
            warnings=self._proofreader.warnings,
            lit=0 if causes else lit,
            causes=causes,
            go_to=go_to,
        )

    def settle(self) -> None:
        self.play.table.is_in_view = self._pane == "play"

    @action
    def pane(self, name: str) -> None:
        self._is_writing = name == "rules"
        self._pane = self._pane if self._is_writing else name
        is_tested = self._playtest.job and self._tested == self._editor.own.playable
        if name == "playtest" and not is_tested:
            self.playtest()

    @action
    def playtest(self) -> None:
        own, game, previous = self._editor.own, self._table.game, None
        with suppress(ThunderpigError):
            rules = compile_rules(own.before(own.playable) or "")
            previous = rules(game.players if game.players in rules.player_counts else None)
        self._tested = own.playable
        own.keep(self._tested)
        self._editor.save()
        say = self.shell.page.announce
        self._playtest.start(game, previous, then=lambda _: say("The report is ready."))

    @action
    def go_to(self, line: int) -> None:
        self._go_to, self._is_writing = line, True
        self._editor.cursor(line)

    @action
    def palette(self) -> None:
        self.shell.dialog = palette_dialog

    @action
    def examples(self) -> None:
        self.shell.dialog = lambda: examples_dialog(Workshop.remix)

    @action
    def remix(self, name: str) -> None:
        self.try_text(example(name) if name else BLANK)

    @action
    def try_text(self, text: str) -> None:
        self._editor.open(self._games.new(text))
        self._pane, self._is_writing = "play", True


@remembered
def _bar() -> Node:
    return top_bar(
        "Workshop",
        button("Examples", Workshop.examples(), symbol="book", look="quiet tool"),
        button("My games", MyGames.my_games(), symbol="pencil", look="quiet tool"),
        button("Share", HandingOver.share(), symbol="share", look="quiet tool"),
    )


@remembered
def _tabs(shown: str, is_writing: bool) -> Node:
    def tab(name: str, label: str) -> Node:
        is_shown = is_writing if name == "rules" else name == shown
        return button(label, Workshop.pane(name), look="tab", aria_pressed=str(is_shown).lower())

    return h.nav("#tabs", aria_label="Show")[(tab(*each) for each in _PANES.items())]


@remembered
def _table_tools(is_old: bool) -> Node:
    return h.div("#table-tools")[
        h.p(".soft")["Playing the last version that had no mistake." if is_old else ""],
        button("Swap seats", HandingOver.swap_seats(), symbol="share", look="quiet"),
        button("Set up", SetUp.set_up(), symbol="people", look="quiet"),
        button("Start again", NewMatches.new(), symbol="undo", look="quiet"),
    ]
