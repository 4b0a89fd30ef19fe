"""Here the reader allows every cut, so only the written rules stand in the way."""

import pytest

from summarizer.selection import Cutter
from summarizer.selection.shortening import shortenings
from tests.selection.rated import draft, rated


def forms(sentence, trims=False, **ratings):
    cutter = Cutter(rated(sentence, **ratings), trims)
    found = [cutter.whole(0), *shortenings(cutter, 0, 1000)]
    assert all(len(cutter.printed(form)[0]) + cutter.joiner <= form.cost for form in found)
    return {cutter.printed(form)[0] for form in found}


THREE = "青川地铁今天正式开通，线路全长二十八公里，全程票价定为七元整。"


def test_every_run_and_no_gap():
    a, b, c = THREE[:-1].split("，")
    expected = [[a], [b], [c], [a, b], [b, c], [a, b, c]]
    assert forms(THREE) == {"，".join(clauses) + "。" for clauses in expected}


@pytest.mark.parametrize(
    ("rating", "gone"),
    [
        ({"ending": "-开通"}, {"青川地铁今天正式开通。"}),
        ({"opening": "-票价"}, {"全程票价定为七元整。"}),
        ({"overturned": "票价"}, {"全程票价定为七元整。"}),
    ],
)
def test_the_reader_can_refuse_a_cut(rating, gone):
    assert forms(THREE) - forms(THREE, **rating) == gone


@pytest.mark.parametrize(
    ("sentence", "claim", "guard"),
    [
        ("有消息称云帆科技将裁员三成，涉及多个部门，但公司予以否认。", "裁员", "否认"),
        ("网传青川大桥即将封闭，市民纷纷绕行，市交通局表示这一说法不实。", "封闭", "不实"),
        ("云帆科技将收购远山电子，交易金额为十亿元，前提是获得监管部门批准。", "收购", "前提"),
        ("如果暴雨持续到明天，青川市将关闭全部学校，青川机场将取消航班。", "取消航班", "如果"),
        ("青川地铁明年将会涨价，如果客流继续下降。", "涨价", "如果"),
        ("分析师林远认为，云帆科技的利润将会翻倍，青川银行的股价将会上涨。", "上涨", "林远"),
        ("云帆科技的利润今年将会翻倍，股价还会继续上涨，分析师林远表示。", "翻倍", "林远"),
        ("云帆科技实现营收十亿元，净利润为两亿元，同比增长超过三成。", "同比增长", "净利润"),
        ("云帆科技发布了年报，如果订单恢复，工厂明年将扩大生产。", "扩大生产", "如果"),
        ("云帆科技发布了年报，远山电子则回应：工厂明年将扩大生产。", "年报，工厂", "远山"),
        ("李女士发布视频实名举报称，青川银行的一名经理挪用存款。", "挪用", "举报"),
        ("法院以运输毒品罪判处王某死刑，缓期二年执行。", "死刑", "缓期"),
        ("教师今天向教育局陈情，教育局一名官员说，已对学校罚款十万元。", "陈情，已", "官员"),
        ("市交通局今天发布通知：地铁末班车推迟一小时。", "通知", "末班车"),
        ("中国经济虽然率先复苏，并带动亚太区增长，但下行风险仍在。", "虽然", "下行"),
        ("The firm will cut a third of its staff, unless orders recover.", "will cut", "unless"),
        ("The city opened a line, leaving the old tram without riders.", "leaving", "The city"),
    ],
)
def test_a_claim_is_never_parted_from_its_guard(sentence, claim, guard):
    assert all(guard in form for form in forms(sentence) if claim in form)


@pytest.mark.parametrize("closing", ["”", ""])
def test_no_cut_falls_inside_a_quotation_or_a_number(closing):
    found = forms(
        f"总投资达到1,204,600万元，站长的口号是“安全永远第一，准点永远排在第二{closing}。"
    )
    assert all(
        ("1," in f) == ("1,204,600万元" in f) and ("安全" in f) == ("准点" in f) for f in found
    )
    assert len(found) == 3


def test_a_modifier_goes_only_to_spare_an_ellipsis():
    article = rated("由青川市文旅局（筹）和灯彩协会主办的新春灯会今天开幕。", news="灯会")
    assert draft(article, max_chars=27).text.startswith("由青川市")
    assert draft(article, max_chars=15).text == "新春灯会今天开幕。"
    assert draft(article, max_chars=7).text.endswith("…")


def test_a_gloss_goes_only_to_save_room():
    sentence = "云帆科技（Cloud Sail Inc.）发布了新款芯片。"
    assert forms(sentence, trims=True) == {"云帆科技发布了新款芯片。"}
    assert draft(rated(sentence), max_chars=len(sentence)).text == sentence
    shorter = draft(rated(sentence), max_chars=20)
    assert (shorter.text, shorter.truncated) == ("云帆科技发布了新款芯片。", True)
    assert shorter.sentences()[0].spans == ((0, 4), (21, 29))


def test_a_bracket_that_ends_or_opens_its_clause_stays():
    for sentence in (
        "新款芯片来自云帆科技（Cloud Sail）",
        "（Cloud Sail）云帆科技发布了新款芯片。",
    ):
        assert all("Cloud" in form for form in forms(sentence, trims=True))


def test_english_clauses_keep_their_space_and_their_one_span():
    sentence = "The city opened a line, the mayor spoke, and fares fell sharply."
    (kept,) = draft(rated(sentence, news="opened mayor"), max_chars=45).sentences()
    assert (kept.kept, kept.spans) == ("The city opened a line, the mayor spoke.", ((0, 39),))


def test_an_english_form_may_start_at_a_capital():
    assert "Acme opened a plant." in forms("On Monday morning, Acme opened a plant.")
