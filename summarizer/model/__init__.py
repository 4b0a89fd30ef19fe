"""A trained model: plain arrays and a manifest, on disk and in memory."""

from summarizer.model.model import Model
from summarizer.model.storage import (
    bundled_fingerprint,
    bundled_model,
    check_destination,
    load_model,
    save_model,
)

__all__ = [
    "Model",
    "bundled_fingerprint",
    "bundled_model",
    "check_destination",
    "load_model",
    "save_model",
]
