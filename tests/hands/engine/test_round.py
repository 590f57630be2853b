import pytest

import dudo
from dudo.hands import Accept, Claim, Concede, Doubt, IllegalMove, Pass, Reroll, Show
from dudo.hands.engine.kind import HANDS
from tests.hands.engine.staging import faces, new, play, refusal, roll, starter


def last(game):
    return game.view(None).last


@pytest.mark.parametrize(
    ("cup", "verdict", "changes"),
    [("54", "true", (0, -1, 0)), ("11", "true", (0, -1, 0)), ("53", "false", (-1, 0, 0))],
)
def test_a_claim_is_true_of_that_hand_or_a_better_one(cup, verdict, changes):
    game = play(new(), roll(cup), "54", Doubt())
    assert (last(game).verdict, last(game).changes) == (verdict, changes)
    assert (last(game).dice, starter(game)) == (faces(cup), changes.index(-1))


def test_in_mia_the_taker_rolls_afresh_and_never_sees_the_old_dice():
    game = play(new(), roll("66"), "54", Accept())
    assert (game.view(1).phase, game.view(1).dice, game.view(1).to_roll) == (
        "roll",
        None,
        (0, 2, 0),
    )
    play(game, roll("13"))
    assert [game.view(player).dice for player in range(3)] == [(6, 6), (3, 1), None]
    assert (game.view(1).claim.player, game.view(1).legal.least) == (0, (6, 1))
    with pytest.raises(IllegalMove, match="the least claim now is 61"):
        play(game, "54")


def test_in_poker_the_taker_sees_the_dice_and_may_reroll_once():
    game = play(new(hands="poker"), roll("31362"), "33", Accept())
    assert game.view(1).dice == faces("63321")
    assert refusal(game, Reroll((6, 6))) == "reroll-not-held"
    assert refusal(game, Reroll(())) == "reroll-no-dice"
    play(game, Reroll((1, 2)))
    assert (game.view(1).dice, game.view(1).to_roll) == (faces("63321"), (0, 2, 0))
    play(game, roll("63"))
    assert [game.view(player).dice for player in range(3)] == [faces("63321"), faces("66333"), None]
    assert game.view(2).to_dict()["moves"][-1] == {"type": "reroll", "player": 1, "count": 2}
    assert refusal(game, Reroll((6,))) == "reroll-spent"
    assert "reroll" in play(game, "333", Accept()).view(2).legal.can


@pytest.mark.parametrize("move", [Claim, Reroll])
@pytest.mark.parametrize("dice", [65, "65", None])
def test_dice_that_are_no_sequence_of_faces_are_shown_how_to_be_one(move, dice):
    with pytest.raises(dudo.DudoError, match=rf"like \(6, 5\), not {dice!r}"):
        move(dice)


def test_the_holder_claims_and_the_next_player_answers():
    game = play(new(pass_unseen=True), roll("65"))
    assert {refusal(game, move) for move in (Doubt(), Accept(), Pass())} == {"claim-due"}
    assert refusal(game, "65", player=1) == "not-your-turn"
    assert refusal(play(game, "65"), "66") == "answer-due"
    assert refusal(game, dudo.Doubt()) == "not-a-move"


def test_the_base_rules_have_no_pass_concession_show_or_reroll():
    game = play(new(), roll("31"))
    assert (refusal(game, Show()), refusal(game, Reroll((3,)))) == ("specials-off", "reroll-off")
    play(game, "21")
    assert (refusal(game, Pass()), refusal(game, Concede())) == ("pass-off", "concede-off")
    assert refusal(game, Accept()) == "no-higher-claim"
    assert game.legal_moves(1) == (Doubt(),)


def test_a_tie_is_open_to_each_player_once():
    game = play(new(2, ties=True), roll("31"), "65", Accept(), roll("31"), "65")
    play(game, Accept(), roll("31"))
    assert (game.view(0).legal.least, refusal(game, "65")) == ((1, 1), "claim-repeated")
    play(game, "21", Accept(), roll("31"), "21")
    assert refusal(game, Accept()) == "no-higher-claim"


def test_a_pass_makes_the_claim_ones_own_and_cannot_come_round():
    game = play(new(pass_unseen=True), roll("41"), "65", Pass(), Pass())
    assert [game.view(player).dice for player in range(3)] == [(4, 1), None, None]
    assert refusal(game, Pass()) == "claim-repeated"
    assert last(play(game, Doubt())).changes == (0, 0, -1)


@pytest.mark.parametrize(
    ("cup", "answer", "lives", "changes", "dice"),
    [
        ("21", Doubt(), 3, (0, -2, 0), (2, 1)),
        ("21", Doubt(), 1, (0, -1, 0), (2, 1)),
        ("66", Doubt(), 3, (-1, 0, 0), (6, 6)),
        ("66", Concede(), 3, (0, -1, 0), None),
    ],
)
def test_the_doubled_top_hand(cup, answer, lives, changes, dice):
    game = play(new(top_hand="double", ties=True, pass_unseen=True, lives=lives), roll(cup), "21")
    assert game.view(1).legal.can == ("concede", "doubt")
    assert refusal(game, Accept()) == refusal(game, Pass()) == "top-hand"
    play(game, answer)
    assert (last(game).changes, last(game).dice) == (changes, dice)


def test_only_the_top_hand_is_conceded_or_doubled():
    game = play(new(top_hand="double"), roll("21"), "66")
    assert refusal(game, Concede()) == "concede-top-only"
    assert last(play(game, Doubt())).changes == (0, -1, 0)


def test_a_31_reverses_play_until_the_next_one():
    game = play(new(4, specials=True), roll("13"), Show())
    assert (last(game).verdict, last(game).claim, starter(game)) == ("reverse", None, 3)
    play(game, roll("65"), "65", Doubt())
    assert (last(game).caller, game.view(0).direction) == (2, -1)
    play(game, roll("54"), "54", Accept(), roll("31"), Show())
    assert (last(game).claim.hand, game.view(0).direction, starter(game)) == ((5, 4), 1, 2)


def test_on_a_32_all_who_are_in_owe_the_forfeit_and_keep_their_lives():
    game = play(new(specials=True, lives=1), roll("41"))
    assert refusal(game, Show()) == "no-special"
    assert HANDS.owing(play(game, "65", Doubt())._state) == [0]
    play(game, roll("32"), Show())
    assert (last(game).verdict, game.view(0).lives, starter(game)) == ("social", (0, 1, 1), 2)
    assert HANDS.owing(game._state) == [1, 2]


def test_specials_mean_nothing_in_poker():
    assert refusal(play(new(hands="poker", specials=True), roll("33111")), Show()) == "specials-off"


def test_the_winner_may_start_and_the_last_with_lives_wins():
    game = play(new(next_starter="winner", lives=1), roll("65"), "65", Doubt())
    assert starter(game) == 0
    play(game, roll("31"), "65")
    assert (game.turn, refusal(game, Doubt(), player=1)) == (2, "player-out")
    play(game, Doubt())
    assert (game.winner, game.places, game.view(0).phase) == (2, (2, 3, 1), "over")
    assert refusal(game, Claim((6, 5)), player=2) == "game-over"


def test_seats_and_the_first_player_are_rolled_for():
    game = new(seating="roll", first_player="highest-roll")
    for draw in ([[5], [2], [5]], [[4], [], [1]], [[6], [6], [1]], [[2], [3], []]):
        game.roll(draw)
    assert (game.view(0).order, game.view(0).seating_draws, starter(game)) == ((1, 2, 0), 2, 1)
    assert play(game, roll("65"), "65").turn == 2
