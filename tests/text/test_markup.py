import pytest

from summarizer import SummarizerError, extract, summarize
from summarizer.text.html import parse
from summarizer.text.markup import to_plain
from tests.samples import STORY

PLAIN = "\n".join(STORY)


@pytest.mark.parametrize(
    "html",
    [
        "".join(f"<p>{line}</p>" for line in STORY),
        "".join(f'<P CLASS="x">&nbsp;&nbsp;{line}' for line in STORY),
        "<br/>\n".join(STORY),
        "<div>\n"
        + "\n".join(f"  <div>{line[:5]}<b>{line[5:9]}</b>\n{line[9:]}</div>" for line in STORY)
        + "</div>",
        "<script>var a = '地铁。';</script><figure><img src=a><figcaption>地铁开通了。</figcaption></figure>"
        "<table><tr><td>地铁四号线。</td><td>28.5</td></tr></table><p class='img-caption'>地铁车站。</p><!-- 地铁。 -->"
        + "".join(f"<p>{line}</p>" for line in STORY),
        "<table><tr><td>" + "<br>".join(STORY) + "</td></tr></table>",
    ],
)
def test_a_fragment_reads_as_its_text(html):
    summary = extract(html)
    assert summary.source == PLAIN
    assert summary.text == summarize(PLAIN)


@pytest.mark.parametrize(
    "text",
    [
        "如果a < b且b > c，结论成立。",
        "段落要用<p>标签来写。",
        "某网站因为漏写一个</div>标签而瘫痪。\n攻击者在留言板写入<script>标签，窃取了资料。\n负责人被停职。",
        "他用<br>来换行，又把“<p>”写错了。",
        "<br>标签用于换行。\n文字要写在<b>和</b>之间。",
        "攻击者输入<script>alert(1)</script>即可弹窗。",
        "Wrap it in <div> and </div>. The <br> tag breaks a line. Write “&amp;” for it.",
        "Mail Lee <lee@example.com> about R&D; AT&T agreed.",
        "张**和李**被捕，电话为138****0000。*ST康美和*ST青川停牌。",
        "#青川地铁# 今天开通。\n# 青川地铁 #\n- 票价七元[1](含税)。",
        "He called it ``a fine plan'' and `fair', at 3*4 metres.",
        "남해 연안**, 서해 일부 내만** 및 전략(`21.11월)과 계획(`22년)을 발표했다.",
    ],
)
def test_prose_that_mentions_markup_stays(text):
    assert to_plain(text, "auto") is text


def test_the_caller_can_overrule_detection():
    assert summarize("<p>地铁今天开通。</p>", markup="text").startswith("<p>")
    assert summarize("<b>票价</b>&lt;七元。", markup="html") == "票价<七元。"


def test_endless_nesting_is_refused():
    with pytest.raises(SummarizerError, match="HTML tags; the limit"):
        summarize("<div>" * 100_000 + "地铁开通。")


@pytest.mark.parametrize(
    ("html", "plain"),
    [
        (
            '<strong>新馆</strong>开放。\n\n可在<a href="/n">官网</a>预约&ldquo;静音&rdquo;座位。<img src="a.jpg">',
            "新馆开放。\n可在官网预约“静音”座位。",
        ),
        (
            "新馆&nbsp;开放&#12290;\n漏写了</div>标签，见?a&notes;",
            "新馆\xa0开放。\n漏写了</div>标签，见?a&notes;",
        ),
        ("新馆开放\n藏书百万。<br>全年无休。</div>", "新馆开放\n藏书百万。\n全年无休。"),
        (
            "<p>有人写入<script>标签。</p><p>网站已恢复。</p>",
            "有人写入<script>标签。\n网站已恢复。",
        ),
        ('<p>新馆开放。</p><iframe src="a"/><p>全年无休。</p>', "新馆开放。\n全年无休。"),
        (
            "<p>来源：青川日报</p><table><tr><td><p>四号线今天开通。</p><p>票价七元。</p></td></tr></table>",
            "来源：青川日报\n四号线今天开通。\n票价七元。",
        ),
        ("<table><tr><td>Mayor Lee</td><td>said</td></tr></table>", "Mayor Lee\nsaid"),
        (
            "<p>来源</p><table><tr><td>首页<td>四号线今天开通。<table><tr><th>站<tr><td>城东</table></table>",
            "来源\n首页\n四号线今天开通。",
        ),
        (
            "<p>四号线今天开通，全长二十八公里。</p><table><tr><td><img src=a><tr><td>图为车站。</table>",
            "四号线今天开通，全长二十八公里。",
        ),
        (
            "<section><section><p><span>从1月5日起</span></p></section><section><p>公交<span>全部</span>免费</p></section></section>",
            "从1月5日起\n公交全部免费",
        ),
        ("<p>**不是**Markdown。</p>", "**不是**Markdown。"),
    ],
)
def test_html(html, plain):
    assert to_plain(html, "auto") == plain


@pytest.mark.parametrize(
    ("markdown", "plain"),
    [
        (
            "# 新馆\n\n![外观](https://example.com/a.png)\n\n**新馆**藏书[百万册](https://example.com/b)。\n\n- 用`借阅`预约。\n\n> 全年无休。\n",
            "新馆\n新馆藏书百万册。\n用借阅预约。\n全年无休。",
        ),
        (
            "青川市[图书馆](https://example.com/a.html)开放。![外观](img/a.png)",
            "青川市图书馆开放。",
        ),
        ("**要点：**票价七元。", "要点：票价七元。"),
        ("青川市**地铁四号线**开通。", "青川市地铁四号线开通。"),
        ("## 停牌\n\n    *ST康美和*ST青川停牌，3*4*5。", "停牌\n*ST康美和*ST青川停牌，3*4*5。"),
        (
            "## 通报\n\n有人写入<script>标签。\n网站已恢复。",
            "通报\n有人写入<script>标签。\n网站已恢复。",
        ),
        ('## 通报\n\n<div align="center"><img src="a.png"></div>\n\n已恢复。', "通报\n已恢复。"),
        (
            "# Plan\n\nIt was drawn up by\nHelen Marwick.\n\n```sh\nls\n```\n\n| a | b |\n|---|---|\n| 1 | 2 |\n",
            "Plan\nIt was drawn up by Helen Marwick.",
        ),
        ("**The plan**\nIt passed.", "The plan\nIt passed."),
    ],
)
def test_markdown(markdown, plain):
    assert to_plain(markdown, "auto") == to_plain(markdown, "markdown") == plain


def test_open_formatting_tags_are_not_copied_and_have_a_limit():
    def fonts(count):
        return "".join(f"<p><font id={number}>好。" for number in range(count))

    assert len(parse(fonts(1000)).css("[id]")) == 1000
    with pytest.raises(SummarizerError, match="8,000 HTML tags open; the limit is 5,000"):
        summarize(fonts(8000))


def test_endless_markdown_is_refused():
    with pytest.raises(SummarizerError, match="Markdown marks; the limit"):
        summarize("[" * 100_000, markup="markdown")
