"""Time one method, or the fastest peer, through Python, the command line, batch and HTTP."""

import json
import tempfile
import time
from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from http.client import HTTPConnection
from pathlib import Path

from benchmarks import peers
from benchmarks.common import python, write_jsonl
from summarizer import Summarizer
from tests.servers import service

INTERFACES = ("Python", "command", "batch", "HTTP")

_CALLS = 0.2  # Of the texts, for Python and HTTP. A batch takes them all, and starts a process.


def peer_service():
    return service("--language", "zh", module="benchmarks.peer_server")


@dataclass(frozen=True)
class Job:
    kind: str  # `summarize` or `keywords`.
    language: str
    method: str | None  # None is the peer.
    model: Path | None = None

    def seconds(self, texts: Sequence[str], port: int) -> list[float]:
        """For one text, through each of `INTERFACES`."""
        some = texts[: max(round(_CALLS * len(texts)), 1)]
        with (
            tempfile.TemporaryDirectory() as name,
            closing(HTTPConnection("127.0.0.1", port)) as http,
        ):
            one = write_jsonl(Path(name, "one.jsonl"), [{"text": texts[0]}])
            every = write_jsonl(Path(name, "all.jsonl"), ({"text": text} for text in texts))
            return [
                _each(self._function(), some),
                python(*self._command(one))[0],
                python(*self._command(every, Path(name, "out.jsonl")))[0] / len(texts),
                _each(partial(self._post, http), some),
            ]

    def _function(self) -> Callable[[str], object]:
        if self.method is None:
            return peers.fastest(self.kind, self.language)
        call = getattr(Summarizer(self.model), self.kind)
        return partial(call, method=self.method, language=self.language)

    def _command(self, source: Path, output: Path | None = None) -> list[object]:
        if self.method is None:
            return ["-m", "benchmarks.peers", self.kind, self.language, source]
        how = ["--method", self.method]
        if output and self.kind == "keywords":
            how = ["--method", "lead", "--keywords", "--keyword-method", self.method]
        how += ["--language", self.language, *(["--model", self.model] if self.model else [])]
        batch = ["-o", output, "--workers", 1, "--quiet"] if output else []
        return ["-m", "summarizer", "batch" if output else self.kind, source, *how, *batch]

    def _post(self, http: HTTPConnection, text: str) -> None:
        body = {"text": text, "language": self.language, "method": self.method or "default"}
        http.request("POST", f"/{self.kind}", json.dumps(body, ensure_ascii=False).encode())
        response = http.getresponse()
        answer = response.read()
        assert response.status == 200, answer


def _each(call: Callable[[str], object], texts: Sequence[str]) -> float:
    call(texts[0][::-1])  # To warm up, with a text of the same size.
    began = time.perf_counter()
    for text in texts:
        call(text)
    return (time.perf_counter() - began) / len(texts)
