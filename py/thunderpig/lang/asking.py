"""The lines at which a game waits: for a throw of the dice, or for a choice."""

from functools import cached_property

from thunderpig.core.game import Kind as ChoiceKind
from thunderpig.lang import limits, runtime
from thunderpig.lang.expressions import LIST, PLAYER, PLAYERS, is_the_roll
from thunderpig.lang.flow import Ask, Label
from thunderpig.lang.lines import Line
from thunderpig.lang.loops import Loops
from thunderpig.lang.mistakes import Mistake, unknown
from thunderpig.lang.names import kind_chosen, pool_of
from thunderpig.lang.parser import Node
from thunderpig.lang.slots import ON_A_BOARD, Variable

_AS_MANY_AS_THERE_ARE = str(limits.LIST_ITEMS)


class Asking(Loops):
    _last_dice: tuple[str, ...] = ()  # the kinds in the latest `roll` line

    @cached_property
    def _has_one_roll(self) -> bool:
        return (
            sum(
                line.node.kind in ("roll", "roll_rest", "reroll", "keep")
                for line in self.outline.lines
            )
            == 1
        )

    def on_roll(self, line: Line) -> None:
        groups = [self._dice(node) for node in line.node.parts]
        self._last_dice = tuple(dict.fromkeys(kind for _, kind in groups))
        self._throw(line, [each for group in groups for each in group], "")

    def on_roll_rest(self, line: Line) -> None:
        self._throw(line, [f"len({self.slots.roll.slot})", self._kind_rolled()], "")

    def on_reroll(self, line: Line) -> None:
        gone = self._take_from_the_roll(line.node)
        self._throw(line, [f"len({gone.slot})", self._kind_rolled()], f"{self.slots.roll.slot} + ")

    def on_keep(self, line: Line) -> None:
        gone = self._take_from_the_roll(line.node)
        self.flow.put(self.slots.kept, f"bag({self.slots.kept.slot} + {gone.slot})")

    def _take_from_the_roll(self, line: Node) -> Variable:
        gone, roll = self.slots.hidden(LIST), self.whole_roll()
        named = [
            each for part in line.parts for each in (part.parts if part.kind == "list" else [part])
        ]
        # `the 1s` is every 1, and `a 1` is one of them.
        wanted = (
            f"among({roll}, {self.several(each)})" if each.kind == "PLURAL" else self.several(each)
            for each in named
        )
        self.flow.put(gone, f"taken({roll}, ({', '.join('*' + each for each in wanted)},))")
        self.flow.put(self.slots.roll, f"removed({roll}, {gone.slot})")
        return gone

    def _kind_rolled(self) -> str:
        if len(self._last_dice) != 1:
            raise Mistake("Which dice? An earlier line must `roll` some, all of one kind.")
        return self._last_dice[0]

    def _dice(self, node: Node) -> tuple[str, str]:
        """How many, and their kind: a number of sides, or minus the place of the text's own die."""
        counts = node.parts if node.kind == "plain_dice" else node.parts[:-1]
        count = self.number(counts[0]) if counts else "1"
        if node.kind == "own_dice":
            return count, str(-1 - list(self.outline.dice).index(node.parts[-1].text))
        sides = self.number(node.parts[-1]) if node.kind == "sided_dice" else "6"
        return count, str(runtime.sided(int(sides))) if sides.isdecimal() else f"sided({sides})"

    def _throw(self, line: Line, groups: list[str], with_these: str) -> None:
        flow, roll, done = self.flow, self.slots.roll, Label()
        fixed = None
        if all(each.lstrip("-").isdecimal() for each in groups):
            fixed = runtime.handful(*map(int, groups))
        if fixed:
            flow.ask(Ask("roll", line.number, fixed), "0")
        else:
            dice = self.slots.hidden()
            flow.put(dice, f"handful({', '.join(groups)})")
            flow.put(roll, f"{with_these}()")
            flow.unless(dice.slot, done)
            flow.ask(Ask("roll", line.number), dice.slot)
        self.dice_in_the_roll = sum(fixed[::2]) if fixed and self._has_one_roll else None
        is_one_die = fixed and sum(fixed[::2]) == 1
        flow.put(roll, "step" if is_one_die else f"bag({with_these}step)")
        flow.mark(done)

    def _offer(self, ask: Ask, options: str) -> None:
        offered = self.slots.hidden()
        self.flow.put(offered, options)
        if self.cannot:
            self.flow.unless(offered.slot, self.cannot)
        else:
            self.flow.put("_", f"something_to_choose({offered.slot})")
        self.flow.ask(ask, offered.slot)

    def on_choose(self, line: Line) -> None:
        flow, labels, offers = self.flow, list[str](), []
        self.me(line.node)
        for option in line.body:
            with self.reporting(option):
                if option.node.kind != "option":
                    raise Mistake(
                        'Each line under `choose:` is an option in quotes, like `"Hold":`.'
                    )
                text, *question = option.node.parts
                if (label := self.outline.spelling(text.text)) in labels or not label:
                    raise Mistake(
                        "Each option needs words of its own, so that players can tell them apart."
                    )
                is_offered = self.truth(question[0]) if question else ""
                labels.append(label)
                offers.append((option, self.slots.constant(label), is_offered))
        flow.line = line.number
        if len(labels) > limits.OPTIONS:
            raise Mistake(f"This has more than {limits.OPTIONS:,} options, the limit.")
        if any(is_offered for _, _, is_offered in offers):
            each = (
                f"*([{label}] if {is_offered or True} else [])" for _, label, is_offered in offers
            )
            self._offer(Ask("label", line.number), f"({', '.join(each)},)")
        else:
            flow.ask(Ask("label", line.number, tuple(labels)), self.slots.constant(tuple(labels)))
        picked, done = self.slots.hidden(), Label()
        flow.put(picked, "step")
        for option, label, _ in offers:
            onward, flow.line = Label(), option.number
            if option is not offers[-1][0]:
                flow.unless(f"{picked.slot} == {label}", onward)
            flow.trace(f"ran({option.number})")
            self.block(option.body)
            flow.go(done)
            flow.mark(onward)
        flow.mark(done)

    def on_choose_player(self, line: Line) -> None:
        self.has_they = True
        self._choose_one(
            line, self.slots.they, self.seats(line.node._replace(text="other")), "player"
        )

    def on_choose_one(self, line: Line) -> None:
        pool = pool_of(line.node)
        python, kind = self.code(pool)
        variable = self._variable_chosen(line, line.node.parts[0])
        if (kind is PLAYERS) != (variable.kind is PLAYER) or variable.kind in ON_A_BOARD:
            raise Mistake(
                f"`{variable.name}` means something else on another line. Pick a new name."
            )
        if kind is PLAYERS:
            self._choose_one(line, variable, python, "player")
        else:
            self._choose_one(
                line, variable, f"different({self.several(pool)})", self._look_of(pool)
            )

    def _choose_one(self, line: Line, variable: Variable, options: str, look: ChoiceKind) -> None:
        self.me(line.node)
        wrap = "({},)" if variable.kind is LIST else "{}"
        if fits := self._condition(line, variable):
            options = f"tuple([each for each in {options} if ({fits})({wrap.format('each')})])"
        self._offer(Ask(look, line.number, words=variable.name), options)
        answer = "int(step[5:])" if look == "player" else "option_for(step, asked)"
        self.flow.put(variable, wrap.format(answer))

    def on_choose_some(self, line: Line) -> None:
        """One at a time, and then "done". Only picks that can be finished are offered."""
        flow, (how_many, name, pool, *_) = self.flow, line.node.parts
        self.me(line.node)
        items, left, pick = self.several(pool), self.slots.hidden(), self.slots.hidden()
        variable, (fewest, most) = self._variable_chosen(line, name), self._bounds(how_many)
        if variable.kind is not LIST:
            raise Mistake(
                f"`{variable.name}` is not a list elsewhere. Pick a new name.", name.column
            )
        if fits := self._condition(line, variable):
            flow.put(left, f"selections({items}, {fewest}, {most}, {fits})")
            options, after = f"next_picks({left.slot})", f"after_pick({left.slot}, {pick.slot})"
        else:
            flow.put(left, items)
            options = f"free_picks({left.slot}, len({variable.slot}), {fewest}, {most})"
            after = f"removed({left.slot}, ({pick.slot},))"
        flow.put(variable, "()")
        again, done = flow.mark(), Label()
        self._offer(
            Ask(self._look_of(pool), line.number, None, variable.name, variable.slot), options
        )
        flow.put(pick, "option_for(step, asked)")
        flow.unless(f"{pick.slot} is not None", done)
        flow.put(variable, f"bag((*{variable.slot}, {pick.slot}))")
        flow.put(left, after)
        flow.go(again)
        flow.mark(done)

    def _bounds(self, how_many: Node) -> tuple[str, str]:
        if not how_many.parts:
            return "0", _AS_MANY_AS_THERE_ARE
        bound, count = how_many.parts[0], self.number(how_many.parts[-1])
        if bound.kind != "BOUND":
            return count, count
        return (count, _AS_MANY_AS_THERE_ARE) if bound.text == "at least" else ("0", count)

    def _variable_chosen(self, line: Line, name: Node) -> Variable:
        is_named = name.kind == "NAME" and name.text in self.slots.named
        if name.kind == "NAME" and not is_named and name.text != "dice":
            self.variable(name, each=False)  # a setting, and it says so
        self.choice = (
            self.variable(name, each=False)
            if is_named
            else self.slots.hidden(kind_chosen(self, line.node))
        )
        return self.choice

    def _condition(self, line: Line, variable: Variable) -> str:
        only = [part for part in line.node.parts if part.kind == "only"]
        return f"lambda {variable.slot}: {self.truth(only[0].parts[0])}" if only else ""

    def _look_of(self, pool: Node) -> ChoiceKind:
        return "die" if any(map(is_the_roll, pool.walk())) and pool.kind != "range" else "number"

    def on_pick(self, line: Line) -> None:
        """In a strategy. A pick that is not on offer is passed over."""
        [wanted] = line.node.parts
        if wanted.kind == "TEXT":
            known = {*self.outline.words_in_play(), runtime.DONE}
            label = next(
                (each for each in known if each.casefold() == wanted.text.casefold()), None
            )
            if label is None:
                raise unknown(
                    wanted.text, known, "It is not an option in any `choose`.", wanted.column
                )
            python = self.slots.constant(label)
        elif (code := self.code(wanted)).kind is PLAYER:
            python = f"'seat ' + str({code.python})"
        else:
            python = (
                f"next((str(each) for each in {self.several(wanted)} if str(each) in offered), '')"
            )
        self.flow.offer_pick(python)
