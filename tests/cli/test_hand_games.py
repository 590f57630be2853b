"""The commands, given Mia, Mexicali or poker dice."""

import json
import shlex
import sys
from itertools import product
from pathlib import Path

import pytest

from dudo.hands import Accept, Claim, Concede, Doubt, Game, Pass, Reroll, Rules, Show
from dudo.hands.engine.rules import PRESETS
from dudo.kinds import presets
from dudo.words import Narrator
from dudo.words.catalog import LANGUAGES
from tests.cli.test_replay import saved

FIRST = "--players", 2, "--set", "first_player=first-seat", "--seed", 1, "--record", "game.json"
# Whatever is asked, one of these is an answer.
ANYTHING = "h", "o", "r all", "s", "65", "KK", "a", "?", "66", "p", "21", "five aces", "d"


def staged(rules, *events):
    """A list is the roll that is due, and anything else the move of whoever is on turn."""
    game = Game(rules, ["Ann", "Bo", "Cy"], auto_roll=False)
    for event in events:
        if isinstance(event, list):
            game.roll([event if dice else [] for dice in game.view(None).to_roll])
        else:
            game.play(game.turn, event)
    return game.to_record()


def recorded():
    return Game.from_record(json.loads(Path("game.json").read_text("utf-8")), auto_roll=False)


def own_moves():
    return [event for event in recorded().to_record()["events"] if event.get("player") == 0]


POKER_ROUND = staged(
    Rules(hands="poker"),
    *([5, 5, 3, 2, 1], Claim((5, 5)), Accept(), Reroll((5, 5)), [6, 6], Claim((4, 4, 4)), Doubt()),
)


@pytest.mark.parametrize("preset", PRESETS)
def test_bots_play_a_game_out(dudo, preset):
    run = dudo("play", "--watch", "--rules", preset, "--record", "game.json", "--seed", 1)
    game = recorded()
    assert f"{game.players[game.winner]} wins!" in run.out
    assert (run.status, run.err) == (0, "")


@pytest.mark.parametrize(("preset", "language"), list(product(PRESETS, LANGUAGES)))
def test_a_person_plays_a_whole_game_and_reviews_it(dudo, preset, language):
    options = "--set", "pass_unseen=yes", "--set", "seating=roll", "--set", "forfeit=a song"
    run = dudo(
        *("play", "--rules", preset, *options, "--lang", language, "--hints"),
        *("--players", 3, "--seed", 5, "--record", "game.json"),
        typed="\n".join(ANYTHING * 200),
    )
    assert (run.status, run.err) == (0, "")
    assert recorded().winner is not None
    run = dudo("review", "game.json", "--lang", language)
    assert (run.status, run.err) == (0, "")
    assert "…" not in run.out


def test_poker_dice_are_drawn_with_their_faces(dudo):
    out = dudo("play", "--rules", "poker-dice", *FIRST).out
    drawn = out.replace("│", " ").partition("╮\n")[2].partition("╰")[0].split()
    cards = [("9", "10", *"JQKA")[face - 1] for face in recorded().view(0).dice]
    assert sorted(drawn) == sorted(cards)


def told_with_the_cup_closed(record):
    return [line.text for line in Narrator(Game.from_record(record, auto_roll=False)).news()]


def test_a_closed_cup_is_told_alike_whatever_it_holds():
    def poker(cup, fresh):
        moves = Claim((1, 1)), Accept(), Reroll(cup[:2]), fresh, Claim((6,) * 5), Concede()
        return told_with_the_cup_closed(
            staged(Rules(hands="poker", top_hand="double"), cup, *moves)
        )

    def mia(cup, fresh):
        return told_with_the_cup_closed(staged(Rules(), cup, Claim((5, 4)), Accept(), fresh))

    assert poker([6, 6, 6, 2, 1], [6, 6]) == poker([5, 4, 3, 3, 1], [2, 1])
    assert "  Bo re-rolls 2 dice" in poker([6, 6, 6, 2, 1], [6, 6])
    assert mia([5, 4], [2, 1]) == mia([3, 1], [4, 4])


def test_only_the_persons_own_cup_is_shown(dudo):
    out = dudo("play", "--rules", "mia", *FIRST, typed="31\n").out
    assert (recorded().round, out.count("Your dice"), out.count("\n    ")) == (1, 1, 0)


def test_taking_the_poker_cup_shows_it_and_dice_are_rerolled(dudo):
    table = "play", "--rules", "poker-dice", *FIRST
    assert dudo(*table, typed="99\na\n").out.count("Your dice") == 2
    held = recorded().view(0).dice
    dudo(*table, typed="99\na\nreroll all\n")
    assert own_moves()[-1] == {"type": "reroll", "player": 0, "dice": list(held)}


