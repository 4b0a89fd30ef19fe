"""The bodies of requests and answers. The choices in them come from the tables of methods."""

from collections.abc import Mapping
from dataclasses import fields
from typing import Annotated, Any, TypeVar

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationError, WithJsonSchema

from summarizer.errors import InvalidValue
from summarizer.keyword_methods import KEYWORD_METHODS, Keyword
from summarizer.languages import LANGUAGES
from summarizer.methods import METHODS
from summarizer.related import Topic
from summarizer.service.replies import REFUSALS
from summarizer.settings import Settings
from summarizer.text.markup import MARKUPS

MOST_ITEMS = 1000

Kind = TypeVar("Kind", bound="Body")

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


class Body(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")

    @classmethod
    def checked(cls: type[Kind], value: Any) -> Kind:
        """An error names the fields and their faults, without the input, which may be long."""
        try:
            return cls.model_validate(value)
        except ValidationError as error:
            faults = error.errors(include_input=False, include_url=False)[:5]
        names = [".".join(map(str, fault["loc"]))[:80] or "body" for fault in faults]
        causes = (f"{name}: {fault['msg']}" for name, fault in zip(names, faults, strict=True))
        raise InvalidValue("; ".join(causes), field=names[0])

    def options(self) -> dict[str, Any]:
        """The keyword arguments of the library's call, which have the same names."""
        return {name: value for name, value in vars(self).items() if name not in ("text", "items")}


class Text(Body):
    text: Unicode
    title: Unicode | None = None


class Reading(Body):
    language: str | None = _choice(LANGUAGES, None)
    markup: str = _choice(MARKUPS, "auto")


class SummaryChoices(Reading):
    sentences: Count | None = None
    ratio: Annotated[float, Field(gt=0, le=1, description="not with `sentences`")] | None = None
    max_chars: Count | None = None
    compress: bool = False
    method: str = _choice(METHODS, "default")
    settings: Annotated[dict[str, Any] | None, _summary_check, _summary_schema] = None


class SummarizeRequest(Text, SummaryChoices):
    pass


class ArticleRequest(Text, Reading):
    pass


class DeskRequest(ArticleRequest):
    pass


class KeywordsRequest(Text, Reading):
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


class TopicsRequest(ArticleRequest):
    top: Annotated[int, Field(ge=1, le=1000)] = 5


class Report(Item):
    date: Unicode | int | None = Field(None, description="such as 2027-01-31 18:30")


class DigestRequest(Reading):
    reports: list[Unicode | Report] = Field(min_length=1, max_length=MOST_ITEMS)
    max_chars: Count | None = None


class Quoted(BaseModel):
    text: str
    start: int = Field(description="in code points")
    end: int
    kept: str
    spans: list[tuple[int, int]]


class SentenceAnswer(Quoted):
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
    review: list[str] = Field([], description="codes, each a reason for an editor to look")
    source: str | None = Field(None, description="for HTML: the text that offsets count in")


class KeywordsAnswer(BaseModel):
    keywords: list[Keyword]


class DigestSentenceAnswer(Quoted):
    id: str | int = Field(description="of its report, or else that report's number from 1")


class FailureAnswer(BaseModel):
    id: str | int
    error: str


class DigestAnswer(BaseModel):
    digest: str
    sentences: list[DigestSentenceAnswer]
    language: str
    model: str
    failures: list[FailureAnswer] = Field(description="the reports that could not be read")


class VectorAnswer(BaseModel):
    vector: list[float]
    model: str = Field(description="a fingerprint")


class TopicsAnswer(BaseModel):
    topics: list[Topic]
    model: str


class DeskRecord(BaseModel):
    id: str = Field(description="a digest of the text")
    title: str | None
    text: str = Field(description="without markup; the offsets count its code points")
    lang: str
    news: str = Field(description="the line")
    news_spans: list[tuple[int, int]]
    summary: str = Field(description="the teaser")
    summary_spans: list[tuple[int, int]]
    junk: list[tuple[int, int, str]]
    keywords: list[str]


class ClauseAnswer(BaseModel):
    text: str
    start: int
    end: int
    sentence: int


class DeskAnswer(BaseModel):
    record: DeskRecord
    clauses: list[ClauseAnswer]
    limits: dict[str, int] = Field(description="in characters, for `news` and `summary`")
    review: dict[str, list[str]] = Field(description="for `news` and `summary`")
    marked_up: bool = Field(description="the text was read as HTML or Markdown")
    joiner: str = Field(description="what the language puts between sentences")
    full_stop: str


class Problem(BaseModel):
    error: str = Field(description="the cause, in English; its wording may change")
    code: str = Field(json_schema_extra={"enum": [*REFUSALS]})
    field: str | None = Field(None, description="the one at fault")
    limit: float | None = Field(None, description="the one that was passed")


class BatchAnswer(BaseModel):
    results: list[SummaryAnswer | Problem] = Field(description="in order, each with its `id`")


class Health(BaseModel):
    status: str
    model: str = Field(description="a fingerprint")
    models: dict[str, str] = Field(description="the fingerprint for each language that is ready")
    methods: list[str] = Field(description="the summary methods that are ready")
    keyword_methods: list[str]
