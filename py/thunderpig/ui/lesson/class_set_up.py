"""The lesson's classes: picking one, and setting up its list, groups and starting game."""

from collections.abc import Sequence
from random import SystemRandom

from thunderpig.core.errors import BadRecord
from thunderpig.examples import NAMES, example
from thunderpig.formats.class_list import list_text, read_class_list
from thunderpig.formats.classes import grouped, regrouped
from thunderpig.formats.writing import title_of_text, version_of
from thunderpig.ui.lesson.class_dialog import ClassForm, class_dialog
from thunderpig.ui.shell.page import Action, Upload
from thunderpig.ui.shell.parts import Room
from thunderpig.ui.shell.shell import Shell
from thunderpig.ui.storage.classes import Classes
from thunderpig.ui.storage.critiques import Exchange
from thunderpig.ui.storage.games import Designs
from thunderpig.ui.widgets.buttons import button


def names_uploaded(uploads: Sequence[Upload], before: str) -> tuple[str, str]:
    """A class list's text, and what was wrong if it had to stay as it was."""
    try:
        return list_text(uploads[0].data or b""), ""
    except BadRecord as error:
        return before, str(error)


class ClassKeeping(Room):
    def __init__(self, shell: Shell, path: Sequence[str]) -> None:
        super().__init__(shell, path)
        self._classes = Classes(shell.store)
        self._key, self._class = self._classes.current()
        self._deleted, self._left_open = (self._key, self._class), ""

    def storage_changed(self) -> None:
        self._class = dict(self._classes.all()).get(self._key, self._class)

    def _save(self) -> None:
        self._classes.save(self._key, self._class)

    def on_pick_class(self, action: Action) -> None:
        if found := dict(self._classes.all()).get(action.value):
            self._key, self._class = action.value, found
            self._save()

    def on_edit_class(self, action: Action) -> None:
        """With a value, a new class."""
        is_resumed = self._left_open == (action.value or self._key)  # Escape loses no pasted list
        self._left_open = action.value or self._key
        self._edited = self._classes.new("") if action.value else (self._key, self._class)
        the_class, store = self._edited[1], self.shell.store
        texts = [
            the_class.starter or example("dice-war"),
            *(each.playable for each in Designs(store).all()),
            *(each.text for each in Exchange(store).all_given() if each.is_played),
            *map(example, NAMES),
        ]
        self._starters = {version_of(text): text for text in texts}
        titles = {version: title_of_text(text) for version, text in self._starters.items()}
        count = max(2, len(the_class.groups))
        if not is_resumed:
            self._form = ClassForm(
                the_class.name, "\n".join(the_class.names), count, version_of(texts[0])
            )
        self.shell.dialog = lambda: class_dialog(self._form, titles, is_new=bool(action.value))

    def on_class_form(self, action: Action) -> None:
        fields = action.fields
        self._form = ClassForm(
            fields["name"], fields["names"], int(fields["groups"]), fields["starter"]
        )

    def receive(self, uploads: Sequence[Upload]) -> None:
        names, error = names_uploaded(uploads, self._form.names)
        self._form = self._form._replace(names=names, error=error)

    def on_save_class(self, action: Action) -> None:
        self.on_class_form(action)
        form, (key, the_class) = self._form, self._edited
        try:
            names = read_class_list(form.names).names if form.names.strip() else []
        except BadRecord as error:
            self._form = form._replace(error=str(error))
            return
        if 0 < len(names) < form.groups:
            self._form = form._replace(
                error=f"{form.groups} groups need at least {form.groups} names."
            )
            return
        the_class.groups = regrouped(the_class.groups, names, form.groups, SystemRandom())
        the_class.name, starter = form.name.strip()[:60] or "My class", self._starters[form.starter]
        the_class.starter = "" if starter == example("dice-war") else starter
        self._key, self._class, self.shell.dialog = key, the_class, None
        self._left_open = ""
        self._save()

    def on_shuffle(self, action: Action) -> None:
        self._class.groups = grouped(self._class.names, len(self._class.groups), SystemRandom())
        self._save()
        self.shell.page.announce("The groups are mixed again.")

    def on_delete_class(self, action: Action) -> None:
        self._deleted, self.shell.dialog = (self._key, self._class), None
        self.shell.store.remove(self._key)
        self.shell.tell(
            f"{self._class.name} is deleted.", button("Undo", "restore-class", symbol="undo")
        )
        self._key, self._class = self._classes.current()

    def on_restore_class(self, action: Action) -> None:
        self._key, self._class = self._deleted
        self._save()
        self.on_dismiss(action)