def test_a_slip_says_what_is_wrong_and_asks_again(dudo):
    typed = "d\nKK9\n9 J\n65\n4x5\np\npair of nines\nAA\nr 9\na\n99\n"
    out = dudo("play", "--rules", "poker-dice", *FIRST, typed=typed).out
    for reason in (
        "You hold the cup, so claim a hand.",
        "Name only the dice that make the hand.",
        "That is no poker hand.",
        "“65” is a hand of Mia",
        "“4x5” is a bid of Dudo",
        "These rules have no passing.",
        "Answer the claim first",
        "That hand is too low for the standing claim. The least claim is ",
    ):
        assert reason in out
    assert [move["type"] for move in own_moves()] == ["claim", "accept"]


def test_mia_has_two_ordinary_dice_and_no_reroll(dudo):
    out = dudo("play", "--rules", "mia", *FIRST, typed="655\n78\nr\nc\n").out
    for reason in ("names two dice", "from 1 to 6", "no re-roll", "so claim a hand"):
        assert reason in out
    assert out.count("●") == sum(recorded().view(0).dice)


def test_the_order_of_hands_is_one_word_away(dudo):
    text = dudo("play", "--rules", "mexicali", *FIRST, typed="order\n").text
    assert "31 32 41 42 43 51 52 53 54 61 62 63 64 65 Doubles 11 22 33 44 55 66 Mexicali 21" in text
    assert "Three of a kind 9 9 9 < 10 10 10" in dudo("rules", "--rules", "poker-dice").text


def test_hints_give_the_chances_and_on_request_a_move(dudo):
    table = "play", "--rules", "poker-dice", *FIRST
    assert "%" not in dudo(*table, typed="99\n").out
    brief = dudo(*table, "--hints", typed="99\n").out
    assert "by the dice that you re-roll" in brief
    assert "By the dice alone, the cup holds that or more" in brief
    asked = dudo(*table, typed="h\n").out
    assert "Hint: " in asked
    assert asked.count("%") > brief.count("%")


def test_a_replay_has_the_cup_open(dudo):
    assert dudo("replay", saved(POKER_ROUND)).out.splitlines()[3:-2] == [
        "Round 1 (lives: Ann 3, Bo 3, Cy 3)",
        "    Ann  K K J 10 9 (a pair of kings)",
        "  Ann: a pair of kings (K K)",
        "  Bo takes the cup",
        "    Bo   K K J 10 9 (a pair of kings)",
        "  Bo re-rolls K K",
        "    Bo   A A J 10 9 (a pair of aces)",
        "  Bo: three queens (Q Q Q)",
        "  Cy: Dudo!",
        "    In the cup: [A][A] J  10  9",
        "  The claim was three queens, but the cup holds a pair of aces. The doubt was right.",
        "  Bo loses a life.",
    ]


def test_each_way_to_end_a_round_is_told(dudo):
    rules = Rules(specials=True, pass_unseen=True, top_hand="double", forfeit="a song")
    record = staged(
        rules,
        *([3, 2], Show(), [3, 1], Show(), [4, 4], Claim((6, 5)), Pass(), Doubt()),
        *([4, 1], Claim((2, 1)), Concede(), [2, 1], Claim((2, 1)), Doubt()),
    )
    text = dudo("replay", saved(record)).text
    for told in (
        "32 is on everyone. Nobody loses a life. Forfeit for everyone: a song",
        "31 turns the play round. Nobody loses a life. Round 3 (lives: Cy 3, Bo 3, Ann 3)",
        "Cy passes the cup on unseen: 65",
        "the cup holds more: double fours. The claim holds. Bo loses a life. Forfeit for Bo",
        "Ann concedes, and the cup stays down Ann loses a life.",
        "was Mexicali, and the cup holds exactly that. The claim holds. Cy loses 2 lives.",
    ):
        assert told in text


def test_a_review_has_the_chances_and_marks(dudo):
    text = dudo("review", saved(POKER_ROUND), "--plain").text
    assert "Bo: three queens (Q Q Q) [bluff]" in text
    assert "% to reach A A or better] Bo K K J 10 9" in text
    assert "round by round Ann ▃▄ 41% Bo ▃▂ 18%" in text
    assert text.endswith("Ann 0 0 0 0 Bo 0 0 0 0 Cy 1 1 0 0")
    assert dudo("review", saved(POKER_ROUND), "--json").json["tallies"][1]["bluffs"] == 1


