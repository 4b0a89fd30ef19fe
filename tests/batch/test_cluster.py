import subprocess
import sys
import time

import pytest

from summarizer import __version__
from tests.batch.helpers import start
from tests.samples import corpus


@pytest.fixture
def cluster(tmp_path):
    """A real scheduler and two workers on loopback, each in a folder of its own."""
    dask = [sys.executable, "-m", "dask"]
    common = [
        "--host",
        "127.0.0.1",
        "--no-dashboard",
        "--dashboard-address",
        "127.0.0.1:0",
        "--scheduler-file",
        tmp_path / "scheduler.json",
    ]
    quiet = {"stderr": subprocess.DEVNULL, "cwd": tmp_path}
    processes = [subprocess.Popen([*dask, "scheduler", "--port", "0", *common], **quiet)]
    processes += [
        subprocess.Popen([*dask, "worker", "--nthreads", "1", "--no-nanny", *common], **quiet)
        for _ in range(2)
    ]
    try:
        from distributed import Client

        with Client(scheduler_file=tmp_path / "scheduler.json", set_as_default=False) as client:
            client.wait_for_workers(2, timeout=60)
            yield client, *processes[:2]
    finally:
        for process in processes:
            process.kill()
            process.wait()


def test_a_cluster_survives_the_loss_of_a_worker(archive, cluster, tmp_path):
    from training import train

    (path, expected), (client, _, worker), output = archive, cluster, tmp_path / "out.jsonl"
    address = client.scheduler.address
    process = start(path, output, "--scheduler", address)
    worker.kill()
    assert process.poll() is None
    assert "8 failed" in process.communicate(timeout=120)[1]
    assert output.read_bytes() == expected

    quick = {"workers": 1, "epochs": 1, "passes": 1}
    remote = train(corpus(30), tmp_path / "remote", scheduler=address, **quick)
    assert remote.fingerprint == train(corpus(30), tmp_path / "local", **quick).fingerprint


def test_a_cluster_is_left_clean_and_its_faults_get_one_message(cli, archive, cluster, tmp_path):
    (path, expected), (client, scheduler, _), output = archive, cluster, tmp_path / "out.jsonl"
    remote = ["--scheduler", client.scheduler.address, "--quiet"]

    def models():
        names = client.run(lambda dask_worker: list(dask_worker.plugins)).values()
        return sum(name.startswith("summarizer") for found in names for name in found)

    def claim_release(release):
        one = list(client.nthreads())[:1]
        client.run(lambda: setattr(__import__("summarizer"), "__version__", release), workers=one)

    process = start(path, tmp_path / "killed.jsonl", *remote)
    assert models() == 2
    process.kill()
    process.communicate()
    deadline = time.monotonic() + 30
    while models():
        assert time.monotonic() < deadline
        time.sleep(0.05)

    claim_release("0.0.1")
    status, _, messages = cli("batch", path, "-o", output, *remote)
    assert status == 2 and "same release" in messages and "has 0.0.1" in messages
    claim_release(__version__)

    client.close()
    process = start(path, output, *remote)
    scheduler.kill()
    messages = process.communicate(timeout=60)[1]
    advice, error = messages.splitlines()
    assert process.returncode == 2 and "--resume" in advice and "has stopped" in error
    cli("batch", path, "-o", output, "--resume")
    assert output.read_bytes() == expected
