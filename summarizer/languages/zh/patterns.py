"""Pieces of regular expressions that several rules share. All of them match folded text."""

HAN = "\u3400-\u9fff"

# Each length is bounded, so an unclosed mark costs little and swallows nothing.
QUOTATION = (
    r"“[^“”\n]{0,300}(?:“[^“”\n]{0,100}”[^“”\n]{0,100}){0,5}”"
    r"|‘[^‘’\n]{0,300}’"
    r"|\"(?<![\d]\")[^\"\n]{0,300}\""
)
BRACKET = (
    r"\([^()\n]{0,200}(?:\([^()\n]{0,100}\)[^()\n]{0,100}){0,5}\)"
    r"|\[[^\[\]\n]{0,200}\]|《[^《》\n]{0,100}》"
)
_ADDRESS = r"[a-z\d/.?=&%#:~_+@-]{0,2000}[a-z\d/=]"
URL = rf"https?://{_ADDRESS}|www\.{_ADDRESS}"

SPEECH_VERB = (
    "(?:[说称道问答讲喊叹]|表示|指出|认为|强调|介绍|坦言|直言|补充|解释|回忆|透露"
    "|分析|建议|提醒|呼吁|警告|回应|感慨|写到|提到|谈到"
    "|评价|总结|重申|宣布|承认|证实|预计|预测|估计|显示|提出|批评|质疑|反馈|反映"
    r"|告诉\w{0,12})"
)
