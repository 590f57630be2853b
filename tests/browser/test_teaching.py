"""A newcomer is taught each rule before or when they first meet it."""

import pytest
from playwright.sync_api import expect

from tests.browser.phone import as_guest, seated


def in_lesson(world, me):
    me.page.goto("/")
    me.page.get_by_role("link", name=me.words("guide")).click()
    world.dice.load([2, 2, 3, 3, 4], [6] * 5)
    me.tap("guide-lesson")
    me.sees("lesson.open", name="Condor")
    return me


def test_the_guide_leads_through_a_first_round_that_outlasts_a_visit_home(world, phone):
    me = in_lesson(world, phone())
    me.bid(2, 5)
    me.sees("lesson.wait", name="Condor")
    world.wait(2)
    expect(me(".lesson")).to_contain_text("Condor claims")
    me.page.goto("/")
    me(".home a.button").first.click()
    expect(me(".lesson")).to_contain_text("None of your dice count")
    me.tap("hide-dice")
    expect(me(".lesson")).not_to_contain_text("your dice")
    me.make(".doubt")
    me.sees("lesson.showdown")
    me.go_on()
    expect(me(".lesson")).to_have_count(0)


def test_the_lesson_explains_a_raise_to_fewer_ones_and_counts_in_good_english(server, phone):
    me, bob = seated(server, phone(), [1, 2, 2, 3, 4], [6] * 5, calza="off")
    me.page.evaluate("code => { localStorage['dudo.lesson'] = JSON.stringify(code) }", me.code)
    me.page.reload()
    me.bid(4, 4)
    expect(me(".lesson")).to_contain_text("half as many ones")
    bob.bid(2, 1)
    me.sees("lesson.ones")
    expect(me(".lesson")).to_contain_text("One of your dice counts, so it takes 1 more")


def tips(me):
    """Read and put away all the tips there are."""
    told = []
    while me(".tip").count():
        told.append(me(".tip span").inner_text())
        me.tap("tip.got-it")
        expect(me.page.get_by_text(told[-1])).to_have_count(0)
    return told


def test_each_rule_is_told_once_when_it_first_matters(server, phone):
    ann, me, cy = as_guest(server, phone(), [2, 2], [3, 3], [4, 4])
    ann.do("start")
    me.at(ann.view["step"])
    assert tips(me) == [me.words("tip.basics"), me.words("option-wild_ones.true")]
    ann.bid(6, 6)
    me.at(ann.view["step"])
    calza = f"{me.words('option-calza.anyone')} {me.words('option-calza_prize.die')}"
    assert tips(me) == [me.words("option-raising.quantity"), me.words("option-ones.halved"), calza]
    me.make(".doubt")
    me.go_on()
    assert tips(me) == [me.words("option-palifico.auto")]
    ann.bid(1, 2)
    me.page.reload()
    me.at(cy.view["step"])
    assert tips(me) == []


def test_a_raise_to_ones_is_explained_first_and_a_move_puts_a_tip_away(server, phone):
    me, bob = seated(server, phone(), count=2)
    me.sees("tip.basics")
    me.bid(4, 4)
    me.sees("option-wild_ones.true")
    bob.bid(2, 1)
    me.sees("option-ones.halved")


@pytest.mark.parametrize(
    ("rules", "told"),
    [({"exact": "gift"}, "option-exact.gift"), ({"loss": "difference"}, "option-loss.difference")],
)
def test_an_unusual_loss_is_explained_at_its_showdown(server, phone, rules, told):
    me, bob = seated(server, phone(), [2, 3], [2, 5], **rules)
    me.bid(2, 2)
    bob.move("doubt")
    expect(me(".reveal .tip")).to_contain_text(me.words(told))


def test_tips_can_be_turned_off(server, phone):
    me, _ = seated(server, phone(), count=2)
    me.menu()
    me.page.get_by_label(me.words("tip")).uncheck()
    expect(me(".tip")).to_have_count(0)
