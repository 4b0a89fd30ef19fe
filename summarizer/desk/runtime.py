"""ONNX Runtime, on one thread and with its telemetry off."""

import os
from typing import Any

# Its builds report to Microsoft unless this is set before it starts.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")

import onnxruntime

_ERRORS_ONLY = 3


def session_of(network: bytes) -> Any:
    """With no threads of its own, a session can be shared by the caller's, and survives a fork."""
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    options.enable_mem_pattern = False  # It would keep a plan for every length of article.
    options.log_severity_level = _ERRORS_ONLY
    return onnxruntime.InferenceSession(network, options, providers=["CPUExecutionProvider"])
