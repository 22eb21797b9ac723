"""Names that are never used, belong to the wrong owner, or never hold the number that is waited for."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from thunderpig.lang.mending.warnings.findings import (
    YOU,
    Drop,
    Edit,
    Finding,
    Insert,
    Offer,
    Reword,
    dropping,
    in_place_of_the_roll,
    said,
    swapped,
    swapping,
    writing,
)
from thunderpig.lang.mending.warnings.holdings import HEALTH, SCORE, WEALTH, Change
from thunderpig.lang.mending.warnings.leaving import brings_the_end
from thunderpig.lang.mending.warnings.study import Study
from thunderpig.lang.mending.warnings.throws import roll_in
from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.own_words import THINGS
from thunderpig.lang.syntax.tree import Relation, Time

_MEANING_THE_SCORE = ("points", "point", "scores", "players", "player", "everybody", "we")
_USED_BY_THE_GAME = (SCORE, "rounds", "tokens")


def _each_starts(value: tree.Expression, name: str) -> str:
    if isinstance(value, tree.Number | tree.Name):
        return f"each player starts with {said(value)} {'points' if name == SCORE else name}"
    return f"your {name} start at {said(value)}"


def given_to_each(study: Study, name: str, new: str) -> list[Edit]:
    """Makes every line say `your lives` for `lives`, or `your score` for `points`."""

    def new_for(node: tree.Node) -> tree.Node | None:
        if (
            isinstance(node, tree.Owned | tree.CrowdOwned | tree.PlayerWith)
            and node.name.text == name
        ):
            return replace(node, name=tree.Name(new))
        return tree.Owned(YOU, tree.Name(new)) if node == tree.Name(name) else None

    holdings, start = study.holdings, study.holdings.starts.get(name)
    lines = (*(each.line for each in holdings.changes[name]), *holdings.looks[name])
    edits: list[Edit] = [Reword(it, said(swapped(it.phrase, new_for))) for it in lines]
    return [*edits, Reword(start.line, _each_starts(start.amount, new))] if start else edits


def _makings(study: Study, name: str) -> Sequence[Change]:
    start = study.holdings.starts.get(name)
    return [start, *study.holdings.changes[name]] if start else study.holdings.changes[name]


def not_the_score(study: Study) -> Iterator[Finding]:
    """`points start at 10` makes a new name."""
    holdings = study.holdings
    for name in _MEANING_THE_SCORE:
        if not (makings := _makings(study, name)):
            continue
        is_instead = name in ("points", "scores") and not holdings.changes[SCORE]
        if is_instead or not holdings.looks[name]:
            message = f"This makes a new name, `{name}`, which is not the players' score."
            offer = Offer("Make it each player's score", given_to_each(study, name, SCORE))
            yield Finding(makings[0].line.at, "not-the-score", message, [offer])


def shared_by_all(study: Study) -> Iterator[Finding]:
    for name in sorted(study.holdings.shared & (HEALTH | WEALTH)):
        first, *changes = _makings(study, name)
        is_set_once = study.time_of(first.line) in (None, Time.AT_THE_START) and all(
            it.sign for it in changes
        )
        # A heap of gold that players take from may well be the table's.
        is_personal = name in HEALTH or all(each.sign > 0 for each in changes)
        in_turns = any(study.time_of(each.line) is Time.ON_YOUR_TURN for each in changes)
        if is_set_once and is_personal and in_turns and not study.is_for_one:
            edits = given_to_each(study, name, name)
            if study.time_of(first.line):
                edits.append(Reword(first.line, f"set everyone's {name} to {said(first.amount)}"))
            message = f"There is only one `{name}`, which all the players share."
            offer = Offer(f"Give each player their own `{name}`", edits)
            yield Finding(first.line.at, "shared-by-all", message, [offer])


def starts_again_every_turn(study: Study) -> Iterator[Finding]:
    """`set your lives to 3`, at the top of the turn."""
    if study.rounds == 1:
        return
    for name in (SCORE, *sorted(HEALTH | WEALTH)):
        if not study.holdings.changes[name]:
            continue
        first, *changes = study.holdings.changes[name]
        if not (changes and first.sign == 0 and isinstance(first.amount, tree.Number)):
            continue
        is_for_one_turn = any(study.is_in(it.line, tree.Loop) for it in changes)
        if study.owner_of(first.line) is not study.turn or is_for_one_turn:
            continue
        if name in study.holdings.shared or name in study.holdings.starts:
            continue
        heading = Insert(study.turn, _each_starts(first.amount, name), is_after=False)
        offer = Offer("Do it once, when the game starts", [heading, Drop(first.line)])
        message = (
            f"This happens every time round, so `{name}` keeps going back to {first.amount.value}."
        )
        yield Finding(first.line.at, "starts-again-every-turn", message, [offer])


def can_skip_past(study: Study) -> Iterator[Finding]:
    """`if your health is 0: you are out`, where health goes down by the roll."""
    claims = [
        (line, claim, tree.name_in(claim.subject).text)
        for line, claim in study.every(tree.Compare)
        if isinstance(claim.subject, tree.Name | tree.Owned | tree.CrowdOwned)
    ]
    watched: dict[str, set[int | None]] = {}
    for _, claim, name in claims:
        if claim.relation is not Relation.SAME:
            watched.setdefault(name, set()).add(study.number(claim.other))
    seen = {tree.name_in(each.place).text for each in study.outline.limits}
    for line, claim, name in claims:
        target = study.number(claim.other)
        if claim.relation is not Relation.SAME or claim.is_denied or target is None or name in seen:
            continue
        is_final = isinstance(line.phrase, tree.RepeatUntil) or any(
            brings_the_end(each.phrase) for each in line.body
        )
        if (
            not is_final
            or study.says(line, "exactly")
            or watched.get(name, set()) & {target, target + 1, target - 1, None}
        ):
            continue
        seen.add(name)
        if sign := _way_past(study, name, target):
            relation = Relation.AT_LEAST if sign > 0 else Relation.AT_MOST
            message = f"`{said(claim.subject)}` can jump past {target} without ever being exactly {target}."
            offer = swapping(line, claim, replace(claim, relation=relation))
            yield Finding(claim.at, "can-skip-past", message, [offer])


def _way_past(study: Study, name: str, target: int) -> int:
    """1 or -1 if the name can step over the target going up or down, and otherwise 0."""
    makings = _makings(study, name)
    starts = {study.number(each.amount) for each in makings if each.sign == 0} or {0}
    start = min(starts, key=lambda each: -1 if each is None else abs(each))
    if start is None or start == target:
        return 0
    sign = 1 if target > start else -1
    amounts = [each.amount for each in makings if each.sign == sign]
    if any(isinstance(it, tree.Known | tree.Arithmetic) and roll_in(it) for it in amounts):
        return sign
    if any(isinstance(it, tree.Name) and study.holdings.is_a_pile(it.text) for it in amounts):
        return sign
    steps = [step for each in amounts if (step := study.number(each))]
    sizes = [size for each in makings if each.sign and (size := study.number(each.amount))]
    is_uneven = steps and any(each % max(steps) for each in (target - start, *sizes))
    return sign if is_uneven else 0


def unused_name(study: Study) -> Iterator[Finding]:
    holdings, end = study.holdings, study.turn.body[-1]
    for name in sorted({*holdings.starts, *holdings.changes} - {*_USED_BY_THE_GAME}):
        if study.outline.cards and name in study.outline.cards.stock.names.held | {"hand"}:
            continue
        if holdings.looks[name] or not (makings := _makings(study, name)):
            continue
        mine = f"your {name}" if name in holdings.each_has else name
        uses = [f"if {mine} is at most 0: you are out"] if name in HEALTH else []
        offers = [Offer(f"Add `{each}`", [Insert(end, each)]) for each in uses]
        if name in holdings.each_has and makings[1:]:
            offers += counting_at_the_end(study, name)
        elif not uses:
            offers.append(
                Offer(f"Add `add {mine} to your score`", [Insert(end, f"add {mine} to your score")])
            )
        gone = Offer(f"Take `{name}` out", [Drop(each.line) for each in makings])
        offers.insert(len(offers) if makings[1:] else 0, gone)
        message = f"No rule ever looks at `{name}`, so it makes no difference to the game."
        yield Finding(makings[0].line.at, "unused-name", message, offers)


def counting_at_the_end(study: Study, name: str) -> list[Offer]:
    words = f"for each player: add your {name} to your score"
    section = study.outline.sections.get(Time.AT_THE_END)
    edit = (
        Insert(section.body[-1], words)
        if section
        else Insert(study.rules.lines[-1], f"at the end:\n    {words}")
    )
    return [Offer(f"Count `{name}` as points at the end", [edit])]


def unused_setting(study: Study) -> Iterator[Finding]:
    for line, setting in study.every(tree.Setting):
        name = setting.name.text
        if name in _USED_BY_THE_GAME or study.holdings.looks[name]:
            continue
        is_a_length = name in ("round", "turns", "goes")
        use = f"play {name} rounds" if is_a_length else f"first to {name} wins"
        offers = [
            Offer(f"Add `{use}`", [Insert(line, use)]),
            Offer(f"Take `{name}` out", [Drop(line)]),
        ]
        if name in ("points", "start"):
            offers.insert(1, writing(line, _each_starts(tree.Number(setting.default), SCORE)))
        message = f"No rule ever looks at the setting `{name}`, so changing it does nothing."
        yield Finding(line.at, "unused-setting", message, offers)


def unused_choice(study: Study) -> Iterator[Finding]:
    looks = study.holdings.looks
    if tree.Fact.THE_CHOICE in study.facts or any(looks[each] for each in THINGS):
        return
    for line in study.lines:
        choice = line.phrase
        if not isinstance(choice, tree.ChooseOne | tree.ChooseSome):
            continue
        if not choice.name and study.outline.row_plan.row_chosen_by(choice):
            continue  # the answer is `the horse` too
        if choice.name and any(each is not line for each in looks[choice.name.text]):
            continue
        answer = choice.name or tree.Known(tree.Fact.THE_CHOICE)
        uses = in_place_of_the_roll(study.until_the_next_roll(line), answer)
        offers = [Offer(f"Write `{said(answer)}` in place of `the roll`", uses), dropping(line)]
        message = f"No rule ever looks at `{said(answer)}`, so it makes no difference."
        yield Finding(line.at, "unused-choice", message, offers)


def unused_die(study: Study) -> Iterator[Finding]:
    rolled = {each.die for each in study.contents.every(tree.OwnDice)}
    for line, die in study.every(tree.Die):
        if (name := die.name.text) not in rolled:
            offers = [
                swapping(roll, dice, tree.OwnDice(dice.count, name))
                for roll, dice in study.every(tree.Dice)[:2]
            ]
            message = f"The `{name}` die is never rolled. `roll 1 die` means an ordinary one."
            yield Finding(line.at, "unused-die", message, [*offers, dropping(line)])


CHECKS = (
    not_the_score,
    shared_by_all,
    starts_again_every_turn,
    can_skip_past,
    unused_setting,
    unused_name,
    unused_choice,
    unused_die,
)
