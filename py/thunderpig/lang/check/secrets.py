"""Checks the lines that show a secret. ir/secrets.py works out what is secret where."""

from thunderpig.lang.check import operations as op
from thunderpig.lang.check.checked import Action, ForEach, Say, Statement, Uncover, in_order
from thunderpig.lang.check.instructions import action_for, told
from thunderpig.lang.check.operands import Operand
from thunderpig.lang.check.scope import Scope
from thunderpig.lang.check.terms import Constant, Kind, Read, Term
from thunderpig.lang.check.values import of_seat, value
from thunderpig.lang.syntax import tree


@action_for.register
def _show(phrase: tree.Show, scope: Scope) -> Action:
    """One player's secret is only told in the log. It takes everyone's to put them on the table."""
    secret, line = phrase.secret, scope.at.line
    if isinstance(secret, tree.CrowdOwned):
        variable, seat = scope.variable(secret.name, is_each=True), scope.names.hidden(Kind.PLAYER)
        shows = _shows(seat.value, Operand(of_seat(variable, seat.value), secret, scope))
        each = ForEach(seat, scope.crowd(secret), (Statement(line, shows),), is_a_repeat=False)
        is_all = secret.crowd is tree.Crowd.EVERYONES
        return in_order(line, each, Uncover((variable,) if is_all else ()))
    shown = value(secret, scope)
    if isinstance(secret, tree.Owned):
        return _shows(value(secret.owner, scope).as_seat(), shown)
    uncovered = (shown.term.variable,) if isinstance(shown.term, Read) else ()
    return in_order(line, Say((Constant("It was", Kind.WORD), told(shown))), Uncover(uncovered))


def _shows(seat: Term, shown: Operand) -> Say:
    return Say((op.TO_BE_NAMED(op.ITEMS(seat)), Constant("showed", Kind.WORD), told(shown)))
