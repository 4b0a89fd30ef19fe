"""The workers of an existing Dask cluster, as a pool."""

import pickle
import uuid
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib import import_module
from socket import gethostname
from typing import Any

from summarizer._util.extras import require
from summarizer.errors import SummarizerError

distributed = require("distributed", "dask")

_PATIENCE = 60  # Seconds to wait for a worker, when the cluster has none.


class ClusterError(SummarizerError):
    """The cluster cannot be reached, or cannot run this package."""


class _Holder(distributed.WorkerPlugin):  # type: ignore[name-defined,misc]
    """Brings the task, with its model, to each worker once, including any that joins later."""

    def __init__(self, task: Callable[[list[Any]], list[Any]]) -> None:
        self.pickled = pickle.dumps(task)

    def setup(self, worker: Any) -> None:
        self.task = pickle.loads(self.pickled)


class _Janitor(distributed.SchedulerPlugin):  # type: ignore[name-defined,misc]
    """Takes the model off the workers when its client goes, even one that was killed."""

    def __init__(self, name: str, client: str) -> None:
        self.name, self._client = name, client

    def remove_client(self, scheduler: Any, client: str) -> None:
        if client == self._client:
            scheduler.loop.add_callback(self._clean, scheduler)

    async def _clean(self, scheduler: Any) -> None:
        scheduler.remove_plugin(self.name)
        if self.name in scheduler.worker_plugins:
            await scheduler.unregister_worker_plugin(None, self.name)


class ClusterPool:
    death: type[Exception] = distributed.KilledWorker

    def __init__(self, task: Callable[[list[Any]], list[Any]], address: str) -> None:
        self._address = address
        self._name = f"summarizer-{uuid.uuid4().hex}"
        self._check_release, self._run = _remote_functions(self._name)
        try:
            self._client = distributed.Client(address, timeout=10, set_as_default=False)
        except (OSError, ValueError) as error:
            raise ClusterError(f"cannot reach the Dask scheduler at {address}: {error}") from error
        try:
            self.size = self._install(task)
        except BaseException:
            self.close()
            raise

    def _install(self, task: Callable[[list[Any]], list[Any]]) -> int:
        """The number of threads that now hold the task."""
        self.recover()
        with self.explaining():
            self._client.run(self._check_release, "a worker")
            self._client.run_on_scheduler(self._check_release, "the scheduler")
            self._client.register_plugin(_Janitor(self._name, self._client.id), name=self._name)
            self._client.register_plugin(_Holder(task), name=self._name)
            return int(sum(self._client.nthreads().values()))

    def submit(self, chunk: list[Any]) -> Any:
        # As bytes, the records are not searched one by one for other tasks.
        try:
            future = self._client.submit(self._run, pickle.dumps(chunk), pure=False)
        except Exception as error:
            raise self.lost() from error
        return _Watched(future, self)

    def recover(self) -> None:
        """Dask restarts its own workers and moves their work; we only wait for one."""
        try:
            self._client.wait_for_workers(1, timeout=_PATIENCE)
        except Exception as error:  # Once its scheduler has gone, a client raises all sorts.
            raise self.lost() from error

    def lost(self) -> ClusterError:
        return ClusterError(f"the Dask cluster at {self._address} has stopped, or has no workers")

    @contextmanager
    def explaining(self) -> Iterator[None]:
        try:
            yield
        except SummarizerError:
            raise
        except ImportError as error:
            raise ClusterError(
                f"install the same release of topic-summarizer across the cluster: {error}"
            ) from error
        except Exception as error:
            cut_off = isinstance(error, distributed.CancelledError | OSError)
            if cut_off or self._client.status != "running":
                raise self.lost() from error
            raise

    def close(self) -> None:
        self._client.close()


class _Watched:
    """A future that does not wait forever on a cluster that has lost every worker."""

    def __init__(self, future: Any, pool: ClusterPool) -> None:
        self._future, self._pool = future, pool

    def result(self) -> Any:
        with self._pool.explaining():
            while True:
                try:
                    return self._future.result(timeout=5)
                except distributed.TimeoutError:
                    self._pool.recover()


def _remote_functions(name: str) -> tuple[Callable[[str], None], Callable[[bytes], Any]]:
    """Nested functions travel as code, so these run alike whatever release a machine has."""
    ours = import_module("summarizer").__version__

    def check_release(machine: str) -> None:
        if (theirs := import_module("summarizer").__version__) != ours:
            raise ImportError(f"{machine} on {gethostname()} has {theirs}, and this is {ours}")

    def run(chunk: bytes) -> Any:
        check_release("a worker")  # It may have joined since the start.
        return distributed.get_worker().plugins[name].task(pickle.loads(chunk))

    return check_release, run
