"""Steers a text clear of what the release got wrong, so that any difference left is a fault.

The release took `the choice`, and the dice to reroll, from the nearest line above in the text.
That is right only where that line is sure to be the last one played. It also counted a draw alone
as a win, and worked out how many to choose from the answer that it was still filling.
"""

import re

from tests.release.shrinking import block_at, indent_of
from tests.release.wandering import with_its_own

_CHOOSING = re.compile(r"^ +(choose (?!another|where|.* to move)|do )")
_ROLLING = re.compile(r"^ +((roll|throw) (?!(the )?rest|them again)|do )")
_READING_THE_CHOICE = re.compile(r"^(?! +choose .* (where|so that) )(?! +set choice ).*\bchoice\b")
_CHOOSING_BY_THE_CHOICE = re.compile(r"^ +choose (?:(?! where | so that ).)*\bchoice\b")
_COUNTING_ITS_OWN_ANSWER = re.compile(r"^ +choose .*\b([^\W\d]+)\b.* \1 (from|in) ")
_DRAWING = re.compile(r"\bdraw$")
_REROLLING = re.compile(r"^ +(reroll|(roll|throw) ((the )?rest|them again))")
_LOOP = re.compile(r"^ +(repeat|while|for each|for every)")
_FALLBACK = re.compile(r"^ +if you can(not|'t):")


def clear_of_corrections(text, players):
    lines = text.splitlines()
    while places := [place for place in range(len(lines)) if _may_differ(lines, place, players)]:
        dropped = with_its_own(lines, places[0])
        lines = [line for place, line in enumerate(lines) if place not in dropped]
        lines = _without_empty_block(lines, dropped.start - 1)
    return "".join(f"{line}\n" for line in lines)


def _without_empty_block(lines, place):
    if place < 0 or not lines[place].endswith(":") or len(block_at(lines, place)) > 1:
        return lines
    filler = 'pick "done"' if lines[place].startswith("strategy") else "go on"
    return [*lines[:place], f"{lines[place]} {filler}", *lines[place + 1 :]]


def _may_differ(lines, place, players):
    line = lines[place]
    if players == 1 and _DRAWING.search(line):
        return True
    if _CHOOSING_BY_THE_CHOICE.match(line) or _COUNTING_ITS_OWN_ANSWER.match(line):
        return True
    if _READING_THE_CHOICE.match(line) and not _nearest_is_last_played(lines, place, _CHOOSING):
        return True
    return bool(_REROLLING.match(line)) and not _nearest_is_last_played(lines, place, _ROLLING)


def _nearest_is_last_played(lines, place, wanted):
    above = next((each for each in reversed(range(place)) if wanted.match(lines[each])), None)
    if above is None or re.match(r" +(do |choose (a |one of your )?(square|token))", lines[above]):
        return False
    way_down = range(above + 1, place + 1)
    may_be_passed_by = any(indent_of(lines[each]) < indent_of(lines[above]) for each in way_down)
    loops = (block_at(lines, each) for each in way_down if _LOOP.match(lines[each]))
    may_be_overtaken = any(wanted.match(lines[each]) for loop in loops for each in loop)
    return not (may_be_passed_by or may_be_overtaken or _FALLBACK.match(lines[above + 1]))
