"""A browser as people have it. A private window, which other tests use, heeds no manifest."""

from scripts.programs import chromium


class Profile:
    """Stands in for a browser, with one window that reaches `localhost`."""

    def __init__(self, browser, folder):
        self._type, self._folder = browser.browser_type, folder

    def new_context(self, **settings):
        flags = ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost", "--no-proxy-server"]
        return self._type.launch_persistent_context(
            self._folder, executable_path=chromium(), args=flags, **settings
        )
