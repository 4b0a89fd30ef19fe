"""Tell a Chinese article's own sentences from what the publisher put around them."""

import re

from summarizer.languages.titles import repeats_title
from summarizer.languages.zh.credits import (
    HEADLINE_LABEL,
    LABEL,
    NAME,
    WORD,
    skip_headline,
    skip_prefixes,
)
from summarizer.text.document import Span, Text

_OPENS_AS_BOILERPLATE = re.compile(
    rf"\W*$|{HEADLINE_LABEL.pattern}|[(\[]? ?(?:"
    # Labels. One look for their colon saves trying each.
    rf"(?=[^:|/]{{1,10}}[:|/])(?:"
    rf"(?:{WORD}{{0,4}}{LABEL}|图片|图说|图注|[文图]) ?[:|/](?![^。]{{25,}}。)"
    r"|.{0,6}(?:名词解释|(?:联系|投稿|[爆报]料|合作)(?:方式|电话|邮箱|热线|通道)):)"
    # Notices.
    r"|(?:免责|版权|广告|特别|郑重|法律|本[网站文]) ?声明 ?[:\]]|声明:本|风险提示 ?[:\]]|备?注:"
    r"|(?:未经|如需|如有|如若|如涉|如遇|若有)[^。]{0,25}(?:转载|侵权|版权)|以上(?:内容|信息|观点)"
    r"|本(?:文|稿件?|网|站|平台)(?:章|[为系由不仅所转来属内原首])|违者|特此(?:公告|声明)"
    r"|本(?:报告|材料|资料)(?:并?非|仅|不)"
    # Captions.
    r"|(?:[上下左右本]?图|图片|照片)[为中左右]?(?:为|[:)])|[▲△]|资料[图照]|题图|示意图"
    # Promotions.
    r"|广告 "
    r"|(?:相关|延伸|推荐|扩展)(?:阅读|新闻|链接|报道)(?:[ :\]>]|$)"
    r"|往期|上一篇|下一篇"
    r"|点个|点[击开]?[此这上下图进查阅关蓝链]"
    r"|(?:微信)?[扫长]按?[码描一]?"
    r"(?:下方|上方|二维码|扫|关注|识别)"
    r"|欢迎(?:关注|订阅|转发|投稿|留言|下载)|快来订阅|请(?:关注|点击|扫)|(?:立即|马上)(?:下载|订阅))"
)
# Every branch starts with a literal, which lets the engine skip through the text.
_NOTICE = re.compile(
    r"责任编辑[: ]|返回\w{2,4},查看|构成(?<=[不您]构成)(?:任何)?投资"
    r"|据此(?:操作|投资|入市)|谨慎决策"
    r"|需谨慎(?<=[资市]需谨慎)|仅代表作者|代表本[网站报平]|本[网站]\w{0,3}无关"
    r"|本网(?:将|联系|站所)"
    r"|版权(?:所有|归原|作品|均属)|转载(?:(?<=不得转载|禁止转载|严禁转载|谢绝转载|进行转载)|请)"
    r"|请(?:及时|尽快)?(?:联系我们|与[我本])|更多(?:精彩|\w{0,6}(?:资讯|内容|新闻),?请)|请点选"
    r"|享让更多人|阅读原文|评论区(?:留言|告诉)|注我[们哦](?<=关注我.)|订阅\w{0,10}电子报|看完整报|起来看|小编(?!辑|制|号)"
)
_REPORTED = re.compile(
    r"[“\"]|[说称],|表示|指出|认为|认定|规定|提[醒示]\w|建议|呼吁|标注|注明|写[着有]"
)
_CREDIT = re.compile(rf"{LABEL}[ :|/]|{LABEL}{NAME}$|https?://|www\.|\w@\w|[ /]摄|供图|截图")
_FINISHED = re.compile(r"[。!?…;.]\W*$")
_LONGEST_HEADING = 30
_LONGEST_CAPTION = 100


def content(article: Text, spans: list[Span], title: str) -> list[Span]:
    """The spans of the article's own sentences."""
    text = article.folded
    punctuated = "。" in text or "." in text
    body = skip_headline(text, spans, title) if spans else 0
    kept: list[Span] = []
    for start, end in spans:
        if end <= body:
            continue
        if start < body:
            start = end - len(text[body:end].lstrip())
        real_start, credited = skip_prefixes(text, start, end)
        if credited and kept and _is_caption(text, kept[-1], start):
            kept.pop()
        sentence = text[real_start:end]
        if not (
            _is_boilerplate(sentence)
            or (sentence[-1] != "。" and punctuated and _is_heading(text, real_start, end))
            or (title and repeats_title(sentence, title))
        ):
            kept.append((real_start, end))
    return kept


def _is_caption(text: str, span: Span, credit: int) -> bool:
    return span[1] - span[0] <= _LONGEST_CAPTION and text[span[1] : credit] in ("", " ")


def _is_boilerplate(sentence: str) -> bool:
    if _OPENS_AS_BOILERPLATE.match(sentence):
        return True
    # News may quote or report a notice; only the publisher's own is boilerplate.
    if (notice := _NOTICE.search(sentence)) and not _REPORTED.search(sentence, 0, notice.start()):
        return True
    if sentence[-1] == "。" or _FINISHED.search(sentence[-4:]):
        return False
    return bool(_CREDIT.search(sentence[-60:]))


def _is_heading(text: str, start: int, end: int) -> bool:
    """A subhead, a table row or a label: short, and without a full stop."""
    sentence = text[start:end]
    if sentence[-1] in "?!":
        before = text[max(start - 3, 0) : start].strip(" ")
        alone = before[-1:] in ("", "\n") and text.startswith("\n", end)
        return alone and len(sentence) <= _LONGEST_HEADING and "," not in sentence
    if sentence[-1] == ":" or _FINISHED.search(sentence[-4:]):
        return False
    if end >= len(text) - 2:  # Nothing follows for it to head; its stop may just be lost.
        return len(sentence) < 7 or sentence[-1] in ")]"
    return len(sentence) <= _LONGEST_HEADING * (1 if "," in sentence else 2)
