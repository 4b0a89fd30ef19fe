"""The written rules of Chinese."""

import re

from summarizer.languages.zh.patterns import BRACKET, QUOTATION, SPEECH_VERB, URL
from summarizer.text.cues import Cues

_NUMBER = r"[\d一二两三四五六七八九十]{1,6}"
_REBUTTAL = (
    "辟谣|谣言|造谣|谣传|不实(?![施际行现用惠])|失实|不属实|纯属|否认|澄清|假消息|假新闻|误读|误传"
    "|子虚乌有|无中生有|无稽|查无此|不是事实|事实不符|情况不符"
)
_DENIAL = (
    f"{_REBUTTAL}|传谣|假的|虚假|误报|误解|并未|并非|并无|并不存在|并没有|未发生|从未|驳斥|捏造|编造"
    "|杜撰|摆拍|绝无|有误|更正|乌龙|改判|推翻|没有(?:任何|科学|事实)?[依根]据|毫无[依根]据"
)
_CONDITION = "如果|假如|假设|倘|若(?!干)|一旦|只要|只有|除非|即[使便]"
_CONNECTIVE = (
    "但|然而|不过|可是|而|却|因此|因而|所以|于是|[对为由据至]此|因为|否则|其中|随后|之后|此后|接着|然后|随即"
    "|同样|相比之下|相反|换言之|换句话说|也就是说|例如|比如|其次|并[且称指表强]|还[称说表有]|也(?![许门])|又"
    r"|不仅如此|除此|尽管如此|即便如此|[二三四五六][是要、]|[2-9][.、)](?!\d)|\([2-9二三四五六]\)"
    "|第[二三四五],|当时|届时|那么|导致|使得|消息传出|原因是|理由是"
)
_REFERENCE = (
    r"(?<![其吉利维排])[他她](?![人乡])|(?<!其)它|(?<![应活不本])该(?![如怎不])|这(?![几些两]?[天年]|个月|周|是)"
    r"|此[举事人案番言]|对此|上述|前述|前者|后者|[两二][人者]|双方"
)

CUES = Cues(
    joint=re.compile(
        rf"{QUOTATION}|{BRACKET}|{URL}|,(?!(?<=\d,)\d)[,;]* *|:(?!(?<=\d:)\d)[,;]* *|;[,;]* *"
    ),
    weak_joint=re.compile(r"(?=并(?![不未没无非购列行入肩存])[^,。]{4})"),
    debris=re.compile(
        r"\((?:[下紧]?[转接]|上接|接上)[第a-z\d一二三四五六七八九十]{1,4}[版页]\w{0,3}\)"
        r"|\[(?:[上下]一?页|\d{1,3})\]"
    ),
    # Any bracket of one phrase, unless it negates, limits or gives the unit of what it follows.
    gloss=re.compile(
        r"《[^《》]{0,100}》|\((?P<gloss>(?![^()]*(?:[不未非无除仅含拟暂限约假若如]|试行|草案|征求|以上|[港台澳]币)"
        r"(?<!\(约))(?![\d一二三四五六七八九十]{1,2}\))[^(),;:。]{1,50}\))"
    ),
    denial=re.compile(_DENIAL),
    rebuttal=re.compile(_REBUTTAL),
    limits_earlier=re.compile(
        r"除非|前提是|条件是|取决于|[尚仍还][需须][经提获]|除外|^(?:如果|假如|若(?!干))[^,]*$"
        rf"|{SPEECH_VERB}。$"
    ),
    limits_later=re.compile(
        rf"{_CONDITION}|网传|传[出闻言]|消息[称指人]|声称|宣称|爆料|指控|认为|预[计测]|估计|分析|警告"
    ),
    leans_back=re.compile(
        rf"{_CONNECTIVE}|[同环]比|[较比占达约为即均其这该此他她它]|增[长幅]|[涨跌降]幅|[上下][涨升降跌]|分别|以及|从而"
    ),
    refers_back=re.compile(
        rf"(?:{_CONNECTIVE})|[^,“”]{{0,7}}?(?:{_REFERENCE})|[^。]{{0,60}}?(?:上述|这些)"
        rf"|(?:报[道导告]|声明|文章|公告|通[报知告]|发言人)[中还并也又亦则]?(?:{SPEECH_VERB}|指)"
        rf"|(?:{QUOTATION})(?:\W*$| ?[他她])"
    ),
    speaker=re.compile(r"[\w·]{1,6} ?:(?!\d)"),
    toll=re.compile(
        rf"({_NUMBER})(?:人|名\w{{0,4}}?)(?:死亡|遇难|罹难|丧生|身亡)|({_NUMBER})死(?!亡)"
        rf"|(?:死亡|遇难|罹难)者?(?:人数)?已?上?[升增]加?[至到]({_NUMBER})"
        "|(?:暂|尚)[无未]\\w{0,4}伤亡"
    ),
    update=re.compile(r"升[至到]|增加?[至到]|最新|更新|:(?<=\d:)\d\d"),
    date=re.compile(
        r"[日周星天](?:(?<=[\d 今昨近]日)|(?<=日)前"
        r"|(?<=周)[一二三四五六日]|(?<=星)期|(?<=[今昨]天))"
    ),
    distinctive=re.compile(
        r"[\d.]+|[一二两三四五六七八九十涨跌升降增减胜负盈亏买卖东西南北不未没无非否]"
    ),
)
