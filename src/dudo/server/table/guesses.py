"""The secret guesses of players who are out, on whether the standing claim holds."""

from msgspec.structs import replace

from dudo.server.refusal import Refusal
from dudo.server.table import entries as log
from dudo.server.table.state import Guesses, Table, TableGame


def guess(table: Table, member: int, number: int, claim: int, holds: bool) -> log.Guessed | None:
    game = table.game
    if game is None:
        raise Refusal("not-started")
    if number == table.games:
        player = game.player_of(member)
        if player is None or game.status.is_in(player):
            raise Refusal("not-out")
        if claim == open_claim(game):
            is_new = game.guesses.secret.get(player) != holds
            return log.Guessed(player, claim, holds) if is_new else None
    raise Refusal("stale", move="none", name="")


def open_claim(game: TableGame) -> int | None:
    """The claim that those who are out may guess now."""
    return game.kind.claim(game.state) if game.running else None


def with_guess(guesses: Guesses, entry: log.Guessed) -> Guesses:
    return replace(guesses, claim=entry.claim, secret={**guesses.secret, entry.player: entry.holds})


def without_guess(guesses: Guesses, player: int) -> Guesses:
    secret = {other: holds for other, holds in guesses.secret.items() if other != player}
    return replace(guesses, secret=secret)


def dropped(guesses: Guesses) -> Guesses:
    """To judge a claim whose cups stay down would tell what is in them."""
    return replace(guesses, claim=None, secret={})


def judged(guesses: Guesses, held: bool | None) -> Guesses:
    """After a round in which the standing claim held, or did not, or was never put to the test."""
    if held is None or not guesses.secret:
        return Guesses(right=guesses.right, scored=guesses.scored)
    last = {player: holds == held for player, holds in sorted(guesses.secret.items())}
    right = tuple(count + last.get(player, 0) for player, count in enumerate(guesses.right))
    scored = tuple(count + (player in last) for player, count in enumerate(guesses.scored))
    return Guesses(right, scored, last)
