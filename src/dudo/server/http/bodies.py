"""A request's body, read no further than its limit, and its query."""

from typing import Any, TypeVar, overload

import msgspec
from starlette.requests import Request

from dudo.server.limits import Limits
from dudo.server.refusal import Refusal
from dudo.server.wire import read_body

T = TypeVar("T")


@overload
async def body_of(request: Request, shape: type[T], limits: Limits) -> T: ...
@overload
async def body_of(request: Request, shape: Any, limits: Limits) -> Any: ...
async def body_of(request: Request, shape: Any, limits: Limits) -> Any:
    """`shape` is a class, or a union of tagged ones."""
    return read_body(await bytes_of(request, limits.message_bytes), shape, limits)


def query_of(request: Request, shape: type[T]) -> T:
    try:
        return msgspec.convert(dict(request.query_params), shape, strict=False)
    except msgspec.ValidationError as error:
        raise Refusal("bad-message", reason=str(error)) from None


async def bytes_of(request: Request, most: int, refusal: str = "too-large") -> bytes:
    declared = request.headers.get("content-length", "")
    if declared.isdecimal() and int(declared) > most:
        raise Refusal(refusal, most=most)
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > most:
            raise Refusal(refusal, most=most)
    return bytes(body)
