"""The `summarizer` command."""

from collections.abc import Sequence

from summarizer.cli import articles, batch, evaluate, explain, related, serve
from summarizer.cli.runner import run


def main(arguments: Sequence[str] | None = None) -> int:
    return run(
        "summarizer",
        "Summarize news, and find its keywords.",
        [articles, related, batch, explain, evaluate, serve],
        arguments,
    )
