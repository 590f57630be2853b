"""Firefox and WebKit, each with a page of a phone's size."""

import os

from selenium import webdriver

from scripts.programs import geckodriver

WIDTH, HEIGHT = 390, 760

# Selenium Manager would otherwise download what is missing.
os.environ["SE_OFFLINE"] = "true"


def firefox():
    options = webdriver.FirefoxOptions()
    options.enable_bidi = True
    options.set_preference("network.dns.disabled", True)
    options.set_preference("intl.accept_languages", "en")
    driver = webdriver.Firefox(options, webdriver.FirefoxService(geckodriver()))
    size = {"width": WIDTH, "height": HEIGHT}
    driver.browsing_context.set_viewport(driver.current_window_handle, size)
    return driver


def webkit(folder):
    # The padding of the toolbar's buttons would keep the window wider than a phone.
    (folder / "gtk-3.0").mkdir()
    (folder / "gtk-3.0/gtk.css").write_text("button { padding: 0; }", "utf-8")
    service = webdriver.WebKitGTKService(env={**os.environ, "XDG_CONFIG_HOME": str(folder)})
    driver = webdriver.WebKitGTK(service=service)
    driver.set_window_rect(0, 0, WIDTH, HEIGHT)
    return driver
