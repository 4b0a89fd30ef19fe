import pytest
from hypothesis import given
from hypothesis import strategies as st
from rouge_score.rouge_scorer import RougeScorer

from summarizer.evaluation import rouge

scraps = st.lists(st.sampled_from([*"地铁开通，。지하철 ", "GDP", "3.5"]), max_size=90).map("".join)


@given(scraps, scraps)
def test_rouge_against_rouge_score(summary, reference):
    tokenizer = type("Tokenizer", (), {"tokenize": staticmethod(rouge.tokens)})
    expected = RougeScorer(rouge.METRICS, tokenizer=tokenizer).score(reference, summary)
    assert rouge.rouge(summary, reference) == pytest.approx(
        [expected[m].fmeasure for m in rouge.METRICS]
    )


def test_rouge_tokens():
    assert rouge.tokens("GDP增长3.5%，지하철!") == ["gdp", "增", "长", "3", "5", "지", "하", "철"]
