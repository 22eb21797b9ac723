"""The lesson's path, for the projector."""

from collections.abc import Sequence

from htpy import Node

from thunderpig.ui.lesson.class_set_up import ClassSetUp
from thunderpig.ui.lesson.games import LessonGames
from thunderpig.ui.lesson.open_class import OpenClass
from thunderpig.ui.lesson.register import Register
from thunderpig.ui.lesson.view import lesson
from thunderpig.ui.sharing.backing_up import BackingUp
from thunderpig.ui.shell.parts import Room
from thunderpig.ui.shell.shell import Shell


class Lesson(Room):
    title, is_the_lesson = "Lesson", True

    def __init__(self, shell: Shell, path: Sequence[str]) -> None:
        super().__init__(shell, path)
        self._open = OpenClass(shell, "".join(path[1:2]))
        self._backing_up = BackingUp(shell)
        self._is_under_way = False  # once it is, the class is not shown a reminder to back up
        set_up, register = ClassSetUp(self._open), Register(self._open)
        self.parts = (self._open, set_up, register, LessonGames(shell), self._backing_up)

    def settle(self) -> None:
        ends_at = self._open.the_class.ends_at
        self._is_under_way |= ends_at is not None and ends_at > self.shell.page.now()

    def view(self) -> Node:
        key, the_class = self._open.key, self._open.the_class
        classes = self._open.classes.all() | {key: the_class}
        names = {each: classes[each].name for each in classes}
        reminder = None if self._is_under_way else self._backing_up.reminder()
        return [reminder, lesson(the_class, key, names, self.shell.page.now())]
