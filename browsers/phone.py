"""A person with a browser of their own, as in `tests/browser/phone.py` but over WebDriver."""

from selenium.common import exceptions
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.words import PageWords

_NOT_YET = (
    exceptions.ElementClickInterceptedException,
    exceptions.ElementNotInteractableException,
    exceptions.StaleElementReferenceException,
)


class Phone:
    def __init__(self, driver, server):
        self.driver, self.server, self.words = driver, server, PageWords("en")

    def __call__(self, selector):
        return self.until(lambda: self.all(selector), f"found no {selector}")[0]

    def all(self, selector):
        return self.driver.find_elements(By.CSS_SELECTOR, selector)

    def open(self, path):
        self.driver.get(self.server.url + path)

    def until(self, holds, failure):
        return WebDriverWait(self.driver, 15, 0.1, _NOT_YET).until(lambda _: holds(), failure)

    def click(self, selector, by=By.CSS_SELECTOR):
        def clicked():
            control = self.driver.find_element(by, selector)
            usable = control.is_enabled() and control.get_attribute("aria-disabled") != "true"
            return usable and not control.click()

        self.until(clicked, f"could not click {selector}")

    def tap(self, key):
        name = f'"{self.words(key)}"'
        self.click(f"(//button[normalize-space()={name} or @aria-label={name}])[last()]", By.XPATH)

    def sees(self, key, **arguments):
        words = self.words(key, **arguments)
        self.until(lambda: words in self("main").text, f"did not see {words!r}")

    def bid(self, quantity, face):
        self.click(f"input[name=face][value='{face}']")
        self.click(f"input[name=quantity][value='{quantity}']")
        self.make(".bid")

    def make(self, control):
        """Tap a move's control, and wait until the move has been played."""
        step = self(".game").get_attribute("data-step")
        self.click(control)
        self(f".game:not([data-step='{step}'])")

    def go_on(self):
        """Put away a showdown. The button ignores a tap that comes at once, so tap again."""
        self(".showdown")

        def gone():
            for button in self.all(".go-on"):
                button.click()
            return not self.all(".showdown")

        self.until(gone, "the showdown stayed")
