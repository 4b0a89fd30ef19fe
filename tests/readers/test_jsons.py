import bz2
import gzip
import json

import pytest

from summarizer import SummarizerError
from tests.readers.samples import LINES, OBJECTS, ROWS, rows_of


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.jsonl", LINES),
        ("a.json", LINES),
        ("a.jsonl", json.dumps(OBJECTS, indent=2)),
        ("a.json", json.dumps(OBJECTS, indent=2)),
        ("a.json", json.dumps({"total": 2, "data": OBJECTS})),
        ("a.json", json.dumps({"content": "查询成功", "data": OBJECTS})),
        ("a.json", json.dumps({"errors": [], "data": {"list": OBJECTS, "pages": [1]}})),
        ("a.json", json.dumps({"data": {"content": "查询成功", "list": OBJECTS}})),
        ("a.json", json.dumps({"content": OBJECTS, "page": 1})),
        ("a.json", json.dumps({"国内": OBJECTS[:1], "国际": OBJECTS[1:]})),
        ("a.json", json.dumps({item["id"]: item for item in OBJECTS})),
        ("wiki_00", LINES),
        ("a.jsonl.gz", gzip.compress(LINES.encode())),
        ("a.jsonl.bz2", bz2.compress(LINES.encode())),
    ],
    ids=range(14),
)
def test_json(read, name, content):
    assert rows_of(read(name, content)) == ROWS


def test_an_article_is_not_replaced_by_its_comments(read, notices):
    article = OBJECTS[0] | {"comments": [{"content": "好消息。"}], "tags": ["地铁"]}
    assert rows_of(read("a.json", json.dumps(article))) == ROWS[:1]
    assert len(notices) == 1 and notices[0].endswith("without the records under 'comments'")


def test_broken_json_says_where(read):
    with pytest.raises(SummarizerError, match=r"not valid JSON: .*line 2"):
        read("a.json", '{"text":\n}')


def test_a_cut_first_line_fails_alone(read):
    cut, *whole = read("a.jsonl", '{"id": 1,\n' + LINES)
    assert "not valid JSON" in cut.error and rows_of(whole) == ROWS


@pytest.mark.parametrize("value", [{"data": ["甲。"], "pages": [1]}, {"稿件": {"一月": ["甲。"]}}])
def test_articles_may_be_plain_strings(read, value):
    assert [record.text for record in read("a.json", json.dumps(value))] == ["甲。"]
