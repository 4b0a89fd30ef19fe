import pytest

from tests.readers.samples import PAGE, PLAIN
from tests.samples import STORY


def test_a_saved_page_that_misstates_its_charset(read):
    (record,) = read("a.html", PAGE.encode("gbk"))
    assert (record.title, record.text) == ("地铁四号线开通", "\n".join(STORY))


@pytest.mark.parametrize(
    "page", [PAGE, "<p>" + "</p><p>".join(STORY) + "</p>"], ids=["page", "fragment"]
)
def test_a_cut_byte_in_the_article_is_reported(read, page):
    last = "留念。".encode("gbk")
    assert "--encoding" in read("a.html", page.encode("gbk").replace(last, last[:-1]))[0].error


def test_a_cut_byte_outside_the_article_does_no_harm(read):
    link = "首页".encode("gbk")
    assert read("a.html", PAGE.encode("gbk").replace(link, link[:-1]))[0].text == PLAIN


@pytest.mark.parametrize(
    "pattern", ["<div>{}", "<div><p>{}</p>", "<font size=2>{}<br>", "<p><font size=2>{}"]
)
def test_unclosed_tags_lose_nothing(read, pattern):
    lines = [f"第{number}号车站今天开通，首班车早上六点发出。" for number in range(400)]
    (record,) = read(
        "a.html", f"<html><body><article>{''.join(map(pattern.format, lines))}</body></html>"
    )
    assert "".join(record.text.split()) == "".join(lines)
    assert len(record.text.split()) > 250  # Most keep their own line.


def test_a_page_laid_out_as_a_table(read):
    body = "".join(f"<tr><td>{line}</td></tr>" for line in STORY[1:])
    data = "<table><tr><th>车站</th><th>客流</th></tr><tr><td>城东</td><td>30</td></tr></table>"
    (record,) = read(
        "a.html",
        f"<html><body><article><p>{STORY[0]}</p><table>{body}</table>{data}</article></body></html>",
    )
    assert record.text == PLAIN


def test_other_stories_and_comments_are_left_out(read):
    other = "<p>云帆科技今天发布了新款手机，售价比上一代低了两成，将于下月在全国各地上市。</p>" * 3
    extra = f'<div class="more-stories">{other}</div></article><div id="comments">{other}</div>'
    assert read("a.html", PAGE.replace("</article>", extra))[0].text == PLAIN
