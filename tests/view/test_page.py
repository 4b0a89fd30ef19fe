"""The form, its messages, and the page in its surroundings."""

import pytest
from playwright.sync_api import expect

from summarizer import extract
from summarizer.service.replies import REFUSALS
from tests.samples import ARTICLE, CORE_METHODS, FIXTURES, STORY
from tests.servers import behind_nginx, service
from tests.view.steps import clipboard, download, paste, show_scores, slot

JAPANESE = "地下鉄の新しい路線が今日から走りはじめました。たくさんの人が駅に集まりました。"
_LOWEST_CONTRAST = """() => {
  const parts = (color) => color.match(/[\\d.]+/g).map(Number);
  const light = (color) => parts(color).slice(0, 3).map((c) => c / 255)
    .map((c) => (c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4))
    .reduce((sum, c, i) => sum + c * [0.2126, 0.7152, 0.0722][i], 0.05);
  const ground = (e) => {
    const color = getComputedStyle(e).backgroundColor;
    return parts(color)[3] === 0 ? ground(e.parentElement) : color;
  };
  const hasText = (e) => [...e.childNodes].some((n) => n.nodeType === 3 && n.data.trim());
  return Math.min(...[...document.querySelectorAll("body *")]
    .filter((e) => e.checkVisibility() && hasText(e))
    .map((e) => {
      const [a, b] = [light(getComputedStyle(e).color), light(ground(e))];
      return getComputedStyle(e).opacity * Math.max(a / b, b / a);
    }));
}"""


def says(page, words):
    expect(page.get_by_role("alert")).to_contain_text(words, use_inner_text=True)


@pytest.mark.parametrize("limit", ["0", "80-", "-1", "1.5", "1e3", "9" * 12])
def test_a_wrong_limit_is_named_by_its_label_in_the_pages_language(visit, limit):
    page = visit(locale="zh-CN")
    show_scores(page)
    paste(page, ARTICLE)
    page.get_by_label("字数上限").fill(limit)
    says(page, "“字数上限”要填 1 或更大的整数")
    page.locator("#language").click()
    says(page, "“Most characters” must be a whole number")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (JAPANESE, "“正文”不像是中文、韩文或英文"),
        ("。。。", "没有可供摘要的句子"),
        ("地铁开通。\n" * 33_334, "超过了 200,000 字的上限"),
    ],
    ids=["Japanese", "stops", "long"],
)
def test_an_unusable_text_gets_a_message_and_is_kept(visit, text, words):
    page = visit(locale="zh-CN")
    page.evaluate("text => document.querySelector('textarea').value = text", text)
    page.locator("[name=title]").fill("标题")
    says(page, words)
    expect(page.locator("#sample")).to_be_hidden()
    show_scores(page)
    expect(page.locator("#output")).not_to_have_attribute("inert", "")
    expect(page.locator("#work")).to_contain_text(words, use_inner_text=True)
    assert page.locator("textarea").input_value() == text


def test_a_cut_connection_can_be_tried_again(visit):
    page = visit(locale="zh-CN")
    page.context.set_offline(True)
    paste(page, ARTICLE)
    says(page, "连不上服务")
    page.context.set_offline(False)
    page.get_by_role("button", name="重试").click()
    expect(slot(page, "summary")).to_have_text(extract(ARTICLE, max_chars=120).text)


def test_every_refusal_is_worded(page):
    refusals = iter(REFUSALS.items())

    def refuse(route):
        code, (status, _) = next(refusals)
        route.fulfill(status=status, json={"error": "RAW", "code": code, "limit": 7})

    page.route("**/desk", refuse)
    for code in REFUSALS:
        paste(page, code)
        words = page.get_by_role("alert").inner_text()
        assert len(words) > 20 and not any(bad in words for bad in ("RAW", "undefined", "{"))


@pytest.mark.parametrize("view", ["desk", "methods"])
def test_an_old_summary_cannot_be_copied_while_the_new_one_is_awaited(page, view):
    page.locator(f"[name=view][value={view}]").check()
    paste(page, ARTICLE)
    page.evaluate("navigator.clipboard.writeText('before')")
    box, stalled = page.locator(".copy:visible").first.bounding_box(), []
    page.route("**/*", lambda route: stalled.append(route))
    page.locator("textarea").fill(STORY[3])
    page.mouse.click(box["x"] + 5, box["y"] + 5)
    expect(page.get_by_text("Summarizing…")).to_be_in_viewport()
    expect(page.get_by_text("Summarizing…")).to_be_visible()
    assert clipboard(page) == "before"
    stalled[0].continue_()
    page.locator(".copy:visible").first.click()
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    assert clipboard(page) == STORY[3]


