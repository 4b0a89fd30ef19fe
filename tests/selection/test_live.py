import pytest

from summarizer.selection import Cutter
from summarizer.selection.live import replaced_entries
from tests.selection.rated import draft, rated

CRASH = [
    "07:20 高速公路发生追尾，暂未收到伤亡报告。",
    "08:35 事故已致6人受伤。",
    "10:10 已有300人被疏散。",
    "15:45 事故共造成23人受伤，道路已恢复通行。",
]
FIRE = [
    "13时10分，林区起火，过火5公顷。",
    "17时00分，村民完成转移。",
    "23时50分，最终过火126公顷。",
]
FLOOD = [
    "[6月3日 16:05] 已有10人获救。",
    "[6月3日 22:10] 已有24人获救。",
    "[6月4日 08:00] 31名船员全部获救。",
]
STORM = [
    "9:15 am The storm has cut power to 400 homes.",
    "11:30 am Schools have closed.",
    "2:05 pm Some 9,000 homes are without power.",
]


def replaced(lines):
    cutter = Cutter(rated("\n".join(lines)))
    stale, latest = replaced_entries(cutter)
    texts = [cutter.folded[start:end] for start, end in zip(cutter.start, cutter.end, strict=True)]
    return {texts[clause] for clause in stale}, None if latest is None else texts[latest]


@pytest.mark.parametrize("step", [1, -1])
@pytest.mark.parametrize(
    ("lines", "stale", "current"),
    [
        (CRASH, ["暂未收到", "6人"], "23人"),
        (FIRE, ["5公顷"], "126公顷"),
        (FLOOD, ["10人", "24人"], "31名"),
        (STORM, ["400 homes"], "9,000 homes"),
    ],
)
def test_a_later_entry_replaces_a_figure_of_its_kind(lines, stale, current, step):
    found, latest = replaced(lines[::step])
    assert current in latest and len(found) == len(stale)
    assert all(any(words in clause for clause in found) for words in stale)


@pytest.mark.parametrize("lines", [CRASH[1::2], [CRASH[1], CRASH[0], CRASH[3]]])
def test_a_few_times_or_times_out_of_order_make_no_live_report(lines):
    assert replaced(lines) == (set(), None)


def test_the_summary_gives_the_newest_figure():
    summary = draft(rated("\n".join(CRASH), news="6人"), sentences=2).text
    assert "23人" in summary and "6人" not in summary


def test_a_figure_that_is_only_repeated_is_not_stale():
    assert replaced([*CRASH[1:3], "15:45 事故共造成6人受伤。"]) == (set(), None)
