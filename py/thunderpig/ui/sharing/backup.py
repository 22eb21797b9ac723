"""Taking in backups. It says what they would change, and asks."""

from collections.abc import Sequence
from contextlib import suppress

import htpy as h
from htpy import Node

from thunderpig.core.errors import ThunderpigError
from thunderpig.formats.backup import Backup
from thunderpig.formats.games import read_game
from thunderpig.ui.shell.actions import action
from thunderpig.ui.shell.frame import Frame, dialog
from thunderpig.ui.shell.parts import Part
from thunderpig.ui.shell.shell import Shell
from thunderpig.ui.storage.everything import contents, size_in_words
from thunderpig.ui.storage.games import GIVEN, OWN, name_of
from thunderpig.ui.storage.restoring import Restoration, restoration
from thunderpig.ui.widgets.buttons import button, link

_MOST_NAMED = 5


class Restoring(Part):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._backups: list[Backup] = []
        self._question: Node = None

    def offer(self, backup: Backup) -> None:
        """Opens a dialog, so the room must stay open. Several offers at once make one question."""
        self._backups = [*self._backups, backup] if self._is_asking else [backup]
        self._question, self.shell.dialog = None, self._dialog

    @property
    def _is_asking(self) -> bool:
        return self.shell.dialog == self._dialog

    def _dialog(self) -> Node:
        if self._question is None:
            plan = restoration(self.shell.store, self._backups)
            fits = self.shell.store.has_room_for(plan.growth)
            self._question = _question(plan, len(self._backups), fits=fits)
        return self._question

    def storage_changed(self) -> None:
        self._question = None

    @action
    def restore_backups(self) -> None:
        shell = self.shell
        if not self._is_asking:
            return
        plan = restoration(shell.store, self._backups)
        shell.dialog, self._backups = None, []
        if not shell.store.change_all(plan.writes):
            why = "Nothing was restored: this browser's storage has no room for it all."
            shell.warn(f"{why} Everything here is as it was.", link("tidy", "Make room"))
            return
        shell.preferences.reload()
        shell.has_changed_storage = True
        added, updated = contents([*plan.added, *plan.beside]), contents(plan.updated)
        done = [f"Added {added}." if added else "", f"Updated {updated}." if updated else ""]
        text = " ".join(filter(None, ("Restored.", *done)))
        if shell.store.blocked:
            shell.warn(f"{text} This browser blocks storage, so it lasts only until you leave.")
        else:
            shell.tell(text)


def _question(plan: Restoration, files: int, *, fits: bool) -> Node:
    it = "this backup" if files == 1 else f"these {files} backups"
    if not plan.writes:
        all_here = h.p[f"This device already has everything in {it}."]
        done = h.footer[button("OK", Frame.close(), look="primary")]
        return dialog("Nothing to restore", [all_here, done])
    changes = [
        _change("Add", plan.added, _games_among(plan.added, plan)),
        _change(
            "Update",
            plan.updated,
            _games_among(plan.updated, plan),
            "The backup has later work on these.",
        ),
        _change("Keep both", plan.beside, "Changed both here and in the backup."),
    ]
    if not any(changes):
        changes = [h.div[h.dt["Add"], h.dd["settings only"]]]
    effects = h.dl("#restoring")[
        changes, _change("Keep", plan.kept, "Already here, and untouched.")
    ]
    cancel = button("Cancel", Frame.close())
    if fits:
        choices = h.footer[cancel, button("Restore", Restoring.restore_backups(), look="primary")]
        return dialog(f"Restore {it}?", [effects, choices])
    needs = size_in_words(plan.growth)
    why = h.p(".error", role="alert")[
        f"It needs {needs}, which is more than this browser has free. Nothing has been changed. "
        "Make room, and then choose the file again."
    ]
    choices = h.footer[cancel, h.a(".button.primary", href="#/tidy")["Make room"]]
    return dialog(f"There is no room for {it}", [why, effects, choices])


def _change(verb: str, keys: Sequence[str], *remarks: str) -> Node:
    if what := contents(keys):
        return h.div[h.dt[verb], h.dd[what, [h.small[each] for each in remarks if each]]]
    return None


def _games_among(keys: Sequence[str], plan: Restoration) -> str:
    """The first few by name. A game that guests have played is stored twice, and named once."""
    games = {key.partition(":")[2]: key for key in keys if key.startswith((OWN, GIVEN))}
    names = []
    for key in [*games.values()][:_MOST_NAMED]:
        with suppress(ThunderpigError):
            game = read_game(plan.writes[key])
            game.key = key
            names.append(name_of(game))
    more = f"; and {len(games) - len(names)} more" if len(games) > len(names) else ""
    return f"{'; '.join(names)}{more}." if names else ""
