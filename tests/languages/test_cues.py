"""What each written rule does and does not match."""

from dataclasses import fields

import pytest

from summarizer.languages import LANGUAGES, load_language
from summarizer.text.cues import Cues

AT_THE_START = ("refers_back", "leans_back", "speaker")

# For each rule: what it matches, then what it does not. A bar parts the examples.
EXAMPLES = {
    "zh": {
        "joint": ("今天开通，全长八公里|上午晴；下午有雨|他说：票价不变", "投资1,204万元|8:30发车|口号是“安全，准点”|票价（含税，下同）"),
        "weak_joint": ("发布新规并向社会征求意见", "两家公司合并|地铁并未停运|完成并购交易事项"),
        "debris": ("（下转第4版）|（上接A3版）|（紧接第二版）|（文接B1版）|[下一页]|[12]|不代表本平台立场|仅代表作者本人|本平台仅提供信息存储服务|示例号系信息发布平台，", "被告辩称其仅提供信息存储服务|其言论不代表公司立场|（第4版）|转接口|[示例]"),
        "statement": ("摄影师林远获得国际大奖。|*ST云帆停牌，股东正在谈判。", "摄影 林远。|来源：示例网。|点击关注青川地铁"),
        "gloss": ("云帆（Cloud Sail）|云帆（688999.SH）|方案（以下简称《方案》）|十亿元（约合1.4亿美元）", "三环路（不含）|办法（试行）|十亿元（港币，下同）|《规划（2030年）》|第（三）项"),
        "modifier": ("由青川市文旅局主办的灯会开幕|开展以“安全”为主题的活动|为期三天的展会|总部位于青川的云帆科技", "灯会是由文旅局主办的。|自由组织的活动|展会为期三天"),
        "denial": ("公司并未裁员|视频系摆拍|没有科学依据|二审改判无罪|纯属谣言", "不实施限行|公司宣布裁员"),
        "rebuttal": ("官方辟谣|公司予以否认|消息不属实|与事实不符|查无此事", "造谣者被拘|并未受伤|虚假宣传|不实行新规"),
        "hearsay": ("网传大桥封闭|有消息称|市场传闻", "宣传活动|发布消息"),
        "limits_earlier": ("前提是获得批准。|如果客流继续下降。|分析师林远表示。|尚需提交股东大会审议", "全长八公里。|如果下雨，比赛改期。"),
        "limits_later": ("如果暴雨持续，|网传大桥封闭，|分析师认为，|机构预计，", "若干市民到场，|昨天上午，"),
        "unfinished": ("经济虽然已经复苏，并带动增长|民众若有意愿参与试验|因涉及两百万人|动物园曾因为缺少竹子|商店打着促销的名义|首辆诊疗车的启用|成功与否将基于", "虽然下雨，但比赛继续|若下雨将改期|因酒驾被拘留|停运是因为暴雨|代表见证了协议的签署|地铁今天开通"),
        "leans_back": ("同比增长三成|其中两人重伤|涨幅为一成|但票价不变", "地铁今天开通|净利润为两亿元"),
        "refers_back": ("但是票价不变。|他说票价不变。|该公司停产。|报告指出问题很多。|“太方便了。”|站长周二发表上述看法。", "其他线路不变。|应该尽快开通。|也门发生地震。|地铁今天开通。"),
        "speaker": ("记者：您怎么看？|李文：我不同意。", "18:30 发车|市交通局今天发布的通知要求：不得涨价。"),
        "toll": ("已致12人死亡|三名工人遇难|2死5伤|死亡人数上升至12人|暂无人员伤亡报告", "12人受伤|死亡率下降"),
        "update": ("上升至12人|最新消息|18:30", "已致12人死亡"),
        "date": ("2日开通|周三|今天", "日本|周长"),
        "distinctive": ("12|二期|下跌|不", "地铁"),
    },
    "en": {
        "joint": ("It opened, and ran|One; two", "It cost 1,204 dollars|He said “no, never” twice|It (a line, too) ran"),
        "weak_joint": ("It closed after a storm|It cut fares in a bid to win riders", "It closed the afterdeck|It said “we left after dark” twice"),
        "debris": ("RIVERTON, Jan 2 (Example Wire) - It opened|A ship. (Example Photo/Oswin Pell)|A ship. Photograph: Oswin Pell|A ship. WIRE/Oswin Pell|(Example Wire)It opened|ADVERTISEMENT|It opened.[4]|It opened.[when?]", "It opened. Rain and/or snow fell|The firm (Acme) opened|Advertisement revenue fell|A photo (of a ship) sold"),
        "statement": ("The editor's union called a strike.", "READ: The union called a strike.|Sign up for our newsletter"),
        "junk_edge": ("(Example Wire)|RIVERTON -- It opened|READ: more", "Stylists, a critic and A.J. Pell|a well-known critic"),
        "gloss": ("The agency (NHS) said|It weighs 27 kilos (59 pounds)", "It will (not) open|It (the old line) shut"),
        "denial": ("The clip is fake|There is no evidence|The verdict was overturned|She denied it", "The denim sold out|It opened"),
        "rebuttal": ("She denied it|That is not true|The report was false|It was a hoax", "He used a false name|A fake Picasso sold"),
        "hearsay": ("Rumours spread|an unconfirmed report", "It was confirmed"),
        "limits_earlier": ("if regulators agree|subject to a vote|prosecutors said", "a gift from the city|leaving the tram empty"),
        "limits_later": ("If it rains,|According to the mayor,|Rumours spread,", "On Monday,"),
        "unfinished": ("After a storm hit the city", "After a storm, the city shut its metro"),
        "leans_back": ("which opened in May|up 3%", "the mayor spoke|upgrades began"),
        "refers_back": ("He left.|But fares rose.|This was new.|“We won,” she said.", "Helen left.|This year fares rose.|It is likely that fares rise."),
        "speaker": ("Q: Why?|Dana Lee: We won.", "The mayor of the city said: no."),
        "toll": ("12 people were killed|Two dead|killing at least 7|The toll has risen to 12|No reports of casualties", "12 people were hurt"),
        "update": ("The toll rose to 12|Update|18:30", "Two people died"),
        "date": ("on Monday|today", "a daylight raid|one day"),
        "distinctive": ("12|three|fell|didn't", "the station"),
    },
    "ko": {
        "joint": ("개통했으며, 조정했다", "1,204억 원|“안전, 정시” 구호"),
        "weak_joint": ("개통했으며 조정했다|늘었고, 줄었다", "개통하고 조정했다|“개통했고 늘었다” 발언"),
        "debris": ("[예시뉴스 한가람 기자]|[앵커]|[3]|하노이=한가람 특파원｜취항했다", "[단독 인터뷰]|기자 회견"),
        "statement": ("기자 협회가 성명을 발표했다.", "무단 전재 및 재배포 금지.|사진=예시뉴스 제공했다."),
        "gloss": ("인공지능(AI)|김모(32)씨|예시청(청장 한가람)", "요금(부가세 제외)"),
        "modifier": ("예시청은 사고를 예방하기 위해 점검한다", "예시청은 수입된 위해 식품을 점검한다|사고를 예방하기 위해 점검한다"),
        "denial": ("허위 보도|논의한 바 없다|사실무근이다", "부인과 함께 왔다"),
        "rebuttal": ("회사는 부인했다|사실이 아니다|사실과 다르다", "허위 광고|가짜 상품"),
        "hearsay": ("소문이 돌았다|매각설이 나왔다", "건설을 마쳤다"),
        "limits_earlier": ("닫았다는 보도|늘어난 것으로 보인다|비가 오는 경우", "노선도 조정했다."),
        "limits_later": ("경찰에 따르면,|비가 오는 경우,", "지난 2일,"),
        "unfinished": ("지하철을 개통했으며", "지하철을 개통했다"),
        "leans_back": ("이는 전년보다 많다|각각 늘었다", "이용객이 늘었다"),
        "refers_back": ("그러나 요금은 같다.|그는 떠났다.|이에 시는 답했다.", "이용객이 늘었다.|그림이 팔렸다."),
        "speaker": ("기자: 왜입니까?|Q. 왜입니까?", "시는 2일 이렇게 밝혔다: 동결"),
        "toll": ("3명이 숨졌다|사망자는 12명|인명 피해는 없다", "3명이 다쳤다"),
        "update": ("12명으로 늘었다|속보", "3명이 숨졌다"),
        "date": ("2일 개통|오늘", "일자리"),
        "distinctive": ("12|상승|않았다", "지하철"),
    },
}  # fmt: skip


def matches(code, rule, text):
    language = load_language(code)
    pattern, folded = getattr(language.cues, rule), language.fold(text)
    if rule in AT_THE_START:
        return pattern.match(folded) is not None
    if rule == "statement":
        return pattern.fullmatch(folded) is not None
    if rule == "weak_joint":
        return any(not found[0].strip() for found in pattern.finditer(folded))
    if rule == "joint":
        return any(found[0][0] in ",;:" for found in pattern.finditer(folded))
    return any(found.lastgroup or rule != "gloss" for found in pattern.finditer(folded))


RULES = [
    (code, rule.name)
    for code in LANGUAGES
    for rule in fields(Cues)
    if getattr(load_language(code).cues, rule.name)
]


@pytest.mark.parametrize(("code", "rule"), RULES)
def test_a_rule_matches_its_examples_and_not_their_lookalikes(code, rule):
    yes, no = (examples.split("|") for examples in EXAMPLES[code][rule])
    assert [text for text in yes + no if matches(code, rule, text)] == yes
