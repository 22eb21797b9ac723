"""Writes a flow out as Python: `start`, `apply`, and a function for each loop that has no prompt in it.

A state is `(place, whose go, scores, what is asked, …)`, followed by only those variables that can
still affect the game, so positions that differ in nothing that matters are equal. Such a loop
resumes at a negative place, and `run_on` goes round it, counting the steps.

The source holds nothing from the text but digits. Names are numbered slots, and words are constants.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from thunderpig.lang.flow import Ask, Flow
from thunderpig.lang.slots import Variable

SCORES = "v0"
# A shared stretch of the flow is copied into each function that reaches it, if it is this small.
_MOST_COPIED, _DEEPEST = 24, 25


class Stop(NamedTuple):
    ask: Ask
    slots: Sequence[str]  # those in the state, after its first four parts


class Emitter:
    def __init__(self, flow: Flow, always: Sequence[str], at_choices: Sequence[str]) -> None:
        """`always` are kept in every state. `at_choices` come first in a choice's, for strategies."""
        self._flow, self._code = flow, flow.instructions
        self._always, self._at_choices = set(always), at_choices
        self._resumes: list[int] = []
        self._order = self._post_order()
        self._live = self._liveness()
        self._cut_up()
        asks = [place for place in sorted(self._order) if self._code[place].ask]
        self._numbers = {place: number for number, place in enumerate(asks)}
        self._numbers |= {place: -1 - number for number, place in enumerate(self._resumes)}
        self.stops = [
            Stop(ask, self._kept_at(place)) for place in asks if (ask := self._code[place].ask)
        ]
        # For each place in a loop: its line, and how many steps a visit counts for.
        self.resumes = [(self._code[place].line, self._steps[place]) for place in self._resumes]

    def _onward(self, place: int) -> tuple[int, ...]:
        """Where play can go from here without waiting."""
        return () if self._code[place].ask else self._flow.after(place)

    def _post_order(self) -> list[int]:
        """The places that can be reached, each after those that it runs on to. It also finds the loops."""
        order, seen, starts = [], set(), [0]
        for start in starts:
            path = {} if start in seen else {start: iter(self._onward(start))}
            seen.add(start)
            while path:
                place = next(reversed(path))
                onward = next(path[place], None)
                if onward is None:
                    order.append(path.popitem()[0])
                    starts += [place + 1] if self._code[place].op == "ask" else []
                elif onward in path:
                    self._resumes += [] if onward in self._resumes else [onward]
                elif onward not in seen:
                    seen.add(onward)
                    path[onward] = iter(self._onward(onward))
        return order

    def _liveness(self) -> dict[int, frozenset[str]]:
        """For each place, the slots that may be read before they are next set."""
        live = dict.fromkeys(self._order, frozenset[str]())
        reads = {place: self._code[place].reads for place in live}
        for place, slots in reads.items():
            if (ask := self._code[place].ask) and ask.what not in ("roll", "over"):
                slots.update(self._at_choices)
        is_changing = True
        while is_changing:
            is_changing = False
            for place in sorted(live, reverse=True):
                later = frozenset[str]().union(*(live[each] for each in self._flow.after(place)))
                now = (later - {self._code[place].sets}) | reads[place]
                is_changing |= now != live[place]
                live[place] = now
        return live

    def _cut_up(self) -> None:
        """Adds places to resume at, so that no function is huge or deeply nested."""
        ways_in = Counter(onward for place in self._order for onward in self._flow.after(place))
        resumes, sizes, depths = set(self._resumes), dict[int, int](), dict[int, int]()
        self._steps: dict[int, int] = {}
        for place in self._order:
            op, inner = (
                self._code[place].op,
                [each for each in self._onward(place) if each not in resumes],
            )
            sizes[place] = (op in ("do", "unless", "ask", "end")) + sum(
                sizes[each] for each in inner
            )
            depths[place] = (op == "unless") + max((depths[each] for each in inner), default=0)
            is_step = self._code[place].python.startswith("ran(")
            self._steps[place] = is_step + min((self._steps[each] for each in inner), default=0)
            is_too_big = ways_in[place] > 1 and sizes[place] > _MOST_COPIED
            if place not in resumes and (is_too_big or depths[place] > _DEEPEST):
                resumes.add(place)
                self._resumes.append(place)

    def _kept_at(self, place: int, *, is_resume: bool = False) -> list[str]:
        ask = None if is_resume else self._code[place].ask
        first = self._at_choices if ask and ask.what not in ("roll", "over") else ()
        live = (
            self._live[place]
            if ask is None
            else self._live[place + 1]
            if ask.what != "over"
            else ()
        )
        return [*first, *sorted({*live, *self._always} - {SCORES, *first})]

    def functions(
        self, variables: Sequence[Variable], *, tracing: bool
    ) -> Iterator[tuple[str, int]]:
        """Each line of Python, with the line of the text behind it."""
        blanks = [each for each in variables if each.slot in {*self._live[0], *self._always}]
        setting_up = "; ".join(f"{each.slot} = {each.blank}" for each in blanks)
        yield from _guarded(
            "start()", [(f"  me = 0; {setting_up}", 1), *self._run(0, "  ", tracing)]
        )
        asks = [
            place
            for place, number in self._numbers.items()
            if number >= 0 and self._code[place].op == "ask"
        ]
        yield from _guarded(
            "apply(state, step)", [("  place = state[0]", 1), *self._answers(asks, "  ", tracing)]
        )
        for place in self._resumes:
            line, kept = self._code[place].line, _listed(self._kept_at(place, is_resume=True))
            yield f"def resume{-self._numbers[place]}(state, run_on=tuple):", line
            yield f" _, me, {SCORES}, _, {kept} = state", line
            yield from self._run(place, " ", tracing, is_entry=True)

    def _answers(
        self, asks: Sequence[int], indent: str, tracing: bool
    ) -> Iterator[tuple[str, int]]:
        """Halves the places until one is left, and goes on from there."""
        if len(asks) > 1:
            half = len(asks) // 2
            yield f"{indent}if place < {self._numbers[asks[half]]}:", 1
            yield from self._answers(asks[:half], indent + " ", tracing)
            yield from self._answers(asks[half:], indent, tracing)
        elif asks:
            kept = _listed(self._kept_at(asks[0]))
            yield f"{indent}_, me, {SCORES}, asked, {kept} = state", self._code[asks[0]].line
            yield from self._run(asks[0] + 1, indent, tracing)

    def _run(
        self, place: int, indent: str, tracing: bool, *, is_entry: bool = False
    ) -> Iterator[tuple[str, int]]:
        while True:
            op, line, python, sets, to, ask = self._code[place]
            if self._numbers.get(place, 0) < 0 and not is_entry:
                kept = _listed(self._kept_at(place, is_resume=True))
                yield (
                    f"{indent}return run_on(({self._numbers[place]}, me, {SCORES}, 0, {kept}))",
                    line,
                )
                return
            if ask:
                seat, kept = "0" if op == "end" else "me", _listed(self._kept_at(place))
                yield (
                    f"{indent}return {self._numbers[place]}, {seat}, {SCORES}, {python}, {kept}",
                    line,
                )
                return
            if op == "do":
                yield f"{indent}{sets} = {python}", line
            elif op == "trace" and (tracing or python.startswith("say(")):
                # A message is always worked out, so that a mistake in it is met in play, not in the log.
                yield indent + (python if tracing else python.removeprefix("say")), line
            elif op == "unless" and python not in ("True", "False"):
                yield f"{indent}if {python}:", line
                yield from self._run(place + 1, indent + " ", tracing)
            is_entry = False
            place = to.at if to and python != "True" else place + 1


