"""Where Korean sentences end, and which of them are boilerplate."""

import re

from summarizer.languages import spaced
from summarizer.text.document import Span, Text

_QUOTATIVE = re.compile(
    r" ?(?:이?라[고며는면]|[고며는]\s|하[고며는면]|면서|[을를이가은와과의도에로]\s|등|[,·)])"
)
_BEFORE_STOP = re.compile(r"[가-힣][)\]”’\"' ]?$|[)%]$")
_LIST_MARKER = re.compile(r"\W{0,10}[가나다라마바사]$")
_ENDS_AS_STATEMENT = re.compile(r"(?:[다요죠까함됨임음]|예정|계획)$")

_ROLE = r"(?:기자|특파원|통신원|앵커|캐스터|논설위원|에디터)"
_OUTLET = (
    r"(?:뉴스|일보|신문|경제|데일리|투데이"
    r"|타임스|리포트|스포츠|닷컴|미디어|비즈|방송|통신|코리아|TV)"
)


def split(text: Text) -> list[Span]:
    return spaced.split(text, _ends_sentence)


def _ends_sentence(text: Text, start: int, stop: re.Match[str]) -> bool:
    folded, end = text.folded, stop.end()
    if stop[0][-1] in "”’\"')" and _QUOTATIVE.match(folded, end):
        return False
    spaced_out = folded.startswith(" ", end)
    if stop[0][0] in '“"(':
        return spaced_out and stop[0][0] != "("
    if _LIST_MARKER.match(folded, start, stop.start()) or stop[0].startswith(("…", "..")):
        return folded[stop.start() - 1] == "다" and spaced_out and stop.start() > start + 1
    # News pages often lose the space after a final 다.
    run_on = folded.endswith("다", 0, stop.start()) and not folded.startswith((")", ","), end)
    return (spaced_out or run_on) and bool(
        _BEFORE_STOP.search(folded, max(stop.start() - 2, 0), stop.start())
    )


content = spaced.Cleaner(
    prefix=re.compile(
        rf"(?:[\[(【<][^\])】>]{{0,30}}(?:=|{_ROLE}"
        rf"|{_OUTLET})[^\])】>]{{0,25}}[\])】>](?![은는이가을를의에])"
        r"|\[[^\]]{1,15}\](?![은는이가을를의에])|◀[^▶]{1,10}▶"
        rf"|(?:[가-힣]{{2,4}}[ ·,]+){{1,3}}[가-힣]{{0,4}}{_ROLE} ?="
        rf"|[□■○●◦◇◆▷ㅇ❍☐•\ue000-\uf8ff]+(?![ㄱ-ㅣ])|- )\s*"
    ),
    opening=re.compile(
        r"(?:[▶☞▲△※*ⓒ©]|\(?(?:사진|자료|그래픽|영상\w*|출처|문의|담당자?)(?:\s?제공)? ?[=:/]"
        r"|<?붙임|끝\.$)"
    ),
    notice=re.compile(
        r"무단 ?(?:전재|복제|전제)|재배포 ?금지|저작권자 ?[(ⓒ©]|copyright"
        r"|@(?<=\w@)\w{1,60}\.[a-z.]{1,60}\W{0,20}$"
        rf"|(?:뉴스|ytn|{_ROLE}) ?[가-힣]{{2,4}}(?:입니다|이었습니다|였습니다)\.$"
        rf"|{_ROLE}(?:가 (?:보도|전|취재)\w+|의 보도입니다|입니다)\.$"
        r"|구독(?:하기|해 ?주세요|하세요)|제보(?:하기|를 기다)|첨부 ?파일을"
    ),
    is_statement=lambda line: (
        len(line) > 80 or (len(line) > 25 and bool(_ENDS_AS_STATEMENT.search(line)))
    ),
)
