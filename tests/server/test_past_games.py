"""A table's games, their summaries, and the dates and places in their records."""

import pytest

from dudo.server.http import summaries
from dudo.server.store.base import Statement
from tests.server.clubs.conftest import on_each_store  # noqa: F401
from tests.server.guests import begin, gather, join, open_table, play_out
from tests.server.test_scorepad import scorepad


def get(server, route, **query):
    answer = server.http.get(f"/api/{route}", params=query)
    assert answer.status_code == 200, answer.text
    return answer.json()


def games_at(guest, **query):
    return get(guest.server, f"tables/{guest.code}/games", **query)


def rewrite(server, sql):
    store = server.node.store
    assert server.world.run(store.change(Statement(sql.format(store.prefix), [()])))


def forget_summaries(server, kept="NULL"):
    rewrite(server, f"UPDATE {{}}games SET summary = {kept} RETURNING id")


def an_evening(server):
    """A game played out, one that the host ends early, and a hand game that is still on."""
    ann, bob = begin(server, [2], [3])
    ann.bid(1, 2)
    server.world.wait(30)
    bob.move("doubt")
    server.world.wait(60)
    bob.do("appearance", face="diva", colour="mint")
    cy = join(server, ann.code, "Cy")
    server.world.dice.load([2], [3], [4])
    ann.do("start")
    ann.bid(1, 2)
    bob.move("doubt")
    cy.do("leave")
    ann.do("end")
    ann.do("rules", rules={"preset": "mia", "first_player": "first-seat"})
    ann.do("add-bot", name="Fox")
    ann.do("start")
    ann.play_on()
    bob.move("doubt")
    return ann


def test_a_table_lists_its_games_the_latest_first(on_each_store):  # noqa: F811
    ann = an_evening(on_each_store)
    listed = games_at(ann)
    going, ended_early, finished = listed["games"]
    faces = finished.pop("players")
    assert finished == {
        "id": finished["id"],
        "number": 1,
        "format": "dudo-game",
        "preset": "perudo",
        "game": "perudo",
        "state": "finished",
        "began": "2027-01-15T09:23:20Z",
        "ended": "2027-01-15T09:23:50Z",
        "places": [1, 2],
        "review": True,
    }
    assert [player["name"] for player in faces] == ["Ann", "Bob"]
    assert ended_early["players"][1] == {
        "name": "Bob",
        "face": "diva",
        "colour": "mint",
        "bot": False,
        "level": None,
    }
    assert faces[1] != ended_early["players"][1]
    assert (ended_early["state"], ended_early["ended"]) == ("unfinished", None)
    assert (ended_early["places"], ended_early["review"]) == ([None, 3, None], True)
    assert (going["state"], going["game"], going["review"]) == ("playing", "mia", False)
    assert [player["bot"] for player in going["players"]] == [False, False, True]
    assert (get(ann.server, f"games/{going['id']}"), listed["next"]) == (going, None)


def test_a_record_has_the_dates_and_places_of_its_summary(server):
    for game in games_at(an_evening(server))["games"]:
        record = get(server, f"games/{game['id']}/record")
        assert all(record[field] == game[field] for field in ("began", "ended", "places"))


def test_before_its_first_game_a_table_has_none_and_an_undated_record(server):
    ann, _ = gather(server, 2)
    record = get(server, f"tables/{ann.code}/record")
    assert (record["began"], record["ended"], record["places"]) == (None, None, [None, None])
    assert games_at(ann) == {"games": [], "next": None}


@pytest.mark.parametrize("kept", ["NULL", """'{"shape": "of another release"}'"""])
def test_a_summary_that_was_not_stored_is_worked_out_once(on_each_store, monkeypatch, kept):  # noqa: F811
    ann = an_evening(on_each_store)
    stored = games_at(ann)
    forget_summaries(on_each_store, kept.replace("{", "{{").replace("}", "}}"))
    monkeypatch.setattr("dudo.server.store.games._SCANNED_AT_ONCE", 4)
    assert games_at(ann) == stored
    monkeypatch.setattr(summaries, "replayed_summary", None)
    assert games_at(ann) == stored


