import json
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict
from functools import partial

import pytest

from summarizer import extract, extract_keywords, keywords
from summarizer.methods import METHODS
from summarizer.service.replies import REFUSALS
from tests.samples import ARTICLE, CORE_METHODS, SAMPLES, STORY
from tests.servers import ROOT, service, unfinished_request

JAPANESE = "地下鉄の新しい路線が今日から走りはじめました。たくさんの人が駅に集まりました。"


@pytest.fixture(scope="module")
def client():
    with service("--language", "zh") as client:
        yield client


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
    health = client.get("/health").json()
    assert (health["model"], health["methods"]) == (extract(ARTICLE).model, CORE_METHODS)
    body = client.get("/openapi.json").json()["paths"]["/summarize"]["post"]["requestBody"]
    assert body["content"]["application/json"]["schema"]["properties"]["method"]["enum"] == list(
        METHODS
    )


@pytest.mark.parametrize(
    ("body", "status", "code", "field", "cause"),
    [
        (b"{", 400, "invalid_json", None, "not valid JSON"),
        ('{"text": "地铁"}'.encode("gbk"), 400, "invalid_json", None, "UTF-8"),
        (b"[" * 100_000, 400, "invalid_json", None, "not valid JSON"),
        (b"[]", 422, "invalid_value", "body", "body"),
        ({"text": 5}, 422, "invalid_value", "text", "text: Input should be a valid string"),
        ({"text": "a\ud800"}, 422, "invalid_value", "text", "lone surrogate"),
        ({"\ud800": 1}, 422, "invalid_value", "body", "unicode"),
        ({"method": "\ud800"}, 422, "invalid_value", "method", "unknown method"),
        ({"model": "folder"}, 422, "invalid_value", "model", "model: Extra inputs"),
        ({"sentences": "3"}, 422, "invalid_value", "sentences", "integer"),
        ({"max_chars": 0}, 422, "invalid_value", "max_chars", "greater than or equal to 1"),
        ({"ratio": float("nan")}, 422, "invalid_value", "ratio", "ratio"),
        ({"ratio": 0.5, "sentences": 1}, 422, "invalid_value", None, "not both"),
        ({"settings": {"head": float("inf")}}, 422, "invalid_value", "head", "head"),
        ({"text": "地" * 200_001}, 413, "too_long", None, "the limit is 200,000"),
        ({"text": SAMPLES["en"]}, 422, "wrong_language", None, "seems to be English"),
        ({"text": JAPANESE}, 422, "wrong_language", None, "seems to be Japanese"),
        ({"language": "ko"}, 422, "wrong_language", None, "is for 'zh'"),
        ({"method": "hybrid"}, 422, "unavailable", "method", "a model trained for it"),
    ],
    ids=range(19),
)
def test_a_bad_request_has_a_code_and_names_its_cause(client, body, status, code, field, cause):
    content = body if isinstance(body, bytes) else json.dumps({"text": "", **body})
    response = client.post("/summarize", content=content)
    found = response.json()
    assert (response.status_code, found["code"], found.get("field")) == (status, code, field)
    assert cause in found["error"]


@pytest.mark.parametrize("path", ["/keywords", "/desk", "/explain"])
def test_every_endpoint_refuses_another_language_unless_told_to_trust_it(client, path):
    assert client.post(path, json={"text": SAMPLES["en"]}).json()["code"] == "wrong_language"
    assert client.post(path, json={"text": SAMPLES["en"], "language": "zh"}).status_code == 200


def test_a_wrong_address_has_a_code(client):
    assert client.get("/summarize").json()["code"] == "verb_not_allowed"
    assert client.post("/summary").json()["code"] == "not_found"
    assert client.get("/assets/__init__.py").json()["code"] == "not_found"


def test_the_manual_lists_every_code():
    manual = (ROOT / "docs/service.md").read_text("utf-8")
    listed = re.findall(r"^\| (\d+) \| `(\w+)`", manual, re.MULTILINE)
    assert listed == [(str(status), code) for code, (status, _) in REFUSALS.items()]


def test_the_desk_has_what_the_library_gives(client):
    options = {"title": "地铁四号线开通"}
    answer = client.post("/desk", json={"text": ARTICLE, **options}).json()
    record = answer["record"]
    assert answer["limits"] == {"news": 60, "summary": 120}
    for slot, limit in answer["limits"].items():
        summary = extract(ARTICLE, max_chars=limit, **options)
        assert record[slot] == summary.text
        assert record[f"{slot}_spans"] == [list(p) for s in summary.sentences for p in s.spans]
    assert record["keywords"] == keywords(ARTICLE, top=5, **options)
    assert "".join(clause["text"] for clause in answer["clauses"]) == ARTICLE.replace("\n", "")
    assert "责任编辑" in "".join(ARTICLE[start:end] for start, end, _ in record["junk"])


def test_a_key_guards_the_work_and_the_metrics():
    with service("--language", "zh", key="open-sesame") as client:
        post = partial(client.post, "/summarize", json={"text": STORY[0]})
        assert post().json()["code"] == "key_missing"
        assert post(headers={"X-API-Key": "wrong"}).json()["code"] == "key_wrong"
        statuses = [client.get(path).status_code for path in ("/metrics", "/health", "/")]
        assert statuses == [401, 200, 200]
        client.headers.update({"Authorization": "Bearer open-sesame"})
        with ThreadPoolExecutor(8) as pool:
            assert set(pool.map(lambda _: post().status_code, range(60))) == {200}
        counted = 'summarizer_requests_total{path="/summarize",status="200"} 60.0'
        assert counted in client.get("/metrics").text


def test_a_bad_item_fails_alone(client):
    items = [{"id": "a", "text": ARTICLE}, {"id": "b", "text": "\ud800"}, None, {"text": JAPANESE}]
    items.append({"text": STORY[0]})
    results = client.post("/batch", content=json.dumps({"items": items, "sentences": 1})).json()[
        "results"
    ]
    assert [result["id"] for result in results] == ["a", "b", 2, 3, 4]
    assert [result.get("code") for result in results] == [
        None,
        "invalid_value",
        "invalid_value",
        "wrong_language",
        None,
    ]
    assert results[4]["summary"] == STORY[0]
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
