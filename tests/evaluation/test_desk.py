import json

import pytest

from summarizer import SummarizerError
from summarizer.evaluation.desk import faults
from summarizer.evaluation.labels import Labels
from tests.samples import corpus, desk_record, write_jsonl

PIECES = [
    "本报讯 青川大桥（QC）将封闭的说法，",
    "已被市交通局否认，",
    "大桥照常通行。",
    "不过该局提醒司机减速。",
]
TEXT = "".join(PIECES)
LABELS = Labels.of(
    {
        "news": "青川大桥将封闭的说法，已被市交通局否认。",
        "summary_spans": [],
        "junk": [[0, 4, "b"]],
        "pieces": [len("".join(PIECES[:n])) for n in range(1, 5)],
        "judged": 4,
        "ends": [1],
        "openings": [0],
    },
    len(TEXT),
)


@pytest.mark.parametrize(
    ("kept", "expected"),
    [
        ("青川大桥（QC）将封闭的说法，已被市交通局否认", ""),
        ("青川大桥|将封闭的说法，已被市交通局否认|该局提醒司机减速。", ""),
        ("本报讯 青川大桥（QC）将封闭的说法，已被市交通局否认", "junk"),
        ("青川大桥（QC）将封闭的说法", "denial cut"),
        ("已被市交通局否认", "opening"),
        ("青川大桥（QC）将封闭的说法，已被|否认，大桥照常通行。", "torn"),
        ("大桥照常通行。", "news denial opening"),
        ("，", "news"),
    ],
)
def test_each_fault(kept, expected):
    spans = [(TEXT.index(part), TEXT.index(part) + len(part)) for part in kept.split("|")]
    assert faults(TEXT, LABELS, spans) == set(expected.split())


@pytest.mark.parametrize(
    "fields", [{"junk": [[0, 99]]}, {"junk": "all"}, {"news_spans": [3]}, {"ends": [0]}]
)
def test_labels_that_do_not_fit_the_text_are_refused(fields):
    with pytest.raises(SummarizerError, match=f"its {next(iter(fields))} must"):
        Labels.of({"summary_spans": [], **fields}, 20)


def test_evaluate_adds_the_desk_score_where_records_have_labels(cli, tmp_path):
    labelled = write_jsonl(tmp_path / "desk.jsonl", map(desk_record, corpus(5)))
    plain = write_jsonl(tmp_path / "plain.jsonl", corpus(5))
    status, output, _ = cli("evaluate", labelled, plain, "--method", "lead", "--json")
    (scores,) = json.loads(output)["desk"].values()
    assert status == 0 and scores["lead"]["teaser"]["sound"] == 100
    assert "Desk score" in cli("evaluate", labelled)[1]
    assert "Desk score" not in cli("evaluate", plain)[1]


def test_the_offsets_of_labels_count_in_the_text_as_it_stands(cli, tmp_path):
    records = [desk_record(r | {"text": r["text"] + "甲&amp;乙&amp;丙合作。"}) for r in corpus(3)]
    status, _, messages = cli("evaluate", write_jsonl(tmp_path / "desk.jsonl", records))
    assert status == 0, messages
