"""The same article as other sites would hold it, so that the reader learns no one site's habits."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import replace
from random import Random

import numpy as np

from summarizer.desk.network import RATINGS
from training.desk.labelled import Label, Labelled

_SENTENCE_END = re.compile(r"(?:[。！？]|(?<=[a-z다]{3})\. |다\.)[”」\"]?\s*|\n")
_MARKS = re.compile(r"[，。；！？][”」]?\s*")
_LONGEST_JUNK = 200
_MOST_COPIES = 3


class Variants:
    def __init__(self, articles: Iterable[Labelled], seed: int) -> None:
        self._random = Random(seed)
        junk_of: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
        for article in articles:
            edges = np.diff(article.has(Label.JUNK), prepend=False, append=False).nonzero()[0]
            for start, end in edges.reshape(-1, 2).tolist():
                where = "top" if not start else "foot" if end == len(article.text) else "middle"
                if 1 < len(junk := article.text[start:end].lstrip()) <= _LONGEST_JUNK:
                    junk_of[article.language, where][junk] += 1
        self._pools = {
            key: [junk for junk, uses in found.items() for _ in range(min(uses, _MOST_COPIES))]
            for key, found in junk_of.items()
        }

    def __call__(self, article: Labelled) -> Labelled:
        if article.is_paper:
            return article
        for chance, change in (
            (0.3, self._untitled),
            (0.15, self._clean),
            (0.1, self._brief),
            (0.04, self._excerpt),
            (0.04, self._unpunctuated),
            (0.25, self._other_lines),
            (0.2 if article.language == "zh" else 0.5, self._with_junk),
        ):
            if self._random.random() < chance and len((changed := change(article)).text) > 10:
                article = changed
        return article

    def _untitled(self, article: Labelled) -> Labelled:
        return replace(article, title="")

    def _clean(self, article: Labelled) -> Labelled:
        return article.only(~article.has(Label.JUNK))

    def _brief(self, article: Labelled) -> Labelled:
        """The sentences of the summary, and a few others."""
        kept = article.has(Label.SUMMARY | Label.OVERTURNED)
        for start, end in _sentences(article):
            kept[start:end] = kept[start:end].any() or self._random.random() < 0.2
        return article.only(kept)

    def _excerpt(self, article: Labelled) -> Labelled:
        """Any sentence of prose can open a text, and is no less prose for that."""
        article = self._clean(article)
        sentences = _sentences(article)
        first = self._random.randrange(len(sentences))
        kept = np.zeros(len(article.text), dtype=bool)
        kept[sentences[first][0] : sentences[first : first + self._random.randint(1, 3)][-1][1]] = 1
        unknown = frozenset(RATINGS) - {"ending", "paper"}
        return replace(article.only(kept), title="", keywords=(), unknown=unknown)

    def _unpunctuated(self, article: Labelled) -> Labelled:
        """A clause a line, as on social media; or spaces for marks, as in a transcript."""
        if article.language != "zh":
            return article
        article = self._brief(article)
        gap, labels = self._random.choice("\n\n "), article.labels.copy()
        for mark in _MARKS.finditer(article.text):
            if mark[0][0] in "，；" and mark.start():
                labels[mark.start() - 1] |= Label.RUNS_ON.value
        text = _MARKS.sub(lambda mark: gap.rjust(len(mark[0]), "\0"), article.text)
        spaced = replace(article, text=text, labels=labels, unknown=article.unknown - {"runs_on"})
        return spaced.only(np.array([character != "\0" for character in text], dtype=bool))

    def _other_lines(self, article: Labelled) -> Labelled:
        """Paragraphs where it has none, and none where it has some."""
        if "runs_on" not in article.unknown:
            return article
        if "\n" in article.text.strip():
            if article.language != "zh":
                return replace(article, text=article.text.replace("\n", " "))
            return article.only(np.array([character != "\n" for character in article.text]))
        junk = article.has(Label.JUNK)
        ends = {end for _, end in _sentences(article) if self._random.random() < 0.6}
        ends |= {end for end in (np.diff(junk).nonzero()[0] + 1).tolist() if junk[end - 1]}
        return article.with_inserted([(end, "\n") for end in ends], Label(0))

    def _with_junk(self, article: Labelled) -> Labelled:
        ends = [end for _, end in _sentences(article)]
        places = {"top": 0, "middle": self._random.choice(ends), "foot": len(article.text)}
        line_end = "\n" if "\n" in article.text else " " * (article.language != "zh")
        additions = []
        for where in self._random.sample(list(places), self._random.randint(1, 2)):
            if pool := self._pools.get((article.language, where)):
                junk = self._random.choice(pool)
                wrapped = junk if where == "top" else line_end + junk.strip() + line_end
                additions.append((places[where], wrapped))
        return article.with_inserted(additions, Label.JUNK)


def _sentences(article: Labelled) -> list[tuple[int, int]]:
    ends = sorted(
        {*(stop.end() for stop in _SENTENCE_END.finditer(article.text)), len(article.text)}
    )
    return list(zip([0, *ends], ends, strict=False))
