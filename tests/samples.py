"""Invented articles."""

import json
import random
from pathlib import Path
from unittest.mock import patch

import numpy as np

from summarizer.keyword_methods import KEYWORD_METHODS
from summarizer.languages import LANGUAGES, load_language
from summarizer.methods import METHODS

CORE_METHODS = [name for name, method in METHODS.items() if not method.neural]
BUNDLED_KEYWORD_METHODS = [name for name in KEYWORD_METHODS if name != "site"]
SAMPLES = {code: load_language(code).sample for code in LANGUAGES}
FIXTURES = Path(__file__).with_name("fixtures")
EXAMPLES = Path(__file__).parents[1] / "examples"
ARTICLE = (EXAMPLES / "article.txt").read_text(encoding="utf-8")
CASES, REPORTED = (
    [json.loads(line) for line in (FIXTURES / name).read_text("utf-8").splitlines()]
    for name in ("cases.jsonl", "reported.jsonl")
)

STORY = [
    "青川市地铁四号线2日正式开通运营，线路全长28.5公里，共设车站21座。",
    "四号线连接城东新区与老城区，全程运行时间由70分钟缩短至35分钟。",
    "线路总投资186亿元，历时五年建成，列车采用全自动驾驶技术。",
    "地铁公司预计，四号线日均客流将达到30万人次。",
    "市交通局调整了沿线12条公交线路，并新建4处停车场。",
    "不少市民一早来到车站体验，有人还带着孩子在站台拍照留念。",
]

THEMES = {
    "transit": "地铁 列车 车站 乘客 线路 公交 票价 客流 站台 隧道 司机 轨道".split(),
    "market": "股票 债券 银行 利率 基金 贷款 指数 汇率 利润 证券 资金 股东".split(),
    "health": "医院 医生 患者 疫苗 药品 手术 护士 病房 疾病 门诊 症状 体检".split(),
    "sport": "球队 比赛 冠军 教练 球员 联赛 决赛 球迷 进球 裁判 赛季 主场".split(),
}
_VERBS = "带动 影响 改善 关注 支持 增加 减少 吸引".split()


def corpus(count, seed=0):
    """Records in which each article keeps to one theme, and its summary restates one sentence."""
    generator = random.Random(seed)

    def clause(words):
        first, second, third = generator.sample(words, 3)
        return f"{first}和{second}{generator.choice(_VERBS)}了{third}"

    records = []
    for number in range(count):
        words = list(THEMES.values())[number % len(THEMES)]
        sentences = [f"{clause(words)}，{clause(words)}。" for _ in range(generator.randint(6, 10))]
        records.append(
            {
                "id": f"{number:06}",
                "title": clause(words),
                "text": "".join(sentences),
                "summary": sentences[0],
            }
        )
    return records


def desk_record(record):
    """One of `corpus`, under a byline, with labels that make its first sentence the news."""
    byline = "本报讯（记者 林晓舟）"
    text, news = byline + record["text"], record["summary"]
    pieces = [place for place, mark in enumerate(text, 1) if mark in "，。"]
    spans = [[len(byline), len(byline) + len(news)]]
    return record | {
        "text": text,
        "lang": "zh",
        "news": news,
        "news_spans": spans,
        "summary_spans": spans,
        "junk": [[0, len(byline), "b"]],
        "keywords": [news[:2]],
        "pieces": pieces,
        "judged": len(pieces),
        "ends": list(range(0, len(pieces), 2)),
        "openings": list(range(0, len(pieces), 2)),
    }


def without_junk():
    """In this process, nothing is cleaned away: a reader may take invented text for anything."""
    return patch(
        "summarizer.desk.cleaning.junk_units", lambda _, units, *__: np.zeros(len(units.kind), bool)
    )


def write_jsonl(path, records):
    path.write_text("".join(json.dumps(r, ensure_ascii=False) + "\n" for r in records), "utf-8")
    return path


def read_jsonl(path):
    return [json.loads(line) for line in path.read_text("utf-8").split("\n")[:-1]]


if __name__ == "__main__":
    print(*map(json.dumps, corpus(100)), sep="\n")
