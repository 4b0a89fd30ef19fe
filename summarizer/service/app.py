"""The endpoints."""

from contextlib import suppress
from typing import Any, Literal

from fastapi import FastAPI, Request, Response
from fastapi.responses import HTMLResponse, PlainTextResponse
from fastapi.routing import APIRoute
from prometheus_client import CONTENT_TYPE_LATEST
from pydantic import BaseModel
from starlette.exceptions import HTTPException

from summarizer import __version__
from summarizer._util.extras import MissingExtra
from summarizer.engine import Summarizer
from summarizer.languages import LANGUAGES, load_language
from summarizer.methods import METHODS
from summarizer.service import answers, schemas
from summarizer.service.answers import problem
from summarizer.service.config import Config, api_key
from summarizer.service.gate import Gate
from summarizer.service.metrics import Metrics
from summarizer.service.worker import Answer, Worker
from summarizer.view import asset, render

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


class _BareRoute(APIRoute):
    """In the schema like any other, but called directly: it has no parameters to resolve."""

    def get_route_handler(self) -> Any:
        return self.endpoint


def create_app(config: Config | None = None) -> FastAPI:
    """It returns only when the model is warm, so a worker that listens is ready."""
    config = config or Config.from_environment()
    summarizer = Summarizer(**config.summarizer)
    models = warm(summarizer, config.language)
    config.load_encoder()
    # The usual documentation pages load scripts from other sites.
    app = FastAPI(title="topic-summarizer", version=__version__, docs_url=None, redoc_url=None)
    worker, metrics = Worker(summarizer, config), Metrics()
    for path, (about, answer, request, result) in _POSTS.items():
        body = {
            "content": {"application/json": {"schema": request.model_json_schema()}},
            "required": True,
        }
        app.router.add_api_route(
            path,
            worker.endpoint(answer, request),
            methods=["POST"],
            route_class_override=_BareRoute,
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
        )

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
