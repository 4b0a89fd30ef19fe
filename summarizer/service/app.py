"""The application: the schema of every endpoint, and those that need no worker."""

from collections import defaultdict
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.responses import HTMLResponse, JSONResponse, PlainTextResponse
from prometheus_client import CONTENT_TYPE_LATEST
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp

from summarizer import __version__
from summarizer.service import schemas
from summarizer.service.config import Config, api_key
from summarizer.service.gate import Gate, response
from summarizer.service.metrics import Metrics
from summarizer.service.pool import Pool
from summarizer.service.replies import REFUSALS, refusal
from summarizer.service.routes import ROUTES
from summarizer.text.markup import MARKUPS
from summarizer.view import assets, render

_PAGE_POLICY = "default-src 'self'; img-src data:; base-uri 'none'; frame-ancestors 'none'"


def create_app(config: Config, pool: Pool) -> ASGIApp:
    # The usual documentation pages load scripts from other sites.
    app = FastAPI(title="topic-summarizer", version=__version__, docs_url=None, redoc_url=None)
    key, metrics = api_key(), Metrics()
    _describe_posts(app)

    @app.get("/health", response_model=schemas.Health, responses=_refusals(503))
    async def health() -> Any:
        if not pool.ready:
            return response(refusal("overloaded", "no worker is ready"))
        offer = pool.offer
        return schemas.Health(
            status="ok",
            model=next(iter(offer.models.values())),
            models=offer.models,
            methods=offer.methods.ready,
            keyword_methods=offer.keyword_methods.ready,
        )

    @app.get("/metrics", response_class=PlainTextResponse, responses=_refusals(401))
    async def read_metrics() -> Response:
        return Response(metrics.text(), media_type=CONTENT_TYPE_LATEST)

    @app.get("/", include_in_schema=False)
    async def show_page() -> Response:
        page = render("page.html", offer=pool.offer, markups=MARKUPS, needs_key=bool(key))
        return HTMLResponse(page, headers={"Content-Security-Policy": _PAGE_POLICY})

    @app.get("/assets/{name}", include_in_schema=False)
    async def show_asset(name: str) -> Response:
        if name not in assets():
            raise HTTPException(404)
        media_type = "text/css" if name.endswith(".css") else "text/javascript"
        return Response(assets()[name], media_type=media_type)

    @app.exception_handler(HTTPException)
    async def refuse(request: Request, error: HTTPException) -> Response:
        code = "verb_not_allowed" if error.status_code == 405 else "not_found"
        return response(refusal(code, error.detail), dict(error.headers or {}))

    return Gate(app, config, key, pool, metrics)


def _describe_posts(app: FastAPI) -> None:
    """For the schema, and to refuse other verbs. The gate answers them."""
    for path, route in ROUTES.items():
        app.add_api_route(
            path,
            lambda: None,
            methods=["POST"],
            summary=route.about,
            operation_id=path[1:],
            response_model=route.result,
            response_class=JSONResponse if route.result else HTMLResponse,
            responses=_refusals(400, 401, 408, 413, 422, 503),
            openapi_extra={"requestBody": {**_content(route.request), "required": True}},
        )


def _refusals(*statuses: int) -> dict[int | str, dict[str, Any]]:
    causes = defaultdict(list)
    for code, (status, cause) in REFUSALS.items():
        causes[status].append(f"`{code}`: {cause}.")
    return {s: {"description": " ".join(causes[s]), **_content(schemas.Problem)} for s in statuses}


def _content(body: Any) -> dict[str, Any]:
    return {"content": {"application/json": {"schema": body.model_json_schema()}}}
