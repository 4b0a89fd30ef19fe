"""Datelines, bylines and headlines at the front of a Chinese sentence.

Scraped text often loses its line breaks, so any of these may be glued to a real sentence.
"""

import re

import rjieba

from summarizer.languages.zh.patterns import HAN, SPEECH_VERB
from summarizer.text.document import Span

ROLE = (
    "(?:责任编辑|责编|编 ?辑|主编|记者|通讯员|实习生|作者|撰文|撰稿|执笔|编译|译者|翻译|核稿|校对"
    "|审核|审校|[一二三初复终]审|监制|策划|统筹|排 ?版|制作|制图|美编|摄影|摄像|剪辑|出品|供稿"
    "|评论员|特派员)"
)
LABEL = rf"(?:{ROLE}|来 ?源|转自|出处|稿源|图源|字号|(?:发布|更新)时间|发布日期|关键词|标签)"
WORD = r"[^\s,。:;!?“”()\[\]]"
NAME = rf"[{HAN}]{{2,3}}"
HEADLINE_LABEL = re.compile(r"(?:原标题|原题|标题) ?:|题:")

_OUTLET = r"(?:[社网报台线端刊视道]|新闻|在线|经纬|时刻|财经|之家|科技|路透|融媒|传媒|资讯|见闻)"
_NUMBER = r"[\d一二三四五六七八九十]"
_DAY = rf"(?:\d{{4}} ?年 ?)?(?:{_NUMBER}{{0,2}} ?月 ?)?{_NUMBER}{{1,3}} ?日"
_DATE = r"(?:\d{4} ?年 ?)?\d{1,2} ?月 ?\d{1,2} ?日"
# 电 and 讯 close a dateline, but they also open words such as 电力 and 讯问.
_WIRE = (
    r"(?:专?电(?![力话视影网动子池信商站量价梯竞器气车厂路脑贺邀告令报台])|[快专]?讯(?![问息号飞]))"
)
_RECENTLY = r"(?:近日|近期|日前|近年来|连日来|今年以来|当地时间|北京时间)"
_OPENING = rf"(?:{_RECENTLY}|今[天日年]|昨[天日]|截至|随着|记者[从近日\d]|据|为|“|{_DATE})"

_DATELINE = (
    rf"(?:{WORD}{{0,16}}{_OUTLET}{WORD}{{0,12}} ?{_DAY} ?"
    rf"(?:{_WIRE}(?!,)|[-—–]+ |(?:报道|消息)(?=[ :(]))"
    rf"|{WORD}{{0,12}} ?{_DAY} ?{_WIRE}(?:(?<=讯)|(?=[ :(]))|{_DATE} - "
    rf"|(?!根?据|综合)(?:{WORD}{{0,12}} ?{_DAY}(?:[早午晚]间)? ?(?:消息|{_WIRE})[ ,:(]"
    rf"|{WORD}{{0,14}}{_OUTLET}》?(?:{_WIRE}(?<!电)|(?:消息|专?电|报道)(?=[ :(]))"
    rf"|{WORD}{{2,5}}消息:|{WORD}{{2,14}}讯(?=[ :(])(?<![通资腾审喜简视音传聆侦警死]讯))"
    r"|[^,。]{2,24}(?=\((?:记者|通讯员)))(?<!\()[ :,]*"
)
_TIMESTAMP = r"\d{4}[-/.年]\d\d?[-/.月]\d\d?日? \d\d?:\d\d(?::\d\d)? +"
_BRACKETED = (
    rf"[(\[][^()\[\]]{{0,40}}(?:{LABEL}|[电讯摄图完](?![{HAN}])|图片?[由为来]|报[道导]|消息|网站|联播|发布|文/|原标题)"
    r"(?:[^()\[\]]|\([^()]{0,20}\)){0,70}[)\]](?:\d{7})?:?"
    rf"|\((?!{_NUMBER}+\))[{HAN} 、]{{2,24}}\)|\[[^\[\]]{{1,10}}\](?![的是和与])"
)
_NOT_A_CREDIT = "(?![影像制氏取入片书为表纸形案])"
_PHOTOGRAPHER = (
    rf"(?:[^,。]{{0,24}}(?:[ /)]摄|(?<!提)供图|[ /]图|提供照片){_NOT_A_CREDIT}"
    rf"|\(?{WORD}{{0,12}}(?:记者|[社网]发|网(?= ))[ (]?{NAME}\)?摄{_NOT_A_CREDIT}"
    rf"|{NAME}(?<!拍)摄(?={_OPENING}| |$)"
    r"|\(?(?:摄影?|图片来源|图源)[/:]\S{2,12}$)\)?"
)
_BYLINE = (
    rf"(?:[□■]? ?{WORD}{{0,14}}[ |]*{ROLE}[ :|/]+{WORD}{{2,4}}?(?:[ 、]+{NAME}?)*?[ ,]*"
    rf"|{WORD}{{0,8}}(?:记者|通讯员|实习生)(?![从获了发注在调采]){NAME}(?: +{NAME})*?(?= )"
    rf"|[文图] ?[|/] ?{WORD}{{2,16}}?|(?:图片)?来源 ?[:|] ?{WORD}{{2,12}}?)"
    rf"(?: *[{HAN}]{{0,3}}报道[ :]*| +|\]|(?={_OPENING}|通讯员|实习生))"
    rf"|(?:图片)?来源 ?[:|] ?{WORD}{{1,8}}?{_OUTLET}+"
)
# Several roles with their names, of which the last runs straight into the sentence.
_STAFF = rf"{WORD}{{0,14}}{ROLE} +(?:{NAME} +)*(?:{WORD}{{0,5}}{ROLE} +(?:{NAME} +)*)+"
_PREFIX = re.compile(
    rf"(?:{_BRACKETED}|{_TIMESTAMP}|{_DATELINE}|(?P<photographer>{_PHOTOGRAPHER})"
    rf"|(?P<staff>{_STAFF})|{_BYLINE}"
    rf"|(?P<role>{WORD}{{0,10}}(?:记者|通讯员) +)"
    rf"|[□■] ?{NAME}?(?= |{_OPENING})|[^,。]{{0,20}}资料图片?(?![:书表])|\w{{0,4}}[配截]图(?=\()"
    r"|\d\d?月\d\d?日报道[, ]|(?:摘要|导语|导读|核心提示|编者按|正文):|[)\],、;:]+"
    r"|[●■◆◇※★▶►▼↑↓*·>×]+(?!st)) *"
)
# A cheap sign that one of the prefixes may be there. Most sentences show none.
_OPENS_PREFIX = frozenset(")],、;:[(□●■◆◇※★▶►▼↑↓*·>×")
_PREFIX_SIGN = re.compile(
    r"[,。 |/:讯摄图电息(](?:(?<![电息(])|(?<=[日专社网报]电|消息)|(?<=\()[记通])"
)
_SIGN_WITHIN = 34

