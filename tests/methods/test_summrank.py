"""With the real default encoder, which the first run downloads."""

import json
import multiprocessing
import os
import shutil
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from functools import partial

import numpy as np
import pytest

from summarizer import SummarizerError, SummRank, extract, extract_many, summarize
from summarizer.methods.summrank import ENCODER
from tests.oracles import pagerank
from tests.samples import ARTICLE, EXAMPLES, SAMPLES, STORY, corpus, read_jsonl, write_jsonl
from tests.servers import service

torch = pytest.importorskip("torch")

TEXTS = [ARTICLE, "".join(STORY), *(record["text"] for record in corpus(6))]
by_summrank = partial(extract, method="summrank")


@pytest.fixture(scope="module", autouse=True)
def encoder():
    from summarizer.neural.encoder import load_encoder

    try:
        return load_encoder(ENCODER)
    except SummarizerError as error:
        if os.environ.get("CI"):
            raise
        pytest.skip(str(error))


@pytest.fixture(scope="module")
def folder(tmp_path_factory, encoder):
    """A one-layer encoder with random weights."""
    from transformers import BertConfig, BertModel, BertTokenizer

    folder = tmp_path_factory.mktemp("encoder")
    words = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *sorted(set(ARTICLE))]
    BertTokenizer(vocab={word: n for n, word in enumerate(words)}).save_pretrained(folder)
    sizes = {"hidden_size": 24, "intermediate_size": 24, "max_position_embeddings": 32}
    torch.manual_seed(0)
    BertModel(BertConfig(vocab_size=len(words), num_hidden_layers=1, **sizes)).save_pretrained(
        folder
    )
    return folder


def units(vectors):
    return vectors / np.linalg.norm(vectors, axis=1, keepdims=True)


def factors(text, name, **options):
    return [s.factors[name] for s in by_summrank(text, **options).candidates]


def test_vectors_and_textrank_against_sentence_transformers(encoder):
    from sentence_transformers import SentenceTransformer

    sentences = [sentence.replace("，", ",") for sentence in STORY]
    theirs = units(SentenceTransformer(ENCODER, device="cpu").encode(sentences))
    assert (units(encoder.encode(sentences)) * theirs).sum(axis=1).min() > 0.999
    ranks = pagerank(np.maximum(theirs @ theirs.T, 0) * (1 - np.eye(len(theirs))))
    assert factors("".join(STORY), "textrank") == pytest.approx(ranks, abs=0.01)


def test_the_four_factors():
    text = "{}{}{}\n总而言之，{}{}\n{}".format(*STORY)
    options = {"title": "停车场", "settings": {"names": ["地鐵公司", "2"]}}
    assert factors(text, "position") == [2, 1, 1.3, 2, 1.3, 2]
    assert factors(text, "title", **options) == [1, 1, 1, 1, 1.5, 1]
    assert factors(text, "cue") == [1, 1, 1, 1.4, 1, 1]
    assert factors(text, "cue", settings={"cues": "拍照，投资"}) == [1, 1, 1.4, 1, 1, 1.4]
    assert factors(text, "name", **options) == [1.6, 1, 1, 1.6, 1, 1]
    for sentence in by_summrank(text, **options).sentences:
        assert sentence.score == pytest.approx(np.prod(list(sentence.factors.values())), abs=1e-4)


def test_mmr_passes_over_a_paraphrase():
    text = "市区的地铁新线今天投入运营。\n城里一条全新的地下铁路于本日正式通车。\n乘坐地铁的学生可以买半价票。"
    options = {"sentences": 2, "title": "新闻"}
    assert "学生" not in summarize(text, method=SummRank(relevance=1), **options)
    assert "学生" in summarize(text, method=SummRank(relevance=0.5), **options)


def test_the_end_of_a_sentence_past_the_window_counts(encoder):
    opening = "地铁今天开通," * 40
    short, sport, market = units(
        encoder.encode(["足球比赛", opening + "球队赢得冠军," * 40, opening + "股票价格下跌," * 40])
    )
    assert short @ sport > short @ market + 0.1


