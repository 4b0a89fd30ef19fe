"""Download a URL, within limits on its size and on the time that the whole request takes."""

import io
import threading
import time
from concurrent.futures import Future, wait
from typing import IO, Any
from urllib.parse import urljoin

from summarizer._util.extras import require
from summarizer.errors import InputError

LARGEST_PAGE = 10_000_000  # Bytes, after decompression.
TIMEOUT = 30  # Seconds.
_MOST_REDIRECTS = 5


def fetch(url: str) -> IO[bytes]:
    """Not through trafilatura, which retries without checking the certificate."""
    urllib3 = require("urllib3", "html")
    deadline = time.monotonic() + TIMEOUT
    result: Future[IO[bytes]] = Future()

    def download() -> None:
        try:
            result.set_result(_download(urllib3, url, deadline))
        except Exception as error:
            result.set_exception(error)

    # A socket's timeout starts again with every byte, and does not cover looking up the name.
    threading.Thread(target=download, daemon=True).start()
    if not wait([result], TIMEOUT).done:
        raise _too_slow()
    try:
        return result.result()
    except (urllib3.exceptions.HTTPError, ValueError) as error:
        _seconds_left(deadline)
        raise InputError(f"cannot fetch the page: {getattr(error, 'reason', error)}") from error


def _download(urllib3: Any, url: str, deadline: float) -> IO[bytes]:
    how = {"retries": False, "redirect": False, "preload_content": False}
    with urllib3.PoolManager(headers={"User-Agent": "topic-summarizer"}) as pool:
        for _ in range(1 + _MOST_REDIRECTS):  # urllib3 would read each one's body, of any size.
            with pool.request("GET", url, timeout=_seconds_left(deadline), **how) as response:
                if not (location := response.get_redirect_location()):
                    return _body(response, deadline)
            url = urljoin(url, location)
    raise InputError(f"the server redirected more than {_MOST_REDIRECTS} times")


def _body(response: Any, deadline: float) -> IO[bytes]:
    if response.status != 200:
        raise InputError(f"the server answered {response.status} {response.reason}")
    body = io.BytesIO()
    while _seconds_left(deadline) and (piece := response.read1(1 << 16, decode_content=True)):
        body.write(piece)
        if body.tell() > LARGEST_PAGE:
            raise InputError(f"the page is larger than the limit of {LARGEST_PAGE:,} bytes")
    body.seek(0)
    return body


def _seconds_left(deadline: float) -> float:
    if (left := deadline - time.monotonic()) <= 0:
        raise _too_slow()
    return left


def _too_slow() -> InputError:
    return InputError(f"the download timed out; the limit is {TIMEOUT} seconds")
