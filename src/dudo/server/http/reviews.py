"""The HTTP routes of the coach: judged reviews, accuracy, tells and puzzles."""

from datetime import date

import msgspec
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from dudo import kinds
from dudo.coaching import puzzles
from dudo.coaching.tells import summed, tells_of
from dudo.server.codes import hashed
from dudo.server.http.bodies import body_of, query_of
from dudo.server.http.coaching import player_with_hints
from dudo.server.http.games import could_be_an_id
from dudo.server.http.past import ids_in
from dudo.server.http.quotas import Quotas, address_of
from dudo.server.http.responses import json_response, long_json_response
from dudo.server.http.summaries import Summaries
from dudo.server.refusal import Refusal
from dudo.server.reviews import jobs
from dudo.server.reviews import protocol as told
from dudo.server.reviews.desk import ALL, Desk
from dudo.server.store.games import GameStore
from dudo.server.table.summaries import Summary


class _Judging(msgspec.Struct):
    rounds: int = ALL


class _Daily(msgspec.Struct):
    date: date


class _FromStock(msgspec.Struct):
    game: str
    difficulty: puzzles.Difficulty
    number: int


class _FromGame(msgspec.Struct):
    event: int


class Reviews:
    def __init__(self, quotas: Quotas) -> None:
        self._quotas, self._node = quotas, quotas.rooms.node
        self._desk, self._summaries = Desk(self._node), Summaries(self._node)

    def routes(self) -> list[Route]:
        return [
            Route("/api/games/{id}/judged", self.judged),
            Route("/api/games/{id}/puzzle", self.own_puzzle),
            Route("/api/accuracies", self.accuracies),
            Route("/api/lessons", self.lessons, methods=["POST"]),
            Route("/api/puzzles", self.puzzle),
            Route("/api/puzzles/daily", self.daily_puzzle),
            Route("/api/tables/{code}/look-back", self.look_back, methods=["POST"]),
        ]

    async def judged(self, request: Request) -> Response:
        rounds = query_of(request, _Judging).rounds
        answer = await self._desk.judged(_game_in(request), address_of(request), rounds)
        if isinstance(answer, bytes):
            return long_json_response(answer)
        return json_response(told.JudgedAnswer(answer))

    async def accuracies(self, request: Request) -> Response:
        ids, asker = ids_in(request), address_of(request)
        reports = await self._desk.reports(ids)
        lacking = await GameStore(self._node.store).named(
            [id_ for id_ in ids if id_ not in reports]
        )
        found = await self._summaries.of(lacking, asker)
        waiting = await self._desk.work_through(
            [each for each in ids if _is_due(found.get(each))], asker
        )
        games = {game: [report.accuracy for report in each] for game, each in reports.items()}
        return json_response(told.Accuracies(games, waiting))

    async def lessons(self, request: Request) -> Response:
        players = dict((await body_of(request, told.OwnGames, self._node.limits)).games)
        reports = await self._desk.reports(list(filter(could_be_an_id, players)))
        own = {
            game: reports[game][player]
            for game, player in players.items()
            if player in range(len(reports.get(game, ())))
        }
        tells = tells_of(summed(report.habits for report in own.values()))
        mistakes = [told.Mistake(game, event) for game in own for event in own[game].mistakes]
        return json_response(told.Lessons(tells, mistakes))

    async def puzzle(self, request: Request) -> Response:
        asked = query_of(request, _FromStock)
        if asked.game not in kinds.family():
            raise Refusal("no-such-puzzle")
        stock = puzzles.stock(asked.game, asked.difficulty)
        return json_response(told.PuzzleAnswer(stock[asked.number % len(stock)], len(stock)))

    async def daily_puzzle(self, request: Request) -> Response:
        return json_response(told.PuzzleAnswer(puzzles.daily(query_of(request, _Daily).date)))

    async def own_puzzle(self, request: Request) -> Response:
        event = query_of(request, _FromGame).event
        lines = await self._desk.log_of(_game_in(request))
        work = self._desk.work_out(address_of(request), jobs.puzzle_at, lines, event)
        return json_response(await work)

    async def look_back(self, request: Request) -> Response:
        asked, asker = await body_of(request, told.LookBack, self._node.limits), address_of(request)
        room = await self._quotas.find(request.path_params["code"], asker, hashed(asked.token))
        table, game = room.table, room.table.game
        if not game or asked.game != table.games or not 0 < asked.round <= game.status.rounds_ended:
            raise Refusal("no-such-game")
        player = player_with_hints(table, game, table.tokens.get(hashed(asked.token)))
        lines = await self._desk.log_of(game.id)
        own = player, asked.round, game.recovered_at.get(player, -1)
        return json_response(await self._desk.work_out(asker, jobs.look_back, lines, *own))


def _game_in(request: Request) -> str:
    game: str = request.path_params["id"]
    if not could_be_an_id(game):
        raise Refusal("no-such-game")
    return game


def _is_due(summary: Summary | str | None) -> bool:
    return isinstance(summary, Summary) and summary.review and summary.state == "finished"
