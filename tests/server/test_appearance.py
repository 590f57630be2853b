"""Everyone has a face and a colour, which follow from the log."""

from collections import Counter
from random import Random

import pytest

from dudo.server.limits import Limits
from dudo.server.table import entries as log
from dudo.server.table.appearance import BOTS_FACES, COLOURS, PEOPLES_FACES
from dudo.server.table.fold import fold
from dudo.server.table.state import Table
from tests.server.guests import Guest, begin, gather, join, open_table


def pairs(guest):
    table = guest.table
    return [(seat["face"], seat["colour"]) for seat in table["players"] + table["waiting"]]


def seated(table, name="Guest", **joined):
    """The table with one more member, and that member."""
    table = fold(table, log.Joined(table.next_member, name, **joined), 0)
    return table, table.members[table.next_member - 1]


def test_twelve_people_all_differ_in_face_and_in_colour(server):
    faces, colours = zip(*pairs(gather(server, 12)[0]), strict=True)
    assert sorted(faces) == sorted(PEOPLES_FACES)
    assert colours == COLOURS


def test_the_first_face_follows_from_the_name_alike_in_every_process():
    faces = [seated(Table(), name)[1].face for name in ("Ann", "Bob", "Аня")]
    assert faces == ["gaucho", "punk", "sailor"]


def test_a_bot_gets_the_least_used_face_and_the_first_of_those(server):
    ann = open_table(server)
    for _ in range(12):
        ann.do("add-bot")
    assert [face for face, _ in pairs(ann)[1:]] == [*BOTS_FACES, "condor", "puma"]
    ann.do("remove", member=5)
    ann.do("add-bot")
    assert pairs(ann)[-1][0] == "toucan"


@pytest.mark.parametrize("bots", [0, 0.5, 1])
@pytest.mark.parametrize("wishes", [{}, {"face": "diva"}, {"face": "diva", "colour": "plum"}])
def test_no_two_of_a_hundred_are_alike_however_they_come_and_go(bots, wishes):
    table, chance = Table(), Random(1)
    while len(table.members) < Limits().players:
        joined = {"level": "odds"} if chance.random() < bots else wishes
        table, _ = seated(table, str(chance.random()), **joined)
        if chance.random() < 0.3:
            table = fold(table, log.Left(chance.choice(list(table.members))), 0)
        worn = {(member.face, member.colour) for member in table.members.values()}
        assert len(worn) == len(table.members)


def test_past_every_pair_a_table_still_seats_people():
    table = Table()
    for _ in range(150):
        table, _ = seated(table)
    worn = Counter((member.face, member.colour) for member in table.members.values())
    assert (len(worn), max(worn.values())) == (144, 2)


def test_a_wish_is_granted_unless_somebody_has_it_while_others_are_unused(server):
    wish = {"face": "diva", "colour": "plum"}
    ann = Guest(server, **server.http.post("/api/tables", json={"name": "Ann", **wish}).json())
    for other in ({"face": "chef"}, {"colour": "mint"}):
        server.http.post(f"/api/tables/{ann.code}/players", json={"name": "Bob", **wish, **other})
    first, second, (face, colour) = pairs(ann)
    assert (first, second, colour) == (("diva", "plum"), ("chef", "red"), "mint")
    assert face not in ("diva", "chef")


def test_once_all_are_used_a_wish_may_repeat_a_face_and_a_colour_but_no_pair():
    table = Table()
    for face, colour in zip(PEOPLES_FACES, COLOURS, strict=True):
        table, _ = seated(table, face=face, colour=colour)
    table, granted = seated(table, face="diva", colour="red")
    table, second = seated(table, face="diva", colour="red")
    assert (granted.face, granted.colour) == ("diva", "red")
    assert (second.face, second.colour) == ("diva", "sky")


def test_anyone_may_change_at_any_time_to_a_pair_that_nobody_has(server):
    ann, bob, _ = begin(server)
    late, before = join(server, ann.code, "Late"), ann.position
    ann.do("appearance", face="punk", colour="lime")
    assert bob.ask("appearance", face="punk", colour="lime") == "appearance-taken"
    bob.do("appearance", face="punk", colour="sand")
    late.do("appearance", face="poet", colour="lime")
    assert pairs(ann)[:2] + pairs(ann)[3:] == [("punk", "lime"), ("punk", "sand"), ("poet", "lime")]
    assert ann.position == before
    assert ann.ask("appearance", face="puma", colour="lime") == "bad-message"
    assert Guest(server, ann.code, None).ask("appearance", face="dame", colour="red") == "no-seat"


def test_a_change_counts_against_the_seats_limit_and_no_change_does_not(world):
    ann = open_table(world.serve(limits=Limits(minutely_changes=2)))
    for colour in ("sky", "sky", "sky", "teal"):
        ann.do("appearance", face="dame", colour=colour)
    assert ann.ask("appearance", face="dame", colour="pink") == "too-many-changes"


def test_they_are_the_same_on_another_node_and_after_a_restart(world, server):
    ann, bob, cy = gather(server)
    ann.do("add-bot")
    cy.do("appearance", face="pilot", colour="mint")
    before = pairs(bob)
    bob.do("rename", name="Robert")
    ann.do("remove", member=3)
    assert pairs(cy.again(world.serve())) == before[:3]
    assert pairs(cy.again(world.restart(server))) == before[:3]
