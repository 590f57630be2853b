"""Loading a table costs what its present game costs, and gives what the whole log would."""

import sqlite3
from contextlib import closing

import pytest

from dudo.server.rooms.journal import CHECKPOINT_GAP
from tests.server.guests import gather, join, play_out

GAMES = 110


@pytest.fixture
def regulars(server):
    """Two who have played many rematches, with comings and goings, and are in one more."""
    guests = ann, bob = gather(server, 2, dice=1, forfeit="a song")
    for game in range(GAMES):
        if game % 25 == 0:
            ann.do("remove", member=join(server, ann.code, "Cy").table["you"])
            ann.do("settings", settings={"grace": 30 + game})
            bob.do("appearance", face="sleuth", colour="teal" if game % 2 else "plum")
        ann.do("start")
        play_out(guests)
    ann.do("add-bot")
    ann.do("start")
    ann.bid(1, 2)
    return ann, bob


def reloaded(world, server, code):
    """The table after a restart, and how many entries were read for it."""
    server = world.restart(server)
    read, lines = world.store.read, []

    async def counting(*place):
        lines.extend(found := await read(*place))
        return found

    world.store.read = counting
    table = server.table(code)
    world.wait(0)
    return server, table, len(lines)


def test_a_table_of_many_games_loads_from_its_last_checkpoint(world, server, regulars):
    ann, bob = regulars
    before = server.table(ann.code)
    first_game = next(told["game_id"] for told in bob.heard if told.get("game") == 1)
    server, after, replayed = reloaded(world, server, ann.code)
    assert after == before
    assert sum(member.forfeits for member in after.members.values()) == GAMES
    assert replayed < CHECKPOINT_GAP + 10 < before.seq / 3
    assert server.http.get(f"/api/games/{first_game}/record").json()["players"] == ["Ann", "Bob"]
    bob.again(server).play_on()


@pytest.mark.parametrize(
    "spoiling",
    [
        "DELETE FROM checkpoints",
        "UPDATE checkpoints SET body = 'rubbish'",
        "UPDATE checkpoints SET body = replace(body, ' forfeits', '')",
        "UPDATE checkpoints SET body = replace(body, ' face colour', '')",
    ],
)
def test_with_no_sound_checkpoint_the_log_is_replayed_once(world, server, regulars, spoiling):
    code = regulars[0].code
    before = server.table(code)
    world.wait(0)
    with closing(sqlite3.connect(world.database)) as db, db:
        db.execute(spoiling)
    server, after, replayed = reloaded(world, server, code)
    assert (after, replayed) == (before, before.seq)
    server, after, replayed = reloaded(world, server, code)
    assert (after, replayed < CHECKPOINT_GAP + 10) == (before, True)
