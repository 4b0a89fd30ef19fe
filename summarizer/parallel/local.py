"""A pool of processes on this machine."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import Any

from threadpoolctl import threadpool_limits

_task: Callable[[list[Any]], list[Any]]


class LocalPool:
    death: type[Exception] = BrokenProcessPool

    def __init__(self, task: Callable[[list[Any]], list[Any]], size: int) -> None:
        self.size = size
        self._task = task
        self._executor = self._start()

    def submit(self, chunk: list[Any]) -> "Future[list[Any]]":
        try:
            return self._executor.submit(_run, chunk)
        except BrokenProcessPool as error:
            failed: Future[list[Any]] = Future()
            failed.set_exception(error)
            return failed

    def recover(self) -> None:
        self.close()
        self._executor = self._start()

    def close(self) -> None:
        self._executor.shutdown(cancel_futures=True)

    def _start(self) -> ProcessPoolExecutor:
        return ProcessPoolExecutor(self.size, initializer=_start_worker, initargs=(self._task,))


def _start_worker(task: Callable[[list[Any]], list[Any]]) -> None:
    global _task
    _task = task
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle.
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    threadpool_limits(1)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    """After `kill -9` of the parent, a worker would otherwise wait for work forever."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _run(chunk: list[Any]) -> list[Any]:
    return _task(chunk)
