"""Import a package that only an extra installs."""

from importlib import import_module
from typing import Any

from summarizer.errors import SummarizerError


class MissingExtra(SummarizerError, ImportError):
    """A feature needs a package that is not installed."""


def require(module: str, extra: str) -> Any:
    try:
        return import_module(module)
    except ModuleNotFoundError as error:
        raise MissingExtra(
            f"this needs {error.name}, from the {extra!r} extra; "
            f'in a clone of topic-summarizer, run: pip install ".[{extra}]"'
        ) from error
