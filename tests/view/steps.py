"""What the tests of the page do again and again."""

import json

from playwright.sync_api import expect

from tests.samples import STORY

HOSTILE = (
    '地铁😀👨‍👩‍👧开通了<img src=x onerror="document.title=1">，乘客<script>document.title=1</script>很多。'
    + "".join(STORY)
)


def paste(page, text):
    page.locator("textarea").fill(text)
    expect(page.locator("#output")).not_to_have_attribute("inert", "")


def show_scores(page):
    page.locator("[name=view][value=methods]").check()


def slot(page, name):
    """The text of the line, `news`, or of the teaser, `summary`."""
    return page.locator(f"[data-slot={name}] .summary")


def clipboard(page):
    return page.evaluate("navigator.clipboard.readText()")


def download(page):
    """The file's path, and its records."""
    with page.expect_download() as started:
        page.locator("#download").click()
    assert started.value.suggested_filename.endswith(".jsonl")
    path = started.value.path()
    return path, [json.loads(line) for line in path.read_text("utf-8").split("\n")[:-1]]
