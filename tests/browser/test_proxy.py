"""Behind a proxy that changes `Host`, as nginx does unless it is told not to."""

from playwright.sync_api import expect

from tests.browser.phone import HOST, empty_table


def test_the_page_loads_and_says_what_the_server_lacks(server, proxy, phone, caplog):
    proxy.rewrites_host = True
    me = phone(proxy)
    me.page.goto(f"/t/{empty_table(server)}")
    me.sees("refusal-foreign-origin")
    me.page.goto("/")
    me(".home .primary").first.click()
    me.sees("refusal-foreign-origin")
    assert "a page at another address was refused" in caplog.messages


def test_with_the_public_url_a_guest_takes_a_seat(world, proxy, phone):
    proxy.rewrites_host = True
    proxy.behind = world.serve(public_url=f"http://{HOST}:{proxy.port}")
    me = phone(proxy).join(empty_table(proxy.behind), "Ann")
    expect(me.page.get_by_text("Ann").first).to_be_visible()
