import re
from dataclasses import replace
from itertools import product

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from summarizer.desk.junk import best_path, junk_units
from summarizer.desk.outputs import MARKS
from summarizer.desk.reader import Marks
from summarizer.languages import load_language
from summarizer.text.units import Units


@given(st.lists(st.tuples(st.integers(-40, 40), st.integers(0, 70)), min_size=1, max_size=9))
def test_the_best_path_against_trying_every_one(units):
    odds, costs = np.array(units).T / 10

    def worth(path):
        return odds @ path - costs[1:] @ np.abs(np.diff(path))

    best = max(worth(np.array(path)) for path in product((0, 1), repeat=len(odds)))
    assert np.isclose(worth(best_path(odds, costs).astype(int)), best)


def marked(text, odds, debris="(?!)", switch=-1.0, starts=(0,), code="zh"):
    units = Units.of(text)
    log_odds = np.zeros((len(odds), len(MARKS)))
    log_odds[:, MARKS.index("junk")], log_odds[:, MARKS.index("switch")] = odds, switch
    marks = Marks(units.start, units.end, units.kind, log_odds)
    language = load_language(code)
    language = replace(language, cues=replace(language.cues, debris=re.compile(debris)))
    found = junk_units(text, marks, np.array(starts), [(0, len(text))], language)
    return "".join(text[start] for start in units.start[found])


def test_one_doubtful_character_does_not_tear_a_word():
    assert marked("地铁今天开通", [-4, -4, 3, -4, -4, -4]) == ""
    assert marked("地铁已经开通", [-4, -4, 3, 3, -4, -4], switch=2) == "已经"


def test_junk_does_not_stop_inside_a_word():
    assert marked("警方讯问嫌疑人", [1, 1, 1, -4, -4, -4, -4], switch=2) == "警方"


def test_junk_stops_more_easily_where_a_piece_starts():
    odds = [3, 3, -4, -4]
    assert marked("摄,开通", odds, switch=-9) == ""
    assert marked("摄,开通", odds, switch=-9, starts=(0, 2)) == "摄,"


def test_a_plain_statement_is_junk_only_if_the_reader_is_sure():
    assert marked("摄影师获得大奖。", [2] * 8) == ""
    assert marked("摄影师获得大奖。", [4] * 8) == "摄影师获得大奖。"
    assert marked("摄影师:林远摄。", [2] * 8) == "摄影师:林远摄。"


def test_a_short_bracket_is_junk_or_prose_as_a_whole():
    assert marked("(记者某某)地铁", [4, 4, 4, -1, -1, -1, -4, -4]) == "(记者某某)"


def test_in_english_junk_does_not_take_the_first_words_of_a_sentence():
    text, odds = "(wire) stylists, a critic: no", [4, 4, 4, 3, 3, -4, -4, -4, -4]
    assert marked(text, odds, code="en") == "(w)"
    assert marked(text, odds) == "(w)s,"


def test_a_formula_with_a_group_takes_its_sentence():
    assert marked("以上仅供参考", [-4] * 6, debris="仅(?P<all>供)") == "以上仅供参考"


def test_a_set_formula_is_junk_whatever_the_reader_says():
    assert marked("地铁[1]开通", [-4] * 7, debris=r"\[1\]", switch=-9) == "[1]"
