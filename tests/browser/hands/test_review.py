"""The review of a hand game."""

from playwright.sync_api import expect

from tests.server.hands.tables import begin, claim


def poker_game(server):
    """Bob breaks up three kings and has to lie, and Cy's full house is doubted."""
    dice = server.world.dice
    ann, bob, cy = begin(server, "poker-dice", [5, 5, 5, 2, 1], lives=1)
    dice.load([6, 4], [2, 2, 3, 3, 1])
    claim(ann, "555")
    bob.move("accept")
    bob.move("reroll", dice=[5, 5])
    claim(bob, "666")
    cy.move("accept")
    claim(cy, "66655")
    ann.move("doubt")
    claim(ann, "22")
    bob.move("doubt")
    return ann.table["game_id"]


def test_each_move_is_shown_with_the_cup_as_it_lay(server, phone):
    me = phone()
    me.page.goto(f"/g/{poker_game(server)}")
    me.sees("wins", name="Ann")
    honest, _, reroll, lie, *_, doubt = (me(".decisions > li").nth(n) for n in range(7))
    expect(honest).to_contain_text("Claims three kings, and holds just that.")
    expect(reroll.locator("> .open-cup .put-back")).to_have_count(2)
    expect(reroll).to_contain_text("poor re-roll6% to reach three aces or better.")
    expect(reroll).to_contain_text("better: re-rolling ten, nine")
    expect(lie.locator(".open-cup")).to_have_attribute("aria-label", "ace, king, queen, ten, nine")
    expect(lie).to_contain_text("had to lieClaims three aces, holding nothing.")
    expect(doubt.locator(".judged")).to_have_text("right")
    expect(me(".winning-chart svg").nth(1)).to_have_attribute("aria-label", "33%, 50%, 0%")
    expect(me(".tallies li").nth(1)).to_contain_text("Poor re-rolls: 1.")
    me.tap("review-screen.later")
    expect(me(".decisions .judged").last).to_have_text("wrongbad doubt")


def test_a_conceded_bluff_comes_out_only_once_the_game_is_over(server, phone):
    ann, bob = begin(server, "mia", [3, 1], [4, 1], count=2, lives=2)
    claim(ann, "21")
    bob.move("concede")
    me = phone(language="ru")
    me.page.goto(f"/g/{ann.table['game_id']}")
    me.sees("refusal-no-review-yet")
    claim(bob, "65")
    ann.move("doubt")
    me.page.reload()
    expect(me(".decisions li").first).to_contain_text("блефЗаявка — Миа, на деле — 31.")
    expect(me(".decisions .lives").first).to_have_attribute("aria-label", "2 жизни")
