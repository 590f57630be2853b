"""A seat belongs to its person."""

from playwright.sync_api import expect

from tests.browser.phone import as_guest, empty_table, seated
from tests.server.guests import Guest, join, open_table, seat_of


def is_playing_as(me, name):
    expect(me(".top-bar .name")).to_have_text(name)
    return True


def test_a_seat_moves_to_another_device(server, phone):
    me, _ = seated(server, phone(), count=2)
    link = me.private_link()
    me.page.close()
    tablet = phone()
    tablet.page.goto(link)
    tablet.bid(1, 2)
    assert "seat=" not in tablet.page.url


def test_a_lost_seat_is_claimed_and_its_dice_stay_hidden(server, phone):
    me, bob = seated(server, phone(), count=2)
    bob.close()
    private_tab = phone()
    private_tab.page.goto(f"/t/{me.code}")
    private_tab.tap("lost-seat.recover", name="Bob")
    me.sees("recovery-asked", name="Bob")
    me.tap("recovery-agree")
    private_tab.sees("your-dice.recovered")
    expect(private_tab(".own .unknown")).to_have_count(5)


def test_the_operators_link_agrees_to_a_claim(server, phone):
    me, _ = seated(server, phone(), count=2)
    me.page.close()
    laptop, same_person = phone(), phone()
    laptop.page.goto(f"/t/{me.code}#operator={server.node.operator_key}")
    same_person.page.goto(f"/t/{me.code}")
    same_person.tap("lost-seat.recover", name="Ann")
    laptop.tap("recovery-agree")
    same_person.bid(1, 2)


def test_a_link_opened_on_anothers_phone_asks_first_and_loses_nobodys_seat(server, phone):
    ann = phone().join(empty_table(server), "Ann")
    bob = phone().join(ann.code, "Bob")
    link, own_tab = ann.private_link(), bob.page
    for answer, name in (("seat-offer.stay", "Bob"), ("play-as", "Ann")):
        bob.page = bob.context.new_page()
        bob.page.goto(link)
        bob.tap(answer, name=name)
        assert is_playing_as(bob, name)
    bob.page.reload()
    assert is_playing_as(bob, "Ann")
    own_tab.reload()
    expect(own_tab.locator(".top-bar .name")).to_have_text("Bob")

    bob.menu("devices")
    bob.tap("play-as", name="Bob")
    assert is_playing_as(bob, "Bob")


def test_a_device_signs_itself_out_and_the_player_stays(server, phone):
    me, bob = seated(server, phone(), count=2)
    borrowed = phone()
    borrowed.page.goto(me.private_link())
    borrowed.menu("devices", "sign-out", "confirm")
    expect(borrowed(".home")).to_be_visible()
    assert me.token not in borrowed.page.evaluate("JSON.stringify([localStorage, sessionStorage])")
    me.bid(1, 2)
    assert not seat_of(bob.table, 0)["left"]


def test_a_player_signs_the_others_out_even_if_the_answer_is_lost(server, proxy, phone):
    me, bob = seated(server, phone(proxy), count=2)
    link, borrowed = me.private_link(), phone()
    borrowed.page.goto(link.replace(f":{proxy.port}", f":{server.port}"))
    assert is_playing_as(borrowed, "Ann")
    old = me.token
    me.menu("devices", "sign-out-others")
    proxy.hold("answers")
    me.tap("confirm")
    borrowed.sees("refusal-unknown-token")
    expect(borrowed(".hand")).to_have_count(0)
    proxy.cut()
    proxy.restore()
    me.sees("sign-out-others.done")
    me.page.reload()
    me.bid(1, 2)
    assert Guest(server, bob.code, old).greeting["code"] == "unknown-token"


def asks_for(name, code, me):
    me.page.goto(f"/t/{code}")
    me.give_name(name)
    me.sees("is-that-you", name=name.title())
    me.tap("is-that-you.yes")
    return me


def test_ones_own_name_asks_for_the_seat_and_the_old_tab_has_a_say(server, phone):
    old, bob = seated(server, phone(), count=2)
    new = asks_for("ann", old.code, phone())
    new.sees("recovery-waiting.in-use")
    old.tap("recovery-refuse.own")
    new.sees("recovery-refused")
    asks_for("Ann", old.code, new)
    old.sees("recovery-asked.own")
    old.tap("recovery-agree.own")
    new.sees("your-dice.recovered")
    expect(old("#name")).to_be_visible()
    assert old(".toast").count() == 0
    assert len(bob.table["players"] + bob.table["waiting"]) == 2


def test_when_another_agrees_the_old_tab_sees_how_long_it_has_to_refuse(world, server, phone):
    old, bob = seated(server, phone(), count=2)
    new = asks_for("Ann", old.code, phone())
    bob.until(lambda table: seat_of(table, 0)["claim"])
    bob.do("answer-claim", claim=seat_of(bob.table, 0)["claim"], agreed=True)
    expect(old(".recovery [role=timer]")).to_contain_text("unless someone refuses")
    expect(new("[role=timer]")).to_contain_text("will be yours")
    world.wait(20)
    assert is_playing_as(new, "Ann")


def test_a_namesake_says_so_and_is_numbered(server, phone):
    me = phone()
    me.page.goto(f"/t/{open_table(server).code}")
    me.give_name("A\u200dnn")
    me.tap("is-that-you.no")
    expect(me(".top-bar .name")).to_contain_text("nn 2")


def test_a_join_whose_answer_was_lost_leaves_no_ghost(server, phone):
    me, code = phone(), empty_table(server)
    me.page.goto(f"/t/{code}")

    def lose_the_answer(route):
        server.http.post(f"/api/tables/{code}/players", json=route.request.post_data_json)
        route.abort()

    me.page.route("**/players", lose_the_answer, times=1)
    me.give_name("Ann")
    me.sees("no-connection")
    me.sees("already-here", names="Ann")
    me.join(code, "Ann")
    expect(me(".roster small")).to_have_text(["you · host"])


def test_alone_among_bots_a_claim_is_granted_after_a_minute(world, server, phone):
    ann = open_table(server)
    ann.do("add-bot", level="odds")
    ann.do("start")
    ann.vanish(Guest(server, ann.code, None))
    me = asks_for("Ann", ann.code, phone())
    expect(me("[role=timer]")).to_contain_text("will be yours")
    world.wait(60)
    me.sees("your-dice.recovered")


def test_whoever_opens_a_table_from_a_rules_link_is_its_host(server, phone):
    me = phone()
    me.page.goto("/?preset=cacho")
    me.tap("start-table")
    me.sees("you-will-host")
    bob = join(server, me.page.url.split("/")[-1], "Bob")
    me.give_name("Ann")
    expect(me(".start")).to_be_enabled()
    assert seat_of(bob.table, bob.table["host"])["name"] == "Ann"


def test_a_name_can_be_changed_but_not_to_a_blank(server, phone):
    ann, me = as_guest(server, phone())
    me.tap("rename")
    me.page.wait_for_timeout(400)  # Any sooner, this Enter would be a double of the join's.
    me.give_name("\u3164")
    me.sees("refusal-no-name")
    me.give_name("نیک\u200cنام 👨\u200d👧")
    assert is_playing_as(me, "نیک\u200cنام 👨\u200d👧")
    expect(me("dialog")).to_have_count(0)
    ann.do("rename", name="Anna")
    me.sees("news.renamed", name="Ann", now="Anna")
