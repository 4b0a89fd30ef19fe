"""From a text to its prose, as sentences and rated clauses. Every method shares this."""

import re

import numpy as np

from summarizer._util.arrays import Flags, Ints
from summarizer.desk.junk import junk_units
from summarizer.desk.outputs import RATINGS
from summarizer.desk.pieces import Pieces
from summarizer.desk.reader import Marks, Reader
from summarizer.text.document import Clauses, Document, Span, Text
from summarizer.text.language import Language
from summarizer.text.units import MARK

NEVER = -20.0  # As log odds.

_OPENING, _ENDING, _RUNS_ON = map(RATINGS.index, ("opening", "ending", "runs_on"))
_NO_CLAUSES = Clauses(np.zeros(0, int), np.zeros(0, int), np.zeros((0, len(RATINGS))), np.zeros(0))
_USUAL_SENTENCE = 25  # Characters. The further past this, the surer it must be to run on.
_PROSE = re.compile(b"\x01+")
_STRAY = frozenset(",;:、。.)]”|")  # What junk can leave at the front of a clause.


def cleaned(text: Text, title: str, language: Language, reader: Reader) -> Document:
    folded_title = language.fold(title) if title else ""
    if not (sentences := language.split(text)):
        return Document(text, folded_title, title, [], _NO_CLAUSES, None, has_prose=False)
    pieces = Pieces.of(text.folded, sentences, language.cues.joint)
    reading = reader.read(text, folded_title, pieces)
    units = reading.body
    starts = units.start.searchsorted(pieces.start)
    is_junk = junk_units(text.folded, units, starts, sentences, language)
    has_prose = True
    if not len((runs := _runs(text.folded, units, pieces, starts, ~is_junk))[0]):
        has_prose, runs = False, _runs(text.folded, units, pieces, starts, np.ones_like(is_junk))
    first, last, piece = runs

    ratings = reading.ratings.take(piece, axis=0)
    if (parted := (piece[1:] == piece[:-1]).nonzero()[0]).size:  # By junk: they stay together.
        ratings[parted, _ENDING] = ratings[parted + 1, _OPENING] = NEVER
    doubt = np.where(units.kind == MARK, NEVER, np.where(is_junk, -1, 1) * units.log_odds[:, 0])
    doubts = np.maximum.reduceat(doubt, starts).take(piece)
    clauses = Clauses(units.start.take(first), units.end.take(last), ratings, doubts)
    spans = _sentences(text.folded, clauses, pieces.opens.cumsum().take(piece))
    return Document(text, folded_title, title, spans, clauses, reading, has_prose)


def _runs(folded: str, units: Marks, pieces: Pieces, starts: Ints, is_prose: Flags) -> Ints:
    """The first unit, the last unit and the piece of each run of prose within a piece."""
    stops = units.start.searchsorted(pieces.end).tolist()
    flags = is_prose.tobytes()
    runs: list[int] = []
    for piece, (first, stop) in enumerate(zip(starts.tolist(), stops, strict=True)):
        if flags.find(0, first, stop) < 0:
            runs += first, stop - 1, piece
            continue
        for run in _PROSE.finditer(flags, first, stop):
            start, end = run.span()
            while start < end - 1 and folded[units.start.item(start)] in _STRAY:
                start += 1
            if np.count_nonzero(units.kind[start:end] != MARK) > 1:
                runs += start, end - 1, piece
    return np.array(runs, dtype=np.intp).reshape(-1, 3).T


def _sentences(folded: str, clauses: Clauses, sentence: Ints) -> list[Span]:
    """Lines without a closing mark are joined, where the reader finds that one runs on."""
    closes = np.concatenate([sentence[1:] != sentence[:-1], [True]])
    runs_on, opened = clauses.ratings[:, _RUNS_ON], 0
    for clause in (closes[:-1] & (runs_on[:-1] > 0)).nonzero()[0].tolist():
        end, following = clauses.end.item(clause), clauses.start.item(clause + 1)
        if not clause or closes[clause - 1]:
            opened = clauses.start.item(clause)
        is_open = folded[end - 1].isalnum() and folded[end:following].isspace()
        closes[clause] = not (is_open and runs_on[clause] > (end - opened) / _USUAL_SENTENCE - 1)
    starts = [clauses.start.item(0), *clauses.start[1:][closes[:-1]].tolist()]
    return list(zip(starts, clauses.end[closes].tolist(), strict=True))