def strategy_source(
    flow: Flow, number: int, at_choices: Sequence[str], *, has_only_labels: bool
) -> Iterator[tuple[str, int]]:
    """A strategy only jumps forwards, so `skip` can say which instructions to pass over."""
    offered = "state[3]" if has_only_labels else "game.prompt(state).options"
    body = [(f"  me = state[1]; {SCORES} = state[2]; offered = {offered}; skip = 0", 1)]
    body += [(f"  {slot} = state[{place}]", 1) for place, slot in enumerate(at_choices, 4)]
    furthest = 0  # that any jump so far can reach
    for place, (op, line, python, _, to, _) in enumerate(flow.instructions):
        tests = [f"skip <= {place}"] * (furthest > place)
        if to:
            tests += [f"not {python}"] * bool(python)
            body.append((f"  if {' and '.join(tests) or True}: skip = {to.at}", line))
            furthest = max(furthest, to.at)
        elif op == "pick":
            tests.append(f"(pick := {python}) in offered")
            body.append((f"  if {' and '.join(tests)}: return pick", line))
        elif op == "end":
            body.append((f"  if {' and '.join(tests) or True}: return {python}", line))
    return _guarded(f"strategy{number}(game, state, source)", body)


def _guarded(signature: str, body: Sequence[tuple[str, int]]) -> Iterator[tuple[str, int]]:
    yield from ((f"def {signature}:", 1), (" try:", 1), *body)
    yield " except SLIPS as error: raise located(error) from None", 1


def _listed(slots: Sequence[str]) -> str:
    return "".join(f"{slot}, " for slot in slots)
