"""Joins a text's sections into one flow: the start, rounds of turns, and the ways to end."""

from thunderpig.lang.boards.moves import Moves
from thunderpig.lang.flow import Flow, Label
from thunderpig.lang.lines import Line
from thunderpig.lang.mistakes import Mistake
from thunderpig.lang.outline import AFTER_ROUND, FINISH, ROUND, START, TURN
from thunderpig.lang.statements import Loop

HIGHEST, LOWEST, LAST_IN, ALL_OUT = (
    "The highest score.",
    "The lowest score.",
    "The last one in.",
    "Everyone is out.",
)


class Program(Moves):
    def game(self) -> Flow:
        flow, outline, slots = self.flow, self.outline, self.slots
        self.has_you = self.has_they = False
        if outline.board:
            self.set_out_the_tokens()
        for line in outline.starting:
            self.block([line])
        self._section(START)
        rounds = self._rounds()
        new_round, round_end = flow.mark(), Label()
        flow.line = outline.sections.get(TURN, outline.sections.get(ROUND)).number  # type: ignore[union-attr]
        if rounds or outline.uses("round"):
            flow.put(slots.round, f"{slots.round.slot} + 1")
        self.round_end = round_end
        if ROUND in outline.sections:
            self._section(ROUND)
            self._see_if_it_is_over()
        if TURN in outline.sections:
            self._turns()
        flow.mark(round_end)
        self.round_end = Label()
        self._section(AFTER_ROUND)
        flow.mark(self.round_end)
        if AFTER_ROUND in outline.sections or outline.uses("end round", "out"):
            self._see_if_it_is_over()
        flow.unless(f"{slots.round.slot} >= {rounds}" if rounds else "False", new_round)
        self._finish()
        for name, rule in outline.rules.items():
            if name not in self.rules_done:
                self._check_unused(rule.body)
        return flow

    def strategy(self, name: str) -> Flow:
        self.flow, self.in_strategy = Flow(), True
        self.has_you, self.has_they, self.choice = True, False, None
        self.block(self.outline.strategies[name].body)
        self.flow.end("offered[0]", "")
        return self.flow

    def _section(self, name: str) -> None:
        if section := self.outline.sections.get(name):
            self.has_you, self.has_they = name == TURN or self.outline.player_counts[-1] == 1, False
            self.flow.line = section.number
            if name != TURN:  # any dice are thrown by the first player who is still in
                self.flow.put("me", f"(seats_from(0, {self.slots.out.slot}) or (0,))[0]")
            if name in (TURN, ROUND):
                self.flow.put(self.slots.roll, "()")
                self.flow.put(self.slots.kept, "()")
                if self.outline.board:
                    self.forget_the_last_move()
            self.block(section.body)
            self.flow.line = section.number

    def _rounds(self) -> str:
        self.has_you = False
        if line := self.outline.endings.get("rounds"):
            with self.reporting(line):
                if (rounds := self.number(line.node.parts[0])) == "0":
                    raise Mistake("A game needs at least 1 round.")
                return rounds
        return self.settings.get("rounds", "")

    def _turns(self) -> None:
        flow, slots, uses = self.flow, self.slots, self.outline.uses
        flow.put("me", "0")
        turn, next_player, done = flow.mark(), Label(), Label()
        if uses("out"):
            flow.unless(f"not {slots.out.slot}[me]", next_player)
        if uses("skip", "skip your next turn"):
            flow.unless(f"{slots.skips.slot}[me]", playing := Label())
            flow.put(slots.skips, f"{slots.skips.slot}[me] - 1", "me")
            flow.go(next_player)
            flow.mark(playing)
        if uses("take another turn"):
            flow.put(slots.again, "0")
        self.turn_end = Label()
        self._section(TURN)
        flow.mark(self.turn_end)
        self.turn_end = None
        self._see_if_it_is_over()
        if uses("take another turn"):
            flow.unless(f"not {slots.again.slot}", turn)
        flow.mark(next_player)
        flow.unless("me + 1 < N", done)
        flow.put("me", "me + 1")
        flow.go(turn)
        flow.mark(done)

    def _see_if_it_is_over(self) -> None:
        flow, out, score = self.flow, self.slots.out.slot, self.slots.score.slot
        if self.outline.uses("out"):
            self._end_if(f"0 not in {out}", "()", ALL_OUT)
            self._end_if(f"N > 1 and {out}.count(0) == 1", f"({out}.index(0),)", LAST_IN)
        if line := self.outline.endings.get("first_to"):
            self.has_you, was_at = False, flow.line
            with self.reporting(line):
                if squares := self.goal_squares(line.node.parts[0]):
                    is_reached = leaders = f"T.seats_on({self.counts}, {squares})"
                else:
                    goal, leaders = (
                        self.number(line.node.parts[0]),
                        f"best_seats({score}, {out}, False)",
                    )
                    is_reached = f"max({score}) >= {goal} and {score}[{leaders}[0]] >= {goal}"
                self._end_if(is_reached, leaders, "First to the goal.")
            flow.line = was_at

    def _end_if(self, is_over: str, winners: str, reason: str) -> None:
        self.flow.unless(is_over, onward := Label())
        self.flow.end(winners, reason)
        self.flow.mark(onward)

    def _finish(self) -> None:
        outline, slots = self.outline, self.slots
        self.flow.mark(self.game_end)
        self.round_end, self.game_end = None, Label()
        self._section(FINISH)
        self.flow.mark(self.game_end)
        if outline.uses("out"):
            self._end_if(f"0 not in {slots.out.slot}", "()", ALL_OUT)
        if outline.uses("win", "first_to"):  # alone, the best score is not enough
            self._end_if("N == 1", "()", "The game ended without a win.")
        best = f"best_seats({slots.score.slot}, {slots.out.slot}, {outline.lowest_wins})"
        self.flow.end(best, LOWEST if outline.lowest_wins else HIGHEST)

    def _check_unused(self, body: list[Line]) -> None:
        """A rule that nothing does yet is still checked, as if it were done in a loop in a turn."""
        real, self.flow = self.flow, Flow()
        self.has_you = self.has_they = True
        self.turn_end = self.round_end = Label()
        self.loops = [Loop(Label(), Label())]
        self.block(body)
        self.flow, self.loops = real, []
