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


def snownlp(what: str) -> Peer:
    from snownlp import SnowNLP

    return lambda text, count: getattr(SnowNLP(text), what)(count)


def textrank4zh(sentences: bool) -> Peer:
    import networkx
    from textrank4zh import TextRank4Keyword, TextRank4Sentence

    _jieba()
    networkx.from_numpy_matrix = networkx.from_numpy_array  # It predates networkx 3.
    ranker = TextRank4Sentence() if sentences else TextRank4Keyword()

    def find(text: str, count: int) -> list[str]:
        ranker.analyze(text, lower=True)
        if sentences:
            return [item.sentence for item in ranker.get_key_sentences(count)]
        return [item.word for item in ranker.get_keywords(count, word_min_len=2)]

    return find


def jieba(what: str = "extract_tags") -> Peer:
    _jieba()
    from jieba import analyse

    return getattr(analyse, what)


def yake(language: str = "en") -> Peer:
    from yake import KeywordExtractor

    extractor = cache(lambda count: KeywordExtractor(lan=language, top=count))
    return lambda text, count: [word for word, _ in extractor(count).extract_keywords(text)]


@cache
def fastest(kind: str, language: str) -> Callable[[str], list[str]]:
    """`kind` is `summarize` or `keywords`."""
    if kind == "summarize":
        return sumy(language)
    peer = jieba() if language == "zh" else yake(language)
    return lambda text: peer(text, 10)


def app() -> Any:
    """Our server, with only the work swapped for the fastest peer's."""
    from summarizer.service import answers
    from summarizer.service.config import Config

    def answer(kind: str, summarizer: Any, request: Any) -> Any:
        yield answers.json_response({kind: fastest(kind, request.language)(request.text)})

    answers.summarize, answers.keywords = partial(answer, "summarize"), partial(answer, "keywords")
    sumy()("地铁今天开通。")
    from summarizer.service.app import create_app

    return create_app(Config(language="zh"))


if __name__ == "__main__":
    with open(sys.argv[3], encoding="utf-8") as lines:  # noqa: PTH123
        for record in map(json.loads, lines):
            print(json.dumps(fastest(*sys.argv[1:3])(record["text"])))
