"""An editor's labels on a record: where its news, its summary and its junk are."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from summarizer.errors import InvalidValue
from summarizer.text.document import Span


@dataclass(frozen=True)
class Labels:
    """docs/training.md describes the fields. Those of the pieces are needed only for a score."""

    news: str
    news_spans: list[Span]
    summary_spans: list[Span]
    junk: list[Span]
    overturned_spans: list[Span] | None
    pieces: list[int]
    judged: int
    ends: list[int]
    openings: list[int]

    @staticmethod
    def are_in(fields: Mapping[str, Any]) -> bool:
        return isinstance(fields.get("summary_spans"), list)

    @classmethod
    def of(cls, fields: Mapping[str, Any], size: int) -> "Labels | None":
        """None if it has no labels. `size` is the length of its text."""
        if not cls.are_in(fields):
            return None

        def numbers(name: str, given: Any, most: int) -> list[int]:
            if isinstance(given, list) and all(type(n) is int and 0 <= n <= most for n in given):
                return given
            raise InvalidValue(
                f"its {name} must hold whole numbers from 0 to {most}, not {given!r:.60}"
            )

        def spans(name: str) -> list[Span]:
            given = fields.get(name, [])
            if not isinstance(given, list) or not all(
                isinstance(s, list) and len(s) > 1 for s in given
            ):
                raise InvalidValue(f"its {name} must be a list of [start, end], not {given!r:.60}")
            return [(start, end) for start, end in (numbers(name, s[:2], size) for s in given)]

        pieces = numbers("pieces", fields.get("pieces", []), size)
        return cls(
            str(fields.get("news", "")),
            spans("news_spans"),
            spans("summary_spans"),
            spans("junk"),
            spans("overturned_spans") if "overturned_spans" in fields else None,
            pieces and sorted({*pieces, size}),
            numbers("judged", [fields.get("judged", 0)], len(pieces))[0],
            numbers("ends", fields.get("ends", []), len(pieces) - 1),
            numbers("openings", fields.get("openings", []), len(pieces) - 1),
        )
