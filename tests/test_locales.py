import re
from importlib.resources import files
from pathlib import Path
from typing import get_args

import pytest
from fluent.syntax import ast, parse
from fluent.syntax.visitor import Visitor

import dudo.words
from dudo import kinds
from dudo.core.errors import REASONS
from dudo.core.grades import Fortune
from dudo.core.judgement import Why
from dudo.engine.state import Verdict
from dudo.review.advice import Reason
from dudo.review.game import Mark
from dudo.words.catalog import LANGUAGES, words
from dudo.words.rules import explained

OPTIONS = [option for book in kinds.rulebooks() for option in book.options.values()]
PRESETS = kinds.presets()
# Only a program, never a player, can run into these.
FOR_PROGRAMMERS = {"no-roll-due", "roll-players", "roll-size", "no-such-player"}


def entries(language):
    folder = Path(dudo.words.__file__).parent / "locales" / language
    for file in folder.rglob("*.ftl"):
        for entry in parse(file.read_text("utf-8"), with_spans=False).body:
            yield file.relative_to(folder).as_posix(), entry


def patterns(language):
    """Each message and attribute, with its file."""
    for file, entry in entries(language):
        if isinstance(entry, ast.Message):
            if entry.value:
                yield file, entry.id.name, entry.value
            for attribute in entry.attributes:
                yield file, f"{entry.id.name}.{attribute.id.name}", attribute.value


CATALOGS = {language: list(patterns(language)) for language in LANGUAGES}


class Arguments(Visitor):
    """The variables that a message needs, with those of the messages that it quotes."""

    def __init__(self, language):
        self._patterns = {key: pattern for _, key, pattern in CATALOGS[language]}

    def of(self, key):
        self._names = set()
        self.visit(self._patterns[key])
        return self._names

    def visit_VariableReference(self, node):
        self._names.add(node.id.name)

    def visit_MessageReference(self, node):
        key = f"{node.id.name}.{node.attribute.name}" if node.attribute else node.id.name
        self.visit(self._patterns[key])


def shared_keys(language):
    return {(file, key) for file, key, _ in CATALOGS[language] if not key.startswith("local-")}


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_catalog_parses(language):
    assert [entry.content for _, entry in entries(language) if isinstance(entry, ast.Junk)] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_language_has_the_same_keys(language):
    assert shared_keys(language) == shared_keys("en")


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_key_is_given_twice_in_a_file(language):
    keys = [(file, key) for file, key, _ in CATALOGS[language]]
    assert len(keys) == len(set(keys))


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_translation_needs_no_argument_that_english_does_without(language):
    english, translated = Arguments("en"), Arguments(language)
    assert [key for _, key in shared_keys("en") if translated.of(key) - english.of(key)] == []


def test_every_code_has_its_words():
    needed = {
        *(f"refusal-{code}" for code in REASONS.keys() - FOR_PROGRAMMERS),
        *(f"verdict-{verdict}" for verdict in get_args(Verdict)),
        *(f"advice-{reason}" for reason in get_args(Reason)),
        *(f"mark-{mark}" for mark in get_args(Mark)),
        *(f"why-{why}" for why in get_args(Why)),
        *(f"fortune-{fortune}" for fortune in get_args(Fortune)),
        *(f"preset-{preset}{part}" for preset in PRESETS for part in ("", ".about", ".also")),
        *(f"option-{option.worded_as or option.name}" for option in OPTIONS),
    }
    assert needed - {key for _, key in shared_keys("en")} == set()


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_value_of_every_option_has_its_own_explanation(language):
    for option in OPTIONS:
        values = {"flag": (True, False), "number": (2, 5), "text": ("", "a song")}
        each = values.get(option.kind, option.choices)
        assert len({explained(words(language), option, value) for value in each}) == len(each)


@pytest.mark.parametrize(
    ("language", "quantity", "face", "said"),
    [
        ("en", 1, 6, "one six"),
        ("en", 4, 6, "four sixes"),
        ("en", 21, "star", "21 stars"),
        ("ru", 0, 5, "ноль пятёрок"),
        ("ru", 1, 5, "одна пятёрка"),
        ("ru", 2, 1, "две единицы"),
        ("ru", 4, 5, "четыре пятёрки"),
        ("ru", 5, 5, "пять пятёрок"),
        ("ru", 11, 2, "одиннадцать двоек"),
        ("ru", 12, 3, "двенадцать троек"),
        ("ru", 21, 5, "21 пятёрка"),
        ("ru", 22, 5, "22 пятёрки"),
        ("ru", 111, 5, "111 пятёрок"),
        ("ru", 2, "star", "две звезды"),
        ("ru", 5, "star", "пять звёзд"),
        ("ru", 1, "nought", "один ноль"),
        ("ru", 2, "nought", "два нуля"),
        ("ru", 5, 13, "пять граней «13»"),
        ("es", 1, 1, "un as"),
        ("es", 1, "star", "una estrella"),
        ("es", 4, 5, "cuatro cincos"),
    ],
)
def test_a_bid_agrees_in_number_gender_and_case(language, quantity, face, said):
    assert words(language)("bid", quantity=quantity, face=face) == said


def test_russian_counts_dice():
    counted = [words("ru")("dice-count", count=count) for count in (1, 2, 5, 11, 21, 24)]
    assert counted == ["1 кубик", "2 кубика", "5 кубиков", "11 кубиков", "21 кубик", "24 кубика"]


@pytest.mark.parametrize("reason", get_args(Reason))
def test_a_russian_hint_has_no_pronoun_for_a_bid_that_it_has_not_named(reason):
    hint = words("ru")(f"advice-{reason}", chance="50%")
    assert not re.search(r"\b(она|её|ей)\b", hint.lower().partition("ставк")[0])


def test_decimals_follow_the_language():
    assert [words(language).percent(0.7404, 1) for language in LANGUAGES] == [
        "74.0%",
        "74,0%",
        "74,0%",
    ]
    assert [words("es").percent(chance, 1) for chance in (1e-9, 1 - 1e-9)] == ["<0,1%", ">99,9%"]


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_name_of_any_length_fits_every_message(language):
    long, checked = "{$name} \\1 " * 1000, 0
    for part in ("game", "coaching", "analysis", "terminal"):
        source = (files("dudo.words") / "locales" / language / f"{part}.ftl").read_text("utf-8")
        for message in parse(source).body:
            if not isinstance(message, ast.Message) or message.value is None:
                continue
            own = source[message.value.span.start : message.value.span.end]
            if texts := set(re.findall(r"\$(names?)\b", own)):
                numbers = dict.fromkeys(re.findall(r"\$(\w+)", source), 2)
                short, full = (
                    words(language)(message.id.name, **numbers | dict.fromkeys(texts, text))
                    for text in ("@", long)
                )
                assert full == short.replace("@", long)
                checked += 1
    assert checked > 10
