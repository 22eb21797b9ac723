"""One and several of a kind of token. Records keep its singular, so what that is may never change."""

_ODD_PLURALS = {
    "goose": "geese", "mouse": "mice", "man": "men", "woman": "women", "child": "children",
    "person": "people", "ox": "oxen", "cactus": "cacti", "wolf": "wolves", "elf": "elves",
    "dwarf": "dwarves", "thief": "thieves", "calf": "calves", "leaf": "leaves", "knife": "knives",
    "werewolf": "werewolves", "hero": "heroes", "potato": "potatoes", "tomato": "tomatoes",
    "mosquito": "mosquitoes", "domino": "dominoes", "snowman": "snowmen", "policeman": "policemen",
    "fireman": "firemen", "spaceman": "spacemen", "caveman": "cavemen", "horseman": "horsemen",
    "zombie": "zombies", "cookie": "cookies", "pixie": "pixies", "genie": "genies",
    "brownie": "brownies", "magpie": "magpies", "pie": "pies", "goalie": "goalies",
    "baddie": "baddies", "goodie": "goodies", "rookie": "rookies", "taxi": "taxis", "yeti": "yetis",
    "kiwi": "kiwis", "emu": "emus", "sheep": "sheep", "deer": "deer", "reindeer": "reindeer",
    "fish": "fish", "goldfish": "goldfish", "moose": "moose", "police": "police",
}  # fmt: skip
_ODD_SINGULARS = {many: one for one, many in _ODD_PLURALS.items()}
_HISSES = ("s", "x", "z", "ch", "sh")


def plural(noun: str) -> str:
    first, space, last = noun.rpartition(" ")
    if last in _ODD_PLURALS:
        return first + space + _ODD_PLURALS[last]
    if last.endswith("y") and last[-2:-1] not in "aeiou":
        return f"{noun[:-1]}ies"
    return f"{noun}es" if last.endswith(_HISSES) else f"{noun}s"


def singular(noun: str) -> str:
    first, space, last = noun.rpartition(" ")
    if last in _ODD_SINGULARS:
        return first + space + _ODD_SINGULARS[last]
    if last.endswith("ies"):
        return f"{noun[:-3]}y"
    if last.endswith(("sses", "uses", "xes", "ches", "shes")) and not last.endswith("ouses"):
        return noun[:-2]
    return noun if last.endswith(("ss", "us", "is")) else noun.removesuffix("s")


def spellings(noun: str) -> set[str]:
    """With the plurals that people also write, such as `gooses`."""
    return {noun, plural(noun), f"{noun}s"}


def one(noun: str) -> str:
    """`a hare`, `an owl`"""
    is_vowel = noun[0] in "aeiou" and not noun.startswith(("uni", "ufo"))
    return f"{'an' if is_vowel else 'a'} {noun}"
