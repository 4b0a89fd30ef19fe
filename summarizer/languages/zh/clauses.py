"""Where a Chinese sentence can be shortened without changing what it says.

Every rule errs toward keeping: a clause that might limit, deny or attribute another stays with it.
"""

import re
from dataclasses import dataclass
from itertools import pairwise

import rjieba

from summarizer.document import Span
from summarizer.languages.clauses import Clauses, split_clauses, steps_ending_at
from summarizer.languages.zh.patterns import BRACKET, QUOTATION, SPEECH_VERB, URL

_BREAK = re.compile(
    rf"(?=[,;“‘\"(\[《hw\d])(?:{QUOTATION}|{BRACKET}|{URL}|\d,\d{{3}}(?!\d)(?:,\d{{3}})*"
    r"|[“(《].*|(?P<joint>[,;][,; ]*))"
)
_LINK = re.compile(
    r"(?:但是?|不过|然而|而且?|另外|此外)(?![是且,后言凡愿在对]|[^,]{0,12}[也还又却则]|.{0,5}$)"
)
_QUOTED = re.compile(f"{QUOTATION}|{BRACKET}")
_DAY = (
    r"(?:当地时间|北京时间)?(?:(?:\d{1,2}月)?\d{1,2}日|[今昨][天日]|(?<![上下每])周[一二三四五六日])"
    r"(?:[上中下]午|凌晨|[早晚][上间]?)?"
)
_VENUE = (
    r"(?:在|[通透]过|接受)[^,“”在不未没]{1,24}?"
    r"(?:会|访问?|声明|文章|报告|公告|节目|书|特|博|网站?|平台|号|媒体)[上中时]?(?:发文|撰文)?"
)
# A bracket with only a foreign spelling, a ticker, a date or a converted sum; and when and where
# a speaker spoke, which leaves the speaker in place.
_GLOSS = re.compile(
    rf"{QUOTATION}|《[^《》]{{0,100}}》|(?P<gloss> ?\((?:[a-z][a-zà-ɏ\d .,&'’/:-]{{1,60}}"
    r"|\d{5,6}(?:\.[a-z]{2})?|(?:约合?|折合)\w{0,3}[\d.,]+[万亿]*\w{1,4}|见?[上下左右]?图\w{0,2}"
    r"|(?:\d{1,2}月)?\d{1,2}日|[a-z\d-]{2,12},\w{2,8}|\w{4,14},[a-z\d-]{2,12})\)"
    rf"|(?<=[^,。于在至到\d月年周]{{2}})(?:{_DAY}(?:\(\w{{2,6}}\))?(?:{_VENUE})?|{_VENUE})(?=(?:表示|指出|强调|透露|宣布|称|说)[,:]))"
)

