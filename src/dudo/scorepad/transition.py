"""The one way in which a scorepad changes: a pad and an event give the next pad, or a refusal.

A pad never waits. A round may be scored though nobody has said who opened it, or whether it was
Palifico, for the game itself goes on at the table.
"""

from dataclasses import replace
from operator import add
from typing import Any

from dudo.core.events import Event, Played
from dudo.core.places import places_after
from dudo.core.seating import check_player
from dudo.core.stakes import starting_stakes
from dudo.scorepad.errors import IllegalMove
from dudo.scorepad.moves import LOST, Opens, Palifico, Score, Undo, Withdraw
from dudo.scorepad.state import Outcome, Pad, Round, Scoring


def new_pad(scoring: Scoring, rules: Any, players: int, stakes: object) -> Pad:
    held = starting_stakes(stakes, scoring.first_stake(rules), players)
    return Pad(scoring, rules, held, (None,) * players, Round())


def apply(pad: Pad, event: Event) -> Pad:
    if not isinstance(event, Played):
        raise IllegalMove("not-a-move")
    check_player(event.player, len(pad.stakes))
    if isinstance(event.move, Undo):
        if pad.before is None:
            raise IllegalMove("pad-nothing-to-undo")
        return replace(pad.before, step=pad.step + 1)
    if pad.winner is not None:
        raise IllegalMove("game-over")
    if not pad.stakes[event.player]:
        raise IllegalMove("pad-player-out")
    return replace(_written(pad, event), step=pad.step + 1, latest=event, before=pad)


def _written(pad: Pad, played: Played) -> Pad:
    match played.move:
        case Score() as score:
            return _scored(pad, played.player, score)
        case Opens():
            return replace(pad, round=pad.round._replace(opener=played.player))
        case Palifico(play):
            if pad.round.palifico != "choice":
                raise IllegalMove("pad-no-choice")
            return replace(pad, round=pad.round._replace(palifico="on" if play else "off"))
        case Withdraw():
            return _withdrawn(pad, played.player)
    raise IllegalMove("not-a-move")


def _scored(pad: Pad, player: int, score: Score) -> Pad:
    if score.call != LOST and score.call not in pad.scoring.calls(pad.rules):
        raise IllegalMove("pad-no-such-call")
    if score.winner is not None:
        check_player(score.winner, len(pad.stakes))
        if score.winner == player or not pad.stakes[score.winner]:
            raise IllegalMove("pad-winner")
    changes = _changes(pad, player, score)
    stakes = tuple(map(add, pad.stakes, changes))
    if not any(stakes):
        raise IllegalMove("pad-nobody-left")
    # A handicap may have started somebody above the most.
    if any(change > 0 and held > pad.most for change, held in zip(changes, stakes, strict=True)):
        raise IllegalMove("pad-too-many", most=pad.most)
    was_palifico = pad.round.palifico == "on"
    outcome = Outcome(
        pad.rounds_begun, player, score.call, changes, stakes, pad.round.opener, was_palifico
    )
    winner = _only_rival(pad, player) if score.winner is None else score.winner
    return _going_on(
        replace(pad, last=outcome), stakes, pad.scoring.next_round(pad, outcome, winner)
    )


def _changes(pad: Pad, player: int, score: Score) -> tuple[int, ...]:
    """Nobody loses more than they have."""
    if not score.changes:
        asked = {player: -1} if score.call == LOST else pad.scoring.changes(pad, player, score)
    elif len(score.changes) == len(pad.stakes):
        asked = dict(enumerate(score.changes))
    else:
        raise IllegalMove("pad-changes", players=len(pad.stakes))
    if any(change > 0 and not pad.stakes[each] for each, change in asked.items()):
        raise IllegalMove("pad-player-out")
    return tuple([max(asked.get(each, 0), -held) for each, held in enumerate(pad.stakes)])


def _only_rival(pad: Pad, player: int) -> int | None:
    rivals = [each for each, held in enumerate(pad.stakes) if held and each != player]
    return rivals[0] if len(rivals) == 1 else None


def _withdrawn(pad: Pad, player: int) -> Pad:
    stakes = (*pad.stakes[:player], 0, *pad.stakes[player + 1 :])
    round_ = pad.round._replace(blind=tuple(each for each in pad.round.blind if each != player))
    if round_.opener == player:
        round_ = round_._replace(opener=round_.next_players(stakes)[player])
    return _going_on(pad, stakes, round_)


def _going_on(pad: Pad, stakes: tuple[int, ...], round_: Round) -> Pad:
    places = places_after(pad.places, stakes)
    return replace(pad, stakes=stakes, places=places, round=round_ if None in places else Round())
