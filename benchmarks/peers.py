"""Other tools, each as its README uses it. Each is imported only when it is called.

python -m benchmarks.peers KIND LANGUAGE FILE runs the fastest on each line of a JSON Lines file.
"""

import json
import logging
import sys
import warnings
from collections.abc import Callable
from functools import cache, partial
from typing import Any

Peer = Callable[[str, int], list[str]]  # (text, count) to sentences or keywords, best first.

warnings.simplefilter("ignore")


class SameTokenizer:
    """Gives sumy our sentences and words: its own need a download, or a JVM."""

    def __init__(self, language: str) -> None:
        from summarizer import split_sentences
        from summarizer.tokenizer import Tokenizer

        self.language, self._tokenizer = language, Tokenizer.default(language)
        self._split = partial(split_sentences, language=language)

    def to_sentences(self, paragraph: str) -> list[str]:
        return [sentence.text for sentence in self._split(paragraph)]

    def to_words(self, sentence: str) -> list[str]:
        return [piece for piece in self._tokenizer.cut(sentence.lower()) if piece[:1].isalpha()]


@cache
def _jieba() -> Any:
    import jieba

    jieba.setLogLevel(logging.ERROR)
    return jieba


@cache
def sumy(language: str = "zh", lex_rank: bool = False) -> Peer:
    from sumy.nlp.tokenizers import Tokenizer
    from sumy.parsers.plaintext import PlaintextParser
    from sumy.summarizers.lex_rank import LexRankSummarizer
    from sumy.summarizers.text_rank import TextRankSummarizer
    from sumy.utils import get_stop_words

    tokenizer = _jieba() and Tokenizer("chinese") if language == "zh" else SameTokenizer(language)
    ranker = LexRankSummarizer() if lex_rank else TextRankSummarizer()
    ranker.stop_words = get_stop_words({"zh": "chinese", "en": "english", "ko": "korean"}[language])

    def summarize(text: str, count: int = 3) -> list[str]:
        best: list[Any] = []  # sumy itself returns them in the article's order.
        document = PlaintextParser.from_string(text, tokenizer).document
        ranker(document, lambda ranked: best.extend(ranked[:count]) or ranked[:count])
        return [str(info.sentence) for info in best]

    return summarize


def snownlp(text: str, count: int) -> list[str]:
    from snownlp import SnowNLP

    return SnowNLP(text).summary(count)


def textrank4zh(text: str, count: int) -> list[str]:
    import networkx
    from textrank4zh import TextRank4Sentence

    _jieba()
    networkx.from_numpy_matrix = networkx.from_numpy_array  # It predates networkx 3.
    ranker = TextRank4Sentence()
    ranker.analyze(text, lower=True)
    return [item.sentence for item in ranker.get_key_sentences(count)]


def jieba() -> Peer:
    _jieba()
    from jieba import analyse

    return analyse.extract_tags


def yake(language: str = "en") -> Peer:
    from yake import KeywordExtractor

    extractor = cache(lambda count: KeywordExtractor(lan=language, top=count))
    return lambda text, count: [word for word, _ in extractor(count).extract_keywords(text)]


def summarizers() -> dict[str, Peer]:
    return {
        "sumy TextRank": sumy(),
        "sumy LexRank": sumy(lex_rank=True),
        "SnowNLP": snownlp,
        "TextRank4ZH": textrank4zh,
    }


@cache
def fastest(kind: str, language: str) -> Callable[[str], list[str]]:
    """`kind` is `summarize` or `keywords`."""
    if kind == "summarize":
        return sumy(language)
    peer = jieba() if language == "zh" else yake(language)
    return lambda text: peer(text, 10)


if __name__ == "__main__":
    with open(sys.argv[3], encoding="utf-8") as lines:  # noqa: PTH123
        for record in map(json.loads, lines):
            print(json.dumps(fastest(*sys.argv[1:3])(record["text"])))