# What a clause does to the others.
_CONTRAST = re.compile(
    r"但(?<!不但)|然而|不过|可是|却|惟|唯独|只是|实际(?!控制)|^(?:尽管|虽然|也有|另有|而另)"
)
_NEGATION = re.compile(r"[不未没无非否](?<!不过)(?!过)")
_HEARSAY = re.compile(
    r"[网据疯盛谣外]传|传[出闻言]|消息|据[称说]|声称|宣称|爆料|指控|质疑|误以?|以为|原[定本计]"
)
_DENIAL = re.compile(
    r"否认|否定|辟谣|澄清|驳|不实|属实|谣|虚假|假的|假消息|误[传报会读]"
    r"|并非|并[不未没无]|不是|而非|而是|绝非|绝无|其实|实则|实[为系属]|实际上|事实上|原来|没想到|不料|岂料|殊不知|子虚乌有"
    r"|无中生有|无稽|谎|纯属|捏造|编造|伪造|查无|证伪|失实|有误|乌龙|不符|不存在|存疑|不予置评"
    r"|[未没无尚][^,]{0,10}(?:证实|核实|确认|证据|根据|依据|此事)|(?:说法|消息|传[闻言])[^,]{0,6}[不没无]"
    r"|[后已又被遭][^,]{0,8}(?:撤[回销]|推翻|收回|叫停|否决|作废|改判)|(?:随后|后来|最终|现已)[^,]{0,8}(?:取消|放弃)"
)
_CONDITION = re.compile(
    r"如果|假如|假[设使若定]|倘|若(?!干)|如(?<![例比譬诸正犹宛不自]如)(?![今此同期何下火实愿约意])|一旦|万一|要是(?<!主要是)"
    r"|只要|只有|除非|即[使便]|哪怕|的话$"
)
_CONSEQUENCE = re.compile(r"[将会就则可应也都]")
_PROVISO = re.compile(
    r"除非|否则|前提|条件是|为条件|条件下|取决于|有待|[尚仍还][需须待]|[需须]经|[需须待](?<!.[需须待])|视[^,]{1,10}而定|除外|例外"
    r"|不[含包]|仅限|为准|方可"
)
_LEADS_ON = re.compile(
    r"虽|尽管|不仅|不但|不只|不光|既(?![有定往])|一方面|之所以|与其|不是|并非|无论|不论|不管|除了"
)
_SPEAKER = re.compile(
    rf"{SPEECH_VERB}(?<![街渠通轨管跑赛知难频味]道)(?<![简名职]称)|据(?<![数占证]据)|获悉|了解到|消息|传[出闻言]"
    r"|网传|看来|指(?![数标导挥定南])|[报通][导告报]|爆料|曝|:"
)
_TRAILING_SPEAKER = re.compile(rf"(?:{SPEECH_VERB}|报导|看来|消息)\W*$|^根?据|^这是[^,]*的|吗$")
# Such a word may govern the clauses after it too.
_GOVERNS = re.compile(
    r"[不未没无勿别拟将或要应须需让]|禁|拒绝|反对|防止|避免|可能|计划|希望|敦促|承诺|涉嫌|怀疑|担[心忧]|考虑|试图|决定|同意|包括"
)
_REFERS_BACK = re.compile(
    r"[这那此该他她它]|其(?<!尤其)|上述|前者|后者|[两双]方|二者|两[人者国]|当[时地天日]|同[日期]"
)
_CONTINUES = re.compile(
    r"[也亦则又还再更另]|才(?<![人刚英天成口]才)|同样|随后|之后|^而|因此|所以|于是|从而|导致|使得|同比|环比|回应|回答|反驳"
)

# Whether a clause is a statement of its own.
_SUBORDINATE = re.compile(
    r"(?:而|并|且|但是?|不过|尤其|特别是)?(?:因为?(?![此而])|为(?![期此])|根?据|按照?|依据|截[至止]|在|对于?|关于|至于|除"
    r"|当(?![地局天日晚时前年])|自(?![己动然由主行治民])|从(?![而未])|继(?!续)|受(?![访伤害])|经过?(?![济营部])|[相对]比"
    r"|相较|有别|不同于|面[对临]|就(?![业医])|结合|正[当值]|时值|本着|与|位于|来自|综合|由|加[上之]|叠加|历经|走进|看到|展望|谈[到及]|问|以|[待等]到?)"
)
_PREPARES = re.compile(
    r"由于|随[着著]|[鉴出]于|形容|[作身]为|为了|针对|根据|按照|围绕|依托|借助|凭借|基于|考[虑量]到|秉持|[通透经]过(?<![决议票式]通过)(?![了《□]|$)"
)
_OPEN_END = re.compile(
    rf"(?:{SPEECH_VERB}|获悉|据悉|了解到?|发现|看到?|注意到|表明|报导|爆料|通报|发文|消息|指|来[说讲]|而言|看来|是|方面|以来|年来"
    r"|(?<![小暂准按])时|[后前中下上间里内外际起初底末的:、]|的话|意味着|如下|包括|例如|比如|相信|觉得|希望|担心|要求|规定"
    r"|明确|决定|裁定|认定|指控|查明|时候|过程|统计|测算|披露|研判|提[及示]|暗示|在于|为例|相比|为止|为由|声明|公告|文章"
    r"|名义|旗号|幌子|为名|为借口|得知|为(?:重点|核心|主线|抓手|契机|导向)"
    r"|一案|[上下中]午|凌晨|[时分]许|\d分|[\d当近昨今][日天月年晚]|(?:提醒|建议|呼吁|要求|敦促|警告)[^,要应不勿]{1,7}(?:们|者|长|民|众|方))$"
)
_NEEDS_WHAT_PRECEDES = re.compile(
    r".{0,2}(?:就是|便是|都是|正是)|.*(?:便会|就会|就能|才会|才能)|[才就便是都均]|即可|方可|以[便免及]|或者?"
    r"|(?:特别|尤其)是.*的|成为|标志着|意味着|有助于|有利于|例如|比如|[要并且或和].*[时后]$|.*的$"
)
_AWAITS_ITS_VERB = re.compile(
    r"(?:邀请|组织|带领|联合|会同|携手)[^,了开举发进到]*$|受到?.{1,15}(?:影响|冲击|拖累)$"
    r"|因(?<![原成起诱病死主基归肇是]因)(?![此而素应特果子])[^而被遭致]{2,24}$"
)
_COUNTS_ITEMS = re.compile(
    r"[两三四五六](?:点|项|大?方面|个\w{0,4}(?:启|要求|原因))|(?<!之)一是|^第一$"
)
_PREDICATES = re.compile(r"[是将已有]|宣布|发布|表示|称")
_DATE = re.compile(rf"(?:\d{{4}}年)?{_DAY}|近日|日前|连日来")
_VERB_TAGS = ("v", "vd", "vg", "i", "l", "a", "ul")
_OPENS_PREDICATE = ("d", "p", "t", "m", "c")
_NAME_TAGS = ("nr", "nrt", "nrfg", "ns", "nt", "eng")

