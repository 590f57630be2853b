"""Everyone's face and colour, and the bots as characters."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.phone import HOST, as_guest, empty_table, seated
from tests.server.guests import Guest, join, open_table, seat_of

INK = "#24160b"
COLOURS = Path(__file__).parents[2] / "web/src/components/faces/colours.ts"


def choice(me, part, name):
    return me.page.get_by_role("radio", name=re.compile(f"^{me.words(f'looks-{part}.{name}')}"))


def choose(me, face, colour):
    choice(me, "face", face).check()
    choice(me, "colour", colour).check()


def looks(member):
    return member["face"], member["colour"]


def own_seat(server, me):
    table = Guest(server, me.page.url.split("/")[-1], me.token).table
    return seat_of(table, table["you"])


def luminance(colour):
    parts = [int(colour[at : at + 2], 16) / 255 for at in (1, 3, 5)]
    red, green, blue = (
        part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in parts
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def test_ink_reads_on_every_colour():
    colours = re.findall(r"#\w{6}", COLOURS.read_text("utf-8"))
    assert len(set(colours)) == 12
    assert min(luminance(colour) + 0.05 for colour in colours) / (luminance(INK) + 0.05) >= 4.5


def test_chosen_looks_reach_the_table_and_are_wished_for_at_the_next(server, phone):
    ann, me = as_guest(server, phone())
    me.tap("rename")
    me("#name").fill("Roberta")
    choose(me, "pilot", "mint")
    me.tap("done")
    expect(me("dialog")).to_have_count(0)
    ann.until(lambda table: looks(seat_of(table, 1)) == ("pilot", "mint"))
    assert seat_of(ann.table, 1)["name"] == "Roberta"

    me.page.goto(f"/t/{open_table(server).code}")
    me.tap("join")
    expect(me(".lobby")).to_be_visible()
    assert looks(own_seat(server, me)) == ("pilot", "mint")
    me.page.goto("/bots")
    expect(me(".game")).to_be_visible()
    assert looks(own_seat(server, me)) == ("pilot", "mint")


def test_what_another_has_is_marked_and_their_very_pair_is_refused(server, phone):
    ann, me = as_guest(server, phone())
    ann.do("appearance", face="chef", colour="lime")
    me.tap("rename")
    taken = me.words("looks.taken", choice="Chef", name="Ann")
    expect(choice(me, "face", "chef")).to_have_accessible_name(taken)
    choose(me, "chef", "lime")
    me.sees("refusal-appearance-taken")
    me.tap("done")
    expect(me(".toast")).to_contain_text(me.words("refusal-appearance-taken"))
    assert me.page.evaluate("localStorage['dudo.looks']") is None
    choice(me, "colour", "plum").check()
    me.tap("done")
    ann.until(lambda table: looks(seat_of(table, 1)) == ("chef", "plum"))


def test_looks_can_be_changed_from_the_menu_during_a_game(server, phone):
    me, bob = seated(server, phone(), count=2)
    me.menu("rename")
    choose(me, "punk", "teal")
    me.tap("done")
    bob.until(lambda table: looks(seat_of(table, 0)) == ("punk", "teal"))


def test_a_newcomer_sees_who_is_here_and_a_face_on_each_lost_seat(server, phone):
    ann = open_table(server)
    join(server, ann.code, "Bob").vanish(ann)
    me = phone()
    me.page.goto(f"/t/{ann.code}")
    expect(me(".brand .face")).to_have_count(2)
    expect(me.button("lost-seat.recover", name="Bob").locator(".face")).to_be_visible()


def test_a_bot_is_named_after_its_face_whatever_language_named_the_others(server, phone):
    me = phone(language="ru").join(empty_table(server), "Ann")
    host = Guest(server, me.code, me.token)
    for name in ("Condor", "Puma", "Alpaca"):
        host.do("add-bot", name=name, level="reader")
    host.do("remove", member=2)
    expect(me(".roster .name")).to_have_text(["Ann", "Condor", "Alpaca"])
    for count in (4, 5):
        me.button("add-bot").click()
        me.sees("players", count=count)
    host.until(lambda table: len(table["players"]) == 5)
    added = [(bot["name"], bot["face"]) for bot in host.table["players"][3:]]
    assert added == [("Пума", "puma"), ("Ягуар", "jaguar")]
    expect(me(".roster li").nth(1)).to_contain_text(me.words("level-reader"))


@pytest.mark.parametrize(
    ("button", "bots"), [("play-duel", ["Condor"]), ("play-bots", ["Condor", "Puma", "Alpaca"])]
)
def test_home_shows_the_bots_that_one_tap_seats(server, phone, button, bots):
    me = phone()
    me.page.goto("/")
    expect(me.button(button).locator(".face")).to_have_count(len(bots))
    me.tap(button)
    expect(me(".game")).to_be_visible()
    _, *rivals = Guest(server, me.page.url.split("/")[-1], me.token).table["players"]
    assert [(bot["name"], bot["face"]) for bot in rivals] == [(name, name.lower()) for name in bots]


@pytest.mark.parametrize(
    ("language", "query"), [("en", ""), ("ru", "?lang=ru"), ("es", "?lang=es")]
)
def test_a_copied_invitation_names_its_language_and_a_printed_one_does_not(
    server, phone, language, query
):
    me = phone(language=language).join(empty_table(server), "Ann")
    link = f"http://{HOST}:{server.port}/t/{me.code}"
    expect(me(".invitation .link")).to_have_text(link)
    assert me.copied("copy-link") == link + query
