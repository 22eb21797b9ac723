"""`you get …` and `you lose …` change the score unless they name a unit, whatever they seem to say."""

from collections.abc import Iterator
from dataclasses import replace

from thunderpig.lang.mending.warnings.findings import (
    THE_ROLL,
    YOU,
    Finding,
    Insert,
    Offer,
    Reword,
    said,
    writing,
)
from thunderpig.lang.mending.warnings.holdings import HEALTH, SCORE, WEALTH
from thunderpig.lang.mending.warnings.leaving import leaves
from thunderpig.lang.mending.warnings.names import given_to_each
from thunderpig.lang.mending.warnings.study import Study
from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.tree import Gauge

_ZERO, _ONE = tree.Number(0), tree.Number(1)
_SCORING_NOTHING = (tree.Gain(YOU, _ZERO), tree.Gain(YOU, tree.Known(tree.Fact.NOTHING)))
_GETS = "gets?|gains?|wins?"


def _of_points(study: Study) -> Iterator[tuple[tree.Line, tree.Gain | tree.Lose]]:
    for line in study.lines:
        phrase = line.phrase
        if isinstance(phrase, tree.Gain | tree.Lose) and not study.holdings.unit_of(phrase):
            yield line, phrase


def _in_so_many_words(phrase: tree.Gain | tree.Lose) -> tree.Phrase:
    change = tree.Add if isinstance(phrase, tree.Gain) else tree.Take
    return change(phrase.amount, tree.Owned(phrase.who, tree.Name(SCORE)))


def changes_the_score(study: Study) -> Iterator[Finding]:
    """`you lose half your gold`, `you get their gold`"""
    stocks = {*study.holdings.starts}
    stocks |= {study.holdings.unit_of(it) or SCORE for _, it in study.every(tree.Gain)}
    for line, phrase in _of_points(study):
        amount = phrase.amount
        match amount:
            case tree.Measure(Gauge.HALF_OF | Gauge.TWICE, held) | tree.Arithmetic(
                held, _, tree.Number()
            ):
                pass
            case _:
                held = amount
        if not isinstance(held, tree.Owned | tree.CrowdOwned) or held.name.text == SCORE:
            continue
        is_anothers = not isinstance(held, tree.Owned) or held.owner != phrase.who
        if not (is_anothers or held.name.text in stocks) or study.says(line, "points?|scores?"):
            continue
        own = tree.Owned(phrase.who, held.name)
        emptied = tree.Set(held, _ZERO) if held is amount else tree.Take(amount, held)
        if isinstance(phrase, tree.Lose):
            is_theirs = study.says(line, "their")  # in `the next player loses their gold`
            offers = [
                writing(line, tree.Take(amount, own) if is_anothers and not is_theirs else emptied)
            ]
        elif is_anothers:
            added = said(tree.Add(amount, own))
            label = f"Move the {held.name.text} from one player to the other"
            offers = [writing(line, added), writing(line, f"{added}\n{said(emptied)}", label)]
        else:
            is_doubling = isinstance(amount, tree.Measure) and amount.gauge is Gauge.TWICE
            offers = [writing(line, tree.Set(own, amount))] if is_doubling else []
            offers.append(writing(line, tree.Add(amount, own)))
        offers.append(writing(line, _in_so_many_words(phrase)))
        message = f"This changes the score, and leaves {said(own)} the same."
        yield Finding(line.at, "changes-the-score", message, offers)


def lose_the_pot(study: Study) -> Iterator[Finding]:
    for line, phrase in _of_points(study):
        pot = phrase.amount
        if not (isinstance(phrase, tree.Lose) and isinstance(pot, tree.Name)):
            continue
        if study.holdings.is_a_pile(pot.text) and not study.says(line, "points?"):
            message = f"This does not empty `{pot.text}`. It takes that many points off the score."
            offers = [writing(line, tree.Set(pot, _ZERO)), writing(line, _in_so_many_words(phrase))]
            yield Finding(line.at, "lose-the-pot", message, offers)


def pot_stays_full(study: Study) -> Iterator[Finding]:
    """`you win the pot`, after which the same pot can be won again."""
    for line, _, sign, pot in study.holdings.changes[SCORE]:
        if not (sign > 0 and isinstance(pot, tree.Name) and study.holdings.is_a_pile(pot.text)):
            continue
        resets = [each.line for each in study.holdings.changes[pot.text][:20] if each.sign <= 0]
        is_emptied = any(it is each for each in (line, *study.later(line)) for it in resets)
        goes_round = study.is_in(line, tree.Repeat) and not leaves(study.beside(line))
        if is_emptied or (resets and not goes_round) or study.time_of(line) is tree.Time.AT_THE_END:
            continue
        if study.says(line, f"(?:{_GETS}) the") or (pot.text == "pot" and not resets):
            cures = (said(tree.Set(pot, _ZERO)), *(["end the turn"] if resets else []))
            offers = [Offer(f"Add `{each}`", [Insert(line, each)]) for each in cures]
            if resets and isinstance(line.phrase, tree.Gain):
                offers.append(writing(line, _in_so_many_words(line.phrase)))
            message = f"This does not empty `{pot.text}`, so the same points can be won again."
            yield Finding(line.at, "pot-stays-full", message, offers)


