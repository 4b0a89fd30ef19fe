"""The bodies of requests and answers. The choices in them come from the tables of methods."""

from collections.abc import Mapping
from dataclasses import fields
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, WithJsonSchema

from summarizer.keyword_methods import KEYWORD_METHODS, Keyword
from summarizer.languages import LANGUAGES
from summarizer.methods import METHODS
from summarizer.settings import Settings
from summarizer.text.markup import MARKUPS

MOST_ITEMS = 1000

_JSON_TYPES: dict[type, dict[str, Any]] = {
    bool: {"type": "boolean"},
    int: {"type": "integer"},
    float: {"type": "number"},
    str: {"type": "string"},
    tuple: {"type": ["array", "string"], "items": {"type": "string"}},
}


def _encodable(text: str) -> str:
    try:
        text.encode()
    except UnicodeEncodeError as error:
        raise ValueError(f"has a lone surrogate at character {error.start}") from None
    return text


def _choice(choices: Any, default: str | None) -> Any:
    """The library checks the value; the schema lists the same choices."""
    return Field(default, json_schema_extra={"enum": [*choices, *([] if default else [None])]})


def _settings(table: Mapping[str, type[Settings]]) -> Any:
    every = [item for method in table.values() for item in fields(method)]
    local = {item.name for item in every if item.metadata["local"]}
    properties = {
        item.name: {**_JSON_TYPES[type(item.default)], "description": item.metadata["help"]}
        for item in every
        if item.name not in local
    }

    def check(settings: dict[str, Any] | None) -> dict[str, Any] | None:
        for name in local.intersection(settings or ()):
            raise ValueError(f"a request cannot set {name}; start the service with --{name}")
        return settings

    schema = {"type": ["object", "null"], "properties": properties, "additionalProperties": False}
    return AfterValidator(check), WithJsonSchema(schema)


_summary_check, _summary_schema = _settings(METHODS)
_keyword_check, _keyword_schema = _settings(KEYWORD_METHODS)

Unicode = Annotated[str, AfterValidator(_encodable)]
Count = Annotated[int, Field(ge=1, le=10**9)]


class _Strict(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")


class Text(_Strict):
    text: Unicode
    title: Unicode | None = None


class _Reading(_Strict):
    language: str | None = _choice(LANGUAGES, None)
    markup: str = _choice(MARKUPS, "auto")


class SummaryChoices(_Reading):
    sentences: Count | None = None
    ratio: Annotated[float, Field(gt=0, le=1, description="not with `sentences`")] | None = None
    max_chars: Count | None = None
    compress: bool = False
    method: str = _choice(METHODS, "default")
    settings: Annotated[dict[str, Any] | None, _summary_check, _summary_schema] = None


class SummarizeRequest(Text, SummaryChoices):
    pass


class KeywordsRequest(Text, _Reading):
    top: Annotated[int, Field(ge=1, le=1000)] = 10
    implied: bool = False
    method: str = _choice(KEYWORD_METHODS, "default")
    settings: Annotated[dict[str, Any] | None, _keyword_check, _keyword_schema] = None


class Item(Text):
    id: Unicode | int | None = None


class BatchRequest(SummaryChoices):
    items: list[Any] = Field(
        max_length=MOST_ITEMS,
        description="Objects with `text`, and perhaps `title` and `id`. A bad one fails alone.",
    )


class SentenceAnswer(BaseModel):
    text: str
    start: int = Field(description="in code points")
    end: int
    kept: str
    spans: list[tuple[int, int]]
    score: float
    factors: dict[str, float]


class SummaryAnswer(BaseModel):
    summary: str
    sentences: list[SentenceAnswer]
    language: str
    method: str
    model: str
    truncated: bool
    generated: bool
    source: str | None = Field(None, description="for HTML: the text that offsets count in")


class KeywordsAnswer(BaseModel):
    keywords: list[Keyword]


class Problem(BaseModel):
    error: str


class BatchAnswer(BaseModel):
    results: list[SummaryAnswer | Problem] = Field(description="in order, each with its `id`")


class Health(BaseModel):
    status: str
    model: str = Field(description="a fingerprint")
    models: dict[str, str] = Field(description="the fingerprint for each language that is ready")
