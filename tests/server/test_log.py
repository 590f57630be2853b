"""A table is its log, whoever wrote it and however often it is read."""

from tests.server.guests import begin, join, open_table, play_out


def test_a_game_is_played_through_two_servers_that_share_a_store(world):
    one, other = world.serve(), world.serve()
    ann = open_table(one, dice=2)
    bob, cy = join(other, ann.code, "Bob"), join(one, ann.code, "Cy")
    ann.until(lambda table: all(seat["present"] for seat in table["players"]))
    ann.do("start")
    guests = [ann, bob, cy]
    while (view := ann.view)["phase"] != "over":
        guests[view["turn"]].until(
            lambda table: table["view"] and table["view"]["step"] == view["step"]
        )
        guests[view["turn"]].play_on()
        world.wait(0)
    assert bob.view["winner"] == view["winner"] is not None
    assert one.table(ann.code) == other.table(ann.code)


def test_a_bot_moves_once_however_many_servers_keep_its_time(world):
    one, other = world.serve(), world.serve()
    ann = open_table(one)
    ann.do("add-bot")
    bob = join(other, ann.code, "Bob")
    ann.do("start")
    ann.bid(1, 2)
    world.wait(20)
    assert [move["player"] for move in bob.view["moves"]] == [0, 1]


def test_a_game_goes_on_after_a_restart_with_the_same_dice(world, server):
    guests = begin(server, dice=2)
    guests[0].bid(1, 2)
    before = [guest.view for guest in guests]
    server = world.restart(server)
    guests = [guest.again(server) for guest in guests]
    assert [guest.view for guest in guests] == before
    assert play_out(guests)["winner"] is not None


def test_a_move_is_in_the_store_before_anyone_hears_of_it(world, server, monkeypatch):
    ann, bob, _ = begin(server)
    room, append, seen = world.run(server.rooms.find(ann.code)), world.store.append, []

    async def spying(*line):
        stored = await append(*line)
        seen.append(room.table.game.view_of(None).bid)
        return stored

    monkeypatch.setattr(world.store, "append", spying)
    ann.bid(2, 3)
    assert seen == [None]
    assert bob.view["bid"]["quantity"] == 2
