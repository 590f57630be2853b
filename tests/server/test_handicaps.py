"""Players who start with more or fewer dice, or lives, than the rules say."""

import pytest

from dudo import Game, hands
from tests.server.guests import PLAIN, gather, play_out


def handicaps(guest):
    return [player["handicap"] for player in guest.table["players"]]


def record_of(guest):
    return guest.server.http.get(f"/api/tables/{guest.code}/record").json()


def test_a_handicap_is_played_recorded_reviewed_and_kept_for_the_rematch(world, server):
    ann, bob = guests = gather(server, 2, dice=2)
    ann.do("handicap", member=1, stake=3)
    ann.do("reseat", member=1, place=0)
    assert handicaps(bob) == [3, None]
    assert (record_of(ann)["version"], record_of(ann)["stakes"]) == (2, [3, 2])
    ann.do("start")
    assert (len(bob.view["dice"]), bob.view["counts"]) == (3, [3, 2])
    end = play_out(guests[::-1])
    assert Game.from_record(record_of(ann)).winner == end["winner"]
    review = server.http.get(f"/api/games/{ann.table['game_id']}/review").json()["review"]
    assert review["counts"][0] == [3, 2]
    ann = ann.again(world.restart(server))
    ann.do("start")
    assert ann.view["counts"] == [3, 2]


def test_in_a_hand_game_it_is_of_lives(server):
    guests = gather(server, 2, preset="mia", lives=1)
    guests[0].do("handicap", member=0, stake=2)
    guests[0].do("start")
    assert guests[1].view["lives"] == [2, 1]
    assert hands.Game.from_record(record_of(guests[0])).view(0).lives == (2, 1)


def test_a_scorepad_takes_one_above_its_most(server):
    ann, _ = gather(server, 2)
    ann.do("rules", rules=PLAIN, format="dudo-scorepad")
    ann.do("handicap", member=1, stake=7)
    ann.do("start")
    ann.move("score", player=0)
    ann.move("score", player=1)
    assert ann.view["stakes"] == [4, 6]
    assert ann.try_move("score", player=0, changes=[0, 1]) == "pad-too-many"


@pytest.mark.parametrize("stake", [None, 5])
def test_the_rules_own_number_is_no_handicap(server, stake):
    ann, _ = gather(server, 2)
    ann.do("handicap", member=1, stake=2)
    ann.do("handicap", member=1, stake=stake)
    assert handicaps(ann) == [None, None]
    ann.do("start")
    assert (record_of(ann)["version"], "stakes" in record_of(ann)) == (1, False)


def test_it_lasts_through_a_change_of_rules_unless_that_changes_what_the_others_start_with(server):
    ann, _ = gather(server, 2)
    ann.do("handicap", member=0, stake=4)
    ann.do("rules", rules={"preset": "cacho"})
    assert handicaps(ann) == [4, None]
    ann.do("rules", rules={"preset": "mia"})
    assert handicaps(ann) == [None, None]


def test_only_the_host_sets_one_in_the_lobby_and_within_bounds(server):
    ann, bob = gather(server, 2)
    assert bob.ask("handicap", member=1, stake=10) == "not-host"
    assert ann.ask("handicap", member=7, stake=3) == "no-such-member"
    assert {ann.ask("handicap", member=1, stake=bad) for bad in (0, 11, "3", 2.5)} == {
        "bad-message"
    }
    ann.do("start")
    assert ann.ask("handicap", member=1, stake=3) == "not-in-lobby"
