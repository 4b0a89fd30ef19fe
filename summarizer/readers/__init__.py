"""Read articles from files, folders, globs, URLs and standard input, in any supported format."""

from summarizer.readers.formats import FORMATS, read_records
from summarizer.readers.sources import STDIN, Reading, check_not_input, expand

__all__ = ["FORMATS", "STDIN", "Reading", "check_not_input", "expand", "read_records"]
