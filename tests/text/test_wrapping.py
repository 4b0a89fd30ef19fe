import pytest
from hypothesis import given
from hypothesis import strategies as st

from summarizer import keywords, split_sentences
from summarizer.languages import load_language
from summarizer.text.wrapping import unwrap


@pytest.mark.parametrize("name", ["Helen R.\nMarwick", "old Dr.\nMarwick"])
def test_a_wrap_after_an_abbreviation(name):
    text = (
        "The harbour board met on Monday and\napproved the dredging plan for the\neastern channel.\n"
        f"The plan was first drawn up by {name}, who chairs the harbour board.\n"
        "Work is due to begin in the spring and\nwill last about nine months."
    )
    found = [sentence.text for sentence in split_sentences(text)]
    assert len(found) == 3 and " ".join(found) == text.replace("\n", " ")


@pytest.mark.parametrize(
    ("broken", "joined"),
    [
        ("im-\nprove", "improve"),
        ("con-\r\nsultation", "consultation"),
        ("dredg-\ning", "dredging"),
        ("with-\nout", "without"),
        ("well\xad\nbeing", "wellbeing"),
        ("well-\nknown", "well-known"),
        ("city-\nowned", "city-owned"),
        ("state-of-\nthe-art", "state-of-the-art"),
        ("12-\nyear", "12-year"),
        ("short-\nand long", "short- and long"),
    ],
)
def test_a_hyphen_at_the_end_of_a_line(broken, joined):
    text = f"It passed. The board’s plan was {broken} work."
    last = split_sentences(text)[-1]
    assert last.text == f"The board’s plan was {joined} work."
    assert (last.start, last.end) == (11, len(text))


def test_invisible_marks_break_no_word():
    text = "청천시 지\u200b하철 4호선이 오늘 개통했다. 지\u200b하철 요금은 천오백 원이다."
    assert keywords(text) == keywords(text.replace("\u200b", ""))
    assert [text[s.start : s.end] for s in split_sentences(text)] == text.replace(". ", ".|").split(
        "|"
    )


def test_an_emoji_keeps_its_joiners():
    assert (
        split_sentences("一家人👨\u200d👩\u200d👧来了。")[0].text
        == "一家人👨\u200d👩\u200d👧来了。"
    )


@given(
    st.lists(
        st.sampled_from(["plan", "é", "地铁，", "-\n", "\xad", "\n", " ", "\u200b", "R.", "_"])
    )
)
def test_each_character_maps_back(pieces):
    text = unwrap("".join(pieces), load_language("en"))
    assert len(text.plain) == len(text.folded)
    for place, character in enumerate(text.plain):
        assert (
            character == " " or text.source[slice(*text.in_source((place, place + 1)))] == character
        )
