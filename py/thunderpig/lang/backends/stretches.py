"""Lays a program out as stretches with no jumps in them. Every back end writes the same ones.

So each back end pays for the same work at the same places, and is refused at the same point.
"""

from collections.abc import Iterator
from typing import NamedTuple

from thunderpig.lang.ir.instructions import Ask, Finish, Instruction, Jump, Unless
from thunderpig.lang.ir.program import Program, Resume


class Do(NamedTuple):
    """After an `Unless`, what is done if its test holds comes next, one deeper."""

    depth: int
    place: int
    instruction: Instruction


class GoOn(NamedTuple):
    depth: int
    number: int
    resume: Resume
    cost: int  # of getting here


class Stretches:
    def __init__(self, program: Program) -> None:
        self._program = program
        self.stop_at = {stop.place: number for number, stop in enumerate(program.stops)}
        self._resume_at = {resume.place: number for number, resume in enumerate(program.resumes)}

    def onward(
        self, place: int, depth: int, cost: int = 0, *, is_resuming: bool = False
    ) -> Iterator[Do | GoOn]:
        """From `place`, along every branch. Each ends at a stop or with a `GoOn`."""
        program = self._program
        while is_resuming or place not in self._resume_at:
            is_resuming, instruction = False, program.code[place]
            cost += program.costs[place]
            if isinstance(instruction, Jump):
                place = instruction.to.at
                continue
            if instruction is not None:
                yield Do(depth, place, instruction)
            if isinstance(instruction, Ask | Finish):
                return
            if isinstance(instruction, Unless):
                yield from self.onward(place + 1, depth + 1, cost)
                place = instruction.to.at
            else:
                place += 1
        number = self._resume_at[place]
        yield GoOn(depth, number, program.resumes[number], cost)
