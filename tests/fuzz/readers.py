"""Gives each reader one damaged input. It may answer or refuse, and must do nothing else.

Each function returns whether its input was accepted. Some inputs go on into the page as well.
"""

import json
import re
from contextlib import suppress

from tests.formats.class_lists.samples import SHAPES, reading_of
from tests.formats.class_lists.test_reading import LISTS
from tests.fuzz.mutations import damaged_json, damaged_text, saved
from tests.matches import CASES, FIXTURES, random_match
from tests.ui.tab import MATCH, Disk, Tab
from thunderpig import ThunderpigError, compile_rules, read_match, write_match
from thunderpig.examples import NAMES, example
from thunderpig.formats.backup import Backup
from thunderpig.formats.incoming import SharedGame, things_in
from thunderpig.formats.links import code_for
from thunderpig.formats.merging import merged
from thunderpig.site.toolchain import ROOT

ONE_IN_THE_PAGE = 25


def fixture(name):
    return (FIXTURES / name).read_text(encoding="utf-8")


DOCS = "".join(
    (ROOT / f"docs/{name}.md").read_text(encoding="utf-8") for name in ("tutorial", "reference")
)
RULES = [*map(example, NAMES), *re.findall(r"```rules\n(.*?)```", DOCS, re.DOTALL)]
PHRASES = ["".join(f"    {each}\n" for each in re.findall(r"`([^`\n]+)`", DOCS))]
RECORDS = [
    *(json.dumps(case["record"]) for case in CASES),
    *(write_match(random_match(compile_rules(example(name))(), 1, 12)) for name in NAMES[::3]),
    *map(fixture, ("match-v1.json", "free-v1.json", "whole-class-v1.json") * 4),
]
SHARED = [
    *RECORDS[-6:],
    *[fixture("critique-v1.json")] * 4,
    *(
        SharedGame(text).as_json()
        for text in (*RULES[::6], json.loads(fixture("free-v1.json"))["sheet"])
    ),
]
BACKUP = fixture("backup-v1.json")
ROOMS = (
    "saves",
    "tidy",
    "tidy/games",
    "tidy/critiques",
    "tidy/classes",
    "gallery",
    "lesson",
    "open",
    "workshop/critiques",
    "sheet",
    "guide",
    "pig",
    "together",
    "lab/fair",
)


def in_the_page(disk, address, *labels):
    """Nothing may go wrong, and nothing that was stored may be lost."""
    tab = Tab(disk, address)
    for label in ("", *labels):
        if label and tab.all(f'.label:-soup-contains-own("{label}")'):
            tab.click(label)
        assert "Something went wrong" not in tab.html
    return tab


def rules(source):
    text = damaged_text(source.choice(RULES), RULES + PHRASES * 10, source)
    is_accepted = False
    with suppress(ThunderpigError):
        game = compile_rules(saved(text, source))()
        is_accepted = True
        random_match(game, 1, 30).log()
    if not source.randrange(ONE_IN_THE_PAGE):
        tab = Tab(Disk(), "workshop")
        tab.act("edit", text)
        assert "Something went wrong" not in tab.html
        assert in_the_page(tab.storage, "workshop", "Roll").app.room.editor().text == text
    return is_accepted


def records(source):
    text = damaged_json(source.choice(RECORDS), RECORDS, source)
    try:
        match = read_match(saved(text, source))
    except ThunderpigError as error:
        str(error).encode()
        return False
    match.log()
    again = read_match(write_match(match))
    assert (again.summary(), again.steps, again.extras) == (
        match.summary(),
        match.steps,
        match.extras,
    )
    if not source.randrange(ONE_IN_THE_PAGE // 5):
        tab = in_the_page(Disk({MATCH + "0": write_match(match)}), "saves", "Resume")
        in_the_page(tab.storage, tab.all("#saves a")[0]["href"][2:], "Whole log", "Undo", "Roll")
    return True


def links(source):
    held = source.choice(SHARED)
    is_inside = source.random() < 0.6  # past the checksum
    link = "https://school.example/#/open/" + code_for(
        damaged_json(held, SHARED, source)[:40_000] if is_inside else held
    )
    link = link if is_inside else damaged_text(link, [link, *SHARED], source)
    [thing, *_] = things_in(link)
    if not source.randrange(ONE_IN_THE_PAGE):
        disk = Disk(
            {f"thunderpig:{key}": value for key, value in json.loads(BACKUP)["items"].items()}
        )
        work = {
            key: value
            for key, value in disk.items()
            if not key.startswith(("thunderpig:current", "thunderpig:given"))
        }
        in_the_page(disk, link.partition("#/")[2], "Play", "Rules")
        in_the_page(disk, "gallery")
        assert work.items() <= disk.items()
    return not isinstance(thing, ThunderpigError)


def backups(source):
    [backup, *_] = things_in(saved(damaged_json(BACKUP, [BACKUP], source), source))
    if not isinstance(backup, Backup):
        return False
    here = json.loads(BACKUP)["items"]
    after = here | merged(here.get, backup.carried)
    assert merged(after.get, backup.carried) == {}
    assert merged(after.get, here) == {}  # so all that was here still is
    if not source.randrange(ONE_IN_THE_PAGE // 5):
        tab = Tab(Disk(), "guide")
        tab.upload(backup=backup.as_json())
        tab.act("restore-backups")
        in_the_page(tab.storage, source.choice(ROOMS), "Back up everything", "My games", "Set up")
    return True


def class_lists(source):
    lists = [*LISTS.values(), *(data.decode(errors="replace") for data, _ in SHAPES.values())]
    try:
        reading = reading_of(saved(damaged_text(source.choice(lists), lists, source), source))
        for _ in range(source.randrange(3) if reading.table.width else 0):
            reading = reading.with_column_toggled(source.randrange(reading.table.width)).turned()
        names = reading.names()
    except ThunderpigError:
        return False
    assert len(set(names)) == len(names) > 0
    return True


READERS = {each.__name__: each for each in (rules, records, links, backups, class_lists)}
