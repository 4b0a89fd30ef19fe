"""Starting, stopping, and replacing the model."""

import json
import os
import select
import shutil
import signal
import socket
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest

from summarizer import Summarizer
from tests.samples import ARTICLE, corpus
from tests.servers import eventually, free_port, service, started, unfinished_request
from training import train

pytestmark = pytest.mark.skipif(os.name != "posix", reason="sends signals")


def workers(process):
    children = psutil.Process(process.pid).children()
    return [child for child in children if is_alive(child) and is_worker(child)]


def is_worker(process):
    try:
        return "--multiprocessing-fork" in process.cmdline()
    except psutil.NoSuchProcess:
        return False


def is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def model_of(client, text=ARTICLE):
    answer = client.post("/summarize", json={"text": text})
    assert answer.status_code == 200, answer.text
    return answer.json()["model"]


def retrained(folder):
    train(corpus(60, seed=1), folder, workers=1, topics=4, overwrite=True)
    return Summarizer(folder).extract(ARTICLE).model


@pytest.fixture
def folder(small_model, tmp_path):
    return shutil.copytree(small_model, tmp_path / "model")


@pytest.fixture
def silent_hub(tmp_path):
    """A hub that takes connections and never answers, and the variables that lead to it."""
    with socket.create_server(("127.0.0.1", 0)) as hub:
        address = f"http://127.0.0.1:{hub.getsockname()[1]}"
        yield hub, {"HF_ENDPOINT": address, "HF_HUB_CACHE": str(tmp_path), "no_proxy": "127.0.0.1"}


def test_sighup_moves_to_the_new_model_under_load_and_refuses_a_damaged_one(folder):
    with service("--model", folder, "--workers", 2) as client, ThreadPoolExecutor(4) as pool:
        old, done = model_of(client), threading.Event()
        new = retrained(folder)

        def load(text):
            seen = []
            while not done.is_set():
                seen.append(model_of(client, text))
                time.sleep(0.005)
            return seen

        loads = [pool.submit(load, text) for text in (ARTICLE, ARTICLE, ARTICLE, ARTICLE * 50)]
        try:
            before = workers(client.process)
            client.process.send_signal(signal.SIGHUP)
            eventually(lambda: client.get("/health").json()["model"] == new)
            eventually(lambda: not any(map(is_alive, before)))
            os.truncate(next(folder.glob("vectors-*")), 100)
            client.process.send_signal(signal.SIGHUP)
            eventually(lambda: "the old one still serves" in client.process.log())
            assert "vectors-" in client.process.log() and model_of(client) == new
        finally:
            done.set()
        for seen in (load.result() for load in loads):
            assert seen == sorted(seen, key=[old, new].index) and set(seen) == {old, new}
        assert len(workers(client.process)) == 3


def test_a_restarted_worker_serves_the_model_that_the_others_do(folder):
    with service("--model", folder) as client:
        old = model_of(client)
        assert retrained(folder) != old
        for worker in workers(client.process):
            worker.kill()
        eventually(lambda: client.get("/health").status_code == 503)
        eventually(lambda: client.get("/health").status_code == 200)
        assert {model_of(client) for _ in range(6)} == {old}


def test_kill_9_frees_the_port_and_ends_the_workers():
    with service("--language", "zh") as client:
        children = psutil.Process(client.process.pid).children()
        assert len(workers(client.process)) == 2
        client.process.kill()
        client.process.wait()
        socket.create_server(("127.0.0.1", client.base_url.port)).close()
        eventually(lambda: not any(map(is_alive, children)), 10)


@pytest.mark.parametrize("name", ["SIGTERM", "SIGINT"])
def test_overload_is_refused_and_shutdown_finishes_what_is_running(name):
    body = json.dumps({"text": ARTICLE}).encode()
    with (
        service("--max-requests", 1, "--language", "zh", start_new_session=True) as client,
        unfinished_request(client, f"Content-Length: {len(body)}\r\nExpect: 100-continue") as slow,
    ):
        assert slow.recv(100).startswith(b"HTTP/1.1 100")  # It now holds the only place.
        assert client.post("/summarize?text=secret", content=body).status_code == 503
        assert client.get("/health").status_code == 200
        children = workers(client.process)
        os.killpg(client.process.pid, getattr(signal, name))  # As systemd and Ctrl-C do.
        eventually(lambda: "Shutting down" in client.process.log())
        slow.sendall(body)
        assert slow.recv(100).startswith(b"HTTP/1.1 200")
        assert client.process.wait(30) == {"SIGTERM": 0, "SIGINT": 130}[name]
        assert not any(word in client.process.log() for word in ("secret", "地铁", "Traceback"))
        assert not any(map(is_alive, children))


def test_no_request_starts_a_download(silent_hub):
    hub, variables = silent_hub
    with service("--language", "zh", environment=variables) as client:
        answer = client.post("/summarize", json={"text": ARTICLE, "method": "summrank"}).json()
        assert answer["code"] == "unavailable" and "--encoder" in answer["error"]
    assert not select.select([hub], [], [], 0)[0]


def test_sigterm_ends_a_start_that_waits_for_the_hub(silent_hub):
    pytest.importorskip("transformers")
    hub, variables = silent_hub
    command = [sys.executable, "-m", "summarizer", "serve", "--port", free_port(), "--encoder"]
    with started([*command, "--language", "zh"], env=os.environ | variables) as process:
        assert select.select([hub], [], [], 120)[0], process.log()
        children = workers(process)
        process.terminate()
        assert process.wait(10) == 0 and not any(map(is_alive, children))


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--language", "zh"], "address already in use"),
        (["--model", "nowhere"], "manifest.json"),
        (["--max-seconds", 0], "max_seconds must be"),
    ],
)
def test_a_start_that_fails_exits_with_2(options, cause):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        command = [sys.executable, "-m", "summarizer", "serve", "--port", busy.getsockname()[1]]
        with started([*command, *options]) as process:
            assert process.wait(120) == 2
            assert cause in process.log().splitlines()[-1] and "Traceback" not in process.log()


def test_a_public_address_needs_a_key_or_a_flag(cli, monkeypatch):
    monkeypatch.delenv("SUMMARIZER_API_KEY", raising=False)
    status, _, messages = cli("serve", "--host", "0.0.0.0", "--model", "nowhere")
    assert status == 2 and "SUMMARIZER_API_KEY" in messages and "--no-auth" in messages
