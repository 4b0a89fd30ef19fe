"""Frozen settings objects, and how a name and some overrides become one."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from functools import lru_cache
from typing import Any, ClassVar, TypeVar

from summarizer.errors import check_choice, check_count, check_number, check_type


def setting(default: Any, about: str, least: float = 0, most: float = float("inf")) -> Any:
    """A constant that users may set. Its default's type is its type."""
    return field(default=default, metadata={"help": about, "least": least, "most": most})


@dataclass(frozen=True)
class Settings:
    name: ClassVar[str]

    def __post_init__(self) -> None:
        for item in fields(self):
            name, value, kind = item.name, getattr(self, item.name), type(item.default)
            if kind is int:
                check_count(name, value, item.metadata["least"])
            if kind in (int, float):
                check_number(name, value, item.metadata["least"], item.metadata["most"])
            else:
                check_type(name, value, kind, "True or False" if kind is bool else "a string")


Kind = TypeVar("Kind", bound=Settings)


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
