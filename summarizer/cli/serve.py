"""`summarizer serve`."""

from argparse import Namespace
from typing import Any

from summarizer.cli import arguments
from summarizer.cli.runner import OK, add_command
from summarizer.languages import LANGUAGES
from summarizer.service.config import API_KEY_VARIABLE, MAX_LENGTH, Config


def add_commands(commands: Any) -> None:
    parser = add_command(commands, "serve", "start the HTTP service and its page", _serve)
    parser.add_argument("--host", default="127.0.0.1", help="default: %(default)s")
    parser.add_argument("--port", type=int, default=8000, help="default: %(default)s")
    parser.add_argument("--workers", type=int, default=1, metavar="N", help="processes (1)")
    parser.add_argument(
        "--no-auth", action="store_true", help=f"allow a public host without {API_KEY_VARIABLE}"
    )
    parser.add_argument(
        "--language", choices=LANGUAGES, help="load only this; default: every one installed"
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
        help="at once, in each worker (%(default)s)",
    )
    parser.add_argument(
        "--encoder", metavar="NAME", help="load this one for summrank, at the start"
    )
    arguments.add_model(parser, MAX_LENGTH)


def _serve(options: Namespace) -> int:
    from summarizer.service.server import serve

    config = Config(
        arguments.model_arguments(options),
        options.language,
        options.max_body,
        options.max_requests,
        options.encoder,
    )
    serve(config, options.host, options.port, options.workers, no_auth=options.no_auth)
    return OK
