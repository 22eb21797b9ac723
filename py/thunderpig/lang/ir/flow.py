"""A list of instructions while it is being written."""

from thunderpig.lang.check.names import Names
from thunderpig.lang.check.terms import Constant, Kind, Read, Term, Variable
from thunderpig.lang.ir.instructions import Ask, Finish, Instruction, Jump, Label, Store, Unless


class Flow:
    def __init__(self, names: Names) -> None:
        self.instructions: list[Instruction] = []
        self.names = names
        self.line = 1  # of the text, for the instructions that are added next
        self.is_secret = False  # whether the steps that they ask for are
        self.in_secret: set[int] = set()  # the places of those that were added while they were

    def add(self, instruction: Instruction) -> None:
        if self.is_secret:
            self.in_secret.add(len(self.instructions))
            if isinstance(instruction, Ask):
                instruction = instruction._replace(is_secret=True)
        self.instructions.append(instruction)

    def store(self, variable: Variable, term: Term, *, is_harmless: bool = False) -> None:
        self.add(Store(self.line, variable, term, is_harmless or isinstance(term, Constant | Read)))

    def held(self, term: Term, kind: Kind | None = None) -> Variable:
        """A new variable, with the term's value in it."""
        variable = self.names.hidden(kind or term.kind)
        self.store(variable, term)
        return variable

    def unless(self, test: Term, to: Label) -> None:
        self.add(Unless(self.line, test, to))

    def jump(self, to: Label) -> None:
        self.add(Jump(self.line, to))

    def mark(self, label: Label | None = None) -> Label:
        label = label or Label()
        label.at = len(self.instructions)
        return label

    def finish(self, winners: Term, reason: str) -> None:
        self.add(Finish(self.line, winners, reason))
