import json
from datetime import date, datetime

import pytest

from summarizer import SummarizerError, digest
from summarizer.digesting import wording
from tests.samples import SAMPLES, corpus, write_jsonl

FIRST = "青川市一家化工厂2日上午发生爆炸，造成3人死亡、12人受伤。消防部门已出动20辆消防车赶赴现场。"
SECOND = "2日上午，青川市城东一家化工厂发生爆炸，目前已造成3人死亡，12人受伤。事故原因正在调查中。"
UPDATE = "青川市化工厂爆炸事故死亡人数升至7人，另有25人受伤。工厂负责人已被警方控制。"
RUMOURS = [
    "青川市自来水厂受到污染，全市将停水三天。不少市民涌入超市抢购瓶装水。",
    "因自来水厂受到污染，青川市全市将停水三天。",
]


def dated(*texts):
    return [{"text": text, "date": f"2027-01-02 {8 + n}:00"} for n, text in enumerate(texts)]


def test_it_opens_with_the_news_says_it_once_and_names_each_report():
    reports = {"a": FIRST, "b": SECOND, "reprint": FIRST}
    found = digest([{"id": key, "text": text} for key, text in reports.items()])
    assert "爆炸" in found.sentences[0].kept and found.text.count("3人死亡") == 1
    assert len(found.sentences) > 1 and found.text == "".join(s.kept for s in found.sentences)
    for sentence in found.sentences:
        assert reports[sentence.id][sentence.start : sentence.end] == sentence.text


def test_a_report_on_something_else_is_left_out():
    other = "青川队昨晚在主场战胜对手，夺得本赛季联赛冠军。主教练赛后称赞了全体球员。"
    assert 1 not in {sentence.id for sentence in digest([other, FIRST, SECOND]).sentences}


@pytest.mark.parametrize(
    ("reports", "current", "stale"),
    [
        (dated(FIRST, SECOND, UPDATE), "7人", ["3人", "12人"]),
        (dated(FIRST, SECOND, UPDATE)[::-1], "7人", ["3人", "12人"]),
        (dated(FIRST, SECOND, "死亡人数已升至7人。"), "7人", ["3人"]),
        ([UPDATE, FIRST, SECOND], "7人", ["3人", "12人"]),
        (dated(FIRST, SECOND, "青川市通报，化工厂爆炸经核实共造成2人死亡。"), "2人死亡", ["3人"]),
        (
            dated(FIRST, SECOND, "青川市化工厂爆炸已致7人死亡。2015年，邻省一起爆炸造成90人死亡。"),
            "7人",
            ["3人"],
        ),
        (
            dated(
                "青川市北部发生山火，过火面积约300公顷。",
                "青川市山火过火面积达300公顷，已疏散居民2000人。",
                "青川市山火仍在蔓延，过火面积已扩大至850公顷。",
            ),
            "850公顷",
            ["300"],
        ),
        (
            dated(
                "An explosion at a plant in Riverton killed three people on Monday.",
                "Three people were killed when a plant exploded in Riverton on Monday.",
                "The death toll from the Riverton plant explosion rose to seven on Monday.",
            ),
            "seven",
            ["hree"],
        ),
    ],
)
def test_the_latest_figure_wins(reports, current, stale):
    text = digest(reports).text
    assert current in text and not any(figure in text for figure in stale)


@pytest.mark.parametrize(
    "later",
    [
        "2027-01-03",
        "2027/1/3 8:30",
        "2027年1月3日 8时30分",
        "2027년 1월 3일",
        "2027. 1. 3.",
        "2027-01-02T23:00:00-05:00",
        "Sun, 03 Jan 2027 08:30:00 GMT",
        "20270103",
        1798965000,
        1798965000000,
        date(2027, 1, 3),
        datetime(2027, 1, 3, 8, 30),
    ],
)
def test_dates_as_people_write_them(later):
    lower = {"text": "青川市通报，化工厂爆炸经核实共造成2人死亡。", "date": later}
    found = digest([lower, {"text": FIRST, "date": "2027-01-02 23:30"}])
    assert "2人死亡" in found.text and "3人" not in found.text and not found.failures


