"""Summarize many files into one, in a run that survives a crash."""

from summarizer.batch.journal import BatchCounts
from summarizer.batch.rows import Rows
from summarizer.batch.run import Batch

__all__ = ["Batch", "BatchCounts", "Rows"]
