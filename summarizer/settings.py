"""Frozen settings objects, and how a name and some overrides become one."""

import math
import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from functools import lru_cache
from typing import Any, ClassVar, TypeVar

from summarizer.errors import check_choice, check_count, check_number, check_type

Kind = TypeVar("Kind", bound="Settings")


def setting(
    default: Any, about: str, least: float = 0, most: float = math.inf, local: bool = False
) -> Any:
    """A constant that users may set. Its default's type is its type; None means a count.

    A `local` one names something to load, so no request to the service may set it.
    """
    return field(
        default=default, metadata={"help": about, "least": least, "most": most, "local": local}
    )


@dataclass(frozen=True)
class Settings:
    name: ClassVar[str]

    @classmethod
    def table(cls: type[Kind], names: Mapping[str, Any]) -> dict[str, type[Kind]]:
        """The subclasses among a module's names, each by its own name, with `default` first."""
        found: list[Any] = [
            v for v in names.values() if isinstance(v, type) and cls in v.__mro__[1:]
        ]
        return {kind.name: kind for kind in sorted(found, key=lambda kind: kind.name != "default")}

    def __post_init__(self) -> None:
        for item in fields(self):
            name, value, kind = item.name, getattr(self, item.name), type(item.default)
            if item.default is None:
                if value is None:
                    continue
                kind = int
            if kind is int:
                check_count(name, value, item.metadata["least"])
            if kind in (int, float):
                check_number(name, value, item.metadata["least"], item.metadata["most"])
                object.__setattr__(self, name, kind(value))
            elif kind is tuple:
                object.__setattr__(self, name, _words(name, value))
            elif kind is str and isinstance(value, os.PathLike):
                object.__setattr__(self, name, os.fspath(value))
            else:
                check_type(name, value, kind, "True or False" if kind is bool else "a string")


def _words(name: str, value: Any) -> tuple[str, ...]:
    words = re.split("[,，、]", value) if isinstance(value, str) else value
    check_type(name, words, list | tuple | set, "a list of strings")
    for word in words:
        check_type(f"each of {name}", word, str, "a string")
    return tuple(sorted(words) if isinstance(words, set) else words)


def resolve(
    method: str | Kind,
    table: Mapping[str, type[Kind]],
    fitted: Mapping[str, Any],
    overrides: Mapping[str, Any] | None,
) -> Kind:
    """A name takes the model's fitted weights; a settings object is used as it is."""
    if isinstance(method, Settings) and isinstance(method, tuple(table.values())):
        chosen = method
    else:
        check_choice("method", method, table)
        kind: Any = table[str(method)]
        chosen = _built(kind, *fitted.items())
    if overrides is None:
        return chosen
    check_type("settings", overrides, Mapping, "a mapping from names to values")
    for name in overrides:
        check_choice(f"setting of {chosen.name}", name, [item.name for item in fields(chosen)])
    return replace(chosen, **overrides)


@lru_cache(maxsize=256)
def _built(kind: Any, *fitted: tuple[str, Any]) -> Any:
    names = {item.name for item in fields(kind)}
    return kind(**{name: value for name, value in fitted if name in names})
