"""The errors that a caller can cause, and the checks that raise them."""

import math
import reprlib
from collections.abc import Collection
from numbers import Integral, Real
from typing import Any


class SummarizerError(Exception):
    """Base of every error that this package raises on purpose.

    `code` is stable, so that a program can word the error for its own users. So are `details`:
    the `field` at fault, and the `limit` that it passed, where they are known.
    """

    code = "error"

    def __init__(self, *message: object, **details: object) -> None:
        super().__init__(*message)
        self.details = details


class InvalidType(SummarizerError, TypeError):
    """An argument has the wrong type."""

    code = "invalid_value"


class InvalidValue(SummarizerError, ValueError):
    """An argument has the right type and a value that cannot be used."""

    code = "invalid_value"


class TooLong(InvalidValue):
    """An input is past a stated limit."""

    code = "too_long"


class UnsupportedLanguage(InvalidValue):
    """A text is in a language that this package does not read."""

    code = "unsupported_language"


class WrongLanguage(InvalidValue):
    """A text is not in the model's language."""

    code = "wrong_language"


class ModelError(SummarizerError):
    """A model folder is missing, damaged, too new, or may not be replaced."""

    code = "bad_model"


class InputError(SummarizerError):
    """A file cannot be read."""

    code = "unreadable"


def check_type(name: str, value: object, kind: Any, description: str) -> None:
    # bool is an int to Python, but `sentences=True` is a mistake.
    if not isinstance(value, kind) or (isinstance(value, bool) and kind is not bool):
        raise InvalidType(
            f"{name} must be {description}, not {type(value).__name__}: {reprlib.repr(value)}",
            field=name,
        )


def check_count(name: str, value: Any, least: int = 1) -> None:
    check_type(name, value, (int, Integral), "a whole number")
    if value < least:
        raise InvalidValue(f"{name} must be at least {least}, not {value}", field=name)


def check_number(name: str, value: Any, least: float = 0, most: float = math.inf) -> None:
    check_type(name, value, (float, Real), "a number")
    if not least <= value <= most or value == math.inf:
        allowed = f"between {least} and {most}" if most < math.inf else f"at least {least}"
        raise InvalidValue(f"{name} must be {allowed}, not {value}", field=name)


def check_length(name: str, text: str, limit: int) -> None:
    if len(text) > limit:
        raise TooLong(
            f"the {name} has {len(text):,} characters; the limit is {limit:,}", limit=limit
        )


def check_choice(name: str, value: Any, choices: Collection[str]) -> None:
    if not isinstance(value, str) or value not in choices:
        error = InvalidValue if isinstance(value, str) else InvalidType
        listed = ", ".join(choices) or "(there are none)"
        raise error(f"unknown {name} {reprlib.repr(value)}; choose from: {listed}", field=name)
