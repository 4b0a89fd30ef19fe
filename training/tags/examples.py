"""Tagged articles, reduced to what fitting needs as they are read."""

import hashlib
import os
import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from summarizer._util.arrays import Floats, Ints
from summarizer._util.decoding import WordList, open_text, read_words
from summarizer.errors import InputError, InvalidValue
from summarizer.evaluation import Pair
from summarizer.keyword_methods.site import tagged_text
from summarizer.model import Model
from summarizer.model.site_tags import terms_of
from summarizer.records import Failure
from summarizer.related import vector_of

FEWEST_EXAMPLES = 3

_SEPARATOR = re.compile(r"[;,；，、|\n]")


@dataclass(frozen=True, slots=True)
class Example:
    terms: Ints  # Numbers in `Examples.terms`.
    counts: Ints
    vector: Floats
    tags: set[str]  # Folded.


class Examples:
    """Copies of one text count once, with all their tags, so none is both fitted and held out."""

    def __init__(self, allowed: list[str] | None, failures: list[Failure]) -> None:
        self.model: Model | None = None
        self.terms: dict[str, int] = {}
        self._allowed, self._failures = allowed, failures
        self._listed: dict[str, str] = {}
        self._by_text: dict[bytes, Example] = {}
        self._spellings: defaultdict[str, Counter[str]] = defaultdict(Counter)

    def add(self, pair: Pair) -> None:
        article, fold = pair.article, pair.article.language.fold
        if self.model is None:
            self.model = article.model
            self._listed = {fold(tag): tag for tag in self._allowed or ()}
        if article.model is not self.model:
            raise InvalidValue(
                f"the articles are in several languages ({pair.record.where} is in "
                f"{article.language.code!r}); choose one with --model or --language"
            )
        tags = {fold(tag): tag for tag in _tags(pair.reference)}
        if self._listed and (unknown := [tags[key] for key in tags if key not in self._listed]):
            cause = f"unknown tag {unknown[0][:50]!r}, which is not in the list of tags"
            self._failures.append(Failure.of(pair.record, cause))
            return
        for key, tag in tags.items():
            self._spellings[key][tag] += 1
        text = tagged_text(article)
        digest = hashlib.blake2b(text.encode("utf-8", "replace"), digest_size=12).digest()
        if digest not in self._by_text:
            terms = terms_of(text)
            numbers = [self.terms.setdefault(term, len(self.terms)) for term in terms]
            arrays = np.array([numbers, list(terms.values())], np.int32)
            self._by_text[digest] = Example(arrays[0], arrays[1], vector_of(article), set())
        self._by_text[digest].tags.update(tags)

    def all(self) -> list[Example]:
        """In an order that does not depend on the input's."""
        return [self._by_text[digest] for digest in sorted(self._by_text)]

    def counts(self) -> dict[str, int]:
        """Each tag's examples, the commonest first. A listed tag may have none."""
        counts = Counter(tag for example in self._by_text.values() for tag in example.tags)
        order = sorted({*counts, *self._listed}, key=lambda tag: (-counts[tag], tag))
        return {tag: counts[tag] for tag in order}

    def spelling(self, tag: str) -> str:
        return self._listed.get(tag) or self._spellings[tag].most_common(1)[0][0]


def read_tag_list(tags: WordList | None) -> list[str] | None:
    """Unlike a dictionary's, a line is all one tag: `Formula 1` has no frequency."""
    if tags is None:
        return None
    if isinstance(tags, str | os.PathLike):
        try:
            with Path(tags).open("rb") as file:
                tags = open_text(file, None).read().splitlines()
        except OSError as error:
            raise InputError(f"cannot read the list of tags {tags}: {error.strerror}") from error
    if not (listed := _tags(read_words("tags", tags) or [])):
        raise InvalidValue("the list of tags is empty")
    return listed


def _tags(keywords: str | Iterable[object]) -> list[str]:
    listed = _SEPARATOR.split(keywords) if isinstance(keywords, str) else keywords
    return [tag for item in listed if item is not None and (tag := " ".join(str(item).split()))]
