"""Takes a text and one of its mistakes, and gives up to three fixes, the likeliest first."""

from thunderpig.lang.compiler import tree_of
from thunderpig.lang.mending.guess import Guess, Site
from thunderpig.lang.mending.guesses.notes import as_a_note
from thunderpig.lang.mending.search import Search, site_of
from thunderpig.lang.mending.tidy import is_prose, tidied
from thunderpig.lang.mending.trial import Budget, Trial, is_too_long, size_of
from thunderpig.lang.mistakes import Mistake
from thunderpig.lang.remarks import MOST_FIXES, Fix, mistakes_in
from thunderpig.lang.syntax import tree

_COMPILES, _COMPILES_BESIDE_TIDYING = 10, 3
_QUICK_TO_TIDY = 2500  # characters. A longer page is tidied only when that is asked for
_TIDY = "Tidy my rules"


def fixes_for_mistake(text: str, mistake: Mistake) -> list[Fix]:
    if is_too_long(text):
        return []
    site = site_of(text, mistake)
    may_tidy = mistake.line == min(site.mistaken, default=0) and size_of(text) <= _QUICK_TO_TIDY
    # A section whose lines have only lost their indent is no page of prose.
    is_a_page = may_tidy and is_prose(text) and not site.has("empty-block", "nothing-happens")
    if is_a_page and (whole := tidied(text)):
        found = [Guess(_TIDY, whole), *_verified(site, _COMPILES_BESIDE_TIDYING)]
    else:
        found = _verified(site, _COMPILES)
        if not any(each.is_sure for each in found):
            trial = Trial(text, mistake)
            found += [each for each in as_a_note(site) if not trial.faults_in(each.text)]
        if may_tidy and len(site.mistaken) > 1 and (whole := tidied(text)):
            # If little is wrong, the smaller change is the likelier wish.
            is_little = len(site.mistaken) == 2 or any(not mistakes_in(it.text) for it in found)
            found.insert(MOST_FIXES - 1 if is_little else 0, Guess(_TIDY, whole))
    labels = {each.text: each.label for each in reversed(found)}
    texts = list(dict.fromkeys(each.text for each in found))
    return [Fix(labels[each], each) for each in texts[:MOST_FIXES]]


def _verified(site: Site, compiles: int) -> list[Guess]:
    """No two of them say the same thing."""
    search = Search(site.text, site.mistake, Budget(compiles, site.text), only_sure=False)
    found: list[Guess] = []
    for guess in search.mended(site):
        if not any(_say_the_same(guess.text, each.text) for each in found):
            found.append(guess)
        if len(found) == MOST_FIXES:
            break
    return found


def _say_the_same(one: str, other: str) -> bool:
    def meaning(text: str) -> list[tuple[tree.Phrase, int]]:
        return [(line.phrase, len(line.body)) for line in tree.all_lines(tree_of(text)[0].lines)]

    return meaning(one) == meaning(other)
