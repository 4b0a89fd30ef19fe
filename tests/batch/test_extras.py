import json
import subprocess
import sys

from tests.samples import ARTICLE, SAMPLES, write_jsonl


def test_a_record_whose_language_is_not_installed_fails_alone(tmp_path):
    texts = [ARTICLE, ARTICLE, SAMPLES["ko"], SAMPLES["en"], ARTICLE]
    path = write_jsonl(tmp_path / "in.jsonl", [{"text": text} for text in texts])
    for module in ("kiwipiepy", "nltk", "Stemmer", "textblob"):
        (tmp_path / f"{module}.py").write_text(f"raise ModuleNotFoundError(name={module!r})")
    command = [sys.executable, "-m", "summarizer", "batch", path, "-o", "-", "--keywords"]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True)
    rows = list(map(json.loads, result.stdout.splitlines()))
    assert result.returncode == 1
    assert ["summary" in row for row in rows] == [True, True, False, False, True]
    assert 'install ".[ko]"' in rows[2]["error"] and 'install ".[en]"' in rows[3]["error"]
