from collections import defaultdict
from itertools import combinations
from random import Random
from types import SimpleNamespace

import pytest

from dudo.core.errors import DudoError
from dudo.hands import Accept, Claim, Concede, Doubt, IllegalMove, Pass, Reroll, Rules, Show
from dudo.hands.engine.ladder import rerolls_of
from dudo.words.catalog import LANGUAGES, words
from dudo.words.hands import mia, poker
from dudo.words.hands.moves import PLAIN_MOVES, read_move
from dudo.words.hands.notation import Notation
from dudo.words.spelling import Unreadable, spellings

MIA, MEXICALI, POKER = map(Rules.preset, ["mia", "mexicali", "poker-dice"])
CUP = 5, 5, 3, 2, 1


def faces(cards):
    return tuple("9TJQKA".index(card) + 1 for card in cards)


def holding(cup):
    return SimpleNamespace(dice=cup, phase="claim")


def misread(ways, rules, move, cup=()):
    """The ways, separated by bars, that are not read as this move."""

    def read(typed):
        try:
            return read_move(typed, rules, holding(cup))
        except DudoError as error:
            return str(error)

    return {typed: read(typed) for typed in ways.split("|") if read(typed) != move}


@pytest.mark.parametrize(
    ("hand", "ways"),
    [
        ((6, 5), "65|56|5-6|6 5|6,5|6/5|6–5|6:5| 65! |⚄⚅|６５|six five|Sixty-five|five and six"),
        ((6, 5), "claim 65|I have 65|шестьдесят пять|шесть-пять|шестёрка и пятерка|у меня 65"),
        ((6, 5), "sesenta y cinco|seis cinco|tengo 65|a six and a five"),
        ((3, 3), "33|3-3|double threes|double 3|Double 3's|pair of threes|two threes|threes"),
        ((3, 3), "thirty-three|дубль троек|две тройки|пара троек|тридцать три|дубль на тройках"),
        ((3, 3), "doble de treses|doble tres|tres doble|dos treses|pareja de treses"),
        ((3, 2), "two three|два три|двойка тройка|dos tres|23"),
        ((1, 1), "11|snake eyes|double aces|одиннадцать|две единицы|doble de ases|once"),
        ((2, 1), "21|12|mia|MIA!|Mía|mäxchen|Maxchen|Maexchen|mexicali|Mexacali|twenty-one"),
        ((2, 1), "Миа|МИЯ|Мia|мексикали|двадцать один|veintiuno|¡Mexicali!|two one"),
    ],
)
def test_ways_to_type_a_hand_of_two_dice(hand, ways):
    assert misread(ways, MIA, Claim(hand)) == {}


@pytest.mark.parametrize(
    ("cards", "ways"),
    [
        ("99", "99|9 9|9-9|11|two nines|pair of 9s|2 9's|пара девяток|две девятки|par de negros"),
        ("TT", "10 10|1010|TT|t t|10,10|22|pair of tens|ten ten|пара десяток|pareja de dieces"),
        ("KK", "KK|kk|КК|Кk|pair of kings|a pair of Kings|pair K|kings|2K|два короля|par de reyes"),
        ("AA", "AA|a a|66|ТТ|АА|a pair of aces|пара тузов|два туза|pareja de ases|two As"),
        ("KK99", "KK99|kk 99|9K9K|K-K-9-9|5511|two pair kings and nines|kings and nines|КК99"),
        ("KK99", "two pairs, nines and kings|2 pair K 9|a pair of kings and a pair of nines"),
        ("KK99", "две пары: короли и девятки|две пары на королях и девятках|two pair KK99"),
        ("KK99", "dobles parejas de reyes y nueves|doble pareja reyes nueves|2 kings 2 nines"),
        ("QQJJ", "ДДВВ|ДДBB|дд вв|две дамы и два вальта|dos pares de damas y jotas"),
        ("AAA", "AAA|a a a|666|three aces|3 aces|3A|3xA|3 × A|trip aces|set of aces|ТТТ"),
        ("KKK", "three of a kind, kings|kings three of a kind|trío de reyes|trio de reyes"),
        ("KKK", "тройка королей|три короля|сет королей|трёх королей|трех королей|three K K K"),
        ("9TJQK", "low straight|a small straight|9 10 J Q K|910JQK|9TJQK|12345|straight 9-K"),
        ("9TJQK", "king-high straight|straight to the king|малый стрит|стрит до короля"),
        ("9TJQK", "escalera menor|escalera pequena|escalera del 9 al rey|стрит от девятки"),
        ("TJQKA", "high straight|A K Q J 10|ace high straight|10 В Д К Т|большой стрит|23456"),
        ("TJQKA", "escalera mayor|escalera de 10 a A|escalera al as|straight 10 J Q K A"),
        ("QQQTT", "full house queens tens|queens full of tens|QQQ1010|TTQQQ|444 22|full Q 10"),
        ("QQQTT", "a full house, queens over tens|three queens and two tens|3Q 2T|ДДД 10 10"),
        ("QQQTT", "full house, two tens and three queens|фулл-хаус дамы и десятки"),
        ("QQQTT", "фул хаус на дамах и десятках|три дамы и пара десяток|full de reinas y dieces"),
        ("QQQTT", "trío de damas con pareja de dieces|full house 10 10 Q Q Q"),
        ("AAAA", "four aces|quad aces|4 A|каре тузов|кaрe тузов|póker de ases|poquer de ases"),
        ("AAAAA", "five aces|five of a kind aces|пять тузов|покер тузов|repóker de ases|66666"),
    ],
)
def test_ways_to_type_a_poker_hand(cards, ways):
    assert misread(ways, POKER, Claim(faces(cards))) == {}


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("rules", [MIA, MEXICALI, POKER], ids=["mia", "mexicali", "poker"])
def test_whatever_the_terminal_writes_can_be_typed(rules, language):
    notation = Notation(words(language), rules)
    for hand in notation.ladder.hands:
        ways = "|".join(
            write(hand) for write in (notation.name, notation.short_hand, notation.hand)
        )
        assert misread(ways, rules, Claim(hand)) == {}
    rerolls = map(Reroll, rerolls_of(CUP)) if rules is POKER else ()
    for move in (*PLAIN_MOVES.values(), *rerolls):
        assert misread(notation.move(move), rules, move, CUP) == {}


