"""The class that is open: which one it is, its step, its timer and its groups."""

from collections.abc import Iterator
from contextlib import contextmanager
from random import SystemRandom

from thunderpig.formats.classes import STEPS, Class
from thunderpig.ui.shell.actions import action
from thunderpig.ui.shell.deleting import delete
from thunderpig.ui.shell.parts import Part
from thunderpig.ui.shell.shell import LessonStep, Shell
from thunderpig.ui.storage.classes import Classes
from thunderpig.ui.storage.held import Held


class OpenClass(Part):
    def __init__(self, shell: Shell, class_id: str) -> None:
        super().__init__(shell)
        self.classes = Classes(shell.store)
        if self.classes.get(named := self.classes.prefix + class_id):
            self.classes.stay_with(named)
        self._deleted = ""  # so that Undo opens it again
        self._hold(*self.classes.open_class())

    def _hold(self, key: str, the_class: Class) -> None:
        self._held = Held(self.classes, key, the_class)
        self.classes.stay_with(key)

    @property
    def key(self) -> str:
        return self._held.key

    @property
    def the_class(self) -> Class:
        return self._held.item

    def begin_a_class(self) -> None:
        self._hold(self.classes.new_key(), Class(""))

    def catch_up(self) -> bool:
        """False if it has been deleted. Then another is opened."""
        is_there = self._held.catch_up() != "gone"
        if not is_there:
            self._hold(*self.classes.open_class())
        return is_there

    def storage_changed(self) -> None:
        if deleted := self.classes.get(self._deleted):
            self._hold(self._deleted, deleted)
            self._deleted = ""
        elif not self._held.is_stored and self.classes.open_key():
            self._hold(*self.classes.open_class())
        self.catch_up()

    @contextmanager
    def changing(self) -> Iterator[Class]:
        """The class as it is stored now, which is then saved. A deleted one stays deleted."""
        held, is_there = self._held, self.catch_up()
        plan = held.item.plan if held.is_stored else None
        yield held.item
        if is_there:
            if held.item.plan != plan:
                tab = self.shell.store.editor_of(held.key, held.item.edits.as_data())
                held.item.edits = held.item.edits.and_one_by(tab)
            held.save()
            self.classes.make_current("class", held.key)

    def settle(self) -> None:
        shell, step, ends_at = self.shell, self.the_class.step, self.the_class.ends_at
        shell.follow_lesson(LessonStep(step, ends_at) if step != "idea" or ends_at else None)
        if ends_at and (left := self.the_class.seconds_left(shell.page.now())):
            shell.start_timer("tick", left % 1 or 1, lambda: None)  # only to redraw the clock
        else:
            shell.stop_timer("tick")
        class_id = self.key.removeprefix(self.classes.prefix)
        shell.page.replace_address(f"lesson/{class_id}" if self.classes.keys()[1:] else "lesson")

    @action
    def pick_class(self, key: str) -> None:
        if found := self.classes.get(key):
            self._hold(key, found)
            self.classes.make_current("class", key)

    @action
    def delete_class(self) -> None:
        self.shell.dialog = None
        is_there = self.catch_up() and self._held.is_stored
        if is_there and delete(self.shell, f"the class {self.the_class.name}", [self.key]):
            self._deleted = self.key

    @action
    def shuffle(self) -> None:
        with self.changing() as the_class:
            the_class.mix(self.shell.page.now(), SystemRandom())
        self.shell.page.announce("The groups are mixed again.")

    @action
    def undo_mixing(self) -> None:
        with self.changing() as the_class:
            the_class.undo_mixing(self.shell.page.now(), SystemRandom())
        self.shell.page.announce("The groups are as they were.")
        self.shell.focus("#mix", within="#undo-mixing")

    @action
    def step(self, name: str) -> None:
        if name in STEPS and name != self.the_class.step:
            with self.changing() as the_class:
                if name != the_class.step:  # another tab may have just gone there
                    the_class.go_to(name, self.shell.page.now())
            self.shell.notice = None
            self.shell.focus("#step-title")

    @action
    def timer(self) -> None:
        with self.changing() as the_class:
            the_class.start_or_pause(self.shell.page.now())

    @action
    def reset(self) -> None:
        with self.changing() as the_class:
            the_class.reset(self.shell.page.now())

    @action
    def go_back_to_timer(self) -> None:
        with self.changing() as the_class:
            the_class.go_back_to_timer(self.shell.page.now())
        self.shell.focus("#start-timer")

    @action
    def minutes(self, more: int) -> None:
        with self.changing() as the_class:
            the_class.add_minutes(more, now := self.shell.page.now())
        self.shell.page.announce(f"{round(the_class.seconds_left(now) / 60)} minutes.")
