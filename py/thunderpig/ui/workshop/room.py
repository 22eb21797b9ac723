"""The Workshop: the rules on one side, and the table, the report or the guide on the other."""

from collections.abc import Sequence
from contextlib import suppress

import htpy as h
from htpy import Node

from thunderpig.catalog import compile_rules
from thunderpig.core.errors import ThunderpigError
from thunderpig.examples import NAMES, example
from thunderpig.formats.games import SavedGame
from thunderpig.formats.writing import written
from thunderpig.ui.guide.view import guide
from thunderpig.ui.play.new_matches import NewMatches
from thunderpig.ui.play.set_up import SetUp
from thunderpig.ui.play.table_view import table_view
from thunderpig.ui.report.playtest import Playtest
from thunderpig.ui.report.view import line_button
from thunderpig.ui.shell.actions import action
from thunderpig.ui.shell.frame import top_bar
from thunderpig.ui.shell.page import Editor
from thunderpig.ui.shell.parts import Room
from thunderpig.ui.shell.shell import Elsewhere, Shell
from thunderpig.ui.storage.classes import Classes
from thunderpig.ui.storage.games import OwnGames, address_of_game
from thunderpig.ui.widgets.buttons import art, button, remembered
from thunderpig.ui.workshop.causes import Causes
from thunderpig.ui.workshop.editor import RulesEditor, compile_game
from thunderpig.ui.workshop.editor_view import palette_dialog, rules_pane, twists_dialog
from thunderpig.ui.workshop.handing_over import HandingOver
from thunderpig.ui.workshop.importing import Importing
from thunderpig.ui.workshop.my_games import MyGames
from thunderpig.ui.workshop.my_games_view import examples_dialog
from thunderpig.ui.workshop.open_game import OpenGame, game_at, group_field
from thunderpig.ui.workshop.phrases import BLANK
from thunderpig.ui.workshop.proofreader import Proofreader
from thunderpig.ui.workshop.proofreader_view import remarks_view
from thunderpig.ui.workshop.table import WorkshopTable
from thunderpig.ui.workshop.tidying import Tidying
from thunderpig.ui.workshop.tuner import Tuner
from thunderpig.ui.workshop.tuner_view import tuner_view

_PANES = {
    "rules": "Rules",
    "play": "Play",
    "playtest": "Playtest",
    "critiques": "Critiques",
    "tutorial": "Tutorial",
    "reference": "Reference",
}
_LAST_GOOD = "Playing the last version that had no mistake."
_NOTHING_TO_PLAY = "These rules have a mistake. Mend it, and your game will appear here."


