"""Chinese, Simplified and Traditional."""

import re

from summarizer.languages.zh import (
    boilerplate,
    clauses,
    cohesion,
    script,
    segmenters,
    splitting,
    tagging,
)
from summarizer.text.language import Language, packaged

LANGUAGE = Language(
    code="zh",
    joiner="",
    full_stop="。",
    cut_ending="。",
    stopwords=frozenset(packaged(__name__, "stopwords.txt").split()),
    sample=packaged(__name__, "sample.txt"),
    segmenters=segmenters.SEGMENTERS,
    fold=script.fold,
    spell_like=script.spell_like,
    split=splitting.split,
    content=boilerplate.content,
    tag=tagging.tag,
    clauses=clauses.clauses,
    needs_previous=cohesion.needs_previous,
    tells_apart=cohesion.tells_apart,
    date=re.compile(
        r"[日周星天](?:(?<=[\d 今昨近]日)|(?<=日)前"
        r"|(?<=周)[一二三四五六日]|(?<=星)期|(?<=[今昨]天))"
    ),
)
