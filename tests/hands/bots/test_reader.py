from dudo.hands import Accept, Claim, Concede, Doubt, Pass, Reroll, Show
from tests.hands.bots.asking import asked, likeliest
from tests.hands.engine.staging import faces, new, play, roll


def test_it_doubts_a_claim_that_was_forced_and_believes_the_same_one_made_freely():
    assert likeliest("reader", play(new(), roll("31"), "61")) == Accept()
    assert likeliest("reader", play(new(), roll("31"), "54", Accept(), roll("31"), "61")) == Doubt()


def test_it_knows_that_a_cup_left_as_it_was_has_not_improved():
    game = play(new(2, hands="poker"), roll("65422"), "22", Accept(), "33")
    assert likeliest("reader", game) == Doubt()


def test_it_does_not_always_tell_the_lowest_lie():
    game = play(new(), roll("31"), "62", Accept(), roll("41"))
    assert list(asked("reader", game)) == [Claim((6, 3)), Claim((6, 4)), Claim((6, 5))]


def test_it_bluffs_now_and_then_on_a_poor_opening_cup():
    assert 0.5 < asked("reader", play(new(), roll("41")))[Claim((4, 1))] < 1


def test_it_draws_to_a_straight():
    game = play(new(hands="poker"), roll("54322"), "666", Accept())
    assert likeliest("reader", game) == Reroll(faces("2"))


def test_it_shows_a_special_in_place_of_a_lie():
    game = play(new(specials=True), roll("65"), "65", Accept(), roll("32"))
    assert likeliest("reader", game) == Show()


def test_it_passes_on_a_high_claim_that_it_believes():
    assert likeliest("reader", play(new(pass_unseen=True), roll("31"), "55")) == Pass()


def test_it_concedes_to_a_believable_top_hand_unless_it_has_only_one_life():
    assert likeliest("reader", play(new(top_hand="double"), roll("31"), "21")) == Concede()
    assert likeliest("reader", play(new(top_hand="double", lives=1), roll("31"), "21")) == Doubt()
