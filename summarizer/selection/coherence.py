"""Whether pieces make sense together."""

from itertools import accumulate, pairwise

from summarizer.selection.pieces import Cutter, Piece

_COMPARED = 1000  # Characters.
_DIFFERENT = 0.3  # Of the shorter sentence's characters.
_SHARED = 0.5  # Of the shorter sentence's pairs.


def needs_previous(cutter: Cutter, piece: Piece) -> bool:
    span = (piece.spans[0][0], piece.spans[-1][1])
    return span[0] > cutter.spans[0][0] and cutter.article.language.needs_previous(
        cutter.folded, span
    )


def leads_in(cutter: Cutter, piece: Piece) -> bool:
    return cutter.folded[piece.spans[-1][1] - 1] == ":"


def letters(cutter: Cutter, sentence: int) -> str:
    """Equal for a sentence and its exact repeat."""
    start, end = cutter.spans[sentence]
    return cutter.folded[start:end].rstrip("。!.").replace(" ", "")


def restates(cutter: Cutter, first: int, second: int) -> bool:
    """The sentences are near copies, and no name, number or direction tells them apart."""
    ours, theirs = cutter.pair_ids(first), cutter.pair_ids(second)
    if len(ours & theirs) < _SHARED * min(len(ours), len(theirs)):
        return False
    spans = sorted((cutter.spans[first], cutter.spans[second]), key=lambda span: span[1] - span[0])
    shorter, longer = (cutter.folded[start : min(end, start + _COMPARED)] for start, end in spans)
    differences = _missing_words(cutter, shorter, spans[0][0], longer)
    if sum(map(len, differences)) > _DIFFERENT * len(shorter):
        return False
    if len(longer) < 1.3 * len(shorter):  # Otherwise the longer one only says more.
        differences += _missing_words(cutter, longer, spans[1][0], shorter)
    return not any(map(cutter.article.language.tells_apart, differences))


def _missing_words(cutter: Cutter, sentence: str, offset: int, other: str) -> list[str]:
    """As the article spells them, the words of a sentence that another does not have."""
    edges = accumulate(map(len, cutter.article.tokenizer.cut(sentence)), initial=0)
    plain = cutter.article.document.text.plain
    return [
        plain[offset + start : offset + end]
        for start, end in pairwise(edges)
        if sentence[start:end].strip() not in other
    ]
