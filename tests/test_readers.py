import bz2
import csv
import gzip
import io
import json
import ssl
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import openpyxl
import pyarrow
import pyarrow.parquet
import pytest
import trustme

from summarizer import SummarizerError
from summarizer.readers import Reading, expand, pages, read_records
from summarizer.records import Columns
from tests.samples import ARTICLE, STORY

ROWS = [["000001", "地铁开通", ARTICLE], ["000002", "票价", '他说："票价,七元;不变。"']]
TRADITIONAL = "青川市捷運四號線今天正式通車，路線全長二十八公里，共設二十一座車站。"
KOREAN = "청천시 지하철 4호선이 오늘 개통했다. 이용객은 전년보다 늘었다."
PAGE = f"<html><head><meta charset='utf-8'><title>地铁四号线开通</title></head><body><nav><a href='/'>首页</a></nav><article>{''.join(f'<p>{s}</p>' for s in STORY)}</article></body></html>"


@pytest.fixture
def read(tmp_path):
    def read(name, content, **options):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return list(read_records(expand([tmp_path / name]), Reading(**options)))

    return read


def rows_of(records):
    assert [record.error for record in records if record.error] == []
    return [[record.id, record.title, record.text] for record in records]


def table(rows, **dialect):
    csv.writer(out := io.StringIO(), **dialect).writerows(rows)
    return out.getvalue()


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        *((ARTICLE, name) for name in ("utf-8", "utf-8-sig", "utf-16", "gbk", "gb18030")),
        *((sentence, "gbk") for sentence in STORY),
        ("\ufeff" + ARTICLE, "utf-16-be"),
        (TRADITIONAL, "big5"),
        (TRADITIONAL, "gbk"),
        (KOREAN, "cp949"),
        ("Plain line.\n" * 20_000 + ARTICLE, "gbk"),
        (ARTICLE * 200, "utf-16"),
    ],
    ids=lambda value: value[:9],
)
def test_encodings(read, text, encoding):
    assert read("a.txt", text.replace("\n", "\r\n").encode(encoding))[0].text == text.lstrip(
        "\ufeff"
    )


def test_an_encoding_can_be_given_and_a_wrong_one_is_reported(read):
    assert read("a.txt", "café".encode("latin-1"), encoding="latin-1")[0].text == "café"
    assert "--encoding" in read("a.txt", ARTICLE.encode("gbk"), encoding="utf-8")[0].error
    with pytest.raises(SummarizerError, match="unknown encoding"):
        Reading(encoding="rot13")


def test_bad_bytes_fail_one_line(read):
    line = json.dumps({"text": STORY[0]}, ensure_ascii=False).encode()
    records = read("a.jsonl", b"\n".join([line, line[:20] + b"\xff" + line[20:], b"", b"[1", line]))
    assert [record.where[-1] for record in records if record.error] == ["2", "4"]
    assert records[-1].text == STORY[0]


@pytest.mark.parametrize(
    "header", [["id", "title", "text"], ["ID", "Title", " Body "], ["编号", "标题", "正文"]]
)
@pytest.mark.parametrize("separator", ",\t;|")
def test_tables_as_people_save_them(read, header, separator):
    rows = [["新闻导出, 一月"], [], header, ROWS[0], ["", "", ""], ROWS[1], []]
    assert rows_of(read("a.CSV", table(rows, delimiter=separator).encode("gbk"))) == ROWS


def test_a_long_cell(read):
    assert len(read("a.csv", table([["text"], [ARTICLE * 1000]]))[0].text) == len(ARTICLE) * 1000


def test_a_stray_quote_swallows_no_rows(read):
    records = read("a.tsv", 'id\ttext\n1\t"票价"不变。\n2\t"没有收尾\n3\t地铁开通。\n4\t甲\t乙\n')
    assert [record.text for record in records[:3]] == ['"票价"不变。', '"没有收尾', "地铁开通。"]
    assert records[3].where.endswith(":5") and "3 cells" in records[3].error


@pytest.mark.parametrize(
    ("header", "message"),
    [("text,content", "any of 'text', 'content'"), ("甲,乙", "no text column among '甲', '乙'")],
)
def test_unclear_columns_are_listed(read, header, message):
    with pytest.raises(SummarizerError, match=message):
        read("a.csv", f"{header}\na,b\n")
    assert (
        read("a.csv", f"{header}\na,b\n", columns=Columns(text=header.split(",")[1]))[0].text == "b"
    )


