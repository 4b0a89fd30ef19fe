"""Sentence vectors from a pretrained BERT: the mean of its last layer."""

import re
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import lru_cache
from itertools import groupby
from pathlib import Path

import numpy as np
import torch

from summarizer._util.arrays import Floats
from summarizer._util.extras import require
from summarizer.errors import ModelError
from summarizer.neural import best_device

WINDOW = 128  # Tokens. A longer sentence is read in several windows.

_transformers = require("transformers", "neural")
_hub = require("huggingface_hub", "neural")

_STEP = 4
_BATCH_TOKENS = {"cuda": 16_384, "cpu": 1024}  # A processor's cache holds no more.
_HUB_NAME = re.compile(r"(\w[\w.-]*)/\w[\w.-]*", re.ASCII)
_FILES = ["config.json", "model*.safetensors*", "tokenizer*", "special_tokens_map.json", "vocab.*"]
_LOADING = threading.Lock()


class Encoder:
    def __init__(self, folder: str | Path, device: str) -> None:
        self._device, precision = device, _precision(device)
        safely = {"local_files_only": True, "trust_remote_code": False}
        try:
            model, report = _transformers.AutoModel.from_pretrained(
                folder, use_safetensors=True, dtype=precision, output_loading_info=True, **safely
            )
            tokenizer = _transformers.AutoTokenizer.from_pretrained(folder, **safely)
            self._tokenizer = tokenizer.backend_tokenizer
            if any("pooler" not in name for name in report["missing_keys"]):
                raise ValueError("some of its weights are missing")
            if len(tokenizer) <= len(tokenizer.all_special_ids):
                raise ValueError("its vocabulary is missing")
            if model.config.is_encoder_decoder:
                raise ValueError("it has a decoder")
        except Exception as error:  # Each of the file formats has errors of its own.
            raise ModelError(
                f"cannot load an encoder from {folder}; it must be a model like BERT, with "
                f"safetensors weights and no code of its own: {error}"
            ) from error
        self._model = model.to(device).eval()
        self._pad = tokenizer.pad_token_id or 0
        positions = getattr(model.config, "max_position_embeddings", WINDOW + _STEP) - _STEP
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(min(WINDOW, positions // _STEP * _STEP))

    def encode(self, sentences: Sequence[str]) -> Floats:
        """A row for each. It does not depend on the other sentences."""
        windows = [
            (number, window.ids)
            for number, first in enumerate(map(self._tokenizer.encode, sentences))
            for window in (first, *first.overflowing)
        ]
        sums = np.zeros((len(sentences), self._model.config.hidden_size))
        # A window's own length decides its padding, so every batch rounds it the same way.
        windows.sort(key=lambda window: _padded(window[1]))
        for length, group in groupby(windows, lambda window: _padded(window[1])):
            numbers, rows = zip(*group, strict=True)
            size = _BATCH_TOKENS[self._device] // length
            for start in range(0, len(rows), size):
                batch = slice(start, start + size)
                np.add.at(sums, list(numbers[batch]), self._sums(rows[batch], length))
        counts = np.bincount([n for n, _ in windows], [len(ids) for _, ids in windows])
        means: Floats = sums / np.maximum(counts, 1)[:, None]
        return means

    @torch.inference_mode()
    def _sums(self, rows: Sequence[list[int]], length: int) -> Floats:
        ids = torch.tensor([row + [self._pad] * (length - len(row)) for row in rows])
        mask = (torch.arange(length) < torch.tensor([[len(row)] for row in rows])).to(self._device)
        states = self._model(input_ids=ids.to(self._device), attention_mask=mask).last_hidden_state
        sums: Floats = (states.float() * mask[:, :, None]).sum(1).cpu().numpy()
        return sums


def load_encoder(name: str) -> Encoder:
    """A folder, or a model on the Hugging Face hub, which is downloaded only once."""
    with _LOADING:
        return _load(name, best_device())  # So a fork never gets its parent's copy on the GPU.


@lru_cache(maxsize=2)
def _load(name: str, device: str) -> Encoder:
    with _silence():
        if name and (folder := Path(name).expanduser()).is_dir():
            return Encoder(folder, device)
        if not (parts := _HUB_NAME.fullmatch(name)) or Path(parts[1]).is_dir():
            raise ModelError(f"the encoder {name!r} is neither a folder nor a hub's owner/name")
        with suppress(OSError, ValueError, ModelError):  # It is not in the cache, or not whole.
            return Encoder(
                _hub.snapshot_download(name, allow_patterns=_FILES, local_files_only=True), device
            )
        try:
            folder = _hub.snapshot_download(name, allow_patterns=_FILES)
        except Exception as error:  # The hub's client passes on those of its HTTP library.
            raise ModelError(
                f"the encoder {name} is not on this machine, and cannot be downloaded "
                f"({type(error).__name__}); where the hub can be reached, run `hf download {name} "
                "--local-dir FOLDER`, and give that folder as the encoder"
            ) from error
        return Encoder(folder, device)


@contextmanager
def _silence() -> Iterator[None]:
    logging = _transformers.logging
    level, had_bars = logging.get_verbosity(), logging.is_progress_bar_enabled()
    logging.set_verbosity_error()
    logging.disable_progress_bar()
    try:
        yield
    finally:
        logging.set_verbosity(level)
        if had_bars:
            logging.enable_progress_bar()


def _precision(device: str) -> torch.dtype:
    """bfloat16 is three times as fast on a processor that has it, and slower on any other."""
    has_bfloat16 = device == "cpu" and torch.cpu.get_capabilities().get("avx512_bf16")
    return torch.bfloat16 if has_bfloat16 else torch.float32


def _padded(ids: list[int]) -> int:
    return max(len(ids) + -len(ids) % _STEP, _STEP)
