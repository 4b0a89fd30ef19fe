import pytest

from summarizer import SummarizerError, extract, summarize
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
        "<table><tr><td>地铁四号线。</td></tr></table><p class='img-caption'>地铁车站。</p><!-- 地铁。 -->"
        + "".join(f"<p>{line}</p>" for line in STORY),
        "<table><tr><td>" + "<br>".join(STORY) + "</td></tr></table>",
    ],
)
def test_a_fragment_reads_as_its_text(html):
    summary = extract(html)
    assert summary.source == PLAIN
    assert summary.text == summarize(PLAIN)


@pytest.mark.parametrize("text", ["如果a < b且b > c，结论成立。", "段落要用<p>标签来写。"])
def test_angle_brackets_in_prose_stay(text):
    assert summarize(text) == text


def test_the_caller_can_overrule_detection():
    assert summarize("<p>地铁今天开通。</p>", markup="text").startswith("<p>")
    assert summarize("<b>票价</b>&lt;七元。", markup="html") == "票价<七元。"


def test_endless_nesting_is_refused():
    with pytest.raises(SummarizerError, match="HTML tags; the limit"):
        summarize("<div>" * 100_000 + "地铁开通。")
