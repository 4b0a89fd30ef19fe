"""The view of why a summary is what it is: for the service's page, a file and Jupyter."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any

from jinja2 import Environment, PackageLoader

from summarizer.text.document import Sentence


@dataclass(frozen=True)
class Stretch:
    """A run of the source: a scored sentence, in parts, or what lies between two."""

    parts: list[tuple[str, bool]]  # Text, and whether the summary has it.
    sentence: Sentence | None = None
    chosen: bool = False


def render(template: str, **values: Any) -> str:
    """Every value is escaped, so nothing in an article can become markup."""
    return _environment().get_template(template).render(values).encode("utf-8", "replace").decode()


@cache
def assets() -> dict[str, bytes]:
    """The style sheets and scripts that the service's page loads."""
    found = (file for file in files(__name__).iterdir() if file.name.endswith((".css", ".js")))
    return {file.name: file.read_bytes() for file in found}


def stretches(
    source: str, candidates: Sequence[Sentence], chosen: Sequence[Sentence]
) -> Iterator[Stretch]:
    spans = {sentence.start: sentence.spans for sentence in chosen}
    position = 0
    for sentence in candidates:
        yield Stretch([(source[position : sentence.start], False)])
        parts, position = [], sentence.start
        for start, end in spans.get(sentence.start, ()):
            parts += [(source[position:start], False), (source[start:end], True)]
            position = end
        parts.append((source[position : sentence.end], False))
        yield Stretch([part for part in parts if part[0]], sentence, sentence.start in spans)
        position = sentence.end
    yield Stretch([(source[position:], False)])


def peaks(candidates: Sequence[Sentence]) -> dict[str, float]:
    """The highest score, and the highest of each factor, against which the bars are drawn."""
    rows = [{"score": sentence.score, **sentence.factors} for sentence in candidates]
    return {name: max(row[name] for row in rows) or 1 for name in (rows[0] if rows else ())}


def passed_over(candidates: Sequence[Sentence], chosen: Sequence[Sentence]) -> set[int]:
    """The starts of the sentences that lost to one with a lower score."""
    lowest = min((sentence.score for sentence in chosen), default=math.inf)
    return {s.start for s in candidates if s.score > lowest} - {s.start for s in chosen}


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader(__name__, "."), autoescape=True, trim_blocks=True, lstrip_blocks=True
    )
    environment.globals.update(stretches=stretches, peaks=peaks, passed_over=passed_over)
    return environment
