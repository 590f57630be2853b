"""Keeping other sites' pages out, and telling the host when a proxy makes ours look like one."""

import logging
from math import inf

from starlette.datastructures import Headers

from dudo.server.runtime.clock import MINUTE, Clock
from dudo.server.runtime.logs import log

_LONGEST_SHOWN = 200


class Origins:
    def __init__(self, public_url: str | None, clock: Clock) -> None:
        self._public_url, self._clock = public_url, clock
        self._advised_at: dict[str, float] = {}

    def is_ours(self, headers: Headers) -> bool:
        """Whether a request is from our own page, or from a program, which sends no `Origin`."""
        origin, host = headers.get("origin"), headers.get("host", "?")
        if origin is None or origin == self._public_url:
            return True
        if origin.partition("://")[2].lower() == host.lower():
            return True
        self._advise(
            "a page at another address was refused",
            origin=origin[:_LONGEST_SHOWN],
            advice="if that address is your proxy or tunnel, give it with --public-url",
        )
        return False

    def note_lost_upgrade(self, headers: Headers) -> None:
        """A socket's handshake has come as a plain request."""
        if "sec-websocket-key" in headers:
            advice = "let the proxy pass on the Upgrade and Connection headers, over HTTP/1.1"
            self._advise("a proxy keeps WebSockets out", advice=advice)

    def _advise(self, event: str, **fields: str) -> None:
        """Once a minute at most, as anyone can cause it."""
        if self._clock.now() >= self._advised_at.get(event, -inf) + MINUTE:
            self._advised_at[event] = self._clock.now()
            log(logging.WARNING, event, None, **fields)
