import json
import os
import socket
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict

import pytest

from summarizer import extract, extract_keywords
from summarizer.methods import METHODS
from tests.samples import ARTICLE, EXAMPLES, STORY, corpus
from tests.servers import free_port, running, service

LONG = "".join(record["text"] for record in corpus(1000))[:190_000]


@pytest.fixture(scope="module")
def client():
    with service("--language", "zh") as client:
        yield client


def unfinished_request(client, headers="Content-Length: 100", body=b""):
    connection = socket.create_connection(("127.0.0.1", client.base_url.port), timeout=10)
    connection.sendall(f"POST /summarize HTTP/1.1\r\nHost: x\r\n{headers}\r\n\r\n".encode() + body)
    return connection


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"max_chars": 80, "compress": True, "title": "地铁"},
        {"method": "word2vec-lda", "settings": {"tail": 3}, "ratio": 0.3},
    ],
)
def test_the_same_summary_as_the_library(client, options):
    assert (
        client.post("/summarize", json={"text": ARTICLE, **options}).json()
        == extract(ARTICLE, **options).to_dict()
    )


def test_the_same_keywords_as_the_library(client):
    found = client.post("/keywords", json={"text": ARTICLE, "top": 4}).json()["keywords"]
    assert found == [asdict(keyword) for keyword in extract_keywords(ARTICLE, top=4)]


def test_html_comes_back_with_the_text_that_offsets_count_in(client):
    assert (
        client.post("/summarize", json={"text": f"<p>{STORY[0]}</p>"}).json()["source"] == STORY[0]
    )


def test_health_and_schema(client):
    assert client.get("/health").json()["model"] == extract(ARTICLE).model
    body = client.get("/openapi.json").json()["paths"]["/summarize"]["post"]["requestBody"]
    assert body["content"]["application/json"]["schema"]["properties"]["method"]["enum"] == list(
        METHODS
    )


@pytest.mark.parametrize(
    ("body", "status", "cause"),
    [
        (b"{", 400, "not valid JSON"),
        ('{"text": "地铁"}'.encode("gbk"), 400, "UTF-8"),
        (b"[" * 100_000, 400, "not valid JSON"),
        (b"[]", 422, "body"),
        (b'{"text": 5}', 422, "text: Input should be a valid string"),
        (b'{"text": "a\\ud800"}', 422, "lone surrogate"),
        (b'{"text": "", "\\ud800": 1}', 422, "unicode"),
        (b'{"text": "", "method": "\\ud800"}', 422, "unknown method"),
        (b'{"text": "", "model": "folder"}', 422, "model: Extra inputs"),
        (b'{"text": "", "sentences": "3"}', 422, "sentences"),
        (b'{"text": "", "ratio": NaN}', 422, "ratio"),
        (b'{"text": "", "ratio": 0.5, "sentences": 1}', 422, "not both"),
        (b'{"text": "", "settings": {"head": 1e999}}', 422, "head"),
        (json.dumps({"text": "地" * 200_001}).encode(), 413, "the limit is 200,000"),
    ],
    ids=range(14),
)
def test_a_bad_request_names_its_cause(client, body, status, cause):
    response = client.post("/summarize", content=body)
    assert response.status_code == status and cause in response.json()["error"]


def test_a_bad_item_fails_alone(client):
    items = [{"id": "a", "text": ARTICLE}, {"id": "b", "text": "\ud800"}, None, {"text": STORY[0]}]
    results = client.post("/batch", content=json.dumps({"items": items, "sentences": 1})).json()[
        "results"
    ]
    assert [result["id"] for result in results] == ["a", "b", 2, 3]
    assert ["error" in result for result in results] == [False, True, True, False]
    assert results[0]["summary"] == extract(ARTICLE, sentences=1).text


@pytest.mark.parametrize(
    ("headers", "body"),
    [
        ("Content-Length: 4000001", b""),
        ("Transfer-Encoding: chunked", b"%x\r\n" % 4_000_001 + b" " * 4_000_001),
    ],
    ids=["declared", "chunked"],
)
def test_a_large_body_is_refused_before_it_ends(client, headers, body):
    with unfinished_request(client, headers, body) as connection:
        assert connection.recv(100).startswith(b"HTTP/1.1 413")


