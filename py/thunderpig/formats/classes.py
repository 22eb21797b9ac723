"""A class: its groups, and where it is in the lesson. See docs/records.md."""

import json
from collections.abc import Collection, Mapping, Sequence
from dataclasses import asdict, dataclass, field, replace
from random import Random

from thunderpig.core.words import is_same_name
from thunderpig.formats.class_day import Day, Timer, are_groups, date_at, day_from, seconds_in
from thunderpig.formats.edits import Edits, edits_from, uncounted_edits
from thunderpig.formats.format import Format, is_list_of, is_whole_in

FORMAT = Format("thunderpig-class", 1, "class")
# Each step's usual minutes. They add up to 45.
STEPS = {"idea": 3, "play": 10, "invent": 12, "write": 5, "swap": 7, "critique": 4, "revise": 4}
MINUTES, GROUPS = range(1, 91), range(2, 21)
LONGEST_GROUP_NAME, _MOST_MIXINGS_KEPT = 30, 10


@dataclass
class Class:
    name: str
    step: str = "idea"
    minutes: dict[str, int] = field(default_factory=lambda: dict(STEPS))
    ends_at: float | None = None  # by the clock, while the timer runs
    paused_with: float | None = None  # seconds left
    groups: list[list[str]] = field(default_factory=list)
    starter: str = ""  # the text that groups begin from, if not Dice War
    edits: Edits = field(default_factory=Edits)  # of its plan
    group_names: list[str] = field(default_factory=list)  # by place. Any may be blank or missing
    day: Day = field(default_factory=Day)  # the last on which anything was noted

    @property
    def plan(self) -> str:
        """What the teacher has set, apart from where the lesson stands."""
        added = [each for each in (self.group_names, self.day.absent) if each]
        return json.dumps([self.name, self.minutes, self.groups, self.starter, *added])

    def today(self, now: float) -> Day:
        return self.day if self.day.date == date_at(now) else Day(date_at(now))

    def seconds_left(self, now: float) -> float:
        if self.ends_at is not None:
            return max(0, self.ends_at - now)
        return 60 * self.minutes[self.step] if self.paused_with is None else self.paused_with

    def go_to(self, step: str, now: float) -> None:
        """Coming back to a step finds its timer as if it had never been left."""
        left = self.today(now).left_timer
        was_reset = left is not None and left.step == self.step
        self._leave_timer(None if was_reset or (left and left.step == step) else left, now)
        self.step = step
        if left and left.step == step and left.seconds_left(now):
            _, self.ends_at, self.paused_with = left

    @property
    def _is_idle(self) -> bool:
        return self.ends_at is None and self.paused_with is None

    def reset(self, now: float) -> None:
        self._leave_timer(self.today(now).left_timer, now)

    def _leave_timer(self, otherwise: Timer | None, now: float) -> None:
        timer = Timer(self.step, self.ends_at, self.paused_with)
        if self._is_idle:
            self._note_timer(otherwise, now)
        else:
            self._note_timer(timer if timer.seconds_left(now) else None, now)
        self.ends_at = self.paused_with = None

    def _note_timer(self, timer: Timer | None, now: float) -> None:
        if timer != self.today(now).left_timer:
            self.day = self.today(now)._replace(left_timer=timer)

    def timer_to_go_back_to(self, now: float) -> Timer | None:
        """Until another has been started."""
        left = self.today(now).left_timer
        is_worth_it = left is not None and left.step in STEPS and left.seconds_left(now) > 0
        return left if self._is_idle and is_worth_it else None

    def go_back_to_timer(self, now: float) -> None:
        if timer := self.timer_to_go_back_to(now):
            self.step, self.ends_at, self.paused_with = timer
            self._note_timer(None, now)

    def start_or_pause(self, now: float) -> None:
        left = self.seconds_left(now)
        if self.ends_at is None:
            self.ends_at, self.paused_with = now + left, None
        else:
            self.ends_at, self.paused_with = None, left

    def add_minutes(self, minutes: int, now: float) -> None:
        """To the time left, or before the timer has started, to this step from now on."""
        left = min(max(0, self.seconds_left(now) + 60 * minutes), 60 * MINUTES[-1])
        if self.ends_at is not None:
            self.ends_at = now + left
        elif self.paused_with is not None:
            self.paused_with = left
        elif self.minutes[self.step] + minutes in MINUTES:
            self.minutes[self.step] += minutes

    @property
    def names(self) -> list[str]:
        return sorted((name for group in self.groups for name in group), key=str.casefold)

    def who_is_here(self, now: float) -> list[str]:
        absent = self.today(now).absent
        return [name for name in self.names if name not in absent]

    def pupil_called(self, name: str) -> str | None:
        """However it was typed."""
        return next((each for each in self.names if is_same_name(each, name)), None)

    def mark(self, name: str, now: float, *, is_here: bool) -> None:
        absent = set(self.today(now).absent)
        absent = (absent - {name} if is_here else absent | {name}) & {*self.names}
        self.day = self.today(now)._replace(absent=tuple(sorted(absent)))

    def add(self, name: str, now: float) -> int:
        """To the group that has the fewest here. Gives its place."""
        self.groups = self.groups or [[] for _ in range(GROUPS[0])]
        here = set(self.who_is_here(now))
        sizes = [len(here.intersection(group)) for group in self.groups]
        self.move(name, place := sizes.index(min(sizes)))
        self.mark(name, now, is_here=True)
        return place

    def move(self, name: str, place: int) -> None:
        self.remove(name)
        self.groups[place] = sorted([*self.groups[place], name], key=str.casefold)

    def remove(self, name: str) -> None:
        self.groups = [[each for each in group if each != name] for group in self.groups]

    def group_name(self, place: int) -> str:
        """Empty if it has only its number."""
        return "".join(self.group_names[place : place + 1])

    def name_group(self, place: int, name: str) -> None:
        names = [*map(self.group_name, range(len(self.groups)))]
        names[place] = name[:LONGEST_GROUP_NAME]
        self.group_names = names if any(names) else []

    def mix(self, now: float, source: Random) -> None:
        day = self.today(now)
        earlier = (*day.before_mixing, self.groups)[-_MOST_MIXINGS_KEPT:]
        self.day = day._replace(before_mixing=earlier)
        self.groups = grouped(self.names, len(self.groups), source, absent=day.absent)

    def undo_mixing(self, now: float, source: Random) -> None:
        """Anyone who has come since then stays."""
        if earlier := (day := self.today(now)).before_mixing:
            self.day = day._replace(before_mixing=earlier[:-1])
            self.groups = regrouped(earlier[-1], self.names, len(self.groups), source)

    def swaps(self, now: float) -> dict[int, int]:
        """Whose game each group plays, by place. A group with nobody here is left out."""
        here = set(self.who_is_here(now))
        places = [n for n, group in enumerate(self.groups) if here.intersection(group) or not here]
        if len(places) < 2:
            return {}
        return {place: places[plays_the_game_of(n, len(places))] for n, place in enumerate(places)}

    def as_json(self) -> str:
        data = FORMAT.head | asdict(self) | {"edits": self.edits.as_data()}
        data["day"] = self.day._asdict()
        if not self.group_names:
            del data["group_names"]
        if not any(self.day[1:]):
            del data["day"]
        return json.dumps(data)


