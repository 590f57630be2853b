"""The page on a home screen."""

import struct

from tests.browser.profile import Profile


def size_of(png):
    return "{}x{}".format(*struct.unpack(">II", png[16:24]))


def test_chromium_would_install_the_page(browser, server, tmp_path):
    with Profile(browser, tmp_path / "profile").new_context() as context:
        page = context.new_page()
        page.goto(f"http://localhost:{server.port}/")
        tools = context.new_cdp_session(page)
        manifest = tools.send("Page.getAppManifest")
        assert (manifest["errors"], manifest["manifest"]["name"]) == ([], "Dudo")
        assert tools.send("Page.getInstallabilityErrors") == {"installabilityErrors": []}


def test_the_icons_are_as_large_as_they_say(server, phone):
    icons = server.http.get("/app.webmanifest").json()["icons"]
    assert {(icon["sizes"], icon.get("purpose")) for icon in icons} == {
        ("192x192", None),
        ("512x512", None),
        ("512x512", "maskable"),
    }
    for icon in icons:
        assert size_of(server.http.get(icon["src"]).content) == icon["sizes"]
    me = phone()
    me.page.goto("/")
    apple = me("link[rel=apple-touch-icon]").get_attribute("href")
    assert size_of(server.http.get(apple).content) == "180x180"
