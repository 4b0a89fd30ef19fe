"""What goes back to a client: an answer, or a refusal with a stable code."""

import json
import logging
import traceback
from typing import Any, NamedTuple

from summarizer.errors import SummarizerError

REFUSALS = {
    "invalid_json": (400, "The body is not JSON in UTF-8"),
    "key_missing": (401, "The API key is missing"),
    "key_wrong": (401, "The API key is wrong"),
    "not_found": (404, "There is no such path"),
    "verb_not_allowed": (405, "The path takes another HTTP verb"),
    "body_too_slow": (408, "The body came too slowly"),
    "body_too_large": (413, "The body is too large"),
    "too_long": (413, "The text is too long"),
    "invalid_value": (422, "A field cannot be used"),
    "unsupported_language": (422, "The text is in a language that is not supported"),
    "wrong_language": (422, "The text is not in the service's language"),
    "unavailable": (422, "The method or the language is not loaded"),
    "too_costly": (422, "The work took too long, and was stopped"),
    "internal": (500, "The service failed"),
    "overloaded": (503, "The service is overloaded"),
}

log = logging.getLogger("uvicorn.error")

_encode = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"), check_circular=False).encode


class Reply(NamedTuple):
    body: bytes
    status: int = 200
    media_type: str = "application/json"


class Unavailable(SummarizerError):
    """A request needs something that the service did not load at its start."""

    code = "unavailable"


def json_reply(value: Any, status: int = 200) -> Reply:
    # An error may quote a lone surrogate; escaped with a backslash, it is valid JSON.
    return Reply(_encode(value).encode("utf-8", "backslashreplace"), status)


def refusal(code: str, cause: str, **details: object) -> Reply:
    return json_reply({"error": cause, "code": code, **details}, REFUSALS[code][0])


def problem(error: SummarizerError) -> dict[str, Any]:
    """A library's error as a refusal's body. No request reads a file, so other codes are rare."""
    code = error.code if error.code in REFUSALS else Unavailable.code
    return {"error": str(error), "code": code, **error.details}


def overloaded() -> Reply:
    return refusal("overloaded", "the service is overloaded; try again shortly")


def failed(error: BaseException) -> Reply:
    """An exception's message may quote the article, so only its type and place are logged."""
    place = "".join(traceback.format_tb(error.__traceback__))
    log.error("%s in a request:\n%s", type(error).__name__, place)
    return refusal("internal", "internal error")
