"""The result of summarizing one article."""

from collections.abc import Callable
from dataclasses import dataclass, field, fields
from functools import cached_property, partial
from typing import Any

from summarizer.errors import SummarizerError
from summarizer.text.document import Sentence


@dataclass(frozen=True)
class Summary:
    """A summary, with where its sentences stand in the article and why they were chosen."""

    text: str
    sentences: tuple[Sentence, ...]
    source: str = field(repr=False)  # What the offsets count in: the article, or its HTML's text.
    language: str
    method: str
    model: str  # A fingerprint of the model, and of any words or settings given with it.
    truncated: bool  # A sentence was shortened.
    generated: bool  # The text was written by a model, not taken from the article.
    review: tuple[str, ...] = ()  # Reasons for an editor to look; docs/python.md lists the codes.
    id: Any = field(default=None, compare=False)  # Of its record, in `extract_many`.
    find_keywords: Callable[[], list[str]] = field(default=list, repr=False, compare=False)
    find_candidates: Callable[[], list[Sentence]] = field(default=list, repr=False, compare=False)

    @cached_property
    def keywords(self) -> list[str]:
        return self.find_keywords()

    @cached_property
    def candidates(self) -> list[Sentence]:
        """Every sentence that the method scored: all but the boilerplate."""
        return self.find_candidates()

    def to_dict(self) -> dict[str, Any]:
        """Ready for JSON. It leaves out the source and the keywords."""
        return {
            "summary": self.text,
            "sentences": [
                {
                    "text": sentence.text,
                    "start": sentence.start,
                    "end": sentence.end,
                    "kept": sentence.kept,
                    "spans": list(map(list, sentence.spans)),
                    "score": sentence.score,
                    "factors": dict(sentence.factors),
                }
                for sentence in self.sentences
            ],
            "language": self.language,
            "method": self.method,
            "model": self.model,
            "truncated": self.truncated,
            "generated": self.generated,
            "review": list(self.review),
        }

    def values(self) -> dict[str, Any]:
        """The fields that are plain data."""
        return {name: getattr(self, name) for name in _DATA}

    def __str__(self) -> str:
        return self.text

    def _repr_html_(self) -> str:
        from summarizer.view import render

        return render("notebook.html", summary=self)

    def __reduce__(self) -> tuple[Any, ...]:
        """A pickle holds the keywords and candidates, not the model that could find them."""
        found: list[Callable[[], list[Any]]] = []
        for name in ("keywords", "candidates"):
            try:
                found.append(getattr(self, name).copy)
            except SummarizerError as error:  # It is raised when the copy is asked for them.
                found.append(partial(_fail, str(error)))
        return Summary, (*self.values().values(), *found)


_DATA = [item.name for item in fields(Summary) if not item.name.startswith("find_")]


def _fail(message: str) -> list[Any]:
    raise SummarizerError(message)
