"""`Summarizer`: a model, its tokenizer, and every call that users make on an article."""

import hashlib
import os
from collections.abc import Iterable, Iterator, Mapping
from functools import partial
from typing import Any

from summarizer._util.arrays import Floats
from summarizer._util.decoding import WordList, read_words
from summarizer._util.extras import MissingExtra
from summarizer.article import Article
from summarizer.digesting import Digest, digest_of
from summarizer.drafting import drafts, finders, summary_of
from summarizer.errors import (
    InputError,
    SummarizerError,
    UnsupportedLanguage,
    WrongLanguage,
    check_choice,
    check_count,
    check_length,
    check_type,
)
from summarizer.keyword_methods import Keyword, KeywordMethod
from summarizer.languages import DEFAULT_LANGUAGE, LANGUAGES, load_language
from summarizer.methods import Method
from summarizer.model import Model, bundled_fingerprint, bundled_model, load_model
from summarizer.options import KeywordOptions, SummaryOptions
from summarizer.records import Columns, Failure, Record, records_of
from summarizer.related import Topic, topics_of, vector_of
from summarizer.summary import Summary
from summarizer.text.detection import NAMES, check_language, detect
from summarizer.text.document import Clause, Sentence
from summarizer.text.markup import to_plain
from summarizer.text.wrapping import unwrap
from summarizer.tokenizer import Tokenizer

MAX_LENGTH = 2_000_000


