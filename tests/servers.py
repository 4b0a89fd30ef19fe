"""Start a real server on loopback."""

import os
import socket
import subprocess
import sys
import time
from contextlib import contextmanager

import httpx


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@contextmanager
def running(command, port, **how):
    """A client of the server once it answers, with its process as `.process`."""
    process = subprocess.Popen(
        [sys.executable, "-m", *map(str, command)],
        stderr=subprocess.PIPE,
        stdout=subprocess.DEVNULL,
        **how,
    )
    try:
        with httpx.Client(
            base_url=f"http://127.0.0.1:{port}", timeout=60, trust_env=False
        ) as client:
            for _ in range(1200):
                try:
                    client.get("/health")
                    break
                except httpx.TransportError:
                    assert process.poll() is None, process.stderr.read()
                    time.sleep(0.05)
            client.process = process
            yield client
    finally:
        process.terminate()
        process.communicate(timeout=60)


def service(*options, key=""):
    port = free_port()
    return running(
        ["summarizer", "serve", "--port", port, *options],
        port,
        env={**os.environ, "SUMMARIZER_API_KEY": key},
    )
