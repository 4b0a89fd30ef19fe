"""Find each article's nearest neighbour, as for a box of related articles."""

import numpy

from summarizer import vector

ARTICLES = [
    "青川市地铁四号线今天开通，乘客可在沿线车站换乘。",
    "青川队在主场战胜对手，夺得本赛季联赛冠军。",
    "轨道交通集团加开夜间列车，方便市民出行。",
    "主教练赛后称赞球员，决赛中的两个进球都很精彩。",
]

vectors = numpy.array([vector(article) for article in ARTICLES])  # Store these with the articles.
likeness = vectors @ vectors.T
numpy.fill_diagonal(likeness, -1)
for article, nearest in zip(ARTICLES, likeness.argmax(axis=1), strict=True):
    print(article, "->", ARTICLES[nearest])