OBJECTS = [dict(zip(["id", "title", "content"], row, strict=True)) for row in ROWS]
LINES = "".join(json.dumps(item) + "\n" for item in OBJECTS)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.jsonl", LINES),
        ("a.json", LINES),
        ("a.jsonl", json.dumps(OBJECTS, indent=2)),
        ("a.json", json.dumps(OBJECTS, indent=2)),
        ("a.json", json.dumps({"total": 2, "data": OBJECTS})),
        ("a.jsonl.gz", gzip.compress(LINES.encode())),
        ("a.jsonl.bz2", bz2.compress(LINES.encode())),
    ],
    ids=range(7),
)
def test_json(read, name, content):
    assert rows_of(read(name, content)) == ROWS


def test_xlsx(read):
    workbook = openpyxl.Workbook()
    workbook.active.append(["说明"])
    sheet = workbook.create_sheet("新闻")
    for row in [["一月的新闻"], [], ["ID", "标题", "正文"], *ROWS, [], [3, 2027, "地铁开通。"]]:
        sheet.append(row)
    workbook.save(out := io.BytesIO())
    records = read("a.xlsx", out.getvalue())
    assert rows_of(records) == [*ROWS, [3, "2027", "地铁开通。"]]
    assert records[0].where.endswith("a.xlsx[新闻]:4")


def test_parquet(read):
    pyarrow.parquet.write_table(pyarrow.Table.from_pylist([*OBJECTS, {}]), out := io.BytesIO())
    *good, empty = read("a.parquet", out.getvalue())
    assert rows_of(good) == ROWS and "is empty" in empty.error


def test_one_article_on_each_line(read):
    assert [record.text for record in read("a.txt", "\n\n".join(STORY), format="lines")] == STORY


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


def test_a_saved_page_that_misstates_its_charset(read):
    (record,) = read("a.html", PAGE.encode("gbk"))
    assert (record.title, record.text) == ("地铁四号线开通", "\n".join(STORY))


@pytest.mark.parametrize(
    "name", ["a.xlsx", "a.parquet", "a.json", "a.xml", "a.jsonl.gz", "a.txt.bz2", "a.docx"]
)
def test_a_file_that_is_not_what_it_says(read, name):
    with pytest.raises(SummarizerError, match=f"cannot read .*{name}"):
        read(name, ARTICLE)


def test_folders_and_globs_account_for_every_file(tmp_path):
    (tmp_path / "sub").mkdir()
    for name in ("b.txt", "sub/a.txt", ".hidden.txt", "c.docx"):
        (tmp_path / name).write_text(STORY[0], "utf-8")
    (tmp_path / "cut.jsonl.gz").write_bytes(gzip.compress(LINES.encode() * 50)[:-20])
    records = list(read_records(expand([tmp_path]), Reading()))
    assert [r.where.removeprefix(str(tmp_path))[1:] for r in records if r.error] == [
        "c.docx",
        "cut.jsonl.gz",
    ]
    assert expand([f"{tmp_path}/**/*.txt"]) == [
        str(tmp_path / "b.txt"),
        str(tmp_path / "sub" / "a.txt"),
    ]


class Site(BaseHTTPRequestHandler):
    def do_GET(self):
        if self.path == "/slow":
            threading.Event().wait(1)
            return
        self.send_response({"/moved": 302, "/gone": 404}.get(self.path, 200))
        self.send_header("Location", "/")
        self.send_header("Content-Encoding", "gzip")
        self.end_headers()
        self.wfile.write(
            gzip.compress(b" " * 20_000_000 if self.path == "/huge" else PAGE.encode())
        )

    def log_message(self, *arguments):
        pass


@pytest.fixture
def site(request):
    with ThreadingHTTPServer(("127.0.0.1", 0), Site) as server:
        scheme = getattr(request, "param", "http")
        if scheme == "https":
            trustme.CA().issue_cert("127.0.0.1").configure_cert(
                context := ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
            )
            server.socket = context.wrap_socket(server.socket, server_side=True)
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield f"{scheme}://127.0.0.1:{server.server_port}"
        server.shutdown()


def test_a_url(site, cli):
    assert cli("summarize", f"{site}/moved", "--sentences", 1) == (0, STORY[0] + "\n", "")


@pytest.mark.parametrize(
    ("path", "message"), [("/gone", "404"), ("/huge", "larger than"), ("/slow", "timed out")]
)
def test_a_url_that_fails(site, path, message, monkeypatch):
    monkeypatch.setattr(pages, "TIMEOUT", 0.3 if path == "/slow" else 30)
    with pytest.raises(SummarizerError, match=message):
        list(read_records([site + path], Reading()))


@pytest.mark.parametrize("site", ["https"], indirect=True)
def test_an_untrusted_certificate_is_refused(site):
    with pytest.raises(SummarizerError, match="CERTIFICATE_VERIFY_FAILED"):
        list(read_records([site], Reading()))
