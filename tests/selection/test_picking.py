from itertools import pairwise

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from summarizer.desk.outputs import RATINGS
from tests.samples import SAMPLES, STORY
from tests.selection.rated import draft, rated

LEAD, ROUTE, COST = "地铁四号线今天开通。", "沿线居民出行更加方便。", "工程总投资为一百亿元。"


def test_the_news_comes_first_and_then_what_else_belongs():
    article = rated(LEAD + ROUTE + COST, news="总投资", summary="方便")
    assert draft(article, max_chars=12).text == COST
    assert draft(article, max_chars=25).text == ROUTE + COST
    assert draft(article, sentences=1).text == COST


def test_a_budget_is_not_padded_but_a_count_is_met():
    article = rated(LEAD + ROUTE + COST, news="开通", summary="开通 -方便 -总投资")
    assert draft(article, max_chars=25).text == LEAD
    assert len(draft(article, sentences=2).sentences()) == 2


@pytest.mark.parametrize("risk", [{"opening": "-方便"}, {"junk": "方便"}])
def test_a_poor_opening_or_likely_junk_loses(risk):
    ratings = {"news": "方便 总投资", "summary": "方便"}
    assert draft(rated(LEAD + ROUTE + COST, **ratings), sentences=1).text == ROUTE
    assert draft(rated(LEAD + ROUTE + COST, **ratings, **risk), sentences=1).text == COST


def test_a_long_lead_is_cut_where_it_is_safest():
    text = "青川地铁今天正式开通，线路全长二十八公里，全程票价定为七元整。"
    ratings = {"news": "开通", "summary": "开通 全长"}
    assert draft(rated(text, **ratings), max_chars=22).text == text[:20] + "。"
    assert draft(rated(text, **ratings, ending="-全长"), max_chars=22).text == text[:10] + "。"


@pytest.mark.parametrize("opener", ["但是票价很高。", "他说票价很高。", "“票价很高。”"])
def test_a_reference_comes_with_the_sentence_before_it_or_not_at_all(opener):
    article = rated(LEAD + ROUTE + opener, news="开通 票价", opening="-票价")
    assert draft(article, sentences=3).text == LEAD + ROUTE + opener
    assert opener not in draft(article, max_chars=20).text


def test_the_reader_overrules_what_only_looks_like_a_reference():
    assert (
        draft(rated(LEAD + "当时速达到八十公里也很平稳。", news="平稳"), sentences=1).text != LEAD
    )


def test_a_reference_needs_the_end_of_the_sentence_before():
    text = "青川地铁今天正式开通，首批投用的列车一共有二十列。其中两列是备用车。"
    article = rated(text, news="开通 备用", opening="-备用 -首批")
    assert draft(article, max_chars=22).text == "青川地铁今天正式开通。"


def test_a_sentence_after_a_gap_loses_if_its_subject_is_new():
    text = LEAD + "站长林远接受了采访。林远介绍首日客流很大。地铁票价定得相当低廉。"
    article = rated(text, news="开通", summary="客流 票价 -采访", opening="-客流 -票价")
    assert draft(article, sentences=2).text == LEAD + "地铁票价定得相当低廉。"


def test_a_lead_in_comes_with_what_it_leads_to():
    article = rated(
        "市交通局发布三项措施：\n延长地铁运营时间。\n" + COST, news="措施", summary="总投资"
    )
    assert draft(article, sentences=2).text == "市交通局发布三项措施：延长地铁运营时间。"
    assert not draft(article, sentences=1).text.endswith("：")


INTERVIEW = "本报专访了李文。\n记者：房价明年会大涨。这是真的吗？\n李文：我不同意。库存仍然很高。"


@pytest.mark.parametrize("news", ["大涨", "真的"])
def test_a_question_comes_with_its_answer(news):
    assert "李文：我不同意。" in draft(rated(INTERVIEW, news=news), sentences=3).text
    assert news not in draft(rated(INTERVIEW, news=news), sentences=1).text


def test_an_answer_never_joins_another_speakers_words():
    for count in (1, 2, 3):
        summary = draft(rated(INTERVIEW, news="库存"), sentences=count).text
        assert ("库存" in summary) == ("李文：我不同意。库存" in summary) == (count > 1)


def test_a_near_copy_is_dropped():
    copy = "青川市地铁四号线于2日正式开通，线路全长28.5公里，设车站21座。"
    article = rated("".join([*STORY[:2], copy, *STORY[2:]]), news="开通")
    for budget in ({"ratio": 1}, {"max_chars": 120}):
        assert draft(article, **budget).text.count("28.5公里") == 1


def test_a_restatement_loses_to_something_new():
    text = "地铁四号线今天在青川开通。青川的地铁四号线今天终于开通了。" + COST
    article = rated(text, news="今天在", summary="终于 总投资")
    assert draft(article, sentences=2).text == text[:13] + COST


