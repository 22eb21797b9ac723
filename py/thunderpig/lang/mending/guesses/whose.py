"""Rows that do not say whom they are about, or whose a name is."""

import re
from collections.abc import Iterator

from thunderpig.lang.mending import edits
from thunderpig.lang.mending.guess import Guess, Site, shown
from thunderpig.lang.mending.guesses.indents import counted
from thunderpig.lang.mending.guesses.placement import under
from thunderpig.lang.mending.wording.slips import Slip, all_mended

_EACH = "for each player:"
_THEY_AS_YOU = ((r"\b(?:they|them)\b", "you"), (r"\btheir\b", "your"))


def guesses(site: Site) -> Iterator[Guess]:
    name = re.escape("".join(site.mistake.quoted[:1]))
    if site.has("nobodys-turn"):
        yield from _for_each_player(site)
    elif site.has("who-are-they"):
        yield from _for_they(site)
    elif site.has("whose-name"):
        bare = rf"(?<!your )(?<!their )(?<!'s )(?<!\d )(?<!the )(?:the )?\b({name})\b(?! of\b)"
        yield from _reworded(site, (bare, r"your \1"), is_sure=True)
        if starts := re.fullmatch(rf"(?:the )?({name}) starts? (?:at|as) (\d+)", site.row.words):
            yield from _reworded(
                site, (".+", f"each player starts with {starts[2]} {starts[1]}"), is_sure=True
            )
    elif site.has("name-is-shared"):
        yield from _shared_or_not(site, name)


def _reworded(site: Site, *slips: Slip, is_sure: bool = False) -> Iterator[Guess]:
    words = all_mended(site.row.words, slips)
    if words != site.row.words:
        yield Guess(f"Write {shown(words)}", site.with_words(words), is_sure)


def _shared_or_not(site: Site, name: str) -> Iterator[Guess]:
    starts = re.compile(rf"(?:the )?({name}) starts? (?:at|as) (\d+)\.?", re.IGNORECASE)
    for row in site.page.rows:
        if found := starts.fullmatch(row.words):
            words = f"each player starts with {found[2]} {found[1]}"
            text = edits.replaced(site.text, row.number, words)
            yield Guess(f"Give everyone their own: {shown(words)}", text)
    yield from _reworded(site, (rf"\b(?:your|their) ({name})\b", r"the \1"), is_sure=True)


def _for_each_player(site: Site) -> Iterator[Guess]:
    page, row = site.page, site.row
    opener = "for each team:" if "your team" in row.words.lower() else _EACH
    if not (owners := page.owners(row)):
        yield from _reworded(site, (r"^([^:]+): *(?=\S)", rf"\1: {opener} "), is_sure=True)
        return
    section = owners[-1]
    body = page.body(section)
    rows = [each for each in body if each.depth <= body[0].depth]
    about_you = [
        each
        for each in rows
        if site.mistaken & {each.number, *(part.number for part in page.body(each))}
    ]
    first, last = rows.index(about_you[0]), rows.index(about_you[-1])
    while rows[last + 1 :] and rows[last + 1].starts_with("otherwise|else"):
        last += 1
    # A roll just before is likelier to be each player's own than one for the whole table.
    rolls = [place for place, each in enumerate(rows[:first]) if each.starts_with("roll|throw")]
    for start in (*rolls[-1:], first):
        these = rows[start : last + 1]
        label = f"Put {f'these {counted(these)}' if these[1:] else 'it'} under `{opener}`"
        yield Guess(label, under(site, opener, these), is_sure=True)
    if section.starts_with("each round|every round"):
        text = edits.replaced(site.text, section.number, "on your turn:")
        yield Guess(f"Change {shown(section.words)} to `on your turn:`", text, is_sure=True)
    if owners[1:]:
        yield Guess(f"Put just this line under `{opener}`", under(site, opener, [row]))


def _for_they(site: Site) -> Iterator[Guess]:
    yield from _reworded(site, *_THEY_AS_YOU)
    question, colon, action = site.row.words.rpartition(": ")
    if colon:
        words = f"{question}:\n{edits.INDENT}choose another player\n{edits.INDENT}{action}"
        yield Guess("First `choose another player`", site.with_words(words))
        yield from _reworded(site, (r": (?!.*: )", ": for each other player: "))
    else:
        text = edits.inserted_before(site.text, site.row.number, "choose another player")
        yield Guess("First `choose another player`", text)
        yield Guess(
            "Put it under `for each other player:`",
            under(site, "for each other player:", [site.row]),
        )