# What can go: signposts anywhere, background where a new subject follows.
_SIGNPOST = re.compile(
    r"此外|另外|同时|与此同时|另一方面|据了解|值得(?:注意|一提|关注)的是|目前|近日|日前|近期|最近|连日来|如今|眼下"
)
_OPENER = re.compile(r"不过|然而|但是?|而且?|事实上|实际上|总之")
_BACKGROUND = re.compile(
    r"(?:为(?![期此])|随[着著]|由于|因(?![此而])|受|鉴于|继(?!续)|针对|面对).*|(?!这?是).*(?:之际|[会式动坛访][上中时]|以来|之?后)"
)
_ADDS_PREDICATE = re.compile(
    r"(?:并且?|同时|且)(?![不未没无非])|(?:并|还|同时)?(?:表示|强调|呼吁|称|指出|重申|敦促|警告)"
)

_SHORTEST_STATEMENT = 8


@dataclass(slots=True)
class _Clause:
    text: str
    bare: str  # Without what it quotes or brackets.
    tags: list[str]  # Parts of speech.
    denies: bool  # It denies, or puts a proviso on, what came before.
    limits: bool  # That, or it is a contrast or a condition.
    leads_on: bool  # It promises another clause.
    subordinate: bool
    complete: bool

    @property
    def has_subject(self) -> bool:
        opening = next((tag for tag in self.tags if tag not in ("t", "m", "x", "b")), "x")
        return opening[0] in "nj" or opening == "eng"


def clauses(text: str, span: Span, compress: bool) -> Clauses:
    spans = _split(text, span)
    glosses = (
        [found.span() for found in _GLOSS.finditer(text, *span) if found["gloss"]]
        if compress
        else []
    )
    parts = [_analyse(text[start:end]) for start, end in spans]
    last = len(parts) - 1
    endings = _endings(parts)
    bound = _bound(parts, endings)
    steps = steps_ending_at(set(endings) - bound, len(parts))
    for before in range(-1, last - 1 if compress else min(0, last - 1)):
        steps.update((before, after) for after in _landings(parts, before))
    return Clauses(spans, steps, glosses, bool(bound) or parts[last].limits)


def _split(text: str, span: Span) -> list[Span]:
    if link := _LINK.match(text, *span):
        return [link.span(), *split_clauses(text, (link.end(), span[1]), _BREAK)]
    return split_clauses(text, span, _BREAK)


def _analyse(text: str) -> _Clause:
    text = text.rstrip("。!?. ")
    bare = _QUOTED.sub("□", text)
    tags = [tag for _, tag in rjieba.tag(bare[:200])]
    condition = bool(_CONDITION.search(text))
    leads_on = condition or bool(_LEADS_ON.search(bare))
    subordinate = bool(
        _SUBORDINATE.match(bare) or _PREPARES.search(bare) or _AWAITS_ITS_VERB.search(bare[-60:])
    )
    complete = not (
        leads_on or subordinate or len(text) < 4 or _OPEN_END.search(bare, len(bare) - 12)
    ) and any(tag in _VERB_TAGS for tag in tags)
    denies = bool(_DENIAL.search(text) or _PROVISO.search(text))
    limits = denies or condition or bool(_CONTRAST.search(text))
    return _Clause(text, bare, tags, denies, limits, leads_on, subordinate, complete)


