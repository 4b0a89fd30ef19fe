import io
import zipfile

import pytest

from summarizer import SummarizerError
from tests.readers.samples import PLAIN
from tests.samples import STORY

WORD = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"


def docx(body, notes=""):
    styles = "".join(
        f'<w:style w:type="paragraph" w:styleId="{name}"><w:name w:val="{name}"/></w:style>'
        for name in ("Title", "caption")
    )
    with zipfile.ZipFile(out := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for part, content in {
            "document": f"<w:body>{body}</w:body>",
            "styles": styles,
            "footnotes": notes,
        }.items():
            archive.writestr(f"word/{part}.xml", f'<w:{part} xmlns:w="{WORD}">{content}</w:{part}>')
    return out.getvalue()


def run(text):
    return f"<w:r><w:t>{text}</w:t></w:r>"


def paragraph(content, style=None):
    return (
        "<w:p>"
        + (f'<w:pPr><w:pStyle w:val="{style}"/></w:pPr>' if style else "")
        + content
        + "</w:p>"
    )


def grid(*rows):
    cells = ("".join(f"<w:tc>{paragraph(run(cell))}</w:tc>" for cell in row) for row in rows)
    return f"<w:tbl>{''.join(f'<w:tr>{row}</w:tr>' for row in cells)}</w:tbl>"


def test_a_word_file_as_an_editor_leaves_it(read):
    tracked = f"{run('票价为')}<w:del><w:r><w:delText>五</w:delText></w:r></w:del><w:ins>{run('七')}</w:ins>{run('元。')}"
    body = [
        paragraph(run("地铁开通"), "Title"),
        paragraph(tracked + '<w:r><w:footnoteReference w:id="2"/></w:r>'),
        paragraph(run("图为车站。"), "caption"),
        grid(["车站", "客流"], ["城东", "30"]),
        grid(*[[line] for line in STORY]),
    ]
    note = f'<w:footnote w:id="2">{paragraph(run("据地铁公司。"))}</w:footnote>'
    (record,) = read("a.docx", docx("".join(body), note))
    assert (record.title, record.text) == ("地铁开通", f"地铁开通\n票价为七元。\n{PLAIN}")


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: b"\xd0\xcf\x11\xe0" + bytes(600), "password"),
        (lambda: docx("<w:p>"), "not a readable Word file"),
        (lambda: docx(" " * 31_000_000), "the limit is 30,000,000"),
    ],
)
def test_a_word_file_that_cannot_be_read(read, make, message):
    with pytest.raises(SummarizerError, match=message):
        read("a.docx", make())


@pytest.mark.parametrize(
    ("top", "heading"),
    [("# 地铁开通\n\n", "地铁开通\n"), ('---\ndate: 2027-01-02\ntitle: "地铁开通"\n---\n', "")],
)
def test_a_markdown_file(read, top, heading):
    (record,) = read(
        "a.md",
        (top + "\n\n".join(f"- {line}" for line in STORY)).replace("\n", "\r\n").encode("gbk"),
    )
    assert (record.title, record.text) == ("地铁开通", heading + PLAIN)
