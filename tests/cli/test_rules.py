import json
import tomllib
from pathlib import Path

import pytest

from dudo import Rules
from dudo.engine.rules import OPTIONS, PRESETS
from dudo.words.catalog import LANGUAGES

FILE = 'preset = "cacho"\n\ndice = 3\nreroll = true\nforfeit = "спеть куплет"\n'
RULES = Rules.preset("cacho", dice=3, reroll=True, forfeit="спеть куплет").to_dict()


def test_json_has_every_option(dudo):
    assert dudo("rules", "--json").json == Rules.preset("perudo").to_dict()


def test_set_changes_a_preset(dudo):
    changes = "--set", "Dice = 3", "--set", "wild-ones=No", "--set", "forfeit=a=b"
    rules = Rules.preset("bluff", dice=3, wild_ones=False, forfeit="a=b")
    assert dudo("rules", "--rules", "Bluff", *changes, "--json").json == rules.to_dict()


def test_each_option_is_explained(dudo):
    text = dudo("rules", "--rules", "bluff", "--set", "dice=1").text
    assert text.startswith("Bluff Richard Borg's edition")
    assert "dice = 1 Everyone starts with 1 die." in text
    assert all(f"{name} = " in text for name in OPTIONS)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("preset", PRESETS)
def test_every_preset_is_explained_in_every_language(dudo, preset, language):
    run = dudo("rules", "--rules", preset, "--lang", language)
    assert (run.status, run.err) == (0, "")


def test_the_language_is_the_systems(dudo, monkeypatch):
    monkeypatch.setenv("LC_ALL", "ru_RU.UTF-8")
    assert dudo("rules").out.startswith("Перудо")
    monkeypatch.setenv("LC_ALL", "de_DE.UTF-8")
    assert dudo("rules").out.startswith("Perudo")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_a_file_opens_however_it_was_saved(dudo, encoding, newline):
    Path("наши правила.toml").write_bytes(FILE.replace("\n", newline).encode(encoding))
    assert dudo("rules", "--rules", "наши правила.toml", "--json").json == RULES


def test_a_file_may_use_other_letter_case_and_quoted_values(dudo):
    Path("house").write_text(
        'PRESET = "Cacho"\nDice = "3"\nReroll = True\nforfeit = "спеть куплет"', "utf-8"
    )
    assert dudo("rules", "--rules", "house", "--json").json == RULES


def test_a_quoted_name_may_have_a_flag_in_capitals(dudo):
    Path("house").write_text('"Wild ones" = FALSE', "utf-8")
    assert dudo("rules", "--rules", "house", "--json").json["wild_ones"] is False


@pytest.mark.parametrize(
    ("text", "forfeit"),
    [
        ('reroll = true\nforfeit = "10~km"', "10~km"),
        ("~reroll~=~True~# it's~so\nforfeit~=~'10~km # TRUE'~", "10~km # TRUE"),
        ('reroll = TRUE\nforfeit = "say~\\"~True\\""', 'say~"~True"'),
        ('forfeit = """\nA = True~"B""""\nreroll~= True', 'A = True~"B"'),
        ("forfeit = '''\nA = True~it's'''\nreroll~= True", "A = True~it's"),
        ('{~"reroll":~true, "forfeit":~"10~km"}', "10~km"),
    ],
)
def test_a_forfeit_is_kept_to_the_letter(dudo, text, forfeit):
    Path("house").write_text(text.replace("~", "\N{NO-BREAK SPACE}"), "utf-8")
    rules = dudo("rules", "--rules", "house", "--json").json
    assert (rules["reroll"], rules["forfeit"]) == (True, forfeit.replace("~", "\N{NO-BREAK SPACE}"))


@pytest.mark.parametrize("text", ["", " \n", "\ufeff", "# dice = 3\n", "{}"])
def test_a_file_that_sets_nothing_gives_the_default_and_says_so(dudo, text):
    Path("house.toml").write_text(text, "utf-8")
    run = dudo("rules", "--rules", "house.toml", "--json")
    assert (run.status, run.json) == (0, Rules.preset("perudo").to_dict())
    assert run.err == "dudo: house.toml sets no rules, so the default, perudo, applies\n"


def test_set_changes_a_file(dudo):
    Path("house.toml").write_text(FILE, "utf-8")
    assert dudo("rules", "--rules", "house.toml", "--set", "DICE=4", "--json").json["dice"] == 4


def test_what_json_prints_is_a_rules_file_too(dudo):
    Path("house.json").write_text(json.dumps(tomllib.loads(FILE), indent=2), "utf-8")
    assert dudo("rules", "--rules", "house.json", "--json").json == RULES


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (b"dise = 3", "house.toml: unknown option 'dise'; the nearest is 'dice'"),
        (b"calza = false", "unknown value for calza: False; the nearest is 'off'"),
        (b"dice = 30", "house.toml: dice is a whole number from 1 to 10, not 30"),
        (b"dice = 3\nDice = 4", "house.toml: dice is given twice"),
        (
            b"\ndice: 3",
            "house.toml is not TOML: Expected '=' after a key in a key/value pair (at line 2",
        ),
        (b"[rules]\ndice = 3", "house.toml: options stand at the top of the file, with no [rules]"),
        (b'{"dice": 3', "house.toml is not JSON"),
        ('forfeit = "песня"'.encode("cp1251"), "save the file as UTF-8"),
        (b"#" * 100_001, "at most 100,000 characters"),
    ],
    ids=range(9),
)
def test_a_wrong_file_names_the_cause(dudo, content, reason):
    Path("house.toml").write_bytes(content)
    run = dudo("rules", "--rules", "house.toml", "--json")
    assert (run.status, run.out) == (1, "")
    assert reason in run.err


@pytest.mark.parametrize(
    ("arguments", "status", "reason"),
    [
        (["--rules", "perudi"], 1, "the nearest is 'perudo'"),
        (["--rules", ""], 1, "unknown preset ''"),
        (["--rules", "gone.toml"], 1, "cannot read gone.toml"),
        (["--rules", "."], 1, "cannot read ."),
        (["--set", "calza=tern"], 1, "the nearest is 'turn'"),
        (["--set", "dice=three"], 1, "dice is a whole number from 1 to 10, not 'three'"),
        (["--set", "dice"], 2, "'dice' is not option=value"),
    ],
)
def test_wrong_rules_name_the_cause(dudo, arguments, status, reason):
    run = dudo("rules", *arguments)
    assert run.status == status
    assert reason in run.text


def test_a_forfeit_stays_text(dudo):
    out = dudo("rules", "--set", "forfeit=[red]:beer:\x1b[2J").out
    assert "[red]:beer:" in out
    assert "\x1b" not in out


def test_with_lives_the_other_options_speak_of_lives(dudo):
    assert (
        "Whoever is wrong in a doubt loses one life." in dudo("rules", "--rules", "chui-niu").text
    )
    assert "Whoever is wrong in a doubt loses one die." in dudo("rules").text