class Summarizer:
    """Summaries and keywords from one model, or from the bundled model of each language.

    `user_dict` adds to the model's dictionary, and `stopwords` replaces its stop list; each is a
    file's path or the words themselves. An instance can be shared by threads, forked and pickled.
    """

    def __init__(
        self,
        model: str | os.PathLike[str] | Model | None = None,
        *,
        user_dict: WordList | None = None,
        stopwords: WordList | None = None,
        segmenter: str | None = None,
        max_length: int = MAX_LENGTH,
    ) -> None:
        check_type("model", model, (str, os.PathLike, Model, type(None)), "a folder's path")
        check_count("max_length", max_length)
        self.max_length = max_length
        self._model = load_model(model) if isinstance(model, str | os.PathLike) else model
        self._custom = (
            segmenter,
            read_words("stopwords", stopwords),
            read_words("user_dict", user_dict),
        )
        self.language = self._model.tokenizer.language_code if self._model else None
        self._tokenizers: dict[str, Tokenizer] = {}
        if segmenter is not None:
            self._tokenizer(self.model())

    def summarize(
        self,
        article: str,
        *,
        title: str | None = None,
        sentences: int | None = None,
        ratio: float | None = None,
        max_chars: int | None = None,
        method: str | Method = "default",
        settings: Mapping[str, Any] | None = None,
        language: str | None = None,
        markup: str = "auto",
        compress: bool = False,
    ) -> str:
        """The article's summary: three sentences, or what fits in `max_chars`.

        It is the text of `extract`, which explains the options.
        """
        options = SummaryOptions(
            sentences, ratio, max_chars, compress, method, settings, language, markup
        )
        return drafts([self.read(article, title, language, markup)], options)[0].text

    def extract(
        self,
        article: str,
        *,
        title: str | None = None,
        sentences: int | None = None,
        ratio: float | None = None,
        max_chars: int | None = None,
        method: str | Method = "default",
        settings: Mapping[str, Any] | None = None,
        language: str | None = None,
        markup: str = "auto",
        compress: bool = False,
    ) -> Summary:
        """A summary with its sentences, their offsets and their scores.

        The budget is three sentences, unless `sentences`, `ratio` or `max_chars` sets another.
        `compress` lets any sentence drop clauses. `settings` overrides the method's constants.
        """
        options = SummaryOptions(
            sentences, ratio, max_chars, compress, method, settings, language, markup
        )
        read = self.read(article, title, language, markup)  # Unwrap, fold, split and clean.
        (draft,) = drafts([read], options)  # Tokenize, rank and select.
        return summary_of(read, draft, options)

    def extract_many(
        self,
        records: Iterable[Any],
        *,
        workers: int | None = None,
        sentences: int | None = None,
        ratio: float | None = None,
        max_chars: int | None = None,
        method: str | Method = "default",
        settings: Mapping[str, Any] | None = None,
        language: str | None = None,
        markup: str = "auto",
        compress: bool = False,
    ) -> Iterator[Summary | Failure]:
        """Lazily, in order, on every core. A bad record gives a `Failure`, and the rest go on.

        A record is a string, or a mapping with `text` and perhaps `id` and `title`.
        """
        from summarizer.parallel import map_records, worker_count

        checked = SummaryOptions(
            sentences, ratio, max_chars, compress, method, settings, language, markup
        )
        workers = worker_count(checked.resolved.workers(workers))
        if workers == 1:
            task = partial(self.extract_records, options=checked)
            return (result for _, result in map_records(task, records_of(records, Columns()), 0))
        detached = partial(_detached_summaries, self, checked)
        results = map_records(detached, records_of(records, Columns()), workers)
        return (self._attached(record, result, checked) for record, result in results)

    def extract_records(
        self, records: list[Record], options: SummaryOptions, keywords: KeywordOptions | None = None
    ) -> list[Summary | Failure]:
        """One batch, in this process. `keywords` says how each summary finds its own."""
        read = [self._try_record(record, options) for record in records]
        articles = [item for item in read if isinstance(item, Article)]
        try:
            drafted = iter(drafts(articles, options))
        except MissingExtra as error:
            if error.extra not in LANGUAGES:  # The method's own, which every record needs.
                raise
            if len(records) == 1:
                return [Failure.of(records[0], error)]
            return [self.extract_records([record], options, keywords)[0] for record in records]
        return [
            summary_of(item, next(drafted), options, keywords, record.id)
            if isinstance(item, Article)
            else item
            for record, item in zip(records, read, strict=True)
        ]

    def keywords(
        self,
        article: str,
        *,
        title: str | None = None,
        top: int = 10,
        method: str | KeywordMethod = "default",
        settings: Mapping[str, Any] | None = None,
        implied: bool = False,
        language: str | None = None,
        markup: str = "auto",
    ) -> list[str]:
        """The article's tags, best first: the texts of `extract_keywords`."""
        options = KeywordOptions(top, method, settings, implied, language, markup)
        found = options.resolved.find(self.read(article, title, language, markup), top)
        return [keyword.text for keyword in found]

    def extract_keywords(
        self,
        article: str,
        *,
        title: str | None = None,
        top: int = 10,
        method: str | KeywordMethod = "default",
        settings: Mapping[str, Any] | None = None,
        implied: bool = False,
        language: str | None = None,
        markup: str = "auto",
    ) -> list[Keyword]:
        """Best first. `implied` also admits words of the article's topics that it never uses."""
        options = KeywordOptions(top, method, settings, implied, language, markup)
        return options.resolved.find(self.read(article, title, language, markup), top)

    def split_sentences(
        self, article: str, *, language: str | None = None, markup: str = "auto"
    ) -> list[Sentence]:
        """Every sentence, boilerplate included."""
        plain, code = self._plain(article, language, markup)
        rules = load_language(code)
        text = unwrap(plain, rules)
        return [text.sentence(span) for span in rules.split(text)]

    def split_clauses(
        self,
        article: str,
        *,
        title: str | None = None,
        language: str | None = None,
        markup: str = "auto",
    ) -> list[Clause]:
        """Every clause that a summary could hold, and the junk between them."""
        return self.read(article, title, language, markup).document.all_clauses()

    def digest(
        self,
        reports: Iterable[str | Mapping[str, Any] | Record],
        *,
        max_chars: int | None = None,
        language: str | None = None,
        markup: str = "auto",
    ) -> Digest:
        """One summary of several reports on a story, with the report of each sentence.

        A report is a string, or a mapping with `text` and perhaps `id`, `title` and `date`. The
        latest report's figures win. `max_chars` defaults to 300 in Chinese, and to as much in
        other languages. A report that cannot be read is listed in `.failures`.
        """
        SummaryOptions(max_chars=max_chars, language=language, markup=markup)
        read = partial(self.read_record, language=language, markup=markup)
        return digest_of(records_of(reports, Columns()), read, max_chars)

    def vector(
        self,
        article: str,
        *,
        title: str | None = None,
        language: str | None = None,
        markup: str = "auto",
    ) -> Floats:
        """A unit vector. The dot product of two from one model says how related their articles are.

        An article without words gets zeros, and so is related to nothing.
        """
        return vector_of(self.read(article, title, language, markup))

    def topics(
        self,
        article: str,
        *,
        title: str | None = None,
        top: int = 5,
        language: str | None = None,
        markup: str = "auto",
    ) -> list[Topic]:
        """The article's main LDA topics, the largest first, with their shares and top words."""
        check_count("top", top)
        return topics_of(self.read(article, title, language, markup), top)

    def model(self, language: str | None = None) -> Model:
        """Its own model, or else the bundled one of that language."""
        return self._model or bundled_model(language or DEFAULT_LANGUAGE)

    def read(
        self,
        article: str,
        title: str | None = None,
        language: str | None = None,
        markup: str = "auto",
    ) -> Article:
        """The article as methods see it: its prose, in sentences and clauses, with a model."""
        if title is not None:
            check_type("title", title, str, "a string")
        plain, code = self._plain(article, language, markup)
        model = self.model(code)
        tokenizer = self._tokenizer(model)
        return Article(tokenizer.read(plain, title), model, tokenizer)

    def read_record(
        self, record: Record, language: str | None = None, markup: str = "auto"
    ) -> Article:
        if record.error:
            raise InputError(record.error)
        return self.read(record.text, record.title, language, markup)

    def signature(self) -> str:
        """Equal for two instances that give the same results."""
        models = (
            [self._model.fingerprint] if self._model else list(map(bundled_fingerprint, LANGUAGES))
        )
        return hashlib.sha256(ascii((models, self._custom, self.max_length)).encode()).hexdigest()

    def _try_record(self, record: Record, options: SummaryOptions) -> Article | Failure:
        try:
            return self.read_record(record, options.language, options.markup)
        except SummarizerError as error:
            return Failure.of(record, error)

    def _plain(self, article: str, language: str | None, markup: str) -> tuple[str, str]:
        """The article without markup, and its language."""
        check_type("article", article, str, "a string")
        check_length("article", article, self.max_length)
        plain = to_plain(article, markup)
        own = self.language
        if language is not None:
            check_choice("language", language, LANGUAGES)
            if own not in (None, language):
                raise WrongLanguage(f"language is {language!r}, and the model is for {own!r}")
            return plain, language
        if own:
            check_language(plain, own)
            return plain, own
        if (detected := detect(plain) or DEFAULT_LANGUAGE) not in LANGUAGES:
            raise UnsupportedLanguage(
                f"the text seems to be {NAMES[detected]}, which is not supported; "
                f"if it is not, set language to one of: {', '.join(LANGUAGES)}"
            )
        return plain, detected

    def _tokenizer(self, model: Model) -> Tokenizer:
        code = model.tokenizer.language_code
        if code not in self._tokenizers:
            segmenter, stopwords, user_dict = self._custom
            if code != (self.language or DEFAULT_LANGUAGE):
                segmenter = None  # The other bundled languages have only their own.
            self._tokenizers[code] = model.tokenizer.customized(segmenter, stopwords, user_dict)
        return self._tokenizers[code]

    def _attached(self, record: Record, result: Any, options: SummaryOptions) -> Summary | Failure:
        if isinstance(result, Failure):
            return result
        read = partial(self.read_record, record, options.language, options.markup)
        return Summary(**result, **finders(read, options))


def _detached_summaries(
    summarizer: Summarizer, options: SummaryOptions, records: list[Record]
) -> list[Any]:
    """As plain values, since pickling a `Summary` would find its keywords."""
    results = summarizer.extract_records(records, options)
    return [result.values() if isinstance(result, Summary) else result for result in results]
