"""Read articles from files, folders, globs, URLs and standard input, in any supported format."""

from summarizer.readers.formats import FORMATS, read_records
from summarizer.readers.sources import STDIN, Reading, expand, is_url

__all__ = ["FORMATS", "STDIN", "Reading", "expand", "is_url", "read_records"]
