"""Inside a worker process: load the model, then answer one job at a time until told to stop it."""

import _thread
import gc
import json
import os
import signal
import socket
import threading
import traceback
from contextlib import suppress
from queue import SimpleQueue
from types import FrameType
from typing import Any

from summarizer.engine import Summarizer
from summarizer.errors import SummarizerError
from summarizer.methods import METHODS
from summarizer.parallel.local import use_one_thread
from summarizer.service import messages, schemas
from summarizer.service.offer import Offer, warm
from summarizer.service.replies import REFUSALS, Reply, failed, json_reply, problem, refusal
from summarizer.service.routes import ROUTES


class _Stopped(BaseException):
    """Not an `Exception`, so that no library catches it."""


class _Inbox:
    """Reads on a thread, so that it hears of a stop, or of the service's death, during a job."""

    def __init__(self, connection: socket.socket) -> None:
        self.messages: SimpleQueue[Any] = SimpleQueue()
        self.working = False  # The main thread may be interrupted.
        self.answered = threading.Event()
        self._stopping = False
        signal.signal(signal.SIGINT, self._interrupt)
        threading.Thread(target=self._listen, args=(connection,), daemon=True).start()

    def _listen(self, connection: socket.socket) -> None:
        try:
            stream = connection.makefile("rb")
            while True:
                if (message := messages.read(stream)) != messages.STOP:
                    self.answered.clear()
                    self.messages.put(message)
                    continue
                self._stopping = True
                while not self.answered.wait(0.005):
                    _thread.interrupt_main()
                self._stopping = False
        except (EOFError, OSError):
            pass
        except Exception:
            traceback.print_exc()
        os._exit(0)

    def _interrupt(self, number: int, frame: FrameType | None) -> None:
        if self.working and self._stopping and not _is_importing(frame):
            self.working = False
            raise _Stopped


def main(connection: socket.socket) -> None:
    # A signal to the whole process group is the service's to handle.
    for name in {"SIGTERM", "SIGHUP"}.intersection(dir(signal)):
        signal.signal(getattr(signal, name), signal.SIG_IGN)
    inbox = _Inbox(connection)
    use_one_thread()
    with suppress(ConnectionError):
        summarizer, config = inbox.messages.get()
        try:
            offer = warm(summarizer, config)
        except SummarizerError as error:
            return connection.sendall(messages.packed(error))
        gc.freeze()
        connection.sendall(messages.packed(offer))
        while True:
            job, reply = inbox.messages.get(), None
            with suppress(_Stopped):
                inbox.working = True
                reply = _reply(summarizer, offer, job)
                inbox.working = False
            inbox.answered.set()
            connection.sendall(messages.packed(reply))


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
