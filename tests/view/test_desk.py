"""Correcting a line, a teaser and tags, and training on the corrections."""

import pytest
from playwright.sync_api import expect

from summarizer import Summarizer, extract, keywords
from tests.samples import ARTICLE, SAMPLES, STORY, corpus
from tests.servers import service
from tests.view.steps import HOSTILE, clipboard, download, paste, slot
from training.cli import main as train_main

REASONS = ["title_missing", "denial", "forced_cut", "no_prose", "generated", "low_confidence"]
# An editor who wants only the last sentence, which has two clauses.
_PREFER_THE_END = """() => {
  for (const pen of ["news", "summary"]) {
    document.querySelector(`#pens [value=${pen}]`).click();
    const clauses = [...document.querySelectorAll("#clauses span")];
    for (const clause of clauses) if (clause.ariaChecked === "true") clause.click();
    for (const clause of clauses.slice(-2)) clause.click();
  }
}"""


def clause(page, words):
    return page.locator("#clauses span", has_text=words).first


def choose(page, pen, *clauses):
    """Leaves just these clauses in the line, the teaser or the junk."""
    page.locator(f"#pens [value={pen}]").check()
    while (chosen := page.locator("#clauses [aria-checked=true]")).count():
        chosen.first.press("Space")
    for words in clauses:
        clause(page, words).press("Space")


def pieces(record, field):
    return [record["text"][span[0] : span[1]] for span in record[field]]


@pytest.mark.parametrize(
    ("code", "line", "teaser"), [("zh", 60, 120), ("ko", 90, 180), ("en", 180, 360)]
)
def test_the_line_the_teaser_and_the_tags_are_the_librarys(page, code, line, teaser):
    paste(page, text := SAMPLES[code])
    for name, limit in (("news", line), ("summary", teaser)):
        summary = extract(text, max_chars=limit).text
        expect(slot(page, name)).to_have_text(summary)
        expect(page.locator(f"#pens [data-slot={name}] .count")).to_have_text(
            f"{len(summary)} / {limit}"
        )
    expect(page.locator("#tags li > span")).to_have_text(keywords(text, top=5))
    assert page.locator("#clauses").text_content() == text.strip()


def test_each_reason_for_review_is_in_plain_words(page):
    def doubt(route):
        route.fulfill(json=route.fetch().json() | {"review": {"news": REASONS, "summary": []}})

    page.route("**/desk", doubt)
    paste(page, ARTICLE)
    words = page.locator("[data-slot=news] .review li").all_inner_texts()
    assert len(set(words)) == len(REASONS) and "denial or a later update" in words[1]
    expect(page.locator("[data-slot=summary] .review li")).to_have_count(0)


@pytest.mark.parametrize(
    ("text", "clauses", "printed"),
    [
        (
            ARTICLE,
            ["按照规划", "到2032年", "四号线总投资"],
            "四号线总投资186亿元。按照规划，到2032年青川市将建成7条地铁线路。",
        ),
        (ARTICLE, ["全自动驾驶首次投用", "全程票价"], "全自动驾驶首次投用。全程票价为7元。"),
        (
            SAMPLES["en"],
            ["a nurse who", "The first train"],
            "The first train left Lake Station at six in the morning. A nurse who lives in Eastgate.",
        ),
        (
            SAMPLES["ko"],
            ["첫 열차는", "3조 원을", "공항으로"],
            "첫 열차는 오전 6시에 호수역을 출발했다. 청천교통공사는 지하철 4호선 건설에 5년 동안 3조 원을 들였다. 공항으로 가는 지하철 5호선은 내년에 착공한다.",
        ),
    ],
    ids=["commas", "no stop", "en", "ko"],
)
def test_chosen_clauses_are_joined_into_sentences(page, text, clauses, printed):
    paste(page, text)
    choose(page, "news", *clauses)
    assert slot(page, "news").text_content() == printed


def test_a_click_changes_the_count_and_another_undoes_it(page):
    paste(page, ARTICLE)
    before = slot(page, "summary").text_content()
    last = page.locator("#clauses [aria-checked=false]:not(.junk-ink)").last
    added = page.locator(f"#clauses [data-number='{last.get_attribute('data-number')}']")
    added.click()
    after = slot(page, "summary").text_content()
    assert added.text_content() in after
    expect(page.locator("section[data-slot=summary] .count")).to_have_text(f"{len(after)} / 120")
    page.locator("[data-slot=summary] .copy").click()
    assert clipboard(page) == after
    added.click()
    expect(slot(page, "summary")).to_have_text(before)
    while len(slot(page, "summary").text_content()) <= 120:
        page.locator("#clauses [aria-checked=false]").last.press("Space")
    expect(page.locator("[data-slot=summary]").get_by_text("too long")).to_be_visible()


def test_junk_leaves_both_summaries_and_a_chosen_clause_is_no_junk(page):
    paste(page, ARTICLE)
    choose(page, "news", "全程票价", "历时五年")
    choose(page, "summary", "全程票价", "责任编辑")
    page.get_by_role("radio", name="Junk").check()
    expect(clause(page, "责任编辑")).not_to_be_checked()
    clause(page, "全程票价").click()
    (record,) = download(page)[1]
    assert (record["news"], record["summary"]) == ("历时五年建成。", "（责任编辑：何远）")
    assert "全程票价为7元。" in pieces(record, "junk") and record["junk"][0][2] == "o"


