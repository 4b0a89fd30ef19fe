"""The table of languages. Each is one module, loaded when it is first needed."""

from functools import cache
from importlib import import_module

from summarizer.errors import check_choice
from summarizer.text.language import Language

LANGUAGES = {
    "zh": "summarizer.languages.zh",
    "ko": "summarizer.languages.ko",
    "en": "summarizer.languages.en",
}
DEFAULT_LANGUAGE = "zh"  # For a text with no letters.


def load_language(code: str) -> Language:
    check_choice("language", code, LANGUAGES)
    return _load(code)


@cache
def _load(code: str) -> Language:
    language: Language = import_module(LANGUAGES[code]).LANGUAGE
    return language
