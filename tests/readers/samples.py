import csv
import io
import json

from tests.samples import ARTICLE, STORY

ROWS = [["000001", "地铁开通", ARTICLE], ["000002", "票价", '他说："票价,七元;不变。"']]
PAGE = f"<html><head><meta charset='utf-8'><title>地铁四号线开通</title></head><body><nav><a href='/'>首页</a></nav><article>{''.join(f'<p>{s}</p>' for s in STORY)}</article></body></html>"
OBJECTS = [dict(zip(["id", "title", "content"], row, strict=True)) for row in ROWS]
LINES = "".join(json.dumps(item) + "\n" for item in OBJECTS)
PLAIN = "\n".join(STORY)


def rows_of(records):
    assert [record.error for record in records if record.error] == []
    return [[record.id, record.title, record.text] for record in records]


def table(rows, **dialect):
    csv.writer(out := io.StringIO(), **dialect).writerows(rows)
    return out.getvalue()


ENTRIES = [["n1", "地铁 & 公交", PLAIN], ["https://example.com/2", "票价", "票价为七元。"]]
RSS = f"""<?xml version="1.0" encoding="gb2312"?>
<rss version="2.0" xmlns:content="http://purl.org/rss/1.0/modules/content/"><channel><title>青川日报</title>
<item><guid isPermaLink="false">n1</guid><title>地铁 &amp; 公交</title><description>导语。</description>
<content:encoded><![CDATA[<p>{"</p><p>".join(STORY)}</p>]]></content:encoded></item>
<item><link>https://example.com/2</link><title>票价</title><description>&lt;b&gt;票价&lt;/b&gt;为七元。</description></item>
</channel></rss>"""
