import pytest

from summarizer import extract
from summarizer.desk.outputs import RATINGS
from summarizer.selection import Cutter
from summarizer.selection.truth import Truth
from tests.selection.rated import draft, rated

CLAIM, FILLER = "青川市自来水致癌物超标十倍。", "不少市民因此抢购瓶装水。" + "超市货架一度被搬空。"
BUDGETS = [{"sentences": n} for n in (1, 2, 3)] + [{"max_chars": n} for n in range(12, 50, 4)]


@pytest.mark.parametrize("budget", BUDGETS)
@pytest.mark.parametrize(
    ("ending", "ratings"),
    [
        ("水务局称消息纯属谣言。", {}),  # A plain rebuttal in a short story needs no reader.
        ("水务局称水质并未下降。", {"overturned": "致癌"}),
        ("水务局称各项指标合格。", {"overturned": "致癌", "news": "致癌 合格"}),
    ],
)
def test_a_denied_claim_never_stands_alone(budget, ending, ratings):
    summary = draft(rated(CLAIM + FILLER + ending, **{"news": "致癌", **ratings}), **budget).text
    assert "致癌" not in summary or ending in summary


def test_the_claim_comes_with_its_denial_where_there_is_room():
    article = rated(
        CLAIM + FILLER + "上述消息纯属谣言。", news="致癌", overturned="致癌", opening="-上述"
    )
    assert draft(article, sentences=2).text == CLAIM + "上述消息纯属谣言。"


def test_a_denial_is_not_hung_on_a_true_statement():
    text = "水厂今天恢复供水。" + CLAIM + FILLER + "上述消息纯属谣言。"
    article = rated(text, news="恢复 谣言", overturned="致癌", opening="-上述")
    assert "供水。上述" not in draft(article, sentences=2).text


def test_a_passing_denial_in_a_long_article_is_flagged_and_not_forced():
    text = CLAIM + "".join(f"第{n}座水厂已经停产检修。" for n in range(20)) + "厂长否认自己将辞职。"
    made = draft(rated(text, news="致癌", summary="-否认"), sentences=1)
    assert made.text == CLAIM and "denial" in made.review()


LONG = "".join(f"第{n}座水厂已经停产检修。" for n in range(8))


@pytest.mark.parametrize(
    "text", ["网传" + CLAIM + LONG + "水务局予以否认。", CLAIM + "水务局予以否认。" + LONG]
)
def test_a_rebuttal_of_hearsay_or_of_the_sentence_before_is_kept_in_a_long_article(text):
    assert draft(rated(text, news="致癌"), sentences=2).text.endswith(CLAIM + "水务局予以否认。")


def test_a_denial_that_does_not_fit_is_cut_after_its_word():
    text = CLAIM + "水务局今天澄清网上关于本市自来水的种种说法都缺少依据。"
    assert draft(rated(text, news="致癌"), max_chars=15).text.startswith("水务局今天澄清")


def test_a_title_that_denies_demands_the_denial():
    text = CLAIM + FILLER + "水质并未下降。"
    assert draft(rated(text, news="致癌"), sentences=1).text == CLAIM
    assert draft(rated(text, "水务局辟谣", news="致癌"), sentences=1).text == "水质并未下降。"


@pytest.mark.parametrize("step", [1, -1])
@pytest.mark.parametrize(
    "lines",
    [
        ["化工厂发生爆炸，暂无人员伤亡报告。", "事故已致两人死亡，20人受伤。", "死亡人数上升至12人。"],
        ["A plant exploded, with no reports of casualties.", "Two people were killed, and 20 hurt.", "The toll has risen to 12."],
    ],
)  # fmt: skip
def test_a_figure_that_an_update_replaces_is_left_out(lines, step):
    article = rated("\n".join(lines[::step]), news="20")
    assert draft(article, sentences=1).text == lines[2]
    for budget in ({"sentences": 3}, {"max_chars": len("".join(lines)) - 1}):
        summary = draft(article, **budget).text
        assert lines[2] in summary and not any(
            stale in summary for stale in ("20", "暂无", "no re")
        )


def test_the_latest_toll_stays_though_the_reader_takes_it_for_a_claim():
    text = "死亡人数上升至12人。事故已致两人死亡。化工厂发生爆炸，暂无人员伤亡报告。"
    summary = draft(rated(text, news="爆炸", overturned="12人 两人 爆炸"), max_chars=30).text
    assert "12人" in summary and "暂无" not in summary


@pytest.mark.parametrize(
    "text",
    ["事故造成3人死亡。去年的另一起事故有9人遇难。", "昨天有3人死亡。全国死亡人数上升至900人。"],
)
def test_a_toll_of_something_else_replaces_nothing(text):
    assert draft(rated(text, news="3人"), sentences=1).text == text[: text.index("。") + 1]


@pytest.mark.parametrize("method", ["lead", "word2vec-lda"])
def test_another_method_keeps_its_choice_and_raises_the_flag(method):
    text = CLAIM + FILLER + "市水务局表示，上述消息纯属谣言。"
    short, whole = (extract(text, method=method, sentences=count) for count in (1, 4))
    assert "谣言" not in short.text and "denial" in short.review
    assert "denial" not in whole.review


def test_a_higher_toll_with_no_word_of_update_beside_it_replaces_nothing():
    text = "最新消息称事故造成3人死亡。" + LONG + "去年的另一起事故有9人遇难。"
    assert draft(rated(text, news="3人"), sentences=1).text.endswith("3人死亡。")


def test_all_of_a_rumours_sentence_is_taken_back():
    text = "网传水厂出了事故，" + CLAIM + LONG + "水务局予以否认。"
    assert Truth(Cutter(rated(text))).claims == {0, 1}


def test_a_doubtful_claim_is_printed_but_flagged():
    article = rated(CLAIM + FILLER, news="致癌")
    assert "denial" not in draft(article, sentences=1).review()
    article.document.clauses.ratings[0, RATINGS.index("overturned")] = -0.5
    made = draft(article, sentences=1)
    assert made.text == CLAIM and "denial" in made.review()


def test_a_claim_is_left_out_where_no_word_of_its_denial_fits():
    text = CLAIM + "市民抢购瓶装水。" + "水务局经过连续三天三夜的取样和检测之后确认水质并未下降。"
    assert (
        draft(rated(text, news="致癌", overturned="致癌"), max_chars=15).text == "市民抢购瓶装水。"
    )


def test_a_summary_with_the_denial_does_not_mislead():
    cutter = Cutter(rated(CLAIM + "水务局称消息纯属谣言。", overturned="致癌"))
    claim, denial = cutter.whole(0), cutter.whole(1)
    assert Truth(cutter).misleads([claim]) and not Truth(cutter).misleads([claim, denial])
