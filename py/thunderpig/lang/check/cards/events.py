"""Writes out the rules of the event cards, wherever one may be turned up or played."""

from collections.abc import Sequence

from thunderpig.lang.check import operations as op
from thunderpig.lang.check.blocks import block
from thunderpig.lang.check.cards.places import listing, plan_of
from thunderpig.lang.check.checked import Action, Arm, Branches
from thunderpig.lang.check.scope import Scope
from thunderpig.lang.check.terms import Term
from thunderpig.lang.syntax import tree


def events_for(card: Term, events: Sequence[tree.Line], scope: Scope) -> Action | None:
    plan = plan_of(scope)

    def arm(event: tree.Line) -> Arm:
        assert isinstance(event.phrase, tree.EventCard)
        scope.events_done.add(event.at)
        cards = listing(plan.stock.meant_by(event.phrase.label))
        with scope.changed(
            at=event.at, in_an_event=True, has_they=scope.has_they, choice=scope.choice
        ):
            return Arm(event.number, op.CONTAINS(cards, card), block(event.body, scope))

    return Branches(tuple(map(arm, events))) if events else None


def check_unused_events(scope: Scope) -> None:
    """A card that nothing turns up yet is still checked, as a rule that nothing does is."""
    for event in plan_of(scope).events.values():
        if event.at not in scope.events_done:
            scope.events_done.add(event.at)
            with scope.changed(has_you=True, in_turn=True, in_round=True, in_loop=True):
                block(event.body, scope)
