import re
from pathlib import Path

import pytest

from summarizer import summarize
from summarizer.methods import METHODS

ROOT = Path(__file__).parents[1]
PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"), *ROOT.glob("models/*.md")]


def run_examples(page):
    names = {"__name__": __name__}
    for example in re.findall(r"```python\n(.*?)```", page.read_text("utf-8"), re.DOTALL):
        exec(example, names)
    return names


@pytest.mark.parametrize("page", ["README.md", "README.zh.md", "docs/python.md"])
def test_examples_run(page, capsys, monkeypatch):
    monkeypatch.chdir(ROOT)
    run_examples(ROOT / page)
    assert "地铁" in capsys.readouterr().out


def test_a_new_method_takes_a_class_and_a_line(monkeypatch):
    monkeypatch.setitem(
        METHODS, "wordiest", run_examples(ROOT / "docs/contributing.md")["Wordiest"]
    )
    assert (
        summarize("地铁开通。乘客在车站排队买票。", method="wordiest", sentences=1)
        == "乘客在车站排队买票。"
    )


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!http)([^)#]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
