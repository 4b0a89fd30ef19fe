"""Which Chinese sentences cannot be understood without the one before."""

import re

import rjieba

from summarizer.languages.spaced import inside_quotation
from summarizer.languages.zh.patterns import QUOTATION, SPEECH_VERB
from summarizer.languages.zh.script import fold
from summarizer.text.document import Span

_CONNECTIVE = re.compile(
    r"但|然而|不过|可是|而|却|因此|因而|所以|于是|对此|为此|由此|据此|至此|因为|否则|其中|随后|之后|此后|接着|然后|随即|同样|相比之下|相反|换言之|换句话说"
    r"|也就是说|例如|比如|譬如|其次|再次,|最后,|并且|并[称指表强]|还[称说表有]|也(?!许|门)|又|不仅如此|除此|尽管如此|即便如此|[二三四五六][是要、]|[2-9][.、)](?!\d)|\([2-9二三四五六]\)|第[二三四五],|当时|届时|那么|引[发起得]|导致|使得|造成|消息传出|原因是|理由是"
)
_REFERENCE_SIGN = re.compile(r"[“‘\"他她它该这此上前后两双二其]")
_REFERENCE = re.compile(
    rf"(?={_REFERENCE_SIGN.pattern})(?:{QUOTATION}"
    r"|(?P<person>(?<![其吉利维排])[他她](?![人乡]))|(?P<owner>(?<!其)它|(?<![尤极与及耳])其(?![实次他它余间中]))"
    r"|(?P<thing>(?<![应活不本])该(?![如怎不])|这(?![几些两]?[天年]|个月|周)|(?<![因如彼从至由为据对在特])此(?![前外时刻次]|同时)|对此|上述|前述|前者|后者"
    r"|两[人者]|二[人者]|双方|(?<![中美俄日韩朝英法德印巴澳加越菲以伊乌])两国|其中))"
)
_UNNAMED_SOURCE = re.compile(
    rf"(?:报[道导告]|声明|文章|公告|通[报知告]|消息|新闻稿|发言人|信中)[中还并也又亦则]?(?:{SPEECH_VERB}|指|引述|援引)"
)
_SAYS = re.compile(SPEECH_VERB)
_ONLY_QUOTATION = re.compile(rf"(?:{QUOTATION})\W*")
_ROOM_FOR_ANTECEDENT = 14
_NUMBER_OR_DIRECTION = re.compile(
    r"[\da-z零一二两三四五六七八九十百千万亿涨跌升降增减上下高低多少胜负赢输盈亏买卖进出入开闭关东西南北男女前后不未没无非否反今昨明]"
)
_NAME_TAGS = ("nr", "ns", "nt", "nz", "j", "x")


def needs_previous(text: str, span: Span) -> bool:
    start, end = span
    if _CONNECTIVE.match(text, start, end) or _UNNAMED_SOURCE.match(text, start, end):
        return True
    if _ONLY_QUOTATION.fullmatch(text, start, end) or inside_quotation(text, start):
        return True
    end = min(end, start + 300)
    sign = _REFERENCE_SIGN.search(text, start, end)  # A plain search skips ahead much faster.
    for reference in _REFERENCE.finditer(text, sign.start(), end) if sign else ():
        if reference.lastgroup and not _has_antecedent(
            text[start : reference.start()], reference.lastgroup
        ):
            return True
    return False


def tells_apart(word: str) -> bool:
    if _NUMBER_OR_DIRECTION.search(word := fold(word)):
        return True
    # A lone noun character is usually a piece of a name that jieba does not know.
    tags = ("n", *_NAME_TAGS) if len(word) == 1 else _NAME_TAGS
    return word.isalpha() and any(tag.startswith(tags) for _, tag in rjieba.tag(word))


def _names(text: str, kind: str) -> bool:
    return any(tag.startswith(kind) for _, tag in rjieba.tag(text))


def _has_antecedent(before: str, kind: str) -> bool:
    before = before.rpartition("”")[2] if before.startswith("“") else before
    if kind == "person":
        return bool(_SAYS.search(before)) or _names(before, "nr")
    if kind == "owner":
        return _names(before, "n")
    return (
        len(before.rpartition(",")[0]) >= _ROOM_FOR_ANTECEDENT
        or len(before) >= 2 * _ROOM_FOR_ANTECEDENT
    )
