import pytest

from summarizer import digest, topics, vector
from tests.digesting.test_digest import FIRST, SECOND, UPDATE, dated
from tests.samples import ARTICLE
from tests.servers import service


@pytest.fixture(scope="module")
def client():
    with service("--language", "zh") as client:
        yield client


def test_the_same_answers_as_the_library(client):
    reports = [*dated(FIRST, UPDATE), SECOND]
    answer = client.post("/digest", json={"reports": reports, "max_chars": 80}).json()
    assert answer == digest(reports, max_chars=80).to_dict()
    found = client.post("/vector", json={"text": ARTICLE}).json()["vector"]
    assert found == pytest.approx(vector(ARTICLE).tolist(), abs=1e-5)
    (topic,) = client.post("/topics", json={"text": ARTICLE, "top": 1}).json()["topics"]
    assert tuple(topic["words"]) == topics(ARTICLE)[0].words


@pytest.mark.parametrize(
    ("path", "body", "code"),
    [
        ("/digest", {"reports": []}, "invalid_value"),
        ("/digest", {"reports": ["好。"] * 1001}, "invalid_value"),
        ("/digest", {"reports": ["好" * 200_001]}, "too_long"),
        ("/digest", {"reports": ["The line opened on Monday."]}, "wrong_language"),
        ("/vector", {"text": "好" * 200_001}, "too_long"),
        ("/keywords", {"text": ARTICLE, "method": "site"}, "unavailable"),
    ],
)
def test_refusals(client, path, body, code):
    assert client.post(path, json=body).json()["code"] == code
