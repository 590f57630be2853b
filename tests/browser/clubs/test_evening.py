"""A club from its founding to its standings, and the ways to a seat at its tables."""

from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.browser.clubs.visits import enter, follow, pick, standings_are, visit, wake
from tests.browser.phone import seated
from tests.server.clubs.clubs import found
from tests.server.guests import PLAIN, Guest, play_out


def test_a_club_is_founded_and_its_first_game_counts_for_its_members(server, phone):
    ann, bob, cy = phone(language="ru"), phone(), phone()
    ann.page.goto("/")
    follow(ann, "club.about")
    ann.sees("club-promise")
    enter(ann, "<b>Пятницы")
    ann.sees("club-new.club")
    link, private = ann.copied("copy-link"), ann.copied("club-key.copy")
    assert urlsplit(private).fragment.startswith("keeper=")
    assert urlsplit(private).path != urlsplit(link).path
    follow(ann, "club-links.enter")
    enter(ann, "Аня")
    expect(ann(".club-reader .name")).to_have_text("Аня")

    bob.page.goto(link)
    enter(bob, "аня ")
    bob.sees("club-who.namesake", name="Аня")
    enter(bob, "Bob")
    expect(bob(".club-reader .name")).to_have_text("Bob")
    expect(bob.page.get_by_text(bob.words("club-keeper"))).to_have_count(0)

    ann.tap("club-open")
    ann.tap("club-open.go")
    code = ann(".code").inner_text()
    wake(bob)
    bob.tap("club-tonight.sit")
    cy.page.goto(f"/t/{code}")
    cy.sees("club-seat.stranger", club="<b>Пятницы")
    cy.give_name("Cy")
    expect(bob(".roster small")).to_have_text(["host", "you", "guest"])
    assert urlsplit(bob.copied("copy-link")).path == f"{urlsplit(link).path}/t/{code}"
    assert urlsplit(cy.copied("copy-link")).path == f"/t/{code}"

    seats = [Guest(server, code, each.token) for each in (ann, bob, cy)]
    seats[0].do("rules", rules={**PLAIN, "dice": 1})
    server.world.dice.load([2], [3], [4])
    seats[0].do("start")
    seats[0].bid(3, 6)
    server.world.dice.load([3], [4])
    seats[1].move("doubt")
    seats[1].bid(1, 3)
    seats[2].move("doubt")
    for each in (bob, cy):
        each.at(play_out(seats)["step"])
        each.go_on()
    bob.sees("club-counted", points="10 points")
    cy.sees("club-counted.guest")

    follow(bob, "club-named", club="<b>Пятницы")
    standings_are(bob, "Bob", "Аня")
    expect(bob("tr[aria-current] .name")).to_have_text("Bob")
    expect(bob(".club-results ol > li")).to_have_text(["1Bob+10", "2Cyguest", "3Аня+0"])
    title, first, _ = bob.copied("club-standings.copy").splitlines()
    assert title == "🎲 <b>Пятницы · Season 1"
    assert first.startswith("🥇 Bob — 10 points · 1 game · 1 win · rating 15")
    with bob.page.expect_download() as saved:
        follow(bob, "club-standings.csv")
    assert "Аня" in Path(saved.value.path()).read_text("utf-8-sig")
    bob.tap("club-column.points")
    standings_are(bob, "Аня", "Bob")
    follow(bob, "club-result.review")
    expect(bob(".winning-chart")).to_be_visible()
    bob.page.go_back()
    bob("tr[aria-current] a").click()
    expect(bob(".club-rivals li")).to_have_text(["Аня1 : 0"])
    expect(bob(".club-chart")).to_contain_text("Dudo · 1 game")
    bob.page.goto("/")
    follow(bob, "club-named", club="<b>Пятницы")
    bob.sees("club-tonight.back")


def test_an_invitation_seats_a_member_but_never_in_a_seat_that_another_phone_holds(server, phone):
    club = found(server, "Ann", "Bob", "Cy")
    [ann] = club.gather(0)
    bob, other = visit(phone(), club, "Bob"), phone()
    bob.page.goto(f"/c/{club.link}/t/{ann.code}")
    expect(bob(".top-bar > .name")).to_have_text("Bob")

    other.page.goto(f"/c/{club.link}/t/{ann.code}")
    pick(other, "Bob")
    other.sees("is-that-you", name="Bob")
    assert [player["roster"] for player in ann.table["players"]] == [0, 1]
    other.tap("is-that-you.yes")
    bob.tap("recovery-refuse.own")
    other.tap("club-seat.guest")
    other.give_name("Somebody")
    expect(other(".top-bar > .name")).to_have_text("Somebody")
    other.tap("club-seat.member")
    other.tap("club-seat.other")
    pick(other, "Cy")
    expect(other(".top-bar > .name")).to_have_text("Cy")

    other.menu("leave", "confirm")
    other.tap("club-who.change")
    pick(other, "Ann")
    follow(other, "club-tonight.watch")
    other.sees("lobby")
    assert [player["name"] for player in ann.table["players"]] == ["Ann", "Bob"]


def test_a_clubs_page_rests_while_hidden_and_rides_out_a_server_that_is_away(server, phone):
    club, me, asked = found(server, "Ann", "Bob"), phone(), []
    me.page.clock.install()
    visit(me, club, "Ann")
    me.page.route("**/tonight", lambda route: (asked.append(route), route.abort()))
    me.page.clock.run_for(5_000)
    me.sees("reconnecting")
    expect(me(".club-reader .name")).to_have_text("Ann")

    me.page.evaluate("Object.defineProperty(document, 'hidden', {value: true, configurable: true})")
    before = len(asked)
    me.page.clock.run_for(120_000)
    club.play(0, 1)
    me.page.evaluate("delete document.hidden")
    assert len(asked) == before
    me.page.unroute_all()
    me.stop_time()
    wake(me)
    me.page.clock.resume()
    expect(me(".club-standings tbody tr")).to_have_count(2)
    expect(me(".club-status")).to_have_count(0)


def test_a_table_with_no_club_fetches_nothing_of_one(server, phone):
    me, _ = seated(server, phone(), [2], [3])
    with me.page.expect_response("**/assets/menu-*"):
        me.bid(1, 2)
    me.menu()
    me.sees("leave")
    names = me.page.evaluate("performance.getEntriesByType('resource').map((each) => each.name)")
    assert [name for name in names if "club" in name] == []
