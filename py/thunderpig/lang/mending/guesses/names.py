"""A name that the text never gives a value: it is another name, or it needs a line to start it."""

import re
from collections.abc import Iterator

from thunderpig.lang.mending.guess import Guess, Site, shown
from thunderpig.lang.mending.reader import USUAL_HOLDINGS, USUAL_POTS
from thunderpig.lang.mending.wording.nearness import nearest
from thunderpig.lang.mending.wording.slips import COUNT, all_mended, unquoted

_A_LIFE = ("lives", "hearts", "strikes", "chances")
_UNCOUNTED = ("gold", "health", "hp", "money", "cash", "energy", "food", "wood", "treasure", "ammo")
_SCORE = ("point", "points", "score", "scores", "total")
_OWNED = rf"(?:your|their|'s|{COUNT}|an?|no|many|much|most|least|fewest|of)"
_UP = r"gets?|gains?|wins?|scores?|earns?|collects?|takes?|steals?|finds?|receives?|heals?|grabs?"
_DOWN = r"loses?|pays?|gives?|spends?|drops?|steals?|costs?"
_STARTED = re.compile(
    rf"\b(?:starts? with|has|have) {COUNT} (\w+)|\bset (?:the |your )?(\w+) to\b|(\w+) starts? at\b",
    re.IGNORECASE,
)


def guesses(site: Site, *, is_reworded: bool) -> Iterator[Guess]:
    """`is_reworded` says that the row reads well if it is respelt or shortened."""
    # A message may quote a line to add, in place of a near spelling.
    meant = next((each for each in site.mistake.quoted[1:] if not re.search(" to 0$|:$", each)), "")
    for name in _unknown_names(site):
        if is_reworded and not (name.endswith("s") or is_surely_a_name(site.text, name)):
            continue
        if meant and any(near.is_sure for near in nearest(name, frozenset([meant]))):
            yield _renamed(site, name, meant, is_sure=True)
        if name in _SCORE:
            yield _renamed(site, name, "score", is_sure=True)
            continue
        if not _is_misspelt(site, name):
            yield from _declared(site, name)
        if meant:
            yield _renamed(site, name, meant)
        if not _is_misspelt(site, name):
            yield from (_renamed(site, name, each) for each in _own_names(site, name))


def starting_lines(text: str, word: str) -> list[str]:
    """The likeliest first. A name that nothing changes has none, since it would stay at 0."""
    text, names = unquoted(text).casefold(), f"(?:{re.escape(word)}|{re.escape(_plural(word))})"
    between = r"\b(?:(?! if | you )[^:,.\n]){0,40}?"
    goes_up = re.search(
        rf"\b(?:(?:{_UP}){between}|(?:to|in|into|onto) (?:the |your |their )?)\b{names}\b", text
    )
    goes_down = re.search(
        rf"\b(?:(?:{_DOWN}){between}|(?:from|off) (?:the |your |their )?)\b{names}\b", text
    )
    if re.search(rf"\bfirst to (?:reach )?(?:the )?{names}\b", text):
        return [f"setting {word} is 50"]
    if not (goes_up or goes_down):
        return []
    if not re.search(
        rf"(?:\b|(?=')){_OWNED} (?:\w+ )??{names}\b",
        re.sub(r"\b(?:to|in|into|from|of) the\b|\b(?:to|in|into|from)\b", ",", text),
    ):
        return [f"{word} starts at {amount}" for amount in ((0, 10) if goes_up else (10, 20))]
    name = (
        _plural(word) if re.search(rf"\b(?:an?|1|one) (?:\w+ )?{re.escape(word)}\b", text) else word
    )
    if name in _A_LIFE:
        amounts = (3, 5)
    elif goes_down:
        amounts = (10, 0) if goes_up else (10, 20)
    else:
        return [f"each player starts with 0 {name}"]
    return [f"each player starts with {amount} {name}" for amount in amounts]


def is_surely_a_name(text: str, word: str) -> bool:
    mentions = re.findall(
        rf"\b(?:{re.escape(word)}|{re.escape(_plural(word))})\b", text, re.IGNORECASE
    )
    return len(mentions) > 1 or _is_usual(word)


def _is_usual(word: str) -> bool:
    return word in USUAL_POTS or not USUAL_HOLDINGS.isdisjoint((word, _plural(word)))


def started_names(text: str) -> list[str]:
    return list(dict.fromkeys("".join(found).casefold() for found in _STARTED.findall(text)))


def _unknown_names(site: Site) -> list[str]:
    if re.search(r"(?:^|: ?)(?:say|shout|print)\b(?!.*\")", site.row.words, re.IGNORECASE):
        return []  # those are words to be said
    return site.mistake.quoted[:1] if site.has("unknown-name", "name-used-once") else []


def _is_misspelt(site: Site, name: str) -> bool:
    """Whether it is a slip for `points`, or for a name that the text has."""
    names = frozenset((*_SCORE, "roll", "lives", *started_names(site.text)))
    return not _is_usual(name) and any(near.cost < 1 for near in nearest(name, names))


def _declared(site: Site, name: str) -> Iterator[Guess]:
    rules = "\n".join(row.words for row in site.page.rows)
    for words in starting_lines(rules, name):
        yield Guess(f"Add {shown(words)}", site.with_heading(words), is_surely_a_name(rules, name))


def _own_names(site: Site, name: str) -> list[str]:
    is_counted = re.search(rf"\b(?:{COUNT}|an?) {re.escape(name)}\b", site.row.words, re.IGNORECASE)
    is_owned = re.search(rf"\b(?:your|their) {re.escape(name)}\b", site.row.words, re.IGNORECASE)
    names = [each for each in started_names(site.text) if each not in (name, *_SCORE)]
    if name in ("health", "hp", "heart", "hearts"):
        names.sort(key=lambda each: each != "lives")
    if is_counted or is_owned:
        score = "points" if is_counted else "score"
        return [*names, score] if _is_usual(name) else [score, *names]
    return [*names, "the roll"]


def _renamed(site: Site, name: str, other: str, *, is_sure: bool = False) -> Guess:
    article = "(?:the )?" if other.startswith("the ") else ""
    pattern = rf"\b{article}{re.escape(name)}\b"
    words = all_mended(site.row.words, [(pattern, other)])
    if words == site.row.words:  # it is in quotes
        words = re.sub(pattern, lambda _: other, words, flags=re.IGNORECASE)
    return Guess(f"Change {shown(name)} to {shown(other)}", site.with_words(words), is_sure)


def _plural(word: str) -> str:
    if word.endswith("s") or word in _UNCOUNTED:
        return word
    if word.endswith("fe"):
        return word[:-2] + "ves"
    if re.search(r"[^aeiou]y$", word):
        return word[:-1] + "ies"
    return word + ("es" if word.endswith(("x", "ch", "sh")) else "s")
