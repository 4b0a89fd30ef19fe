"""How a service is set up. It reaches the worker processes through the environment."""

import json
import os
from dataclasses import asdict, dataclass, field
from typing import Any

from summarizer.errors import check_count

API_KEY_VARIABLE = "SUMMARIZER_API_KEY"
MAX_LENGTH = 200_000

_VARIABLE = "SUMMARIZER_SERVICE"


@dataclass(frozen=True)
class Config:
    summarizer: dict[str, Any] = field(default_factory=lambda: {"max_length": MAX_LENGTH})
    language: str | None = None  # For requests that name none.
    max_body: int = 4_000_000  # Bytes.
    max_requests: int = 256  # At once, in each worker.
    encoder: str | None = None  # For `summrank`, since a request may not name one.

    def __post_init__(self) -> None:
        check_count("max_body", self.max_body)
        check_count("max_requests", self.max_requests)

    def load_encoder(self) -> None:
        if self.encoder:
            from summarizer.neural.encoder import load_encoder

            load_encoder(self.encoder)

    def export(self) -> None:
        os.environ[_VARIABLE] = json.dumps(asdict(self))

    @classmethod
    def from_environment(cls) -> "Config":
        return cls(**json.loads(os.environ.get(_VARIABLE, "{}")))


def api_key() -> str:
    return os.environ.get(API_KEY_VARIABLE, "").strip()
