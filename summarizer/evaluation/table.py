"""Plain-text tables."""

from collections.abc import Mapping, Sequence


def format_table(rows: Sequence[Sequence[str]]) -> str:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join(
        "  ".join([name.ljust(widths[0]), *map(str.rjust, cells, widths[1:])])
        for name, *cells in rows
    )


def format_estimate(estimate: Mapping[str, float], sign: str = "") -> str:
    return "{mean:{sign}.1f} [{low:{sign}.1f}, {high:{sign}.1f}]".format(**estimate, sign=sign)
