from itertools import chain, pairwise

import numpy as np
import pytest
from gensim.corpora import Dictionary
from gensim.models import LdaModel
from scipy.special import digamma

from summarizer import Summarizer
from summarizer.model.topics import Topics, _exp_digamma
from tests.oracles import words_by_sentence
from tests.samples import corpus
from training.corpus.fitting import export_topics


def test_topic_inference_against_gensim():
    texts = [list(chain(*words_by_sentence(Summarizer().read(r["text"])))) for r in corpus(200)]
    dictionary = Dictionary(texts)
    lda = LdaModel(
        [dictionary.doc2bow(t) for t in texts],
        4,
        dictionary,
        passes=10,
        iterations=200,
        random_state=1,
    )
    topics = Topics(*export_topics(lda))
    for first, second in pairwise(texts[:11]):
        bag = dictionary.doc2bow(first + second)
        rows, counts = np.array(bag).T
        expected = np.array(
            [share for _, share in lda.get_document_topics(bag, minimum_probability=0)]
        )
        assert topics.mixture(rows, counts, iterations=200) == pytest.approx(expected, abs=0.005)
        assert topics.mixture(rows, counts) == pytest.approx(expected, abs=0.05)
        assert topics.probability(None, expected) == pytest.approx(
            expected @ lda.get_topics(), rel=0.01
        )


def test_the_table_of_digamma_against_scipy():
    values = np.geomspace(0.1, 1e9, 500)
    assert _exp_digamma(values) == pytest.approx(np.exp(digamma(values)), rel=0.005)
