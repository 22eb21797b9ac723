"""Giving a place a new value: doubling it, emptying it, or going back to 0."""

from collections.abc import Callable

from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.english.patterns import fixed, phrase, same
from thunderpig.lang.syntax.english.phrases.changes import Cap, at_each, changed, set_to
from thunderpig.lang.syntax.english.talk import SCORE, ZERO, Lines, Talk
from thunderpig.lang.syntax.tree import Expression, Gauge, Operator, Place

Scaling = Callable[[Expression], Expression]
_SCALINGS: dict[str, Scaling] = {
    "(double|doubled|doubles up)": lambda old: tree.Measure(Gauge.TWICE, old),
    "(triple|treble|tripled|trebled)": lambda old: tree.Arithmetic(
        old, Operator.MULTIPLIED_BY, tree.Number(3)
    ),
    "(halve|half|halved|(cut|split) in half)": lambda old: tree.Measure(Gauge.HALF_OF, old),
}
fixed("scaling", {scaling: words for words, scaling in _SCALINGS.items()})


@phrase("deed", "<scaling> [all [of]] <place>")
@phrase("event", "<place> [be|get] <scaling>")
@phrase("scaling_deed", "<scaling> <owned:place>")
def _scale(talk: Talk, scaling: Scaling, place: Place) -> Lines:
    return at_each(talk, place, lambda each: tree.Set(each, scaling(each)))


@phrase("deed", "<scaling> <place> <cap>")
def _scale_within(talk: Talk, scaling: Scaling, place: Place, cap: Cap) -> Lines:
    return _scale(talk, lambda old: cap.applied_to(scaling(old)), place)


@phrase("deed", "(cut|split) <place> in half")
def _cut_in_half(talk: Talk, place: Place) -> Lines:
    return _scale(talk, lambda old: tree.Measure(Gauge.HALF_OF, old), place)


@phrase("deed", "(x|×|*) <figure> <place>")
@phrase("event", "<place> (x|×|*) <figure>")
def _times(talk: Talk, figure: tree.Number, place: Place) -> Lines:
    return _scale(talk, lambda old: tree.Arithmetic(old, Operator.MULTIPLIED_BY, figure), place)


fixed("scaled_by", {Operator.MULTIPLIED_BY: "multiply|multiplied|times|timesed"})
fixed("scaled_by", {Operator.DIVIDED_BY: "divide|divided"})


@phrase("deed", "<scaled_by> <place> by <value>")
@phrase("event", "<place> (be|get) <scaled_by> by <value>")
def _scale_by(talk: Talk, scaled_by: Operator, place: Place, value: Expression) -> Lines:
    return _scale(talk, lambda old: tree.Arithmetic(old, scaled_by, value), place)


same("new_value", "<value> [<ignored_unit>]")
fixed("new_value", {ZERO: "nothing|nought|nil"})
fixed("ignored_unit", {None: "point"})


_IS_SET = "(go|drop|fall|return|reset|be (set|reset|put)|get (set|reset)|change|turn)"
_ALL_THE_WAY = "[straight|right|all the way] [back] [down|up]"


@phrase(
    "deed",
    "(set|reset|put|change|turn|send|knock) <place> [all the way] [back] [down] to <new_value:value>",
    "make <place> <new_value:value>",
)
@phrase(
    "event",
    f"<place> {_IS_SET} {_ALL_THE_WAY} (to|into) <new_value:value>",
    "<place> (become|be now|be back (to|at)|start again (at|from)) <new_value:value>",
)
@phrase(
    "done_to_yours",
    "(set|reset|put|send|knock|take) <owned:place> [all the way] [back] [down] to <new_value:value>",
)
def _set(talk: Talk, place: Place, value: Expression) -> Lines:
    return set_to(talk, place, value)


@phrase("event", "<owned> be <figure>")
def _is_then(talk: Talk, owned: tree.Owned, figure: tree.Number) -> Lines:
    becomes = set_to(talk, owned, figure)
    return talk.either(
        "Does it become that, or is that added?", becomes, changed(talk, owned, figure, True)
    )


_WIPED = "(emptied|cleared|wiped [out]|lost|gone|taken away)"


@phrase("deed", "(empty|clear|wipe [out]|zero) <place>")
@phrase(
    "event",
    f"[all [of]] <place> ((be|get) {_WIPED}|empty|become empty|disappear|vanish)",
)
@phrase("done_to_yours", "(empty|clear|wipe [out]) <place>")
def _empty(talk: Talk, place: Place) -> Lines:
    return set_to(talk, place, ZERO)


@phrase("deed", "reset <place>")
@phrase("event", "<place> (reset|(be|get) reset)")
def _reset(talk: Talk, place: Place) -> Lines:
    start = talk.starts.get(tree.name_in(place).text, ZERO)
    if start != ZERO:
        start = talk.either("Back to 0, or to what it started at?", ZERO, start)
    return set_to(talk, place, start)


@phrase("deed", "(go|drop|be|reset) [straight|all the way] [back] [down] (to|on|at) <value> <unit>")
@phrase(
    "deed",
    "(start again|restart|respawn|come back|go back up) (from|at|on|with|to) <value> [<unit>]",
)
def _go_back_to(talk: Talk, value: Expression, unit: tree.Name = SCORE) -> Lines:
    return set_to(talk, tree.Owned(talk.subject, unit), value)


@phrase("event", "<place> = <place:source> <plus> <product>")
def _becomes(talk: Talk, place: Place, source: Place, plus: Operator, product: Expression) -> Lines:
    return set_to(talk, place, tree.Arithmetic(source, plus, product))


@phrase("event", "<value> be your (score|point) [for (this|that|the) (turn|go|round)]")
def _that_is_your_score(talk: Talk, value: Expression) -> Lines:
    score = tree.Owned(talk.subject, SCORE)
    doubt = "Is it added to your score, or does it replace it?"
    return talk.either(doubt, changed(talk, score, value, True), set_to(talk, score, value))