class Workshop(Room):
    title = "Workshop"

    def __init__(self, shell: Shell, path: Sequence[str]) -> None:
        super().__init__(shell, path)
        self._games, asked = OwnGames(shell.store), "".join(path[1:2])
        own = self._first_game(path)
        last_good = own.playable
        game, fault = compile_game(own)
        opened = OpenGame(shell, "workshop", own)
        if opened.is_stored and own.playable not in ("", last_good):
            opened.save()  # or its table would take itself for an earlier text's, and note nothing
        self._table = table = WorkshopTable(opened, game)
        self.play = table.play
        self._editor = editor = RulesEditor(opened, table, fault)
        self._playtest = Playtest(shell, again=Workshop.playtest(), go_to=Workshop.go_to)
        editor.when_rewritten.append(self._playtest.cancel_playtest)
        self._handing_over = HandingOver(editor)
        my_games = MyGames(editor, new_game=Workshop.remix(""))
        tidying = Tidying(shell, lambda: editor.own.text, self._take_tidy_rules)
        self._proofreader, self._causes = Proofreader(editor, tidying), Causes(editor, table)
        self._tuner = Tuner(editor, table, when_taken=self.playtest)
        self.parts = (
            table,
            editor,
            opened,
            Importing(editor),
            self._proofreader,
            tidying,
            self._causes,
            my_games,
            self._playtest,
            self._handing_over,
            self._tuner,
        )
        self._pane, self._is_writing = "play", True  # a phone shows the rules or the pane, not both
        self._go_to: int | None = None
        if asked in ("start", "blank", "remix"):
            opened.save()
        elif path[-1] == "share":
            self._handing_over.share()
        elif path[-1] == "critiques":
            self.pane("critiques")

    def _first_game(self, path: Sequence[str]) -> SavedGame:
        asked, games = "".join(path[1:2]), self._games
        if asked == "blank" or (asked == "remix" and path[-1] in NAMES):
            return games.new(BLANK if asked == "blank" else example(path[-1]))
        if asked not in ("start", "new") and (own := game_at(self.shell, path)):
            return own
        starter = Classes(self.shell.store).starter()
        if asked == "start" and games.keys():
            self.shell.tell("This is a new copy. Your other games are kept.")
        if written(starter).is_refereed:
            return games.new(starter)
        if asked == "start":
            games.keep(sheet := games.new(starter.replace("Name: ", "Name: Our ", 1)))
            raise Elsewhere(address_of_game(sheet))
        return games.new(example("dice-war"))

    def _take_tidy_rules(self, text: str) -> None:
        self._editor.change(text, "Your rules are tidied.", keep_the_old=True)

    def view(self) -> Node:
        name, editor = self._pane, self._editor
        settings = () if editor.fault else self._table.game.settings
        remarks = remarks_view(self._proofreader.proof(), Workshop.go_to)
        own, dialogs = editor.own, (Workshop.palette(), Workshop.all_twists())
        rules = rules_pane(
            own.text,
            group_field(own.id, own.group),
            settings,
            editor.last_change,
            remarks,
            *dialogs,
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
        if not own.playable and self._pane in ("play", "playtest"):
            return h.div("#nothing-to-play.nothing")[art("pig"), h.p[_NOTHING_TO_PLAY]]
        if self._pane == "play":
            steps, tools = self._causes.step_view, _table_tools()
            return [
                table_view(play.tabletop, play.scene(), step_view=steps, tools=tools),
                h.p("#last-good")[_LAST_GOOD] if own.text != own.playable else None,
            ]
        if self._pane == "playtest":
            mistakes = self._editor.mistakes if own.text != own.playable else ()
            older = _older_rules(mistakes[0].line) if mistakes else None
            return [older, tuner_view(self._tuner), self._playtest.view(self._table.game)]
        if self._pane == "critiques":
            return self._handing_over.critiques(Workshop.go_to)
        return guide(self._pane)

    def editor(self) -> Editor:
        own, go_to, self._go_to = self._editor.own, self._go_to, None
        is_in_step = own.text == own.playable and self._pane == "play"
        lit = self._line_in_play() if is_in_step else 0
        causes = self._causes.lines if self._pane == "play" else ()
        return self._editor.shown(
            warnings=self._proofreader.warnings,
            lit=0 if causes else lit,
            causes=causes,
            go_to=go_to,
        )

    def _line_in_play(self) -> int:
        game, scene = self._table.game, self.play.scene()
        if not scene.hides_secrets:
            return game.line(scene.match.state)
        from thunderpig.ui.play.secrets.lines import line_seen

        return line_seen(game, scene)

    def settle(self) -> None:
        self.play.table.is_in_view = self._pane == "play" and bool(self._editor.own.playable)

    @action
    def pane(self, name: str) -> None:
        if cover := self.play.table.cover:
            cover.look_away()
        self._is_writing = name == "rules"
        self._pane = self._pane if self._is_writing else name
        if name == "playtest" and not self._playtest.is_about(self._table.game):
            self.playtest()

    @action
    def playtest(self) -> None:
        self._editor.storage_changed()
        own, game, previous = self._editor.own, self._table.game, None
        if not own.playable:
            return
        with suppress(ThunderpigError):
            rules = compile_rules(own.tested_before(own.playable))
            previous = rules(game.players if game.players in rules.player_counts else None)
        own.note_playtest(own.playable)
        self._editor.opened.save()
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
    def all_twists(self) -> None:
        self.shell.dialog = lambda: twists_dialog(self._editor.own.text)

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


def _older_rules(line: int) -> Node:
    words = "The rules have a mistake, so this report is about the last version that had none."
    return h.p("#older-rules.paper", role="status")[words, line_button(line, Workshop.go_to)]


@remembered
def _table_tools() -> Node:
    return h.div("#table-tools")[
        button("Swap seats", HandingOver.swap_seats(), symbol="share", look="quiet"),
        button("Set up", SetUp.set_up(), symbol="people", look="quiet"),
        button("Start again", NewMatches.new(), symbol="undo", look="quiet"),
    ]
