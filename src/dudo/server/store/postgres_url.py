"""A URL as psql takes it, turned into what asyncpg takes.

asyncpg sends each parameter that it does not know to the server as a setting, which refuses it.
"""

import logging
import os
import ssl
from collections.abc import Mapping
from typing import Any
from urllib.parse import unquote, urlsplit

from dudo.server.runtime.logs import log
from dudo.server.store.base import StoreError

TIMEOUT = 5

# Our own timeouts and probes do the work of the first five, and the rest change nothing for us.
_NEEDLESS = {
    "keepalives",
    "keepalives_count",
    "keepalives_idle",
    "keepalives_interval",
    "tcp_user_timeout",
    "client_encoding",
    "fallback_application_name",
    "gssdelegation",
    "load_balance_hosts",
    "max_protocol_version",
    "min_protocol_version",
    "replication",
    "sslcompression",
    "sslkeylogfile",
    "sslsni",
}
_BEYOND_ASYNCPG = {
    "channel_binding",
    "gssencmode",
    "require_auth",
    "requirepeer",
    "sslcertmode",
    "sslcrldir",
}
_ASKING_FOR_ENCRYPTION = {
    ("channel_binding", "require"),
    ("gssencmode", "require"),
    ("requiressl", "1"),
    ("ssl", "true"),
}
_NOT_FOR_ASYNCPG = (
    {"connect_timeout", "hostaddr", "requiressl", "ssl"} | _NEEDLESS | _BEYOND_ASYNCPG
)


def connection_arguments(url: str) -> dict[str, Any]:
    """For `asyncpg.connect`."""
    place, _, query = url.partition("?")
    written = dict(pair.partition("=")[::2] for pair in query.split("&") if pair)
    asked = {name: unquote(value) for name, value in written.items() if value}
    kept = (f"{name}={written[name]}" for name in asked if name not in _NOT_FOR_ASYNCPG)
    arguments: dict[str, Any] = {"dsn": f"{place}?{'&'.join(kept)}", "timeout": _timeout(asked)}
    if "hostaddr" in asked:
        arguments |= {"host": asked["hostaddr"].split(","), "port": urlsplit(url).port}

    mode = _setting(asked, "sslmode") or "prefer"
    if _setting(asked, "sslrootcert") == "system":
        arguments["ssl"] = _trusting_the_system(asked)
    elif _ASKING_FOR_ENCRYPTION & asked.items() and not mode.startswith("verify"):
        arguments["ssl"] = "require"
    for name in sorted(_BEYOND_ASYNCPG & asked.keys()):
        if asked[name] not in ("disable", "allow", "prefer"):
            advice = "to be sure of the server, use sslmode=verify-full"
            log(logging.WARNING, "a check is not made", parameter=name, advice=advice)
    return arguments


def _setting(asked: Mapping[str, str], name: str) -> str | None:
    return asked.get(name) or os.environ.get(f"PG{name.replace('_', '').upper()}")


def _timeout(asked: Mapping[str, str]) -> int:
    try:
        return max(int(asked.get("connect_timeout", 0)), 0) or TIMEOUT
    except ValueError:
        raise StoreError("connect_timeout in its URL is a whole number of seconds") from None


def _trusting_the_system(asked: Mapping[str, str]) -> ssl.SSLContext:
    """As in psql, the system's authorities vouch for the server's name or for nothing."""
    context = ssl.create_default_context()
    context.set_alpn_protocols(["postgresql"])
    if _setting(asked, "ssl_min_protocol_version") == "TLSv1.3":
        context.minimum_version = ssl.TLSVersion.TLSv1_3
    if revoked := _setting(asked, "sslcrl"):
        context.load_verify_locations(revoked)
        context.verify_flags |= ssl.VERIFY_CRL_CHECK_CHAIN
    if certificate := _setting(asked, "sslcert"):
        context.load_cert_chain(
            certificate, _setting(asked, "sslkey"), asked.get("sslpassword", "")
        )
    return context
