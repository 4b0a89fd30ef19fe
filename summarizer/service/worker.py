"""Schedule one process's work: short articles at once, long ones on a thread with a short queue."""

import asyncio
import json
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from fastapi import Request, Response
from pydantic import BaseModel, ValidationError

from summarizer.engine import Summarizer
from summarizer.errors import SummarizerError, TooLong
from summarizer.methods import METHODS, SummRank
from summarizer.service.answers import Steps, describe, problem
from summarizer.service.config import Config
from summarizer.service.gate import overloaded
from summarizer.service.schemas import Text

Answer = Callable[[Summarizer, Any], Steps]

_QUICK_LENGTH = 5000  # Characters that take less time than a hand-over to a thread is worth.


def _is_quick(request: Any) -> bool:
    is_neural = request.method in METHODS and METHODS[request.method].neural
    return isinstance(request, Text) and len(request.text) <= _QUICK_LENGTH and not is_neural


class Worker:
    def __init__(self, summarizer: Summarizer, config: Config) -> None:
        self._summarizer, self._config = summarizer, config
        self._thread = ThreadPoolExecutor(1)
        self._places = max(config.max_requests // 4, 1)
        self._running_here = 0

    def endpoint(
        self, answer: Answer, kind: type[BaseModel]
    ) -> Callable[[Request], Awaitable[Response]]:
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
        request.language = request.language or self._config.language
        if request.method == SummRank.name and self._config.encoder:
            request.settings = {**(request.settings or {}), "encoder": self._config.encoder}
        steps = answer(self._summarizer, request)
        if _is_quick(request):
            return await self._run_here(steps)
        if not self._places:
            return overloaded()
        self._places -= 1
        try:
            return await asyncio.wrap_future(self._thread.submit(lambda: next(filter(None, steps))))
        finally:
            self._places += 1

    async def _run_here(self, steps: Steps) -> Response:
        """Requests that arrive together go through each step together, as a batch does."""
        self._running_here += 1
        try:
            await asyncio.sleep(0)
            while (response := next(steps)) is None:
                if self._running_here > 1:
                    await asyncio.sleep(0)
            return response
        finally:
            self._running_here -= 1
