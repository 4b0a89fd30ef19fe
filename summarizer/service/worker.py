"""A worker process, as the service sees it."""

import asyncio
import multiprocessing
import socket
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from summarizer.errors import SummarizerError
from summarizer.service import messages, worker_main
from summarizer.service.offer import Offer
from summarizer.service.replies import Reply, refusal

_STOP_SECONDS = 2  # Then it is killed: Python cannot interrupt a call into compiled code.


class Worker:
    def __init__(self) -> None:
        (self._jobs, jobs), (self._stops, stops) = socket.socketpair(), socket.socketpair()
        # A fork would hold the service's port and its clients' connections.
        spawn = multiprocessing.get_context("spawn")
        self._process = spawn.Process(target=worker_main.main, args=(jobs, stops))
        with jobs, stops:
            self._process.start()
        self._writer: asyncio.StreamWriter | None = None
        self._reply: asyncio.Future[Reply | None] | None = None  # To the job in hand.
        self._killing: asyncio.TimerHandle | None = None
        self._given = 0  # Jobs. A stop names its job, since it may arrive after the next.
        self.ready = False  # It is loaded and alive, and may be given jobs.

    async def load(self, setup: bytes) -> Offer:
        try:
            self._reader, self._writer = await asyncio.open_connection(sock=self._jobs)
            self._writer.write(setup)
            offer: Offer | SummarizerError = await messages.receive(self._reader)
        except (EOFError, OSError):
            offer = SummarizerError("a worker died as it loaded the model; check the free memory")
        if isinstance(offer, SummarizerError):
            raise offer
        self.ready = True
        return offer

    async def serve(self, on_idle: Callable[["Worker"], None]) -> None:
        """Pass on its replies until it dies, or is retired and has finished."""
        with suppress(EOFError, OSError):
            while self.ready:
                on_idle(self)
                self._finish(await messages.receive(self._reader))
        self._finish(refusal("internal", "the worker died during this request"))
        self.kill()

    @contextmanager
    def working(self, job: messages.Job) -> Iterator["asyncio.Future[Reply | None]"]:
        """Leaving the block before the reply has come stops the work."""
        loop = asyncio.get_running_loop()
        reply = self._reply = loop.create_future()
        self._given += 1
        if self._writer and not self._writer.is_closing():
            self._writer.write(messages.packed(job))
        try:
            yield reply
        finally:
            if not reply.done():
                with suppress(OSError):  # It has just died.
                    self._stops.sendall(messages.packed(self._given))
                self._killing = loop.call_later(_STOP_SECONDS, self.kill)

    def retire(self) -> None:
        self.ready = False
        if not self._reply:
            self.kill()

    def kill(self) -> None:
        self.ready = False
        self._process.kill()

    async def close(self) -> None:
        self.kill()
        (self._writer or self._jobs).close()
        self._stops.close()
        while self._process.is_alive():  # Asking is also what clears it from the process table.
            await asyncio.sleep(0.01)

    def _finish(self, reply: Reply | None) -> None:
        if self._reply:
            self._reply.set_result(reply)
        if self._killing:
            self._killing.cancel()
        self._reply = self._killing = None
