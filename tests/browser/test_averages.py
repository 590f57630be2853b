"""The calculator's table of averages."""

import pytest
from playwright.sync_api import expect

from dudo.cli.dudo.odds_tables import UNSEEN
from dudo.odds import FaceOdds


@pytest.mark.parametrize("sides", [2, 6, 20])
def test_the_averages_are_the_terminals(phone, sides):
    me = phone()
    me.page.goto("/odds")
    me.page.get_by_label(me.words("option-sides")).select_option(str(sides))
    me.sees("averages.share", hits=1, sides=sides)
    assert [int(text) for text in me(".averages tbody b").all_inner_texts()] == list(UNSEEN)
    expected = [FaceOdds.given([], n, 2, sides, wild).expected for n in UNSEEN for wild in (1, 0)]
    shown = [float(text) for text in me(".averages td").all_inner_texts()]
    assert shown == pytest.approx(expected, abs=0.0501)


def test_the_readers_own_row_is_marked_and_fits_a_small_phone(phone):
    me = phone(language="ru", size=(320, 568))
    me.page.goto("/odds")
    own = me(".averages [aria-current]")
    me(".dice-keys button").first.click()
    expect(own.locator("b, td")).to_have_text(["19", "6,3", "3,2"])
    expect(own.locator(".applies")).to_have_text("6,3")
    me("input[name=face][value='1']").click()
    expect(own.locator(".applies")).to_have_text("3,2")
    me("#total").fill("1000")
    expect(own.locator("b, td")).to_have_text(["999", "333,0", "166,5"])
    assert me(".averages").evaluate("card => card.scrollWidth <= card.clientWidth")
    assert me.page.evaluate("document.documentElement.scrollWidth") == 320
    me("#total").fill("1")
    expect(own).to_have_count(0)
