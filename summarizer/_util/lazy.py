"""`cached_property` without its lock, which before Python 3.12 all instances would share."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

Value = TypeVar("Value")


class lazy(Generic[Value]):
    def __init__(self, compute: Callable[[Any], Value]) -> None:
        self._compute = compute

    def __get__(self, instance: Any, owner: Any = None) -> Value:
        value = instance.__dict__[self._compute.__name__] = self._compute(instance)
        return value
