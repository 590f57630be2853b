"""Judging a game in the background, and all that rests on it."""

from unittest.mock import AsyncMock

import pytest

from dudo.core.writing import to_json
from dudo.server.refusal import Refusal
from dudo.server.reviews import desk, jobs
from dudo.server.store import open_store
from dudo.server.store.base import StoreError
from dudo.server.store.games import GameStore
from tests.coaching.games import reviewed
from tests.server.guests import begin, open_table, play_like, play_out, recover
from tests.server.hands import tables as hands


def get(server, route, **query):
    answer = server.http.get(f"/api/{route}", params=query)
    return answer.json() if answer.is_success else answer.json()["code"]


def judged(server, game, **query):
    """Ask, let the work be done, and ask again."""
    get(server, f"games/{game}/judged", **query)
    server.world.wait(0)
    return get(server, f"games/{game}/judged", **query)


def with_a_bad_doubt(server):
    """Bob doubts what his own dice make true, and then loses his last die as well."""
    ann, bob = begin(server, [2, 3], [6, 6], palifico="off")
    ann.bid(1, 6)
    server.world.dice.load([6, 6], [2])
    bob.move("doubt")
    return ann, bob


def finish(ann, bob):
    bob.bid(3, 5)
    ann.move("doubt")
    return ann.table["game_id"]


def test_the_plain_review_comes_at_once_and_the_judged_one_is_the_commands(server):
    game = finish(*with_a_bad_doubt(server))
    plain = get(server, f"games/{game}/review")["review"]
    assert [each["cost"] for each in plain["rounds"][0]["decisions"]] == [None, None]
    assert get(server, f"games/{game}/judged") == {"progress": 0, "review": None}
    review = judged(server, game)["review"]
    assert review["rounds"][0]["decisions"][1]["marks"] == ["bad-doubt"]
    assert review == to_json(reviewed(get(server, f"games/{game}/record")))


def test_a_finished_game_is_judged_once_and_kept(world, database):
    store = world.run(open_store(database))
    first, second = (world.serve(store=store) for _ in range(2))
    game = finish(*with_a_bad_doubt(first))
    answer = judged(first, game)
    second.node.workers.apart = None
    assert get(second, f"games/{game}/judged") == answer
    accuracies = [tally["accuracy"] for tally in answer["review"]["tallies"]]
    assert get(second, "accuracies", ids=game) == {"games": {game: accuracies}, "waiting": 0}
    for server in (first, second):
        server.stop()
    world.run(store.close())


def test_a_game_in_play_is_judged_as_far_as_it_is_public_and_on_as_it_grows(server):
    ann, bob = with_a_bad_doubt(server)
    game = ann.table["game_id"]
    bob.bid(3, 5)
    assert len(judged(server, game, rounds=1)["review"]["rounds"]) == 1
    assert get(server, "accuracies", ids=game) == {"games": {}, "waiting": 0}
    assert get(server, f"games/{game}/puzzle", event=4) == "no-such-puzzle"
    ann.move("doubt")
    assert judged(server, game)["review"]["winner"] == 0


def test_the_work_goes_a_stretch_at_a_time_and_comes_to_the_same(server, monkeypatch):
    game = finish(*with_a_bad_doubt(server))
    entries = [(line.at, line.body) for line in server.world.run(server.node.store.read_game(game))]
    whole = jobs.judge_on(entries, {})
    monkeypatch.setattr(jobs, "STRETCH", -1)
    stretches = [jobs.judge_on(entries, {})]
    while not stretches[-1].judged:
        stretches.append(jobs.judge_on(entries, stretches[-1].judgements))
    assert [each.progress for each in stretches] == [0.25, 0.5, 0.75, 1]
    assert stretches[-1].judgements == whole.judgements


def test_a_review_that_the_store_will_not_take_is_still_given(server, monkeypatch):
    game = finish(*with_a_bad_doubt(server))
    monkeypatch.setattr(GameStore, "keep_review", AsyncMock(side_effect=StoreError))
    assert judged(server, game)["progress"] == 1
    answer = get(server, "accuracies", ids=game)
    assert (list(answer["games"]), answer["waiting"]) == ([game], 0)


def test_work_that_failed_is_tried_again_after_a_while(server, monkeypatch):
    game = finish(*with_a_bad_doubt(server))
    with monkeypatch.context() as patch:
        patch.setattr(server.node.workers, "apart", AsyncMock(side_effect=Refusal("server-busy")))
        assert judged(server, game) == "server-busy"
    assert get(server, "accuracies", ids=game) == {"games": {}, "waiting": 0}
    server.world.wait(desk.RETRY)
    assert judged(server, game)["progress"] == 1


def test_one_asker_has_only_so_many_games_in_hand(server, monkeypatch):
    monkeypatch.setattr(desk, "MOST_FOR_ONE_ASKER", 0)
    game = finish(*with_a_bad_doubt(server))
    assert judged(server, game) == {"progress": 0, "review": None}


