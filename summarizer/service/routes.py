"""The table of POST endpoints. The schema, the metrics and the workers all read it."""

from collections.abc import Callable
from typing import Any, NamedTuple

from pydantic import BaseModel

from summarizer.engine import Summarizer
from summarizer.service import answers, schemas
from summarizer.service.desk import desk


class Route(NamedTuple):
    about: str
    answer: Callable[[Summarizer, Any], Any]
    request: type[schemas.Body]
    result: type[BaseModel] | None  # None is HTML.


ROUTES = {
    "/summarize": Route(
        "Summarize an article", answers.summarize, schemas.SummarizeRequest, schemas.SummaryAnswer
    ),
    "/keywords": Route(
        "Find keywords", answers.keywords, schemas.KeywordsRequest, schemas.KeywordsAnswer
    ),
    "/batch": Route(
        "Summarize several articles", answers.batch, schemas.BatchRequest, schemas.BatchAnswer
    ),
    "/digest": Route(
        "Digest several reports on a story",
        answers.digest,
        schemas.DigestRequest,
        schemas.DigestAnswer,
    ),
    "/vector": Route(
        "Give an article's vector", answers.vector, schemas.ArticleRequest, schemas.VectorAnswer
    ),
    "/topics": Route(
        "Give an article's topics", answers.topics, schemas.TopicsRequest, schemas.TopicsAnswer
    ),
    "/desk": Route(
        "Give a line, a teaser and tags to correct", desk, schemas.DeskRequest, schemas.DeskAnswer
    ),
    "/explain": Route(
        "Show a summary's sources as HTML", answers.explain, schemas.SummarizeRequest, None
    ),
}
