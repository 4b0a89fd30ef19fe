"""Graphs and TextRank. This layer knows arrays, not text."""
