"""Whether pieces make sense together."""

from operator import add

from summarizer.selection.pieces import Cutter, Piece

_COMPARED = 500  # Characters.
_SHARED = 0.6  # Of the shorter sentence's character pairs.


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
    shorter, longer = sorted(
        (cutter.folded[slice(*cutter.spans[i])] for i in (first, second)), key=len
    )
    bare, other = shorter[:_COMPARED], longer[: 4 * _COMPARED]
    if sum(map(other.__contains__, map(add, bare, bare[1:]))) < _SHARED * (len(bare) - 1):
        return False
    cut, tells_apart = cutter.article.tokenizer.cut, cutter.article.language.tells_apart
    differences = {word for word in cut(bare) if word not in other}
    if len(other) < 1.3 * len(bare):  # Otherwise the longer one only says more.
        differences.update(word for word in cut(other) if word not in bare)
    return not any(map(tells_apart, differences))