def test_a_game_with_secrets_or_no_dice_is_not_judged(server):
    ann, bob = hands.begin(server, "mia", [3, 1], [4, 1], count=2, lives=2)
    hands.claim(ann, "21")
    bob.move("concede")
    game = ann.table["game_id"]
    assert judged(server, game) == get(server, f"games/{game}/puzzle", event=1) == "no-review-yet"
    assert get(server, "games/none/judged") == get(server, "games/%00/judged") == "no-such-game"
    assert get(server, f"games/{game}/judged", rounds="many") == "bad-message"


def odds_against_reader(server):
    guests, games = hands.begin(server, "mia", count=2, lives=6), []
    for seed in range(4):
        games.append(play_like(guests, "odds", "reader", seed=seed))
        guests[0].do("start")
    return games


def test_games_are_graded_one_after_another_and_teach_each_player_their_own(server):
    games = odds_against_reader(server)
    for waiting in reversed(range(len(games) + 1)):
        answer = get(server, "accuracies", ids=",".join([*games, "none"]))
        assert (answer["waiting"], len(answer["games"])) == (waiting, len(games) - waiting)
        server.world.wait(0)
    odds, reader = zip(*answer["games"].values(), strict=True)
    assert sum(odds) < sum(reader)

    def lessons(player):
        return server.http.post(
            "/api/lessons", json={"games": [[game, player] for game in games]}
        ).json()

    habits = [{tell["habit"] for tell in lessons(player)["tells"]} for player in (0, 1)]
    assert "lies-least" in habits[0] - habits[1]
    assert lessons(2) == lessons(-1) == {"tells": [], "mistakes": []}
    mistake = lessons(0)["mistakes"][0]
    puzzle = get(server, f"games/{mistake['game']}/puzzle", event=mistake["event"])["puzzle"]
    assert (puzzle["view"]["player"], puzzle["players"]) == (0, ["Ann", "Bob"])
    assert "tell" not in str(get(server, f"games/{games[0]}/judged"))


def test_the_list_of_games_names_each_bots_level(server):
    ann = open_table(server)
    ann.do("add-bot", level="reader")
    ann.do("start")
    brief = get(server, f"games/{ann.table['game_id']}")
    assert [player["level"] for player in brief["players"]] == [None, "reader"]


def test_the_stock_goes_round_and_the_daily_puzzle_goes_by_the_date(server):
    first = get(server, "puzzles", game="mia", difficulty="hard", number=0)
    assert (first["puzzle"]["preset"], first["puzzle"]["difficulty"]) == ("mia", "hard")
    assert get(server, "puzzles", game="mia", difficulty="hard", number=first["of"]) == first
    one, again, other = (get(server, "puzzles/daily", date=f"2027-01-0{day}") for day in (1, 1, 2))
    assert one == again != other
    assert get(server, "puzzles", game="../mia", difficulty="hard", number=0) == "no-such-puzzle"
    assert (
        get(server, "puzzles/daily", date="2027-02-30") == get(server, "puzzles") == "bad-message"
    )


def look_back(guest, round_=1, **changes):
    asked = {"token": guest.token, "game": guest.table["game"], "round": round_, **changes}
    answer = guest.server.http.post(f"/api/tables/{guest.code}/look-back", json=asked).json()
    return answer.get("code") or (answer["contrast"] and answer["contrast"]["worse"]["move"])


def test_a_mistake_is_told_to_its_player_once_the_round_is_over_and_only_with_hints(server):
    ann, bob = with_a_bad_doubt(server)
    assert look_back(bob) == "no-hints"
    ann.do("settings", settings={"hints": True})
    assert look_back(bob) == {"type": "doubt", "player": 1}
    assert look_back(ann) is None
    assert look_back(bob, token="somebody") == "no-seat"
    bob.bid(3, 5)
    assert look_back(bob, 2) == look_back(bob, game=2) == "no-such-game"


def test_whoever_recovers_a_seat_hears_nothing_of_its_earlier_dice(server):
    ann, bob = hands.begin(server, "mia", [6, 4], count=2)
    ann.do("settings", settings={"hints": True})
    hands.claim(ann, "21")
    bob.move("doubt")
    assert look_back(ann)["type"] == "claim"
    member = ann.table["you"]
    ann.vanish(bob)
    server.world.wait(120)
    other = recover(server, bob.code, member)
    bob.do("answer-claim", claim=bob.table["players"][0]["claim"], agreed=True)
    assert look_back(other) is None


@pytest.mark.parametrize("count", [2, 13])
def test_a_hint_compares_two_moves_unless_the_table_is_too_large(server, count):
    guests = begin(server, count=count, dice=1)
    guests[0].do("settings", settings={"hints": True})
    guests[0].bid(1, 2)
    guests[1].do("suggest", **guests[1].position)
    advice = guests[1].heard[-1]["advice"]
    assert (advice["contrast"] and advice["contrast"]["better"]["move"]) == (
        advice["move"] if count == 2 else None
    )
    play_out(guests)
    assert get(server, f"games/{guests[0].table['game_id']}/review")["review"]["too_large"] == (
        count > 2
    )
