"""The workers, and whose turn it is.

There is one process more than may do long work, so a short request never waits for a long one.
A request's cost is not estimated: a small one is tried, and counts as long once it proves slow.
"""

import asyncio
from collections.abc import Coroutine
from typing import Any

import anyio

from summarizer.errors import SummarizerError
from summarizer.service.config import Config
from summarizer.service.messages import Job, packed
from summarizer.service.offer import Offer
from summarizer.service.replies import Reply, log, overloaded, refusal
from summarizer.service.worker import Worker

_SHORT_BODY = 50_000  # Bytes.
_SHORT_SECONDS = 0.05


class Pool:
    offer: Offer

    def __init__(self, config: Config) -> None:
        self._config = config
        self._setup = b""  # The model as it was loaded, whatever has become of its folder.
        self._workers: set[Worker] = set()
        self._idle: asyncio.Queue[Worker] = asyncio.Queue()
        self._long_turns = asyncio.Semaphore(config.workers)
        self._long_places = max(config.max_requests // 4, 1)
        self._loading = asyncio.Lock()
        self._tasks: set[asyncio.Task[None]] = set()

    @property
    def ready(self) -> bool:
        return any(worker.ready for worker in self._workers)

    async def load(self) -> None:
        """Start a new set of workers, and only when all are warm, retire any old ones."""
        async with self._loading:
            config = self._config
            setup = await asyncio.to_thread(lambda: packed((config.load_summarizer(), config)))
            new, self.offer = await self._start(config.workers + 1, setup)
            self._setup = setup
            for worker in self._workers.difference(new):
                worker.retire()
            for worker in new:
                self._in_background(self._keep(worker, setup))
            log.info("Serving the model %s", ", ".join(self.offer.models.values()))

    def reload(self) -> None:
        async def attempt() -> None:
            try:
                await self.load()
            except (SummarizerError, OSError) as error:
                log.error("The new model was refused, and the old one still serves: %s", error)

        self._in_background(attempt())

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*map(self._dismiss, list(self._workers)))

    async def answer(self, path: str, body: bytes) -> Reply:
        """Cancelling this drops the job, whether it is waiting or running."""
        deadline = anyio.current_time() + self._config.max_seconds
        try:
            if len(body) <= _SHORT_BODY and (reply := await self._short(path, body, deadline)):
                return reply
            return await self._long(path, body, deadline)
        except TimeoutError:
            return overloaded()

    async def _short(self, path: str, body: bytes, deadline: float) -> Reply | None:
        with (await self._take(deadline)).working(Job(path, body, hurried=True)) as reply:
            await asyncio.wait([reply], timeout=_SHORT_SECONDS)
            if reply.done():
                return reply.result()
            if self._long_turns.locked():
                return None
            async with self._long_turns:  # A turn is free, so it need not start over.
                return await self._in_time(reply)

    async def _long(self, path: str, body: bytes, deadline: float) -> Reply:
        if not self._long_places:
            return overloaded()
        self._long_places -= 1
        try:
            with anyio.fail_after(deadline - anyio.current_time()):
                await self._long_turns.acquire()
            try:
                with (await self._take(deadline)).working(Job(path, body)) as reply:
                    return await self._in_time(reply) or overloaded()
            finally:
                self._long_turns.release()
        finally:
            self._long_places += 1

    async def _in_time(self, reply: "asyncio.Future[Reply | None]") -> Reply | None:
        limit = self._config.max_seconds
        await asyncio.wait([reply], timeout=limit)
        if reply.done():
            return reply.result()
        cause = f"the work took over {limit:g} seconds; send less text, or choose a faster method"
        return refusal("too_costly", cause, limit=limit)

    async def _take(self, deadline: float) -> Worker:
        with anyio.fail_after(deadline - anyio.current_time()):
            while not (worker := await self._idle.get()).ready:
                pass  # It died or was retired as it waited.
        return worker

    async def _start(self, count: int, setup: bytes) -> tuple[list[Worker], Offer]:
        """All of them, or none."""
        new: list[Worker] = []
        try:
            for _ in range(count):
                new.append(Worker())
                self._workers.add(new[-1])
            return new, (await asyncio.gather(*(worker.load(setup) for worker in new)))[0]
        except (SummarizerError, OSError):
            await asyncio.gather(*map(self._dismiss, new))
            raise

    async def _keep(self, worker: Worker, setup: bytes) -> None:
        """Fill one place in the pool for as long as `setup` is the current one."""
        while True:
            await worker.serve(self._idle.put_nowait)
            await self._dismiss(worker)
            while not worker.ready:
                if setup is not self._setup:
                    return
                log.warning("A worker died, or would not stop; starting another")
                try:
                    (worker,), _ = await self._start(1, setup)
                except (SummarizerError, OSError) as error:
                    log.error("%s", error)
                    await asyncio.sleep(1)

    async def _dismiss(self, worker: Worker) -> None:
        await worker.close()
        self._workers.discard(worker)

    def _in_background(self, work: Coroutine[Any, Any, None]) -> None:
        self._tasks.add(task := asyncio.create_task(work))
        task.add_done_callback(self._tasks.discard)
