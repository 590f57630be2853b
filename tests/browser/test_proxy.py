"""Behind a proxy that changes `Host`, as nginx does unless it is told not to."""

import asyncio
import re
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from tests.browser.phone import HOST, empty_table


@pytest.fixture
def proxy(world):
    """Its `port` leads to the server that is put in `behind`."""
    proxy, writers = SimpleNamespace(), []

    async def carry(reader, writer):
        writers.append(writer)
        while data := await reader.read(65_536):
            writer.write(re.sub(rb"\r\nHost: .*?\r", b"\r\nHost: 127.0.0.1\r", data))
        writer.close()

    async def connect(reader, writer):
        answers, requests = await asyncio.open_connection("127.0.0.1", proxy.behind.port)
        both = carry(reader, requests), carry(answers, writer)
        await asyncio.gather(*both, return_exceptions=True)

    async def close():
        for each in (listening, *writers):
            each.close()

    listening = world.run(asyncio.start_server(connect, "127.0.0.1", 0))
    proxy.port = listening.sockets[0].getsockname()[1]
    yield proxy
    world.run(close())


def test_the_page_loads_and_says_what_the_server_lacks(server, proxy, phone, caplog):
    proxy.behind = server
    me = phone(proxy)
    me.page.goto(f"/t/{empty_table(server)}")
    me.sees("refusal-foreign-origin")
    me.page.goto("/")
    me(".home .primary").first.click()
    me.sees("refusal-foreign-origin")
    assert "a page at another address was refused" in caplog.messages


def test_with_the_public_url_a_guest_takes_a_seat(world, proxy, phone):
    proxy.behind = world.serve(public_url=f"http://{HOST}:{proxy.port}")
    me = phone(proxy).join(empty_table(proxy.behind), "Ann")
    expect(me.page.get_by_text("Ann").first).to_be_visible()
