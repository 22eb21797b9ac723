"""Secrets that get out too soon or never, and picks that were surely meant to be secret."""

from collections.abc import Iterator

from thunderpig.lang.compiler import compile_rules
from thunderpig.lang.mending.warnings.findings import (
    THE_ROLL,
    Finding,
    Insert,
    Offer,
    Reword,
    dropping,
)
from thunderpig.lang.mending.warnings.study import Study
from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.tree import A_GUESS, A_PICK, OWN_ROLL, Fact

_ABOUT_DICE = frozenset((
    OWN_ROLL, THE_ROLL, *map(tree.Known, (Fact.HIGHEST_DIE, Fact.LOWEST_DIE, Fact.THE_KEPT_DICE)),
))  # fmt: skip
_GUESSES = frozenset((A_GUESS, tree.Known(Fact.THE_CHOICE)))
_IN_THE_OPEN = "open|openly|out loud"
_LATER_PLAYERS_SEE = "Players pick one after another here, so the later ones see what was picked."


class _Secret:
    """A pick or a roll, with the lines that make it."""

    def __init__(self, study: Study, name: tree.Name, made: list[tree.Line]) -> None:
        self.name, self.made = name, made
        self.words: set[tree.Node] = set(_ABOUT_DICE if name == OWN_ROLL else [name])
        for _, phrase in study.every(tree.Set):  # what is set from a secret is secret too
            if not self.words.isdisjoint(phrase.value.walk()):
                self.words.add(tree.name_in(phrase.place))
        self.words.discard(tree.Name("score"))
        about = [each for each in study.lines if not self.words.isdisjoint(each.phrase.walk())]
        self.shows = [each for each in about if isinstance(each.phrase, tree.Show)]
        self.uses = [
            each for each in about if not isinstance(each.phrase, tree.Show | tree.MakePick)
        ]

    @property
    def noun(self) -> str:
        return "dice" if self.name == OWN_ROLL else self.name.text

    def showing(self, study: Study) -> str:
        """The line that would show it."""
        if any(study.is_in(each, tree.AsThose, tree.EachPlayer) for each in self.made):
            return f"show everyone's {self.noun}"
        return "show the roll" if self.name == OWN_ROLL else f"show the secret {self.noun}"


def _secrets_in(study: Study) -> Iterator[_Secret]:
    made: dict[tree.Name, list[tree.Line]] = {}
    for line, pick in study.every(tree.MakePick):
        if pick.is_secret:
            made.setdefault(pick.name, []).append(line)
    for line, _ in study.every(tree.Roll) if study.contents.has(tree.InSecret) else ():
        if study.is_in(line, tree.InSecret):
            made.setdefault(OWN_ROLL, []).append(line)
    return (_Secret(study, name, lines) for name, lines in list(made.items())[:10])


def secret_is_unused(study: Study) -> Iterator[Finding]:
    for secret in _secrets_in(study):
        if not secret.uses:
            noun = "roll" if secret.name == OWN_ROLL else secret.noun
            example = f"anyone whose {noun} is {_one_of(secret.made[0].phrase)} gets a point"
            message = f"No line looks at this secret {noun}, so it changes nothing."
            top = study.on_row(secret.made[0].number)[0]
            offers = [Offer(f"Add `{example}`", [Insert(top, example)]), dropping(top)]
            yield Finding(top.at, "secret-unused", message, offers)


def _one_of(phrase: tree.Phrase) -> str:
    match phrase:
        case tree.MakePick(pool=tree.ListOf([tree.Word(text), *_])):
            return f'"{text}"'
        case tree.MakePick(pool=tree.ListOf([tree.Number(n), *_]) | tree.Range(_, tree.Number(n))):
            return str(n)
    return "6"


