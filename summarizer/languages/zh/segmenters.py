"""The two builds of jieba."""

import re
import warnings
from collections.abc import Callable
from functools import cache
from itertools import accumulate

import rjieba

# The Python build slows down on a long run without a break, which no real word needs.
_LONGEST_RUN = 1000
_PIECE = re.compile(rf".{{1,{_LONGEST_RUN}}}(?:\n|\Z)|.{{1,{_LONGEST_RUN}}}", re.DOTALL)
_AROUND = 6


@cache
def _python_jieba() -> Callable[[str], list[str]]:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        import jieba

    # `initialize` would log, and would trust a cache in the shared temporary folder.
    tokenizer = jieba.Tokenizer()
    tokenizer.FREQ, tokenizer.total = tokenizer.gen_pfdict(tokenizer.get_dict_file())
    tokenizer.initialized = True
    return lambda text: [word for piece in _PIECE.findall(text) for word in tokenizer.cut(piece)]


def is_inside_word(text: str, offset: int) -> bool:
    """Of jieba's dictionary."""
    if not (offset and text[offset - 1 : offset + 1].isalpha()):
        return False
    first = max(offset - _AROUND, 0)
    words = rjieba.cut(text[first : offset + _AROUND], False)
    return offset not in accumulate(map(len, words), initial=first)


SEGMENTERS: dict[str, Callable[[], Callable[[str], list[str]]]] = {
    "jieba-rs": lambda: rjieba.cut,
    "jieba": _python_jieba,
}
