"""Read and write a model folder.

Arrays are named after their content and the manifest is swapped in last, so a crash or a
concurrent reader sees the old model or the new one.
"""

import hashlib
import io
import json
import os
import re
from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
import summarizer_models

from summarizer.errors import ModelError, check_choice
from summarizer.languages import LANGUAGES
from summarizer.model.model import CORRECTION, Model, SavedWriter
from summarizer.model.site_tags import SiteTags
from summarizer.tokenizer import Tokenizer

FORMAT = "topic-summarizer"
FORMAT_VERSION = 1
MANIFEST = "manifest.json"

_ARRAYS = ("vectors", "topic_log_counts", "topic_prior", "document_frequency")
_SITE_TAGS = "site_tags"
_PARTS = {"words", *_ARRAYS, "writer", "writer_words", _SITE_TAGS}
_DATA_FILE = re.compile(r"[a-z_]+-([0-9a-f]{16})\.(?:np[yz]|json|safetensors)")
_BUNDLED_CORRECTIONS = ("1add9cee39fbf639", "f6ae6c0eda9551f2")  # Of releases 0.1 and 0.2.
_LARGEST = 2e9
_LOCK = ".model.lock"
_PARTIAL = ".model.partial"


@cache
def bundled_model(language: str) -> Model:
    return load_model(_bundled_folder(language))


def bundled_fingerprint(language: str) -> str:
    return _digest(_read(_bundled_folder(language) / MANIFEST))


def _bundled_folder(language: str) -> Path:
    check_choice("language", language, LANGUAGES)
    return Path(summarizer_models.__file__).with_name(language)


def load_model(folder: str | os.PathLike[str]) -> Model:
    path = Path(folder, MANIFEST)
    manifest = _read(path)
    while True:
        try:
            return _parse(path, manifest)
        except ModelError:
            # A writer may have replaced the model, and removed the old arrays, as we read.
            if (current := _read(path)) == manifest:
                raise
            manifest = current


def save_model(
    model: Model,
    folder: str | os.PathLike[str],
    *,
    overwrite: bool = False,
    replacing: str | None = None,
) -> str:
    """Returns the new fingerprint. `replacing` is the one that the folder must still have."""
    from filelock import FileLock

    folder = Path(folder)
    check_destination(folder, overwrite=overwrite)
    parts = _parts(model)
    files = {part: name for part, (name, _) in parts.items()}
    manifest = _manifest(model, files)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with FileLock(folder / _LOCK):
            check_destination(folder, overwrite=overwrite)
            if replacing and _digest(_read(folder / MANIFEST)) != replacing:
                raise ModelError(f"another run changed the model in {folder}; run this one again")
            for name, data in parts.values():
                write_whole(folder / name, data, folder / _PARTIAL)
            write_whole(folder / MANIFEST, manifest, folder / _PARTIAL)
            for path in folder.iterdir():
                if _DATA_FILE.fullmatch(path.name) and path.name not in files.values():
                    path.unlink()
    except OSError as error:
        raise ModelError(f"cannot save the model in {folder}: {error.strerror}") from error
    return _digest(manifest)


def check_destination(folder: str | os.PathLike[str], *, overwrite: bool) -> None:
    """Training calls this first, so that it does not fail after hours of work."""
    folder = Path(folder)
    nearest = next(path for path in (folder, *folder.absolute().parents) if path.exists())
    if not nearest.is_dir() or not os.access(nearest, os.W_OK):
        raise ModelError(f"cannot save the model in {folder}: {nearest} is not a writable folder")
    if nearest != folder:
        return
    names = {path.name for path in folder.iterdir()} - {_LOCK, _PARTIAL}
    if all(map(_DATA_FILE.fullmatch, names)):
        return  # Empty, or what a killed first save left.
    if MANIFEST not in names or f'"{FORMAT}"'.encode() not in _read(folder / MANIFEST)[:100]:
        raise ModelError(f"{folder} holds files and is not a model; choose a new or empty folder")
    if not overwrite:
        raise ModelError(f"{folder} already holds a model; to replace it, use --overwrite")


def _parts(model: Model) -> dict[str, tuple[str, bytes]]:
    """Each part's file name and content."""
    contents = {"words": (_json(model.words), "json")}
    contents |= {name: (_npy(getattr(model, name)), "npy") for name in _ARRAYS}
    if model.writer:
        contents["writer_words"] = (_json(model.writer.words), "json")
        contents["writer"] = (model.writer.weights, "safetensors")
    if model.site_tags:
        contents[_SITE_TAGS] = (model.site_tags.to_bytes(), "npz")
    return {
        part: (f"{part}-{_digest(data)}.{suffix}", data)
        for part, (data, suffix) in contents.items()
    } | dict(model.unknown_parts)