def _endings(parts: list[_Clause]) -> list[int]:
    """The clauses that finish a statement."""
    endings: list[int] = []
    length, promised = 0, False
    # After a purpose or a setting, the statement itself often starts with its date.
    main = next(
        (i for i, part in enumerate(parts) if parts[0].subordinate and _DATE.fullmatch(part.text)),
        0,
    )
    for i, (part, following) in enumerate(pairwise(parts)):
        if _COUNTS_ITEMS.search(part.bare):
            break
        length += len(part.text)
        # What 随着 or 虽然 opens may run on, through clauses that have no subject of their own.
        promised = (
            part.leads_on
            or (part.subordinate and not endings)
            or (promised and not part.has_subject)
        )
        # A reason cannot be a statement, but it can close one.
        closes = (
            endings[-1:] == [i - 1]
            and part.bare.startswith(("因", "受"))
            and following.bare.startswith(("且", "而", "同", "因"))
        )
        finished = closes or (
            part.complete and not promised and not _is_subject_of(part, following)
        )
        if (
            finished
            and i >= main
            and length >= _SHORTEST_STATEMENT
            and not _is_inside_a_reason(parts, i)
            and not _NEEDS_WHAT_PRECEDES.match(following.bare)
        ):
            endings.append(i)
    return endings


def _is_inside_a_reason(parts: list[_Clause], i: int) -> bool:
    """Everything from 由于 to its 因此 is the reason, however like a statement it looks."""
    return any(part.bare.startswith(("由于", "因为")) for part in parts[: i + 1]) and any(
        part.bare.startswith(("因此", "所以", "因而")) for part in parts[i + 1 :]
    )


def _is_subject_of(part: _Clause, following: _Clause) -> bool:
    """A long noun phrase, whose verbs only describe its noun: 上月发生事故的工厂，今天又…"""
    if "uj" not in part.tags or "".join(following.tags[:1]) not in _OPENS_PREDICATE:
        return False
    head = part.tags[len(part.tags) - part.tags[::-1].index("uj") :]
    is_noun = "v" not in head or len(head) == 1  # 新车的启用
    return is_noun and "ul" not in part.tags and not _PREDICATES.search(part.bare)


def _bound(parts: list[_Clause], endings: list[int]) -> set[int]:
    """The clauses that something later denies, limits or attributes."""
    last = len(parts) - 1
    if _TRAILING_SPEAKER.search(parts[last].bare):
        return set(range(last))
    bound: set[int] = set()
    for i, part in enumerate(parts):
        if not part.limits:
            continue
        if _CONTRAST.search(part.text):
            reverses = any(_NEGATION.search(later.text) for later in parts[i:])
            reverses = reverses or any(_HEARSAY.search(earlier.bare) for earlier in parts[:i])
            bound.update([ending for ending in endings if ending < i][-1:])
        else:  # A condition with its own consequence is a statement apart.
            reverses = not any(_CONSEQUENCE.search(later.bare) for later in parts[i:])
        if reverses or part.denies:
            bound.update(range(i))
    return bound


def _landings(parts: list[_Clause], before: int) -> list[int]:
    """The later clauses that may follow clause `before`, or open the sentence if that is -1."""
    landings = []
    signposts_only = same_subject = True
    anchored = (
        before < 0 or parts[before].complete or bool(_TRAILING_SPEAKER.search(parts[before].bare))
    )
    for after in range(before + 2, len(parts)):
        dropped, kept = parts[after - 1], parts[after]
        if _SIGNPOST.fullmatch(dropped.text) or (after == 1 and _OPENER.fullmatch(dropped.text)):
            if signposts_only:
                landings.append(after)
                continue
        elif not (anchored and _can_go(dropped)):
            break
        signposts_only = False
        same_subject = same_subject and dropped.complete and dropped.tags[0][0] in "vd"
        if any(part.limits or _REFERS_BACK.search(part.bare) for part in parts[after:]):
            continue
        if _ADDS_PREDICATE.match(kept.bare):
            allowed = (
                same_subject
                and before >= 0
                and parts[before].complete
                and not _GOVERNS.search(parts[before].bare)
            )
        else:
            allowed = _opens_statement(kept, after_background=not dropped.complete)
        if allowed:
            landings.append(after)
    return landings


def _can_go(part: _Clause) -> bool:
    if part.limits or part.leads_on or _SPEAKER.search(part.bare):
        return False
    return (
        not _GOVERNS.search(part.bare) if part.complete else bool(_BACKGROUND.fullmatch(part.bare))
    )


def _opens_statement(part: _Clause, after_background: bool) -> bool:
    """It names its own subject, so nothing dropped before it is missed."""
    if (
        not part.has_subject
        or _CONTINUES.search(part.bare)
        or not any(tag in _VERB_TAGS for tag in part.tags)
    ):
        return False
    return part.tags[0] in _NAME_TAGS or (
        after_background and any(tag in _NAME_TAGS for tag in part.tags[:3])
    )
