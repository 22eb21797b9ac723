"""Actions: the methods of a part that a button, a form or a key can call.

A view can only get a button's action from the method that answers it, so mypy refuses a button that
is misspelt or has the wrong kind of value:

    class Counter(Part):
        @action
        def add(self, amount: int) -> None: ...

    button("Add 5", Counter.add(5))
"""

from collections.abc import Callable, Mapping
from typing import Any, Concatenate, Generic, ParamSpec, Self, overload

from htpy import Attribute

from thunderpig.ui.widgets.buttons import Press

P = ParamSpec("P")


class Form(dict[str, str]):
    """The fields of a form, by name."""

    def __init__(self, fields: Mapping[str, str], value: str = "") -> None:
        super().__init__(fields)
        self.value = value  # of the button that was pressed, or the field that was changed


class Action(Generic[P]):
    """On its class it makes a `Press`, and on a part it is the plain method.

    The method takes nothing, or one `str`, `int`, `bool` or `Form`. If it returns False, the page is
    not redrawn.
    """

    def __init__(self, method: Callable[Concatenate[Any, P], object]) -> None:
        self._method, self.name = method, method.__name__.replace("_", "-")
        kinds = [kind for name, kind in method.__annotations__.items() if name != "return"]
        assert kinds in ([], [str], [int], [bool], [Form]), f"a page cannot give {kinds}"
        self._kind: type | None = kinds[0] if kinds else None

    @overload
    def __get__(self, part: None, owner: type) -> Self: ...
    @overload
    def __get__(self, part: object, owner: type) -> Callable[P, object]: ...
    def __get__(self, part: object, owner: type) -> object:
        return self if part is None else self._method.__get__(part)

    def __call__(self, *value: P.args, **_: P.kwargs) -> Press:
        is_blank = not value or value[0] is False
        return Press(self.name, "" if is_blank else str(value[0]))

    def with_form(self, value: str = "") -> Press:
        """For a button that gives the method the form around it."""
        return Press(self.name, value)

    @property
    def on_submit(self) -> dict[str, Attribute]:
        """The attributes of a form that calls this."""
        return {"data-submit": self.name}

    @property
    def on_change(self) -> dict[str, Attribute]:
        """The attributes of a field or a form that calls this at every change."""
        return {"data-change": self.name}

    def answer(self, part: object, value: str, fields: Mapping[str, str]) -> object:
        method = self._method.__get__(part)
        if self._kind is None:
            return method()
        return method(Form(fields, value) if self._kind is Form else self._kind(value))


action = Action
