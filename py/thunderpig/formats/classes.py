"""A class: its groups, and where it is in the lesson. See docs/records.md."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field, replace
from random import Random

from thunderpig.formats.edits import Edits, edits_from, uncounted_edits
from thunderpig.formats.format import Format, is_list_of, is_whole_in

FORMAT = Format("thunderpig-class", 1, "class")
# Each step's usual minutes. They add up to 45.
STEPS = {"idea": 3, "play": 10, "invent": 12, "write": 5, "swap": 7, "critique": 4, "revise": 4}
MINUTES, GROUPS = range(1, 91), range(2, 21)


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

    @property
    def plan(self) -> str:
        """What the teacher has set, apart from where the lesson stands."""
        return json.dumps([self.name, self.minutes, self.groups, self.starter])

    def seconds_left(self, now: float) -> float:
        if self.ends_at is not None:
            return max(0, self.ends_at - now)
        return 60 * self.minutes[self.step] if self.paused_with is None else self.paused_with

    def go_to(self, step: str) -> None:
        self.step, self.ends_at, self.paused_with = step, None, None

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

    def as_json(self) -> str:
        return json.dumps(FORMAT.head | asdict(self) | {"edits": self.edits.as_data()})


def class_from(data: Mapping[str, object]) -> Class:
    """Raises BadRecord."""
    FORMAT.check(data)
    minutes, groups, step = data.get("minutes"), data.get("groups"), data.get("step")
    if not isinstance(step, str) or step not in STEPS:
        raise FORMAT.damaged("step", "a step of the lesson")
    if not isinstance(minutes, dict) or not all(is_whole_in(n, MINUTES) for n in minutes.values()):
        raise FORMAT.damaged("minutes", "whole minutes")
    if not isinstance(groups, list) or not all(is_list_of(group, str) for group in groups):
        raise FORMAT.damaged("groups", "lists of names")
    times = (data.get(key) for key in ("ends_at", "paused_with"))
    ends_at, paused_with = (
        each if isinstance(each, int | float) and 0 <= each < 10**10 else None for each in times
    )
    name, starter = FORMAT.text(data, "name", 200), FORMAT.text(data, "starter", 2**17)
    found = Class(name, step, STEPS | minutes, ends_at, paused_with, groups, starter)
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
    return replace(ours, groups=groups, starter=starter, edits=edits)


def grouped(names: Sequence[str], count: int, source: Random) -> list[list[str]]:
    """At random, and as even in size as can be."""
    shuffled = source.sample(names, len(names))
    return [sorted(shuffled[first::count], key=str.casefold) for first in range(count)]


def regrouped(
    groups: Sequence[Sequence[str]], names: Sequence[str], count: int, source: Random
) -> list[list[str]]:
    """With as many groups as before, those who were in one stay there, and newcomers even them up."""
    kept = [[name for name in group if name in names] for group in groups]
    if len(kept) != count or not all(kept):
        return grouped(names, count, source)
    for name in sorted(set(names).difference(*kept)):
        min(kept, key=len).append(name)
    return kept


def plays_the_game_of(group: int, count: int) -> int:
    """Groups swap in pairs. If one is left over, the last three pass their games round."""
    if count % 2 and group >= count - 3:
        return count - 3 + (group - count + 4) % 3
    return group ^ 1
