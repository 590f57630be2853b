"""Mia, Mexicali and poker dice, played by taps."""

import pytest
from playwright.sync_api import expect

from tests.browser.phone import empty_table
from tests.server.guests import Guest, join, open_table, recover


def at_table(server, me, preset, *rolls, others=("Bob",), **rules):
    """A game that has begun. The phone is Ann, who opens; programs play the other seats."""
    code = empty_table(server, preset=preset, **rules)
    me.join(code, "Ann")
    guests = [join(server, code, name) for name in others]
    server.world.dice.load(*rolls)
    me.tap("start")
    expect(me(".dock.my-turn")).to_be_visible()
    return me, *guests


def picked(me, name):
    return me(f"input[name={name}]:checked")


def marked(me, name):
    return me(f".in-hand input[name={name}]")


def test_a_whole_game_of_mia(server, phone):
    rolls = [5, 6], [4, 1], [2, 1]
    me, bob, cy = at_table(server, phone(), "mia", *rolls, others=("Bob", "Cy"), lives=2)
    expect(picked(me, "hand")).to_have_value("31")
    expect(marked(me, "hand")).to_have_value("65")
    me.claim("65")
    expect(me(".seat[data-player='1'] .the-cup")).to_be_visible()
    bob.move("pass")
    me.sees("passed-unseen", name="Bob")
    expect(me(".seat[data-player='2'] .the-cup")).to_be_visible()
    cy.move("accept")
    cy.move("claim", hand=[1, 1])
    expect(me(".own-cup .the-cup")).to_be_visible()
    expect(me(".the-cup")).to_have_count(1)

    me.make(".accept")
    expect(picked(me, "hand")).to_have_value("22")
    expect(me("input[name=hand][value='11']")).to_be_disabled()
    expect(marked(me, "hand")).to_be_in_viewport()
    me.claim("21")
    bob.move("doubt")
    expect(me(".moment")).to_have_text("Mia!")
    expect(me(".outcome")).to_have_text("Bob loses 2 lives. Bob is out.")
    me.go_on()

    cy.move("claim", hand=[2, 1])
    expect(me(".doubt")).to_contain_text(me.words("hand-cost.two-lives"))
    expect(me(".accept")).to_have_count(0)
    me.make(".concede")
    expect(me(".outcome")).to_have_text("You lose a life.")
    expect(me(".cups-dice")).to_have_count(0)
    expect(me(".guessed")).to_be_empty()
    server.world.dice.load([3, 1])
    me.go_on()
    me.claim("21")
    cy.move("doubt")
    me.at(cy.view["step"])
    me.go_on()
    expect(me(".winner h2")).to_have_text("Cy wins!")
    expect(me(".stories li").last).to_contain_text("true: Mia, by Ann")
    assert "(Mia, 2 changes), 3 rounds" in me.copied("share-result.copy")
    me.sees("forfeits-tonight")

    me.menu("history")
    me(".history summary").last.click()
    expect(me(".past-moves li")).to_have_count(6)
    expect(me(".history .cups-dice")).to_have_attribute("aria-label", "two, one")


def test_a_whole_game_of_mexicali_in_russian(server, phone):
    rolls = [3, 1], [3, 2], [4, 2], [4, 1], [6, 6]
    me, bob, cy = at_table(
        server,
        phone(language="ru"),
        "mexicali",
        *rolls,
        others=("Bob", "Cy"),
        lives=1,
        forfeit="<i>",
    )
    me.make(".show")
    expect(me(".moment")).to_have_text(me.words("hand-moment.reverse"))
    me.go_on()
    me.sees("play-reversed")
    cy.move("show")
    expect(me(".outcome")).to_have_text(me.words("hand-outcome.forfeit", forfeit="<i>"))
    me.go_on()

    bob.move("claim", hand=[5, 4])
    me.at(bob.view["step"])
    me.make(".accept")
    expect(picked(me, "hand")).to_have_value("54")
    me(".show").click(force=True)
    me.sees("refusal-no-special")
    me.make(".bid")
    cy.move("doubt")
    me.at(cy.view["step"])
    me.go_on()

    cy.move("claim", hand=[6, 6])
    me.at(cy.view["step"])
    me.tap("guess.true")
    expect(me(".guess [aria-pressed=true]")).to_be_visible()
    bob.move("doubt")
    expect(me(".guessed")).to_contain_text(me.words("guessed", names="Ann"))
    me.go_on()
    me.sees("wins", name="Cy")


def test_a_whole_game_of_poker_dice(server, phone):
    me, bob = at_table(server, phone(), "poker-dice", [5, 1, 5, 3, 4], [2, 2], [6], lives=1)
    expect(picked(me, "shape")).to_have_value("pair")
    expect(picked(me, "first")).to_have_value("1")
    expect(marked(me, "first")).to_have_value("5")
    me.tap("reroll-die", face="nine")
    me.tap("reroll-die", face="jack")
    expect(me(".bid")).to_have_text("Re-roll 2 dice")
    me.make(".bid")
    expect(me(".own-cup button")).to_have_count(0)

    me("input[name=shape][value=two-pairs]").click()
    expect(me(".bid")).to_contain_text("two pairs, kings and tens, true")
    me.claim("two-pairs 5533")
    assert bob.view["claim"]["hand"] == [5, 5, 3, 3]
    bob.move("accept")
    bob.move("reroll", dice=[4])
    bob.move("claim", hand=[5, 5, 5, 2, 2])
    me.sees("rerolled-some", name="Bob", count=1)
    me.make(".doubt")
    expect(me(".cups-dice")).to_have_attribute("aria-label", "king, king, ten, ten, ace")
    expect(me(".moment")).to_have_text("You win!")


