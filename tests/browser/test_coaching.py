"""Hints, the first round, the calculator and the review."""

from playwright.sync_api import expect

from tests.browser.phone import seated


def test_hints_follow_the_finger_and_a_suggestion_gives_its_reason(server, phone):
    me, bob = seated(server, phone(), [4, 4], [2, 3], calza="off")
    expect(me(".chance")).to_have_count(0)
    me.menu("the-players")
    me.page.get_by_label(me.words("hints")).check()
    me.close_sheets()
    for quantity, chance in ((2, "100%"), (3, "56%"), (4, "11%")):
        me(f"input[name=quantity][value='{quantity}']").check()
        expect(me(".bid .chance")).to_have_text(chance)
    me.bid(1, 4)
    bob.bid(3, 5)
    expect(me(".standing .chance")).to_have_text("true: 0%")
    me.tap("suggest")
    me.sees("advice-doubt-certain")
    me.tap("hide-dice")
    expect(me(".chance")).to_have_count(0)


def test_the_guide_leads_through_a_first_round_against_a_bot(world, phone):
    me = phone()
    me.page.goto("/")
    me.page.get_by_role("link", name=me.words("guide")).click()
    world.dice.load([2, 2, 3, 3, 4], [6] * 5)
    me.tap("guide-lesson")
    me.sees("lesson.open", name="Condor")
    me.bid(2, 5)
    me.sees("lesson.wait", name="Condor")
    world.wait(2)
    expect(me(".lesson")).to_contain_text("Condor claims")
    me.make(".doubt")
    me.sees("lesson.showdown")
    me.go_on()
    expect(me(".lesson")).to_have_count(0)


def test_the_guide_that_a_table_opens_closes_back_to_the_table(server, phone):
    me, _ = seated(server, phone(), count=2)
    me.menu()
    with me.context.expect_page() as opened:
        me.page.get_by_role("link", name=me.words("guide")).click()
    expect(opened.value.locator(".example").first).to_be_visible()
    with opened.value.expect_event("close"):
        opened.value.evaluate("setTimeout(() => document.querySelector('.icon').click())")


def test_the_chosen_level_sits_at_the_table(server, phone):
    me = phone()
    me.page.goto("/")
    me("input[name=level][value=master]").check()
    me.tap("play-bots")
    expect(me(".seat")).to_have_count(3)
    members = server.table(me.page.url.split("/")[-1]).members.values()
    assert [member.level for member in members] == [None, "master", "master", "master"]


def test_the_calculator_charts_the_chances_and_never_rounds_to_certainty(phone):
    me = phone(language="ru")
    me.page.goto("/odds")
    for face in (6, 6, 2, 3, 4):
        me(".dice-keys button").nth(face - 1).click()
    me.sees("odds.expected", expected="7", total=20)
    expect(me(".bar").first).to_have_text("98%")
    me.page.get_by_label(me.words("odds.wild")).uncheck()
    me.sees("odds.expected", expected="4,5", total=20)
    me.page.reload()
    expect(me(".bar").first).to_have_text("100%")
    expect(me(".bar").nth(2)).to_have_text("74%")
    expect(me(".bar").last).to_have_text("<1%")


def test_a_finished_game_is_reviewed_by_a_link_without_the_tables_code(server, phone):
    me, bob = seated(server, phone(), [2, 3], [4, 4], palifico="off")
    me.bid(2, 6)
    server.world.dice.load([5], [3, 3])
    bob.move("doubt")
    me.at(bob.view["step"])
    me.go_on()
    me.bid(3, 5)
    bob.move("doubt")
    me.at(bob.view["step"])
    me.go_on()
    link = me.page.get_by_role("link", name=me.words("review")).get_attribute("href")

    friend = phone()
    friend.page.goto(link)
    friend.sees("wins", name="Bob")
    expect(friend(".decisions li").first).to_contain_text("11%bluff")
    friend.tap("review.later")
    expect(friend(".verdict")).to_contain_text("three fives")
    expect(friend(".dice-chart svg").first).to_have_attribute("aria-label", "2, 1, 0")
    friend.sees("review.bluffing", bluffs=2, claims=2, caught=2)
    assert me.code not in link + friend.page.content()
