import json
import subprocess
import sys

import pytest

from tests.samples import ARTICLE, SAMPLES, write_jsonl


@pytest.mark.parametrize(
    ("options", "missing"),
    [(["--keywords"], {2: "ko"}), (["--method", "tfidf"], {2: "ko", 3: "en"})],
)
def test_a_record_whose_language_is_not_installed_fails_alone(tmp_path, options, missing):
    texts = [ARTICLE, ARTICLE, SAMPLES["ko"], SAMPLES["en"], ARTICLE]
    path = write_jsonl(tmp_path / "in.jsonl", [{"text": text} for text in texts])
    for module in ("kiwipiepy", "nltk", "Stemmer", "textblob"):
        (tmp_path / f"{module}.py").write_text(f"raise ModuleNotFoundError(name={module!r})")
    command = [sys.executable, "-m", "summarizer", "batch", path, "-o", "-", *options]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True)
    rows = list(map(json.loads, result.stdout.splitlines()))
    assert result.returncode == 1
    assert ["summary" in row for row in rows] == [n not in missing for n in range(len(texts))]
    assert all(f'install ".[{code}]"' in rows[n]["error"] for n, code in missing.items())