def secret_gets_out(study: Study) -> Iterator[Finding]:
    """To answer a guess is what a secret is for, so that is no slip."""
    for secret in _secrets_in(study):
        spilling = _spilling(study)
        leaks = (
            line
            for line in secret.uses
            if line.number in spilling
            and not isinstance(line.phrase, tree.Set)
            and not study.is_in(line, tree.InSecret)
            and not any(_GUESSES.intersection(it.phrase.walk()) for it in study.on_row(line.number))
            and not _is_after_a_show(study, line, secret)
        )
        if not (line := next(leaks, None)):
            continue
        top, showing = _outside_any_loop(study, line, secret), secret.showing(study)
        offers = [Offer(f"Put `{showing}` first", [Insert(top, showing, is_after=False)])]
        if secret.shows:
            message = f"This gives away something of the secret {secret.noun} before it is shown."
            offers += [dropping(line)] if isinstance(line.phrase, tree.Say) else []
            yield Finding(line.at, "secret-given-away", message, offers)
        else:
            message = (
                f"This depends on the secret {secret.noun}, which no line shows. "
                "Players will see what happens, but not why."
            )
            yield Finding(line.at, "secret-never-shown", message, offers)


def _spilling(study: Study) -> set[int]:
    spills = compile_rules(study.text)().program.spills
    return spills.spilling_lines if spills else set()


def _is_after_a_show(study: Study, line: tree.Line, secret: _Secret) -> bool:
    above = (it for each in (line, *study.around(line)) for it in study.before(each, 40))
    shows = {id(each) for each in secret.shows}
    return any(id(each) in shows for each in tree.all_lines(above))


def _outside_any_loop(study: Study, line: tree.Line, secret: _Secret) -> tree.Line:
    """The outermost line round it that the secret is not made in, and that is not a choice or a section."""
    making = {id(it) for each in secret.made for it in study.around(each)}
    top = line
    for each in study.around(line):
        if id(each) in making or isinstance(each.phrase, tree.Heading | tree.Option):
            break
        top = each
    while isinstance(top.phrase, tree.Otherwise):
        top = study.before(top, 1)[0]
    return study.on_row(top.number)[0]


def picks_in_the_open(study: Study) -> Iterator[Finding]:
    if study.is_for_one or study.contents.has(tree.InSecret):
        return
    picks = [
        line for line, pick in study.every(tree.MakePick) if _is_openly_rivalled(study, line, pick)
    ]
    in_a_loop = (
        each for each in picks if study.is_in(each, tree.EachPlayer) or _is_of_all(study, each)
    )
    if picks[1:] or any(in_a_loop):
        tops = [study.on_row(each.number)[0] for each in picks]
        edits = [Reword(each, f"{study.written(each).rstrip('.!')} in secret") for each in tops]
        yield Finding(
            tops[0].at, "picks-in-the-open", _LATER_PLAYERS_SEE, [Offer("Pick in secret", edits)]
        )
    for line, _ in study.every(tree.ChooseOption):
        labels = {each.text.casefold() for each in line.walk() if isinstance(each, tree.Word)}
        if labels >= {"rock", "paper", "scissors"}:
            offer = Offer("Choose in secret", [Reword(line, "in secret: choose:")])
            yield Finding(line.at, "picks-in-the-open", _LATER_PLAYERS_SEE, [offer])


def _is_of_all(study: Study, line: tree.Line) -> bool:
    return any(
        each.phrase == tree.AsThose(tree.Known(Fact.EVERYONE)) for each in study.around(line)
    )


def _is_openly_rivalled(study: Study, line: tree.Line, pick: tree.MakePick) -> bool:
    """Whether it is made in the open, without saying so, and some line sets it against another's."""
    if pick.is_secret or pick.name == A_GUESS or study.says(line, _IN_THE_OPEN):
        return False
    names = {A_PICK, *map(tree.Name, study.outline.picks)} - {A_GUESS}

    def compares(phrase: tree.Phrase) -> bool:
        nodes = phrase.walk()
        is_a_contest = any(isinstance(each, tree.Contest | tree.Pooled) for each in nodes)
        return pick.name in nodes and (is_a_contest or sum(each in names for each in nodes) > 1)

    return any(compares(each.phrase) for each in tree.all_lines(study.later(line)))


CHECKS = (secret_is_unused, secret_gets_out, picks_in_the_open)
