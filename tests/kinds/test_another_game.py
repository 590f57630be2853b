"""The server, the arena and the commands play a game of which they know only its `Kind`."""

import json

import pytest

from tests.server.guests import Guest, join, recover


def toy_table(server, **asked):
    answer = server.http.post("/api/tables", json={"name": "Ann", **asked})
    assert answer.status_code == 201, answer.text
    return Guest(server, **answer.json())


@pytest.mark.parametrize(
    "asked", [{"format": "toy-game"}, {"rules": {"preset": "Toy"}}, {"rules": {"hearts": 2}}]
)
def test_the_format_the_preset_or_the_options_name_the_game(server, asked):
    table = toy_table(server, **asked).table
    assert (table["format"], table["preset"], table["rules"]) == ("toy-game", "toy", {"hearts": 2})


def test_an_unknown_game_is_refused_with_the_known_ones(server):
    refusal = server.http.post("/api/tables", json={"name": "Ann", "format": "chess"}).json()
    assert refusal["code"] == "bad-rules"
    assert "unknown game 'chess' (choose from dudo-game, dudo-hand-game, toy" in refusal["message"]


def test_a_game_with_no_deal_keeps_its_secrets_through_a_restart(world, server):
    ann = toy_table(server)
    ann.do("rules", rules={"preset": "toy"})
    bob = join(server, ann.code, "Bob")
    ann.do("start")
    world.dice.load([5], [2])
    ann.move("shake")
    assert (ann.view["die"], bob.view["die"]) == (5, None)
    assert bob.view["moves"] == [{"type": "shake", "player": 0}]
    bob.move("guess", high=True)
    bob.move("shake")

    server = world.restart(server)
    ann, bob = ann.again(server), bob.again(server)
    game = f"/api/games/{ann.table['game_id']}"
    assert (ann.view["die"], bob.view["die"]) == (None, 2)
    assert server.http.get(f"{game}/record").json()["events"] == []
    lifted = {"round": 1, "die": 5, "loser": 0}
    assert server.http.get(f"{game}/showdowns").json() == {"showdowns": [lifted]}
    ann.move("guess", high=True)
    assert ann.view["places"] == [2, 1]
    assert [player["wins"] for player in ann.table["players"]] == [0, 1]
    record = server.http.get(f"{game}/record").json()
    assert (record["format"], len(record["events"])) == ("toy-game", 6)


def test_a_recovered_seat_does_not_see_the_die(server):
    ann = toy_table(server, format="toy-game")
    bob = join(server, ann.code, "Bob")
    ann.do("start")
    ann.move("shake")
    ann.vanish(bob)
    new = recover(server, ann.code, 0)
    bob.do("answer-claim", claim=bob.table["players"][0]["claim"], agreed=True)
    assert (new.view["player"], new.view["die"]) == (0, None)


@pytest.mark.parametrize(("die", "right"), [(5, True), (2, False)])
def test_whoever_is_out_guesses_its_claims(world, server, die, right):
    ann = toy_table(server, rules={"preset": "sudden-death"})
    bob, cy = join(server, ann.code, "Bob"), join(server, ann.code, "Cy")
    ann.do("start")
    world.dice.load([6], [die])
    ann.move("shake")
    bob.move("guess", high=True)
    bob.move("shake")
    ann.do("guess", game=1, claim=ann.table["guesses"]["claim"], holds=True)
    cy.move("guess", high=True)
    assert cy.table["guesses"]["last"] == [{"player": 0, "right": right}]


def test_bots_play_it_out_at_a_table(world, server):
    ann = toy_table(server, format="toy-game", bots=["Fox", "Owl"], start=True)
    ann.do("settings", settings={"turn_clock": 5})
    world.wait(600)
    assert sorted(ann.view["places"]) == [1, 2, 3]


def test_the_arena_plays_and_records_it_and_the_terminal_tells_it(dudo):
    flags = "--rules=sudden-death", "--games=5", "--jobs=1", "--record=games.jsonl", "--json"
    match = dudo("arena", "odds", "odds", "odds", *flags).json
    assert sum(bot["wins"] for bot in match["bots"]) == 5
    replayed = dudo("replay", "games.jsonl", "--json").lines
    assert [sorted(each["views"][0]["places"]) for each in replayed] == [[1, 2, 3]] * 5
    assert "plays Shake()" in dudo("replay", "games.jsonl").text
    assert "Rules: toy, hearts=3" in dudo("play", "--watch", "--rules=toy", "--set=hearts=3").text


def test_a_rules_file_says_its_game_by_its_options(dudo, tmp_path):
    (tmp_path / "ours.json").write_text(json.dumps({"Hearts": "4"}))
    assert dudo("rules", "--rules=ours.json", "--json").json == {"hearts": 4}


@pytest.mark.parametrize("command", ["odds", "solve"])
def test_dudos_own_commands_refuse_it(dudo, command):
    refused = dudo(command, "--rules=toy")
    assert (refused.status, "is for Dudo alone" in refused.text) == (1, True)
