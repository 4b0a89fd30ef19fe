import json
import random
import shutil
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from summarizer import Hybrid, Summarizer, SummarizerError, summarize
from summarizer.methods.hybrid import morphemes
from summarizer.model import load_model
from tests.samples import ARTICLE, FIXTURES, SAMPLES, THEMES, corpus, without_junk, write_jsonl
from tests.servers import service
from training import fit_weights, train, train_hybrid
from training.cli import main as train_main

torch = pytest.importorskip("torch")

TINY = {"size": 16, "epochs": 3, "share": 1}


def notices(count, seed):
    """The summary copies the sentence that opens with 注意, whose figure is never seen twice."""
    generator, words = random.Random(seed), [word for theme in THEMES.values() for word in theme]
    records = []
    for _ in range(count):
        lines = [
            f"{generator.choice(words)}增加{generator.randrange(10**6)}个{generator.choice(words)}"
            for _ in range(3)
        ]
        summary = lines[chosen := generator.randrange(3)]
        lines[chosen] = f"注意，{summary}"
        records.append({"text": "。".join(lines) + "。", "summary": summary})
    return records


@pytest.fixture(scope="module")
def trained(tmp_path_factory):
    folder = tmp_path_factory.mktemp("hybrid") / "model"
    base = FIXTURES / "model-format-1"
    with without_junk():
        train_hybrid(notices(1200, 0), folder, model=base, size=32, epochs=5, share=1)
    return folder


def test_a_tiny_network_learns_to_copy_what_it_has_never_seen(all_prose, trained):
    write = partial(Summarizer(trained).summarize, method="hybrid")
    assert sum(write(record["text"]) == record["summary"] for record in notices(50, 1)) >= 47
    assert write("股票增加7個醫院。注意，球隊增加52個門診。") == "球隊增加52個門診"


def test_a_number_can_only_be_copied(trained):
    assert not any(map(str.isdigit, "".join(load_model(trained).writer.words)))