def test_copying_works_where_there_is_no_clipboard_api(page):
    paste(page, STORY[3])
    page.evaluate("window.kept = navigator.clipboard, delete Navigator.prototype.clipboard")
    page.locator(".copy").first.click()
    assert page.evaluate("kept.readText()") == STORY[3]


def test_a_reload_or_going_back_restores_everything(page, client):
    page.locator("#language").click()
    show_scores(page)
    page.get_by_label("字数上限").fill("８０")
    page.get_by_label("对比").select_option("lead")
    paste(page, ARTICLE)
    expected = [extract(ARTICLE, max_chars=80, method=m).text for m in ("default", "lead")]
    for leave in (page.reload, lambda: (page.goto(f"{client.base_url}/health"), page.go_back())):
        leave()
        expect(page.locator(".result .summary")).to_have_text(expected)
        expect(page.get_by_role("textbox", name="正文")).to_have_value(ARTICLE)


def test_it_says_when_it_read_html(page):
    notice = page.get_by_text("The text was read as HTML").locator("visible=true")
    paste(page, f"<p>{STORY[0]}</p>")
    expect(notice).to_have_count(1)
    show_scores(page)
    expect(page.locator(".result").locator(notice)).to_have_count(1)
    page.get_by_label("Format").select_option(label="Plain text")
    expect(notice).to_have_count(0)


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_all_text_has_enough_contrast(visit, scheme):
    page = visit(color_scheme=scheme)
    paste(page, f"<p>{ARTICLE}</p>")
    assert page.evaluate(_LOWEST_CONTRAST) >= 4.5
    show_scores(page)
    expect(page.locator(".result")).to_be_visible()
    assert page.evaluate(_LOWEST_CONTRAST) >= 4.5


def test_only_methods_that_work_are_offered(page):
    expect(page.locator("[name=method] option")).to_have_text(CORE_METHODS)


def test_behind_nginx_with_a_prefix_and_a_key(visit):
    with service("--language", "zh", key="芝麻-sesame") as client, behind_nginx(client) as proxied:
        page = visit(proxied)
        key = page.get_by_label("API key")
        says(page, "This service needs a key")
        expect(page.get_by_role("alert")).to_be_in_viewport(ratio=1)
        expect(key).to_be_in_viewport(ratio=1)
        expect(key).to_be_focused()
        key.fill("错误")
        says(page, "Wrong key")
        key.fill("芝麻-sesame")
        page.get_by_role("button", name="Try a sample").click()
        expect(slot(page, "summary")).to_have_text(extract(ARTICLE, max_chars=120).text)
        page.get_by_role("button", name="Save as it is").click()
        assert download(page)[1][0]["text"] == ARTICLE
        page.reload()
        expect(slot(page, "news")).to_have_text(extract(ARTICLE, max_chars=60).text)
        client.process.terminate()
        client.process.wait()
        paste(page, STORY[0])
        says(page, "The service cannot be reached")


def test_both_neural_methods(visit, tmp_path):
    transformers = pytest.importorskip("transformers")
    from summarizer import Summarizer, SummRank

    words = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *sorted(set(ARTICLE))]
    transformers.BertTokenizer(vocab={w: n for n, w in enumerate(words)}).save_pretrained(tmp_path)
    sizes = {"hidden_size": 24, "intermediate_size": 24, "num_hidden_layers": 1}
    config = transformers.BertConfig(vocab_size=len(words), **sizes)
    transformers.BertModel(config).save_pretrained(tmp_path)
    model = FIXTURES / "model-format-1-hybrid"
    methods = (SummRank(encoder=tmp_path), "hybrid")
    expected = [Summarizer(model).summarize(ARTICLE, method=method) for method in methods]
    with service("--model", model, "--encoder", tmp_path) as client:
        page = visit(client)
        show_scores(page)
        page.locator("[name=method]").select_option("summrank")
        page.get_by_label("Compare with").select_option("hybrid")
        paste(page, ARTICLE)
        expect(page.locator(".result .summary")).to_have_text(expected)
        expect(page.locator(".result").last).to_contain_text("A model wrote this")
