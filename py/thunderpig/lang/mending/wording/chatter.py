"""Leaves out words that are only for fun, and never any that could change what a rule means."""

import re
from collections.abc import Iterator

from thunderpig.lang.mending.wording.nearness import nearest
from thunderpig.lang.mending.wording.slips import Wording, unquoted

_MEANINGFUL = frozenset(
    """
    not no never nobody none nothing neither nor cannot without except unless until if when whenever
    while only instead other others else otherwise more most less least fewer fewest higher highest
    lower lowest bigger biggest smaller smallest over under above below than or all every each any
    everything anything both either everyone everybody anyone someone
    whoever next previous last first second third
    same different exactly again another twice once double doubles doubled triple treble half halve
    halved times minus plus max maximum min minimum limit odd even prime zero one two three four five
    six seven eight nine ten eleven twelve twenty thirty forty fifty hundred dozen may can might could
    maybe perhaps sometimes between almost nearly rarely
    choose pick win wins won winner lose loses lost out get gets gain gains score scores point points
    life lives roll rolls rolled reroll dice die dies dead eliminated bankrupt bust turn turns round
    rounds miss misses skip skips move moves back backwards forward forwards start finish end ends
    stop stops add take takes give gives pay pays steal steals swap swaps keep reset restart tie draw
    player players opponent left right before after gold coins gems money cash stars hearts health pot bank
    """.split()  # noqa: SIM905
)
_EXCLAIMED = (
    r"(?:ha ?|he ?|mwa){2,}h?|ha|lol|lmao|omg|yay+|yes+|woo+ ?(?:hoo+)?|wow|whoops|oops|ouch|boo+m?|bang|"
    r"oh no+|uh oh|oh dear|hooray|hurray|yippee|(?:bad|hard|tough|good) luck|(?:un)?lucky(?: you)?|"
    r"too bad|sorry|well done|congratulations|congrats|watch out|be careful|beware|remember(?: that)?|"
    r"(?:un)?fortunately|sadly|luckily|obviously|basically|please|pls|plz|ok|okay|btw|xd|um+|"
    r"of course|don't forget(?: that| to)?|by the way|guess what"
)
_PADDING = (
    r"just|really|actually|simply|also|now|instantly|automatically|immediately|straight away|as well|"
    r"whole|massive|huge|whopping|lovely|shiny|free|bonus|as a (?:bonus|reward|prize|punishment|penalty)"
)
_FOR_FUN = re.compile(
    rf"[ ,-]*\b(?:{_EXCLAIMED})\b[!.,]*|(?<!\w)[:;=]-?[()DPp/]+(?!\w)", re.IGNORECASE
)
_PADDED = re.compile(
    rf"^(?:so|and|but|then|finally|(?:first|next)(?=,| you| roll))\b,?| ?\b(?:{_PADDING})\b",
    re.IGNORECASE,
)
_ASIDE = re.compile(r" *\(([^()]*)\)")
_REASON = re.compile(
    r",? +\b(?:because|cos|coz|cause|cuz|since|like in)\b[^,.:!]*|"
    r"^(?:it's |just )?like (?:in )?(?:real )?\w+,?(?: so\b)?",
    re.IGNORECASE,
)
_UPSHOT = re.compile(r", so [^,.]+\.?$")
_MORE_RULES = re.compile(r"\b(?:and|but|so|then|if|unless|except|otherwise|else)\b", re.IGNORECASE)
_PLAINLY_A_SLIP = 0.75


def is_spelt_right(word: str) -> bool:
    """Whether it is an English word that must not be changed into another, known or not."""
    return word in _MEANINGFUL or bool(re.fullmatch(f"{_EXCLAIMED}|{_PADDING}", word))


def is_chatter(words: str, known: frozenset[str]) -> bool:
    """Whether nothing in it could be part of a rule, even misspelt."""
    words = _FOR_FUN.sub("", unquoted(words)).casefold()
    if re.search(r"\d|n't|\"", words):
        return False
    return not any(
        word in _MEANINGFUL or (word not in known and _is_nearly_meaningful(word))
        for word in re.findall(r"[^\W\d]+", words)
    )


def without_chatter(words: str, known: frozenset[str]) -> Iterator[Wording]:
    """Each leaves out more than the one before."""
    wording = Wording(words)
    for spans in (_asides, _for_fun, _padding):
        if found := list(spans(unquoted(wording.words), known)):
            shorter = _without(wording, found)
            # Padding says nothing that is worth a comment.
            wording = shorter._replace(left_out=wording.left_out) if spans is _padding else shorter
            yield wording
    # It may only say again what the rule does, but the writer must judge that.
    if upshot := _UPSHOT.search(unquoted(wording.words)):
        yield _without(wording, [upshot.span()])._replace(is_sure=False)


def _is_nearly_meaningful(word: str) -> bool:
    return len(word) > 3 and any(near.cost < _PLAINLY_A_SLIP for near in nearest(word, _MEANINGFUL))


def _for_fun(words: str, known: frozenset[str]) -> Iterator[tuple[int, int]]:
    return (found.span() for found in _FOR_FUN.finditer(words))


def _padding(words: str, known: frozenset[str]) -> Iterator[tuple[int, int]]:
    return (found.span() for found in _PADDED.finditer(words))


def _asides(words: str, known: frozenset[str]) -> Iterator[tuple[int, int]]:
    if (aside := _ASIDE.search(words)) and is_chatter(aside[0], known):
        yield aside.span()
    # A reason changes nothing, whatever it speaks of, unless another rule may follow it.
    elif (reason := _REASON.search(words)) and not _MORE_RULES.search(reason[0]):
        yield reason.span()


def _without(wording: Wording, spans: list[tuple[int, int]]) -> Wording:
    words, kept, left_out, place = wording.words, "", [wording.left_out], 0
    for start, end in spans:
        kept += words[place:start]
        left_out.append(words[max(start, place) : end].strip(" ,-"))
        place = max(place, end)
    kept = re.sub(
        r"^[ ,.!-]+|[ ,-]+$|,? (?:and|so|but)$", "", " ".join((kept + words[place:]).split())
    )
    return Wording(kept, left_out=" ".join(filter(None, left_out)))
