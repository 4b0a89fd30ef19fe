"""Start the service on uvicorn."""

import gc
import ipaddress
import os
import signal
import socket
import sys
import tempfile
from typing import Any

from summarizer._util.extras import require
from summarizer.engine import Summarizer
from summarizer.errors import InvalidValue, check_count, check_number
from summarizer.service.config import API_KEY_VARIABLE, Config, api_key

_SHUTDOWN_SECONDS = 60


def serve(config: Config, host: str, port: int, workers: int, *, no_auth: bool = False) -> None:
    check_count("workers", workers)
    check_number("port", port, 0, 65535)
    if not (api_key() or no_auth or _is_loopback(host)):
        raise InvalidValue(
            f"to listen on {host!r}, set a key in {API_KEY_VARIABLE}, or pass --no-auth to let "
            "anyone who can reach it use it"
        )
    # A fault in a worker would show as a traceback, over and over.
    Summarizer(**config.summarizer).split_sentences("", language=config.language)
    config.load_encoder()
    config.export()
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))  # uvicorn passes it on when it is done.
    with tempfile.TemporaryDirectory(prefix="summarizer-metrics-") as folder:
        os.environ["PROMETHEUS_MULTIPROC_DIR"] = folder  # It is read on import.
        for module in ("fastapi", "prometheus_client"):
            require(module, "server")
        require("uvicorn", "server").run(
            f"{__name__}:worker_app",
            factory=True,
            host=host,
            port=port,
            workers=workers,
            access_log=False,  # An address may carry an article in its query.
            ws="none",
            timeout_graceful_shutdown=_SHUTDOWN_SECONDS,
            timeout_worker_healthcheck=_SHUTDOWN_SECONDS,
        )


def worker_app() -> Any:
    from summarizer.parallel.local import use_one_thread
    from summarizer.service.app import create_app

    app = create_app()
    use_one_thread()
    # numpy hands the GIL over often; a short article must get it back soon from a long one.
    sys.setswitchinterval(0.0002)
    gc.freeze()
    return app


def _is_loopback(host: str) -> bool:
    try:
        addresses = [str(found[4][0]) for found in socket.getaddrinfo(host, None)]
    except (OSError, UnicodeError):
        return False
    return all(ipaddress.ip_address(address).is_loopback for address in addresses)
