"""The figures of docs/judge.md: whether the judge tells good play from bad, and how fast."""

from argparse import ArgumentParser
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from itertools import combinations
from statistics import fmean, quantiles

from benchmarks.coach import players
from benchmarks.coach.games import Outcome, Seat, Series
from dudo import kinds
from dudo.coaching.tells import summed, tells_of
from dudo.core.bots import AnyBot
from dudo.core.judgement import CLEAR, MISTAKE
from dudo.core.kind import Kind
from dudo.core.shares import interval

POOLS: dict[str, Callable[[Kind], Mapping[str, AnyBot]]] = {
    "levels": players.levels,
    "styles": players.styles,
}


def by_name(outcomes: Sequence[Outcome]) -> dict[str, list[Seat]]:
    found = defaultdict[str, list[Seat]](list)
    for outcome in outcomes:
        for seat in outcome.seats:
            found[seat.name].append(seat)
    return found


def costs_of(seats: Sequence[Seat]) -> list[float]:
    return [cost for seat in seats for cost in seat.costs]


def order(series: Series, games: int) -> None:
    """Each player's share of wins and mean cost, and the pairs that the two put in other orders."""
    seats = by_name(series.outcomes(games))
    wins = {name: (sum(seat.won for seat in seats[name]), len(seats[name])) for name in series.pool}
    cost = {name: fmean(costs_of(seats[name])) for name in series.pool}
    ranked = sorted(wins, key=lambda name: -wins[name][0] / wins[name][1])
    apart = [
        (one, other)
        for one, other in combinations(ranked, 2)
        if interval(*wins[one])[0] > interval(*wins[other])[1]
    ]
    wrong = [f"{one} and {other}" for one, other in apart if cost[one] >= cost[other]]
    cells = (f"{wins[name][0] / wins[name][1]:.0%}, {cost[name]:.3f}" for name in series.pool)
    agree = f"{len(apart) - len(wrong)} of {len(apart)}"
    print(
        f"| `{series.preset}`, {series.players} | {' | '.join(cells)} | {agree} |",
        *wrong,
        flush=True,
    )


def one_game(judged: int, seed: int) -> None:
    """What a single game of four tells, among the levels that a person meets."""
    levels = players.levels(kinds.presets()["perudo"])
    pool = {name: levels[name] for name in ("master", "reader", "odds", "10% noise")}
    outcomes = Series("perudo", 4, pool, judged, seed, reruns=True).outcomes(judged)
    seats = by_name(outcomes)
    for rival in ("reader", "odds"):
        both = zip(seats["master"], seats[rival], strict=True)
        above = fmean(fmean(one.costs) < fmean(other.costs) for one, other in both)
        print(f"master ranks above {rival}: {above:.1%}")
    for name, own in seats.items():
        mistakes = fmean(cost >= MISTAKE for cost in costs_of(own))
        habits = summed(seat.habits or {} for seat in own)
        shares = ", ".join(
            f"{habit} {times / cases:.2f}" for habit, (times, cases) in sorted(habits.items())
        )
        tells = ", ".join(f"{tell.habit} {tell.side}" for tell in tells_of(habits)) or "none"
        print(f"{name}: mistakes {mistakes:.1%}; habits: {shares}; tells: {tells}")
    gaps = [gap for outcome in outcomes for gap in outcome.gaps_again]
    print(
        f"of {len(gaps)} better moves, so on a rerun: {fmean(gap > 0 for gap in gaps):.1%},",
        f"by {CLEAR / 2} or more: {fmean(gap >= CLEAR / 2 for gap in gaps):.1%}",
    )
    luckiest = fmean(max(each.seats, key=lambda seat: seat.luck or 0).won for each in outcomes)
    sharpest = fmean(min(each.seats, key=lambda seat: fmean(seat.costs)).won for each in outcomes)
    print(f"the luckiest player wins {luckiest:.0%} of games, and the most accurate {sharpest:.0%}")
    seconds = [outcome.seconds for outcome in outcomes]
    print(f"CPU s: mean {fmean(seconds):.2f}, 95th percentile {quantiles(seconds, n=20)[-1]:.2f}")


def main() -> None:
    parser = ArgumentParser(prog="python -m benchmarks.coach", description=__doc__)
    parser.add_argument("figure", choices=[*POOLS, "one-game"], nargs="?", help="all, if left out")
    parser.add_argument(
        "--rules", nargs="+", choices=kinds.presets(), default=list(kinds.presets())
    )
    parser.add_argument("--players", nargs="+", type=int, choices=range(2, 7), default=[2, 4])
    parser.add_argument("--games", type=int, default=900, help="that are played, for the wins")
    parser.add_argument("--judged", type=int, default=100, help="that are also reviewed")
    parser.add_argument("--seed", type=int, default=2718)
    given = parser.parse_args()
    if given.figure in (None, "one-game"):
        one_game(given.judged, given.seed)
    for figure in (each for each in POOLS if given.figure in (None, each)):
        heading = None
        for preset in given.rules:
            pool = POOLS[figure](kinds.presets()[preset])
            if list(pool) != heading:
                heading = list(pool)
                print(f"| Wins, mean cost | {' | '.join(heading)} | Pairs in order |")
            for size in given.players:
                order(Series(preset, size, pool, given.judged, given.seed), given.games)


if __name__ == "__main__":
    main()
