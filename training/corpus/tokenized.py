"""Tokenize a corpus once, to disk, and stream it back in a shuffled order."""

import hashlib
from array import array
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from summarizer.engine import MAX_LENGTH
from summarizer.errors import SummarizerError, check_length
from summarizer.records import Failure, Record
from summarizer.text.detection import check_language
from summarizer.text.markup import to_plain
from summarizer.tokenizer import Tokenizer

# Word2Vec's file reader splits at spaces, and a dictionary entry may hold one.
_SPACE_IN_WORD = "\u00a0"

_LINE_WORDS = 1000  # Word2Vec drops the end of a very long line.
_MOST_COUNTED = 2_000_000
_FAILURES_LISTED = 1000


def in_corpus(word: str) -> str:
    return word.replace(" ", _SPACE_IN_WORD)


def in_model(token: str) -> str:
    return token.replace(_SPACE_IN_WORD, " ")


@dataclass
class Intake:
    """What became of each record."""

    records: int = 0
    reprints: int = 0
    empty: int = 0
    failed: int = 0
    failures: list[str] = field(default_factory=list)  # The first thousand.


@dataclass(frozen=True)
class Tokenize:
    """The work that is spread over processes: a record in, a line of words out."""

    tokenizer: Tokenizer
    markup: str
    detect: bool

    def __call__(self, records: list[Record]) -> list[str | Failure]:
        return [self._line(record) for record in records]

    def _line(self, record: Record) -> str | Failure:
        if record.error:
            return Failure.of(record, record.error)
        try:
            check_length("article", record.text, MAX_LENGTH)
            document = self.tokenizer.read(to_plain(record.text, self.markup), record.title)
            if self.detect:
                check_language(document.text.plain, self.tokenizer.language_code)
        except SummarizerError as error:
            return Failure.of(record, error)
        tokens = self.tokenizer.tokens(document)
        words = list(map(in_corpus, tokens.words))
        return " ".join([words[word] for word in tokens.word.tolist()])


def without_reprints(records: Iterable[Record], intake: Intake) -> Iterator[Record]:
    seen: set[bytes] = set()
    for record in records:
        intake.records += 1
        text = "".join(record.text.split()).encode("utf-8", "replace")
        digest = hashlib.blake2b(text, digest_size=12).digest()
        if text and digest in seen:
            intake.reprints += 1
        else:
            seen.add(digest)
            yield record


class TokenizedCorpus:
    """A file with a line for each article. Only offsets and word counts are in memory."""

    def __init__(
        self, lines: Iterable[str | Failure], folder: Path, intake: Intake, seed: int
    ) -> None:
        self.counts: Counter[str] = Counter()
        self.article_counts: Counter[str] = Counter()
        self.tokens = 0
        self._path = folder / "articles.txt"
        offsets = array("q")
        with self._path.open("wb") as file:
            for line in lines:
                if isinstance(line, Failure):
                    intake.failed += 1
                    if intake.failed <= _FAILURES_LISTED:
                        intake.failures.append(line.error)
                elif not line:
                    intake.empty += 1
                else:
                    offsets.append(file.tell())
                    file.write(line.encode() + b"\n")
                    self._count(line.split(" "))
        self._offsets = np.random.default_rng(seed).permutation(np.asarray(offsets))

    def __len__(self) -> int:
        return len(self._offsets)

    def __iter__(self) -> Iterator[list[str]]:
        return (line.decode().split(" ") for line in self._lines())

    def vocabulary(self, min_count: int, max_words: int) -> list[str]:
        frequent = [word for word, count in self.counts.items() if count >= min_count]
        return sorted(frequent, key=lambda word: (-self.counts[word], word))[:max_words]

    def coverage(self, words: Iterable[str]) -> float:
        """The share of the tokens that are among a model's words."""
        return round(sum(self.counts[in_corpus(word)] for word in words) / self.tokens, 4)

    def write_short_lines(self) -> Path:
        path = self._path.with_name("short-lines.txt")
        with path.open("wb") as file:
            for line in self._lines():
                words = line.split(b" ")
                for start in range(0, len(words), _LINE_WORDS):
                    file.write(b" ".join(words[start : start + _LINE_WORDS]) + b"\n")
        return path

    def _lines(self) -> Iterator[bytes]:
        with self._path.open("rb") as file:
            for offset in self._offsets:
                file.seek(offset)
                yield file.readline()[:-1]

    def _count(self, words: list[str]) -> None:
        self.tokens += len(words)
        self.counts.update(words)
        self.article_counts.update(set(words))
        if len(self.counts) > _MOST_COUNTED:
            self.counts = Counter(dict(self.counts.most_common(_MOST_COUNTED // 2)))
            self.article_counts = Counter({word: self.article_counts[word] for word in self.counts})
