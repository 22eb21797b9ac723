"""The lesson's path, for the projector."""

from htpy import Node

from thunderpig.formats.classes import STEPS
from thunderpig.ui.lesson.class_set_up import ClassKeeping
from thunderpig.ui.lesson.view import lesson
from thunderpig.ui.sharing.package import game_package
from thunderpig.ui.shell.page import Action
from thunderpig.ui.shell.shell import LessonStep
from thunderpig.ui.storage.games import Designs
from thunderpig.ui.workshop.my_games_view import which_game_dialog


class Lesson(ClassKeeping):
    title = "Lesson · Thunderpig"
    is_the_lesson = True

    def view(self) -> Node:
        names = {key: each.name for key, each in self._classes.all()} | {
            self._key: self._class.name
        }
        return lesson(
            self._class,
            self._key,
            names,
            self._class.seconds_left(self.shell.page.now()),
        )

    def settle(self) -> None:
        shell, the_class = self.shell, self._class
        is_under_way = the_class.step != "idea" or the_class.ends_at
        shell.follow_lesson(LessonStep(the_class.step, the_class.ends_at) if is_under_way else None)
        left = the_class.seconds_left(shell.page.now())
        if the_class.ends_at is None or not left:
            shell.stop_timer("tick")
        else:
            shell.start_timer("tick", left % 1 or 1, lambda: None)

    def on_step(self, action: Action) -> None:
        if action.value in STEPS and action.value != self._class.step:
            self._class.go_to(action.value)
            self._save()
            self.shell.notice = None
            self.shell.focus("#step-title")

    def on_timer(self, action: Action) -> None:
        self._class.start_or_pause(self.shell.page.now())
        self._save()

    def on_reset(self, action: Action) -> None:
        self._class.go_to(self._class.step)
        self._save()

    def on_minutes(self, action: Action) -> None:
        self._class.add_minutes(int(action.value), now := self.shell.page.now())
        self._save()
        self.shell.page.announce(f"{round(self._class.seconds_left(now) / 60)} minutes.")

    def on_share(self, action: Action) -> None:
        self.offer(game_package(self._classes.starter()))

    def on_our_game(self, action: Action) -> None:
        """The value is what to open there. Groups may be sharing this device."""
        games = list(Designs(self.shell.store).all())
        if games[1:]:
            self.shell.dialog = lambda: which_game_dialog(games, action.value)
        else:
            self.on_this_game(Action("", f"{games[0].key if games else ''} {action.value}"))

    def on_this_game(self, action: Action) -> None:
        designs, (key, _, part) = Designs(self.shell.store), action.value.partition(" ")
        own = designs.open(key) if key else None
        if own:
            designs.make_current(own)
        self.shell.go(f"{own.room if own else 'workshop'}/{part}")
