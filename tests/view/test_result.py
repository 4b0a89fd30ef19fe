"""The view of the scores: on the page, in a file and in a notebook."""

import pytest
from playwright.sync_api import expect

from summarizer import Sentence, extract
from summarizer.view import passed_over
from tests.samples import ARTICLE, CORE_METHODS, STORY
from tests.view.steps import HOSTILE, paste, show_scores


@pytest.fixture
def page(page):
    show_scores(page)
    return page


def test_the_summary_follows_the_controls(page):
    paste(page, ARTICLE)
    expect(page.locator(".result .summary")).to_have_text(extract(ARTICLE).text)
    expect(page.locator(".article .dropped").last).to_contain_text("责任编辑")
    expect(page.locator(".result .keywords li")).to_have_text(extract(ARTICLE).keywords)
    page.get_by_label("Sentences").fill("2")
    page.get_by_label("Compare with").select_option("lead")
    expect(page.locator(".result .summary")).to_have_text(
        [extract(ARTICLE, sentences=2, method=m).text for m in ("default", "lead")]
    )


def test_three_sentences_are_promised_only_without_a_limit(page):
    expect(page.get_by_label("Sentences")).to_have_attribute("placeholder", "3")
    page.get_by_label("Most characters").fill("80")
    expect(page.get_by_label("Sentences")).to_have_attribute("placeholder", "—")


def test_a_method_that_fails_leaves_the_other_column(page):
    def refuse_lead(route):
        if route.request.post_data_json["method"] == "lead":
            return route.fulfill(status=422, json={"code": "too_costly", "limit": 20})
        return route.continue_()

    page.route("**/explain", refuse_lead)
    page.get_by_label("Compare with").select_option("lead")
    paste(page, ARTICLE)
    expect(page.locator(".result .summary")).to_have_text(extract(ARTICLE).text)
    expect(page.locator("#results .fault")).to_contain_text("over 20 seconds")


@pytest.mark.parametrize("width", [360, 1280, 1366])
def test_every_score_is_in_view_side_by_side(page, width):
    page.set_viewport_size({"width": width, "height": 657})
    page.get_by_label("Compare with").select_option("word2vec-lda")
    paste(page, ARTICLE)
    page.locator(".sentence").first.click()
    expect(page.locator(".factors:visible")).to_contain_text("Position")
    first, second = (result.bounding_box() for result in page.locator(".result").all())
    assert (first["y"] == second["y"]) == (width > 1000)
    clipped = """cells => cells.filter((cell) => cell.scrollWidth > cell.clientWidth ||
        cell.getBoundingClientRect().right > cell.closest(".result").getBoundingClientRect().right)"""
    assert page.locator("td").count() > 50 and page.locator("td").evaluate_all(clipped) == []
    assert page.evaluate("document.documentElement.scrollWidth") <= width


@pytest.mark.parametrize("method", CORE_METHODS)
def test_every_factor_is_explained(method):
    summary = extract(ARTICLE, method=method)
    assert summary._repr_html_().count("<dd>") == 1 + len(summary.sentences[0].factors)


def test_a_higher_score_that_lost_is_pointed_out():
    best, second, third, last = (Sentence("", n, n + 1, score=4 - n) for n in range(4))
    assert passed_over([best, second, third, last], [best, third]) == {second.start}


def test_a_cut_clause_is_in_the_legend_and_unlike_boilerplate(page):
    page.locator("[name=method]").select_option("lead")
    page.get_by_label("Most characters").fill("30")
    paste(page, f"{STORY[0]}\n（责任编辑：何远）")
    look = "e => ['color', 'textDecoration', 'borderBottom'].map((p) => getComputedStyle(e)[p])"
    cut, in_legend, dropped = (
        page.locator(selector).last.evaluate(look)
        for selector in (".article .cut", ".legend .cut", ".legend .dropped")
    )
    assert cut == in_legend != dropped


def check_hostile_view(page, title=None):
    summary = extract(HOSTILE, title=title, method="lead", markup="text")
    expect(page.locator(".article mark")).to_have_text(
        [HOSTILE[start:end] for sentence in summary.sentences for start, end in sentence.spans]
    )
    assert "".join(page.locator(".article .text").all_text_contents()) == HOSTILE
    assert page.locator(".result img, .result script").count() == 0 and page.title() != "1"


def test_an_article_cannot_become_markup_and_marks_survive_emoji(page):
    page.locator("[name=method]").select_option("lead")
    page.get_by_label("Format").select_option("text")
    paste(page, HOSTILE)
    check_hostile_view(page)


def test_the_file_and_the_notebook_show_the_same_view(browser, cli, tmp_path):
    (article := tmp_path / "a.txt").write_text(HOSTILE, "utf-8")
    arguments = ["explain", article, "--output", tmp_path / "a.html", "--method", "lead"]
    assert cli(*arguments, "--markup", "text", "--title", "</title><img>") == (0, "", "")
    assert "--overwrite" in cli(*arguments)[2]
    with browser.new_page() as page:
        page.goto((tmp_path / "a.html").as_uri())
        check_hostile_view(page, "</title><img>")
        assert page.title() == "</title><img>"
        page.set_content(extract(HOSTILE, method="lead", markup="text")._repr_html_())
        check_hostile_view(page)


def test_the_view_of_an_empty_text_says_so_in_both_languages(browser):
    with browser.new_page() as page:
        page.set_content(extract("")._repr_html_())
        words = page.locator("body").inner_text()
    assert "没有可供摘要的句子" in words and "no sentence to summarize" in words
