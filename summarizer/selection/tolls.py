"""Find the death tolls that a later report in the same article replaces."""

from summarizer.selection.forms import Cutter

_WORDS = "one two three four five six seven eight nine ten".split()
NUMERALS = {"两": 2} | {
    name: value for names in ("一二三四五六七八九十", _WORDS) for value, name in enumerate(names, 1)
}
_MOST_RISE = 20  # Times. A far larger figure is a total, of something else.
_NEARBY = 40  # Characters.


def replaced_tolls(cutter: Cutter) -> tuple[set[int], int | None]:
    """The clauses from each stale toll to its sentence's end; and the one that is current."""
    folded, update = cutter.folded, cutter.cues.update
    tolls = _tolls(cutter) if update.search(folded) else {}
    if len(values := sorted(set(tolls.values()))) < 2:
        return set(), None
    highest = [place for place, value in tolls.items() if value == values[-1]]
    is_update = any(update.search(folded, max(at - _NEARBY, 0), at + _NEARBY) for at in highest)
    if not is_update or values[-1] > _MOST_RISE * max(values[-2], 2):
        return set(), None
    current = [clause for clause in map(cutter.clause_at, highest) if clause is not None]
    sentences = set(map(cutter.sentence_of, current))
    stale: set[int] = set()
    for clause in map(cutter.clause_at, tolls):
        if clause is not None and cutter.sentence_of(clause) not in sentences:
            stale.update(cutter.rest_from(clause))
    return stale, current[0] if current and stale else None


def _tolls(cutter: Cutter) -> dict[int, int]:
    """By offset."""
    found = {}
    for toll in cutter.cues.toll.finditer(cutter.folded):
        number = toll[toll.lastindex].replace(",", "") if toll.lastindex else "0"
        if (value := int(number) if number.isdecimal() else NUMERALS.get(number)) is not None:
            found[toll.start()] = value
    return found