def test_offsets_count_code_points_and_nothing_becomes_markup(page):
    page.get_by_label("Title").fill("<img src=x>")
    page.get_by_label("Format").select_option("text")
    paste(page, HOSTILE)
    choose(page, "summary", "四号线连接", "全程运行")
    page.get_by_label("New tag").fill("<img src=x>")
    page.keyboard.press("Enter")
    (record,) = download(page)[1]
    assert pieces(record, "summary_spans") == [record["summary"]] == [STORY[1]]
    assert (record["text"], record["title"], record["lang"]) == (HOSTILE, "<img src=x>", "zh")
    assert page.locator("#clauses").text_content() == HOSTILE
    assert page.locator("main img, main script").count() == 0


def test_tags_are_added_and_removed(page):
    paste(page, ARTICLE)
    first, *rest = keywords(ARTICLE, top=5)
    page.get_by_role("button", name=f"Remove {first}", exact=True).click()
    page.get_by_label("New tag").fill(f" 民生，{rest[0]}、出行 ,")
    page.get_by_role("button", name="Add").click()
    expect(page.locator("#tags li > span")).to_have_text([*rest, "民生", "出行"])
    assert download(page)[1][0]["keywords"] == [*rest, "民生", "出行"]


def test_corrections_stay_in_the_browser_until_they_are_deleted(page):
    paste(page, ARTICLE)
    sent = []
    page.on("request", lambda request: sent.append(request))
    choose(page, "news", "全程票价")
    assert sent == []
    other_tab = page.context.new_page()
    other_tab.goto(page.url)
    paste(other_tab, STORY[0])
    other_tab.get_by_role("button", name="Save as it is").click()
    expect(page.locator("#corrections output")).to_have_text("2")
    paste(other_tab, ARTICLE)
    expect(slot(other_tab, "news")).to_have_text("全程票价为7元。")
    page.get_by_role("button", name="Discard my changes").click()
    expect(slot(page, "news")).to_have_text(extract(ARTICLE, max_chars=60).text)
    page.get_by_role("button", name="Delete all").click()  # The question is answered with no.
    assert [record["text"] for record in download(page)[1]] == [STORY[0]]
    page.once("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Delete all").click()
    expect(page.locator("#download")).to_be_disabled()


def test_a_full_store_is_reported(page):
    paste(page, ARTICLE)
    page.evaluate("""() => {
      for (let size = 2 ** 23; size >= 1; size /= 2) {
        try { localStorage.setItem(size, "x".repeat(size)) } catch {}
      }
    }""")
    clause(page, "全程票价").click()
    expect(page.get_by_role("alert")).to_contain_text("this change was not saved")
    expect(page.locator("#saved")).to_be_hidden()


def test_it_works_by_keyboard_alone(visit):
    page = visit(locale="zh-CN")

    def tab_to(selector):
        for _ in range(30):
            page.keyboard.press("Tab")
            if page.evaluate("selector => document.activeElement.matches(selector)", selector):
                return
        pytest.fail(f"Tab never reached {selector}")

    expect(page.locator("#sample")).to_be_visible()
    tab_to("#sample")
    page.keyboard.press("Enter")
    expect(page.locator("#desk")).to_be_visible()
    tab_to("#clauses span")
    for key in ("End", "ArrowLeft", "3", "Space", "1", "Enter"):
        page.keyboard.press(key)
    expect(slot(page, "news")).to_contain_text("到2032年")
    page.keyboard.press("Tab")
    expect(page.locator("#download")).to_be_focused()


def test_it_works_on_a_phone(visit):
    page = visit(viewport={"width": 360, "height": 700}, is_mobile=True, has_touch=True)
    paste(page, ARTICLE + "x" * 300)
    choose(page, "summary")
    clause(page, "按照规划").tap()
    count = page.locator("#pens [data-slot=summary] .count")
    expect(count).to_have_text("5 / 120")
    expect(count).to_be_in_viewport(ratio=1)
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_the_downloaded_corrections_train_a_model_that_the_page_then_uses(visit, cli, tmp_path):
    page = visit()
    page.clock.install()  # So as not to wait for the typist's pause thirty times.
    for record in corpus(30):
        page.locator("textarea").fill(record["text"])
        page.clock.run_for(200)
        expect(page.locator("#clauses")).to_have_text(record["text"])
        page.evaluate(_PREFER_THE_END)
    path, records = download(page)
    assert {record["text"] for record in records} == {record["text"] for record in corpus(30)}
    assert all(
        r["text"].endswith(r["summary"]) and r["news"] == r["summary"] != "" for r in records
    )
    corrections, model = tmp_path / "corrections.jsonl", tmp_path / "model"
    corrections.write_bytes(path.read_bytes())
    status, _, messages = cli("weights", corrections, "--output", model, main=train_main)
    assert status == 0, messages
    with service("--model", model) as client:
        assert client.get("/health").json()["model"] != extract(ARTICLE).model
        paste(page := visit(client), ARTICLE)
        expect(slot(page, "news")).to_have_text(Summarizer(model).summarize(ARTICLE, max_chars=60))
