"""Chinese, Simplified and Traditional."""

from summarizer.languages.zh import (
    cues,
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
    comma="，",
    stretch=1,
    weak_ending="。",
    stopwords=frozenset(packaged(__name__, "stopwords.txt").split()),
    sample=packaged(__name__, "sample.txt"),
    segmenters=segmenters.SEGMENTERS,
    fold=script.fold,
    spell_like=script.spell_like,
    is_inside_word=segmenters.is_inside_word,
    split=splitting.split,
    tag=tagging.tag,
    cues=cues.CUES,
)
