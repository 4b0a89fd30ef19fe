"""Summarize many files into one, in a run that survives a crash."""

from summarizer.batch.journal import BatchCounts
from summarizer.batch.rows import Rows
from summarizer.batch.run import can_resume, run_batch

__all__ = ["BatchCounts", "Rows", "can_resume", "run_batch"]
