from hypothesis import given
from hypothesis import strategies as st

from summarizer.model.vocabulary import Vocabulary


@given(
    st.lists(st.text("ac捡地", max_size=4), min_size=1, unique=True),
    st.lists(st.text("ac捡地", max_size=4)),
)
def test_the_vocabulary_against_a_list(words, wanted):
    expected = [words.index(word) if word in words else -1 for word in wanted]
    assert Vocabulary(words).rows(wanted).tolist() == expected