@pytest.mark.parametrize("with_dates", [True, False])
@pytest.mark.parametrize(
    ("denial", "word"),
    [
        ("青川市水务局2日辟谣称，自来水厂受到污染、全市将停水三天的消息不实。", "不实"),
        ("网传青川市自来水厂受到污染，全市将停水三天。对此，市水务局回应称，该消息不实。", "不实"),
        ("青川市水务局表示，自来水厂并未受到污染，也没有停水计划。", "并未"),
        ("青川市水务局否认将停水，称水质检测全部合格。", "否认"),
    ],
)
def test_one_denial_outweighs_the_reports_of_the_claim(denial, word, with_dates):
    found = digest(dated(*RUMOURS, denial) if with_dates else [*RUMOURS, denial])
    assert word in found.text and found.sentences[0].id == 3
    assert not any("停水" in s.kept for s in found.sentences if s.id != 3)


def test_a_later_confirmation_outweighs_a_denial():
    text = digest(
        dated(
            "星河科技否认将收购蓝湾汽车，称相关报道不实。",
            "星河科技宣布以80亿元收购蓝湾汽车。",
            "星河科技正式宣布收购蓝湾汽车，作价80亿元。",
        )
    ).text
    assert "80亿元" in text and "否认" not in text


def test_no_sentence_leans_on_one_that_is_not_there():
    leaning = "他表示，化工厂爆炸的原因仍在调查。但是化工厂附近的道路已经恢复通行。"
    text = digest([FIRST + leaning, SECOND + leaning]).text
    assert "他表示" not in text and "但是" not in text


@pytest.mark.parametrize(
    ("name", "matched", "spared"),
    [
        ("RELATIVE_DAY", "昨晚发生火灾", "目前火已扑灭"),
        ("LEANING", "被禁止销售元器件", "被告人当庭认罪"),
        ("BACKGROUND", "此前公司已停产", "公司此前已停产"),
        ("WHEN", "6月7日,", "据报道,"),
        ("SUBORDINATE", "由于案情复杂,", "案情复杂,"),
        ("FORECAST", "将于下午宣判", "将嫌犯抓获"),
        ("AMOUNT", "期限为7年", "2018年4月16日"),
    ],
)
def test_wording(name, matched, spared):
    pattern = getattr(wording, name)
    find = pattern.match if name in ("LEANING", "BACKGROUND", "SUBORDINATE") else pattern.search
    assert find(matched) and not find(spared)


@pytest.mark.parametrize("language", SAMPLES)
@pytest.mark.parametrize("limit", [1, 12, 40, 150])
def test_the_limit_holds_and_there_is_always_a_digest(language, limit):
    found = digest([SAMPLES[language]] * 2, max_chars=limit)
    assert 0 < len(found.text) <= limit and found.language == language


def test_many_reports():
    found = digest(corpus(300), max_chars=100)
    assert 0 < len(found.text) <= 100


def test_reports_without_a_sentence_give_an_empty_digest():
    assert digest(["", "。"]).text == ""


@pytest.mark.parametrize(
    ("reports", "options", "message"),
    [
        ([], {}, "list of reports is empty"),
        (FIRST, {}, "iterable of articles"),
        ([FIRST, SAMPLES["en"]], {}, "several languages: record 2 is in English"),
        ([{"text": FIRST, "date": "soon"}], {}, "record 1: cannot read the date 'soon'"),
        ([{"text": FIRST, "date": "8:30"}], {}, "cannot read the date"),
        ([5], {}, "no report can be used.*not int"),
        ([FIRST], {"max_chars": 0}, "max_chars must be at least 1"),
    ],
)
def test_bad_input_names_its_cause(reports, options, message):
    with pytest.raises(SummarizerError, match=message) as raised:
        digest(reports, **options)
    assert isinstance(raised.value, TypeError | ValueError)


def test_the_command_goes_on_past_a_bad_record(cli, tmp_path):
    reports = [report | {"id": n} for n, report in enumerate(dated(FIRST, UPDATE))]
    path = write_jsonl(tmp_path / "story.jsonl", [*reports, {"text": 5}])
    status, output, messages = cli("digest", path, "--json", "--max-chars", 60)
    assert status == 1 and "story.jsonl:3" in messages
    assert json.loads(output)["sentences"] == digest(reports, max_chars=60).to_dict()["sentences"]
