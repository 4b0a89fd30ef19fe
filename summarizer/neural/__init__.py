"""PyTorch code, for the `neural` extra. Importing this package says what to install."""

import os

from summarizer._util.extras import require

_torch = require("torch", "neural")
require("safetensors", "neural")

if hasattr(os, "register_at_fork"):
    # OpenMP's threads do not survive a fork, and a child would wait for them forever.
    os.register_at_fork(after_in_child=lambda: _torch.set_num_threads(1))


def best_device() -> str:
    """Ask only when loading a network: the question starts CUDA, which no later fork can use."""
    usable = not _torch.cuda._is_in_bad_fork() and _torch.cuda.is_available()
    return "cuda" if usable else "cpu"
