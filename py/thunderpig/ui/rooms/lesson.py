"""The lesson's path, for the projector."""

from collections.abc import Sequence
from random import SystemRandom

from htpy import Node

from thunderpig.classroom.class_list import list_text, read_class_list
from thunderpig.classroom.lesson import STEPS, grouped, regrouped
from thunderpig.classroom.texts import title_of_text, version_of
from thunderpig.core.errors import BadRecord
from thunderpig.examples import NAMES, example
from thunderpig.ui.classes import Classes
from thunderpig.ui.designs import Designs
from thunderpig.ui.exchange import Exchange
from thunderpig.ui.page import Action, Upload
from thunderpig.ui.rooms.room import Room
from thunderpig.ui.sharing import game_package
from thunderpig.ui.studio import LessonStep, Studio
from thunderpig.ui.views.classes import ClassForm, class_dialog
from thunderpig.ui.views.lesson import CARDS, lesson
from thunderpig.ui.views.my_games import which_game_dialog
from thunderpig.ui.views.parts import button


class Lesson(Room):
    title = "Lesson · Thunderpig"
    is_the_lesson = True

    def __init__(self, studio: Studio, path: Sequence[str]) -> None:
        super().__init__(studio, path)
        self._classes = Classes(studio.store)
        self._key, self._class = self._classes.current()
        self._deleted, self._left_open = (self._key, self._class), ""

    def view(self) -> Node:
        names = {key: each.name for key, each in self._classes.all()} | {
            self._key: self._class.name
        }
        return lesson(
            self._class,
            self._key,
            names,
            self._class.seconds_left(self.studio.page.now()),
        )

    def settle(self) -> None:
        studio, group = self.studio, self._class
        is_under_way = group.step != "idea" or group.ends_at
        studio.follow_lesson(
            LessonStep(CARDS[group.step].name, group.ends_at) if is_under_way else None
        )
        left = group.seconds_left(studio.page.now())
        if group.ends_at is None or not left:
            studio.stop_timer("tick")
        else:
            studio.start_timer("tick", left % 1 or 1, lambda: None)

    def storage_changed(self) -> None:
        self._class = dict(self._classes.all()).get(self._key, self._class)

    def _save(self) -> None:
        self._classes.save(self._key, self._class)

    def on_step(self, action: Action) -> None:
        if action.value in STEPS and action.value != self._class.step:
            self._class.go_to(action.value)
            self._save()
            self.studio.notice = None
            self.studio.focus("#step-title")

    def on_timer(self, action: Action) -> None:
        self._class.start_or_pause(self.studio.page.now())
        self._save()

    def on_reset(self, action: Action) -> None:
        self._class.go_to(self._class.step)
        self._save()

    def on_minutes(self, action: Action) -> None:
        self._class.add_minutes(int(action.value), now := self.studio.page.now())
        self._save()
        self.studio.page.announce(f"{round(self._class.seconds_left(now) / 60)} minutes.")

    def on_share(self, action: Action) -> None:
        self.offer(game_package(self._classes.starter()))

    def on_our_game(self, action: Action) -> None:
        """The value is what to open there. Groups may be sharing this device."""
        games = list(Designs(self.studio.store).all())
        if games[1:]:
            self.studio.dialog = lambda: which_game_dialog(games, action.value)
        else:
            self.on_this_game(Action("", f"{games[0].key if games else ''} {action.value}"))

    def on_this_game(self, action: Action) -> None:
        designs, (key, _, part) = Designs(self.studio.store), action.value.partition(" ")
        own = designs.open(key) if key else None
        if own:
            designs.make_current(own)
        self.studio.go(f"{own.room if own else 'workshop'}/{part}")

    def on_pick_class(self, action: Action) -> None:
        if found := dict(self._classes.all()).get(action.value):
            self._key, self._class = action.value, found
            self._save()

    def on_edit_class(self, action: Action) -> None:
        """With a value, a new class."""
        is_resumed = self._left_open == (action.value or self._key)  # Escape loses no pasted list
        self._left_open = action.value or self._key
        self._edited = self._classes.new("") if action.value else (self._key, self._class)
        group, store = self._edited[1], self.studio.store
        texts = [
            group.starter or example("dice-war"),
            *(each.playable for each in Designs(store).all()),
            *(each.text for each in Exchange(store).all_given() if each.is_played),
            *map(example, NAMES),
        ]
        self._starters = {version_of(text): text for text in texts}
        titles = {version: title_of_text(text) for version, text in self._starters.items()}
        count = max(2, len(group.groups))
        if not is_resumed:
            self._form = ClassForm(group.name, "\n".join(group.names), count, version_of(texts[0]))
        self.studio.dialog = lambda: class_dialog(self._form, titles, is_new=bool(action.value))

    def on_class_form(self, action: Action) -> None:
        fields = action.fields
        self._form = ClassForm(
            fields["name"], fields["names"], int(fields["groups"]), fields["starter"]
        )

    def receive(self, uploads: Sequence[Upload]) -> None:
        try:
            self._form = self._form._replace(names=list_text(uploads[0].data or b""), error="")
        except BadRecord as error:
            self._form = self._form._replace(error=str(error))

    def on_save_class(self, action: Action) -> None:
        self.on_class_form(action)
        form, (key, group) = self._form, self._edited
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
        group.groups = regrouped(group.groups, names, form.groups, SystemRandom())
        group.name, starter = form.name.strip()[:60] or "My class", self._starters[form.starter]
        group.starter = "" if starter == example("dice-war") else starter
        self._key, self._class, self.studio.dialog = key, group, None
        self._left_open = ""
        self._save()

    def on_shuffle(self, action: Action) -> None:
        self._class.groups = grouped(self._class.names, len(self._class.groups), SystemRandom())
        self._save()
        self.studio.page.announce("The groups are mixed again.")

    def on_delete_class(self, action: Action) -> None:
        self._deleted, self.studio.dialog = (self._key, self._class), None
        self.studio.store.remove(self._key)
        self.studio.tell(
            f"{self._class.name} is deleted.", button("Undo", "restore-class", symbol="undo")
        )
        self._key, self._class = self._classes.current()

    def on_restore_class(self, action: Action) -> None:
        self._key, self._class = self._deleted
        self._save()
        self.on_dismiss(action)