def test_the_result_is_marked_and_lists_what_was_read(trained):
    summarizer = Summarizer(trained)
    summary = summarizer.extract(ARTICLE, method=Hybrid(share=0.3))
    ranked = sorted(summary.candidates, key=lambda sentence: -sentence.score)
    best = sorted(ranked[: -(-3 * len(ranked) // 10)], key=lambda sentence: sentence.start)
    assert summary.generated and list(summary.sentences) == best
    assert "generated" in summary.review and "Check its facts" in summary._repr_html_()
    assert len(summarizer.extract(ARTICLE, method="hybrid").sentences) == len(ranked)  # As trained.


@given(
    st.lists(
        st.sampled_from([*ARTICLE[:60], "注意，", "。", "\n", " ", "\ud800", "GDP"]), max_size=50
    ),
    st.integers(1, 40),
    st.integers(1, 5),
)
def test_budgets_hold(trained, scraps, max_chars, beam):
    summarizer, text = Summarizer(trained), "".join(scraps)
    options = {"max_chars": max_chars, "sentences": 1, "language": "zh"}
    summary = summarizer.summarize(text, method=Hybrid(beam=beam), **options)
    assert len(summary) <= max_chars and "\n" not in summary
    assert len(summarizer.split_sentences(summary, language="zh")) <= 1
    assert bool(summary) == bool(summarizer.split_sentences(text, language="zh"))


@pytest.mark.parametrize("code", SAMPLES)
def test_morphemes_join_back_into_the_text(code):
    tokenizer = Summarizer().model(code).tokenizer
    plain = SAMPLES[code].splitlines()[0] + " GDP 3.5%"
    words = morphemes(
        plain, tokenizer.tag(plain, tokenizer.language.fold(plain)), tokenizer.language
    )
    assert "".join(word.spelling for word in words).strip() == plain


@pytest.mark.parametrize("seed", range(5))
def test_steps_agree_with_the_loss_and_nothing_repeats(seed):
    from summarizer.neural.beam import search
    from summarizer.neural.seq2seq import END, Seq2Seq

    torch.manual_seed(seed)
    network, generator = Seq2Seq(8, 8).eval(), np.random.default_rng(seed)
    source, summary = generator.integers(3, 11, (12, 4)), [5, 3, 4, 5]
    summary[1:3] = source[4:6, 0].tolist()
    memory, state = network.encode([source])
    history, logs = [END], []
    for word in [*summary, END]:
        written, copied, state = network.decode(memory, torch.tensor([history]), state, 1)
        assert (written.sum() + copied.sum()).item() == pytest.approx(1)
        chance = written[0, 0, word : word + 1].sum() + copied[0, 0, source[:, 0] == word].sum()
        logs.append(chance.log().item())
        history.append(word)
    assert network.loss([source], [summary]).item() == pytest.approx(-np.mean(logs), abs=1e-5)

    ids, _ = search(network, source, ["", "", "", *"abcdefgh"], 3, 60, 60)
    triples = list(zip(ids, ids[1:], ids[2:], strict=False))
    assert len(triples) == len(set(triples)) > 3


def test_every_interface_gives_the_same(cli, trained, tmp_path):
    summarizer, texts = Summarizer(trained), [record["text"] for record in notices(6, 2)]
    write = partial(summarizer.extract, method="hybrid")
    expected = list(map(write, texts))
    assert list(summarizer.extract_many(texts, workers=2, method="hybrid")) == expected
    with ThreadPoolExecutor(3) as pool:
        assert list(pool.map(write, texts)) == expected
    path = write_jsonl(tmp_path / "in.jsonl", [{"text": text} for text in texts])
    output = cli("summarize", path, "--model", trained, "--method", "hybrid")[1]
    assert output.split() == [summary.text for summary in expected]
    with service("--model", trained) as client:
        answer = client.post("/summarize", json={"text": texts[0], "method": "hybrid"})
    assert answer.json() == expected[0].to_dict()


@pytest.fixture
def stopped(tmp_path, monkeypatch):
    """The output of a run that was interrupted in its second epoch."""
    from training.hybrid.teaching import TrainingRun

    def interrupted(run, batch, step, step_of=TrainingRun._step):
        if step == 4:
            raise KeyboardInterrupt
        return step_of(run, batch, step)

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(TrainingRun, "_step", interrupted)
        train_hybrid(notices(60, 0), tmp_path / "model", **TINY)
    return tmp_path / "model"


def test_a_resumed_run_ends_with_the_same_model(cli, stopped, tmp_path):
    assert not stopped.exists()
    with pytest.raises(SummarizerError, match="unfinished"):
        train_hybrid(notices(60, 0), stopped, **TINY)
    for pairs, seed in ((notices(61, 0), 0), (notices(60, 0), 1)):
        with pytest.raises(SummarizerError, match="changed"):
            train_hybrid(pairs, stopped, resume=True, seed=seed, **TINY)
    path = write_jsonl(tmp_path / "pairs.jsonl", notices(60, 0))
    options = [f"--{name}={value}" for name, value in TINY.items()]
    status, report, progress = cli(
        "hybrid", path, "-o", stopped, "--resume", *options, main=train_main
    )
    assert status == 0 and "Epoch 1: loss" in report and "Epoch 1: loss" not in progress
    assert "the opening's ROUGE-2" in report
    assert "ROUGE-2" in progress and not list(tmp_path.glob(".*"))
    whole = train_hybrid(notices(60, 0), tmp_path / "whole", **TINY)
    assert load_model(stopped).writer == load_model(whole.output).writer


@pytest.mark.parametrize("damage", [lambda b: b[:-9], lambda b: b[:-1] + b"\1", lambda b: b""])
def test_a_damaged_checkpoint_is_named(stopped, damage):
    (path,) = stopped.parent.glob(".*")
    path.write_bytes(damage(path.read_bytes()))
    with pytest.raises(SummarizerError, match=rf"{path.name} is .*--overwrite"):
        train_hybrid(notices(60, 0), stopped, resume=True, **TINY)
    assert train_hybrid(notices(60, 0), stopped, overwrite=True, **TINY).fitted_on == 54


def test_it_stops_early_and_keeps_the_best_epoch(tmp_path):
    generator, words = random.Random(0), [word for theme in THEMES.values() for word in theme]
    noise = [r | {"summary": "".join(generator.sample(words, 5))} for r in notices(40, 0)]
    report = train_hybrid(noise, tmp_path / "long", size=32, epochs=200, patience=2)
    best = len(report.epochs) - 2
    assert best < 100 and f"(epoch {best})" in str(report)
    short = train_hybrid(noise, tmp_path / "short", size=32, epochs=best)
    assert short.fingerprint == report.fingerprint


@pytest.mark.parametrize("summary", [{}, {"summary": " \n"}, {"summary": None}])
def test_pairs_need_summaries(tmp_path, summary):
    with pytest.raises(SummarizerError, match=r"0 articles with a summary.*no summary"):
        train_hybrid([{"text": r["text"], **summary} for r in notices(40, 0)], tmp_path / "model")


def test_without_a_trained_model_the_error_gives_the_command():
    with pytest.raises(SummarizerError, match="summarizer-train hybrid PAIRS --output MODEL"):
        summarize(ARTICLE, method="hybrid")


def test_other_training_keeps_the_network(trained, tmp_path):
    train(corpus(40), tmp_path / "model", base=trained, workers=1)
    fit_weights(corpus(40), tmp_path / "model", grid=False, fresh=True, overwrite=True)
    model = load_model(tmp_path / "model")
    assert model.writer == load_model(trained).writer and model.weights["hybrid"] == {"share": 1}


def test_a_damaged_network_is_named(trained, tmp_path):
    (path,) = shutil.copytree(trained, tmp_path / "model").glob("*.safetensors")
    path.write_bytes(path.read_bytes()[:-1])
    with pytest.raises(SummarizerError, match=path.name):
        Summarizer(path.parent)


def test_a_saved_network_of_format_1_opens_with_the_same_results(all_prose):
    """Never regenerate this fixture: it stands for the models that users have saved."""
    summarizer = Summarizer(FIXTURES / "model-format-1-hybrid")
    for case in json.loads((FIXTURES / "model-format-1-hybrid.json").read_bytes()):
        assert summarizer.summarize(case["text"], method="hybrid") == case["summary"]
