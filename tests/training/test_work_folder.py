import os
import shutil
import subprocess
import sys

import pytest

from summarizer.model import load_model
from tests.samples import corpus, write_jsonl
from training import train
from training.corpus import fitting

QUICK = {"workers": 1, "epochs": 1, "passes": 1}


def test_a_chinese_work_folder_under_a_gbk_locale(tmp_path):
    make = ["localedef", "-i", "C", "-f", "GBK", tmp_path / "zh_CN.GBK"]
    if not shutil.which("localedef") or subprocess.run(make, capture_output=True).returncode > 1:
        pytest.skip("cannot make a GBK locale")
    path = write_jsonl(tmp_path / "in.jsonl", corpus(30))
    script = (
        "import resource, sys; from training import train\n"
        "assert sys.getfilesystemencoding() == 'gbk'\n"
        "resource.setrlimit(resource.RLIMIT_CPU, (20, 20))\n"
        f"print(train({str(path)!r}, 'model', work_dir={'张三'!a}, **{QUICK}).fingerprint)"
    )
    locale = {"LOCPATH": str(tmp_path), "LC_ALL": "zh_CN.GBK", "PYTHONUTF8": "0"}
    printed = subprocess.check_output(
        [sys.executable, "-c", script], cwd=tmp_path, env=os.environ | locale, text=True
    )
    assert printed.strip() == train(path, tmp_path / "plain", **QUICK).fingerprint


def test_a_chinese_work_folder_where_paths_are_not_bytes(tmp_path, monkeypatch):
    monkeypatch.setattr(fitting, "_PATHS_ARE_BYTES", False)
    how = QUICK | {"work_dir": tmp_path / "张三"}
    first, second = (
        train(corpus(30), tmp_path / str(epochs), **how | {"epochs": epochs}) for epochs in (1, 3)
    )
    vectors = [load_model(report.output).vectors for report in (first, second)]
    assert (vectors[0] != vectors[1]).any()  # So the file was read.
