"""Chinese, Simplified and Traditional."""

import re
from importlib.resources import files

from summarizer.languages.base import Language
from summarizer.languages.zh import boilerplate, clauses, cohesion, script, segmenters, splitting

LANGUAGE = Language(
    code="zh",
    joiner="",
    full_stop="。",
    stopwords=frozenset((files(__name__) / "stopwords.txt").read_text(encoding="utf-8").split()),
    sample=(files(__name__) / "sample.txt").read_text(encoding="utf-8"),
    segmenters=segmenters.SEGMENTERS,
    fold=script.fold,
    spell_like=script.spell_like,
    split=splitting.split,
    content=boilerplate.content,
    clauses=clauses.clauses,
    needs_previous=cohesion.needs_previous,
    tells_apart=cohesion.tells_apart,
    date=re.compile(
        r"[日周星天](?:(?<=[\d 今昨近]日)|(?<=日)前"
        r"|(?<=周)[一二三四五六日]|(?<=星)期|(?<=[今昨]天))"
    ),
)
