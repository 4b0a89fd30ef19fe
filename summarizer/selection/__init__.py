"""The one selector: from a method's ranking and the caller's budget to the forms of a summary."""

from summarizer.selection.base import Budget, Ranking, Worth
from summarizer.selection.forms import Cutter, Form
from summarizer.selection.selecting import select

__all__ = ["Budget", "Cutter", "Form", "Ranking", "Worth", "select"]
