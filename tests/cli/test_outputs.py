import os
import subprocess
import sys

import pytest

from tests.batch.helpers import limit_files_to, posix
from tests.samples import EXAMPLES

PATH = EXAMPLES / "article.txt"

each_command = pytest.mark.parametrize(
    ("command", "name"), [("batch", "a.csv"), ("explain", "a.html")]
)


@posix
@each_command
def test_overwriting_keeps_the_mode_and_the_link(cli, tmp_path, command, name):
    (tmp_path / "elsewhere").mkdir()
    (target := tmp_path / "elsewhere" / "target").write_text("old")
    (link := tmp_path / name).symlink_to(target)
    for mode in (0o600, 0o664):
        target.chmod(mode)
        assert cli(command, PATH, "-o", link, "--overwrite")[0] == 0
        assert link.is_symlink() and "地铁" in target.read_text("utf-8")
        assert target.stat().st_mode & 0o777 == mode
    hidden = [path for path in target.parent.glob(".*") if "地铁" in path.read_text("utf-8")]
    assert not any(path.stat().st_mode & 0o077 for path in hidden)


@posix
@each_command
def test_a_named_pipe_is_not_replaced(cli, tmp_path, command, name):
    os.mkfifo(pipe := tmp_path / name)
    assert "use --output -" in cli(command, PATH, "-o", pipe, "--overwrite")[2] and pipe.is_fifo()


@each_command
def test_a_drive_without_hard_links(cli, tmp_path, monkeypatch, command, name):
    def refuse(*_):
        raise PermissionError

    monkeypatch.setattr(os, "link", refuse)
    assert cli(command, PATH, "-o", tmp_path / name)[0] == 0
    assert "地铁" in (tmp_path / name).read_text("utf-8")


@posix
def test_a_failed_page_leaves_the_old_one(tmp_path):
    (page := tmp_path / "page.html").write_text("old")
    result = subprocess.run(
        [sys.executable, "-m", "summarizer", "explain", PATH, "-o", page, "--overwrite"],
        capture_output=True,
        text=True,
        preexec_fn=limit_files_to(1000),
    )
    assert result.returncode == 2 and "cannot write" in result.stderr
    assert page.read_text() == "old" and list(tmp_path.iterdir()) == [page]


def test_a_page_can_be_printed(cli, tmp_path):
    cli("explain", PATH, "-o", tmp_path / "page.html")
    assert cli("explain", PATH, "-o", "-")[1] == (tmp_path / "page.html").read_text("utf-8")
