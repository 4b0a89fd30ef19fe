"""The service on loopback: requests a second against sumy behind the same server. It needs wrk.

With --soak, 100,000 mixed requests over 64 connections, with every answer checked.
"""

import asyncio
import json
import re
import subprocess
import tempfile
from collections import Counter
from itertools import cycle, islice
from pathlib import Path
from typing import Any

import psutil

from benchmarks.common import arguments, news, show, write_jsonl
from benchmarks.interfaces import peer_service
from summarizer import extract, keywords
from tests.servers import service

_LUA = """
local bodies, n = {}, 0
for line in io.lines(os.getenv("BODIES")) do
  bodies[#bodies + 1] = wrk.format("POST", "/summarize", nil, line)
end
function request() n = n % #bodies + 1; return bodies[n] end
"""
_REQUESTS, _CONNECTIONS = 100_000, 64


def wrk(address: object, folder: Path, seconds: int) -> list[Any]:
    command = [
        "wrk",
        "-t1",
        f"-c{_CONNECTIONS}",
        f"-d{seconds}s",
        "--latency",
        "-s",
        folder / "post.lua",
        str(address),
    ]
    report = subprocess.check_output(
        command,
        text=True,
        env={"BODIES": str(folder / "bodies"), "PATH": "/usr/bin:/usr/local/bin"},
    )
    if "Non-2xx" in report:
        raise SystemExit(report)
    rate, median, tail = (
        re.findall(rf"{label}\s+(\S+)", report)[-1] for label in ("Requests/sec:", " 50%", " 99%")
    )
    return [float(rate), median, tail]


def throughput(texts: list[str]) -> None:
    with (
        tempfile.TemporaryDirectory() as name,
        service("--language", "zh") as ours,
        peer_service() as theirs,
    ):
        folder = Path(name)
        (folder / "post.lua").write_text(_LUA)
        write_jsonl(folder / "bodies", ({"text": text} for text in texts))
        results = {
            label: wrk(client.base_url, folder, 15)
            for label, client in (("sumy", theirs), ("default", ours))
        }
    show(
        ["--workers 1, 64 connections", "requests/s", "p50", "p99", "times sumy"],
        *([n, *r, r[0] / results["sumy"][0]] for n, r in results.items()),
    )


def mixed_requests(texts: list[str]) -> list[tuple[str, bytes, Any]]:
    """Each with what must come back: a summary, keywords, or a status."""
    requests: list[tuple[str, Any, Any]] = [
        ("/summarize", {"text": t}, extract(t).text) for t in texts[:700]
    ]
    requests += [
        ("/summarize", {"text": t, "max_chars": 80}, extract(t, max_chars=80).text)
        for t in texts[700:780]
    ]
    requests += [("/keywords", {"text": t}, keywords(t)) for t in texts[780:860]]
    requests += [
        ("/summarize", {"text": (t := "\n".join(texts[n : n + 20]))}, extract(t).text)
        for n in range(5)
    ]
    bad = [
        ({"text": 5}, 422),
        ({"text": "\ud800"}, 422),
        ({"text": "", "sentences": 0}, 422),
        ({"text": "", "x": 1}, 422),
    ]
    requests += [("/summarize", body, status) for body, status in bad * 25]
    encoded = [(path, json.dumps(body).encode(), answer) for path, body, answer in requests] + [
        ("/summarize", b"{", 400)
    ] * 35
    return [encoded[n * 387 % len(encoded)] for n in range(len(encoded))]


async def soak(port: int, process: psutil.Process, requests: list[tuple[str, bytes, Any]]) -> None:
    queue = enumerate(islice(cycle(requests), _REQUESTS), 1)
    outcomes: Counter[str] = Counter()
    memory = []

    async def connection() -> None:
        reader, writer = await asyncio.open_connection("127.0.0.1", port)
        for number, (path, body, expected) in queue:
            writer.write(
                f"POST {path} HTTP/1.1\r\nHost: x\r\nContent-Length: {len(body)}\r\n\r\n".encode()
                + body
            )
            head = (await reader.readuntil(b"\r\n\r\n")).decode()
            answer = json.loads(
                await reader.readexactly(int(re.findall(r"content-length: (\d+)", head)[0]))
            )
            status = int(head.split()[1])
            found = (
                status
                if status != 200
                else answer.get("summary", [k["text"] for k in answer.get("keywords", ())])
            )
            outcomes[f"{status}, {'right' if found == expected else 'WRONG'}"] += 1
            if number % (_REQUESTS // 5) == 0:
                family = [process, *process.children()]
                memory.append(round(sum(member.memory_info().rss for member in family) / 1e6))
        writer.close()

    await asyncio.gather(*(connection() for _ in range(_CONNECTIONS)))
    show(["status", "requests"], *sorted(outcomes.items()))
    print("MB after each fifth:", *memory)


def main() -> None:
    options = arguments(__doc__, "--soak")
    texts = news(options.data, "zh", 4000)
    if not options.soak:
        return throughput(texts)
    with service("--language", "zh") as client:
        return asyncio.run(
            soak(client.base_url.port, psutil.Process(client.process.pid), mixed_requests(texts))
        )


if __name__ == "__main__":
    main()
