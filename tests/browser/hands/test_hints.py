"""Hints at a hand game's table."""

from playwright.sync_api import expect

from tests.browser.phone import as_guest
from tests.server.hands.tables import claim


def facing(server, me, preset, hand, *cups, hints=True, **rules):
    """Ann has claimed a hand, and the phone has to answer."""
    ann, _ = as_guest(server, me, preset=preset, **rules)
    ann.do("settings", settings={"hints": hints})
    server.world.dice.load(*cups)
    ann.do("start")
    claim(ann, hand)
    expect(me(".dock.my-turn")).to_be_visible()
    return me, ann


def test_mia_gives_the_chance_of_a_claim_and_of_beating_it_only_with_hints_on(server, phone):
    me, ann = facing(server, phone(), "mia", "65", [3, 1], [3, 3], hints=False)
    expect(me(".chance, .suggest")).to_have_count(0)
    me.sees("own-cup.shut")
    ann.do("settings", settings={"hints": True})
    expect(me(".standing .chance")).to_have_text("by the dice: 28%")
    me.sees("hand-chance.beat", chance="22%")
    me.make(".accept")
    me.sees("hand-chance.topping", chance="19%")
    me("input[name=hand][value='33']").click()
    me.sees("hand-chance.topping", chance="14%")


def test_mexicali_counts_a_tie_and_a_roll_that_may_be_shown(server, phone):
    me, _ = facing(server, phone(), "mexicali", "62", [3, 1])
    expect(me(".hand .caption")).to_have_text(
        "Chance to roll that or higher: 44%. Chance of a 31 or 32 to show: 11%."
    )


def test_a_suggestion_gives_its_reason_and_marks_its_button(server, phone):
    me, _ = facing(server, phone(), "poker-dice", "66666", [5, 5, 5, 2, 1])
    me.tap("suggest")
    expect(me(".speech")).to_have_text(f"Doubt! {me.words('hand-advice-doubt-only')}")
    expect(me(".doubt.advised")).to_be_visible()


def test_the_chance_of_a_reroll_follows_the_finger_and_hides_with_the_dice(server, phone):
    me, _ = facing(server, phone(), "poker-dice", "555", [5, 5, 5, 2, 1])
    me.sees("hand-chance.beat-if-true", chance="44%")
    me.make(".accept")
    me.sees("hand-chance.best-for-enough", best="44%")
    for place, chance in ((4, "33%"), (3, "44%"), (0, "17%")):
        me("button.own").nth(place).click()
        expect(me(".bid .chance")).to_have_text(chance)
        me.sees("hand-chance.enough", chance=chance)
        me.sees("hand-chance.best", best="44%")
    me.tap("hide-dice")
    expect(me(".game")).not_to_contain_text("%")
    me.tap("suggest")
    expect(me(".speech")).to_have_text(me.words("suggest.covered"))


def test_whoever_holds_enough_is_told_what_a_reroll_risks(server, phone):
    me, _ = facing(server, phone(), "poker-dice", "444", [5, 5, 5, 2, 1])
    me.make(".accept")
    me.sees("hand-chance.best-for-better", best="44%")
    me("button.own").first.click()
    expect(me(".hand .caption")).to_have_text(
        "Chance to improve: 0%. Risk of ending up too low: 83%."
    )
