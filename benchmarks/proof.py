"""Does corpus training help? The bundled model, a site's own, and one of shuffled text.

The site's corpus is training data alone. The shuffled corpus is the same articles, each with its
letters in a random order, so a model of it has learned nothing about the language.
"""

import random
import tempfile
import time
from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import combinations
from pathlib import Path
from statistics import fmean

import numpy as np
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.pipeline import make_pipeline
from sklearn.svm import LinearSVC

from benchmarks.common import arguments, load, pairs_of, show
from summarizer import Summarizer
from summarizer.digesting.agreement import bigrams_of
from summarizer.evaluation import evaluate_desk
from summarizer.evaluation.keywords import score_keywords
from summarizer.model import bundled_model, save_model
from summarizer.options import SummaryOptions
from summarizer.records import Record
from summarizer.text.bigrams import words_of
from training import train, train_tags

CORPORA = {
    "zh": ["zh/desk.train", "zh/weibo.train", "zh/sections.train"],
    "ko": ["ko/desk.train"],
}
DIGEST = 300
DRAWS = 5  # Of ten examples a tag.

Story = Sequence[Record]


def fingerprints(text: str) -> set[str]:
    """Some long runs of its words, by which to find an article again in another set."""
    words = "".join(words_of(text.lower()))
    return {words[at : at + 30] for at in range(len(words) - 30) if ord(words[at]) % 16 == 0}


def apart(records: Sequence[Record], others: Sequence[Record]) -> list[Record]:
    """Without those that share a fifth of their text with the others."""
    seen = set().union(*(fingerprints(other.text) for other in others))
    prints = ((record, fingerprints(record.text)) for record in records)
    return [record for record, own in prints if len(own & seen) <= len(own) / 5]


def shuffled(text: str, generator: random.Random) -> str:
    letters = [character for character in text if character.isalpha()]
    generator.shuffle(letters)
    return "".join(letters.pop() if character.isalpha() else character for character in text)


def models(corpus: Sequence[Record], language: str, work: Path) -> dict[str, Path]:
    generator = random.Random(0)
    texts = [record.text for record in corpus]
    nonsense = [shuffled(text, generator) for text in texts]
    runs = {"updated": (texts, True), "new": (texts, False), "shuffled": (nonsense, False)}
    folders = {name: work / f"{language}-{name}" for name in ("bundled", *runs)}
    save_model(bundled_model(language), folders["bundled"])
    for name, (articles, update) in runs.items():
        began = time.process_time()
        report = train(articles, folders[name], update=update, language=language, workers=1)
        seconds = time.process_time() - began
        print(f"{language} {name}: {report.articles:,} articles in {seconds:.0f} s", flush=True)
    return folders


def summaries_and_tags(data: Path, language: str, summarizer: Summarizer) -> dict[str, float]:
    pairs = pairs_of(data, f"{language}/desk.dev", "keywords", summarizer)
    desk = evaluate_desk(pairs, {"default": SummaryOptions()})["default"]
    tags = (summarizer.keywords(p.record.text, title=p.record.title, top=5) for p in pairs)
    rows = np.concatenate([pair.article.rows[pair.article.tokens.word] for pair in pairs])
    return {
        "words known": 100 * float((rows >= 0).mean()),
        "summaries: sound teasers": desk["teaser"]["sound"],
        "tags: F1 of five": 100 * fmean(f1 for _, _, f1 in map(score_keywords, tags, pairs)),
    }


def site_tags(model: Path, examples: Sequence[Record], dev: Sequence[Record], work: Path) -> float:
    train_tags(examples, work / "site", model=model, language="zh", overwrite=True)
    site = Summarizer(work / "site")
    found = (site.keywords(r.text, method="site", top=1, language="zh") for r in dev)
    return 100 * fmean(tags == r.fields["keywords"] for tags, r in zip(found, dev, strict=True))


def ten_of_each(records: Sequence[Record], seed: int) -> list[Record]:
    groups = grouped(records, "keywords")
    return [record for group in groups for record in random.Random(seed).sample(group, 10)]


def grouped(records: Sequence[Record], field: str) -> list[list[Record]]:
    groups = defaultdict(list)
    for record in records:
        groups[str(record.fields[field])].append(record)
    return list(groups.values())


def held(text: str, story: Story) -> float:
    """The mean share of a title's bigrams that the text holds."""
    own, titles = bigrams_of(text.lower()), [bigrams_of((r.title or "").lower()) for r in story]
    return fmean(len(own & title) / len(title) for title in titles if title)


