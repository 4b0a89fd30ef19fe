"""Write a file so that it appears whole or not at all, and replaces only what it may."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from summarizer.errors import InvalidValue, SummarizerError

STDOUT = "-"


class OutputError(SummarizerError):
    """An output cannot be written."""


class Output:
    def __init__(self, name: str | os.PathLike[str]) -> None:
        self.name = os.fspath(name)
        self.path = Path(os.path.realpath(name))  # A link stays, and its target is written.
        if Path(name).is_dir():
            raise InvalidValue(f"the output {name} is a folder")
        if Path(name).exists() and not Path(name).is_file():
            raise InvalidValue(f"the output {name} is a device or a pipe; use --output {STDOUT}")

    def __str__(self) -> str:
        return self.name

    def hidden(self, kind: str) -> Path:
        """A working file beside the output."""
        return self.path.with_name(f".{self.path.name}.{kind}")

    def check_absent(self) -> None:
        if self.path.exists():
            raise OutputError(f"{self} exists; to replace it, use --overwrite")

    @contextmanager
    def writing(self) -> Iterator[None]:
        """Makes the folder, and names the output in any error of the disk."""
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            yield
        except OSError as error:
            raise OutputError(f"cannot write {self}: {error.strerror or error}") from error

    @contextmanager
    def draft(self, kind: str = "draft", private: bool | None = None) -> Iterator[Path]:
        """A new, empty file, which is removed unless it has been moved.

        By default it is private if it may replace a file, whose permissions it gets at the end.
        """
        private = self.path.exists() if private is None else private
        (path := self.hidden(kind)).unlink(missing_ok=True)
        path.touch(0o600 if private else 0o666, exist_ok=False)
        try:
            yield path
        finally:
            path.unlink(missing_ok=True)

    def publish(self, draft: Path, replace: bool) -> None:
        with draft.open("r+b") as file:
            os.fsync(file.fileno())
        if replace:
            self._pass_on_permissions(draft)
            draft.replace(self.path)
            return
        try:
            os.link(draft, self.path)  # Unlike a rename, it fails if the name is taken.
        except OSError:  # Or else the drive has no hard links.
            if self.path.exists():
                raise OutputError(
                    f"{self} appeared or changed during the run, and is left as it is; "
                    "to replace it, use --overwrite"
                ) from None
            draft.replace(self.path)

    def _pass_on_permissions(self, draft: Path) -> None:
        """The owner, group, mode and access list, as far as this user and this drive allow."""
        if not self.path.exists():
            return
        old = self.path.stat()
        if hasattr(os, "chown"):
            for owner, group in ((-1, old.st_gid), (old.st_uid, -1)):
                with suppress(OSError):
                    os.chown(draft, owner, group)
        with suppress(OSError):
            shutil.copystat(self.path, draft)
        with suppress(OSError):
            os.utime(draft)