def _manifest(model: Model, files: dict[str, str]) -> bytes:
    tokenizer = model.tokenizer
    # Older releases forget a file that they do not know, but keep the settings and every .npz.
    spare_name = {_SITE_TAGS: files[_SITE_TAGS]} if _SITE_TAGS in files else {}
    return _json(
        {
            "format": FORMAT,
            "format_version": FORMAT_VERSION,
            "language": tokenizer.language_code,
            "segmenter": tokenizer.segmenter,
            "files": files,
            "settings": {**model.settings, **spare_name},
            "corpus": model.corpus,
            "weights": model.weights,
            "user_dict": sorted(tokenizer.user_dict),
            "stopwords": sorted(tokenizer.stopwords),
        },
        indent=1,
    )


def _parse(path: Path, data: bytes) -> Model:
    try:
        manifest = json.loads(data)
        if manifest["format_version"] > FORMAT_VERSION:
            raise ModelError(
                f"{path} has format version {manifest['format_version']}, and this release reads "
                f"up to {FORMAT_VERSION}; upgrade topic-summarizer"
            )
        files, settings = dict(manifest["files"]), dict(manifest["settings"])
        if (spare_name := settings.pop(_SITE_TAGS, None)) and path.with_name(spare_name).exists():
            files.setdefault(_SITE_TAGS, spare_name)
        word_lists = [frozenset(map(str, manifest[name])) for name in ("stopwords", "user_dict")]
        model = Model(
            tokenizer=Tokenizer(manifest["language"], manifest["segmenter"], *word_lists),
            words=_data_file(path, files["words"], json.load),
            **{name: _data_file(path, files[name], np.lib.format.read_array) for name in _ARRAYS},
            corpus=dict(manifest["corpus"]),
            settings=settings,
            weights=_own_weights(manifest["weights"]),
            fingerprint=_digest(data),
            writer=_writer(path, files) if "writer" in files else None,
            site_tags=(
                _data_file(path, files[_SITE_TAGS], SiteTags.from_file)
                if _SITE_TAGS in files
                else None
            ),
            unknown_parts={
                part: (name, _data_file(path, name, io.BytesIO.getvalue))
                for part, name in files.items()
                if part not in _PARTS
            },
        )
        _check_consistent(model)
    except ModelError:
        raise
    except Exception as error:  # The parsers of JSON and of arrays raise many kinds.
        cause = f"{error} is missing" if isinstance(error, KeyError) else error
        raise ModelError(f"{path} is damaged: {cause}") from error
    return model


def _own_weights(groups: Mapping[str, Any]) -> dict[str, dict[str, Any]]:
    """A copy of a correction that was once bundled gives way to the reader."""
    return {
        group: dict(weights)
        for group, weights in groups.items()
        if _digest(json.dumps(weights, sort_keys=True).encode()) not in _BUNDLED_CORRECTIONS
    }


def _writer(path: Path, files: Mapping[str, str]) -> SavedWriter:
    words = _data_file(path, files["writer_words"], json.load)
    return SavedWriter(words, _data_file(path, files["writer"], io.BytesIO.getvalue))


def _check_consistent(model: Model) -> None:
    check_choice("segmenter", model.tokenizer.segmenter, model.tokenizer.language.segmenters)
    words, topics = len(model.words), len(model.topic_prior)
    if (
        set(map(type, model.words)) != {str}
        or [getattr(model, name).dtype.kind for name in _ARRAYS] != ["f", "f", "f", "i"]
        or [getattr(model, name).shape for name in _ARRAYS]
        != [(words, model.vectors[0].size or 1), (words, topics or 1), (topics,), (words,)]
    ):
        raise ValueError("its arrays do not belong together")
    numbers = [
        number
        for group, weights in model.weights.items()
        for value in weights.values()
        for number in (value if group == CORRECTION and isinstance(value, list) else [value])
    ]
    if not (
        all(abs(number) < _LARGEST for number in numbers)
        and 1 <= model.corpus["articles"] < _LARGEST
        and 0 <= model.document_frequency.min() <= model.document_frequency.max() < _LARGEST
        and 0 < model.topic_prior.min() <= model.topic_prior.max() < _LARGEST
    ):
        raise ValueError("a weight or a count is out of range")
    with np.errstate(over="ignore"):  # Training saves halves, whose sums cannot overflow.
        if not np.isfinite(model.vectors.astype(np.float16, copy=False)).all():
            raise ValueError("a word vector is out of range")


def _data_file(manifest: Path, name: str, parse: Callable[[io.BytesIO], Any]) -> Any:
    if not (named := _DATA_FILE.fullmatch(name)):
        raise ValueError(f"{name!r} is not the name of a model file")
    data = _read(path := manifest.with_name(name))
    if _digest(data) != named[1]:
        raise ModelError(f"{path} is cut off or damaged; copy the model again, or retrain it")
    return parse(io.BytesIO(data))


def _read(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise ModelError(f"cannot read the model file {path}: {error.strerror}") from error


def write_whole(path: Path, data: bytes, partial: Path) -> None:
    """Through `partial`, so that `path` never holds half of it."""
    try:
        with partial.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def _json(value: object, indent: int | None = None) -> bytes:
    return (json.dumps(value, ensure_ascii=False, indent=indent) + "\n").encode()


def _npy(array: Any) -> bytes:
    np.save(buffer := io.BytesIO(), array, allow_pickle=False)
    return buffer.getvalue()


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]
