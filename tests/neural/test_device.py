"""With stand-ins for PyTorch's answers, so these need no GPU and prove nothing of one."""

import subprocess
import sys

import pytest

from summarizer.model import load_model
from tests.samples import FIXTURES

torch = pytest.importorskip("torch")


@pytest.fixture
def gpu(monkeypatch):
    monkeypatch.setattr(torch.cuda, "is_available", lambda: True)


def test_importing_does_not_ask_for_cuda():
    script = """
import sys, torch
asked = []
torch.cuda.is_available = lambda: asked.append(sys._getframe(1).f_globals["__name__"])
import summarizer.neural.encoder, summarizer.neural.writing
print([name for name in asked if name.startswith("summarizer")])
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "[]\n"


def test_a_fork_of_a_process_that_started_cuda_loads_its_own_encoder(gpu, monkeypatch, tmp_path):
    from summarizer.neural import encoder

    monkeypatch.setattr(encoder, "Encoder", lambda folder, device: device)
    assert encoder.load_encoder(str(tmp_path)) == "cuda"
    monkeypatch.setattr(torch.cuda, "_is_in_bad_fork", lambda: True)
    assert encoder.load_encoder(str(tmp_path)) == "cpu"


def test_a_trained_network_writes_on_the_processor(gpu):
    from summarizer.neural.writing import HybridWriter

    writer = HybridWriter.load(load_model(FIXTURES / "model-format-1-hybrid").writer)
    assert {parameter.device.type for parameter in writer.network.parameters()} == {"cpu"}
