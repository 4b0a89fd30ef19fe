"""The reader on numpy, against the same network in PyTorch; and the command that trains it."""

import numpy as np
import pytest

from summarizer import Summarizer, split_clauses, split_sentences
from summarizer.desk import reader
from summarizer.desk.habits import TagHabits, checksums
from summarizer.desk.pieces import Pieces
from summarizer.evaluation.labels import Labels
from summarizer.languages import LANGUAGES, load_language
from summarizer.records import Record
from summarizer.text.units import Units
from summarizer.text.wrapping import unwrap
from tests.samples import ARTICLE, SAMPLES, STORY, corpus, desk_record, write_jsonl
from training.cli import main
from training.desk.labelled import Labelled
from training.desk.lessons import lesson_of
from training.desk.vectors import unit_vectors


def labelled(record):
    fields = desk_record(record)
    found = Record("", "", fields["text"], fields.get("title"), fields)
    return Labelled.of(found, Labels.of(fields, len(found.text)))


def test_units_are_characters_and_whole_latin_words():
    units = Units.of("12 21 12地铁, ab")
    assert list(zip(units.start, units.end, strict=True)) == [(0, 2), (3, 5), (6, 8), (8, 9), (9, 10), (10, 11), (12, 14)]  # fmt: skip
    assert units.grams[0, 0] == units.grams[0, 2] != units.grams[0, 1]
    assert units.grams[1, 0] != units.grams[1, 2]


def test_numpy_agrees_with_pytorch_whatever_else_is_in_the_batch():
    torch = pytest.importorskip("torch")
    from training.desk.student import Student
    from training.desk.tuning import tag_habits

    zh, articles = load_language("zh"), [labelled(record) for record in corpus(20)]
    torch.manual_seed(0)
    vectors = unit_vectors([zh.fold(article.text) for article in articles], seed=0)
    student = Student({"en": vectors, "zh": vectors}, 16, 0).eval()
    torch.nn.init.normal_(student.tuning.data[1:], std=0.3)
    lessons = [lesson_of(article) for article in articles[:3]]
    with torch.no_grad():
        _, marks, ratings = (output.numpy() for output in student(lessons))

    text = unwrap(articles[1].text, zh)
    pieces = Pieces.of(text.folded, zh.split(text), zh.cues.joint)
    exported = reader.Reader(student.arrays("zh") | tag_habits(articles)._asdict())
    reading = exported.read(text, articles[1].title, pieces)
    units, rows = len(lessons[0].junk) + lessons[1].inputs.body, len(lessons[0].ratings) + 1
    assert ratings.std() > 0.1
    assert reading.body.log_odds == pytest.approx(
        marks[units:][: len(reading.body.start)], abs=0.02
    )
    assert reading.ratings == pytest.approx(ratings[rows:][: len(pieces.start)], abs=0.03)


@pytest.mark.parametrize(
    "text", ["".join(STORY) * 4, "地铁开通" * 200, "地铁。" + " " * 900 + "开通。"]
)
def test_a_long_text_is_read_in_windows_and_nothing_is_lost(text, monkeypatch):
    monkeypatch.setattr(reader, "_WINDOW", 200)
    document = Summarizer().read(text).document
    assert document.reading.body.start.tolist() == Units.of(document.text.folded).start.tolist()
    assert "".join(c.text for c in document.all_clauses()) == text.replace(" ", "")


@pytest.mark.parametrize("code", LANGUAGES)
def test_clauses_and_junk_cover_the_article(code):
    clauses = split_clauses(SAMPLES[code])
    assert all(SAMPLES[code][clause.start : clause.end] == clause.text for clause in clauses)
    assert "".join("".join(c.text for c in clauses).split()) == "".join(SAMPLES[code].split())
    assert 0 < sum(clause.junk for clause in clauses) < len(clauses) / 2


def test_clauses_know_their_sentence():
    prose = [clause for clause in split_clauses(ARTICLE) if not clause.junk]
    assert "".join(c.text for c in prose if c.sentence == 0) in split_sentences(ARTICLE)[0].text
    assert prose[0].text == "青川市地铁四号线2日正式开通运营，"


@pytest.mark.parametrize("code", LANGUAGES)
def test_a_bundled_reader_is_under_4_mb(code):
    assert len(reader._stored(f"{code}.npz")) + len(reader._stored(reader.FITTED)) < 4_000_000


def test_tag_habits_count_known_phrases_only():
    order = (keys := checksums(["地铁", "公交"])).argsort()
    habits = TagHabits(keys[order], np.array([[3, 1], [5, 9]])[:, order])
    assert habits.counts(["公交", "医院", "地铁"]).tolist() == [[1, 0, 3], [9, 0, 5]]


def test_the_command_trains_a_reader_and_repeats_itself(cli, tmp_path):
    pytest.importorskip("torch")
    records = [desk_record(record) for record in corpus(150)]
    texts = write_jsonl(tmp_path / "texts.jsonl", records)
    bare = [{k: v for k, v in r.items() if k not in ("text", "title")} for r in records[:75]]
    labels = write_jsonl(tmp_path / "labels.jsonl", [*bare, *records[75:]])
    options = ["reader", labels, "--corpus", texts, "--epochs", 8, "--width", 16, "--quiet"]
    for name in "ab":
        status, report, _ = cli(*options, "-o", tmp_path / name, main=main)
        assert status == 0 and "zh articles" in report
    for name in ("zh.npz", reader.FITTED):
        assert (tmp_path / "a" / name).read_bytes() == (tmp_path / "b" / name).read_bytes()
    assert "--overwrite" in cli(*options, "-o", tmp_path / "a", main=main)[2]

    zh, new = load_language("zh"), desk_record(corpus(1, seed=5)[0])
    text = unwrap(new["text"], zh)
    with np.load(tmp_path / "a" / "zh.npz") as arrays:
        pieces = Pieces.of(text.folded, zh.split(text), zh.cues.joint)
        reading = reader.Reader(arrays).read(text, "", pieces)
    is_junk = reading.body.start < new["junk"][0][1]
    assert reading.body.log_odds[is_junk, 0].mean() > 0 > reading.body.log_odds[~is_junk, 0].mean()


def test_labels_without_a_text_name_their_record(cli, tmp_path):
    pytest.importorskip("torch")
    path = write_jsonl(tmp_path / "labels.jsonl", [{"id": "lost", "summary_spans": []}])
    status, _, message = cli("reader", path, "-o", tmp_path / "out", main=main)
    assert status == 2 and "labels.jsonl:1" in message and "no article 'lost'" in message
