"""What house rules do to the length of a game, and to its first player's chances.

Needs matplotlib: python examples/house_rules.py --games 2000 --plot house-rules.png
"""

from argparse import ArgumentParser
from math import sqrt
from statistics import mean

from matplotlib.figure import Figure
from small_bot import bot

from dudo import Game, Rules

PLAYERS = 4
HOUSE_RULES = {
    "plain": Rules(),
    "no jokers": Rules(wild_ones=False),
    "Palifico": Rules(palifico="auto"),
    "lose the difference": Rules(loss="difference"),
    "an exact bid costs all others": Rules(exact="all-others"),
    "an exact bid takes a die": Rules(exact="gift"),
    "the winner starts": Rules(next_starter="winner"),
}


def played(rules: Rules, seed: int) -> Game:
    game = Game(rules, PLAYERS, seed)
    while game.winner is None:
        move = bot(rules, game.view(game.turn), [])
        assert move is not None
        game.play(game.turn, move)
    return game


def study(rules: Rules, games: int) -> tuple[float, float]:
    """The mean number of rounds, and the share of games won by player 0, who opens."""
    results = [played(rules, seed) for seed in range(games)]
    return mean(game.round for game in results), mean(game.winner == 0 for game in results)


def plot(findings: dict[str, tuple[float, float]], games: int) -> Figure:
    figure = Figure(figsize=(9, 3.5), layout="constrained")
    lengths, edges = figure.subplots(1, 2, sharey=True)
    rounds, shares = zip(*findings.values(), strict=True)
    lengths.barh(list(findings), rounds)
    lengths.set_xlabel("Rounds in a game")
    lengths.invert_yaxis()
    margins = [1.96 * sqrt(share * (1 - share) / games) for share in shares]
    edges.errorbar(shares, list(findings), xerr=margins, fmt="o")
    edges.axvline(1 / PLAYERS, color="grey", linestyle="--")
    edges.set_xlabel("The first player's share of wins (95% interval)")
    return figure


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=500)
    parser.add_argument("--plot", default="house-rules.png")
    arguments = parser.parse_args()
    findings = {name: study(rules, arguments.games) for name, rules in HOUSE_RULES.items()}
    for name, (rounds, share) in findings.items():
        print(f"{name:30} {rounds:5.1f} rounds; the first player wins {share:.1%}")
    plot(findings, arguments.games).savefig(arguments.plot)
