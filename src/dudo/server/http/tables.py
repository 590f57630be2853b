"""The HTTP routes of tables."""

import logging
from functools import partial
from typing import Any

from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4, generate_latest
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from dudo import kinds
from dudo.core.records import write_record
from dudo.dates import dated
from dudo.server.codes import hashed, new_secret
from dudo.server.http.bodies import body_of
from dudo.server.http.coaching import odds_answer
from dudo.server.http.games import Games
from dudo.server.http.quotas import Quotas, address_of
from dudo.server.http.responses import json_response
from dudo.server.protocol import NewPlayer, NewRecovery, NewTable
from dudo.server.refusal import Refusal
from dudo.server.rooms.room import Room
from dudo.server.runtime.addresses import Reach
from dudo.server.runtime.logs import log
from dudo.server.store.base import StoreError
from dudo.server.table import lobby, play, seats
from dudo.server.table.bots import levels
from dudo.server.table.names import read_name


class Tables:
    def __init__(self, quotas: Quotas, games: Games, reach: Reach) -> None:
        self._quotas, self._games, self._reach, self._node = quotas, games, reach, quotas.rooms.node

    def routes(self) -> list[Route]:
        return [
            Route("/healthz", self.health),
            Route("/metrics", self.metrics),
            Route("/api/bots", self.bots),
            Route("/api/odds", self.odds, methods=["POST"]),
            Route("/api/addresses", self.addresses),
            Route("/api/tables", self.open_table, methods=["POST"]),
            Route("/api/tables/{code}", self.table),
            Route("/api/tables/{code}/players", self.join, methods=["POST"]),
            Route("/api/tables/{code}/claims", self.recover, methods=["POST"]),
            Route("/api/tables/{code}/record", self.record),
        ]

    async def health(self, request: Request) -> Response:
        try:
            await self._node.store.check()
        except StoreError as error:
            log(logging.WARNING, "the store failed", cause=str(error))
            raise
        return json_response({"ok": True})

    async def metrics(self, request: Request) -> Response:
        counts = generate_latest(self._node.metrics.registry)
        return Response(counts, media_type=CONTENT_TYPE_PLAIN_0_0_4)

    async def bots(self, request: Request) -> Response:
        games = {game: list(levels(kinds.named(game), self._node.bots)) for game in kinds.GAMES}
        return json_response({"levels": games[kinds.DEFAULT], "games": games})

    async def odds(self, request: Request) -> Response:
        asked = await body_of(request, dict[str, Any], self._node.limits)
        return json_response(
            await self._node.workers.briefly(address_of(request), odds_answer, asked)
        )

    async def addresses(self, request: Request) -> Response:
        addresses, public_url = self._reach.for_guests(), self._reach.public_url
        return json_response({"addresses": addresses, "public_url": public_url})

    async def open_table(self, request: Request) -> Response:
        asked, limits = await body_of(request, NewTable, self._node.limits), self._node.limits
        # Checked first, so that a refusal leaves no table behind.
        names = asked.bots if asked.name is None else [asked.name, *asked.bots]
        if len(names) > limits.players:
            raise Refusal("table-full", most=limits.players)
        if asked.start and len(names) < 2:
            raise Refusal("too-few-players")
        for name in names:
            read_name(name, (), limits.name_length)
        rules = lobby.read_rules(asked.rules, asked.format)
        if not kinds.is_scorepad(rules.format):
            lobby.check_level(asked.level, levels(kinds.named(rules.format), self._node.bots))
        elif asked.bots:
            raise Refusal("real-dice")
        self._quotas.new_tables.use(address_of(request))

        room = await self._quotas.rooms.open(rules, opener=asked.key and hashed(asked.key))
        token = None
        if asked.name is not None:
            host = NewPlayer(asked.name, asked.key, face=asked.face, colour=asked.colour)
            token = await self._seat(room, host)
        for name in asked.bots:
            await self._seat_bot(room, name, asked.level)
        if asked.start:
            await room.submit(play.start)
        return json_response({"code": room.code, "token": token}, 201)

    async def table(self, request: Request) -> Response:
        return json_response({"code": (await self._room(request)).code})

    async def join(self, request: Request) -> Response:
        asked = await body_of(request, NewPlayer, self._node.limits)
        token = await self._seat(await self._arrive(request), asked)
        return json_response({"token": token}, 201)

    async def recover(self, request: Request) -> Response:
        asked, token = await body_of(request, NewRecovery, self._node.limits), new_secret()
        room = await self._arrive(request)
        await room.submit(lambda moment: seats.ask_for(moment, asked.member, hashed(token)))
        return json_response({"token": token}, 201)

    async def record(self, request: Request) -> Response:
        room = await self._room(request)
        await room.follow()
        table = room.table
        if table.latest_game is None:
            names = [member.name for member in table.next_players]
            rules = table.kind.rulebook.read(table.rules)
            places = (None,) * len(names)
            record = write_record(table.kind, rules, names, [], places, table.next_stakes)
            return json_response(dated(record, None, None))
        return await self._games.answer(request, table.latest_game, "record")

    async def _room(self, request: Request) -> Room:
        return await self._quotas.find(request.path_params["code"], address_of(request))

    async def _arrive(self, request: Request) -> Room:
        room = await self._room(request)
        self._quotas.arrivals.use(address_of(request))
        return room

    async def _seat(self, room: Room, asked: NewPlayer) -> str:
        token = asked.key or new_secret()
        join = partial(
            lobby.join,
            limits=self._node.limits,
            ask_first=asked.ask_first,
            face=asked.face,
            colour=asked.colour,
        )
        await room.submit(lambda moment: join(moment.table, asked.name, hashed(token)))
        return token

    async def _seat_bot(self, room: Room, name: str, level: str) -> None:
        limits = self._node.limits
        await room.submit(lambda moment: lobby.add_bot(moment, name, level, limits))
