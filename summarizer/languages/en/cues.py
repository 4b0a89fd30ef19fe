"""The written rules of English."""

import re

from summarizer.languages.spaced import BRACKET, JOINT, QUOTATION
from summarizer.text.cues import Cues

_NUMBER = r"\d[\d,]{0,8}|one|two|three|four|five|six|seven|eight|nine|ten"
_PHOTO_CREDIT = r"\([\w ]{0,20}(?:photo|images?)(?:/| by |:)[^()\n]{1,40}\)"
_REBUTTAL = (
    r"den(?:y|ie[sd]|ying|ial)|untrue|not true|(?:is|was|are|were) false|hoax|baseless|unfounded"
    r"|debunk\w*|refut\w*|retract\w*|no truth"
)

CUES = Cues(
    joint=JOINT,
    weak_joint=re.compile(
        rf"{QUOTATION}|{BRACKET}| (?=(?:after|amid|following|despite|because|in (?:a bid|an effort"
        r"|an attempt|order) to|as part of|as (?:it|he|she|they|the)|while|when|where|which"
        r"|ahead of) )"
    ),
    debris=re.compile(
        r"(?m)^(?:[a-z.' ]{3,25},? ){0,3}(?:[a-z]{3,9}\.? \d{1,2} )?\([a-z& ]{2,25}\) ?[-–—]+ "
        rf"|^.{{0,250}}{_PHOTO_CREDIT} *\n|{_PHOTO_CREDIT}|^advertisement$"
        r"|^.{0,250}\. (?:(?:photograph|photo|image|picture|credit): .{3,60}"
        r"|[a-z]{2,12}/[a-z '-]{5,30})$"
        r"|^ ?\([a-z .]{2,30}\)(?=[a-z\"“])"
        r"|\[(?:\d{1,3}|[a-z ]{3,20}(?: needed|\?))\]"
    ),
    statement=re.compile(r"[\w ,'-]{20,240}\."),
    junk_edge=re.compile(r"[][():|/•*–—]|--| -"),
    gloss=re.compile(
        r"(?P<gloss> \((?:[^()a-z]{0,3}[\d.,]+[^(),;]{0,15}|[a-z.]{2,6})\)(?<!not\)))"
    ),
    denial=re.compile(
        rf"\b(?:{_REBUTTAL}|false(?:ly)?|fake|fabricated|no (?:evidence|basis|such)|incorrect\w*"
        r"|inaccurate|overturned|quashed|correction|misquoted)\b"
    ),
    rebuttal=re.compile(rf"\b(?:{_REBUTTAL})\b"),
    hearsay=re.compile("rumou?r|unconfirmed"),
    limits_earlier=re.compile(
        r"\b(?:if|unless|provided|except|subject to|pending|alleg\w*|claim(?:s|ed)"
        r"|(?:reports|analysts|critics|prosecutors|experts) (?:say|said|suggest))\b"
    ),
    limits_later=re.compile(
        r"\b(?:if|unless|according to|said|says|told|claim\w*|alleg\w*|rumou?r\w*|believes?)\b"
    ),
    unfinished=re.compile(
        r"^(?:if|when|while|although|though|because|since|after|before|despite)\b[^,]*$"
    ),
    leans_back=re.compile(r"(?:which|who|whose|where|up|down|including|and|or|but)\b"),
    refers_back=re.compile(
        r"\W{0,3}(?:he|she|they|his|her|their|its|it(?! (?:is|was|has been|'s) \w+ (?:that|to)\b)"
        r"|these|those|that|such|both|this(?! (?:year|week|month|morning|season)\b)|but|however"
        r"|yet|and|so|still|instead|also|then|therefore|nevertheless|nonetheless|as a result"
        r"|for example|for instance|the (?:former|latter))\b"
        rf"|(?:{QUOTATION})(?:\W*$| (?:he|she|they) )"
    ),
    speaker=re.compile(r"[\w.]{1,15}(?: \w{1,15})?: "),
    toll=re.compile(
        rf"\b({_NUMBER}) (?:\w+ )?(?:were |have been |had been |confirmed )?(?:dead|died|killed)"
        rf"|\b(?:kill(?:ed|ing) (?:at least )?|toll (?:\w+ ){{1,3}}(?:to|at) )({_NUMBER})\b"
        r"|no (?:immediate )?(?:reports of )?(?:casualties|deaths)"
    ),
    update=re.compile(r"(?:risen|rose|rises|climbed|raised\b.{0,20}) to|update|:(?<=\d:)\d\d"),
    date=re.compile(r"day\b(?<=(?:[ns]d|rd|id|od)ay)"),
    distinctive=re.compile(
        rf"n't|\b(?:{_NUMBER}|no|not|never|up|down|rose|fell|won|lost|more|less|higher|lower"
        r"|north|south|east|west)\b"
    ),
)
