"""What every request passes first: the key, the limits on load and size, and the metrics."""

import asyncio
import hmac
import logging
import time
import traceback
from collections.abc import Collection

import anyio
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from summarizer.service.answers import problem
from summarizer.service.config import Config
from summarizer.service.metrics import Metrics

BODY_TIMEOUT = 30  # Seconds.

_CLOSE = {"Connection": "close"}  # The rest of a refused body is never read.


def overloaded() -> Response:
    return problem(503, "the service is overloaded; try again shortly", {"Retry-After": "1"})


class Gate:
    """Plain ASGI: Starlette's middleware class would cost more than a summary does."""

    def __init__(
        self, app: ASGIApp, config: Config, key: str, metrics: Metrics, paths: Collection[str]
    ) -> None:
        self._app, self._config, self._key = app, config, key.encode()
        self._metrics, self._paths = metrics, paths
        self._running = 0

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        began, status = time.perf_counter(), 0
        path = scope["path"].removeprefix(scope.get("root_path", ""))

        async def watched(message: Message) -> None:
            nonlocal status
            status = message.get("status", status)
            await send(message)

        self._running += 1
        try:
            app = await self._admit(scope, receive, path)
            await app(scope, receive, watched)
        except Exception as error:
            # An exception's message may quote the article, so only its type and place are logged.
            place = "".join(traceback.format_tb(error.__traceback__))
            logging.getLogger("uvicorn.error").error(
                "%s in a request:\n%s", type(error).__name__, place
            )
            if not status:
                await problem(500, "internal error")(scope, receive, watched)
        finally:
            self._running -= 1
            self._metrics.record(
                path if path in self._paths else "other", status, time.perf_counter() - began
            )
        return None

    async def _admit(self, scope: Scope, receive: Receive, path: str) -> ASGIApp:
        """The application, with the body read; or else a refusal."""
        posting, headers = scope["method"] == "POST", dict(scope["headers"])
        if self._key and (posting or path == "/metrics") and not self._has_key(headers):
            cause = "send the API key in X-API-Key, or as a bearer token"
            return problem(401, cause, {"WWW-Authenticate": "Bearer"})
        if not posting:
            return self._app
        if self._running > self._config.max_requests:
            return overloaded()
        limit, size, pieces = self._config.max_body, 0, []
        declared = int(headers.get(b"content-length", 0))
        with anyio.move_on_after(BODY_TIMEOUT):
            while max(size, declared) <= limit:
                if (message := await receive())["type"] == "http.disconnect":
                    return problem(400, "the client hung up")
                pieces.append(message["body"])
                size += len(pieces[-1])
                if size <= limit and not message.get("more_body"):
                    scope["body"] = b"".join(pieces)
                    # Let in the others that have arrived, so that they count toward the limit.
                    await asyncio.sleep(0)
                    return self._app
            return problem(413, f"the body is over the limit of {limit:,} bytes", _CLOSE)
        return problem(408, f"the body did not arrive within {BODY_TIMEOUT} seconds", _CLOSE)

    def _has_key(self, headers: dict[bytes, bytes]) -> bool:
        scheme, _, token = headers.get(b"authorization", b"").partition(b" ")
        offered = (headers.get(b"x-api-key", b""), token if scheme.lower() == b"bearer" else b"")
        return any(hmac.compare_digest(key, self._key) for key in offered)
