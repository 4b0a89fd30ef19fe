"""Wording that is safe in its own report, and not in a digest. Each matches folded text."""

import re

# It means another day in a report of another day.
RELATIVE_DAY = re.compile(
    r"[今昨明前][天晚早晨夜]|[今昨明]日|\b(?:today|tonight|yesterday|tomorrow)\b|오늘|어제|내일"
)
# It has no subject of its own, or speaks of someone or something as already named.
LEANING = re.compile(
    r"[他她它](?![人乡])|除了|由(?!于)|被(?![告害称誉])|[一另]个?是|另一|对于|同时|与此同时|此外|另外|最后|最终|此时|当[天日晚]|次日"
    r"|(?:目前,)?[^,]{0,10}(?:虽然|尽管)[^,]*$|[^,]{0,12}则[宣表称是认]|[^,]{0,12}随[后即]"
    r"|其[他余]|再[回说]|此前一[天日]|[^,]{0,4},[他她]|[月日]\d|[•·*]|\d[.、](?!\d)"
    r"|第一,|即(?![使便日将])|[^,]{0,12}报道,但|[^,]{0,12},[^,]{0,12}此事"
    r"|(?:meanwhile|later|another|others?)\b|한편|이날"
)

# Without it, what happened long ago reads as news.
WHEN = re.compile(
    r"\d ?[年月日号년월일]|[去前]年|此前|早前|上[周月]|\b(?:last|ago|earlier|(?:19|20)\d\d)\b|지난"
)
DAY = re.compile(r"\d{1,2}[日일]")
# It opens with background, which cannot be the news.
BACKGROUND = re.compile(r"此前|早前|早在|(?:earlier|previously)\b|앞서")
# It opens a clause that needs the rest of its sentence.
SUBORDINATE = re.compile(r"由于|因为|虽然|尽管|随着|为了|(?:because|although|while|since)\b")
# It announces something, which a later report may tell as done.
FORECAST = re.compile(r"将[于在]|[即或]将|将要|预计|\b(?:will|is (?:due|expected) to)\b|예정")
# A quantity that is no date. Two sentences on one event that share one tell the same fact.
AMOUNT = re.compile(
    r"(?<![\d.])(?!(?:19|20)\d\d|[12]\D)\d[\d.,]{0,15}(?: ?[bm]illion|[万亿%人名元年명억만]|美元)"
)
