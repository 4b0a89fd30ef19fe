import subprocess
import sys

import numpy as np
import pytest
from scipy.optimize import approx_fprime

from summarizer import Summarizer, SummarizerError, split_sentences
from summarizer.model import load_model
from tests.samples import corpus, desk_record, write_jsonl
from training import fit_weights
from training.cli import main
from training.weights.network import Example, loss_gradient


def test_the_gradient_of_the_correction_against_finite_differences():
    generator = np.random.default_rng(0)
    batch = [
        Example(generator.normal(size=(3, n)), generator.normal(size=n), generator.random(n))
        for n in (4, 6)
    ]
    weights = generator.normal(size=(2, 5))

    def loss(flat):
        w, total = flat.reshape(2, 5), 0
        for example in batch:
            logits = w[:, 4] @ np.tanh(w[:, :3] @ example.features + w[:, 3:4]) + example.offset
            total -= example.target @ (logits - np.log(np.exp(logits).sum()))
        return total / sum(example.target.sum() for example in batch)

    gradient = loss_gradient(weights, batch, np.zeros(3), np.ones(3))
    assert gradient.ravel() == pytest.approx(approx_fprime(weights.ravel(), loss), abs=1e-5)


def test_weights_learn_where_a_publisher_puts_the_news(all_prose, cli, small_model, tmp_path):
    pairs = [
        r | {"summary": split_sentences(r["text"])[3].text, "title": None}
        for r in corpus(200, seed=1)
    ]
    path = write_jsonl(tmp_path / "pairs.jsonl", pairs)
    status, report, _ = cli(
        "weights",
        path,
        "--model",
        small_model,
        "-o",
        tmp_path / "fitted",
        "--max-chars",
        25,
        main=main,
    )
    rouge2 = {
        line[:20].strip(): float(line.split()[-2])
        for line in report.splitlines()
        if line.startswith(("opening", "default"))
    }
    assert status == 0 and "On 40 pairs held out" in report
    assert rouge2["default, after"] > max(rouge2["default, before"], rouge2["opening"]) + 20

    fitted = load_model(tmp_path / "fitted")
    grid = fitted.weights["word2vec-lda"]
    assert (
        grid["head"] > grid["middle"] > grid["tail"] and grid["keyword_hit"] > grid["keyword_miss"]
    )
    first = (
        Summarizer(fitted).extract(pairs[0]["text"], method="word2vec-lda", ratio=1).sentences[0]
    )
    assert first.factors["position"] == grid["head"]


def test_weights_need_summaries(tmp_path):
    with pytest.raises(SummarizerError, match=r"found 0 articles with a summary.*no summary"):
        fit_weights([record["text"] for record in corpus(40)], tmp_path / "model")


def test_the_command_fits_plain_pairs_without_pytorch(small_model, tmp_path):
    for module in ("torch", "onnx", "safetensors", "transformers"):
        (tmp_path / f"{module}.py").write_text(f"raise ModuleNotFoundError(name={module!r})")
    pairs = [r | {"summary": split_sentences(r["text"])[3].text} for r in corpus(50)]
    script = "import sys; from training.cli import main; sys.exit(main())"
    arguments = [write_jsonl(tmp_path / "pairs.jsonl", pairs), "--model", small_model, "-o", "new"]
    done = subprocess.run(
        [sys.executable, "-c", script, "weights", *arguments], cwd=tmp_path, capture_output=True
    )
    assert done.returncode == 0, done.stderr
    assert load_model(tmp_path / "new").weights.keys() == {"correction", "word2vec-lda"}


def test_the_command_learns_from_the_spans_of_desk_records(all_prose, cli, small_model, tmp_path):
    records = []
    for record in map(desk_record, corpus(100, seed=1)):
        fourth = split_sentences(record["text"])[3]
        spans = [[fourth.start, fourth.end]]
        # The summary shares no wording with the article, so only the spans can teach anything.
        records.append(record | {"news_spans": spans, "summary_spans": spans, "summary": "另文"})
    path = write_jsonl(tmp_path / "desk.jsonl", records)
    options = ["--model", small_model, "-o", tmp_path / "new", "--no-grid", "--max-chars", 25]
    status, report, _ = cli("weights", path, *options, main=main)
    assert status == 0 and "Fitted on 80 pairs; 0 records failed" in report
    texts = [desk_record(record)["text"] for record in corpus(20, seed=2)]
    before, after = (
        sum(
            summarizer.summarize(text, sentences=1) == split_sentences(text)[3].text
            for text in texts
        )
        for summarizer in map(Summarizer, (small_model, tmp_path / "new"))
    )
    assert after >= before + 8
