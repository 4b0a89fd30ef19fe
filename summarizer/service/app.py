"""The endpoints."""

import asyncio
import json
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any, Literal

from fastapi import FastAPI, Request, Response
from fastapi.responses import HTMLResponse, PlainTextResponse
from prometheus_client import CONTENT_TYPE_LATEST
from pydantic import BaseModel, ValidationError
from starlette.exceptions import HTTPException

from summarizer import __version__
from summarizer.engine import Summarizer
from summarizer.errors import SummarizerError, TooLong
from summarizer.extras import MissingExtra
from summarizer.languages import LANGUAGES, load_language
from summarizer.methods import METHODS
from summarizer.service import answers, schemas
from summarizer.service.answers import describe, problem
from summarizer.service.config import Config, api_key
from summarizer.service.gate import OVERLOADED, Gate
from summarizer.service.metrics import Metrics
from summarizer.view import asset, render

Answer = Callable[[Summarizer, Any], Response]

_POSTS: dict[str, tuple[str, Answer, type[BaseModel], type[BaseModel] | None]] = {
    "/summarize": (
        "Summarize an article",
        answers.summarize,
        schemas.SummarizeRequest,
        schemas.SummaryAnswer,
    ),
    "/keywords": (
        "Find an article's keywords",
        answers.keywords,
        schemas.KeywordsRequest,
        schemas.KeywordsAnswer,
    ),
    "/batch": (
        "Summarize several articles",
        answers.batch,
        schemas.BatchRequest,
        schemas.BatchAnswer,
    ),
    "/explain": (
        "Show a summary's sources as HTML",
        answers.explain,
        schemas.SummarizeRequest,
        None,
    ),
}
_REFUSALS = {
    400: "The body is not JSON",
    401: "The API key is missing or wrong",
    408: "The body came too slowly",
    413: "The body or the text is too long",
    422: "An option or the text cannot be used",
    503: "Overloaded",
}
_PAGE_POLICY = "default-src 'self'; img-src data:; base-uri 'none'; frame-ancestors 'none'"
_QUICK_LENGTH = 5000  # Characters that take less time than a hand-over to a thread is worth.


def create_app(config: Config | None = None) -> FastAPI:
    """It returns only when the model is warm, so a worker that listens is ready."""
    config = config or Config.from_environment()
    summarizer = Summarizer(**config.summarizer)
    models = warm(summarizer, config.language)
    # The usual documentation pages load scripts from other sites.
    app = FastAPI(title="topic-summarizer", version=__version__, docs_url=None, redoc_url=None)
    worker, metrics = _Worker(summarizer, config), Metrics()
    for path, (about, answer, request, result) in _POSTS.items():
        body = {
            "content": {"application/json": {"schema": request.model_json_schema()}},
            "required": True,
        }
        app.post(
            path,
            summary=about,
            operation_id=path[1:],
            response_model=result,
            response_class=HTMLResponse if result is None else app.router.default_response_class,
            responses={
                status: {
                    "description": cause,
                    "content": {
                        "application/json": {"schema": schemas.Problem.model_json_schema()}
                    },
                }
                for status, cause in _REFUSALS.items()
            },
            openapi_extra={"requestBody": body},
        )(worker.endpoint(answer, request))

    @app.get("/health")
    async def health() -> schemas.Health:
        return schemas.Health(status="ok", model=next(iter(models.values())), models=models)

    @app.get("/metrics", response_class=PlainTextResponse)
    async def read_metrics() -> Response:
        return Response(metrics.text(), media_type=CONTENT_TYPE_LATEST)

    @app.exception_handler(HTTPException)
    async def refuse(request: Request, error: HTTPException) -> Response:
        return problem(error.status_code, error.detail, dict(error.headers or {}))

    _add_page(app)
    paths = {*_POSTS, "/", "/health", "/metrics"}
    app.add_middleware(Gate, config=config, key=api_key(), metrics=metrics, paths=paths)
    return app


def warm(summarizer: Summarizer, language: str | None) -> dict[str, str]:
    """Load what requests will need. Returns each ready language's model, as a fingerprint."""
    only = language or summarizer.language
    models = {}
    for code in [only] if only else LANGUAGES:
        with suppress(*[] if only else [MissingExtra]):
            summary = summarizer.extract(load_language(code).sample, language=code, max_chars=60)
            render("result.html", summary=summary)
            models[code] = summary.model
    return models


def _add_page(app: FastAPI) -> None:
    page = render("page.html", methods=METHODS, sample=load_language("zh").sample)

    @app.get("/", include_in_schema=False)
    async def show_page() -> Response:
        return HTMLResponse(page, headers={"Content-Security-Policy": _PAGE_POLICY})

    @app.get("/assets/{name}", include_in_schema=False)
    async def show_asset(name: Literal["view.css", "page.css", "page.js"]) -> Response:
        return Response(
            asset(name), media_type="text/css" if name.endswith(".css") else "text/javascript"
        )


class _Worker:
    """Short articles are answered at once. Long ones wait for one thread, in a short queue."""

    def __init__(self, summarizer: Summarizer, config: Config) -> None:
        self._summarizer, self._language = summarizer, config.language
        self._thread = ThreadPoolExecutor(1)
        self._places = max(config.max_requests // 4, 1)

    def endpoint(self, answer: Answer, kind: type[BaseModel]) -> Callable[..., Any]:
        # FastAPI's own parsing would echo the article in its errors, and fail on a surrogate.
        async def respond(request: Request) -> Response:
            try:
                value = json.loads(request.scope["body"])
            except (ValueError, RecursionError) as error:
                return problem(400, f"the body is not valid JSON in UTF-8: {error}")
            try:
                return await self._run(answer, kind.model_validate(value))
            except ValidationError as error:
                return problem(422, describe(error))
            except SummarizerError as error:
                return problem(413 if isinstance(error, TooLong) else 422, error)

        return respond

    async def _run(self, answer: Answer, request: Any) -> Response:
        request.__dict__["language"] = request.language or self._language
        if not isinstance(request, schemas.BatchRequest) and len(request.text) <= _QUICK_LENGTH:
            return answer(self._summarizer, request)
        if not self._places:
            return problem(503, OVERLOADED, {"Retry-After": "1"})
        self._places -= 1
        try:
            return await asyncio.wrap_future(self._thread.submit(answer, self._summarizer, request))
        finally:
            self._places += 1
