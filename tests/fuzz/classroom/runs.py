"""Makes up a run of moves from a seed, plays it, and shrinks it if it fails."""

import time
from collections import Counter
from contextlib import suppress
from random import Random
from typing import NamedTuple

from tests.fuzz.classroom.audit import audit, check_the_page
from tests.fuzz.classroom.model import Fault
from tests.fuzz.classroom.moves import MOVES, NotOffered, Person
from tests.fuzz.classroom.school import School

STEPS = 120
# Moves that would seldom meet by chance. a and b are one device's tabs, and c is on the other device.
# A capital is a tab that has not yet heard what the other wrote.
PLOTS = (
    "a:edit b:open_the_other_tabs_page a:edit B:edit A:edit",
    "a:roll b:open_the_other_tabs_page a:roll B:roll A:roll",
    "a:write_a_critique b:open_the_other_tabs_page a:write_a_critique B:write_a_critique",
    "a:add_a_pupil a:open_a_class_form b:add_a_pupil A:add_a_pupil",
    "a:share c:take_in c:write_a_critique c:finish_and_send a:take_in",
    "a:write_a_critique a:finish_and_send c:take_in a:write_a_critique a:finish_and_send c:take_in",
    "a:swap_seats a:roll a:write_a_critique a:hand_back a:swap_seats a:write_a_critique a:hand_back",
    "a:edit a:back_up c:restore a:edit a:back_up c:restore",
    "a:roll a:back_up c:restore a:roll a:back_up c:restore",
    "a:edit b:new_rules b:delete_a_game A:edit b:reload b:bring_back",
    "a:write_a_critique b:remove_from_the_gallery A:write_a_critique b:bring_back",
    "a:edit b:back_up b:erase A:edit b:restore",
    "a:edit b:open_the_other_tabs_page a:nearly_fill_storage a:edit b:edit a:make_room a:edit b:roll",
)


class Step(NamedTuple):
    number: int
    seat: int  # 0 and 1 are one device's tabs, and 2 and 3 the other's
    move: str
    has_heard: bool  # of what the other tab has written


def steps_for(seed):
    """Each run leaves some moves out and favours others, so that rare ones meet."""
    chance = Random(seed)
    weights = [weight * chance.choice((0, 1, 1, 1, 3)) for weight in MOVES.values()]
    late, seat = chance.choice((0, 0.3, 0.8)), 0
    steps = [Step(0, 0, "new_rules", True), Step(1, 2, "new_sheet", True)]
    plots = chance.sample(PLOTS, len(PLOTS))
    while len(steps) < STEPS:
        seat ^= chance.choices((0, 1, 2), (4, 4, 1))[0]
        if plots and chance.random() < 0.2:
            for who, move in (each.split(":") for each in plots.pop().split()):
                has_heard = who.islower() and chance.random() >= late
                steps.append(Step(len(steps), seat ^ "abc".index(who.lower()), move, has_heard))
        else:
            [move] = chance.choices([*MOVES], weights)
            steps.append(Step(len(steps), seat, move, chance.random() >= late))
    return steps


def play(seed, steps, log=lambda *_: None):
    """Raises a Fault. Counts the moves that could be made."""
    school, made = School(seed), Counter()
    with school.in_session() as seats:
        for step in steps:
            seat = seats[step.seat]
            school.device, before = seat.device, dict(seat.device.disk)
            school.seconds += 5
            if seat.has_news and step.has_heard:
                seat.has_news = False
                seat.tab.app.storage_changed()
                seat.look()
            with suppress(NotOffered):
                person = Person(school, seat, step.number, Random(f"{seed} {step.number}"))
                getattr(person, step.move)()
                made[step.move] += 1
            log(step, seat)
            seat.look()
            check_the_page(seat, school)
            seats[step.seat ^ 1].has_news |= seat.device.disk != before
        for device in school.devices:
            school.device = device
            audit(device)
    return made


def fault_in(seed, steps, log=lambda *_: None):
    try:
        play(seed, steps, log)
    except Fault as fault:
        return fault
    return None


def shrunk(seed, steps):
    """As few of the steps as still give the same kind of fault."""
    kind, size = fault_in(seed, steps).args[0], len(steps) // 2
    while size:
        for end in range(len(steps), 0, -size):
            fewer = steps[: max(0, end - size)] + steps[end:]
            if (fault := fault_in(seed, fewer)) and fault.args[0] == kind:
                steps = fewer
        size //= 2
    return steps


def story(seed):
    """A failing run, shrunk, with what each tab showed."""
    lines = [f"Seed {seed}, shrunk:"]

    def log(step, seat):
        who = f"device {step.seat // 2 + 1}, tab {step.seat % 2 + 1}{' (behind)' * seat.has_news}"
        notices = seat.tab.text(".notice p")[:90]
        lines.append(f"{step.number:4} {who}: {step.move} -> #/{seat.tab.address()[:60]} {notices}")

    fault = fault_in(seed, shrunk(seed, steps_for(seed)), log)
    return "\n".join((*lines, "     " + " ".join(map(str, fault.args))[-1500:]))


def at_length(seeds):
    """Tells the story of the first run with each kind of fault, and says whether there was one."""
    made, faults, start = Counter(), {}, time.process_time()
    for seed in seeds:
        try:
            made += play(seed, steps_for(seed))
        except Fault as fault:
            faults.setdefault(fault.args[0], []).append(seed)
    rarest = min(MOVES, key=made.__getitem__)
    print(
        f"classroom: {len(seeds):,} runs, {made.total():,} moves, {len(faults)} kinds of fault, "
        f"{time.process_time() - start:.0f} s (rarest move: {rarest}, {made[rarest]} times)",
        flush=True,
    )
    for kind, failing in faults.items():
        print(f"  {kind}: seeds {failing}", story(failing[0]), sep="\n", flush=True)
    return bool(faults)
