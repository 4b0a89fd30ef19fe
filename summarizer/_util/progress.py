"""Progress bars for long jobs, on standard error."""

import sys
from collections.abc import Iterable
from typing import Any


def progress_bar(
    label: str, unit: str, shown: bool, items: Iterable[Any] | None = None, total: int | None = None
) -> Any:
    from tqdm import tqdm

    # A log file keeps every redraw, so it gets few of them.
    interval = 0.2 if sys.stderr.isatty() else 30
    return tqdm(
        items,
        desc=label,
        unit=f" {unit}",
        total=total,
        disable=not shown,
        mininterval=interval,
        maxinterval=interval,
    )
