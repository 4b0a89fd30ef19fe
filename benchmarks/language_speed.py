"""Keywords against YAKE and jieba's TextRank; Korean and English summaries against sumy's."""

from functools import partial

import jieba.analyse
import yake

from benchmarks.common import MAINLAND, arguments, load, one_core, race, show, sumy
from summarizer import keywords, split_sentences, summarize
from summarizer.keyword_methods import KEYWORD_METHODS
from summarizer.languages.tokenizer import Tokenizer


class SameTokenizer:
    """Gives sumy our sentences and words."""

    def __init__(self, language: str) -> None:
        self.language, self._tokenizer = language, Tokenizer.default(language)

    def to_sentences(self, paragraph: str) -> list[str]:
        return [sentence.text for sentence in split_sentences(paragraph, language=self.language)]

    def to_words(self, sentence: str) -> list[str]:
        return [piece for piece in self._tokenizer.cut(sentence.lower()) if piece[:1].isalpha()]


def main() -> None:
    data = arguments(__doc__).data
    texts = {
        name: [record.text for record in load(data, name, 200)]
        for name in (MAINLAND, "en/cnn.dev", "ko/headline.dev")
    }
    one_core()
    rows = []
    for name, peer in (
        (MAINLAND, jieba.analyse.textrank),
        ("en/cnn.dev", yake.KeywordExtractor().extract_keywords),
    ):
        runners = {
            method: partial(keywords, method=method, language=name[:2])
            for method in KEYWORD_METHODS
        }
        seconds = race({"peer": peer, **runners}, texts[name], 20)
        rows.append(
            [
                name,
                1000 * seconds["peer"],
                *(seconds["peer"] / seconds[method] for method in runners),
            ]
        )
    show(["Keywords, times the peer", "peer's ms", *KEYWORD_METHODS], *rows)

    rows = []
    for name in ("en/cnn.dev", "ko/headline.dev"):
        tokenizer = SameTokenizer(name[:2])
        runners = {
            "sumy": sumy(tokenizer=tokenizer),
            "default": partial(summarize, language=name[:2]),
            "words": tokenizer.to_words,
        }
        seconds = race(runners, texts[name], 20)
        rows.append(
            [
                name,
                1000 * seconds["default"],
                seconds["sumy"] / seconds["default"],
                seconds["words"] / seconds["default"],
            ]
        )
    show(["Summaries", "ms", "times sumy", "tokenizer's share"], *rows)


if __name__ == "__main__":
    main()
