"""The state of an unfinished `hybrid` run, in one hidden safetensors file beside its output."""

import hashlib
import json
from collections import defaultdict
from pathlib import Path
from typing import Any

import safetensors.torch
import torch

from summarizer.errors import ModelError
from summarizer.model.storage import write_whole

Tensors = dict[str, torch.Tensor]

_AGAIN = "to start again, use --overwrite without --resume"


class Checkpoint:
    def __init__(self, output: Path) -> None:
        output = output.resolve()
        self.path = output.with_name(f".{output.name}.checkpoint.safetensors")

    def save(self, job: str, groups: dict[str, Tensors], progress: Any) -> None:
        """`job` describes everything that decides the result: a resumed run must match it."""
        tensors = {
            f"{group}/{name}": tensor.detach().cpu().clone()
            for group, members in groups.items()
            for name, tensor in members.items()
        }
        notes = {"job": job, "progress": json.dumps(progress)}
        data = safetensors.torch.save(tensors, {**notes, "digest": _digest(tensors, notes)})
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            write_whole(self.path, data, self.path.with_suffix(".partial"))
        except OSError as error:
            raise ModelError(f"cannot save the checkpoint {self.path}: {error.strerror}") from error

    def load(self) -> tuple[str, dict[str, Tensors], Any]:
        try:
            with safetensors.safe_open(self.path, "pt") as file:
                tensors = {name: file.get_tensor(name).clone() for name in file.keys()}  # noqa: SIM118
                notes = file.metadata() or {}
        except safetensors.SafetensorError as error:
            raise ModelError(f"the checkpoint {self.path} is cut off; {_AGAIN}") from error
        if notes.pop("digest", None) != _digest(tensors, notes):
            raise ModelError(f"the checkpoint {self.path} is damaged; {_AGAIN}")
        groups: dict[str, Tensors] = defaultdict(dict)
        for path, tensor in tensors.items():
            group, _, name = path.partition("/")
            groups[group][name] = tensor
        return notes["job"], groups, json.loads(notes["progress"])

    def mismatch(self) -> ModelError:
        return ModelError(f"cannot resume {self.path}: the pairs or the settings changed; {_AGAIN}")


def _digest(tensors: Tensors, notes: dict[str, str]) -> str:
    digest = hashlib.sha256(repr(sorted(notes.items())).encode())
    digest.update(safetensors.torch.save(tensors))
    return digest.hexdigest()
