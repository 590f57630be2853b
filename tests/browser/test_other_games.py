"""The page names its game, and says so when it meets one that it or the server does not know."""

import json

from playwright.sync_api import expect

from tests.browser.phone import seated
from tests.server.guests import Guest

UNKNOWN_RULES = {"type": "error", "code": "unknown-rules", "details": {}, "message": "Too new."}


def rewrite_tables(phone, rewritten):
    """Pass each table message that the phone is sent through a function."""

    def relay(socket):
        def forward(text):
            message = json.loads(text)
            socket.send(json.dumps(rewritten(message) if message["type"] == "table" else message))

        socket.connect_to_server().on_message(forward)

    phone.page.route_web_socket("**/live", relay)


def test_rules_are_sent_with_their_format(phone):
    me, sent = phone(), []
    me.page.on("websocket", lambda socket: socket.on("framesent", sent.append))
    me.page.goto("/")
    with me.page.expect_request("**/api/tables") as opening:
        me.tap("start-table")
    me.give_name("Ann")
    me.tap("change-rules")
    me("input[name=preset][value=bluff]").click()
    me.tap("done")
    expect(me(".start-bar")).to_contain_text(me.words("preset-bluff"))
    [change] = [each for each in map(json.loads, sent) if each["type"] == "rules"]
    assert opening.value.post_data_json["format"] == change["format"] == "dudo-game"


def test_rules_that_the_server_does_not_know_cost_no_seat(server, phone):
    me, outdated = phone(), [False]

    def answer(socket):
        if not outdated[0]:
            socket.connect_to_server()
            return

        def refuse(_):
            socket.send(json.dumps(UNKNOWN_RULES))
            socket.close()

        socket.on_message(refuse)

    me.page.route_web_socket("**/live", answer)
    seated(server, me, count=2)
    token, outdated[0] = me.token, True
    me.page.reload()
    expect(me(".problem")).to_be_visible()
    assert me.token == token
    outdated[0] = False
    expect(me(".dock.my-turn")).to_be_visible()


def test_a_table_of_an_unknown_game_is_not_drawn_and_costs_no_seat(server, phone):
    me = phone()
    strange = {"format": "dudo-chess", "rules": {}, "view": {"board": []}}
    rewrite_tables(me, lambda table: table | strange if table["paused"] else table)
    seated(server, me, count=2)
    host = Guest(server, me.code, me.token)
    host.do("pause", paused=True)
    me.sees("unknown-game")
    host.do("pause", paused=False)
    expect(me(".dock.my-turn")).to_be_visible()


def test_a_review_of_an_unknown_game_says_so(phone):
    me = phone()
    review = {"format": "dudo-chess", "rules": {}, "review": {}}
    me.page.route("**/review", lambda route: route.fulfill(json=review))
    me.page.goto("/g/some-game")
    me.sees("unknown-game")
