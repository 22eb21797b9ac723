"""What every node has: its place in the text, and its parts."""

from collections.abc import Callable
from dataclasses import MISSING, Field, FrozenInstanceError, dataclass, field, fields
from typing import Any, ClassVar, Self, cast, dataclass_transform

from thunderpig.lang.mistakes import Mistake, MistakeCode, Spot

NOWHERE = Spot(0, 0)


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
class _Frozen:
    """Each subclass is a frozen dataclass.

    They all share the methods below. Having `dataclass` write a set for each would add a fifth of a
    second to opening the Workshop.
    """

    __dataclass_fields__: ClassVar[dict[str, Field[Any]]]
    __match_args__: ClassVar[tuple[str, ...]]
    _defaults: ClassVar[dict[str, object]]
    _compared: ClassVar[tuple[str, ...]]

    def __init_subclass__(cls) -> None:
        parts = fields(dataclass(init=False, repr=False, eq=False)(cls))
        cls._defaults = {each.name: each.default for each in parts if each.default is not MISSING}
        cls._compared = tuple(each.name for each in parts if each.compare)

    def __init__(self, *parts: object, **named: object) -> None:
        given = dict(zip(self.__match_args__[: len(parts)], parts, strict=True))
        vars(self).update(self._defaults | given | named)
        assert vars(self).keys() == self.__dataclass_fields__.keys(), type(self)

    def __setattr__(self, name: str, value: object) -> None:
        raise FrozenInstanceError(name)

    def _key(self) -> tuple[object, ...]:
        return tuple([getattr(self, name) for name in self._compared])

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and self._key() == other._key()

    def __hash__(self) -> int:
        return hash(self._key())

    def __repr__(self) -> str:
        parts = ", ".join(f"{name}={getattr(self, name)!r}" for name in self._compared)
        return f"{type(self).__name__}({parts})"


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

    def rewritten(self, change: Callable[["Node"], "Node"]) -> Self:
        """With each node put through `change`, from the inside out. It must give one that fits."""

        def inside(part: object) -> object:
            if type(part) is tuple:
                return tuple(map(inside, part))
            return part.rewritten(change) if isinstance(part, Node) else part

        parts: dict[str, Any] = {name: inside(part) for name, part in vars(self).items()}
        return cast("Self", change(type(self)(**parts)))

    def moved_to(self, at: Spot) -> Self:
        parts: dict[str, Any] = vars(self) | {"at": at}
        return type(self)(**parts)

    def mistake(self, message: str, code: MistakeCode = "mistake") -> Mistake:
        return Mistake(message, self.at, code=code)


class Expression(Node):
    """A value or a question. Brackets can put either anywhere, so the check tells them apart."""


class Phrase(Node):
    """All that one line says."""


class Opener(Phrase):
    """A phrase that ends in a colon, and owns the lines under it."""


class Heading(Phrase):
    """A phrase that belongs at the far left."""
