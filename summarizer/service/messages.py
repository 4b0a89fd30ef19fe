"""What the service and its workers say to each other, over sockets that only they hold."""

import asyncio
import pickle
from io import BufferedReader
from typing import Any, NamedTuple

_HEAD = 8  # Bytes that give the length of the rest.


class Job(NamedTuple):
    path: str
    body: bytes
    hurried: bool = False  # Decline it if it is sure to be slow.


def packed(message: object) -> bytes:
    data = pickle.dumps(message, pickle.HIGHEST_PROTOCOL)
    return len(data).to_bytes(_HEAD, "big") + data


def read(stream: BufferedReader) -> Any:
    size = int.from_bytes(stream.read(_HEAD), "big")
    if not size or len(data := stream.read(size)) < size:
        raise EOFError
    return pickle.loads(data)


async def receive(stream: asyncio.StreamReader) -> Any:
    size = int.from_bytes(await stream.readexactly(_HEAD), "big")
    return pickle.loads(await stream.readexactly(size))
