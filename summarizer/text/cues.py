"""The few written rules that stand beside the reader, where a slip would change the meaning."""

from dataclasses import dataclass
from re import Pattern


@dataclass(frozen=True)
class Cues:
    """Each matches folded text. tests/languages/test_cues.py has examples of every one.

    In those that search a whole text, every branch opens with a literal, so that `re` skips ahead.
    """

    joint: Pattern[str]  # The mark between two clauses; other branches skip what must stay whole.
    weak_joint: Pattern[str]  # Where a clause that is too long for the budget can stop.
    debris: Pattern[str]  # Set formulas that are always junk; with a group, so is their sentence.
    statement: Pattern[str]  # A sentence of nothing but words, which is seldom junk.
    gloss: Pattern[str]  # Its group is a bracket that can go without loss.
    denial: Pattern[str]  # Says that something is untrue.
    rebuttal: Pattern[str]  # Those words of denial that seldom mean anything else.
    hearsay: Pattern[str]  # Introduces a rumour.
    limits_earlier: Pattern[str]  # In a clause: it limits or attributes the clauses before it.
    limits_later: Pattern[str]  # The same, for those after it.
    unfinished: Pattern[str]  # Ends a run of clauses that awaits its main clause.
    leans_back: Pattern[str]  # Opens a clause that speaks of the one just before it.
    refers_back: Pattern[str]  # Opens a sentence that needs the one before.
    speaker: Pattern[str]  # Opens a turn of an interview.
    toll: Pattern[str]  # A count of the dead, in a group; or, without one, that there are none.
    update: Pattern[str]  # Shows that a figure takes the place of an earlier one.
    date: Pattern[str]  # The mention of a day.
    distinctive: Pattern[str]  # A number, direction or negation: a near copy with it is no repeat.
    junk_edge: Pattern[str] | None = None  # Inside a sentence, junk stops only beside one of these.
    modifier: Pattern[str] | None = None  # A phrase that can go where nothing else would fit.
