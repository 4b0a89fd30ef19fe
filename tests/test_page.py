"""The page, the explain file and the notebook view, in headless Chromium."""

import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from summarizer import extract
from tests.samples import ARTICLE, STORY
from tests.servers import service

CHROMIUM = (
    shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
)
pytestmark = pytest.mark.skipif(
    not CHROMIUM and not os.environ.get("CI"), reason="Chromium is not installed"
)
QUIET = [
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
HOSTILE = (
    '地铁😀👨‍👩‍👧开通了<img src=x onerror="document.title=1">，乘客<script>document.title=1</script>很多。'
    + "".join(STORY)
)


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET)


@pytest.fixture(scope="module")
def address():
    with service("--language", "zh") as client:
        yield str(client.base_url)


@pytest.fixture
def page(browser, address):
    with browser.new_context(
        locale="en-GB", permissions=["clipboard-read", "clipboard-write"]
    ) as context:
        page, requests, errors = context.new_page(), [], []
        page.on("request", lambda request: requests.append(request.url))
        page.on("pageerror", lambda error: errors.append(error))
        page.goto(address)
        yield page
        assert errors == [] and all(url.startswith(address) for url in requests)


def test_the_summary_follows_the_controls(page):
    page.get_by_role("textbox", name="Article").fill(ARTICLE)
    expect(page.locator(".summary")).to_have_text(extract(ARTICLE).text)
    expect(page.locator(".article .dropped").first).to_contain_text("记者 林晓舟")
    expect(page.locator(".keywords li")).to_have_text(extract(ARTICLE).keywords)
    page.get_by_label("Sentences").fill("2")
    page.get_by_label("Compare with").select_option("lead")
    expect(page.locator(".summary")).to_have_text(
        [extract(ARTICLE, sentences=2, method=m).text for m in ("default", "lead")]
    )
    page.get_by_label("Sentences").fill("0")
    expect(page.get_by_role("alert")).to_contain_text("sentences")


def test_it_works_by_keyboard_and_in_chinese(page):
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    page.get_by_role("button", name="试试示例").press("Enter")
    page.get_by_role("button", name="复制").press("Enter")
    expect(page.get_by_role("button", name="已复制")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()") == extract(ARTICLE).text
    page.keyboard.press("Tab")
    expect(page.locator(".factors:visible")).to_contain_text("位置")


def test_it_fits_a_phone(page):
    page.set_viewport_size({"width": 360, "height": 700})
    page.get_by_role("button", name="Try a sample").click()
    page.locator(".sentence").first.click()
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


def check_hostile_view(page):
    expect(page.locator(".article mark")).to_have_text(
        [s.text for s in extract(HOSTILE, method="lead").sentences]
    )
    assert "".join(page.locator(".article .text").all_text_contents()) == HOSTILE
    assert page.locator(".result img, .result script").count() == 0 and page.title() != "1"


def test_an_article_cannot_become_markup_and_marks_survive_emoji(page):
    page.get_by_role("textbox", name="Article").fill(HOSTILE)
    page.get_by_label("Method").select_option("lead")
    check_hostile_view(page)


def test_the_file_and_the_notebook_show_the_same_view(browser, cli, tmp_path):
    (article := tmp_path / "a.txt").write_text(HOSTILE, "utf-8")
    arguments = [
        "explain",
        article,
        "--output",
        tmp_path / "a.html",
        "--method",
        "lead",
        "--title",
        "</title><img>",
    ]
    assert cli(*arguments) == (0, "", "")
    assert "--overwrite" in cli(*arguments)[2]
    page = browser.new_page()
    page.goto((tmp_path / "a.html").as_uri())
    check_hostile_view(page)
    assert page.title() == "</title><img>"
    page.set_content(extract(HOSTILE, method="lead")._repr_html_())
    check_hostile_view(page)
