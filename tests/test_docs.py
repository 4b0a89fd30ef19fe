"""Every `python` and `sh` example runs, and every link leads somewhere."""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys
from itertools import cycle
from pathlib import Path

import pytest

from summarizer import cli as summarizer_cli
from summarizer.selection.review import REASONS
from tests.samples import ARTICLE, EXAMPLES, THEMES, corpus, write_jsonl
from tests.servers import service
from training import cli as training_cli

ROOT = Path(__file__).parents[1]
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md"), *ROOT.glob("models/*.md")])
COMMANDS = {"summarizer": summarizer_cli.main, "summarizer-train": training_cli.main}


def name_of(page):
    return page.relative_to(ROOT).as_posix()


def blocks(page, kinds="python|sh"):
    return re.findall(
        rf"^```({kinds})\n(.*?)^```", page.read_text("utf-8"), re.DOTALL | re.MULTILINE
    )


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.fixture
def readers_folder(tmp_path, monkeypatch):
    """With the files that the examples speak of."""
    shutil.copytree(EXAMPLES, tmp_path / "examples")
    (tmp_path / "archive").mkdir()
    records = [record | {"date": "2027-01-02"} for record in corpus(40)]
    for name in ("archive/news.jsonl", "pairs.jsonl"):
        write_jsonl(tmp_path / name, records)
    tagged = [record | {"keywords": [theme]} for record, theme in zip(records, cycle(THEMES))]
    write_jsonl(tmp_path / "tagged.jsonl", tagged)
    (tmp_path / "article.txt").write_text(ARTICLE, "utf-8")
    (tmp_path / "names.txt").write_text("地铁四号线\n", "utf-8")
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("page", list(filter(blocks, PAGES)), ids=name_of)
def test_examples_run(page, readers_folder, cli, capsys):
    names, printed = {"__name__": __name__}, ""
    for kind, example in blocks(page):
        if re.search("SummRank|hybrid", example):
            pytest.importorskip("torch")
        if kind == "python":
            exec(example, names)
            printed += capsys.readouterr().out
        for line in example.splitlines() if kind == "sh" else ():
            program, *arguments = shlex.split(line, comments=True)
            status, output, messages = cli(*arguments, main=COMMANDS[program])
            assert status == 0, messages
            printed += output
    assert printed or "Wordiest" in names


@pytest.mark.parametrize("name", ["README.md", "README.zh.md"])
def test_a_readme_shows_the_real_output(name, capsys):
    (_, example), (_, shown) = blocks(ROOT / name, "python|text")
    exec(example, {})
    assert capsys.readouterr().out == shown


@pytest.mark.parametrize("name", ["README.md", "README.zh.md"])
def test_a_readme_links_every_page(name):
    readme = (ROOT / name).read_text("utf-8")
    pages = [name_of(page) for page in PAGES if ROOT / "docs" in page.parents]
    assert [page for page in pages if f"]({page})" not in readme] == []


@pytest.mark.parametrize("name", ["docs/python.md", "docs/zh/backend.md"])
def test_every_reason_for_review_is_explained(name):
    listed = re.findall(r"^\| `(\w+)` \|", (ROOT / name).read_text("utf-8"), re.MULTILINE)
    assert set(REASONS) <= set(listed)


def test_the_requests_in_the_manual():
    with service("--language", "zh") as client:
        for name in ("docs/service.md", "docs/zh/backend.md"):
            manual = (ROOT / name).read_text("utf-8")
            path, body = re.search(r"curl -s \S+?(/\w+) -d '(.*)'", manual).groups()
            assert client.post(path, content=body).json()["summary"] == "地铁四号线今天开通。"


def test_a_new_method_takes_one_file_and_one_line(tmp_path):
    (_, file), (_, line) = blocks(ROOT / "docs/contributing.md", "python|text")
    methods = shutil.copytree(ROOT / "summarizer", tmp_path / "summarizer") / "methods"
    (methods / "wordiest.py").write_text(file, "utf-8")
    table = methods / "__init__.py"
    table.write_text(table.read_text("utf-8").replace("\n\nMETHODS", f"\n{line}\nMETHODS"), "utf-8")

    def run(*arguments, text=""):
        command, environment = [sys.executable, *arguments], os.environ | {"PYTHONUTF8": "1"}
        return subprocess.check_output(
            command, input=text, encoding="utf-8", cwd=tmp_path, env=environment
        )

    options = ["--method", "wordiest", "--set", "power=2", "--sentences", "1"]
    summary = run("-m", "summarizer", "summarize", *options, text="地铁开通。乘客在车站排队买票。")
    assert summary == "乘客在车站排队买票。\n"
    script = (
        "import json; from summarizer.service.schemas import SummarizeRequest as request\n"
        "print(json.dumps(request.model_json_schema()['properties']))"
    )
    schema = json.loads(run("-c", script))
    assert "wordiest" in schema["method"]["enum"] and "power" in schema["settings"]["properties"]


@pytest.mark.parametrize("page", PAGES, ids=name_of)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        assert target.exists() and (not anchor or anchor in anchors(target)), f"{path}#{anchor}"
