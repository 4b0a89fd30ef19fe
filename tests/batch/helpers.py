import os
import subprocess
import sys
import time

import pytest

posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals, limits or modes")
BATCH = [sys.executable, "-m", "summarizer", "batch"]


def limit_files_to(size):
    """For `preexec_fn`: a write past this size fails, as on a full disk."""
    import resource

    return lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))


def start(path, output, *options, **how):
    """A batch in its own process, returned once it has written some rows."""
    command = [*BATCH, path, "-o", output, *options]
    process = subprocess.Popen(command, stderr=subprocess.PIPE, text=True, **how)
    journal = output.with_name(f".{output.name}.partial")
    while process.poll() is None and not (journal.exists() and journal.stat().st_size > 20_000):
        time.sleep(0.005)
    return process
