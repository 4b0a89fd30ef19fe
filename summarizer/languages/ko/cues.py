"""The written rules of Korean."""

import re

from summarizer.languages.spaced import BRACKET, JOINT, QUOTATION
from summarizer.text.cues import Cues

_REBUTTAL = "부인[했하한]|일축|사실 ?무근|사실이 아[니닌님닙]|사실과 [다달]|오보|헛소문|낭설"

CUES = Cues(
    joint=JOINT,
    # The verb comes last, so only a finished clause can stop: 개통했으며 becomes 개통했다.
    weak_joint=re.compile(
        rf"{QUOTATION}|{BRACKET}|‘[^’\n]{{0,200}}’"
        r"|(?<=[했었았였됐렸졌혔왔갔났냈쳤])(?=(?:으며|고),? )"
    ),
    debris=re.compile(
        r"(?m)\[[^\[\]\n]{0,30}(?:기자|특파원|앵커|리포트)\]|\[\d{1,3}\]"
        r"|^(?:\w{1,10} ?= ?)?\w{2,4} (?:기자|특파원) ?[|=]"
    ),
    statement=re.compile(r"[\w ,]{10,120}다\."),
    gloss=re.compile(
        r"(?P<gloss>\((?<=[가-힣]\()(?:[a-z\u3400-\u9fff][a-z\u3400-\u9fff\d .&-]{0,40}"
        r"|\d{1,3}세?(?:·\w{1,3})?|(?:이하 )?(?:현지|한국) ?시[간각]|사진|이하 [\w ]{1,12}"
        r"|(?:대표|대표이사|장관|청장|원장|위원장|회장|이사장|총장) [가-힣]{2,4})\))"
    ),
    modifier=re.compile(r"(?<=[부청처원회소시군)][은는] )[^,.\n]{5,90}?[기을를] 위(?:해|하여) "),
    denial=re.compile(rf"{_REBUTTAL}|반박|허위|가짜|거짓|정정|근거[가 ] ?없|[바적]이? 없"),
    rebuttal=re.compile(_REBUTTAL),
    hearsay=re.compile("소문|설이 "),
    limits_earlier=re.compile(
        r"[다라냐자]고|다며|라며|[다라]는|것으로|것이|따르면|지만|으나|[으다라하되]면|경우|아니|않|없"
        r"|주장|의혹|혐의|전해|알려"
    ),
    limits_later=re.compile(r"따르면|[으다라하되]면|경우|주장|의혹|소문"),
    unfinished=re.compile(r"[^다요]$"),
    leans_back=re.compile(r"(?:이|그)[는를에]? |전년|각각"),
    refers_back=re.compile(
        r"(?:그러나|하지만|그런데|그리고|그래서|그러면서|그러자|따라서|또한?|반면|다만|이어서?|이에"
        r"|이를|이는|이로|이와|이번에도|이같은|이런|이러한|이들\w*|이 같은|이 때문에|이후"
        r"|그는|그녀\w|그가|그의|그들\w|그|이|해당|아울러|게다가|즉|예를|특히|당시|결국)[ ,]"
        rf"|(?:{QUOTATION})\W*$"
    ),
    speaker=re.compile(r"\w{1,6} ?: |[qa]\. "),
    toll=re.compile(
        r"(\d{1,6})명이 (?:숨[지졌진]|사망)|사망자[가는]? (?:수[가는] )?(\d{1,6})명"
        r"|인명 ?피해는 (?:아직|없)"
    ),
    update=re.compile(r"명으로 (?:늘|증가)|속보|:(?<=\d:)\d\d"),
    date=re.compile(r"일(?<=\d일)|오늘|어제"),
    distinctive=re.compile(r"[\d.]+|[않못없늘줄승패]|상승|하락|증가|감소"),
)
