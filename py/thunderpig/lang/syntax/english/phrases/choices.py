"""Choosing a number, a player, or one of two things to do."""

from collections.abc import Sequence

from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.english.matching import Later
from thunderpig.lang.syntax.english.patterns import phrase, same
from thunderpig.lang.syntax.english.phrases.amounts import Amount
from thunderpig.lang.syntax.english.phrases.gains import get
from thunderpig.lang.syntax.english.phrases.turns import NOTHING
from thunderpig.lang.syntax.english.talk import (
    GUESS,
    ONE,
    SCORE,
    THE_CHOICE,
    YOU,
    Lines,
    Talk,
    block,
    lines,
)
from thunderpig.lang.syntax.tree import Expression


@phrase(
    "deed",
    "(pick|guess|predict|call|say) [lucky] number (from|between) <term:low> (to|and|-) <term:high>",
)
@phrase("deed", "(pick|guess) number <figure:low> (to|-) <figure:high>")
def _pick_a_number(talk: Talk, low: Expression, high: Expression) -> Lines:
    def do() -> Lines:
        choose = tree.ChooseOne(None, tree.Range(low, high), None)
        talk.hear(choose)
        if talk.they != YOU:
            return lines(choose)
        talk.everyone_guessed = True  # several are picking, so each needs a guess of their own
        return lines(choose, tree.Set(tree.Owned(YOU, GUESS), THE_CHOICE))

    return talk.as_you(talk.subject, do)


@phrase("deed", "pick (one of the dice|one dice|a! dice)")
def _pick_a_die(talk: Talk) -> Lines:
    talk.hear(choose := tree.ChooseOne(None, talk.the_roll(), None, "die"))
    return lines(choose)


@phrase("deed", "pick ([another|other|any|one] (player|opponent)|anyone [else])")
def _pick_a_player(talk: Talk) -> Lines:
    talk.hear(choose := tree.ChoosePlayer(None))
    return lines(choose)


@phrase("deed", "pick ([another|other|any|one] (player|opponent)|anyone [else]) (to|who) <deed…>")
def _pick_a_player_to(talk: Talk, deed: Later[Lines]) -> Lines:
    choose = _pick_a_player(talk)
    with talk.supposing(subject=tree.Player(tree.Person.THEY)):
        return choose + deed.read()


def _label(option: Later[Lines]) -> tree.Word:
    """Saves store it, so it is the writer's own words."""
    words = (part for word in option.words for part in (word.article, word.text) if part)
    return tree.Word(" ".join(words).replace(" 's", "'s").capitalize())


_EITHER = (
    "((can|may) [either|(pick|decide) to [either]]|(pick|decide) [whether] to"
    "|either|[must] pick one [of these] :)"
)


@phrase(
    "offer",
    f"[you] {_EITHER} <steps:first…> [,] or [you can|to] <steps:second…>",
)
def _one_or_the_other(talk: Talk, first: Later[Lines], second: Later[Lines]) -> Lines:
    def option(steps: Later[Lines]) -> Lines:
        with talk.perhaps(), talk.supposing(counted=talk.counted, unit_said=talk.unit_said):
            return block(tree.Option(_label(steps), None), steps.read() or NOTHING)

    return (tree.Line(tree.ChooseOption(), option(first) + option(second)),)


_MAY_DECIDE = "[you] [can|may] [(pick|decide) [to|if|whether]]"


@phrase(
    "offer",
    f"{_MAY_DECIDE} (take|have|score|you want) <value> as <unit> or [as] <unit:other>",
)
def _as_one_or_the_other(talk: Talk, value: Expression, unit: tree.Name, other: tree.Name) -> Lines:
    def option(name: tree.Name) -> Lines:
        label = "Points" if name == SCORE else name.text.capitalize()
        return block(tree.Option(tree.Word(label), None), get(talk, [Amount(value, name)]))

    return (tree.Line(tree.ChooseOption(), option(unit) + option(other)),)


@phrase("gain", "<amounts>")
def _gain(talk: Talk, amounts: Sequence[Amount]) -> Lines:
    return get(talk, amounts)


phrase(
    "offer",
    "[you] ((can|may) (have|take|get)|[can|may] pick [between]) [either] <gain:first…> or <gain:second…>",
    "[you] (have|take|get) either <gain:first…> or <gain:second…>",
    # The second must say what it counts, or `a point for every 5 or 6` would be a choice.
    "[you] (have|take|get) <gain:first…> or <counted_gain:second…>",
)(_one_or_the_other)


@phrase("counted_gain", "(a!|<value>) [extra|bonus] <unit>")
def _counted_gain(talk: Talk, unit: tree.Name, value: Expression = ONE) -> Lines:
    return get(talk, [Amount(value, unit)])


@phrase(
    "offer",
    "[you] (can|may|be allowed to) [(pick|decide) to] <steps…> [[,] if you (want [to]|like|wish)]",
)
@phrase("offer", "if you (want [to]|like|wish) [,] [you (can|may)] <steps…>")
def _may(talk: Talk, steps: Later[Lines]) -> Lines:
    with talk.perhaps():
        action = steps.read()
    if action == lines(tree.Order(tree.Command.ANOTHER_TURN)):
        return action
    options = block(tree.Option(tree.Word("Yes"), None), action) + block(
        tree.Option(tree.Word("No"), None), NOTHING
    )
    menu = (tree.Line(tree.ChooseOption(), options),)
    wishes = ("want", "like", "wish", "decide")
    if talk.sentence & {*wishes} and not steps.says(*wishes):  # `anyone you want` is no offer
        return menu
    return talk.either("Does it always happen, or does the player choose?", action, menu)


same("clause", "<offer>")
