"""Start the service on uvicorn."""

import asyncio
import gc
import ipaddress
import signal
import socket
from contextlib import suppress

import uvicorn

from summarizer.errors import InvalidValue, check_number
from summarizer.service.app import create_app
from summarizer.service.config import API_KEY_VARIABLE, Config, api_key
from summarizer.service.pool import Pool

_SHUTDOWN_SECONDS = 60


def serve(config: Config, host: str, port: int, *, no_auth: bool = False) -> None:
    check_number("port", port, 0, 65535)
    if not (api_key() or no_auth or _is_loopback(host)):
        raise InvalidValue(
            f"to listen on {host!r}, set a key in {API_KEY_VARIABLE}, or pass --no-auth to let "
            "anyone who can reach it use it"
        )
    _Server(config, host, port).run()


class _Server(uvicorn.Server):
    def __init__(self, config: Config, host: str, port: int) -> None:
        self._pool = Pool(config)
        super().__init__(
            uvicorn.Config(
                create_app(config, self._pool),
                host,
                port,
                access_log=False,  # An address may carry an article in its query.
                ws="none",
                lifespan="off",
                timeout_graceful_shutdown=_SHUTDOWN_SECONDS,
            )
        )

    async def serve(self, sockets: list[socket.socket] | None = None) -> None:
        """It listens only once the workers are warm."""
        loop = asyncio.get_running_loop()
        loading = loop.create_task(self._pool.load())
        # uvicorn takes SIGTERM over while it serves, and passes it on when it is done.
        signal.signal(signal.SIGTERM, lambda *_: loop.call_soon_threadsafe(loading.cancel))
        if hasattr(signal, "SIGHUP"):
            loop.add_signal_handler(signal.SIGHUP, self._pool.reload)
        try:
            await asyncio.wait([loading])
            with suppress(asyncio.CancelledError):
                loading.result()
                gc.freeze()
                await super().serve(sockets)
        except SystemExit as exit:  # uvicorn's way to say that it could not bind.
            address = f"{self.config.host} port {self.config.port}"
            raise InvalidValue(f"cannot listen on {address}: {exit.__context__}") from exit
        finally:
            await self._pool.close()


def _is_loopback(host: str) -> bool:
    try:
        addresses = [str(found[4][0]) for found in socket.getaddrinfo(host, None)]
    except (OSError, UnicodeError):
        return False
    return all(ipaddress.ip_address(address).is_loopback for address in addresses)
