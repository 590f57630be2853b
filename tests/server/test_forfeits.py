"""Each person's tally of forfeits, which lasts the evening."""

from tests.server.guests import PLAIN, begin, play_out


def forfeits(guest):
    return {member["name"]: member["forfeits"] for member in guest.table["players"]}


def test_a_lost_round_is_one_forfeit_however_much_it_costs(server):
    ann, bob = begin(server, [2, 3], [4, 5], lives=5, loss="difference")
    ann.bid(3, 6)
    bob.move("doubt")
    assert (ann.view["lives"], forfeits(ann)) == ([2, 5], {"Ann": 1, "Bob": 0})


def test_everyone_who_loses_owes(server):
    ann, bob, _ = begin(server, [2, 5], [3, 3], [4, 4], forfeit="a song", exact="all-others")
    ann.bid(1, 5)
    bob.move("doubt")
    assert forfeits(ann) == {"Ann": 0, "Bob": 1, "Cy": 1}


def test_only_games_for_forfeits_or_lives_add_to_the_tally(world, server):
    guests = ann, _ = begin(server, count=2, dice=1, forfeit="a song")
    play_out(guests)
    totals = [sum(forfeits(ann).values())]
    for rules in ({}, {"lives": 1}):
        ann.do("end")
        ann.do("rules", rules={**PLAIN, "dice": 1, **rules})
        ann.do("start")
        play_out(guests)
        totals.append(sum(forfeits(ann).values()))
    assert totals == [1, 1, 2]

    tally = forfeits(ann)
    assert forfeits(ann.again(world.serve())) == tally
    assert forfeits(ann.again(world.restart(server))) == tally