def class_from(data: Mapping[str, object]) -> Class:
    """Raises BadRecord."""
    FORMAT.check(data)
    minutes, groups, step = data.get("minutes"), data.get("groups"), data.get("step")
    if not isinstance(step, str) or step not in STEPS:
        raise FORMAT.damaged("step", "a step of the lesson")
    if not isinstance(minutes, dict) or not all(is_whole_in(n, MINUTES) for n in minutes.values()):
        raise FORMAT.damaged("minutes", "whole minutes")
    if not are_groups(groups):
        raise FORMAT.damaged("groups", "lists of names")
    if not is_list_of(group_names := data.get("group_names", []), str):
        raise FORMAT.damaged("group_names", "a list of names")
    ends_at, paused_with = (seconds_in(data.get(key)) for key in ("ends_at", "paused_with"))
    name, starter = FORMAT.text(data, "name", 200), FORMAT.text(data, "starter", 2**17)
    found = Class(name, step, STEPS | minutes, ends_at, paused_with, groups, starter)
    found.group_names, found.day = group_names, day_from(data.get("day"))
    is_counted = "edits" in data
    found.edits = edits_from(data["edits"], FORMAT) if is_counted else uncounted_edits(found.plan)
    return found


def read_class(stored: str) -> Class:
    return class_from(FORMAT.read(stored))


def joined_classes(ours: Class, theirs: Class) -> Class:
    """The later plan goes on. If both were changed, ours does, with any pupils that it lacks."""
    if ours.edits.includes(theirs.edits):
        return ours
    if theirs.edits.includes(ours.edits):
        return replace(theirs, step=ours.step, ends_at=ours.ends_at, paused_with=ours.paused_with)
    groups = [[*group] for group in ours.groups] or [[] for _ in theirs.groups]
    for place, group in enumerate(theirs.groups):
        groups[place % len(groups)] += [name for name in group if name not in ours.names]
    starter, edits = ours.starter or theirs.starter, ours.edits.joined(theirs.edits)
    group_names = ours.group_names or theirs.group_names
    return replace(ours, groups=groups, starter=starter, edits=edits, group_names=group_names)


def grouped(
    names: Sequence[str], count: int, source: Random, absent: Collection[str] = ()
) -> list[list[str]]:
    """At random, and as even in size as can be, with or without those who are absent."""
    shuffled = sorted(source.sample(names, len(names)), key=lambda name: name in absent)
    return [sorted(shuffled[first::count], key=str.casefold) for first in range(count)]


def regrouped(
    groups: Sequence[Sequence[str]], names: Sequence[str], count: int, source: Random
) -> list[list[str]]:
    """People stay in their groups, and newcomers even them up. For a new count, a few must move."""
    kept = [[name for name in group if name in names] for group in groups[:count]]
    kept += [[] for _ in range(count - len(kept))]
    newcomers = sorted(set(names).difference(*kept))
    for name in source.sample(newcomers, len(newcomers)):
        min(kept, key=len).append(name)
    while count != len(groups) and len(most := max(kept, key=len)) > min(map(len, kept)) + 1:
        min(kept, key=len).append(most.pop(source.randrange(len(most))))
    return [sorted(group, key=str.casefold) for group in kept]


def plays_the_game_of(group: int, count: int) -> int:
    """Groups swap in pairs. If one is left over, the last three pass their games round."""
    if count % 2 and group >= count - 3:
        return count - 3 + (group - count + 4) % 3
    return group ^ 1
