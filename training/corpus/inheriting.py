"""What a newly trained model takes over from older ones."""

import os
from dataclasses import replace
from pathlib import Path

from summarizer.errors import InvalidValue, ModelError
from summarizer.model import Model, load_model
from summarizer.model.storage import MANIFEST

FRESH = "to start again without what it holds, use --fresh"


def older_models(
    base: str | os.PathLike[str] | None, output: str | os.PathLike[str], fresh: bool
) -> tuple[Model | None, Model | None]:
    """The model to take over from, and the one in `output` that is about to be replaced."""
    old, replaced = load_model(base) if base else None, None
    if not fresh and Path(output, MANIFEST).exists():
        try:
            replaced = load_model(output)
        except ModelError as error:
            raise ModelError(f"{error}; {FRESH}") from error
    if not (old and replaced):
        return old or replaced, replaced
    if old.tokenizer.language_code != replaced.tokenizer.language_code:
        raise InvalidValue(f"the model in {output} is for another language than {base}; {FRESH}")
    entries = old.tokenizer.user_dict | replaced.tokenizer.user_dict
    merged = replace(old, tokenizer=replace(old.tokenizer, user_dict=entries))
    return with_parts_of(merged, replaced), replaced


def with_parts_of(model: Model, other: Model) -> Model:
    """With each fitted part that only `other` has."""
    return replace(
        model,
        weights={**other.weights, **model.weights},
        writer=model.writer or other.writer,
        site_tags=model.site_tags or other.site_tags,
        unknown_parts={**other.unknown_parts, **model.unknown_parts},
    )


def parts_of(model: Model) -> list[str]:
    """For the report."""
    parts = {
        "fitted weights": model.weights,
        "dictionary": model.tokenizer.user_dict,
        "hybrid network": model.writer,
        "site tags": model.site_tags,
    }
    return [*(name for name, part in parts.items() if part), *model.unknown_parts]
