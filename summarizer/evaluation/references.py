"""Articles with their references."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from summarizer.article import Article
from summarizer.engine import Summarizer
from summarizer.errors import SummarizerError
from summarizer.evaluation.labels import Labels
from summarizer.records import Columns, Failure, Record


@dataclass(frozen=True, slots=True)
class Pair:
    record: Record
    article: Article
    reference: Any  # A summary, or keywords.
    labels: Labels | None = None


def read_pairs(
    summarizer: Summarizer,
    records: Iterable[Record],
    on_failure: Callable[[Failure], None],
    *,
    role: str = "summary",
    columns: Columns = Columns(),  # noqa: B008
    language: str | None = None,
    markup: str = "auto",
) -> Iterator[Pair]:
    for record in records:
        try:
            # An editor's offsets count in the text as it stands.
            is_labelled = Labels.are_in(record.fields)
            article = summarizer.read_record(record, language, "text" if is_labelled else markup)
            reference = record.fields.get(columns.find(role, record.fields) or "")
            usable = isinstance(reference, str if role == "summary" else str | list)
            if not (usable and any(map(str.isalnum, str(reference)))):
                raise SummarizerError(f"it has no {role} to compare with")
            if not article.size:
                raise SummarizerError("the text is empty")
            labels = Labels.of(record.fields, len(article.document.text.source))
        except SummarizerError as error:
            on_failure(Failure.of(record, error))
        else:
            yield Pair(record, article, reference, labels)


def lead(article: Article, max_chars: int) -> str:
    """The baseline: the first characters as they are, without line breaks or indents."""
    lines = (line.strip() for line in article.document.text.source[: max_chars + 2000].splitlines())
    return article.language.joiner.join(filter(None, lines))[:max_chars]
