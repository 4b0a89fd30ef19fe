"""Import a package that only an extra installs."""

from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from summarizer.errors import SummarizerError


class MissingExtra(SummarizerError, ImportError):
    """A feature needs a package that is not installed."""

    extra: str


def require(module: str, extra: str) -> Any:
    try:
        return import_module(module)
    except ModuleNotFoundError as error:
        raise _missing(error.name, extra) from error


def package_folder(package: str, extra: str) -> Path:
    """Without importing it."""
    if not (found := find_spec(package)) or not found.origin:
        raise _missing(package, extra)
    return Path(found.origin).parent


def _missing(name: str | None, extra: str) -> MissingExtra:
    error = MissingExtra(
        f"this needs {name}, from the {extra!r} extra; "
        f'in a clone of topic-summarizer, run: pip install ".[{extra}]"'
    )
    error.extra = extra
    return error
