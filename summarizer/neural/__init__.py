"""PyTorch code, for the `neural` extra. Importing this package says what to install."""

import os

from summarizer._util.extras import require

_torch = require("torch", "neural")
require("safetensors", "neural")

DEVICE = "cuda" if _torch.cuda.is_available() else "cpu"

if hasattr(os, "register_at_fork"):
    # OpenMP's threads do not survive a fork, and a child would wait for them forever.
    os.register_at_fork(after_in_child=lambda: _torch.set_num_threads(1))
