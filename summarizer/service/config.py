"""How a service is set up."""

import os
from dataclasses import dataclass, field
from typing import Any

from summarizer.engine import Summarizer
from summarizer.errors import check_count, check_number
from summarizer.model import bundled_model

API_KEY_VARIABLE = "SUMMARIZER_API_KEY"
MAX_LENGTH = 200_000


@dataclass(frozen=True)
class Config:
    summarizer: dict[str, Any] = field(default_factory=lambda: {"max_length": MAX_LENGTH})
    language: str | None = None  # The only one to serve.
    encoder: str | None = None  # For `summrank`, since a request may not name one.
    workers: int = 1
    max_body: int = 4_000_000  # Bytes.
    max_requests: int = 256  # At once.
    max_seconds: float = 20  # A wait and then the work, so twice this, fit in a proxy's minute.

    def __post_init__(self) -> None:
        for name in ("workers", "max_body", "max_requests"):
            check_count(name, getattr(self, name))
        check_number("max_seconds", self.max_seconds, 0.1)

    def load_summarizer(self) -> Summarizer:
        """From the model folder and the word lists as they are now."""
        arguments = dict(self.summarizer)
        if self.language and not arguments.get("model"):
            # Given a model, a `Summarizer` refuses a text that is clearly in another language.
            arguments["model"] = bundled_model(self.language)
        summarizer = Summarizer(**arguments)
        summarizer.split_sentences("", language=self.language)  # The two must agree.
        return summarizer


def api_key() -> str:
    return os.environ.get(API_KEY_VARIABLE, "").strip()
