"""A request that the server turns down."""

from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")

LONGEST_DETAIL = 300


class Refusal(Exception):
    """Nothing has changed. The catalogs word each code as `refusal-CODE`, from its details."""

    def __init__(self, code: str, **details: int | str) -> None:
        super().__init__(code)
        self.code = code
        # A reason may quote a whole request, and Fluent refuses to word so long a value.
        self.details = {
            name: value[:LONGEST_DETAIL] if isinstance(value, str) else value
            for name, value in details.items()
        }


def or_refusal(work: Callable[..., T], *arguments: object) -> T | str:
    """What comes of reading a log, or else the code of a refusal, which can leave a process."""
    try:
        return work(*arguments)
    except Refusal as refusal:
        return refusal.code
    except Exception:  # A damaged log may fail in any way, and the error's text could quote dice.
        return "table-damaged"
