import json

import pytest

from summarizer import Summarizer, SummarizerError
from summarizer._util.decoding import read_words
from summarizer.readers import Reading
from tests.samples import ARTICLE, STORY

TRADITIONAL = "青川市捷運四號線今天正式通車，路線全長二十八公里，共設二十一座車站。"
KOREAN = "청천시 지하철 4호선이 오늘 개통했다. 이용객은 전년보다 늘었다."


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        *((ARTICLE, name) for name in ("utf-8", "utf-8-sig", "utf-16", "gbk", "gb18030")),
        *((sentence, "gbk") for sentence in STORY),
        ("\ufeff" + ARTICLE, "utf-16-be"),
        (TRADITIONAL, "big5"),
        (TRADITIONAL, "gbk"),
        (KOREAN, "cp949"),
        ("It’s the city’s plan.", "cp1252"),
        ("The café charges £5.", "cp1252"),
        ("The mayor flew to Łódź on Monday.", "utf-8"),
        ("C919今日执飞的沪蓉航班MU9197正准备从虹桥机场起飞。", "gbk"),
        ("云计算\n区块链\n", "gbk"),
        (TRADITIONAL + "約翰‧史密斯說，票價是五€。", "cp950"),
        (TRADITIONAL + "佢哋搭𨋢。", "big5hkscs"),
        ("Plain line.\n" * 20_000 + ARTICLE, "gbk"),
        (ARTICLE * 200, "utf-16"),
    ],
    ids=lambda value: value[:9],
)
def test_encodings(read, text, encoding):
    assert read("a.txt", text.replace("\n", "\r\n").encode(encoding))[0].text == text.lstrip(
        "\ufeff"
    )


def test_an_encoding_can_be_given_and_a_wrong_one_is_reported(read):
    assert read("a.txt", "café".encode("latin-1"), encoding="latin-1")[0].text == "café"
    assert "--encoding" in read("a.txt", ARTICLE.encode("gbk"), encoding="utf-8")[0].error
    with pytest.raises(SummarizerError, match="unknown encoding"):
        Reading(encoding="rot13")


def test_bad_bytes_fail_one_line(read):
    line = json.dumps({"text": STORY[0]}, ensure_ascii=False).encode()
    records = read("a.jsonl", b"\n".join([line, line[:20] + b"\xff" + line[20:], b"", b"[1", line]))
    assert [record.where[-1] for record in records if record.error] == ["2", "4"]
    assert records[-1].text == STORY[0]


@pytest.mark.parametrize(
    ("sentence", "encoding"),
    [(STORY[0], "gbk"), (STORY[0], "utf-8"), (TRADITIONAL, "big5"), (KOREAN, "cp949")],
)
@pytest.mark.parametrize("place", [0, 120])
@pytest.mark.parametrize(
    "damage",
    [lambda row: row + b"\xff", lambda row: row[: -3 if row[-1] == 46 else -1]],
    ids=["bad", "cut"],
)
def test_a_damaged_row_fails_alone(read, sentence, encoding, place, damage):
    sentence = sentence.rstrip(".")
    rows = [f"{number},{sentence}".encode(encoding) for number in range(200)]
    rows[place] = damage(rows[place])
    records = read("a.csv", b"\n".join([b"id,text", *rows]))
    assert "--encoding" in records.pop(place).error
    assert [record.text for record in records] == [sentence] * 199


@pytest.mark.parametrize("encoding", ["gbk", "utf-8"])
def test_a_damaged_line_is_not_taken_for_western_text(read, encoding):
    content = "青川市地铁今天开通".encode(encoding)
    assert "--encoding" in read("a.txt", content[:6] + b"\xff" + content[6:])[0].error


def test_the_euro_of_windows_gbk(read):
    content = "text\n地铁今天开通，票价为五".encode("gbk") + b"\x80\n"
    assert read("a.csv", content)[0].text == "地铁今天开通，票价为五€"


@pytest.mark.parametrize(
    ("line", "entries"),
    [
        ("Model 3", ["Model 3", "Model"]),
        ("华为Mate 60", ["华为Mate 60", "华为Mate"]),
        ("小米 14", ["小米 14", "小米"]),
        ("诸葛孔明 nrfg", ["诸葛孔明"]),
        ("云计算 5 n", ["云计算"]),
        ("Model 3 nz", ["Model 3 nz", "Model 3", "Model"]),
        ("Model 3\t100\tnz", ["Model 3"]),
        ("machine learning", ["machine learning"]),
        ("小米 pro", ["小米 pro", "小米"]),
        ("  *ST康美 ", ["*ST康美"]),
        ("360", ["360"]),
    ],
)
def test_a_line_of_a_dictionary(tmp_path, line, entries):
    (path := tmp_path / "words.txt").write_text(f"\n{line}\n", "utf-8-sig")
    assert read_words("user_dict", path) == entries


def test_a_name_with_a_number_stays_whole(tmp_path):
    (path := tmp_path / "words.txt").write_text("华为Mate 60\n", "utf-8")
    assert "华为Mate 60" in Summarizer(user_dict=path).keywords(
        "华为Mate 60今天开售。华为Mate 60很快售罄。"
    )
