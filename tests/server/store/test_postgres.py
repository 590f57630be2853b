"""PostgreSQL as people have set it up."""

import secrets
import ssl
from urllib.parse import urlsplit

import pytest

from dudo.server.store import open_store
from dudo.server.store.base import StoreError
from dudo.server.store.postgres_url import connection_arguments
from scripts.temporary_postgres import run_sql
from tests.server.guests import begin, play_out

URL = "postgresql://me@db.example/games"


def with_query(url, query):
    return f"{url}{'&' if '?' in url else '?'}{query}"


def works(world, url):
    store = world.run(open_store(url))
    server = world.serve(store=store)
    try:
        assert server.http.get("/healthz").status_code == 200
        world.run(store.sweep(1e12, 1e12))
        return play_out(begin(server, dice=1))["winner"] is not None
    finally:
        server.stop()
        world.run(store.close())


@pytest.mark.parametrize(
    "query",
    [
        "connect_timeout=10",
        "keepalives=1&keepalives_idle=30&keepalives_interval=5&keepalives_count=3",
        "channel_binding=prefer&gssencmode=disable&sslsni=1&tcp_user_timeout=9000",
        "application_name=dice%20night&options=-c%20statement_timeout%3D9000&client_encoding=UTF8",
        "target_session_attrs=read-write&fallback_application_name=dudo&sslcert=",
    ],
)
def test_a_url_that_psql_takes_is_taken(world, postgres, query):
    assert works(world, with_query(postgres.new_database(), query))


def test_asking_for_channel_binding_gets_tls_and_a_warning(caplog):
    arguments = connection_arguments(f"{URL}?channel_binding=require&connect_timeout=12")
    assert arguments == {"dsn": f"{URL}?", "ssl": "require", "timeout": 12}
    assert caplog.messages == ["a check is not made"]


def test_the_systems_authorities_vouch_for_the_servers_name():
    context = connection_arguments(f"{URL}?sslmode=verify-full&sslrootcert=system")["ssl"]
    assert (context.verify_mode, context.check_hostname) == (ssl.CERT_REQUIRED, True)


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("connect_timeout=soon", "whole number of seconds"),
        ("conect_timeout=5", "conect_timeout"),
        ("sslrootcert=system", "SSL|certificate"),
    ],
)
def test_a_url_that_cannot_be_honoured_is_refused_with_the_cause(world, postgres, query, cause):
    with pytest.raises(StoreError, match=cause):
        world.run(open_store(with_query(postgres.new_database(), query)))


def test_all_tables_may_be_published(world, postgres):
    url = postgres.new_database()
    run_sql(url, "CREATE PUBLICATION everything FOR ALL TABLES")
    assert works(world, url)


def test_only_a_migration_needs_the_right_to_create(world, postgres):
    url, role = postgres.new_database(), f"dudo_test_{secrets.token_hex(6)}"
    parts = urlsplit(url)
    humble = parts._replace(netloc=f"{role}:{role}@{parts.netloc.rpartition('@')[2]}").geturl()
    run_sql(url, f"CREATE ROLE {role} LOGIN PASSWORD '{role}'")
    try:
        run_sql(url, "REVOKE CREATE ON SCHEMA public FROM PUBLIC")
        with pytest.raises(StoreError, match="starting once as its owner"):
            world.run(open_store(humble))
        world.run(world.run(open_store(url)).close())
        rights = "SELECT, INSERT, UPDATE, DELETE"
        run_sql(url, f"GRANT {rights} ON ALL TABLES IN SCHEMA public TO {role}")
        assert works(world, humble)
    finally:
        run_sql(url, f"DROP OWNED BY {role}; DROP ROLE {role}")