def test_the_keyboard_plays_a_round(server, phone):
    laptop = phone(size=(1366, 650), has_touch=False)
    me, bob = at_table(server, laptop, "mia", [4, 4], [3, 1], [6, 2])
    for keys, hand in [("46", "64"), ("+", "65"), ("t", "44"), ("42", "42")]:
        me.page.keyboard.type(keys)
        expect(picked(me, "hand")).to_have_value(hand)
    me.page.keyboard.press("Enter")
    bob.until(lambda table: table["view"]["claim"])
    bob.move("accept")
    bob.move("claim", hand=[5, 1])
    me.at(bob.view["step"])
    me.page.keyboard.press("a")
    expect(me(".narrator")).to_contain_text("six, two: 62")
    me.page.keyboard.press("o")
    expect(me(".hand-order .rung")).to_have_count(21)
    expect(me(".rung.marked")).to_have_text(["yours", "claimed"])


@pytest.mark.parametrize("preset", ["mia", "poker-dice"])
def test_a_cup_that_was_not_seen_leaves_no_mark_on_the_page(server, phone, preset):
    ann, me, pages = open_table(server, preset=preset), phone(), []
    me.join(ann.code, "Bob")
    me.page.evaluate("localStorage['dudo.tips'] = false")
    for cup in [1, 1, 1, 1, 1], [6, 5, 3, 2, 1]:
        ann.do("end")
        server.world.dice.loaded.clear()
        server.world.dice.load(cup)
        ann.do("start")
        ann.move("claim", hand=[4, 4])
        expect(me(".game")).to_have_attribute("data-game", str(ann.table["game"]))
        me.page.reload()
        expect(me(".seat .said")).to_be_attached()
        pages.append(me(".stage").inner_html())
    assert pages[0] == pages[1]


def test_hidden_dice_leave_no_mark_on_the_controls(server, phone):
    me, _ = at_table(server, phone(), "mexicali", [6, 5])
    me.tap("hide-dice")
    expect(me(".in-hand, .bid small, .own-cup .pips, .show[aria-disabled=true]")).to_have_count(0)
    expect(me(".predicament")).to_have_text("Claim 31 or better.")
    me.peek()
    expect(marked(me, "hand")).to_have_value("65")


def test_a_recovered_seat_can_only_claim_until_it_next_takes_the_cup(server, phone):
    ann = open_table(server, preset="poker-dice")
    bob = join(server, ann.code, "Bob")
    ann.do("start")
    seat = ann.table["you"]
    ann.vanish(bob)
    token = recover(server, bob.code, seat).token
    bob.do("answer-claim", claim=bob.table["players"][0]["claim"], agreed=True)
    me = phone()
    me.page.goto(f"/t/{bob.code}#seat={token}")
    me.sees("own-cup.unseen")
    expect(me(".in-hand, .own-cup .rank")).to_have_count(0)
    me(".pick-loose").click(force=True)
    me.sees("refusal-cup-unseen")
    me.claim("pair 33")
    bob.move("accept")
    bob.play_on()
    me.at(bob.view["step"])
    me.make(".accept")
    expect(me(".own-cup .rank")).to_have_count(5)


def test_the_cup_slides_from_the_claimant_to_the_next_seat(server, phone):
    me, *_ = at_table(server, phone(reduced_motion="no-preference"), "mia", others=("Bob", "Cy"))
    me.page.evaluate(
        """() => {
            const animate = Element.prototype.animate;
            Element.prototype.animate = function (...how) {
                const slide = animate.apply(this, how);
                if (this.matches(".seat .the-cup")) window.start = this.getBoundingClientRect();
                return slide;
            };
        }"""
    )
    own = me(".own-cup").bounding_box()
    me.make(".bid")
    start = me.page.evaluate("window.start.toJSON()")
    assert own["y"] < start["y"] + start["height"] / 2 < own["y"] + own["height"]


def test_a_move_that_the_clock_made_is_told_in_words(server, phone):
    me, _ = at_table(server, phone(), "mia", [4, 4])
    Guest(server, me.code, me.token).do("settings", settings={"turn_clock": 15})
    server.world.wait(30)
    me.sees("made-for-you.clock", move="double fours")


def test_a_32_is_tallied_though_the_rules_name_no_forfeit(server, phone):
    me, _ = at_table(server, phone(), "mexicali", [3, 2])
    me.make(".show")
    me.sees("forfeits-tonight.tally", tally="Ann ×1, Bob ×1")
    Guest(server, me.code, me.token).do("end")
    me.page.reload()
    me.sees("forfeit-count.about")


@pytest.mark.parametrize(
    ("preset", "hand", "steps", "highest", "claimed"),
    [
        ("mia", "54", 21, "21", "54"),
        ("poker-dice", "three 444", 7, "Five of a kind", "Three of a kind"),
    ],
)
def test_the_big_screen_marks_the_claim_in_the_order_of_hands(
    server, phone, preset, hand, steps, highest, claimed
):
    me, _ = at_table(server, phone(), preset)
    me.claim(hand)
    me.page.goto(f"/t/{me.code}/screen")
    expect(me(".hand-ranking li")).to_have_count(steps)
    expect(me(".hand-ranking li").first).to_have_text(highest)
    expect(me(".hand-ranking [aria-current=true]")).to_have_text(claimed)
