"""People round a table: seats, the turn, keys, bots' moods and the guesses of those who are out."""

from playwright.sync_api import expect

from tests.browser.phone import as_guest, empty_table, seated
from tests.server.guests import Guest

LAPTOP = (1366, 650)


def centre(locator):
    box = locator.bounding_box()
    return round(box["x"] + box["width"] / 2), round(box["y"] + box["height"] / 2)


def test_seats_go_clockwise_from_my_cup_and_the_lamp_and_the_bid_follow_the_turn(server, phone):
    ann, me, *_ = as_guest(server, phone(), count=4)
    ann.do("start")
    expect(me(".seat .name")).to_have_text(["Cy", "Dee", "Ann"])
    left, across, right = (centre(seat) for seat in me(".seat").all())
    assert left[0] < across[0] < right[0]
    assert across[1] < left[1] == right[1] < centre(me(".own-cup"))[1]
    assert centre(me(".lamp"))[0] == right[0]

    ann.bid(2, 3)
    expect(me(".standing.from-right .name")).to_have_text("Ann")
    expect(me(".hand.on-turn")).to_be_visible()
    me.bid(3, 3)
    expect(me(".standing.from-bottom .name")).to_have_text("Bob")
    assert centre(me(".lamp"))[0] == left[0]


def test_a_hundred_seats_turn_a_page_at_a_time_and_say_how_many_more_there_are(server, phone):
    me = phone().join(empty_table(server), "Ann")
    host = Guest(server, me.code, me.token)
    for _ in range(99):
        host.do("add-bot")
    me.tap("start")
    expect(me(".seat").first).to_be_visible()
    me.sees("more-players", count=99 - me(".seat").count())


def test_a_laptop_is_played_by_its_keys_in_any_layout(server, phone):
    me, bob = seated(server, phone(size=LAPTOP, has_touch=False), count=2)
    expect(me(".keys")).to_contain_text("Enter")
    for key in ["5", *"+" * 12, "-", "Enter"]:
        me.page.keyboard.press(key)
    bob.until(lambda table: table["view"]["bid"])
    assert bob.view["bid"] == {"player": 0, "quantity": 9, "face": 5}
    bob.bid(10, 5)
    expect(me(".aside-table .trail .name")).to_have_text(["Ann", "Bob"])

    me.menu()
    me.page.keyboard.press("d")
    me.close_sheets()
    assert bob.view["last"] is None
    me("body").dispatch_event("keydown", {"key": "в", "code": "KeyD"})
    expect(me(".call")).to_contain_text("Ann Dudo!")


def test_bots_show_their_level_and_react_alike_on_every_screen(server, phone):
    me = phone(size=LAPTOP).join(empty_table(server), "Ann")
    host = Guest(server, me.code, me.token)
    for _ in range(19):
        host.do("add-bot", level="reader")
    me.tap("start")
    expect(me(".seat .status").first).to_have_text(me.words("level-reader"))
    assert me(".mood").count() == 0
    screen = phone(size=(1280, 720))
    screen.page.goto(f"/t/{me.code}/screen")
    # Who reacts follows from the game's random id, and once in two thousand games nobody does.
    while not me(".mood").count():
        host.do("end")
        host.do("start")
        host.bid(90, 6)
        for each in (me, screen):
            expect(each(f".game[data-game='{host.table['game']}'] .standing")).to_be_visible()
    moved = [each(".seat:has(.mood) .name").all_inner_texts() for each in (me, screen)]
    assert moved[0] == moved[1]
    assert len(moved[0]) <= 2
    expect(me(".mood [role=img]").first).to_have_accessible_name(me.words("reactions.wow"))


def test_someone_who_is_out_guesses_and_is_credited_at_the_showdown_and_the_result(server, phone):
    ann, me, cy = as_guest(server, phone(), [2], [3], [4], palifico="off")
    ann.do("start")
    ann.bid(1, 2)
    server.world.dice.load([5], [6])
    me.make(".doubt")
    me.go_on()
    expect(me.button("guess.true")).to_be_disabled()
    cy.bid(1, 6)
    me.tap("guess.true")
    expect(me.button("guess.true")).to_have_attribute("aria-pressed", "true")
    ann.bid(2, 6)
    expect(me(".guess [aria-pressed=true]")).to_have_count(0)
    me.tap("guess.false")
    expect(me.button("guess.false")).to_have_attribute("aria-pressed", "true")
    cy.move("doubt")
    expect(me(".guessed")).to_have_text("Guessed right: Bob. Best guesser: Bob, with 1 of 1.")
    me.go_on()
    expect(me(".stories")).to_contain_text("Best guesser: Bob, with 1 of 1.")
