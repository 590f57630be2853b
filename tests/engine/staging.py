"""Games with chosen dice, in a line: `dealt("551", "25")` gives player 0 two fives and a one."""

import pytest

from dudo import Bid, Doubt, Game, IllegalMove, Move, Rules


def deal(game: Game, *cups: str) -> None:
    game.roll([[int(face) for face in cup] for cup in cups])


def dealt(*cups: str, **options) -> Game:
    """The base rules with these options; everyone holds as many dice as the first cup."""
    game = Game(Rules(dice=len(cups[0]), **options), len(cups), auto_roll=False)
    deal(game, *cups)
    return game


def bid(text: str, show: str = "") -> Bid:
    quantity, face = text.split("x")
    return Bid(int(quantity), int(face), show=tuple(map(int, show)))


def play(game: Game, *moves: Move | str) -> Game:
    """Each move is made by whoever is on turn."""
    for move in moves:
        game.play(game.turn, bid(move) if isinstance(move, str) else move)
    return game


def deal_twos(game: Game) -> Game:
    game.roll([[2] * due for due in game.view(None).to_roll])
    return game


def lose_a_die(game: Game, player: int) -> Game:
    """A round in which every die is a two, and `player` is caught bidding on sixes."""
    if game.view(None).phase == "roll":
        deal_twos(game)
    quantity = 1
    while game.turn != player:
        play(game, Bid(quantity, 6))
        quantity += 1
    return play(game, Bid(quantity, 6), Doubt())


def counts(game: Game) -> tuple[int, ...]:
    return game.view(None).counts


def raises(game: Game) -> dict[int, int]:
    return dict(game.view(game.turn).legal.raises)


def refusal(game: Game, player: int | None, move: Move | str) -> IllegalMove:
    with pytest.raises(IllegalMove) as refused:
        game.play(player, bid(move) if isinstance(move, str) else move)
    assert str(refused.value) != refused.value.code
    return refused.value
