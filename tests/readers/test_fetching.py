import gzip
import ssl
import threading
import time
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
import trustme

from summarizer import SummarizerError
from summarizer.readers import Reading, fetching, read_records
from tests.readers.samples import ENTRIES, PAGE, RSS, rows_of
from tests.samples import STORY


class Site(BaseHTTPRequestHandler):
    def do_GET(self):
        if self.path == "/slow":
            threading.Event().wait(1)
            return
        if self.path == "/drip":
            with suppress(OSError):
                for byte in b"HTTP/1.0 200 OK\r\nServer: a very slow one":
                    self.wfile.write(bytes([byte]))
                    time.sleep(0.05)
            return
        if self.path == "/feed":
            self.send_response(200)
            self.end_headers()
            self.wfile.write(RSS.encode())
            return
        self.send_response({"/moved": 302, "/loop": 302, "/gone": 404}.get(self.path, 200))
        self.send_header("Location", "/loop" if self.path == "/loop" else "/")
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
    ("path", "message"),
    [("/gone", "404"), ("/huge", "larger than"), ("/slow", "timed out"), ("/loop", "redirected")],
)
def test_a_url_that_fails(site, path, message, monkeypatch):
    monkeypatch.setattr(fetching, "TIMEOUT", 0.3 if path == "/slow" else 30)
    with pytest.raises(SummarizerError, match=message):
        list(read_records([site + path], Reading()))


@pytest.mark.parametrize("site", ["https"], indirect=True)
def test_an_untrusted_certificate_is_refused(site):
    with pytest.raises(SummarizerError, match="CERTIFICATE_VERIFY_FAILED"):
        list(read_records([site], Reading()))


def test_the_time_limit_covers_the_whole_request(site, monkeypatch):
    monkeypatch.setattr(fetching, "TIMEOUT", 0.3)
    began = time.monotonic()
    with pytest.raises(SummarizerError, match=r"the limit is 0\.3 seconds"):
        list(read_records([f"{site}/drip"], Reading()))
    assert time.monotonic() - began < 1.5


def test_a_feed_at_a_url(site):
    assert rows_of(list(read_records([f"{site}/feed"], Reading()))) == ENTRIES
