import opencc
import pytest
from hypothesis import given
from hypothesis import strategies as st

from summarizer import Summarizer, extract, keywords, split_sentences, summarize
from summarizer.languages.zh import script
from summarizer.tokenizer import Tokenizer
from tests.samples import ARTICLE, STORY

to_traditional = opencc.OpenCC("s2t").convert


def is_cleaned(text, convert=str):
    return summarize(text, ratio=1) == convert("".join(STORY))


def stays(sentence):
    return sentence in summarize("\n".join([*STORY[:3], sentence, *STORY[3:]]), ratio=1)


@pytest.mark.parametrize(
    "marked",
    [
        "“太方便了！”一位乘客说。|列车随后驶离。",
        "“票价不变。”站长表示，班次还会增加。|乘客很满意。",
        "“太方便了！”|乘客随后陆续进站。",
        "高喊“加油！”的人群散去了。|比赛结束。",
        "他读过《去哪里？》这本书。|书很厚。",
        '站长说:"车来了。大家排队。"|乘客排起了队。',
        "上午晴；下午有雨。|请带伞。",
        "真的吗？！|太好了！！！|我不信。。。|算了。",
        "详见https://example.com/a.html?id=3.5。|欢迎查询。",
        "地铁开通了！🎉🎉|大家都很高兴。",
        "他买了苹果、香蕉……还有梨。|都很甜。",
        "埃隆.马斯克今天到访。|他参观了工厂。",
        "客流增长3.5%.|票价不变.",
        "票价（含税。|下月执行。|乘客可以查询。",
        '屏幕为6.1"，重量更轻。|另一款为6.7"。',
    ],
)
@pytest.mark.parametrize("convert", [str, to_traditional])
def test_boundaries(marked, convert):
    expected = convert(marked).split("|")
    assert [sentence.text for sentence in split_sentences("".join(expected))] == expected


@pytest.mark.parametrize("width", [16, 20, 33, 40])
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_hard_wrapping_changes_nothing(width, line_end):
    text = "".join(STORY)
    wrapped = line_end.join(text[start : start + width] for start in range(0, len(text), width))
    sentences = split_sentences(wrapped)
    assert [sentence.text for sentence in sentences] == STORY
    assert [wrapped[s.start : s.end].replace(line_end, "") for s in sentences] == STORY


def test_a_headline_is_not_joined_to_the_next_line():
    text = "青川市地铁四号线今天正式开通运营\n首班车早上六点发出。\n票价七元。"
    assert len(split_sentences(text)) == 3


@pytest.mark.parametrize(
    "prefix",
    [
        "示例网青川1月2日电 (记者 林晓舟)",
        "本报讯（记者 林晓舟 通讯员 何远）",
        "【示例网综合报道】",
        "示例之家 1 月 2 日消息，",
        "示例社青川1月2日 - ",
        "（示例社記者林曉舟青川2日電）",
        "示例日报记者 林晓舟 ",
        "2027-01-02 08:30  来源：示例网  ",
        "原标题：四号线终于来了\n",
        "文/林晓舟\n",
    ],
)
def test_a_prefix_goes_and_its_sentence_stays(prefix):
    assert is_cleaned(prefix + "".join(STORY))


def test_most_odd_prefixes_go():
    """A retrained reader errs on other hard cases, so these count only as a group."""
    prefixes = [
        "1月3日 - 示例社青川1月2日 - ",
        "（林晓舟何远）",
        "□林晓舟 ",
        "，正文：",
        "）示例网1月2日电 ",
        "原标题：四号线终于来了示例网1月2日电 ",
        "林晓舟摄    ",
        "示例网 林晓舟摄",
        "报道配图（来源：示例网）",
        "示例吧1月2日讯",
    ]
    left = [prefix for prefix in prefixes if not is_cleaned(prefix + "".join(STORY))]
    assert len(left) <= 3, left


@pytest.mark.parametrize(
    "line",
    [
        "市民在四号线车站候车。示例社记者 林晓舟 摄",
        "资料图：青川市地铁车站。",
        "更多精彩内容请下载示例客户端。",
        "一、线路概况",
        "编辑 何远",
    ],
)
@pytest.mark.parametrize("convert", [str, to_traditional])
def test_a_line_of_boilerplate_goes(line, convert):
    assert is_cleaned(convert("\n".join([*STORY[:2], line, *STORY[2:]])), convert)


