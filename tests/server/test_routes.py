import pytest

from dudo import Game
from tests.server.guests import Guest, begin, gather, open_table, play_out


def test_the_caller_of_a_new_table_is_its_host_and_player_zero(server):
    table = open_table(server, dice=2).table
    assert [seat["name"] for seat in table["players"]] == ["Ann"]
    assert (table["you"], table["host"], table["game"], table["view"]) == (0, 0, 0, None)
    assert len(table["rules"]) >= 24
    assert table["rules"]["dice"] == 2


def test_a_game_is_played_to_a_winner_and_its_record_replays(server):
    guests = begin(server, dice=2)
    view = play_out(guests)
    record = server.http.get(f"/api/tables/{guests[0].code}/record").json()
    assert record["players"] == ["Ann", "Bob", "Cy"]
    assert Game.from_record(record).view(0).to_dict() == view


def test_no_message_holds_a_view_that_waits_for_dice(server):
    guests = begin(server, dice=2, seating="roll", first_player="highest-roll")
    play_out(guests)
    phases = {message["view"]["phase"] for message in guests[0].heard if message["view"]}
    assert phases == {"bidding", "over"}


def test_the_record_stops_at_the_last_showdown(server):
    ann, bob = begin(server, [2, 3], [4, 5])

    def kinds():
        record = server.http.get(f"/api/tables/{ann.code}/record").json()
        return [event["type"] for event in record["events"]]

    ann.bid(1, 2)
    assert kinds() == []
    bob.move("doubt")
    bob.bid(1, 3)
    assert kinds() == ["roll", "bid", "doubt"]


def test_a_rematch_counts_up_and_keeps_the_score(server):
    guests = begin(server, dice=1)
    winner = play_out(guests)["winner"]
    guests[0].do("start")
    table = guests[1].table
    assert table["game"] == 2
    assert [seat["wins"] for seat in table["players"]] == [int(p == winner) for p in range(3)]


def test_what_is_refused_changes_nothing_and_reaches_the_sender_alone(server):
    ann, bob, _ = guests = gather(server)
    watcher = Guest(server, ann.code, None)
    assert bob.ask("start") == "not-host"
    ann.do("start")
    before = server.table(ann.code)
    assert watcher.try_move("doubt") == "no-seat"
    assert bob.try_move("bid", quantity=1, face=2) == "not-your-turn"
    assert bob.try_move("bid", player=0, quantity=1, face=2) == "not-your-seat"
    assert bob.try_move("roll", dice=[[6], [6], [6]]) is not None
    assert bob.ask("move", game=1, step=0, move={"type": "doubt"}) == "stale"
    assert bob.ask("start") == "not-host"
    assert server.table(ann.code) is before
    for other in (ann, guests[2]):
        other.catch_up()
        assert all(message["type"] == "table" for message in other.heard)


def test_an_illegal_bid_is_told_the_least_one(server):
    ann, bob, _ = begin(server)
    ann.bid(4, 5)
    assert bob.try_move("bid", quantity=4, face=5) == "bid-too-low"
    assert bob.heard[-1]["message"] == "The least bid on fives is 5."


def test_a_wrong_token_proves_nothing(server):
    ann = open_table(server)
    assert Guest(server, ann.code, "guess").greeting["code"] == "unknown-token"


def test_unknown_fields_and_message_types_are_ignored(server):
    ann, _ = gather(server, 2)
    assert ann.ask("sing") is None
    ann.do("start", loudly=True)
    assert ann.view["round"] == 1


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ({"name": "  "}, "no-name"),
        ({"name": "x" * 41}, "long-name"),
        ({"name": "Ann", "rules": {"dise": 3}}, "bad-rules"),
        ({"name": 7}, "bad-message"),
        ({"name": "Ann", "start": True}, "too-few-players"),
    ],
)
def test_a_bad_request_names_its_cause_and_opens_no_table(world, server, body, code):
    answer = server.http.post("/api/tables", json=body)
    assert (answer.status_code, answer.json()["code"]) == (400, code)
    assert world.run(world.store.newest_codes(1)) == []


def test_a_code_is_found_however_it_is_typed(server, monkeypatch):
    monkeypatch.setattr("dudo.server.rooms.directory.new_code", lambda: "BCHK3X")
    open_table(server)
    for typed in ("bchk3x", " BCH K3X ", "вснкзх", "BCH-K3X"):
        assert server.http.get(f"/api/tables/{typed}").json() == {"code": "BCHK3X"}
        assert server.http.get(f"/api/tables/{typed}/record").status_code == 200
        joined = server.http.post(f"/api/tables/{typed}/players", json={"name": "Bob"})
        assert joined.status_code == 201
    assert Guest(server, "%D0%B2chk3x", None).table["code"] == "BCHK3X"
    assert server.http.get("/api/tables/BCHK3T").status_code == 404


def test_health(server):
    assert server.http.get("/healthz").status_code == 200
