import os
import subprocess
import sys

import pytest

from summarizer import extract
from tests.samples import ARTICLE, EXAMPLES
from tests.servers import free_port, running


@pytest.mark.skipif(os.name != "posix", reason="gunicorn needs POSIX")
def test_the_flask_example_under_gunicorn():
    port = free_port()
    with running(
        ["gunicorn", "--preload", "--workers", 2, "--bind", f"127.0.0.1:{port}", "flask_app:app"],
        port,
        cwd=EXAMPLES,
    ) as client:
        assert client.post("/summary", data={"text": ARTICLE}).json() == {
            "summary": extract(ARTICLE, max_chars=120).text
        }


def test_the_pandas_example():
    result = subprocess.run(
        [sys.executable, "-X", "utf8", EXAMPLES / "pandas_column.py"],
        capture_output=True,
        encoding="utf-8",
    )
    assert result.stdout.splitlines()[1:3] == [
        f"地铁四号线开通,{extract(ARTICLE, sentences=1).text}",
        "缺少正文,",
    ]
