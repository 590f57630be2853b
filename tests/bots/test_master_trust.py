from statistics import mean

from dudo import Doubt, Rules
from dudo.bots import master
from dudo.bots.master.trust import trusted_reads
from tests.engine.staging import dealt, play


def showdown(cups, *bids):
    return play(dealt(*cups), *bids, Doubt()).view(0).last


# Player 0 makes the safest move, on the face that they hold; or opens on one that they lack.
HONEST_WIN = showdown(("55512", "23446"), "4x5")
HONEST_LOSS = showdown(("55512", "23446"), "5x5")
BLUFF = showdown(("22346", "23456"), "3x5")


def is_pressed(showdowns, seat=1, players=2):
    return trusted_reads(Rules(), tuple(range(players)), showdowns)[seat, 0].any()


def test_a_stranger_is_not_pressed_until_some_rounds_have_shown_plain_play():
    assert not is_pressed([])
    assert not is_pressed([HONEST_LOSS])
    assert is_pressed([HONEST_LOSS] * 3)
    assert not is_pressed([BLUFF] * 3)


def test_a_change_of_style_soon_ends_it_however_long_the_rival_was_plain():
    assert not is_pressed([HONEST_LOSS] * 30 + [BLUFF] * 2)


def test_it_ends_for_good_once_it_has_cost_two_showdowns():
    earned = next(filter(is_pressed, ([HONEST_LOSS] * rounds for rounds in range(5))))
    assert is_pressed([*earned, HONEST_WIN])
    assert not is_pressed([*earned, HONEST_WIN, HONEST_WIN])
    assert not is_pressed([*earned, HONEST_WIN, HONEST_WIN, *[HONEST_LOSS] * 5])


def test_what_pressing_has_won_may_be_risked():
    assert is_pressed([HONEST_LOSS] * 5 + [HONEST_WIN] * 3)


def test_each_seat_keeps_its_own_account():
    beats_the_next = [showdown(("55512", "23446", "23446"), "4x5")] * 6
    assert not is_pressed(beats_the_next, seat=1, players=3)
    assert is_pressed(beats_the_next, seat=2, players=3)


def test_it_believes_a_high_bid_more_from_an_honest_player_than_from_a_bluffer():
    def doubt_after(earlier):
        games = [play(dealt("22222", "12456"), f"4x{face}") for face in (2, 3, 4, 5, 6)]
        answers = (master.moves(game.rules, game.view(1), [earlier] * 4) for game in games)
        return mean(weighted.get(Doubt(), 0) for weighted in answers)

    assert doubt_after(BLUFF) > doubt_after(HONEST_LOSS) + 0.1
