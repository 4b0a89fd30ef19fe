"""Read articles from files, folders, globs, URLs and standard input, in any supported format."""

from summarizer.readers.finding import check_not_input, expand
from summarizer.readers.formats import FORMATS, RecordReader, read_records
from summarizer.readers.sources import STDIN, Reading

__all__ = [
    "FORMATS",
    "STDIN",
    "Reading",
    "RecordReader",
    "check_not_input",
    "expand",
    "read_records",
]
