"""A device's storage after some lessons, for year.py. The pupils and their words are made up."""

import json
from datetime import UTC, datetime, timedelta
from functools import cache
from typing import NamedTuple

from tests.matches import NAMES, random_match, record
from thunderpig import Paradise, Pig, Thunderstorm, compile_rules
from thunderpig.examples import example
from thunderpig.formats import times
from thunderpig.formats.classes import STEPS, Class
from thunderpig.formats.critique import FORMAT, SCALES, critique_from
from thunderpig.formats.edits import Edits
from thunderpig.formats.extras import LAST_PLAYED, Extras
from thunderpig.formats.games import SavedGame, Version
from thunderpig.formats.saved_critiques import SavedCritique
from thunderpig.formats.writing import version_of
from thunderpig.ui.storage.matches import record_to_store

GROUPS = ("Foxes", "Owls", "Élans", "Badgers", "Herons", "Wrens", "Moles")
PUPILS = [[f"{name} {letter}." for name in NAMES[:4]] for letter in "ABCDEFG"]
_STARTERS = ("dice-war", None, "hog", "two-dice-pig", "bump", "knock-out", "going-to-boston")
_SHEET = """Name: {title}
Players: 2
Bits: 3 dice and a counter each
Board: track of 20 squares
Set-up: Everyone starts on the first square. The youngest goes first.
Goal: Be the first goat up the hill.
How to play: Roll three dice, and pick one to climb by.
  If you land on another goat, it slides back two squares.
Ending: The first to the top wins.
"""
_MOST_STEPS = 120


class Game(NamedTuple):
    title: str
    group: str
    texts: list[str]  # its versions, oldest first
    is_own: bool
    critiques: list[dict]  # of its last version

    @property
    def text(self):
        return self.texts[-1]


class Lesson(NamedTuple):
    class_name: str
    began: datetime
    games: list[Game]  # this device's rules text, its rule sheet, and five that it was given
    matches: list


def one_lesson():
    return [_lesson(0, matches=10)]


def a_year():
    """Twelve lessons for each of five classes. It ends with the very work of `one_lesson`."""
    earlier = [_lesson(ago, matches=9 if ago <= 18 else 8) for ago in range(59, 0, -1)]
    return earlier + one_lesson()


@cache
def _lesson(ago, matches):
    games = [_game(ago, place) for place in range(len(GROUPS))]
    designed = [compile_rules(games[place].text)() for place in (6, 5, 4, 3, 2, 0)]
    played = [Thunderstorm(), Paradise(), Pig(), Pig(), *designed][:matches]
    whole = [random_match(game, 100 * ago + n, _MOST_STEPS) for n, game in enumerate(played)]
    return Lesson(
        f"7{'ABCDE'[ago % 5]}",
        datetime(2025, 7, 1, 9, tzinfo=UTC) - timedelta(days=5 * ago),
        games,
        whole if ago else [each.until(len(each.moves) // 2) for each in whole],  # still in play
    )


def _game(ago, place):
    title, starter, is_own = f"{GROUPS[place]} Game {ago}", _STARTERS[place], place < 2
    rules = starter and f"game {title}\n" + example(starter).partition("\n")[2]
    text = rules or _SHEET.format(title=title)
    critiques = [
        {
            "game": version_of(text),
            "title": title,
            "by": GROUPS[(place + n) % len(GROUPS)],
            "ratings": {name: 1 + (ago + place + n * k) % 5 for k, name in enumerate(SCALES)},
            "liked": "It was quick to learn, and anyone could win right up to the end.",
            "change": "Give the player who is behind something to decide.",
            "questions": [{"line": 2, "about": text.split("\n")[1], "asks": "Can five play?"}],
        }
        for n in (1, 2)
    ]
    texts = [text.replace(title, "First try"), text] if is_own else [text]
    return Game(title, GROUPS[place], texts, is_own, critiques)


def _key(kind, lesson, place=0):
    return f"{kind}:{int(lesson.began.timestamp() * 1000) + place:011x}-000000"


def as_released(lessons):
    """In version 1 of each format, with the keys that the first release gave things."""
    items, classes = {}, {}

    def put(key, kind, **data):
        items[key] = json.dumps({"format": f"thunderpig-{kind}", "version": 1} | data)

    for lesson in lessons:
        in_class = classes.setdefault(lesson.class_name, _key("class", lesson))
        timer = {"step": "swap", "minutes": STEPS, "ends_at": None, "paused_with": None}
        put(in_class, "class", name=lesson.class_name, **timer, groups=PUPILS, starter="")
        items["current:class"], when = in_class, lesson.began.isoformat()
        for place, game in enumerate(lesson.games):
            if game.is_own:
                key = _key("game", lesson, place)
                versions = [{"text": text, "saved": when} for text in game.texts]
                put(key, "game", text=game.text, playable=game.text, versions=versions)
                items["current:sheet" if game.text.startswith("Name:") else "current:workshop"] = (
                    key
                )
            else:
                filed = {"played": True, "class": in_class}
                put(f"given:{version_of(game.text)}", "game", text=game.text, **filed)
            for critique in game.critiques:
                put(f"critique:{version_of(json.dumps(critique))}", "critique", **critique)
        for place, match in enumerate(lesson.matches):
            key, name = _key("match", lesson, place), match.game.name
            steps, more = [move.step for move in match.moves], match.game.definition
            items[key] = record(name, steps, match.players, last_played=when, **more)
            items[f"current:{name}"] = key
    return {f"thunderpig:{key}": value for key, value in items.items()}


def as_today(lessons):
    """Written by today's formats, with an id for each game and critique."""
    items, classes, edits = {}, {}, Edits().and_one_by("0a1b2c3d")
    for lesson in lessons:
        in_class = classes.setdefault(lesson.class_name, _key("class", lesson))
        items[in_class] = Class(lesson.class_name, "swap", groups=PUPILS, edits=edits).as_json()
        items["current:class"], games = in_class, {}
        for place, game in enumerate(lesson.games):
            key = _key("game" if game.is_own else "given", lesson, place)
            when = times.stored(lesson.began + timedelta(minutes=place))
            versions = [Version(text, when) for text in game.texts]
            saved = SavedGame(game.text, game.text, game.group, [in_class], when, versions, key=key)
            saved.is_played, saved.edits, games[game.text] = True, edits, saved
            if game.is_own:
                items[f"current:{saved.room}"] = key
            for n, data in enumerate(game.critiques):
                said = critique_from(FORMAT.head | data)
                said = said._replace(id=f"{saved.id[:-1]}{n + 1}", of=saved.id, edits=edits)
                critique = SavedCritique(said, in_class=in_class, came=when)
                items[critique.key] = critique.as_json()
        for place, played in enumerate(lesson.matches):
            key, match = _key("match", lesson, place), played.until(len(played.moves))
            match.extras[LAST_PLAYED] = lesson.began.isoformat()
            if saved := games.get(match.game.definition.get("rules")):
                Extras(match).of, saved.match = saved.key, key
            items[key], items[f"current:{match.game.name}"] = record_to_store(match), key
        items |= {saved.key: saved.as_json() for saved in games.values()}
    return {f"thunderpig:{key}": value for key, value in items.items()}
