"""The `summarizer` command, whose service has only its work swapped for the fastest peer's."""

import sys
from functools import partial
from typing import Any

from benchmarks.peers import fastest
from summarizer.cli import main
from summarizer.service.routes import ROUTES


def answer(kind: str, summarizer: Any, request: Any) -> dict[str, list[str]]:
    return {kind: fastest(kind, request.language or "zh")(request.text)}


# Each worker imports this module again, and so gets the same table.
for kind in ("summarize", "keywords"):
    ROUTES[f"/{kind}"] = ROUTES[f"/{kind}"]._replace(answer=partial(answer, kind))

if __name__ == "__main__":
    sys.exit(main())
fastest("summarize", "zh")("地铁今天开通。")
