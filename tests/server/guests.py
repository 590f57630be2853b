"""Programs that sit at a table over its socket."""

import json
import time
from random import Random

from websockets.sync.client import connect

from dudo import kinds
from dudo.core.bots import chosen
from dudo.core.events import Played
from dudo.core.writing import to_json

PLAIN = {"preset": "perudo", "first_player": "first-seat"}


class Guest:
    def __init__(self, server, code, token, **hello):
        self.server, self.code, self.token = server, code, token
        self.heard = []
        self._table = None
        self.socket = connect(
            f"ws://127.0.0.1:{server.port}/api/tables/{code}/live", proxy=None, max_queue=None
        ).__enter__()
        server.guests.append(self)
        formats = [*kinds.GAMES, *kinds.SCOREPADS.values()]
        hello = {"type": "hello", "token": token, "formats": formats, **hello}
        self.socket.send(json.dumps({key: value for key, value in hello.items() if value}))
        self.greeting = self.receive()

    def receive(self):
        message = json.loads(self.socket.recv(10))
        if message["type"] != "pong":
            self.heard.append(message)
        if message["type"] == "table":
            self._table = message
        return message

    def catch_up(self):
        """All that the server has sent. It answers a socket in order, so a pong comes last."""
        self.socket.send('{"type": "ping"}')
        return list(iter(self.receive, {"type": "pong"}))

    def ask(self, kind, **fields):
        """Send a message, and return the code of its refusal, or None."""
        self.socket.send(json.dumps({"type": kind, **fields}))
        errors = [message for message in self.catch_up() if message["type"] == "error"]
        return errors[0]["code"] if errors else None

    def do(self, kind, **fields):
        assert self.ask(kind, **fields) is None, self.heard[-1]

    @property
    def table(self):
        self.catch_up()
        return self._table

    @property
    def view(self):
        return self.table["view"]

    @property
    def position(self):
        table = self.table
        return {"game": table["game"], "step": table["view"]["step"]}

    def try_move(self, kind, **fields):
        return self.ask("move", **self.position, move={"type": kind, **fields})

    def move(self, kind, **fields):
        assert self.try_move(kind, **fields) is None, self.heard[-1]

    def bid(self, quantity, face, **fields):
        self.move("bid", quantity=quantity, face=face, **fields)

    def play_on(self):
        self.do("move", **self.position, move=plain_move(self.view))

    def until(self, holds):
        deadline = time.monotonic() + 10
        while not holds(self.table):
            assert time.monotonic() < deadline, self._table
            time.sleep(0.005)

    def close(self):
        self.socket.close()

    def vanish(self, witness):
        """Close the socket, and wait until the table has noticed."""
        member = self.table["you"]
        self.close()
        witness.until(lambda table: not seat_of(table, member)["present"])

    def again(self, server=None):
        return Guest(server or self.server, self.code, self.token)


def seat_of(table, member):
    return next(seat for seat in table["players"] + table["waiting"] if seat["id"] == member)


def plain_move(view):
    """Open with the least bid or claim, and doubt any."""
    if "claim" in view:
        least = view["legal"]["least"]
        return {"type": "claim", "hand": least} if least else {"type": "doubt"}
    if view["phase"] == "choice":
        return {"type": "palifico", "play": True}
    if view["bid"]:
        return {"type": "doubt"}
    face, quantity = next(iter(view["legal"]["raises"].items()))
    return {"type": "bid", "quantity": quantity, "face": int(face)}


def open_table(server, name="Ann", **rules):
    answer = server.http.post("/api/tables", json={"name": name, "rules": {**PLAIN, **rules}})
    assert answer.status_code == 201, answer.text
    return Guest(server, **answer.json())


def join(server, code, name):
    answer = server.http.post(f"/api/tables/{code}/players", json={"name": name})
    assert answer.status_code == 201, answer.text
    return Guest(server, code, answer.json()["token"])


def recover(server, code, member):
    answer = server.http.post(f"/api/tables/{code}/claims", json={"member": member})
    return Guest(server, code, answer.json()["token"])


def gather(server, count=3, **rules):
    host = open_table(server, **rules)
    names = ["Bob", "Cy", "Dee", "Eve", *(f"Guest {number}" for number in range(6, 101))]
    return [host, *(join(server, host.code, name) for name in names[: count - 1])]


def begin(server, *hands, count=3, **rules):
    """A game that has started, with these hands if any are given."""
    guests = gather(
        server, len(hands) or count, **({"dice": len(hands[0])} if hands else {}), **rules
    )
    if hands:
        server.world.dice.load(*hands)
    guests[0].do("start")
    return guests


def play_out(guests):
    while (view := guests[0].view)["phase"] != "over":
        guests[view["turn"]].play_on()
    return view


def play_own_turns(guest):
    """Play to the end against a program that makes its own moves, and give the winner's name."""
    me = guest.view["player"]
    while guest.view["winner"] is None:
        guest.until(lambda table: table["view"]["turn"] in (me, None))
        if guest.view["turn"] == me:
            guest.play_on()
    return guest.table["players"][guest.view["winner"]]["name"]


def play_like(guests, *levels, seed=0):
    """To the end, each guest as a bot of that level would. Returns the game's id."""
    source, server, code = Random(seed), guests[0].server, guests[0].code
    while not (game := server.table(code).game).status.is_over:
        turn = game.status.turn
        view, bot = game.kind.view(game.state, turn), kinds.bots_of(game.kind).levels[levels[turn]]
        move = chosen(view, bot(game.rules, view, game.showdowns()), source)
        guests[turn].do("move", **guests[turn].position, move=to_json(Played(turn, move)))
    return game.id