@pytest.mark.parametrize(
    ("move", "ways"),
    [
        (Accept(), "a|accept|Take|верю|беру|в|tomar|te creo"),
        (Doubt(), "d|Dudo!|liar|не верю|врешь|mentiroso"),
        (Pass(), "p|пас|не глядя|paso"),
        (Concede(), "c|give up|сдаюсь|me rindo"),
        (Show(), "s|show|show 31|показать 3-1|ensenar|enseñar 13"),
    ],
)
def test_ways_to_type_the_other_moves(move, ways):
    assert misread(ways, MEXICALI, move, (3, 1)) == {}


@pytest.mark.parametrize(
    ("cards", "ways"),
    [
        ("9J", "reroll 9 J|r 9j|r9j|re-roll J, 9|roll the nine and the jack|keep K K 10"),
        ("9J", "б 9 В|перебросить девятку и валета|tirar 9 J|volver a tirar el nueve y la jota"),
        ("9TJ", "r 9 10 J|r 910J|keep KK|keep two kings|оставить КК|guardar K K"),
        ("KK", "r KK|r 2 K|reroll two kings"),
        ("9TJKK", "r all|б все|tirar todos"),
    ],
)
def test_ways_to_type_a_reroll(cards, ways):
    assert misread(ways, POKER, Reroll(faces(cards)), CUP) == {}


@pytest.mark.parametrize(
    ("rules", "reason", "ways"),
    [
        (MIA, "is not a move or a hand", "dd|sixty|double|double 3 4|five sixty|Mia (65)|6 ?"),
        (MIA, "is a poker hand", "KK99|99|10 10|pair of kings|full house|low straight|каре тузов"),
        (MIA, "is a bid of Dudo", "4x5|2x3|four fives|четыре пятёрки|cuatro cincos|3 6s"),
        (MIA, "is a call of Dudo", "calza|ровно"),
        (MIA, "The cup does not hold", "show 31"),
        (POKER, "is not a move or a hand", "dd|77|2 K K K|kings and kings|22 99|three sevens|55K"),
        (POKER, "is a hand of Mia", "65|21|mia|six five|five four|double threes|дубль троек"),
        (POKER, "is a bid of Dudo", "4x5|4x4|four fives|три шестёрки"),
        (POKER, "of what?", "pair|a pair|three of a kind|каре|póker"),
        (POKER, "does not make two pairs", "two pairs|two pair kings|two pair kings kings"),
        (POKER, "does not make a full house", "full house|full house kings|full KK99|full K K"),
        (POKER, "which straight", "straight|стрит|low straight to the ace|queen high straight"),
        (POKER, "two pairs or a full house", "kings over nines|reyes sobre nueves"),
        (POKER, "the T could be read in two ways", "ААТТ|три T|three Т|QQТТ|ДДTT|t 10"),
        (POKER, "does not say which dice", "r|reroll kings|keep|r 7|r two|r 2|r 1 3|keep 2"),
        (POKER, "The cup does not hold", "keep A|keep KKK"),
    ],
)
def test_what_cannot_be_read_names_its_cause(rules, reason, ways):
    for typed in ways.split("|"):
        with pytest.raises(Unreadable) as refused:
            read_move(typed, rules, holding(CUP))
        assert reason in str(refused.value), typed
        assert len({refused.value.worded(words(language)) for language in LANGUAGES}) == 3


def test_dice_that_make_no_hand_are_left_for_the_rules_to_refuse():
    assert misread("KK9|pair of kings and a nine|2 K 9", POKER, Claim(faces("KK9"))) == {}
    assert misread("655|6 5 5", MIA, Claim((6, 5, 5))) == {}


def test_no_word_means_two_things_at_one_prompt():
    meant = defaultdict(set)
    for meaning, move in PLAIN_MOVES.items():
        meant[move] |= spellings(meaning)
    others = "hand-reroll", "hand-keep", "hand-order", "hint", "help", "quit"
    for one, other in combinations([*meant.values(), *map(spellings, others)], 2):
        assert not one & other


@pytest.mark.parametrize("rules", [MIA, POKER], ids=["mia", "poker"])
def test_any_jumble_of_words_is_a_move_or_has_a_reason(rules):
    source, outcomes = Random(1), set()
    parts = [
        *mia.vocabulary(),
        *poker.vocabulary(),
        *["r", "keep", "show", *"0123456789akт()x٣²"] * 9,
    ]
    for _ in range(3000):
        typed = source.choice([" ", ""]).join(source.choices(parts, k=source.randrange(5)))
        try:
            outcomes.add(type(read_move(typed, rules, holding(CUP))))
        except (Unreadable, IllegalMove) as error:
            outcomes.add(type(error))
    assert {Claim, Unreadable} <= outcomes
