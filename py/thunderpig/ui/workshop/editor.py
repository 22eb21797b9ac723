"""Editing a game's rules. Every keystroke is saved, and a text with no mistake goes on the table."""

from collections.abc import Callable, Mapping, Sequence

from thunderpig.catalog import compile_rules
from thunderpig.core.game import AnyGame
from thunderpig.formats.games import OwnGame
from thunderpig.lang.mistakes import BadRules, Mistake
from thunderpig.lang.text import keywords, picture_lines
from thunderpig.ui.play.reopening import started
from thunderpig.ui.shell.actions import Form, action
from thunderpig.ui.shell.page import Editor
from thunderpig.ui.shell.parts import Part
from thunderpig.ui.storage.games import OwnGames
from thunderpig.ui.workshop import phrases
from thunderpig.ui.workshop.table import WorkshopTable

_LINES_IN_A_SWEEP = 3


def compile_game(own: OwnGame, players: int | None) -> tuple[AnyGame, Sequence[Mistake]]:
    """The text's game, or else the last good one and the text's mistakes. Sets `own.playable`."""
    mistakes: Sequence[Mistake] = ()
    for text in dict.fromkeys((own.text, own.playable, phrases.BLANK)):
        try:
            rules = compile_rules(text)
            game = started(rules(players if players in rules.player_counts else None))
        except (BadRules, Mistake) as bad:
            mistakes = mistakes or (bad.mistakes if isinstance(bad, BadRules) else [bad])
        else:
            if text not in (own.text, own.playable):
                own.keep(own.playable)  # it ran once, so it is somebody's work
            own.playable = text
            break
    return game, mistakes


class RulesEditor(Part):
    def __init__(self, table: WorkshopTable, own: OwnGame, mistakes: Sequence[Mistake]) -> None:
        super().__init__(table.shell)
        self._table, self._games = table, OwnGames(self.shell.store)
        self.own, self.mistakes = own, mistakes
        self._cursor: int | None = None
        self._seen = self._games.text(own.key)  # anything else stored there is another tab's
        self.when_rewritten: list[Callable[[], object]] = []
        table.play.set_up.when_accepted.append(lambda: self._write_settings(table.game.options))

    def shown(self, *, lit: int, go_to: int | None) -> Editor:
        return Editor(
            self.own.key,
            self.own.text,
            [(each.line, each.column, each.message.replace("`", "")) for each in self.mistakes],
            lit,
            picture_lines(self.own.text),
            self._table.game.design.names,
            keywords(),
            phrases.LINE_STARTS,
            phrases.FRAGMENTS,
            go_to,
        )

    def open(self, own: OwnGame) -> None:
        """A rule sheet opens in its own room."""
        if own.room != "workshop":
            self._games.keep(own)
            self.shell.go(own.room)
            return
        self.own, self._cursor, self.shell.dialog = own, None, None
        self._compile()
        self.save()

    def rewrite(self, text: str, *, keep_the_old: bool = False) -> None:
        for listener in self.when_rewritten:
            listener()
        self._follow_other_tabs()
        if keep_the_old or self._table.play.table.match.moves:
            self.own.keep(self.own.text if keep_the_old else self.own.playable)
        self.own.text = text
        self.save()  # before compiling, so that nothing can lose it
        self._compile()
        self.save()

    def save(self) -> None:
        self._seen = self._games.keep(self.own)

    def _compile(self) -> None:
        game, self.mistakes = compile_game(self.own, self._table.game.players)
        self._table.follow(game)

    def _follow_other_tabs(self) -> bool:
        """Takes up what another tab has written. If that cannot be read, ours gets a new key."""
        if self._games.text(self.own.key) in (None, self._seen):
            return False
        if theirs := self._games.get(self.own.key):
            self.own = theirs
        else:
            self.own.key = self._games.new_key()
        self._seen = self._games.text(self.own.key)
        return True

    def storage_changed(self) -> None:
        if self._follow_other_tabs():
            self._compile()

    def failed(self, error: Exception) -> None:
        if isinstance(error, Mistake) and self.own.text == self.own.playable:
            self.mistakes, self._table.has_warned = [error], True

    @action
    def edit(self, text: str) -> None:
        # What another tab wrote a moment ago, or what one stroke is about to wipe out, is kept.
        is_crossed, old = self._follow_other_tabs(), set(self.own.text.split("\n"))
        is_sweeping = len(old - set(text.split("\n"))) > _LINES_IN_A_SWEEP
        self.rewrite(text, keep_the_old=is_crossed or is_sweeping)

    @action
    def cursor(self, line: int) -> bool:
        self._cursor = line
        return False

    @action
    def phrase(self, phrase: str) -> None:
        self.shell.dialog = None
        self.rewrite(phrases.with_phrase(self.own.text, phrase, self._cursor))

    @action
    def twist(self, place: int) -> None:
        twist = phrases.TWISTS[place]
        self.rewrite(self.own.text.replace(twist.find, twist.put, 1), keep_the_old=True)
        self.shell.page.announce(f"{twist.label}: the rules have changed. Try it!")

    @action
    def slide(self, form: Form) -> None:
        self._write_settings({name: int(value) for name, value in form.items()})

    def _write_settings(self, values: Mapping[str, int]) -> None:
        """The text is the game, so that is where a setting changes."""
        game, text = self._table.game, self.own.text
        if text != self.own.playable:
            return
        for setting in game.settings:
            if (value := values.get(setting.name, setting.default)) != setting.default:
                text = phrases.with_setting(text, game.design.setting_lines[setting.name], value)
        if text != self.own.text:
            self.rewrite(text)
