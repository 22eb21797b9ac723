"""What every node has: its place in the text, and its parts."""

from dataclasses import dataclass, field
from typing import dataclass_transform

from thunderpig.lang.mistakes import Mistake, Spot

NOWHERE = Spot(0, 0)


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
class _Frozen:
    """Each subclass is a frozen dataclass."""

    def __init_subclass__(cls) -> None:
        dataclass(frozen=True)(cls)


class Node(_Frozen):
    """Nodes are equal if they say the same, wherever they stand."""

    at: Spot = field(default=NOWHERE, kw_only=True, compare=False, repr=False)

    def walk(self) -> list["Node"]:
        """This node, and every node inside it."""
        found: list[Node] = [self]
        for node in found:
            for part in vars(node).values():
                if isinstance(part, Node):
                    found.append(part)
                elif type(part) is tuple:
                    found += [each for each in part if isinstance(each, Node)]
        return found

    def mistake(self, message: str) -> Mistake:
        return Mistake(message, self.at)


class Expression(Node):
    """A value or a question. Brackets can put either anywhere, so the check tells them apart."""


class Phrase(Node):
    """All that one line says."""


class Opener(Phrase):
    """A phrase that ends in a colon, and owns the lines under it."""


class Heading(Phrase):
    """A phrase that belongs at the far left."""
