"""A pool of processes on this machine."""

import multiprocessing
import os
import signal
import sys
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
        # A fork can copy a lock that one of PyTorch's threads holds, and CUDA cannot fork at all.
        context = multiprocessing.get_context(
            "spawn" if "summarizer.neural" in sys.modules else None
        )
        return ProcessPoolExecutor(self.size, context, _start_worker, (self._task,))


def use_one_thread() -> None:
    """For a process that is one worker of several."""
    threadpool_limits(1)
    os.environ["OMP_NUM_THREADS"] = os.environ["MKL_NUM_THREADS"] = "1"  # For what loads later.
    if torch := sys.modules.get("torch"):
        torch.set_num_threads(1)


def _start_worker(task: Callable[[list[Any]], list[Any]]) -> None:
    global _task
    _task = task
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle.
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    use_one_thread()
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    """After `kill -9` of the parent, a worker would otherwise wait for work forever."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _run(chunk: list[Any]) -> list[Any]:
    return _task(chunk)
