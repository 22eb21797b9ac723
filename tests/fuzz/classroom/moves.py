"""What people do. Each move finds its own way to its page, and gives up if the page does not offer it.

A move stays on the page that is open if it can, so that it is often made in a tab that is out of date.
"""

import json
from typing import NamedTuple

from tests.fuzz.classroom.model import (
    Fact,
    Fault,
    all_facts,
    facts,
    items_on,
    word_for,
    words_in,
)

RULES = "game Race\nfirst to 900 wins\non your turn:\n    roll 4 dice\n    you score the total\n"
SCALES = ("certainty", "uncertainty", "risk", "clarity", "fun")
MOVES = {}


class NotOffered(Exception):
    """The page has no such button now."""


class Parcel(NamedTuple):
    kind: str  # of the facts that it becomes
    owner: str
    words: set
    link: str
    file: str


def move(weight):
    def add(method):
        MOVES[method.__name__] = weight
        return method

    return add


class Person:
    """Makes one move. `number` is the step's, and so no other step has its word or its throw."""

    def __init__(self, school, seat, number, chance):
        self.school, self.seat, self.chance = school, seat, chance
        self.device, self.model, self.disk = seat.device, seat.device.model, seat.device.disk
        self.number, self.word = number, word_for(number)

    @property
    def tab(self):
        return self.seat.tab

    def has(self, selector):
        return bool(self.tab.all(selector))

    def give_up(self):
        raise NotOffered

    def need(self, selector):
        if not (found := self.tab.all(selector)):
            raise NotOffered
        return found

    def press(self, selector):
        """Any one of them. Gives its value."""
        found = self.need(f"dialog :is({selector})" if "<dialog" in self.tab.html else selector)
        self.tab.press(button := self.chance.choice(found))
        return button.get("value")

    def do(self, *actions):
        for action in actions:
            value = self.press(f"[data-do={action}]")
        return value

    def fill(self, selector, value):
        self.need(selector)
        self.tab.fill(selector, value)

    def close(self):
        if "<dialog" in self.tab.html:
            self.do("close")

    def be_in(self, *rooms):
        self.close()
        if self.seat.path[0] not in rooms:
            self.tab.go(rooms[0])
        if self.seat.path[0] not in rooms:
            raise NotOffered

    def shown_rules(self):
        return self.tab.editor.text if self.seat.path[0] == "workshop" else self.tab.text(".prose")

    def at_a_game(self, *rooms):
        """One that has been written here, with four dice."""
        self.be_in(*rooms or self.chance.sample(("workshop", "sheet"), 2))
        self.need(".whose")
        if not words_in(self.shown_rules()):
            raise NotOffered
        return self.seat.path[1]

    def at_a_given_game(self):
        self.close()
        if self.seat.path[0] != "game":
            self.tab.go("open")
        if self.seat.path[0] == "open":
            self.press(".door")
        if self.seat.path[0] != "game":
            raise NotOffered
        return self.seat.path[1]

    # Games

    @move(3)
    def new_rules(self):
        self.tab.go("workshop/blank")
        self.need("#editor")
        self._type_rules(f"{RULES}# {self.word}\n")

    @move(2)
    def new_sheet(self):
        self.tab.go("sheet/new")
        self.fill("[name=Bits]", "4 dice")
        self._type_in_the_sheet("Goal")

    @move(12)
    def edit(self):
        self.at_a_game()
        if self.seat.path[0] == "sheet":
            self._type_in_the_sheet(self.chance.choice(("Goal", "Ending")))
        else:
            text = self.tab.editor.text.replace("scoer", "score")
            text = text.replace("score", "scoer") if self.chance.random() < 0.1 else text
            self._type_rules(f"{text}# {self.word}\n")

    def _type_rules(self, text):
        self.tab.act("edit", text)
        self._wrote()

    def _type_in_the_sheet(self, name):
        self.need(field := f"[name={name}]")
        self.fill(field, f"{self.tab.value(field)} {self.word}")
        self._wrote()

    def _wrote(self):
        if self.word in self.shown_rules():
            self.seat.did({Fact("game", self.seat.path[1], self.word)})
        elif "deleted in another tab" not in self.tab.html:
            raise Fault("typing vanished with no notice")

    @move(2)
    def name_the_group(self):
        self.school.owners[self.word] = game = self.at_a_game()
        self.fill(".whose input", self.word)
        if self.seat.path[1] == game and self._after_a_reload(".whose input", self.word) is False:
            raise Fault("a group's name was lost")

    def _after_a_reload(self, selector, words):
        """Whether a copy of the device shows those words there. None if it is not meant to."""
        if self.seat.says_not_saved or self.disk.is_full or "thunderpig:swapped" in self.disk:
            return None
        tab = type(self.tab)(type(self.disk)(self.disk), self.tab.address())
        return words in "".join(map(str, tab.all(selector)))

    @move(4)
    def open_a_game(self):
        self.be_in("workshop")
        self.do("my-games", "open-game")

    # Play

    def _at_a_table(self):
        """Gives the key of the game that the user came from, or else that the match is stored with."""
        self.close()
        if self.seat.path[0] in ("rules", "free"):
            stored = self.disk.get(f"thunderpig:match:{self.seat.path[1]}", "{}")
            return json.loads(stored).get("of") or self.give_up()
        if self.seat.path[0] == "game":
            game = f"given:{self.seat.path[1]}"
            self.do("play")
            return game
        game = f"game:{self.at_a_game()}"
        self.press("[data-do=play], [data-do=pane][value=play]")
        return game

    @move(10)
    def roll(self):
        game = self._at_a_table()
        self.tab.wait(3)
        if not words_in(self.shown_rules()) and self.seat.path[0] == "workshop":
            raise NotOffered
        throw = [(self.number + 1) // 6**place % 6 + 1 for place in range(4)]
        self.school.faces = throw[::-1]
        try:
            self.press("#roll")
            if not self.school.faces:
                self.seat.did({Fact("match", game, str(throw))})
        finally:
            self.school.faces = []

    @move(2)
    def start_again(self):
        self._at_a_table()
        self.do("new")

    @move(2)
    def set_up(self):
        self.school.owners[self.word] = self._at_a_table().partition(":")[2]
        self.do("set-up")
        self.fill("#name-1", self.word)
        if self.has("#kind-0"):
            self.fill("#kind-0", self.chance.choice(("", "", "random")))
        self.press("#setup footer button")
        if self.word in self.tab.html and self._after_a_reload("#stage", self.word) is False:
            raise Fault("a player's name was lost")

    @move(2)
    def resume(self):
        self.be_in("saves")
        self.press("#saves a")

    # Sending

    def _send(self, kind, owner, words):
        self.need("#shared-Link")
        self.tab.downloads.clear()
        self.do("download-package")
        [file] = self.tab.downloads.values()
        if not words <= words_in(file):
            raise Fault("something else was sent", words, file)
        self.school.parcels.append(Parcel(kind, owner, words, self.tab.value("#shared-Link"), file))
        self.close()

    @move(4)
    def share(self):
        game = self.at_a_game()
        self.do("share")
        self._send("given", game, words_in(self.shown_rules()))

    def _a_parcel(self, *kinds):
        """Mostly a recent one, but they come in any order, and again."""
        if not (parcels := [each for each in self.school.parcels if each.kind in kinds]):
            raise NotOffered
        return self.chance.choice(parcels[-self.chance.choice((1, 1, 3, 100)) :])

    @move(7)
    def take_in(self):
        parcel = self._a_parcel("given", "critique")
        self.be_in("open")
        if self.chance.random() < 0.5:
            self.tab.go(parcel.link.partition("#/")[2])
        else:
            self.tab.upload(file=parcel.file)
        arrived = facts(parcel.kind, parcel.owner, parcel.words)
        if 'id="swapped"' in self.tab.html or "handed back" in self.tab.html:
            self.model.doubtful |= arrived  # a tab that was here before the swap still takes files
        else:
            self.seat.did(arrived)

    @move(2)
    def import_a_file(self):
        parcel = self._a_parcel("given")
        self.be_in("workshop")
        self.do("my-games")
        self.tab.upload(file=parcel.file)
        is_ours = self.do("import-game")
        if self.seat.path[0] in ("workshop", "sheet") and (
            self.seat.path[1] == parcel.owner
        ) != bool(is_ours):
            raise Fault("an import took the wrong identity")
        self.seat.did(facts("game", self.seat.path[1], parcel.words))
        self.model.went_back.add(parcel.owner)

    @move(4)
    def swap_seats(self):
        game = self.at_a_game()
        self.press("[data-do=swap-seats], [data-do=pane][value=play]")
        if self.seat.path[0] == "workshop":
            self.do("swap-seats")
        if self.seat.path[:2] == ["game", game]:
            self.seat.did(
                facts("given", game, words_in(self.tab.text("[aria-label='Rule sheet']")))
            )

    @move(6)
    def hand_back(self):
        self.close()
        self.do("hand-back")

    # Critiques

    def _at_a_critique(self):
        self.close()
        if self.seat.path[0] != "critique":
            game = self.at_a_given_game()
            if not self.has("a[href^='#/critique/']"):
                self.do("play")
                self.tab.go(f"game/{game}")
            self.press("a[href^='#/critique/']")
        if self.has(".our-critiques"):
            self.press("main a[href^='#/critique/']")
        return self.seat.path[1]

    @move(12)
    def write_a_critique(self):
        self.school.owners[self.word] = game = self._at_a_critique()
        if not self.has("#critique"):
            self.press("a[href$='/correct']")
        self.need(field := self.chance.choice(("[name=liked]", "[name=change]")))
        self.fill(field, f"{self.tab.value(field)} {self.word}")
        if self.word in self.tab.html:
            self.seat.did({Fact("critique", game, self.word)})
        elif "deleted in another tab" not in self.tab.html:
            raise Fault("typing vanished with no notice")

    @move(5)
    def finish_and_send(self):
        game = self._at_a_critique()
        if self.has("#critique"):
            for scale in SCALES:
                if not self.has(f"[name={scale}][checked]"):
                    self.fill(f"[name={scale}]", "3")
            self.do("finish")
        self.need("#verdict")
        self.do("share")
        self._send("critique", game, words_in(self.tab.text("#verdict")))

    # Classes

    @move(2)
    def open_a_class_form(self):
        self.be_in("lesson")
        self.press("#classes [data-do=edit-class]")

    @move(3)
    def add_a_pupil(self):
        if not self.has("form#class"):
            self.be_in("lesson")
            self.press("#classes [data-do=edit-class]:not([value=True])")
        names = self.tab.value("[name=names]") or "Ada\nBo"
        self.fill("[name=names]", f"{names}\n{self.word}")
        self.press("#class .primary")
        if "deleted in another tab" not in self.tab.html:
            key = self.tab.value("#classes select")
            self.seat.did({Fact("class", key.partition(":")[2], self.word)})

    @move(1)
    def pick_a_class(self):
        self.be_in("lesson")
        self.fill("#classes select", self.chance.choice(self.need("#classes option"))["value"])

    # Deleting

    def _delete(self, selector, keys_for):
        before = items_on(self.disk)
        keys = keys_for(self.press(selector), before)
        if self.has("[data-do=delete-for-good]"):
            self.do(self.chance.choice(("close", "delete-for-good")))
        if "In the bin" in self.tab.html or "Deleted for good" in self.tab.html:
            after = items_on(self.disk)
            gone = all_facts({key: before[key] for key in keys if key in before})
            rest = all_facts({key: before[key] for key in before if key not in keys})
            self.model.saved -= gone - rest
            for entry in after.keys() - before.keys():
                if entry.startswith("bin:"):
                    self.model.bin[entry] = gone
            self._excuse(lambda fact: any(_is_in(fact, key, before) for key in keys))

    def _excuse(self, is_deleted):
        """What had yet to be saved of a deleted thing need never be."""
        for seat in self.device.seats:
            seat.unsaved = {fact for fact in seat.unsaved if not is_deleted(fact)}

    @move(2)
    def delete_a_game(self):
        self.be_in("workshop")
        self.do("my-games")
        self._delete("[data-do=delete-game]", lambda key, _: [key])

    @move(1)
    def delete_a_match(self):
        self.be_in("saves")
        self._delete("[data-do=delete]", lambda key, _: [key])

    @move(1)
    def delete_a_class(self):
        self.be_in("lesson")
        self.press("#classes [data-do=edit-class]:not([value=True])")
        key = self.tab.value("#classes select")
        self._delete("[data-do=delete-class]", lambda *_: [key])

    @move(3)
    def remove_from_the_gallery(self):
        def keys(game, items):
            return [f"given:{game}", *(key for key in items if f'"of":"{game}"' in items[key])]

        self.close()
        self.tab.go("gallery/all")
        self.tab.wait(1)
        self._delete("[data-do=remove]", keys)

    @move(7)
    def bring_back(self):
        if not self.has("[data-do=bring-back]"):
            self.be_in("bin")
        entry = self.do("bring-back")
        if "Brought back" in self.tab.text("#notice"):
            self.model.saved |= self.model.bin.pop(entry, set())

    @move(0.5)
    def erase(self):
        self.be_in("guide")
        self.do("erase", "really-erase")
        self.model.saved, self.model.bin = set(), {}
        self._excuse(lambda _: True)

    # Backups

    @move(3)
    def back_up(self):
        self.be_in("guide")
        self.tab.downloads.clear()
        self.do("back-up")
        [backup] = self.tab.downloads.values()
        held = all_facts(json.loads(backup)["items"])
        if missing := self.model.saved - held:
            raise Fault("a backup lacks something", missing)
        self.school.backups.append((backup, held))

    @move(4)
    def restore(self):
        if not self.school.backups:
            raise NotOffered
        backup, held = self.chance.choice(self.school.backups[-self.chance.choice((1, 1, 100)) :])
        self.be_in("open")
        self.tab.upload(file=backup)
        if "Nothing to restore" not in self.tab.html:
            self.do("restore-backups")
            if "Restored." not in self.tab.text("#notice"):
                return
            self.tab.upload(file=backup)
            if "Nothing to restore" not in self.tab.html:
                raise Fault("restoring twice would change something", self.tab.text("dialog"))
        self.seat.did(held)
        self.close()

    # The browser

    @move(4)
    def reload(self):
        self.seat.open_afresh(self.tab.address())

    @move(5)
    def open_the_other_tabs_page(self):
        [other] = (seat for seat in self.device.seats if seat is not self.seat)
        self.close()
        self.tab.go(other.tab.address())

    @move(1)
    def nearly_fill_storage(self):
        self.disk.quota = self.disk.used + self.chance.choice((0, 30, 300, 1000))

    @move(0.5)
    def refuse_every_write(self):
        self.disk.is_full = True

    @move(4)
    def make_room(self):
        self.disk.quota, self.disk.is_full = None, False


def _is_in(fact, key, items):
    """Whether it is, or would be, part of what that key holds."""
    kind, _, name = key.partition(":")
    if kind in ("match", "critique"):
        return fact.kind == kind and (key not in items or f'"of":"{fact.owner}"' in items[key])
    return (fact.kind, fact.owner) == (kind, name) or (kind, fact) == (
        "given",
        Fact("critique", name, fact.word),
    )
