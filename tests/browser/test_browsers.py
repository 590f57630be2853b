"""What browsers do to a page: translate it, recolour it, fail to run it, and switch off."""

from playwright.sync_api import expect

from tests.browser.phone import seated

# As Chrome does it: each text node, now or later, gives way to a <font> with other words.
TRANSLATE = """() => {
    const translate = () => {
        const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), found = [];
        while (walker.nextNode()) found.push(walker.currentNode);
        for (const text of found) {
            if (!text.parentElement.translate || text.parentElement.closest("font, svg")) continue;
            const font = document.createElement("font");
            font.textContent = text.data.toUpperCase();
            text.replaceWith(font);
        }
    };
    translate();
    setInterval(translate, 50);
}"""


def test_a_translated_page_keeps_up_with_the_game(server, phone):
    me, bob = seated(server, phone(), count=2)
    me.page.evaluate(TRANSLATE)
    expect(me(".bid x-phrase font").first).to_be_attached()
    me.bid(3, 3)
    expect(me(".bid")).to_have_text("WAIT FOR YOUR TURN")
    bob.bid(4, 5)
    expect(me(".bid")).to_contain_text("FIVE FIVES")
    me("input[name=face][value='6']").click()
    expect(me(".bid")).to_have_text("4×BID: FOUR SIXES")
    expect(me(".seat .name")).to_have_text("Bob")
    me.make(".bid")
    assert bob.view["bid"] == {"player": 0, "quantity": 4, "face": 6}


def test_a_page_that_nobody_translates_is_drawn_once(server, phone):
    me, _ = seated(server, phone(), count=2)
    me.private_link()
    me.bid(1, 2)
    assert me("x-phrase").count() == 0


def test_under_forced_colours_the_choice_and_the_buttons_stand_out(server, phone):
    me, bob = seated(server, phone(forced_colors="active"), count=2)
    me.bid(1, 2)
    bob.bid(2, 2)
    expect(me(".doubt")).to_be_enabled()

    def style(selector, name):
        return me(selector).first.evaluate(f"element => getComputedStyle(element).{name}")

    for kind in ("face", "quantity"):
        chosen, other = (f"[name={kind}]{state} + span" for state in (":checked", ":not(:checked)"))
        assert style(chosen, "backgroundColor") != style(other, "backgroundColor")
    for button in (".doubt", ".calza", ".bid"):
        assert style(button, "borderTopWidth") == "1px"


def test_a_browser_that_cannot_run_the_page_says_what_it_needs(phone):
    me = phone()
    me.page.goto("/")
    expect(me(".home")).to_be_visible()
    expect(me(".too-old")).to_be_hidden()
    me.page.route("**/assets/app-*.js", lambda route: route.abort())
    me.page.reload()
    expect(me(".too-old")).to_have_css("opacity", "0")
    me.page.evaluate("document.getAnimations().forEach((each) => each.finish())")
    expect(me(".too-old")).to_have_css("opacity", "1")
    expect(me(".too-old")).to_contain_text("Chrome 108")


def test_the_screen_is_kept_awake_for_as_long_as_a_game_runs(server, phone):
    me = phone()
    me.context.add_init_script(
        """window.locks = 0;
        navigator.wakeLock = {request: async () => (locks++, {release: () => locks--})};"""
    )
    me, _ = seated(server, me, count=2)
    me.bid(1, 2)
    assert me.page.evaluate("locks") == 1
    me.menu("end-game", "confirm")
    me.page.wait_for_function("() => locks === 0")
