import pytest

from tests.server.guests import Guest, begin, join, open_table, play_out


def test_hints_are_on_alone_against_bots_and_off_among_friends_until_the_host_says(server):
    ann = open_table(server)
    ann.do("add-bot")
    assert ann.table["hints"]
    bob = join(server, ann.code, "Bob")
    ann.do("start")
    assert (bob.table["hints"], ann.table["aids"]["hints"]) == (False, None)
    assert ann.ask("suggest", **ann.position) == "no-hints"
    ann.do("settings", settings={"hints": True})
    assert bob.table["hints"]


def test_hints_and_a_suggestion_come_from_my_own_dice(server):
    ann, bob = begin(server, [2, 3], [4, 4], calza="off")
    ann.do("settings", settings={"hints": True})
    ann.bid(3, 5)
    assert bob.table["aids"]["hints"]["standing"]["at_least"] == 0
    assert bob.table["aids"]["hints"]["raises"]["4"] == [pytest.approx(1 / 9)]
    bob.do("suggest", **bob.position)
    assert bob.heard[-1]["advice"]["move"]["type"] == "doubt"
    assert Guest(server, ann.code, None).ask("suggest", **bob.position) == "no-seat"


def test_the_calculator_gives_the_librarys_odds(server):
    asked = {"seen": [6, 6, 2, 3, 4], "total": 20, "face": 6, "wild": False}
    answer = server.http.post("/api/odds", json=asked).json()
    assert answer["expected"] == 4.5
    assert [round(answer["at_least"][quantity], 2) for quantity in (2, 4, 7)] == [1, 0.74, 0.09]
    assert server.http.post("/api/odds", json={**asked, "total": 4}).status_code == 400


def test_a_games_review_stays_its_own_after_a_rematch(server):
    guests = begin(server, dice=1)
    winner, game = play_out(guests)["winner"], guests[0].table["game_id"]
    guests[0].do("start")
    play_out(guests)
    answer = server.http.get(f"/api/games/{game}/review")
    assert (answer.json()["review"]["winner"], len(answer.json()["review"]["rounds"])) == (
        winner,
        2,
    )
    assert guests[0].code not in answer.text
    assert server.http.get("/api/games/other/review").status_code == 404
