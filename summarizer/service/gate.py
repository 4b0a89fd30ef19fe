"""What every request passes first: the key, the limits on load and size, and the metrics."""

import asyncio
import hmac
import time

import anyio
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from summarizer.service.config import Config
from summarizer.service.metrics import Metrics
from summarizer.service.pool import Pool
from summarizer.service.replies import Reply, failed, overloaded, refusal
from summarizer.service.routes import ROUTES

BODY_TIMEOUT = 30  # Seconds.

_HUNG_UP = Reply(b"", 499)  # As nginx counts it. Nobody is left to read it.
_PATHS = {*ROUTES, "/", "/health", "/metrics"}
_CLOSE = {"Connection": "close"}  # The rest of a refused body is never read.
_HEADERS = {
    401: {"WWW-Authenticate": "Bearer"},
    408: _CLOSE,
    413: _CLOSE,
    503: {"Retry-After": "1"},
}


def response(reply: Reply, headers: dict[str, str] | None = None) -> Response:
    headers = headers or _HEADERS.get(reply.status)
    return Response(reply.body, reply.status, headers, reply.media_type)


class Gate:
    """Plain ASGI, which takes a job straight to the pool: a framework's layers would cost more
    than a summary does, and would echo the article in their errors."""

    def __init__(self, app: ASGIApp, config: Config, key: str, pool: Pool, metrics: Metrics):
        self._app, self._config, self._key = app, config, key.encode()
        self._pool, self._metrics = pool, metrics
        self._running = 0

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        began, status, path = time.perf_counter(), 0, scope["path"]

        async def watched(message: Message) -> None:
            nonlocal status
            status = message.get("status", status)
            await send(message)

        self._running += 1
        try:
            reply = await self._reply(scope, receive)
            await (response(reply) if reply else self._app)(scope, receive, watched)
        except Exception as error:
            reply = failed(error)
            if not status:
                await response(reply)(scope, receive, watched)
        finally:
            self._running -= 1
            seconds = time.perf_counter() - began
            self._metrics.record(path if path in _PATHS else "other", status, seconds)

    async def _reply(self, scope: Scope, receive: Receive) -> Reply | None:
        """None leaves the request to the application."""
        path, posting, headers = scope["path"], scope["method"] == "POST", dict(scope["headers"])
        if self._key and (posting or path == "/metrics") and (refused := self._check_key(headers)):
            return refused
        if not posting or path not in ROUTES:
            return None
        if self._running > self._config.max_requests:
            return overloaded()
        body = await self._read(receive, int(headers.get(b"content-length", 0)))
        if isinstance(body, Reply):
            return body
        work = asyncio.ensure_future(self._pool.answer(path, body))
        hang_up = asyncio.ensure_future(receive())  # After the body, nothing else can come.
        try:
            await asyncio.wait([work, hang_up], return_when=asyncio.FIRST_COMPLETED)
            return work.result() if work.done() else _HUNG_UP
        finally:
            work.cancel()
            hang_up.cancel()

    async def _read(self, receive: Receive, declared: int) -> bytes | Reply:
        limit, size, pieces = self._config.max_body, 0, []
        with anyio.move_on_after(BODY_TIMEOUT):
            while max(size, declared) <= limit:
                if (message := await receive())["type"] == "http.disconnect":
                    return _HUNG_UP
                pieces.append(message["body"])
                size += len(pieces[-1])
                if size <= limit and not message.get("more_body"):
                    return b"".join(pieces)
            cause = f"the body is over the limit of {limit:,} bytes"
            return refusal("body_too_large", cause, limit=limit)
        cause = f"the body did not arrive within {BODY_TIMEOUT} seconds"
        return refusal("body_too_slow", cause, limit=BODY_TIMEOUT)

    def _check_key(self, headers: dict[bytes, bytes]) -> Reply | None:
        scheme, _, token = headers.get(b"authorization", b"").partition(b" ")
        offered = (headers.get(b"x-api-key", b""), token if scheme.lower() == b"bearer" else b"")
        if not any(offered):
            return refusal("key_missing", "send the API key in X-API-Key, or as a bearer token")
        if not any(hmac.compare_digest(key, self._key) for key in offered):
            return refusal("key_wrong", "the API key is wrong")
        return None
