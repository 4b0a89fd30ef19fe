import bz2

import pytest

from summarizer import SummarizerError
from summarizer.readers import sources, wikipedia
from summarizer.readers.wikitext import prose
from tests.readers.samples import rows_of

DOC = '<doc id="1" url="" title="青川">\n{}\n</doc>\n'


def test_a_wikipedia_dump(read):
    wikitext = (
        "{{Infobox|name={{b|青川}}}}'''青川'''（{{lang|en|Qingchuan}}）是一座[[城市|虚构城市]]&lt;ref&gt;注释&lt;/ref&gt;。\n"
        "== 产业 ==\n[[File:a.jpg|thumb|[[车站]]照片]]出产-{zh-cn:软件;zh-tw:軟體}-和-{芯片}-。\n"
        "{|\n| 表格\n|}\n[[Category:城市]]"
    )
    page = "<page><title>{}</title><ns>{}</ns><id>7</id>{}<revision><id>9</id><text>{}</text></revision></page>"
    pages_ = [
        page.format("青川", 0, "", wikitext),
        page.format("青", 0, "<redirect/>", "x"),
        page.format("模板", 10, "", "x"),
    ]
    dump = f'<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.11/">{"".join(pages_)}</mediawiki>'
    assert rows_of(read("w.xml.bz2", bz2.compress(dump.encode()))) == [
        ["7", "青川", "青川是一座虚构城市。\n出产软件和芯片。"]
    ]


@pytest.mark.parametrize(
    ("wikitext", "text"),
    [
        (
            "He was in [[CSI: Miami]] and [[Ra: Sun|a film]].[[fr:Miami]]",
            "He was in CSI: Miami and a film.",
        ),
        ("It is {{convert|28.5|km|mi|abbr=on}} long.", "It is 28.5 km long."),
        ("{{Convert|10|to|20|m|ft|0}} and {{cvt|6|ft|2|in}}", "10 to 20 m and 6 ft 2 in"),
        ("人口{{formatnum:1234567}}人{{cn|date={{formatnum:1}}}}。", "人口1234567人。"),
        ("{{nowrap|{{convert|{{formatnum:5}}|kg}}}}", "5 kg"),
        ("{{nowrap|5 kg|note}}", "5 kg"),
        ("It is <small>very</small> long.<ref>A note.</ref>", "It is very long."),
        ("See [[wi:Fi|the network]].", "See the network."),
        ("An ''open mark<ref>A ''note.</ref> stays.", "An open mark stays."),
    ],
)
def test_links_and_numbers_stay(wikitext, text):
    assert prose(wikitext) == text


def test_wikiextractor(read):
    doc = '<doc id="{0}" url="https://example.org/?curid={0}" title="{1}">\n{1}\n\n{2}\n\n</doc>\n'
    content = (
        doc.format(1, "青川", "甲 &amp; 乙。\n丙。")
        + doc.format(2, '"地铁"', "丁。")
        + doc.format(3, "断", "戊")[:-9]
    )
    *good, cut = read("wiki_00", content)
    assert rows_of(good) == [["1", "青川", "甲 & 乙。\n丙。"], ["2", '"地铁"', "丁。"]]
    assert cut.id == "3" and "</doc>" in cut.error


def test_text_outside_any_article_is_reported(read):
    first, stray = read("wiki_00", f"\n{DOC.format('丁。')}\n戊。\n", format="wikiextractor")
    assert (first.text, first.where[-2:]) == ("丁。", ":2")
    assert stray.where.endswith(":6") and "outside any <doc>" in stray.error


@pytest.mark.parametrize(
    ("module", "body"), [(wikipedia, "甲。\n" * 100), (sources, "甲" * 300)], ids=["page", "line"]
)
def test_an_endless_extracted_article_is_refused(read, monkeypatch, module, body):
    monkeypatch.setattr(module, "LONGEST_RECORD", 200)
    with pytest.raises(SummarizerError, match="a page is longer than the limit"):
        read("wiki_00", DOC.format(body))


def test_other_xml_is_refused(read):
    with pytest.raises(SummarizerError, match="a feed or a MediaWiki dump"):
        read("a.xml", "<urlset><page/></urlset>")


def test_a_dump_may_open_with_a_blank_line(read):
    page = "<page><title>青川</title><revision><text>甲。</text></revision></page>"
    (record,) = read("a.xml", f'\n<?xml version="1.0"?><mediawiki>{page}</mediawiki>')
    assert record.text == "甲。"