def test_presets_are_listed_by_game(dudo):
    before, _, after = dudo("rules", "--list").text.partition("Hand games:")
    assert all(f" {name} " in (after if name in PRESETS else before) for name in presets())
    assert dudo("rules", "--list", "--json").json["dudo-hand-game"] == list(PRESETS)
    assert dudo("rules", "--list", "--rules", "mia").status == 2


@pytest.mark.parametrize(
    ("file", "arguments", "rules"),
    [
        ("", "--set hands=poker", Rules(hands="poker")),
        ("", "--set lives=5 --set Hands=Mia", Rules(lives=5)),
        ("", "--set preset=mexicali --set ties=no", Rules.preset("mexicali", ties=False)),
        ("", "--rules mia --set hands=poker", Rules.preset("mia", hands="poker")),
        ('hands = "poker"\nties = true', "--rules house", Rules(hands="poker", ties=True)),
        ('preset = "Poker Dice"', "--rules house", Rules.preset("poker-dice")),
        ("ties = true", "--rules house --set hands=mia", Rules(ties=True)),
    ],
)
def test_rules_say_which_game_they_are_of(dudo, file, arguments, rules):
    Path("house").write_text(file, "utf-8")
    assert dudo("rules", *arguments.split(), "--json").json == rules.to_dict()


@pytest.mark.parametrize(
    ("file", "arguments", "reason"),
    [
        ("", "rules --set ties=true", "ties is an option of the hand games (mia, mexicali, poker"),
        ("", "play --rules mia --set calza=off", "calza is an option of Dudo"),
        ("", "rules --rules perudo --set hands=mia", "hands is an option of the hand games"),
        ("", "rules --rules mia --set preset=bluff", "bluff is a preset of Dudo"),
        ('preset = "mia"\ndice = 3', "rules --rules house", "house: dice is an option of Dudo"),
        ("dice = 3", "rules --rules house --set hands=mia", "house: dice is an option of Dudo"),
        ("", "play --rules mäxchen", "that game is 'mia' here"),
        ("", "rules --rules Ментиросо", "that game is 'poker-dice' here"),
        ("", "odds --rules mia", "odds is for Dudo alone"),
        ("", "solve --set hands=poker", "solve is for Dudo alone"),
    ],
)
def test_what_belongs_to_the_other_game_is_named(dudo, file, arguments, reason):
    Path("house").write_text(file, "utf-8")
    run = dudo(*arguments.split())
    assert (run.status, run.out) == (1, "")
    assert reason in run.err


def test_an_option_with_no_effect_says_what_it_needs(dudo):
    assert "No effect without hands=mia." in dudo("rules", "--rules", "poker-dice").text
    assert "No effect" not in dudo("rules", "--rules", "mia").text
    assert "No effect without calza." in dudo("rules", "--set", "calza=off").text


def test_both_kinds_of_bot_play_in_the_arena(dudo):
    Path("hand_bot.py").write_text(
        "def first(rules, view, showdowns):\n    return view.legal_moves()[0]\n", "utf-8"
    )
    program = f"cmd:{shlex.quote(sys.executable)} -m dudo bot odds"
    run = dudo(
        *("arena", "hand_bot:first", program, "random", "--rules", "poker-dice"),
        *("--games", 6, "--seed", 1, "--record", "games.jsonl", "--json"),
    )
    assert (run.status, run.err) == (0, "")
    assert sum(bot["wins"] for bot in run.json["bots"]) == 6
    assert len(dudo("replay", "games.jsonl", "--json").lines) == 6


def test_a_bot_with_dudos_moves_is_told_so(dudo):
    Path("dudo_bot.py").write_text("from dudo import Doubt\nbot = lambda *_: Doubt()", "utf-8")
    run = dudo("arena", "dudo_bot:bot", "odds", "--rules", "mia", "--games", 1)
    assert "may not play Doubt(): that is not a move of the hand games" in run.err


@pytest.mark.parametrize("named", [{"format": "dudo-hand-game"}, {}])
def test_our_bot_answers_a_line_of_a_hand_game(dudo, named):
    game = Game(Rules(), 2, auto_roll=False)
    game.roll([[6, 5], []])
    line = {"type": "turn", **named, "rules": game.rules.to_dict(), "view": game.view(0).to_dict()}
    answer = dudo("bot", "odds", typed=json.dumps(line)).json
    assert answer == {"type": "claim", "player": 0, "hand": [6, 5]}
