"""A game from the home screen to its review, in the engines that `tests/browser` does not drive."""

from urllib.parse import urlsplit

from browsers.drivers import WIDTH
from tests.server.guests import join


def test_a_game_is_played_to_its_result(world, server, me):
    me.open("/?preset=perudo&dice=2&first_player=first-seat")
    assert me.driver.execute_script("return innerWidth") == WIDTH
    me.tap("start-table")
    me("#name").send_keys("Ann")
    me.tap("join")
    me(".lobby")
    bob = join(server, urlsplit(me.driver.current_url).path.removeprefix("/t/"), "Bob")
    world.dice.load([3, 3], [4, 5], [2, 2], [6])
    me.tap("start")

    me.bid(2, 3)
    assert bob.view["bid"] == {"player": 0, "quantity": 2, "face": 3}
    bob.move("doubt")
    me.go_on()
    bob.bid(3, 6)
    me.make(".doubt")
    me.go_on()
    me.sees("own-wins")

    me.tap("menu")
    me.tap("history")
    me(".history .showdown")
    me.open(f"/g/{bob.table['game_id']}")
    me(".decisions")
