import json
import os
import subprocess
import sys

import pytest

from summarizer import extract, keywords, summarize
from tests.samples import ARTICLE, EXAMPLES, corpus, write_jsonl

PATH = EXAMPLES / "article.txt"


def test_a_plain_run_prints_only_the_summary_in_any_locale():
    environment = {**os.environ, "LC_ALL": "C", "PYTHONIOENCODING": "ascii"}
    result = subprocess.run(
        [sys.executable, "-m", "summarizer", "summarize"],
        input=ARTICLE.encode("gbk"),
        capture_output=True,
        env=environment,
    )
    assert (result.returncode, result.stdout.decode().strip(), result.stderr) == (
        0,
        summarize(ARTICLE),
        b"",
    )


def test_options_reach_the_library(cli):
    _, output, _ = cli(
        "summarize",
        PATH,
        "--json",
        "--max-chars",
        90,
        "--title",
        "五号线",
        "--compress",
        "--set",
        "head=.9",
    )
    assert (
        json.loads(output)
        == extract(
            ARTICLE, max_chars=90, title="五号线", compress=True, settings={"head": 0.9}
        ).to_dict()
    )


def test_keywords(cli):
    assert cli("keywords", PATH, "--top", 3)[1].splitlines() == keywords(ARTICLE, top=3)
    assert json.loads(cli("keywords", PATH, "--json")[1])["keywords"][0].keys() == {
        "text",
        "score",
        "implied",
    }


def test_several_records_get_a_line_each(cli, tmp_path):
    path = write_jsonl(tmp_path / "a.jsonl", [{"text": ARTICLE}, {}, {"text": ARTICLE}])
    status, output, messages = cli("summarize", path)
    assert (status, output.splitlines()) == (1, [summarize(ARTICLE), "", summarize(ARTICLE)])
    assert "a.jsonl:2" in messages


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["summarize", "missing.txt"], "no such file or folder: missing.txt"),
        (["summarize", PATH, "--sentences", "0"], "at least 1"),
        (["summarize", PATH, "--sentences", "2", "--ratio", ".5"], "not allowed with"),
        (["summarize", PATH, "--method", "best"], "word2vec-lda"),
        (["summarize", PATH, "--set", "head"], "NAME=VALUE"),
        (["summarize", PATH, "--model", "nowhere"], "manifest.json"),
        (["keywords", PATH, "--user-dict", "nowhere.txt"], "nowhere.txt"),
        (["evaluate", PATH], "no record with both"),
    ],
)
def test_a_mistake_exits_with_2_and_its_cause(cli, arguments, message):
    status, output, messages = cli(*arguments)
    assert (status, output) == (2, "") and message in messages


def test_a_missing_extra_gives_the_install_command(cli, tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "trafilatura", None)
    (tmp_path / "a.html").write_text("<html></html>")
    assert 'pip install ".[html]"' in cli("summarize", tmp_path / "a.html")[2]


def test_evaluate_scores_methods_beside_lead(cli, tmp_path):
    pairs = write_jsonl(tmp_path / "a.jsonl", corpus(30))
    half = write_jsonl(tmp_path / "b.jsonl", [{"text": "地铁开通。", "summary": "球队获胜。"}])
    arguments = [
        "evaluate",
        pairs,
        half,
        "--method",
        "lead",
        "--method",
        "bm25",
        "--set",
        "k1=2",
        "--sentences",
        1,
    ]
    methods = json.loads(cli(*arguments, "--json")[1])["methods"]
    assert list(methods) == ["opening", "lead", "bm25"]
    assert methods["opening"]["rouge2"] == {"mean": 50, "low": 50, "high": 50}
    assert methods["lead"]["rouge2_gain"]["mean"] == 0
    gain = methods["bm25"]["rouge2_gain"]
    assert gain["low"] < gain["mean"] < gain["high"] < 0
    assert methods["opening"]["by_length"]["<500"]["rouge1"] == pytest.approx(
        100 * 30 / 31, abs=0.01
    )
    assert "ROUGE-2 gained" in cli(*arguments)[1]
