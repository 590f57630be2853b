"""Reading a view from JSON that another engine may have written."""

from dataclasses import replace

from dudo.core.events import Event, Faces, Played
from dudo.core.reading import read_event, read_field
from dudo.core.seating import MAX_PLAYERS, MIN_PLAYERS
from dudo.core.view_reading import broken, converted
from dudo.hands.engine import refusals
from dudo.hands.engine.kind import HANDS
from dudo.hands.engine.ladder import FACES, LADDERS, as_written, high_to_low
from dudo.hands.engine.legal import Legal
from dudo.hands.engine.moves import Claim, Pass, Rerolled
from dudo.hands.engine.rules import Rules
from dudo.hands.engine.state import StandingClaim
from dudo.hands.engine.view import View

_ANSWERS = {"accept", "concede", "doubt", "pass"}


def read_view(data: object, rules: Rules | None = None) -> View:
    """Any rules say which hands are played, which another engine's view may leave out."""
    seen = converted(data, View, _read_move, own={"hands": rules.hands} if rules else {}, last={})
    _check_seats(seen)
    check = _Check(seen.hands, len(seen.lives))
    can = tuple(name for name in refusals.BY_NAME if name in seen.legal.can)
    least = None if seen.legal.least is None else check.hand(seen.legal.least)
    last = seen.last and replace(
        seen.last,
        caller=check.player(seen.last.caller),
        claim=check.claim(seen.last.claim),
        dice=check.cup(seen.last.dice),
        moves=check.moves(seen.last.moves, seen.last.claim),
    )
    seen = replace(
        seen,
        claim=check.claim(seen.claim),
        dice=check.cup(seen.dice),
        moves=check.moves(seen.moves, seen.claim),
        last=last,
        legal=Legal(least, can),
    )
    if least or can:
        _check_turn(seen)
    return seen


def _read_move(data: object) -> Event:
    if isinstance(data, dict) and data.get("type") == "reroll":
        return Played(read_field(data, "player", int), Rerolled(read_field(data, "count", int)))
    return read_event(HANDS, data)


def _check_seats(seen: View) -> None:
    players = len(seen.lives)
    if not MIN_PLAYERS <= players <= MAX_PLAYERS or min(seen.lives) < 0:
        raise broken(f'"lives" counts those of {MIN_PLAYERS} to {MAX_PLAYERS} players')
    if sorted(seen.order) != list(range(players)):
        raise broken('"order" names each player once')


def _check_turn(seen: View) -> None:
    least, can, player = seen.legal.least, set(seen.legal.can), seen.player
    if player is None or player != seen.turn:
        raise broken('"legal" has moves for a player who is not on turn')
    if player not in seen.order or not seen.lives[player] or sum(map(bool, seen.lives)) < 2:
        raise broken("the player on turn and a rival both need lives")
    if least is None and (seen.claim is None or "doubt" not in can or can - _ANSWERS):
        raise broken('a player with no "least" hand answers a claim, and may doubt it')
    if least and can & _ANSWERS:
        raise broken('a player with a "least" hand holds the cup, and has nothing to answer')
    if least and can and seen.dice is None:
        raise broken('a player needs "dice" to re-roll or to show')


class _Check:
    """Each part as our own engine would have written it, or a refusal."""

    def __init__(self, hands: str, players: int) -> None:
        self._hands, self._ladder, self._players = hands, LADDERS[hands], players

    def player(self, player: int) -> int:
        if not 0 <= player < self._players:
            raise broken(f"players are numbered from 0 to {self._players - 1}")
        return player

    def hand(self, faces: Faces) -> Faces:
        if len(faces) > self._ladder.dice or (hand := as_written(faces)) not in self._ladder.ranks:
            raise broken(f"{list(faces[:10])} is not a hand under hands={self._hands}")
        return hand

    def claim(self, claim: StandingClaim | None) -> StandingClaim | None:
        return claim and StandingClaim(self.player(claim.player), self.hand(claim.hand))

    def cup(self, faces: Faces | None) -> Faces | None:
        if faces and (len(faces) != self._ladder.dice or not set(faces) <= set(FACES)):
            raise broken(f"a cup has {self._ladder.dice} dice under hands={self._hands}, of 1 to 6")
        return high_to_low(faces) if faces else None

    def moves(self, moves: tuple[Played, ...], claim: StandingClaim | None) -> tuple[Played, ...]:
        made = None
        for played in moves:
            self.player(played.player)
            match played.move:
                case Claim(hand):
                    made = StandingClaim(played.player, self.hand(hand))
                case Rerolled(count):
                    if not self._ladder.rerolls or not 1 <= count <= self._ladder.dice:
                        raise broken("a re-roll is of 1 to 5 dice, and in poker only")
                case _ if made is None:
                    raise broken('"moves" has an answer before any claim')
                case Pass() if made:
                    made = StandingClaim(played.player, made.hand)
        if made != self.claim(claim):
            raise broken('"claim" is not the latest claim in "moves"')
        return moves
