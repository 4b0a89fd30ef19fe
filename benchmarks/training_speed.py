"""Training against a plain script with the same settings: time, coherence and neighbours.

With --scale, time and memory on 75,000 and 300,000 articles, made by repeating the corpus.
"""

import logging
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path

import jieba
import opencc
from gensim.corpora import Dictionary
from gensim.models import CoherenceModel, LdaModel, Word2Vec

from benchmarks.common import arguments, python, repeated, show, write_jsonl
from summarizer.languages import load_language
from summarizer.model import load_model
from summarizer.readers import Reading, expand, read_records
from training import train
from training.report import nearest_neighbours

WORDS = 40_000
PROBES = ["银行", "疫苗", "台风", "总统", "手机"]


def plain_script(texts: Sequence[str]) -> tuple[list[list[str]], Word2Vec, LdaModel]:
    convert, stopwords = opencc.OpenCC("t2s").convert, load_language("zh").stopwords
    articles = [
        [
            word
            for word in jieba.cut(convert(text).lower())
            if word not in stopwords and any(map(str.isalpha, word))
        ]
        for text in texts
    ]
    vectors = Word2Vec(
        articles, vector_size=120, min_count=5, max_final_vocab=WORDS, workers=2, epochs=5
    )
    dictionary = Dictionary([vectors.wv.index_to_key])
    bags = [dictionary.doc2bow(article) for article in articles]
    return (
        articles,
        vectors,
        LdaModel(bags, 50, dictionary, passes=1, eval_every=None, random_state=0),
    )


def compare(corpus: Path, texts: Sequence[str], folder: Path) -> None:
    ours = train(corpus, folder / "model", workers=2, max_words=WORDS)
    began = time.perf_counter()
    articles, vectors, lda = plain_script(texts)
    seconds = time.perf_counter() - began

    # Both are judged on the plain script's tokens, by how often top words share an article.
    dictionary = Dictionary(sample := articles[::4])
    theirs = [[word for word, _ in lda.show_topic(topic)] for topic in range(50)]
    npmi = [
        CoherenceModel(
            topics=topics,
            texts=sample,
            dictionary=dictionary,
            coherence="c_npmi",
            window_size=10**6,
            processes=1,
        ).get_coherence()
        for topics in (ours.topics, theirs)
    ]
    show(
        ["", "seconds", "times the script", "NPMI"],
        ["summarizer-train", ours.seconds, seconds / ours.seconds, f"{npmi[0]:.3f}"],
        ["plain script", seconds, 1.0, f"{npmi[1]:.3f}"],
    )
    for word, near in nearest_neighbours(load_model(folder / "model"), PROBES, 5).items():
        print(
            word,
            "ours:",
            *near,
            "| script:",
            *(w for w, _ in vectors.wv.most_similar(word, topn=5)),
        )


def scale(texts: Sequence[str], folder: Path) -> None:
    rows = []
    for count in (75_000, 300_000):
        corpus = write_jsonl(folder / "corpus.jsonl", repeated(texts, count))
        command = "from training.cli import main; raise SystemExit(main())"
        rows.append(
            [
                count,
                *python("-c", command, "corpus", corpus, "-o", folder / str(count), "--workers", 2),
            ]
        )
    show(["articles", "seconds", "peak MB, all processes"], *rows)


def main() -> None:
    options = arguments(__doc__, "--scale")
    jieba.setLogLevel(logging.ERROR)
    corpus = options.data / "zh/corpus"
    texts = [record.text for record in read_records(expand([corpus]), Reading())]
    with tempfile.TemporaryDirectory() as folder:
        if options.scale:
            scale(texts, Path(folder))
        else:
            compare(corpus, texts, Path(folder))


if __name__ == "__main__":
    main()