@pytest.mark.parametrize("code", SAMPLES)
def test_every_language_and_budget(code):
    assert len(by_summrank(SAMPLES[code]).sentences) == 3
    assert 0 < len(summarize(f"\ud800\0{SAMPLES[code]}", method="summrank", max_chars=60)) <= 60


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_batches_threads_and_processes_change_nothing():
    expected = list(map(by_summrank, TEXTS))
    for workers in (1, 2):
        assert list(extract_many(TEXTS, workers=workers, method="summrank")) == expected
    with ProcessPoolExecutor(1, multiprocessing.get_context()) as pool:
        assert pool.submit(by_summrank, ARTICLE).result(120) == expected[0]
    with ThreadPoolExecutor(3) as pool:
        assert list(pool.map(by_summrank, TEXTS)) == expected


def test_the_commands(cli, folder, tmp_path):
    options = ["--method", "summrank", "--set", f"encoder={folder}", "--set", "names=交通局,乘客"]
    expected = summarize(ARTICLE, method=SummRank(encoder=folder, names=["交通局", "乘客"]))
    assert cli("summarize", EXAMPLES / "article.txt", *options)[:2] == (0, expected + "\n")
    path = write_jsonl(tmp_path / "in.jsonl", [{"text": ARTICLE}])
    assert cli("batch", path, "-o", tmp_path / "out.jsonl", *options)[0] == 0
    assert read_jsonl(tmp_path / "out.jsonl")[0]["summary"] == expected


def test_only_the_operator_chooses_the_encoder_of_a_service(folder):
    request = {"text": ARTICLE, "method": "summrank"}
    with service("--language", "zh", "--encoder", folder) as client:
        answer = client.post("/summarize", json={**request, "settings": {"names": ["交通局"]}})
        expected = extract(ARTICLE, method=SummRank(encoder=folder, names=["交通局"]))
        assert answer.json() == expected.to_dict()
        named = {"method": "summrank", "settings": {"encoder": str(folder)}}
        for path, body in (("summarize", request), ("explain", request), ("batch", {"items": []})):
            refusal = client.post(f"/{path}", json=body | named)
            assert refusal.status_code == 422 and "--encoder" in refusal.text
        assert "encoder" not in client.get("/openapi.json").text


def pickled(folder):
    from safetensors.torch import load_file

    torch.save(load_file(folder / "model.safetensors"), folder / "pytorch_model.bin")
    (folder / "model.safetensors").unlink()


def with_code(folder):
    (folder / "own.py").write_text(f"open({str(folder / 'ran')!r}, 'w')")
    own = {"model_type": "own", "auto_map": {"AutoConfig": "own.A", "AutoModel": "own.B"}}
    (folder / "config.json").write_text(json.dumps(own))


def cut_off(folder):
    os.truncate(folder / "model.safetensors", 5000)


def without_vocabulary(folder):
    (folder / "tokenizer.json").unlink()


@pytest.mark.parametrize("change", [pickled, with_code, cut_off, without_vocabulary])
def test_an_unsafe_or_damaged_encoder_is_refused(folder, tmp_path, change):
    change(copy := shutil.copytree(folder, tmp_path / "copy"))
    with pytest.raises(SummarizerError, match="cannot load an encoder"):
        summarize(ARTICLE, method=SummRank(encoder=copy))
    assert not (copy / "ran").exists()


@pytest.mark.parametrize("name", ["./missing", "/missing/bert", "tests/missing", "bert", ""])
def test_a_mistyped_path_never_goes_to_the_hub(name, monkeypatch):
    monkeypatch.chdir(EXAMPLES.parent)
    monkeypatch.setattr("huggingface_hub.snapshot_download", None)
    with pytest.raises(SummarizerError, match="neither a folder"):
        summarize(ARTICLE, method=SummRank(encoder=name))


@pytest.mark.parametrize("cached", [True, False])
def test_offline_it_is_quiet_or_says_what_to_download(cached, tmp_path):
    command = ["summarizer", "summarize", EXAMPLES / "article.txt", "--method", "summrank"]
    environment = {"HF_HUB_OFFLINE": "1", **({} if cached else {"HF_HUB_CACHE": str(tmp_path)})}
    done = subprocess.run(
        [sys.executable, "-m", *command], capture_output=True, env=os.environ | environment
    )
    if cached:
        assert (done.returncode, done.stderr) == (0, b"")
    else:
        assert done.returncode == 2 and f"hf download {ENCODER}".encode() in done.stderr
