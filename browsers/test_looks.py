"""What WebKit draws differently unless the page takes care."""

from selenium.webdriver import ActionChains, Keys

OUTLINED = """return [...document.querySelectorAll("dialog, dialog *")]
    .filter((element) => getComputedStyle(element).outlineStyle !== "none")
    .map((element) => element.cloneNode().outerHTML)"""


def test_underlines_are_drawn(me):
    me.open("/")
    for selector, style in {".quiet": "dotted", ".languages [aria-pressed=true]": "solid"}.items():
        assert me(selector).value_of_css_property("text-decoration-line") == "underline"
        assert me(selector).value_of_css_property("text-decoration-style") == style


def test_a_sheet_shows_its_focus_only_to_a_keyboard(me):
    me.open("/bots")
    me.tap("menu")
    me("dialog[open]:focus-within")
    # Without the focus, a window shows no ring whatever the page does.
    assert me.driver.execute_script("return document.hasFocus()")
    assert me.driver.execute_script(OUTLINED) == []
    ActionChains(me.driver).send_keys(Keys.TAB).perform()
    me.until(lambda: me.driver.execute_script(OUTLINED), "the keyboard's focus has no ring")
