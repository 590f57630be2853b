"""The review of a whole game, round by round, with all dice open."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal

from dudo.core.events import Dice, Faces, Played
from dudo.core.grades import Grade, Reviewed
from dudo.core.judgement import Fault, Judgement, fields_of
from dudo.core.records import Record, read_record
from dudo.engine.kind import DUDO
from dudo.engine.moves import Bid, Pass
from dudo.engine.state import Showdown, State
from dudo.engine.view import view
from dudo.review.bluffs import is_bluff
from dudo.review.chances import chance_of
from dudo.winning import course_of

Mark = Literal["bluff", Fault]

_TALLIED = {"bluff": "bluffs", "bad-doubt": "bad_doubts", "missed-doubt": "missed_doubts"}


@dataclass(frozen=True, slots=True)
class Decision(Judgement):
    """A move, and the chance that it was right as its player saw it, if it claims anything.

    `event` is its index in the record. `rolled` is the player's new cup after a show or a re-roll.
    """

    event: int
    move: Played
    chance: float | None
    marks: tuple[Mark, ...]
    rolled: Faces = ()


@dataclass(frozen=True, slots=True)
class ReviewedRound:
    """`dice` and `wild` are as dealt. There is no `showdown` if the record stops before it."""

    number: int
    dice: Dice
    palifico: bool
    wild: bool
    blind: tuple[int, ...]
    decisions: tuple[Decision, ...] = ()
    showdown: Showdown | None = None


@dataclass(frozen=True, slots=True)
class Tally(Grade):
    """One player's game. `claims` are bids and pasos; `caught` are bluffs that lost to a doubt."""

    claims: int = 0
    bluffs: int = 0
    caught: int = 0
    doubts: int = 0
    right_doubts: int = 0
    bad_doubts: int = 0
    missed_doubts: int = 0


@dataclass(frozen=True, slots=True)
class Review(Reviewed):
    """`counts` holds everyone's dice at the start, and then after each showdown.

    `lives` holds their lives in the same way, in a game for lives.
    """

    players: tuple[str, ...]
    order: tuple[int, ...]
    winner: int | None
    rounds: tuple[ReviewedRound, ...]
    counts: tuple[tuple[int, ...], ...]
    tallies: tuple[Tally, ...]
    lives: tuple[tuple[int, ...], ...] | None = None


def review(record: object, judgements: Mapping[int, Judgement] = {}) -> Review:
    """The review of a game record, finished or not. Raises `RecordError` if it is broken."""
    read = read_record(DUDO, record)
    rounds, end = _rounds(read, judgements)
    counts = [tuple(map(len, round_.dice)) for round_ in rounds]
    if not rounds or rounds[-1].showdown:
        counts.append(end.standings.counts)
    lives = [round_.showdown.lives or () for round_ in rounds if round_.showdown]
    tallies: list[Any] = [Counter() for _ in read.players]
    for round_ in rounds:
        for player, figure in _figures(round_):
            tallies[player][figure] += 1
    all_lives = (*lives, end.standings.lives) if end.standings.lives else None
    return Review(
        players=read.players,
        order=end.order,
        winner=end.winner,
        rounds=tuple(rounds),
        counts=tuple(counts),
        tallies=tuple(Tally(**tally) for tally in tallies),
        lives=all_lives,
        winning=course_of(all_lives or counts, end.rules.lives),
    )


def _rounds(
    record: Record[State], judgements: Mapping[int, Judgement]
) -> tuple[list[ReviewedRound], State]:
    rounds: list[ReviewedRound] = []
    decisions: list[list[Decision]] = []
    before = record.start
    for event, after in record.replay():
        if after.rounds_dealt > before.rounds_dealt:
            rounds.append(_dealt(after))
            decisions.append([])
        elif isinstance(event, Played) and before.phase == "bidding":
            decisions[-1].append(_decision(before, event, judgements.get(before.step, Judgement())))
            if after.rounds_ended > before.rounds_ended:
                rounds[-1] = replace(rounds[-1], showdown=after.last)
        elif before.due and before.due.purpose == "shake":
            shaken = decisions[-1].pop()
            decisions[-1].append(replace(shaken, rolled=after.round.cups[shaken.move.player]))
        before = after
    both = zip(rounds, decisions, strict=True)
    return [replace(round_, decisions=tuple(made)) for round_, made in both], before


def _dealt(state: State) -> ReviewedRound:
    seen = view(state, None)
    return ReviewedRound(seen.round, state.round.cups, seen.palifico, seen.wild, seen.blind)


def _decision(state: State, played: Played, judgement: Judgement) -> Decision:
    known = state.rules, view(state, played.player), played.move
    marks: tuple[Mark | None, ...] = "bluff" if is_bluff(*known) else None, judgement.fault()
    earned = tuple(filter(None, marks))
    return Decision(state.step, played, chance_of(*known), earned, **fields_of(judgement))


def _figures(round_: ReviewedRound) -> Iterator[tuple[int, str]]:
    """Each thing in the round that a `Tally` counts, with its player."""
    for decision in round_.decisions:
        player = decision.move.player
        if _is_claim(decision):
            yield player, "claims"
        yield from ((player, _TALLIED[mark]) for mark in decision.marks if mark in _TALLIED)
    if (showdown := round_.showdown) and showdown.call == "doubt":
        yield showdown.caller, "doubts"
        if showdown.verdict in ("short", "paso-false"):
            yield showdown.caller, "right_doubts"
            doubted = _latest_claim(round_.decisions)
            if "bluff" in doubted.marks:
                yield doubted.move.player, "caught"


def _is_claim(decision: Decision) -> bool:
    return isinstance(decision.move.move, Bid | Pass) and decision.chance is not None


def _latest_claim(decisions: Sequence[Decision]) -> Decision:
    return next(filter(_is_claim, reversed(decisions)))
