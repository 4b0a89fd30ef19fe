"""The workers of an existing Dask cluster, as a pool."""

import pickle
import uuid
from collections.abc import Callable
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


class ClusterPool:
    death: type[Exception] = distributed.KilledWorker

    def __init__(self, task: Callable[[list[Any]], list[Any]], address: str) -> None:
        self._address = address
        self._name = f"summarizer-{uuid.uuid4().hex}"
        try:
            self._client = distributed.Client(address, timeout=10, set_as_default=False)
        except (OSError, ValueError) as error:
            raise ClusterError(f"cannot reach the Dask scheduler at {address}: {error}") from error
        try:
            self.recover()
            self._client.register_plugin(_Holder(task), name=self._name)
        except ImportError as error:
            self._client.close()
            raise ClusterError(f"install topic-summarizer across the cluster: {error}") from error
        self.size = sum(self._client.nthreads().values())

    def submit(self, chunk: list[Any]) -> Any:
        # As bytes, the records are not searched one by one for other tasks.
        try:
            future = self._client.submit(_run, self._name, pickle.dumps(chunk), pure=False)
        except Exception as error:
            raise self.lost() from error
        return _Watched(future, self)

    def recover(self) -> None:
        """Dask restarts its own workers and moves their work; we only wait for one."""
        try:
            self._client.wait_for_workers(1, timeout=_PATIENCE)
        except (OSError, TimeoutError, AttributeError) as error:
            raise self.lost() from error

    def lost(self) -> ClusterError:
        return ClusterError(f"the Dask cluster at {self._address} has stopped, or has no workers")

    def close(self) -> None:
        if self._client.status == "running":
            self._client.unregister_worker_plugin(self._name)
        self._client.close()


class _Watched:
    """A future that does not wait forever on a cluster that has lost every worker."""

    def __init__(self, future: Any, pool: ClusterPool) -> None:
        self._future, self._pool = future, pool

    def result(self) -> Any:
        while True:
            try:
                return self._future.result(timeout=5)
            except distributed.TimeoutError:
                self._pool.recover()
            except (distributed.CancelledError, OSError) as error:
                raise self._pool.lost() from error


def _run(name: str, chunk: bytes) -> Any:
    return distributed.get_worker().plugins[name].task(pickle.loads(chunk))
