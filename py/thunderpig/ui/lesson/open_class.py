"""The class that is open: which one it is, its step, its timer and its groups."""

from random import SystemRandom

from thunderpig.formats.classes import STEPS, Class, grouped
from thunderpig.ui.shell.actions import action
from thunderpig.ui.shell.parts import Part
from thunderpig.ui.shell.shell import LessonStep, Shell
from thunderpig.ui.storage.classes import Classes
from thunderpig.ui.widgets.buttons import button


class OpenClass(Part):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.classes = Classes(shell.store)
        self._deleted = self.key, self.the_class = self.classes.open_class()

    def open(self, key: str, the_class: Class) -> None:
        self.key, self.the_class = key, the_class
        self._save()

    def _save(self) -> None:
        self.classes.keep(self.key, self.the_class)

    def storage_changed(self) -> None:
        self.the_class = self.classes.get(self.key) or self.the_class

    def settle(self) -> None:
        shell, step, ends_at = self.shell, self.the_class.step, self.the_class.ends_at
        shell.follow_lesson(LessonStep(step, ends_at) if step != "idea" or ends_at else None)
        if ends_at and (left := self.the_class.seconds_left(shell.page.now())):
            shell.start_timer("tick", left % 1 or 1, lambda: None)  # only to redraw the clock
        else:
            shell.stop_timer("tick")

    @action
    def pick_class(self, key: str) -> None:
        if found := self.classes.get(key):
            self.open(key, found)

    @action
    def delete_class(self) -> None:
        self._deleted, self.shell.dialog = (self.key, self.the_class), None
        self.classes.remove(self.key)
        undo = button("Undo", OpenClass.restore_class(), symbol="undo")
        self.shell.tell(f"{self.the_class.name} is deleted.", undo)
        self.key, self.the_class = self.classes.open_class()

    @action
    def restore_class(self) -> None:
        self.open(*self._deleted)
        self.shell.notice = None
        self.shell.focus("main")

    @action
    def shuffle(self) -> None:
        the_class = self.the_class
        the_class.groups = grouped(the_class.names, len(the_class.groups), SystemRandom())
        self._save()
        self.shell.page.announce("The groups are mixed again.")

    @action
    def step(self, name: str) -> None:
        if name in STEPS and name != self.the_class.step:
            self.the_class.go_to(name)
            self._save()
            self.shell.notice = None
            self.shell.focus("#step-title")

    @action
    def timer(self) -> None:
        self.the_class.start_or_pause(self.shell.page.now())
        self._save()

    @action
    def reset(self) -> None:
        self.the_class.go_to(self.the_class.step)
        self._save()

    @action
    def minutes(self, more: int) -> None:
        self.the_class.add_minutes(more, now := self.shell.page.now())
        self._save()
        self.shell.page.announce(f"{round(self.the_class.seconds_left(now) / 60)} minutes.")
