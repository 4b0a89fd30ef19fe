"""With a reader whose marks the test sets."""

import numpy as np
import pytest

from summarizer.desk.cleaning import cleaned
from summarizer.desk.outputs import MARKS, RATINGS
from summarizer.desk.reader import Marks, Reading
from summarizer.languages import load_language
from summarizer.text.units import Units
from summarizer.text.wrapping import unwrap


class Told:
    def __init__(self, junk, runs_on):
        self.junk, self.runs_on = junk, runs_on

    def read(self, text, title, pieces):
        units = Units.of(text.folded)
        marks = np.full((len(units.start), len(MARKS)), 4.0)
        start = text.plain.index(self.junk)
        is_junk = (start <= units.start) & (units.start < start + len(self.junk))
        marks[:, MARKS.index("junk")] = np.where(is_junk, 4, -4)
        ratings = np.ones((len(pieces.start), len(RATINGS)))
        ratings[:, RATINGS.index("runs_on")] = self.runs_on
        return Reading(None, Marks(units.start, units.end, units.kind, marks), ratings, None)


def document(text, junk="", runs_on=-5):
    language = load_language("zh")
    return cleaned(unwrap(text, language), "", language, Told(junk, runs_on))


def sentences(text, **marks):
    return [text[start:end] for start, end in document(text, **marks).spans]


@pytest.mark.parametrize(
    ("text", "junk", "expected"),
    [
        ("记者林远地铁今天开通。", "记者林远", "地铁今天开通。"),
        ("记者林远、地铁今天开通。", "记者林远", "地铁今天开通。"),
        ("地铁今天开通。责任编辑何远摄。", "责任编辑何远", "地铁今天开通。"),
        ("记者林远、、地铁今天开通。责任编辑", "记者林远、、地铁今天开通。责任编辑", None),
    ],
)
def test_junk_leaves_no_stray_mark_or_letter(text, junk, expected):
    assert document(text, junk).has_prose == bool(expected)
    assert not expected or sentences(text, junk=junk) == [expected]


def test_a_clause_that_junk_parts_cannot_be_cut_there():
    clauses = document("地铁四号线见下图今天开通。", "见下图").clauses
    assert list(zip(clauses.start, clauses.end, strict=True)) == [(0, 5), (8, 13)]
    ending, opening = (clauses.ratings[:, RATINGS.index(name)] for name in ("ending", "opening"))
    assert ending[0] < -10 < ending[1] and opening[1] < -10 < opening[0]


def test_lines_run_on_where_the_reader_says_so():
    text = "地铁今天开通\n票价七元\n"
    assert sentences(text) == ["地铁今天开通", "票价七元"]
    assert sentences(text, runs_on=1) == ["地铁今天开通\n票价七元"]
    assert document(text, runs_on=1).body == "地铁今天开通 票价七元"


def test_no_line_runs_on_over_a_stop_or_junk_or_for_ever():
    assert len(sentences("地铁今天开通。\n票价七元", runs_on=5)) == 2
    assert len(sentences("地铁今天开通\n点击关注\n票价七元", junk="点击关注", runs_on=5)) == 2
    found = sentences(
        "".join(f"第{n}条地铁{'很' * (n % 5)}快开通\n\n" for n in range(30)), runs_on=1
    )
    assert 4 < len(found) < 10
