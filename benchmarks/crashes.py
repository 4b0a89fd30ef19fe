"""Kill batch runs and training at random moments, and stop their writes at random sizes.

After each, the output must be absent, the old one, or the whole new one; and running the command
again must end with the same bytes as a run that nothing disturbed.
"""

import os
import random
import resource
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from benchmarks.common import show, write_jsonl
from summarizer import SummarizerError
from summarizer.model import load_model
from tests.samples import FIXTURES, corpus

ROUNDS = 10

_TRAIN = ["-c", "import sys; from training.cli import main; sys.exit(main())"]


def run(command: list, seconds: float | None = None, largest_file: int = 1 << 40) -> int:
    process = subprocess.Popen(
        [sys.executable, *map(str, command), "--quiet"],
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (largest_file, largest_file)),
    )
    with suppress(subprocess.TimeoutExpired):
        process.wait(seconds)
    process.kill()
    messages = process.communicate()[1]
    assert b"Traceback" not in messages, messages.decode()
    return process.returncode


def content(output: Path) -> object:
    if output.is_file():
        return output.read_bytes()
    try:
        return load_model(output).fingerprint
    except SummarizerError:
        return "unreadable" if output.exists() else None


def disturb(command: list, output: Path, reset: Callable[[], object]) -> list[int]:
    """How many runs were killed, and how many ran out of room."""
    generator, stopped = random.Random(0), [0, 0]
    reset()
    old, began = content(output), time.monotonic()
    assert run(command) == 0
    seconds, new = time.monotonic() - began, content(output)
    for number in range(2 * ROUNDS):
        reset()
        kill, size = generator.uniform(0.3, 1) * seconds, int(10 ** generator.uniform(2, 6))
        stopped[number % 2] += (
            run(command, largest_file=size) if number % 2 else run(command, kill)
        ) != 0
        assert content(output) in (old, new), "the output is neither the old one nor the new"
        assert run(command) == 0 and content(output) == new, "the second run differs"
    return stopped


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        os.environ["TMPDIR"] = name  # A killed run cannot remove its work files.
        folder, base = Path(name, "output"), FIXTURES / "model-format-1"
        many, few = (write_jsonl(Path(name, f"{n}.jsonl"), corpus(n)) for n in (4000, 200))
        model, table = folder / "model", folder / "out.csv"
        hybrid = ["hybrid", few, "--model", base, "--size", 16, "--epochs", 4, "--resume"]
        commands = {
            "batch": (["-m", "summarizer", "batch", many, "--resume"], table),
            "corpus": ([*_TRAIN, "corpus", many, "--workers", 1, "--passes", 1, "--force"], model),
            "weights": ([*_TRAIN, "weights", few, "--model", base, "--no-grid", "--force"], model),
            "hybrid": ([*_TRAIN, *hybrid, "--force"], model),
        }

        def reset() -> None:
            shutil.rmtree(folder, ignore_errors=True)
            shutil.copytree(base, model)

        rows = [
            [label, *disturb([*command, "-o", output], output, reset)]
            for label, (command, output) in commands.items()
        ]
    show([f"Of {ROUNDS} runs each, with nothing lost", "killed", "out of room"], *rows)


if __name__ == "__main__":
    main()
