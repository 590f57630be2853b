"""`dudo.words`, as a chat game uses it."""

import json
from itertools import combinations

import pytest

from dudo import Bid, Calza, Doubt, DudoError, Game, Palifico, Pass, Reroll, Rules, hands
from dudo.words import LANGUAGES, Narrator, explain, read_move, write_dice, write_move
from tests.engine import staging
from tests.hands.engine import staging as hand_staging
from tests.kinds.games import both_games, moments


def misread(moves, rules, language):
    written = {move: write_move(move, rules, language) for move in moves}
    return {text: move for move, text in written.items() if read_move(text, rules) != move}


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    "rules", [*map(Rules.preset, ["perudo", "bluff", "cacho", "banknotes"]), Rules(sides=20)]
)
def test_every_move_of_dudo_is_read_as_it_is_written(rules, language):
    faces = range(1, rules.sides + 1)
    moves = [Bid(quantity, face) for quantity in (*range(1, 24), 101, 10_000) for face in faces]
    moves += [Bid(2, 1, shown) for face in faces for shown in ((face,), (face, 1), (1, 2, face))]
    moves += [Doubt(), Calza(), Pass(), Reroll(), Palifico(True), Palifico(False)]
    assert misread(moves, rules, language) == {}


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("preset", ["mia", "mexicali", "poker-dice"])
def test_every_move_of_a_hand_game_is_read_as_it_is_written(preset, language):
    game = hands.Game(hands.Rules.preset(preset), 2, seed=1)
    moves = [*game.legal_moves(game.turn), hands.Accept(), hands.Doubt(), hands.Pass()]
    moves += [hands.Concede(), hands.Show()]
    if preset == "poker-dice":
        pool = (1, 1, 2, 2, 3, 4, 5, 6, 6)
        moves += {hands.Reroll(dice) for size in range(1, 6) for dice in combinations(pool, size)}
    assert misread(moves, game.rules, language) == {}


def test_moves_and_dice_are_written_with_the_tables_own_pieces():
    assert write_move(Bid(3, 1), Rules.preset("bluff"), "ru-RU") == "три звезды"
    assert write_dice([5, 1, 3], Rules.preset("bluff")) == "* 3 5"
    assert write_dice((5, 5, 6, 2, 1), hands.Rules(hands="poker")).startswith("K K A 10 9 (")


def test_a_lone_shown_die_is_told_with_no_comma():
    game = Game(Rules(dice=2, sides=20, show_and_reroll=True), 2, auto_roll=False)
    game.roll([[11, 2], [3, 4]])
    game.play(0, Bid(1, 2, show=(11,)))
    assert Narrator(game).news()[-1].text.endswith("showing 11")


def test_a_view_settles_what_depends_on_the_moment():
    game = staging.play(staging.dealt("22", "33", palifico="choice"), "1x6", Doubt())
    choosing = game.view(game.turn)
    assert [read_move(text, game.rules, choosing) for text in ("да", "No")] == list(
        choosing.legal_moves()
    )
    poker = hand_staging.play(hand_staging.new(hands="poker"), hand_staging.roll("55321"))
    assert read_move("keep K K", poker.rules, poker.view(0)) == hands.Reroll((3, 2, 1))
    for text, rules in (("yes", game.rules), ("keep K K", poker.rules)):
        with pytest.raises(DudoError):
            read_move(text, rules)


def explained(game, text, language):
    view = game.view(game.turn)
    with pytest.raises(DudoError) as refused:
        game.play(game.turn, read_move(text, game.rules, view))
    return explain(refused.value, game.rules, language, view)


def test_a_refusal_is_explained_in_the_players_language():
    game = staging.play(staging.dealt("22", "33"), "2x5")
    assert explained(game, "hello", "es") == "«hello» no es una jugada."
    assert explained(game, "2x5", "en") == "The least bid on fives is 3."
    mia = hand_staging.play(hand_staging.new(), hand_staging.roll("43"), "54", hands.Accept())
    assert "61" in explained(hand_staging.play(mia, hand_staging.roll("43")), "53", "ru")
    with pytest.raises(DudoError) as refused:
        game.roll([[1], [2]])
    assert explain(refused.value, game.rules, "ru") == "no roll is due now"


def test_a_wrong_language_or_another_games_move_is_named():
    with pytest.raises(DudoError, match=r"unknown language 'de'.*en, ru, es"):
        write_move(Doubt(), Rules(), "de")
    with pytest.raises(DudoError, match="not a move of the hand games"):
        write_move(Doubt(), hands.Rules())
    with pytest.raises(DudoError, match="two dice"):
        write_move(hands.Claim((6, 6, 6)), hands.Rules())
    with pytest.raises(DudoError, match="from 1 to 6"):
        write_move(hands.Reroll((9,)), hands.Rules(hands="poker"))
    with pytest.raises(DudoError, match="from 1 to 6"):
        write_dice((9, 9), hands.Rules())


@both_games
def test_news_are_told_once_however_often_they_are_asked_for(module):
    narrator, piecemeal = None, []
    for game in moments(module, 2):
        narrator = narrator or Narrator(game, "ru")
        piecemeal += narrator.news()
    assert narrator.news() == []
    assert piecemeal == Narrator(game, "ru").news()
    assert piecemeal[-1].tone == "win"


def test_hidden_dice_are_told_only_if_the_cups_are_open():
    def told(*cups, **options):
        return Narrator(staging.play(staging.dealt(*cups), "1x2"), **options).news()

    assert told("22", "33") == told("45", "66")
    assert told("22", "33", open_cups=True) != told("45", "66", open_cups=True)


def test_a_sampled_game_is_told_from_where_it_was_sampled():
    sample = Game.sample(Rules(dice=2), staging.play(staging.dealt("22", "33"), "1x2").view(1))
    narrator = Narrator(sample)
    assert len(narrator.news()) == 2
    sample.play(1, Doubt())
    assert narrator.news()[0].text == "  Player 2: Dudo!"


def test_the_terminal_tells_a_game_in_the_same_lines(dudo, tmp_path):
    printed = dudo("play", "--watch", "--seed", 1, "--record", "game.json", "--lang", "es").out
    game = Game.from_record(json.loads((tmp_path / "game.json").read_text("utf-8")))
    assert printed.splitlines()[:-1] == [line.text for line in Narrator(game, "es").news()]
