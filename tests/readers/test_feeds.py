import pytest

from summarizer import SummarizerError
from tests.readers.samples import ENTRIES, RSS, rows_of
from tests.samples import STORY

ATOM = f"""<feed xmlns="http://www.w3.org/2005/Atom"><title>青川日报</title>
<entry><id>n1</id><title>地铁 &amp; 公交</title><content type="xhtml"><div xmlns="http://www.w3.org/1999/xhtml"><p>{"</p><p>".join(STORY)}</p></div></content></entry>
<entry><link href="https://example.com/2"/><title>票价</title><summary>票价为七元。</summary></entry></feed>"""


@pytest.mark.parametrize("name", ["a.xml", "a.rss", "feed"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "gbk", "utf-16"])
@pytest.mark.parametrize(
    "feed", [RSS, ATOM, "\n" + RSS.replace("&amp;", "&")], ids=["rss", "atom", "sloppy"]
)
def test_a_record_for_each_entry(read, name, encoding, feed):
    assert rows_of(read(name, feed.encode(encoding))) == ENTRIES


def test_a_feed_that_is_cut_off(read):
    first, rest = read("a.xml", RSS[: RSS.index("为七元")])
    assert rows_of([first]) == ENTRIES[:1] and "cut off" in rest.error


def test_an_entry_without_text_fails_alone(read):
    records = read("a.xml", ATOM.replace("<summary>票价为七元。</summary>", ""))
    assert [record.error for record in records] == [None, "the entry has no text"]


def test_a_feed_cannot_define_entities(read):
    doctype = '<!DOCTYPE feed [\n<!ENTITY a "长长长">\n]>\n'
    assert "长长长" not in read("a.atom", doctype + ATOM.replace("七元", "&a;"))[1].text


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("<html><body>地铁</body></html>", "not an RSS or Atom feed"),
        (RSS.replace("导语", "&#99999999999999;").replace("&amp;", "&"), "not a readable feed"),
    ],
    ids=["page", "huge character"],
)
def test_what_is_no_feed_is_refused(read, content, message):
    with pytest.raises(SummarizerError, match=message):
        read("a.rss", content)


@pytest.mark.parametrize(
    ("feed", "end"), [(RSS, "</channel>"), (ATOM, "</feed>")], ids=["rss", "atom"]
)
def test_a_feed_cut_after_an_entry_keeps_that_entry(read, feed, end):
    *whole, rest = read("a.xml", feed[: feed.index(end)])
    assert rows_of(whole) == ENTRIES and "cut off" in rest.error


def test_an_entry_is_dated_by_its_publication_or_else_its_update(read):
    updated = "<updated>2027-01-03</updated></entry>"
    feed = ATOM.replace("</entry>", updated).replace(
        "<id>", "<published>2027-01-02</published><id>"
    )
    assert [record.fields["date"] for record in read("a.atom", feed)] == [
        "2027-01-02",
        "2027-01-03",
    ]


def test_only_an_empty_feed_is_mentioned(read, notices):
    assert len(read("a.atom", ATOM)) == 2 and notices == []
    assert read("a.atom", ATOM[: ATOM.index("<entry>")] + "</feed>") == []
    assert len(notices) == 1 and "has no entries" in notices[0]
