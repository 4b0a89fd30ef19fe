import json
import runpy

import numpy as np
import pytest

from summarizer import Summarizer, topics, vector
from tests.samples import ARTICLE, EXAMPLES, SAMPLES, THEMES, corpus


@pytest.mark.parametrize("text", [*SAMPLES.values(), "Qzxv wvuq.", "龘靐齉。"])
def test_a_vector_has_length_one(text):
    assert np.linalg.norm(vector(text)) == pytest.approx(1, abs=1e-5)


def test_an_article_without_words_is_related_to_nothing():
    assert vector("。").tolist() == [0] * 120 and topics("。") == []


def test_the_title_counts():
    plain, titled = vector(ARTICLE), vector(ARTICLE, title="足球联赛")
    assert titled @ vector("足球联赛") > plain @ vector("足球联赛")


def test_the_example_pairs_articles_that_share_no_word(capsys):
    articles = runpy.run_path(str(EXAMPLES / "related_articles.py"))["ARTICLES"]
    nearest = [line.split(" -> ")[1] for line in capsys.readouterr().out.splitlines()]
    assert nearest == [articles[n] for n in (2, 3, 0, 1)]


def test_topics_come_largest_first_with_their_words(small_model):
    found = Summarizer(small_model).topics(corpus(1, seed=5)[0]["text"])
    assert set(found[0].words) & set(THEMES["transit"])
    shares = [topic.share for topic in topics(ARTICLE)]
    assert shares == sorted(shares, reverse=True) and 0.5 < sum(shares) <= 1
    assert topics(ARTICLE, top=1) == topics(ARTICLE)[:1]


def test_the_commands(cli):
    path, first = EXAMPLES / "article.txt", topics(ARTICLE)[0]
    printed = json.loads(cli("vector", path, "--json")[1])["vector"]
    assert printed == pytest.approx(vector(ARTICLE).tolist(), abs=1e-6)
    assert list(map(float, cli("vector", path)[1].split())) == printed
    assert cli("topics", path, "--top", 1)[1].split()[2:] == list(first.words)
    assert json.loads(cli("topics", path, "--json")[1])["topics"][0]["id"] == first.id
