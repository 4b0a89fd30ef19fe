"""`summarizer serve`."""

from argparse import Namespace
from typing import Any

from summarizer._util.extras import require
from summarizer.cli import arguments
from summarizer.cli.runner import OK, add_command
from summarizer.languages import LANGUAGES
from summarizer.methods import SummRank
from summarizer.service.config import API_KEY_VARIABLE, MAX_LENGTH, Config


def add_commands(commands: Any) -> None:
    parser = add_command(commands, "serve", "start the HTTP service and its page", _serve)
    parser.add_argument("--host", default="127.0.0.1", help="default: %(default)s")
    parser.add_argument("--port", type=int, default=8000, help="default: %(default)s")
    parser.add_argument(
        "--workers", type=int, default=1, metavar="N", help="long requests that run at once (1)"
    )
    parser.add_argument(
        "--no-auth", action="store_true", help=f"allow a public host without {API_KEY_VARIABLE}"
    )
    parser.add_argument(
        "--language", choices=LANGUAGES, help="serve only this; default: every one installed"
    )
    parser.add_argument(
        "--max-body",
        type=int,
        default=Config.max_body,
        metavar="BYTES",
        help="default: %(default)s",
    )
    parser.add_argument(
        "--max-requests",
        type=int,
        default=Config.max_requests,
        metavar="N",
        help="running or waiting at once (%(default)s)",
    )
    parser.add_argument(
        "--max-seconds",
        type=float,
        default=Config.max_seconds,
        metavar="S",
        help="of work on one request, and of its wait for a worker (%(default)s)",
    )
    parser.add_argument(
        "--encoder",
        nargs="?",
        const=SummRank().encoder,
        metavar="NAME",
        help="serve summrank, with this encoder or else its usual one",
    )
    arguments.add_model(parser, MAX_LENGTH)


def _serve(options: Namespace) -> int:
    for module in ("fastapi", "prometheus_client", "uvicorn"):
        require(module, "server")
    from summarizer.service.server import serve

    config = Config(
        summarizer=arguments.model_arguments(options),
        language=options.language,
        encoder=options.encoder,
        workers=options.workers,
        max_body=options.max_body,
        max_requests=options.max_requests,
        max_seconds=options.max_seconds,
    )
    serve(config, options.host, options.port, no_auth=options.no_auth)
    return OK
