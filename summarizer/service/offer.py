"""What a service offers: the languages and methods that worked when it tried them at its start.

Trying them also loads them, so no request ever waits for a model or starts a download.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any

from summarizer._util.extras import MissingExtra
from summarizer.engine import Summarizer
from summarizer.errors import ModelError
from summarizer.keyword_methods import KEYWORD_METHODS
from summarizer.languages import LANGUAGES, load_language
from summarizer.methods import METHODS, SummRank
from summarizer.service.config import Config
from summarizer.service.replies import Unavailable
from summarizer.view import render


@dataclass
class Choices:
    """Methods of one kind."""

    ready: list[str] = field(default_factory=list)
    unavailable: dict[str, str] = field(default_factory=dict)  # With the reason for each.

    def try_each(self, names: Iterable[str], attempt: Callable[[str], object]) -> None:
        for name in names:
            try:
                attempt(name)
                self.ready.append(name)
            except (ModelError, MissingExtra, Unavailable) as error:
                self.unavailable[name] = str(error)

    def check(self, name: str) -> None:
        """The library itself refuses an unknown name."""
        if reason := self.unavailable.get(name):
            raise Unavailable(f"this service has not loaded {name}: {reason}", field="method")


@dataclass
class Offer:
    encoder: str | None
    models: dict[str, str] = field(default_factory=dict)  # A fingerprint for each language,
    samples: dict[str, str] = field(default_factory=dict)  # and an article to try.
    methods: Choices = field(default_factory=Choices)
    keyword_methods: Choices = field(default_factory=Choices)

    def settings(self, method: str, given: dict[str, Any] | None) -> dict[str, Any] | None:
        """A request's own, with those that only the operator may set."""
        if method != SummRank.name:
            return given
        if not self.encoder:
            raise Unavailable("start the service with --encoder")
        return {**(given or {}), "encoder": self.encoder}


def warm(summarizer: Summarizer, config: Config) -> Offer:
    offer = Offer(config.encoder)
    for code in [summarizer.language] if summarizer.language else LANGUAGES:
        try:
            sample = load_language(code).sample
            summary = summarizer.extract(f"<p>{sample}</p>", language=code, max_chars=60)
            render("result.html", summary=summary)
            summarizer.digest([{"text": sample, "date": "2027-01-31"}], language=code)
        except MissingExtra:
            if summarizer.language:
                raise
            continue
        offer.models[code], offer.samples[code] = summary.model, sample
    if config.encoder:  # It was asked for, so the service must not start without it.
        from summarizer.neural.encoder import load_encoder

        load_encoder(config.encoder)

    def summarize(name: str) -> None:
        for sample in offer.samples.values():
            summarizer.extract(sample, method=name, settings=offer.settings(name, None))

    def find_keywords(name: str) -> None:
        for sample in offer.samples.values():
            summarizer.extract_keywords(sample, method=name)

    offer.methods.try_each(METHODS, summarize)
    offer.keyword_methods.try_each(KEYWORD_METHODS, find_keywords)
    return offer
