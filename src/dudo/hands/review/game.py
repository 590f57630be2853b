"""The review of a whole game, round by round, with the cup open."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any, Literal

from dudo.core.events import Faces, Played
from dudo.core.grades import Grade, Reviewed
from dudo.core.judgement import Fault, Judgement, fields_of
from dudo.core.records import Record, read_record
from dudo.hands.engine.kind import HANDS
from dudo.hands.engine.moves import Accept, Claim, Doubt, Pass, Reroll, Show
from dudo.hands.engine.state import Showdown, State
from dudo.hands.engine.view import view
from dudo.hands.review.chances import RerollOdds, hints
from dudo.hands.review.lies import Lie, lie_in
from dudo.winning import course_of

Mark = Literal[Lie, Fault]

_UNTALLIED = "slip", "mistake"


@dataclass(frozen=True, slots=True)
class Decision(Judgement):
    """A move, with the `cup` as it then lay and the hand `held` in it.

    `event` is its index in the record. `true` is whether the claim that it makes or answers was
    true. `chance` is as its player saw it: that a doubt is right or a passed claim true, or that
    taking the cup or re-rolling reaches `aim`. `rolled` is the cup after a roll that follows, and
    `best` the best re-roll, where the player chose a worse one.
    """

    event: int
    move: Played
    cup: Faces
    held: Faces | None
    marks: tuple[Mark, ...]
    true: bool | None = None
    chance: float | None = None
    aim: Faces | None = None
    best: RerollOdds | None = None
    rolled: Faces = ()


@dataclass(frozen=True, slots=True)
class ReviewedRound:
    """`dice` is the starter's roll. There is no `showdown` if the record stops before it."""

    number: int
    starter: int
    dice: Faces
    direction: Literal[1, -1]
    decisions: tuple[Decision, ...] = ()
    showdown: Showdown | None = None


@dataclass(frozen=True, slots=True)
class Tally(Grade):
    """One player's game. `bluffs` are lies by choice; `caught` are lies of either sort."""

    claims: int = 0
    bluffs: int = 0
    forced_lies: int = 0
    caught: int = 0
    doubts: int = 0
    right_doubts: int = 0
    bad_doubts: int = 0
    missed_doubts: int = 0
    poor_rerolls: int = 0


@dataclass(frozen=True, slots=True)
class Review(Reviewed):
    """`lives` holds everyone's at the start, and then after each round."""

    players: tuple[str, ...]
    order: tuple[int, ...]
    winner: int | None
    rounds: tuple[ReviewedRound, ...]
    lives: tuple[tuple[int, ...], ...]
    tallies: tuple[Tally, ...]


def review(record: object, judgements: Mapping[int, Judgement] = {}) -> Review:
    """The review of a game record, finished or not. Raises `RecordError` if it is broken."""
    read = read_record(HANDS, record)
    rounds, lives, end = _rounds(read, judgements)
    tallies: list[Any] = [Counter() for _ in read.players]
    for round_ in rounds:
        for player, figure in _figures(round_):
            tallies[player][figure] += 1
    return Review(
        players=read.players,
        order=end.order,
        winner=end.winner,
        rounds=tuple(rounds),
        lives=tuple(lives),
        winning=course_of(lives, end.rules.lives),
        tallies=tuple(Tally(**tally) for tally in tallies),
    )


def _rounds(
    record: Record[State], judgements: Mapping[int, Judgement]
) -> tuple[list[ReviewedRound], list[tuple[int, ...]], State]:
    rounds: list[ReviewedRound] = []
    decisions: list[list[Decision]] = []
    before = record.start
    lives = [before.lives]
    for event, after in record.replay():
        if after.rounds_begun > before.rounds_begun:
            begun = after.rounds_begun, after.round.turn, after.round.cup, after.direction
            rounds.append(ReviewedRound(*begun))
            decisions.append([])
        elif isinstance(event, Played):
            decisions[-1].append(_decision(before, event, judgements.get(before.step, Judgement())))
            if after.last and after.last.round == after.rounds_begun:
                rounds[-1] = replace(rounds[-1], showdown=after.last)
                lives.append(after.lives)
        elif rounds:
            decisions[-1][-1] = replace(decisions[-1][-1], rolled=after.round.cup)
        before = after
    both = zip(rounds, decisions, strict=True)
    return [replace(round_, decisions=tuple(made)) for round_, made in both], lives, before


def _decision(state: State, played: Played, judgement: Judgement) -> Decision:
    seen, ladder, cup = view(state, played.player), state.ladder, state.round.cup
    known = hints(state.rules, seen)
    marks: tuple[Mark | None, ...] = lie_in(seen, played.move), judgement.fault()
    earned = tuple(filter(None, marks))
    made = Decision(state.step, played, cup, ladder.hand_in(cup), earned, **fields_of(judgement))
    match played.move:
        case Show():
            return made
        case Claim(hand):
            return replace(made, true=ladder.rank_of(cup) >= ladder.ranks[hand])
        case Reroll(dice):
            best, chosen = known.rerolls[0], next(way for way in known.rerolls if way.dice == dice)
            better = best if best.chance > chosen.chance or best.enough > chosen.enough else None
            return replace(made, chance=chosen.chance, aim=known.aim, best=better)
    assert seen.claim
    assert known.standing is not None
    made = replace(made, true=ladder.rank_of(cup) >= ladder.ranks[seen.claim.hand])
    match played.move:
        case Accept():
            return replace(made, chance=known.beating, aim=known.aim)
        case Doubt():
            return replace(made, chance=1 - known.standing)
        case Pass():
            return replace(made, chance=known.standing)
    return made


def _figures(round_: ReviewedRound) -> Iterator[tuple[int, str]]:
    """Each thing in the round that a `Tally` counts, with its player."""
    for decision in round_.decisions:
        player = decision.move.player
        if isinstance(decision.move.move, Claim):
            yield player, "claims"
        tallied = (mark for mark in decision.marks if mark not in _UNTALLIED)
        yield from ((player, f"{mark.replace('-', '_')}s") for mark in tallied)
    if (showdown := round_.showdown) and showdown.call == "doubt":
        yield showdown.caller, "doubts"
        if showdown.verdict == "false":
            yield showdown.caller, "right_doubts"
            doubted = round_.decisions[-2].move
            # Whoever passed the cup on unseen has told no lie.
            if isinstance(doubted.move, Claim):
                yield doubted.player, "caught"