_AFTER_HEADLINE = [
    (re.compile(rf"{_DAY} ?(?:{_WIRE}|消息|报道(?=[ 据]))[ :,]*|[报网端]{_WIRE}[ :]*|  +"), True),
    (re.compile(rf"\((?:记者|通讯员)|\[[^\]]{{0,20}}(?:报道|记者)|{ROLE} "), False),
    (re.compile(rf"(?<![,、:至到于在从自])(?:{_RECENTLY}|截至\d|为(?:进一步|深入|切实))"), False),
    (re.compile(rf"(?<![,、:(至到于在从自\d年])(?:{_DATE}|随着|记者从|[今昨][天日],)"), False),
]
_UNLABELLED_HEADLINE = re.compile(
    rf"(?![据在从自截根])[^。\n]{{11,50}}?[{HAN}](?<![至到于在从自是了的和及为与间月年日])"
    rf"(?=(?:{_RECENTLY}(?:{_DATE})?|{_DATE}(?:[上下]午|晚间?)?),)"
)
_OPENING_AFTER_NAME = re.compile(rf"(?:{NAME}?)??(?={_OPENING})")
_ENDS_WITH_SPEECH = re.compile(rf"{SPEECH_VERB}$")


def skip_prefixes(text: str, start: int, end: int) -> tuple[int, bool]:
    """Where the sentence really starts, and whether a photographer's credit came first."""
    credited = False
    while _may_have_prefix(text, start, end) and (prefix := _PREFIX.match(text, start, end)):
        credited = credited or prefix["photographer"] is not None
        start = prefix.end()
        if prefix["staff"] or prefix["role"]:
            start += _name_length(text[start : min(start + 8, end)])
    return start, credited


def _may_have_prefix(text: str, start: int, end: int) -> bool:
    sign = _PREFIX_SIGN.search(text, start, min(end, start + _SIGN_WITHIN))
    return (sign is not None and sign[0] not in ",。") or text[start : start + 1] in _OPENS_PREFIX


def _name_length(text: str) -> int:
    if opening := _OPENING_AFTER_NAME.match(text):
        return opening.end()
    word, tag = (rjieba.tag(text) or [("", "")])[0]
    return len(word) if tag.startswith("nr") else 0


def skip_headline(text: str, spans: list[Span], title: str) -> int:
    """Where the body starts, when a headline is glued to the first sentence."""
    first = spans[0][0]
    if title and text.startswith(title + " ", first):
        return first + len(title)
    label = HEADLINE_LABEL.search(text, first, min(spans[0][1], first + 40))
    if not label or text[label.start() - 1 : label.start()].isalnum():
        glued = None if "\n" in text else _UNLABELLED_HEADLINE.match(text, first, spans[0][1])
        return glued.end() if glued and not _ENDS_WITH_SPEECH.search(glued[0]) else first
    # A headline may hold ! or ?, but it ends before the first full stop or line break.
    ends = (end for _, end in spans[:4] if text[end - 1] not in "!?" or text.startswith("\n", end))
    start, limit = label.end(), next(ends, spans[0][1])
    if text.startswith("\n", limit) and text[limit - 1] != "。":
        return limit
    again = text.find(text[start : start + 10], start + 6, limit)
    if again > 0 and text.startswith(headline := text[start:again].strip(), again):
        return again + len(headline)
    for pattern, is_dateline in _AFTER_HEADLINE:
        if sign := pattern.search(text, start + 6, min(limit, start + 90)):
            return sign.end() if is_dateline else sign.start()
    return limit
