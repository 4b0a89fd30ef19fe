"""Saved web pages and URLs."""

import io
import time
from collections.abc import Iterator
from typing import IO

from summarizer._util.decoding import UNDECODABLE, open_text
from summarizer._util.extras import require
from summarizer.errors import InputError
from summarizer.readers.sources import Reading
from summarizer.records import Record
from summarizer.text.markup import to_plain

LARGEST_PAGE = 10_000_000  # Bytes, after decompression.
TIMEOUT = 30  # Seconds, for the whole download.

# Blocks of other articles' text, which trafilatura takes for more of this one, and page footers.
_OTHER_STORIES = [
    f"//body//*[contains(concat(@class, @id), '{name}')][not(.//h1)]"
    for name in ("recommend", "related", "moreStories", "more-stories", "-foot", "footer")
]
_EXTRACTION = {
    "include_comments": False,
    "favor_precision": True,
    "with_metadata": True,
    "prune_xpath": _OTHER_STORIES,
}
_BAD_BYTES = "\U0010fffd"  # A private-use character, which the parser lets through.


def read_page(name: str, stream: IO[bytes], reading: Reading) -> Iterator[Record]:
    trafilatura = require("trafilatura", "html")
    # Pages often misstate their charset, so only the bytes count.
    html = open_text(stream, reading.encoding).read(LARGEST_PAGE + 1)
    if len(html) > LARGEST_PAGE:
        raise InputError(f"the page is larger than the limit of {LARGEST_PAGE:,} characters")
    if not any(tag in html.lower() for tag in ("<html", "<body", "<head")):
        yield Record(name, name, to_plain(html, "html"))  # A fragment is all article.
        return
    html = html.replace(UNDECODABLE, _BAD_BYTES)
    # Tables are left out, unless the page is laid out as one.
    for tables in (False, True):
        page = trafilatura.bare_extraction(html, include_tables=tables, **_EXTRACTION)
        if page and page.text:
            text = page.text.replace(_BAD_BYTES, UNDECODABLE)
            lines = (line.strip("| ") for line in text.splitlines() if line.strip("|- "))
            yield Record(name, name, "\n".join(lines), page.title, {"title": page.title})
            return
    raise InputError("found no article on the page")


def fetch(url: str) -> IO[bytes]:
    """Not through trafilatura, which retries without checking the certificate."""
    urllib3 = require("urllib3", "html")
    deadline = time.monotonic() + TIMEOUT
    body = io.BytesIO()
    try:
        with urllib3.PoolManager(headers={"User-Agent": "topic-summarizer"}) as pool:
            retries = urllib3.Retry(total=None, connect=0, read=0, other=0, redirect=5)
            response = pool.request(
                "GET", url, timeout=TIMEOUT, retries=retries, preload_content=False
            )
            with response:
                if response.status != 200:
                    raise InputError(f"the server answered {response.status} {response.reason}")
                while piece := response.read1(1 << 16, decode_content=True):
                    body.write(piece)
                    if body.tell() > LARGEST_PAGE:
                        raise InputError(
                            f"the page is larger than the limit of {LARGEST_PAGE:,} bytes"
                        )
                    if time.monotonic() > deadline:
                        raise InputError(f"the download took more than {TIMEOUT} seconds")
    except urllib3.exceptions.HTTPError as error:
        raise InputError(f"cannot fetch the page: {getattr(error, 'reason', error)}") from error
    body.seek(0)
    return body