def test_most_closing_lines_go():
    lines = [
        "▲四号线列车驶入车站。",
        "扫描下方二维码，关注青川地铁。",
        "欢迎关注示例日报微信公众号！",
        "本文不构成投资建议，据此操作风险自担。",
        "未经授权，不得转载。",
        "本报告并非宣传推介资料，亦不构成任何法律文件。",
        "客流名词解释：指进站乘客的人数。",
        "四号线有哪些看点？",
        "(完)",
    ]
    left = [line for line in lines if not is_cleaned("\n".join([*STORY, line]))]
    assert len(left) <= 3, left


@pytest.mark.parametrize(
    "sentence",
    [
        "据示例社1月2日报道，沿线房价出现上涨。",
        "腾讯 宣布与地铁公司合作。",
        "法院认定，网站标注的“不得转载”具有效力。",
    ],
)
def test_a_real_sentence_stays(sentence):
    assert stays(sentence)


def test_most_sentences_that_resemble_boilerplate_stay():
    sentences = [
        "市供电局1月2日电力抢修已经完成。",
        "警方1月2日讯问了两名嫌疑人。",
        "图书馆将在车站设立借阅点。",
        "地铁公司向乘客免费提供图纸和地图。",
        "广告收入占地铁公司收入的两成。",
        "作者在新书中回顾了地铁建设的历程。",
    ]
    lost = [sentence for sentence in sentences if not stays(sentence)]
    assert len(lost) <= 2, lost


def test_a_repeated_title_goes():
    title = "青川地铁四号线开通！"
    assert summarize(title + "".join(STORY), title=title, ratio=1) == "".join(STORY)


def test_an_article_of_boilerplate_still_gets_a_summary():
    assert summarize("（责任编辑：何远）") == "（责任编辑：何远）"


@given(st.lists(st.sampled_from([*script._PHRASES, *list(script._CHARACTERS)[::20]]), max_size=12))
def test_the_lookup_agrees_with_opencc(words):
    text = "、".join(words)
    assert script.fold(text) == _to_simplified(text)


_to_simplified = opencc.OpenCC("t2s").convert


def test_traditional_text_gets_the_same_summary_in_its_own_script():
    assert summarize(to_traditional(ARTICLE)) == to_traditional(summarize(ARTICLE))
    assert "地鐵" in keywords(to_traditional(ARTICLE), method="lda")


def test_the_two_builds_of_jieba_agree():
    rust = Tokenizer.default("zh")
    document = rust.read(ARTICLE)
    ours, theirs = rust.tokens(document), rust.customized("jieba", None, None).tokens(document)
    assert len(set(ours.words) & set(theirs.words)) >= 0.98 * len(theirs.words)
    assert Summarizer(segmenter="jieba").summarize(ARTICLE) == summarize(ARTICLE)


@pytest.mark.parametrize(
    "text", ["The harbour reopened on Monday.", "항구가 월요일에 다시 문을 열었다."]
)
def test_a_chinese_segmenter_leaves_the_other_bundled_languages_alone(text):
    assert Summarizer(segmenter="jieba").summarize(text) == text


@pytest.mark.parametrize("segmenter", ["jieba-rs", "jieba"])
def test_dictionary_entries_stay_whole(all_prose, segmenter, tmp_path):
    (tmp_path / "words.txt").write_text(
        "＊ＳＴ雲帆 100 nz\n埃隆·馬斯克\nCloud Sail\nAI\n", "utf-8-sig"
    )
    summarizer = Summarizer(user_dict=tmp_path / "words.txt", segmenter=segmenter)
    words = summarizer.read("*st云帆公告称，埃隆·马斯克投资了cloud sail和said公司。").tokens.words
    assert {"*st云帆", "埃隆·马斯克", "cloud sail", "said"} <= set(words)


def test_every_word_finds_its_own_row():
    """Python hashes a string's bytes, so 捡 and "ac" have one hash."""
    model = Summarizer().model()
    assert model.rows(model.words).tolist() == list(range(len(model.words)))


def test_an_unknown_word_is_the_sum_of_its_parts(all_prose):
    whole = Summarizer(user_dict=["地铁医院"]).read("地铁医院。")
    assert whole.tokens.words == ["地铁医院"]
    assert whole.sentence_vectors == pytest.approx(
        Summarizer().read("地铁，医院。").sentence_vectors
    )


def test_unknown_words_still_link_sentences(all_prose):
    text = "xqzv wkpj。xqzv mmtb。xqzv wkpj mmtb。ffyd ggrh。"
    sentences = extract(text, language="zh", ratio=1, method="word2vec-lda").sentences
    ranks = [sentence.factors["textrank"] for sentence in sentences]
    assert (ranks.index(max(ranks)), ranks.index(min(ranks))) == (2, 3)


def test_stop_words_replace_the_list():
    assert "地铁" not in Summarizer(stopwords=["地鐵"]).keywords(ARTICLE, top=100, method="lda")