def test_a_short_article_overtakes_long_ones(client):
    with ThreadPoolExecutor(8) as pool:
        long = [pool.submit(client.post, "/summarize", json={"text": LONG}) for _ in range(8)]
        while not any(request.done() for request in long):
            time.sleep(0.005)
        assert client.post("/summarize", json={"text": ARTICLE}).status_code == 200
        assert not all(request.done() for request in long)
    assert {request.result().status_code for request in long} == {200}


@pytest.mark.skipif(os.name != "posix", reason="sends SIGTERM")
def test_overload_is_refused_and_shutdown_finishes_what_is_running():
    body = json.dumps({"text": ARTICLE}).encode()
    with (
        service("--max-requests", 1, "--language", "zh") as client,
        unfinished_request(client, f"Content-Length: {len(body)}") as slow,
    ):
        time.sleep(0.2)
        assert client.post("/summarize?text=secret", content=body).status_code == 503
        assert client.get("/health").status_code == 200
        client.process.terminate()
        time.sleep(0.3)
        slow.sendall(body)
        assert slow.recv(100).startswith(b"HTTP/1.1 200")
        log = client.process.communicate(timeout=30)[1].decode()
        assert client.process.returncode == 0 and "secret" not in log and "地铁" not in log


def test_a_key_guards_the_work_and_metrics_count_every_worker():
    with service("--workers", 2, "--language", "zh", key="open-sesame") as client:
        request = {"json": {"text": STORY[0]}}
        assert (
            client.post("/summarize", **request, headers={"X-API-Key": "wrong"}).status_code == 401
        )
        assert [client.get(path).status_code for path in ("/metrics", "/health", "/")] == [
            401,
            200,
            200,
        ]
        client.headers.update({"Authorization": "Bearer open-sesame", "Connection": "close"})
        with ThreadPoolExecutor(8) as pool:
            assert set(
                pool.map(lambda _: client.post("/summarize", **request).status_code, range(60))
            ) == {200}
        time.sleep(0.1)
        for _ in range(4):
            assert (
                'summarizer_requests_total{path="/summarize",status="200"} 60.0'
                in client.get("/metrics").text
            )


def test_a_public_address_needs_a_key_or_a_flag(cli, monkeypatch):
    monkeypatch.delenv("SUMMARIZER_API_KEY", raising=False)
    status, _, messages = cli("serve", "--host", "0.0.0.0", "--model", "nowhere")
    assert status == 2 and "SUMMARIZER_API_KEY" in messages and "--no-auth" in messages


def test_schemathesis_finds_no_failure(client, tmp_path):
    # The schema cannot say which texts are in a supported language, so 422 is a fair answer.
    (tmp_path / "schemathesis.toml").write_text(
        '[checks.positive_data_acceptance]\nexpected-statuses = ["2xx", "422"]\n'
    )
    command = [
        sys.executable,
        "-m",
        "schemathesis.cli",
        "run",
        f"{client.base_url}/openapi.json",
        "--checks",
        "all",
    ]
    result = subprocess.run(
        [*command, "--max-examples", "40", "--seed", "0"],
        capture_output=True,
        text=True,
        cwd=tmp_path,
    )
    assert result.returncode == 0 and "passed" in result.stdout, result.stdout + result.stderr


@pytest.mark.skipif(os.name != "posix", reason="gunicorn needs POSIX")
def test_the_flask_example_under_gunicorn():
    port = free_port()
    with running(
        ["gunicorn", "--preload", "--workers", 2, "--bind", f"127.0.0.1:{port}", "flask_app:app"],
        port,
        cwd=EXAMPLES,
    ) as client:
        assert client.post("/summary", data={"text": ARTICLE}).json() == {
            "summary": extract(ARTICLE, max_chars=120).text
        }


def test_the_pandas_example():
    result = subprocess.run(
        [sys.executable, "-X", "utf8", EXAMPLES / "pandas_column.py"],
        capture_output=True,
        encoding="utf-8",
    )
    assert result.stdout.splitlines()[1:3] == [
        f"地铁四号线开通,{extract(ARTICLE, sentences=1).text}",
        "缺少正文,",
    ]
