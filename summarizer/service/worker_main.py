"""Inside a worker process: load the model, then answer one job at a time until told to stop it."""

import _thread
import gc
import json
import os
import signal
import socket
import threading
import time
import traceback
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from types import FrameType

from summarizer.engine import Summarizer
from summarizer.errors import SummarizerError
from summarizer.methods import METHODS
from summarizer.parallel.local import use_one_thread
from summarizer.service import messages, schemas
from summarizer.service.offer import Offer, warm
from summarizer.service.replies import REFUSALS, Reply, failed, json_reply, problem, refusal
from summarizer.service.routes import ROUTES

_TRIES = 400  # The job may not have begun yet, or be in an import.


class _Stopped(BaseException):
    """Not an `Exception`, so that no library catches it."""


class _Brake:
    """Listens on a thread, so that it hears of a stop, or of the service's death, during a job."""

    def __init__(self, stops: socket.socket) -> None:
        self._running = self._finished = self._unwanted = 0  # Jobs, counted from 1.
        signal.signal(signal.SIGINT, self._interrupt)
        threading.Thread(target=self._listen, args=(stops,), daemon=True).start()

    def run(self, job: Callable[[], Reply | None]) -> Reply | None:
        """None if it was stopped."""
        try:
            self._running = self._finished + 1
            reply = job()
            self._running = 0
        except _Stopped:
            reply = None
        self._finished += 1
        return reply

    def _listen(self, stops: socket.socket) -> None:
        with suppress(EOFError, OSError), stops.makefile("rb") as stream:
            while True:
                self._unwanted = messages.read(stream)
                for _ in range(_TRIES):
                    if self._finished >= self._unwanted:
                        break
                    _thread.interrupt_main()
                    time.sleep(0.005)
        os._exit(0)

    def _interrupt(self, number: int, frame: FrameType | None) -> None:
        if 0 < self._running == self._unwanted and not _is_importing(frame):
            self._running = 0
            raise _Stopped


def main(jobs: socket.socket, stops: socket.socket) -> None:
    # A signal to the whole process group is the service's to handle.
    for name in {"SIGTERM", "SIGHUP"}.intersection(dir(signal)):
        signal.signal(getattr(signal, name), signal.SIG_IGN)
    brake = _Brake(stops)
    use_one_thread()
    with suppress(EOFError, ConnectionError), jobs.makefile("rb") as stream:
        summarizer, config = messages.read(stream)
        try:
            offer = warm(summarizer, config)
        except SummarizerError as error:
            return jobs.sendall(messages.packed(error))
        gc.freeze()
        jobs.sendall(messages.packed(offer))
        while True:
            reply = brake.run(partial(_reply, summarizer, offer, messages.read(stream)))
            jobs.sendall(messages.packed(reply))


def _reply(summarizer: Summarizer, offer: Offer, job: messages.Job) -> Reply | None:
    route = ROUTES[job.path]
    try:
        value = json.loads(job.body)
    except (ValueError, RecursionError) as error:
        return refusal("invalid_json", f"the body is not valid JSON in UTF-8: {error}")
    try:
        request = route.request.checked(value)
        if isinstance(request, schemas.KeywordsRequest):
            offer.keyword_methods.check(request.method)
        elif isinstance(request, schemas.SummaryChoices):
            offer.methods.check(request.method)
            request.settings = offer.settings(request.method, request.settings)
            if job.hurried and request.method in METHODS and METHODS[request.method].neural:
                return None
        answer = route.answer(summarizer, request)
        return json_reply(answer) if route.result else Reply(answer.encode(), 200, "text/html")
    except SummarizerError as error:
        body = problem(error)
        return json_reply(body, REFUSALS[body["code"]][0])
    except Exception as error:
        return failed(error)


def _is_importing(frame: FrameType | None) -> bool:
    """A module that is interrupted as it loads may never load again."""
    files = (caller.f_code.co_filename for caller, _ in traceback.walk_stack(frame))
    return any(file.startswith("<frozen importlib") for file in files)
