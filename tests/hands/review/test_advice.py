from typing import get_args

import pytest

from dudo.core.events import Played
from dudo.hands import Accept, Claim, Concede, Doubt, Pass, Reroll, Show
from dudo.hands.review.advice import Advice, Reason, advice, explained
from dudo.words.catalog import LANGUAGES, words
from tests.hands.engine.staging import at_random, faces, new, play, roll

POKER = {"hands": "poker"}


@pytest.mark.parametrize(
    ("options", "steps", "move", "reason", "chance"),
    [
        ({}, [roll("54")], Claim((5, 4)), "claim-held", None),
        ({}, [roll("54")], Claim((4, 1)), "claim-modest", None),
        ({}, [roll("54")], Claim((6, 1)), "claim-bluff", None),
        ({}, [roll("54"), "54", Accept(), roll("31")], Claim((6, 2)), "claim-forced", None),
        ({}, [roll("54"), "21"], Doubt(), "doubt-only", None),
        ({}, [roll("54"), "65"], Doubt(), "doubt-unlikely", 26 / 36),
        ({}, [roll("54"), "41"], Doubt(), "doubt-read", 4 / 36),
        ({}, [roll("54"), "41"], Accept(), "accept-likely", 30 / 36),
        ({}, [roll("54"), "65"], Accept(), "accept-open", 8 / 36),
        ({"ties": True}, [roll("54"), "65"], Accept(), "accept-open", 10 / 36),
        ({"pass_unseen": True}, [roll("54"), "65"], Pass(), "pass", None),
        ({"top_hand": "double"}, [roll("54"), "21"], Concede(), "concede", None),
        ({"specials": True}, [roll("31")], Show(), "show", None),
        (POKER, [roll("66554"), "22"], Accept(), "accept-poker", None),
        (POKER, [roll("66554")], Reroll(faces("4")), "reroll-better", 1 / 3),
        (POKER, [roll("66554"), "111", Accept()], Reroll(faces("4")), "reroll-needed", 1 / 3),
        (POKER, [roll("66554"), "1111", Accept()], Reroll(faces("4")), "reroll-bluff", None),
    ],
)
def test_a_move_comes_with_a_reason_that_can_be_checked(options, steps, move, reason, chance):
    game = play(new(**options), *steps)
    given = explained(game.rules, game.view(game.turn), move)
    assert given == Advice(Played(game.turn, move), reason, chance and pytest.approx(chance))


@pytest.mark.parametrize("seed", range(10))
def test_only_the_player_on_turn_is_advised_and_may_do_as_advised(seed):
    for game in at_random(seed, lives=1):
        for player in (None, *range(len(game.players))):
            given = advice(game.rules, game.view(player), ())
            if player is None or player != game.turn:
                assert given is None
            else:
                assert given.move.move in game.legal_moves(player)


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_reason_has_a_sentence_of_its_own(language):
    said = {words(language)(f"hand-advice-{reason}", chance="5%") for reason in get_args(Reason)}
    assert len(said) == len(get_args(Reason))