def digests(summarizer: Summarizer, stories: Sequence[Story]) -> dict[str, float]:
    scores, repeats = [], []
    for story in stories:
        reports = [{"text": report.text, "date": report.fields["date"]} for report in story]
        digest = summarizer.digest(reports, max_chars=DIGEST, language="zh")
        openings = ("".join(report.text.split())[:DIGEST] for report in story)
        scores.append([held(digest.text, story), fmean(held(text, story) for text in openings)])
        pairs = combinations([bigrams_of(sentence.kept) for sentence in digest.sentences], 2)
        repeats.append(any(2 * len(a & b) >= min(len(a), len(b)) for a, b in pairs))
    every = np.array(scores)
    untuned = np.delete(every, np.s_[::3], axis=0)  # The digest was tuned on every third story.
    return {
        "digests: gain over an opening, all": 100 * (np.divide(*every.mean(axis=0)) - 1),
        "digests: the same, stories not tuned on": 100 * (np.divide(*untuned.mean(axis=0)) - 1),
        "digests that repeat half a sentence": 100 * fmean(repeats),
    }


def nearest_alike(summarizer: Summarizer, records: Sequence[Record], field: str) -> float:
    """How often the nearest other article, near copies apart, has the same value in `field`."""
    vectors = np.array([summarizer.vector(r.text, language="zh") for r in records])
    cosines = vectors @ vectors.T
    prints = [fingerprints(record.text) for record in records]
    for a, b in combinations(range(len(records)), 2):
        if not prints[a].isdisjoint(prints[b]):
            cosines[a, b] = cosines[b, a] = -1
    np.fill_diagonal(cosines, -1)
    labels = np.array([str(record.fields[field]) for record in records])
    return 100 * float((labels[cosines.argmax(axis=1)] == labels).mean())


def headline_finds_article(summarizer: Summarizer, records: Sequence[Record]) -> float:
    articles = np.array([summarizer.vector(r.text, language="ko") for r in records])
    headlines = np.array([summarizer.vector(r.fields["summary"], language="ko") for r in records])
    return 100 * float(((headlines @ articles.T).argmax(axis=1) == np.arange(len(records))).mean())


def svm(examples: Sequence[Record], dev: Sequence[Record]) -> float:
    """The peer of site tags: a linear SVM on the TF-IDF of characters and their pairs."""
    terms = TfidfVectorizer(analyzer="char", ngram_range=(1, 2), sublinear_tf=True)
    (texts, tags), (dev_texts, dev_tags) = (
        ([r.text for r in part], [r.fields["keywords"][0] for r in part])
        for part in (examples, dev)
    )
    return 100 * float(
        make_pipeline(terms, LinearSVC()).fit(texts, tags).score(dev_texts, dev_tags)
    )


def chinese(data: Path, work: Path) -> dict[str, dict[str, float]]:
    reports, sections = load(data, "zh/stories.dev"), load(data, "zh/sections.dev")
    tagged = load(data, "zh/sections.train")
    corpus = [record for name in CORPORA["zh"] for record in load(data, name)]
    few = fmean(svm(ten_of_each(tagged, n), sections) for n in range(DRAWS))
    print(f"SVM: {few:.1f}% from ten examples a tag, {svm(tagged, sections):.1f}% from all")
    results = {}
    for name, folder in models(apart(corpus, reports), "zh", work).items():
        summarizer = Summarizer(folder)
        draws = (site_tags(folder, ten_of_each(tagged, n), sections, work) for n in range(DRAWS))
        results[name] = {
            **summaries_and_tags(data, "zh", summarizer),
            "site tags: ten examples a tag": fmean(draws),
            "site tags: all examples": site_tags(folder, tagged, sections, work),
            **digests(summarizer, grouped(reports, "story")),
            "related: nearest headline, same section": nearest_alike(
                summarizer, sections, "keywords"
            ),
            "related: nearest report, same story": nearest_alike(summarizer, reports, "story"),
        }
    return results


def korean(data: Path, work: Path) -> dict[str, dict[str, float]]:
    corpus = [record for name in CORPORA["ko"] for record in load(data, name)]
    unseen = apart(load(data, "ko/headline.dev"), corpus)
    print(f"{len(unseen)} Korean articles are not in the corpus")
    results = {}
    for name, folder in models(corpus, "ko", work).items():
        summarizer = Summarizer(folder)
        results[name] = {
            **summaries_and_tags(data, "ko", summarizer),
            "related: a headline finds its article": headline_finds_article(summarizer, unseen),
        }
    return results


def table(label: str, results: Mapping[str, Mapping[str, float]]) -> None:
    rows = ([row, *(f"{own[row]:.1f}" for own in results.values())] for row in results["bundled"])
    show([label, *results], *rows)


if __name__ == "__main__":
    folder = arguments(__doc__).data
    with tempfile.TemporaryDirectory() as work:
        table("Chinese, %", chinese(folder, Path(work)))
        table("Korean, %", korean(folder, Path(work)))
