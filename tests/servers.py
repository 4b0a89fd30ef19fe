"""Start real servers on loopback."""

import os
import re
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import httpx
import pytest

ROOT = Path(__file__).parents[1]

_NGINX = """
daemon off;
master_process off;
pid nginx.pid;
events {}
http {
    access_log off;
    client_body_temp_path body;
    proxy_temp_path proxy;
    fastcgi_temp_path fastcgi;
    uwsgi_temp_path uwsgi;
    scgi_temp_path scgi;
    server { listen 127.0.0.1:%d; %s }
}
"""


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def program(*names):
    """The path of the first that is installed. Without one, the test is skipped, except in CI."""
    path = os.pathsep.join([os.environ["PATH"], "/usr/sbin"])
    found = next(filter(None, (shutil.which(name, path=path) for name in names)), None)
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{names[0]} is not installed")
    return found


def eventually(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return result


@contextmanager
def started(command, **how):
    """A process, whose `.log()` is what it has written to standard error."""
    with tempfile.TemporaryDirectory() as folder, Path(folder, "log").open("wb") as log:
        process = subprocess.Popen(
            list(map(str, command)), stderr=log, stdout=subprocess.DEVNULL, **how
        )
        process.log = lambda: Path(log.name).read_text("utf-8")
        try:
            yield process
        finally:
            process.terminate()
            process.wait(timeout=60)


@contextmanager
def answering(command, address, **how):
    """A client of the server once it answers, with its process as `.process`."""
    with (
        started(command, **how) as process,
        httpx.Client(base_url=address, timeout=60, trust_env=False) as client,
    ):

        def answers():
            assert process.poll() is None, process.log()
            try:
                return client.get("/health")
            except httpx.TransportError:
                return None

        eventually(answers, 180)
        client.process = process
        yield client


def running(command, port, **how):
    return answering([sys.executable, "-m", *command], f"http://127.0.0.1:{port}", **how)


def service(*options, key="", module="summarizer", environment=None, **how):
    port = free_port()
    variables = {**os.environ, "SUMMARIZER_API_KEY": key, **(environment or {})}
    command = [module, "serve", "--port", port, *options]
    return running(command, port, env=variables, **{"cwd": ROOT, **how})


@contextmanager
def behind_nginx(client):
    """The service under /summarizer/, with the very settings that its manual gives."""
    manual = (ROOT / "docs/service.md").read_text("utf-8")
    location = re.search(r"```nginx\n(.*?)```", manual, re.DOTALL)[1]
    location, port = location.replace(":8000", f":{client.base_url.port}"), free_port()
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "nginx.conf").write_text(_NGINX % (port, location))
        command = [program("nginx"), "-p", folder, "-c", "nginx.conf", "-e", "stderr"]
        with answering(command, f"http://127.0.0.1:{port}/summarizer/") as proxied:
            yield proxied


def unfinished_request(client, headers="Content-Length: 100", body=b"", path="summarize"):
    url = client.base_url.join(path)
    connection = socket.create_connection((url.host, url.port), timeout=30)
    connection.sendall(f"POST {url.path} HTTP/1.1\r\nHost: x\r\n{headers}\r\n\r\n".encode() + body)
    return connection