def not_just_one(study: Study) -> Iterator[Finding]:
    """`you score a goal`, where `goal` is the number to reach."""
    first_to, offered = study.outline.first_to, set()
    compared = {
        claim.other
        for _, claim in study.every(tree.Compare)
        if isinstance(claim.subject, tree.Owned) and isinstance(claim.other, tree.Name)
    }
    for line, phrase in _of_points(study):
        name = phrase.amount
        if not isinstance(name, tree.Name):
            continue
        is_the_goal = first_to and first_to.goal == name
        is_a_thing = name.text in HEALTH | WEALTH and not study.says(line, "points?|scores?|the")
        if not (is_the_goal or is_a_thing or (name in compared and study.says(line, "an?"))):
            continue
        offers = [writing(line, replace(phrase, amount=_ONE))]
        if is_a_thing and name.text in study.holdings.starts and name not in offered:
            offered.add(name)
            unit = {"life": "lives", "coin": "coins", "gem": "gems"}.get(name.text, name.text)
            one = Reword(line, said(replace(phrase, amount=_ONE, unit=tree.Name(unit))))
            edits = [*given_to_each(study, name.text, unit), one]
            offers.insert(0, Offer(f"Give each player their own `{unit}`", edits))
        message = f"`{name.text}` stands for a number here, so the score changes by that much."
        yield Finding(name.at, "not-just-one", message, offers)


def a_roll_is_points(study: Study) -> Iterator[Finding]:
    for line, phrase in _of_points(study):
        if phrase.amount != THE_ROLL:
            continue
        if study.says(line, "wins? the roll$"):
            meant: str | tree.Phrase = replace(phrase, amount=_ONE)
        elif study.says(line, f"(?:{_GETS}|loses?) a roll$"):
            meant = "take another turn" if isinstance(phrase, tree.Gain) else tree.Skip(phrase.who)
        else:
            continue
        offers = [writing(line, meant), writing(line, _in_so_many_words(phrase))]
        message = "`roll` means the number that was rolled, so the score changes by that much."
        yield Finding(line.at, "a-roll-is-points", message, offers)


def how_many_points(study: Study) -> Iterator[Finding]:
    for line, phrase in _of_points(study):
        if phrase.amount == _ONE and study.says(
            line, f"(?:{_GETS}|loses?|scores?) (?:the )?points$"
        ):
            offers = [writing(line, replace(phrase, amount=it)) for it in (THE_ROLL, _ONE)]
            if isinstance(phrase, tree.Lose):
                offers.append(
                    writing(line, tree.Set(tree.Owned(phrase.who, tree.Name(SCORE)), _ZERO))
                )
            message = "This does not say how many points, so it is just 1."
            yield Finding(line.at, "how-many-points", message, offers)


def scores_anyway(study: Study) -> Iterator[Finding]:
    """`if the roll is 1: you score nothing`, beside a line that scores every time."""
    gains = {id(each.line): each for each in study.holdings.changes[SCORE] if each.sign > 0}
    for test, _ in study.every(tree.If):
        line, later = test.body[0], study.after(test)
        is_zero = line.phrase in _SCORING_NOTHING
        if test.body[1:] or not (is_zero or line.phrase == tree.Order(tree.Command.GO_ON)):
            continue
        if later and isinstance(later[0].phrase, tree.Otherwise):
            continue
        earlier = [gains[id(each)] for each in study.before(test) if id(each) in gains]
        if any(id(it) in gains for it in later) or (is_zero and study.is_in(test, tree.Repeat)):
            offer = writing(line, "end the turn")
        elif is_zero and earlier:
            offer = writing(line, tree.Take(earlier[0].amount, earlier[0].place))
        else:
            continue
        message = "This changes nothing. It does not stop the other lines from scoring."
        if study.time_of(line) is tree.Time.ON_YOUR_TURN:
            yield Finding(line.at, "scores-anyway", message, [offer])


CHECKS = (
    changes_the_score,
    lose_the_pot,
    pot_stays_full,
    not_just_one,
    a_roll_is_points,
    how_many_points,
    scores_anyway,
)