@pytest.mark.parametrize(
    "text",
    [
        "今天收盘时沪指上涨百分之一，成交明显放大。今天收盘时沪指下跌百分之一，成交明显放大。",
        "北京今天新增确诊病例12例，均在隔离点发现。上海今天新增确诊病例12例，均在隔离点发现。",
        "一期工程的投资额为12亿元，已经全部到位。二期工程的投资额为12亿元，已经全部到位。",
        "Acme opened a new plant in the city on Monday. Zenith opened a new plant in the city on Monday.",
    ],
)
def test_a_name_number_or_direction_makes_a_new_statement(text):
    assert draft(rated(text), sentences=2).text == text


def test_a_lead_that_cannot_be_cut_is_not_swapped_for_a_side_remark():
    made = draft(
        rated("青川市地铁四号线的总投资达到186亿元之多。市民很满意。", news="总投资"), max_chars=17
    )
    assert (made.text, made.truncated) == ("青川市地铁四号线的总投资达到…", True)
    assert "forced_cut" in made.review()


@pytest.mark.parametrize(
    ("text", "max_chars", "expected"),
    [
        ("The city shut its metro on Friday after a storm flooded it.", 45, "The city shut its metro on Friday."),
        ("The city shut its metro on Friday after a storm, critics say.", 28, "The city shut its metro on…"),
        ("청천시는 지하철 4호선을 2일 개통했으며 버스 노선 12개도 함께 조정했다.", 30, "청천시는 지하철 4호선을 2일 개통했다."),
    ],
)  # fmt: skip
def test_a_forced_cut_stops_at_a_weak_joint_if_it_can(text, max_chars, expected):
    assert (
        draft(rated(text, ending="-storm" * ("storm" in text)), max_chars=max_chars).text
        == expected
    )


def test_an_antecedent_must_fit_beside_its_reference():
    article = rated(LEAD + ROUTE + "其中两站在城东。", news="城东", opening="-城东")
    assert draft(article, max_chars=19).text == ROUTE + "其中两站在城东。"
    assert "其中" not in draft(article, max_chars=18).text


def test_an_antecedent_is_not_shortened_at_its_end():
    text = "青川地铁今天正式开通，首批投用的列车一共有二十列。其中两列是备用车。"
    article = rated(text, news="备用", summary="开通", opening="-备用 -首批")
    assert "其中" not in draft(article, max_chars=22).text


def test_a_later_sentence_does_not_start_at_a_doubtful_clause():
    text = LEAD + "站长林远在接受记者采访的时候透露，首日客流已经超过十万。"
    article = rated(text, news="开通", summary="客流 -采访")
    assert draft(article, max_chars=24).text == LEAD + "首日客流已经超过十万。"
    article.document.clauses.ratings[2, RATINGS.index("opening")] = -1.8
    assert draft(article, max_chars=24).text == LEAD


def test_a_name_at_the_start_of_a_line_is_no_speaker_without_its_colon():
    article = rated(LEAD + "\n工程历时五年。票价定为七元整。", news="票价")
    assert draft(article, sentences=1).text == "票价定为七元整。"


def test_an_answer_keeps_its_question_where_the_line_break_was_lost():
    text = "本报专访了李文。房价明年会大涨吗？李文：我不同意。库存仍然很高。"
    article = rated(text, news="同意", opening="-同意 -李文:")
    assert draft(article, sentences=2).text == "房价明年会大涨吗？李文：我不同意。"


@pytest.mark.parametrize(
    ("text", "max_chars", "expected"),
    [
        ("青川市地铁四号线的总投资达到一百八十六亿美元之多。", 21, "青川市地铁四号线的总投资达到…"),
        ("The firm hired 300 workers and managers from abroad.", 22, "The firm hired…"),
    ],
)
def test_a_forced_cut_does_not_part_a_number_from_its_unit(text, max_chars, expected):
    assert draft(rated(text), max_chars=max_chars).text == expected


def test_a_lead_that_denies_is_not_cut_by_force():
    text = "青川市地铁四号线的总投资并非外界所说的186亿元。市民很满意。"
    article = rated(text, summary="总投资 满意")
    article.document.clauses.ratings[0, RATINGS.index("news")] = -2
    assert draft(article, max_chars=12).text == "市民很满意。"


@given(st.data(), st.sampled_from(list(SAMPLES.values())), st.integers(5, 300))
def test_whatever_the_ratings_a_summary_fits_and_skips_no_clause(data, text, max_chars):
    article = rated(text)
    ratings = article.document.clauses.ratings
    ratings[:] = np.random.default_rng(data.draw(st.integers(0, 999))).normal(0, 3, ratings.shape)
    ratings[:, RATINGS.index("overturned")] -= 6
    made = draft(article, max_chars=max_chars)
    assert 0 < len(made.text) <= max_chars
    for sentence in made.sentences():
        skipped = [text[end:start] for (_, end), (start, _) in pairwise(sentence.spans)]
        assert not any(gap.rstrip().endswith(("，", ",")) for gap in skipped)


def test_a_lead_with_a_later_condition_is_not_cut_by_force():
    text = "云帆科技将以十亿元收购远山电子的全部股份，前提是获得监管部门批准。股价上涨。"
    assert draft(rated(text, news="收购", opening="-前提"), max_chars=15).text == "股价上涨。"