def test_a_large_game_is_summed_up_in_another_process(server, monkeypatch):
    ann = an_evening(server)
    stored = games_at(ann)
    forget_summaries(server)
    monkeypatch.setattr("dudo.server.store.base.LARGE_GAME", 0)
    monkeypatch.setattr(server.node.workers, "briefly", None)
    assert games_at(ann) == stored


def test_a_summary_that_was_worked_out_follows_the_game_on(server):
    guests = begin(server, [2], [3])
    forget_summaries(server)
    [game] = games_at(guests[0])["games"]
    assert (game["state"], game["review"]) == ("playing", False)
    assert play_out(guests)["places"] == get(server, f"games/{game['id']}")["places"]


def test_a_damaged_game_does_not_spoil_the_list(server):
    ann = an_evening(server)
    *whole, damaged = games_at(ann)["games"]
    forget_summaries(server)
    rewrite(server, """UPDATE entries SET body = '{{"type":"Moved"' WHERE seq = 5 RETURNING seq""")
    assert games_at(ann)["games"] == whole
    assert server.http.get(f"/api/games/{damaged['id']}").json()["code"] == "table-damaged"


def test_a_game_that_bots_had_to_stop_is_unfinished(server, limit_rounds):
    limit_rounds(1)
    ann = open_table(server)
    for _ in range(2):
        ann.do("add-bot")
    ann.do("start")
    ann.do("leave")
    server.world.wait(600)
    [game] = games_at(ann)["games"]
    assert (game["state"], game["ended"], ann.table["stopped"]) == ("unfinished", None, True)


def test_a_scorepads_game_has_no_review_and_its_end_can_be_taken_back(server):
    host = scorepad(server, "Bob", dice=1)
    host.do("start")
    host.move("score", player=0)
    [game] = games_at(host)["games"]
    assert (game["state"], game["places"], game["review"]) == ("finished", [2, 1], False)
    assert game["ended"] == get(server, f"games/{game['id']}/record")["ended"] == game["began"]
    host.move("undo")
    undone = game | {"state": "playing", "places": [None, None], "ended": None}
    assert games_at(host)["games"] == [undone]
    forget_summaries(server)
    assert games_at(host)["games"] == [undone]


def test_the_list_comes_in_pages_that_a_new_game_does_not_shift(on_each_store):  # noqa: F811
    ann = an_evening(on_each_store)
    first = games_at(ann, limit=2)
    ann.do("end")
    ann.do("start")
    second = games_at(ann, limit=1, before=first["next"])
    assert [game["number"] for game in first["games"] + second["games"]] == [3, 2, 1]
    assert second["next"] is None


def test_several_games_come_at_once_without_those_that_are_gone(on_each_store):  # noqa: F811
    games = games_at(an_evening(on_each_store))["games"]
    ids = [games[2]["id"], "swept", "\0", games[0]["id"], games[2]["id"]]
    assert get(on_each_store, "games", ids=",".join(ids))["games"] == [games[2], games[0]]
    assert get(on_each_store, "games")["games"] == []


def test_a_summary_names_no_table_and_a_bad_request_is_told_why(server):
    ann, other = begin(server, count=2)[0], begin(server, count=2)[0]
    assert ann.code not in server.http.get(f"/api/games/{ann.table['game_id']}").text
    here = f"tables/{ann.code}/games"
    refusals = {
        "games/nothing": "no-such-game",
        "tables/AAAAAA/games": "no-such-table",
        f"{here}?before={other.table['game_id']}": "no-such-game",
        **{f"{here}?limit={limit}": "bad-message" for limit in (0, 51, "x", "²", "9" * 5000)},
        f"games?ids={','.join(map(str, range(51)))}": "bad-message",
    }
    assert {
        route: server.http.get(f"/api/{route}").json()["code"] for route in refusals
    } == refusals
