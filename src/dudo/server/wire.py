"""Messages as bytes."""

import re
from codecs import BOM_UTF8
from itertools import accumulate
from typing import TypeVar, cast, get_args

import msgspec

from dudo.server.limits import Limits
from dudo.server.protocol import ClientMessage, ErrorMessage
from dudo.server.refusal import Refusal
from dudo.words.catalog import words

T = TypeVar("T")


class _Envelope(msgspec.Struct):
    type: str


encode = msgspec.json.Encoder().encode

_CLIENT_MESSAGE = msgspec.json.Decoder[ClientMessage](ClientMessage)
_KNOWN_TYPES = {message.__struct_config__.tag for message in get_args(ClientMessage)}
_UNREADABLE = (msgspec.MsgspecError, UnicodeError, RecursionError)
_STRING_OR_BRACKET = re.compile(rb'"(?:[^"\\]|\\.?)*+"?|[][{}]', re.DOTALL)
_DEPTH_CHANGE = {b"[": 1, b"{": 1, b"]": -1, b"}": -1}


def encoded(value: T) -> T:
    """A stand-in for `value` that only `encode` may read, and copies instead of encoding again."""
    return cast(T, msgspec.Raw(encode(value)))


def read_body(data: bytes, shape: type[T], limits: Limits) -> T:
    _check_nesting(data, limits.nesting)
    try:
        return msgspec.json.decode(data.removeprefix(BOM_UTF8), type=shape)
    except _UNREADABLE as error:
        raise Refusal("bad-message", reason=str(error)) from None


def read_message(data: bytes, limits: Limits) -> ClientMessage | None:
    """A client's message, or None for one of a type that this server does not know."""
    _check_nesting(data, limits.nesting)
    try:
        return _CLIENT_MESSAGE.decode(data)
    except _UNREADABLE as error:
        if read_body(data, _Envelope, limits).type not in _KNOWN_TYPES:
            return None
        raise Refusal("bad-message", reason=str(error)) from None


def error_message(refusal: Refusal) -> ErrorMessage:
    in_english = words("en")(f"refusal-{refusal.code}", **refusal.details)
    return ErrorMessage(refusal.code, refusal.details, in_english)


def _check_nesting(data: bytes, most: int) -> None:
    if data.count(b"[") + data.count(b"{") <= most:
        return
    changes = (_DEPTH_CHANGE.get(found, 0) for found in _STRING_OR_BRACKET.findall(data))
    if max(accumulate(changes)) > most:
        raise Refusal("too-deep", most=most)
