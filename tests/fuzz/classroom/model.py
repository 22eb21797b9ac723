"""What a device should hold. It shares no code with the app, and knows nothing of merging.

Every edit adds a word that has never been used, and every throw of a person's is one that has never
been thrown. So all of a device's work is a set of facts: this word is in that game, critique or class.
Saving, sending and restoring add to the set, and only deleting takes from it.
"""

import json
import re
from collections import defaultdict
from itertools import permutations
from typing import NamedTuple

PREFIX = "thunderpig:"
BOTS_THROW = [1, 1, 1, 1]


class Fault(Exception):
    """The first argument is its kind."""


class Fact(NamedTuple):
    kind: str  # game, given, critique, class, or match
    owner: str  # the id of the game or the class. For a match, its game's key
    word: str


def word_for(number):
    """In letters, so that it will do for a pupil's name."""
    return "Zq" + "".join("abcdefghij"[int(digit)] for digit in f"{number:03}")


def words_in(text):
    return set(re.findall("Zq[a-j]{3}", text))


def facts(kind, owner, words):
    return {Fact(kind, owner, word) for word in words}


def _throws(record):
    return [str(step) for step in record["steps"] if isinstance(step, list) and step != BOTS_THROW]


def facts_in(key, value):
    """What one stored value says, read as docs/records.md describes it."""
    kind, _, name = key.partition(":")
    if kind in ("game", "given"):
        data = json.loads(value)
        texts = [data["text"], *(each["text"] for each in data["versions"])]
        return facts(kind, name, words_in(" ".join(texts)))
    if kind == "class":
        return facts(kind, name, words_in(value))
    if kind == "critique":
        return facts(kind, json.loads(value).get("of", ""), words_in(value))
    if kind == "match":
        return facts(kind, (record := json.loads(value)).get("of", ""), _throws(record))
    return set()


def all_facts(items):
    return set().union(*(facts_in(*each) for each in items.items()))


def items_on(disk):
    return {key.removeprefix(PREFIX): value for key, value in disk.items()}


class Model:
    """Of one device."""

    def __init__(self, went_back):
        self.went_back = went_back  # ids of games whose groups chose a file's text, even if older
        self.saved = set()  # shown as saved, and so must be there
        self.doubtful = set()  # done while a tab said "Not being saved", and so may be there
        self.bin = {}  # the facts of each entry

    def check(self, items):
        found = all_facts(items)
        if lost := self.saved - found:
            raise Fault(f"a {min(lost).kind} lost something", sorted(lost))
        if extra := found - self.saved - self.doubtful:
            raise Fault(f"a {min(extra).kind} has what is deleted, or another's", sorted(extra))
        self.saved = found
        if missing := self.bin.keys() - items.keys():
            raise Fault("the bin lost something", missing)
        _check_that_nothing_is_doubled(items)
        _check_that_the_newer_is_in_front(items, self.went_back)


def _check_that_nothing_is_doubled(items):
    """A match that went two ways is two matches, but then each has throws that the other lacks."""
    holders, matches = defaultdict(list), []
    for key, value in items.items():
        if key.startswith("critique:"):
            for word in words_in(value):
                holders[word].append(key)
        elif key.startswith("match:") and _throws(record := json.loads(value)):
            matches.append((key, record["steps"]))
    if doubled := [keys for keys in holders.values() if keys[1:]]:
        raise Fault("a critique is doubled", doubled)
    for (key, steps), (other, longer) in permutations(matches, 2):
        if longer[: len(steps)] == steps:
            raise Fault("a match is doubled", key, other)


def _check_that_the_newer_is_in_front(items, went_back):
    """Edits only add words, so a text is older than any that has all of its words and more."""
    for key, value in items.items():
        if key.startswith("game:") and key.removeprefix("game:") not in went_back:
            data = json.loads(value)
            if any(words_in(data["text"]) < words_in(each["text"]) for each in data["versions"]):
                raise Fault("an older text hides a newer", key)
