"""No request, and no client, can stall the service."""

import json
import os
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import psutil
import pytest

from tests.samples import ARTICLE, corpus
from tests.servers import behind_nginx, eventually, service, unfinished_request

pytestmark = pytest.mark.skipif(os.name != "posix", reason="calls the C library's sleep")

LONG = "".join(record["text"] for record in corpus(1000))[:190_000]


@pytest.fixture(scope="module")
def client():
    with service("--language", "zh", module="tests.service.troubled") as client:
        yield client


@pytest.fixture(scope="module")
def strict():
    options = ["--language", "zh", "--max-seconds", 0.5]
    with service(*options, module="tests.service.troubled") as client:
        yield client


@pytest.fixture
def starts(tmp_path):
    """A file with a line for each time that a worker has begun to spin."""
    (path := tmp_path / "starts").touch()
    return path


def spinning(client, starts, seconds=600, padding=60_000):
    """A connection that waits for its answer. Padding makes the request look long at once."""
    body = json.dumps({"text": str(seconds), "title": str(starts)}).encode() + b" " * padding
    return unfinished_request(client, f"Content-Length: {len(body)}", body, "spin")


def seconds_for(client, text):
    began = time.monotonic()
    assert client.post("/summarize", json={"text": text}).status_code == 200
    return time.monotonic() - began


@pytest.mark.parametrize("padding", [0, 60_000], ids=["looks short", "looks long"])
def test_a_short_article_overtakes_endless_ones(client, starts, padding):
    with ExitStack() as stack:
        for _ in range(4):
            stack.enter_context(spinning(client, starts, padding=padding))
        eventually(starts.read_text)
        assert max(seconds_for(client, ARTICLE) for _ in range(5)) < 5


@pytest.mark.parametrize("proxied", [False, True])
def test_the_work_of_clients_that_left_is_dropped(client, starts, proxied):
    with ExitStack() as stack:
        door = stack.enter_context(behind_nginx(client)) if proxied else client
        waiting = [stack.enter_context(spinning(door, starts)) for _ in range(60)]
        pid = int(eventually(starts.read_text))
        for connection in reversed(waiting):
            connection.close()
        assert seconds_for(client, LONG) < 10
    assert len(starts.read_text().split()) < 30
    assert psutil.pid_exists(pid), "stopping a job should not cost a worker"
    assert 'path="/spin",status="499"' in client.get("/metrics").text


def test_a_small_request_that_proves_slow_runs_once_if_it_can(client, starts):
    assert client.post("/spin", json={"text": "0.3", "title": str(starts)}).status_code == 200
    assert len(starts.read_text().split()) == 1


def test_one_that_had_to_give_way_is_still_answered(client, starts):
    with spinning(client, starts, 1) as first:
        eventually(starts.read_text)
        assert client.post("/spin", json={"text": "0.2", "title": str(starts)}).status_code == 200
        assert first.recv(100).startswith(b"HTTP/1.1 200")


def test_tiny_sentences_that_settle_slowly_do_not_hold_up_other_requests(client):
    text = "".join(chr(0x4E00 + n) + chr(0x4E01 + n) + "。" for n in range(1666))
    body = {"text": text, "method": "textrank", "settings": {"damping": 0.99}}
    service_process = psutil.Process(client.process.pid)
    before = service_process.cpu_times().user
    assert client.post("/summarize", json=body).status_code == 200
    assert service_process.cpu_times().user - before < 0.05


def test_work_past_the_limit_is_stopped(strict, starts):
    answer = strict.post("/spin", json={"text": "600", "title": str(starts)})
    assert answer.status_code == 422
    assert (answer.json()["code"], answer.json()["limit"]) == ("too_costly", 0.5)
    worker = psutil.Process(int(starts.read_text()))
    eventually(lambda: worker.cpu_percent(0.1) == 0, 5)


def test_a_wait_past_the_limit_is_refused(strict, starts):
    with ExitStack() as stack:
        waiting = [stack.enter_context(spinning(strict, starts)) for _ in range(5)]
        statuses = [connection.recv(12)[-3:] for connection in waiting]
    assert set(statuses) == {b"422", b"503"}


def test_a_worker_that_cannot_be_interrupted_is_replaced(strict):
    assert strict.post("/stick", json={"text": ""}).json()["code"] == "too_costly"
    assert seconds_for(strict, ARTICLE) < 5
    eventually(lambda: "starting another" in strict.process.log())


def test_a_bug_is_logged_without_the_article(client):
    answer = client.post("/fail", json={"text": "机密"})
    assert (answer.status_code, answer.json()["code"]) == (500, "internal")
    assert "KeyError" in client.process.log() and "机密" not in client.process.log()


def test_a_worker_that_dies_fails_only_its_own_request(client, starts):
    with spinning(client, starts) as connection:
        psutil.Process(int(eventually(starts.read_text))).kill()
        assert connection.recv(100).startswith(b"HTTP/1.1 500")
    with ThreadPoolExecutor(4) as pool:
        assert max(pool.map(lambda _: seconds_for(client, ARTICLE), range(20))) < 5
