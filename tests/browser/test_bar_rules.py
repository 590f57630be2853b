"""Lives, tamed ones and the tally of forfeits, as players see them."""

from playwright.sync_api import expect

from tests.browser.phone import seated

CHUI_NIU = {"lives": 2, "ones_tamed": True, "ones": "highest"}


def lives_in(me, place, count):
    lives = me(f"{place} .lives")
    expect(lives).to_have_attribute("aria-label", me.words("lives-count", count=count))
    expect(lives.locator(".heart:not(.lost)")).to_have_count(count)


def test_a_bar_game_from_the_taming_of_ones_to_the_tally(server, phone):
    me, bob = seated(server, phone(), [1, 5], [1, 2], forfeit="a song", **CHUI_NIU)
    screen = phone(size=(1280, 720))
    screen.page.goto(f"/t/{me.code}/screen")
    me.bid(3, 5)
    bob.bid(3, 1)
    for reader in (me, screen):
        reader.sees("ones-tamed")
    me("input[name=face][value='5']").click()
    expect(me(".own.lit")).to_have_count(1)

    server.world.dice.load([2, 2], [3, 3])
    me.make(".doubt")
    me.sees("loses.lives", name="Bob", count=1)
    me.sees("forfeits-tonight.tally", tally="Bob ×1")
    for reader in (me, screen):
        lives_in(reader, ".seat[data-player='1']", 1)
    me.go_on()
    lives_in(me, ".own-place", 2)
    expect(me(".tamed")).to_have_count(0)

    bob.bid(2, 6)
    me.make(".doubt")
    me.sees("is-out", name="Bob")
    me.go_on()
    tally = me.words("forfeit-count", count=2)
    expect(me(".podium .forfeits")).to_have_attribute("aria-label", tally)
    review = me("a[href^='/g/']").get_attribute("href")
    me.tap("to-lobby")
    expect(me(".roster")).to_contain_text(tally)
    me.sees("option-loss.one-lives")
    screen.page.reload()
    expect(screen(".guests .forfeits")).to_have_attribute("aria-label", tally)

    me.page.goto(review)
    me.sees("review-chart")
    me.sees("ones-tamed")
    lives_in(me, ".cups li:last-child", 1)


def test_a_bid_from_before_the_taming_is_judged_with_its_jokers(server, phone):
    me, bob = seated(server, phone(), [1, 5], [1, 2], **CHUI_NIU | {"lives": 1})
    me.bid(3, 5)
    bob.bid(3, 1)
    me.bid(4, 5)
    bob.move("doubt")
    me.sees("own-loses.lives", count=1)
    me.go_on()
    bluff = me.words("boldest-bluff", name="Bob", bid="three ones", count=2)
    expect(me(".stories")).to_have_text(bluff)
