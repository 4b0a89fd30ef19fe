"""Coverage-guided fuzzing. A `SummarizerError` is a fair answer; any other error is a fault.

python -m benchmarks.fuzz {text,readers,model} [libFuzzer options, such as -max_total_time=300]
"""

import hashlib
import json
import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["summarizer"]):
    from summarizer import Summarizer, SummarizerError, extract, keywords, split_sentences
    from summarizer.batch.writers import writer_for
    from summarizer.readers import FORMATS, Reading, read_records
    from tests.samples import (
        ARTICLE,
        BUNDLED_KEYWORD_METHODS,
        CASES,
        CORE_METHODS,
        FIXTURES,
        SAMPLES,
        STORY,
    )

MODEL = FIXTURES / "model-format-1"
WORK = Path(tempfile.mkdtemp(prefix="summarizer-fuzz-"))


def text(data: bytes) -> None:
    """The splitter, the cleaner and all that follows. Four bytes choose the options."""
    language, method, room, flags = data[:4].ljust(4)
    article = data[4:].decode("utf-8", "ignore")
    how = {"language": list(SAMPLES)[language % 3], "markup": "auto" if flags & 2 else "text"}
    title = article[: flags >> 3] if flags & 4 else None
    summary = extract(
        article,
        title=title,
        method=CORE_METHODS[method % len(CORE_METHODS)],
        max_chars=room or None,
        compress=bool(flags & 1),
        **how,
    )
    sentences = split_sentences(article, **how)
    assert bool(summary.text) == bool(sentences) and len(summary.text) <= (room or sys.maxsize)
    for found in (sentences, summary.sentences):
        edges = [edge for sentence in found for edge in (sentence.start, sentence.end)]
        assert edges == sorted(edges) and all(s.score == s.score for s in found)
        for sentence in found:
            source = summary.source[sentence.start : sentence.end]
            assert "".join(source.split()) == "".join(sentence.text.split())
    keywords(
        article,
        title=title,
        method=BUNDLED_KEYWORD_METHODS[(method >> 4) % len(BUNDLED_KEYWORD_METHODS)],
        **how,
    )


def readers(data: bytes) -> None:
    """The first byte chooses the format."""
    (path := WORK / "input").write_bytes(data[1:])
    name = list(FORMATS)[data[:1].ljust(1)[0] % len(FORMATS)]
    with suppress(SummarizerError):
        for record in read_records([str(path)], Reading(name)):
            assert isinstance(record.text, str)


def model(data: bytes) -> None:
    """The first byte chooses a file. It is named after its new content, as an intact one is."""
    manifest = json.loads((MODEL / "manifest.json").read_bytes())
    names = list(manifest["files"])
    folder = shutil.copytree(MODEL, WORK / "model", dirs_exist_ok=True)
    if (choice := data[:1].ljust(1)[0] % 16) < len(names):
        name = f"words-{hashlib.sha256(data[1:]).hexdigest()[:16]}.npy"
        (folder / name).write_bytes(data[1:])
        manifest["files"][names[choice]] = name
    (folder / "manifest.json").write_bytes(
        json.dumps(manifest).encode() if choice < len(names) else data[1:]
    )
    with suppress(SummarizerError):
        summary = Summarizer(folder).extract(ARTICLE, max_chars=100)
        assert summary.keywords and all(s.score == s.score for s in summary.sentences)
    shutil.rmtree(folder)


def seeds(target: str) -> Iterator[bytes]:
    if target == "text":
        for number, sample in enumerate(SAMPLES.values()):
            yield bytes([number, 0, 60, 1]) + sample.encode()
        yield from (bytes([0, 0, 40, 3]) + case["text"].encode() for case in CASES)
    elif target == "model":
        manifest = json.loads((MODEL / "manifest.json").read_bytes())
        for number, name in enumerate(manifest["files"].values()):
            yield bytes([number]) + (MODEL / name).read_bytes()
        few = {"pair_count": [0.5], "(output)": [1.0], "(log scale)": -1.0}
        weights = {"correction": few, "word2vec-lda": {"head": 0.9}}
        yield b"\x0f" + json.dumps(manifest | {"stopwords": [], "weights": weights}).encode()
    else:
        row = json.dumps({"id": 1, "title": "地铁", "text": STORY[0]}).encode() + b"\n"
        page = f"<page><title>A</title><ns>0</ns><id>1</id><revision><text>{ARTICLE}</text>"
        samples = dict.fromkeys(("text", "lines", "jsonl", "json"), row) | {
            "wikipedia": f"<mediawiki>{page}</revision></page></mediawiki>".encode(),
            "html": f"<html><body><h1>地铁</h1><p>{ARTICLE}</p></body></html>".encode(),
        }
        for name in ("csv", "xlsx", "parquet"):
            path = WORK / f"sample.{name}"
            writer_for(path).write(lambda: iter([row]), path)
            samples[name] = path.read_bytes()
        yield from (bytes([list(FORMATS).index(name)]) + data for name, data in samples.items())


def main() -> None:
    target = {"text": text, "readers": readers, "model": model}[sys.argv[1]]
    (corpus := WORK / "corpus").mkdir()
    for number, seed in enumerate(seeds(sys.argv[1])):
        (corpus / str(number)).write_bytes(seed)
    atheris.Setup(
        [sys.argv[0], str(corpus), "-timeout=20", "-rss_limit_mb=4000", *sys.argv[2:]], target
    )
    atheris.Fuzz()


if __name__ == "__main__":
    main()
