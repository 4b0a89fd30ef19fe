"""Korean and English."""

import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from summarizer import Summarizer, SummarizerError, extract, split_sentences, summarize
from summarizer.languages import LANGUAGES, load_language
from summarizer.text.detection import detect
from summarizer.text.quotations import inside_quotation
from tests.samples import CORE_METHODS, SAMPLES
from training import train


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("苹果发布iPhone 18 Pro Max和MacBook Air。", "zh"),
        ("文在寅 大統領은 板門店에서 頂上會談을 했다.", "ko"),
        ("삼성 Galaxy S30 Ultra가 출시됐다.", "ko"),
        ("The word 地铁 means metro, the city's planners said on Friday.", "en"),
        ("电影《君の名は》在中国上映，票房突破五亿元。", "zh"),
        ("2027.01.02", None),
    ],
)
def test_detection(text, language):
    assert detect(text) == language


@pytest.mark.parametrize(
    "marked",
    [
        "Gen. Ames met J. R. Lee in the U.S.|They talked at 5 p.m. on Friday.",
        '"We are ready. Trains start soon," she said.|Nobody cheered.',
        '"Is it open?" Dana asked.|It was.',
        "See example.com/a.html for Fig. 2.|Fares rose 3.5%.[4]|Riders left.",
        "지하철이 2027. 1. 2. 개통했다.|요금은 1.5배다.",
        '"안전합니까?"라고 물었다.|시장은 "그렇다."고 답했다.',
    ],
)
def test_boundaries(marked):
    assert [s.text for s in split_sentences(marked.replace("|", " "))] == marked.split("|")


@pytest.mark.parametrize("method", CORE_METHODS)
@pytest.mark.parametrize("code", LANGUAGES)
def test_every_method_in_every_language(code, method):
    summary = extract(SAMPLES[code], method=method)
    assert (summary.language, len(summary.sentences)) == (code, 3)
    assert summary.text == load_language(code).joiner.join(
        SAMPLES[code][s.start : s.end] for s in summary.sentences
    )


@pytest.mark.parametrize("code", ["ko", "en"])
@given(data=st.data())
def test_budgets_hold_on_scraps(code, data):
    scraps = [*SAMPLES[code].split(), *'."“()\n;,\ud800', ", which ", "으며, "]
    text = " ".join(data.draw(st.lists(st.sampled_from(scraps), max_size=60)))
    max_chars = data.draw(st.integers(1, 200))
    options = {
        "method": data.draw(st.sampled_from(CORE_METHODS)),
        "compress": data.draw(st.booleans()),
    }
    summary = summarize(text, language=code, max_chars=max_chars, **options)
    assert len(summary) <= max_chars and bool(summary) == bool(split_sentences(text, language=code))


@pytest.mark.parametrize(
    ("text", "max_chars", "expected"),
    [
        (
            "청천시는 지하철 4호선을 2일 개통했으며, 버스 노선 12개도 함께 조정했다.",
            30,
            "청천시는 지하철 4호선을 2일 개통했다.",
        ),
        (
            "The city opened its fourth metro line on Friday, leaving the old tram without riders.",
            60,
            "The city opened its fourth metro line on Friday.",
        ),
        (
            "The firm will cut a third of its staff next year; a spokesman denied this. Shares were flat.",
            60,
            "Shares were flat.",
        ),
        (
            "예시전자는 직원 3천 명을 감원했고, 공장도 닫았다는 보도를 회사는 부인했다. 주가는 그대로였다.",
            25,
            "주가는 그대로였다.",
        ),
    ],
)
def test_a_cut_is_safe_or_not_made(text, max_chars, expected):
    assert summarize(text, max_chars=max_chars, method="lead") == expected


@pytest.mark.parametrize("code", ["ko", "en"])
def test_training_detects_its_language_and_the_model_refuses_another(code, tmp_path):
    lines = SAMPLES[code].splitlines()[:6]
    texts = [f"{n}.\n" + "\n".join(lines[n % 6 :] + lines[: n % 6]) for n in range(24)]
    train(texts, tmp_path, workers=1, epochs=1, passes=1)
    summarizer = Summarizer(tmp_path)
    assert summarizer.extract(SAMPLES[code]).language == code
    with pytest.raises(SummarizerError, match="seems to be Chinese"):
        summarizer.summarize(SAMPLES["zh"])
    with pytest.raises(SummarizerError, match=f"the model is for '{code}'"):
        summarizer.summarize(SAMPLES["zh"], language="zh")


@pytest.mark.parametrize(("code", "package"), [("ko", "kiwipiepy"), ("en", "textblob")])
def test_a_missing_extra_gives_the_install_command(code, package):
    script = f"import sys; sys.modules[{package!r}] = None; from summarizer.cli import main; sys.exit(main(['keywords', '--method', 'textrank']))"
    result = subprocess.run(
        [sys.executable, "-c", script], input=SAMPLES[code], capture_output=True, encoding="utf-8"
    )
    assert result.returncode == 2 and f'pip install ".[{code}]"' in result.stderr


@pytest.mark.parametrize("code", LANGUAGES)
def test_stop_lists_are_folded(code):
    language = load_language(code)
    assert set(map(language.fold, language.stopwords)) == language.stopwords


def test_a_sentence_of_endless_clauses():
    text = "the metro line opened on a friday morning; " * 2000
    assert summarize(text, ratio=0.5, compress=True).startswith("the metro line opened")


def test_a_sentence_inside_straight_quotes_needs_its_opening():
    text = 'Lee spoke. "The line is open. Trains run daily. Fares are low," he said. Riders came.'
    needs = [inside_quotation(text, text.index(word)) for word in ("Lee", "Trains", "Riders")]
    assert needs == [False, True, False]


@pytest.mark.parametrize("name", ["Gov. Pell", "A.J. Pell"])
def test_an_abbreviation_straight_after_a_dateline_ends_no_sentence(name):
    assert len(split_sentences(f"(Example Wire){name} opened the line.")) == 1
