import pytest
from hypothesis import given
from hypothesis import strategies as st

from summarizer import extract, split_sentences, summarize
from tests.samples import ARTICLE, STORY, corpus

METHODS = ["default", "word2vec-lda", "lead", "textrank", "bm25"]
SCRAPS = [
    *STORY,
    *"。！？，；：“”「」（）\n\r …\x00\ud800😀",
    "但是",
    "他说",
    "28.5",
    "Inc.",
    "记者 ",
    "\n\n",
    "地铁",
]
texts = st.lists(st.sampled_from(SCRAPS), max_size=40).map("".join)


@given(
    texts,
    st.sampled_from(METHODS),
    st.none() | st.integers(1, 150),
    st.none() | st.integers(1, 5),
    st.booleans(),
)
def test_budgets_offsets_and_order_hold(text, method, max_chars, count, compress):
    summary = extract(
        text, method=method, max_chars=max_chars, sentences=count, compress=compress, language="zh"
    )
    assert bool(summary.text) == bool(split_sentences(text, language="zh"))
    assert len(summary.text) <= (max_chars or len(text) + 5)
    assert len(summary.sentences) <= (count or max_chars or 3)
    assert summary.text == "".join(sentence.kept for sentence in summary.sentences)
    position = 0
    for sentence in summary.sentences:
        assert "".join(text[sentence.start : sentence.end].split()) == "".join(
            sentence.text.split()
        )
        assert sentence.score >= 0
        for start, end in sentence.spans:
            assert max(position, sentence.start) <= start <= end <= sentence.end
            position = end
    shortened = [s for s in summary.sentences if s.spans != ((s.start, s.end),)]
    assert summary.truncated == bool(shortened)
    assert compress or method == "default" or len(shortened) <= 1


@pytest.mark.parametrize("method", METHODS)
def test_counts(method):
    text = "".join(record["text"] for record in corpus(8))
    text = "".join(sentence.text for sentence in split_sentences(text)[:30])
    assert len(extract(text, method=method).sentences) == 3
    assert len(extract(text, method=method, ratio=0.1).sentences) == 3
    assert len(extract(text, method=method, ratio=0.11).sentences) == 4
    assert len(extract(text, method=method, sentences=2, max_chars=300).sentences) == 2
    least = 60 if method == "default" else 240  # It stops where only padding is left.
    assert least <= len(summarize(text, method=method, max_chars=300)) <= 300


@pytest.mark.parametrize("method", METHODS)
def test_an_article_that_fits_comes_back_whole(method):
    text = "".join(STORY)
    assert summarize(text, method=method, max_chars=len(text)) == text


def test_two_sentences_never_run_together():
    summary = summarize("地铁四号线今天开通\n\n票价七元", method="lead")
    assert summary in ("地铁四号线今天开通。票价七元", "地铁四号线今天开通，票价七元")


@pytest.mark.parametrize(
    "budget", [{"sentences": 1}, {"sentences": 2}, {"max_chars": 25}, {"max_chars": 40}]
)
def test_no_summary_ends_on_a_lead_in(budget):
    text = "青川市交通局今天发布地铁运营的三项措施：\n1. 延长地铁运营时间。\n2. 增开夜间接驳公交。"
    assert not summarize(text, **budget).endswith("：")


@pytest.mark.parametrize("max_chars", range(30, 200, 9))
def test_a_reference_keeps_its_antecedent(max_chars):
    summary = summarize(ARTICLE, max_chars=max_chars)
    assert "该公司" not in summary or "青川地铁公司" in summary
    assert "对此" not in summary or "尚未完工" in summary


@pytest.mark.parametrize(
    ("sentence", "claim", "guard"),
    [
        ("有消息称云帆科技将裁员三成，涉及多个部门，但公司予以否认。", "裁员", "否认"),
        ("网传青川大桥即将封闭，市民纷纷绕行，市交通局表示这一说法不实。", "封闭", "不实"),
        ("云帆科技将收购远山电子，交易金额为十亿元，前提是获得监管部门批准。", "收购", "前提"),
        ("如果暴雨持续到明天，青川市将关闭全部学校，青川机场将取消航班。", "取消航班", "如果"),
        ("青川地铁明年将会涨价，如果客流继续下降。", "涨价", "如果"),
        ("分析师林远表示，云帆科技的利润将会翻倍，青川银行的股价将会上涨。", "上涨", "林远"),
        ("云帆科技的利润今年将会翻倍，股价还会继续上涨，分析师林远表示。", "翻倍", "林远"),
        ("云帆科技实现营收十亿元，净利润为两亿元，同比增长三成。", "同比增长", "净利润"),
        ("云帆科技发布了年报，远山电子宣布停产，并裁员三百人。", "裁员", "远山电子"),
        ("云帆科技传出因客户施压，决定撤换总经理。", "施压", "撤换"),
        ("这家商店打着售卖盲盒的名义，把宠物寄给买家。", "名义", "寄给"),
        ("青川银行发来了扣款短信，林先生才发现账户异常。", "才发现", "短信"),
        ("青川动物园曾因为无法提供充足的新鲜竹子，决定将两只熊猫送走。", "无法", "送走"),
        ("林远说他在过去几天得知，有朋友排队八小时才抵达酒店。", "得知", "排队"),
        ("青川市首辆流动诊疗车的启用，进一步缩短了群众就医的路程。", "启用", "缩短"),
    ],
)
def test_no_method_parts_a_claim_from_its_guard(sentence, claim, guard):
    for method in METHODS:
        for max_chars in range(10, len(sentence)):
            options = {"method": method, "max_chars": max_chars, "compress": True}
            summary = extract(sentence + "市民议论纷纷。", **options)
            assert (
                claim not in summary.text or guard in summary.text or "forced_cut" in summary.review
            )


def test_a_forced_cut_ends_in_an_ellipsis():
    assert (
        summarize("青川市地铁四号线的总投资达到186亿元之多。", max_chars=17)
        == "青川市地铁四号线的总投资达到…"
    )


def test_lead_stops_at_a_sentence_that_does_not_fit_but_not_at_a_repeat():
    first, long, short = (
        "地铁四号线今天开通。",
        "沿线三十万居民的出行时间因此缩短一半以上。",
        "票价定为七元。",
    )
    assert summarize(first + long + short, method="lead", max_chars=20) == first
    assert summarize(first + first + short, method="lead", max_chars=20) == first + short


def test_a_method_cuts_its_best_sentence_rather_than_print_a_trifle():
    best = "青川市地铁四号线" + "沿线各个车站的无障碍设施和便民服务" * 4 + "今天全部投入使用。"
    summary = extract(best + "好评如潮。", method="word2vec-lda", max_chars=50)
    assert summary.text.startswith("青川市") and "forced_cut" in summary.review
