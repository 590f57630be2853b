"""Records, rules files and a strategy, in every form that opens, with what was read from them."""

import codecs
import json

from dudo import Game, Rules, kinds
from dudo.engine.rules import PRESETS
from tests.engine.random_games import random_play
from tests.hands.engine.staging import finished
from tests.released.command import outcome, run
from tests.released.freezing.writing import write, write_json
from tests.released.frozen import loosened

NAMES = ["Аня", "Iñigo", "李 🎲"]

# Between them, these and the presets give every option every one of its values.
GAMES = {name: Rules.preset(name, dice=2) for name in PRESETS} | {
    "cacho": Rules.preset("cacho"),
    "house-1": Rules.preset(
        dice=2,
        raising="face",
        exact="gift",
        calza="out-of-turn",
        calza_limit="no-endgame",
        blind_last_die=True,
        reroll=True,
        passing="free",
        seating="roll",
        lost_dice_on_table=False,
        forfeit="спеть куплет",
    ),
    "house-2": Rules.preset(
        dice=3, sides=3, calza_prize="others-lose", palifico="choice", show_and_reroll=True
    ),
    "house-3": Rules.preset(dice=2, lives=2, ones="chilean", next_starter="rotation"),
}
HAND_GAMES = 19
"""Under random options. Between them they have every kind of event."""

ENCODINGS = {
    "utf-8-bom": lambda text: text.encode("utf-8-sig"),
    "utf-16-le": lambda text: text.encode("utf-16-le"),
    "utf-16-be": lambda text: text.encode("utf-16-be"),
    "utf-16-le-bom": lambda text: codecs.BOM_UTF16_LE + _crlf(text).encode("utf-16-le"),
    "utf-16-be-bom": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "utf-32-le": lambda text: text.encode("utf-32-le"),
    "utf-32-be": lambda text: text.encode("utf-32-be"),
    "utf-32-le-bom": lambda text: codecs.BOM_UTF32_LE + text.encode("utf-32-le"),
    "utf-32-be-bom": lambda text: codecs.BOM_UTF32_BE + text.encode("utf-32-be"),
    "crlf": lambda text: _crlf(f"\n{text}\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
}

TOML = 'preset = "cacho"\ndice = 3\n\nreroll = true\nforfeit = "спеть ¡olé!"\n'
RULES = {
    "plain.toml": TOML,
    "no-suffix": TOML,
    "empty.toml": "",
    "no-preset.toml": "# Our table\nsides = 8 # octahedra\ncalza = 'turn'",
    "capitals.toml": 'Preset = "Liars Dice"\nWILD-ONES = True\n"Calza Cap" = FALSE\n'
    'Raising = "Neither_Lower"\nForfeit = "True Story"\n',
    "quoted.toml": 'dice = "3"\nsides = " 8 "\nreroll = "yes"\nwild_ones = "Off"\nforfeit = "7"\n',
    "no-break-spaces.toml": 'preset\xa0=\xa0"bluff"\n\xa0dice\xa0=\xa04\xa0\nreroll\xa0=\xa0True\n',
    "escapes.toml": 'forfeit = "a \\"toast\\" \\\\ # \\u007f \\u00e9"\n',
    "hands.toml": 'hands = "poker"\nlives = 5\nties = true\n',
    "hand-preset.toml": 'Preset = "Poker Dice"\nTop-Hand = "double"\nforfeit = "sip"\n',
    "short.json": '\n {"Preset": "bluff", "dice": "4", "reroll": true}',
    "no-break-spaces.json": '{\n\xa0\xa0"preset":\xa0"dudo",\n\xa0\xa0"dice":\xa02\n}\n',
}


def freeze(folder):
    _records(folder)
    _rules(folder)
    run("dudo solve --set sides=2 --set forfeit=song --dice 2,1 --save strategy.json", folder)


def _crlf(text):
    return text.replace("\n", "\r\n")


def played(rules, players, seed, stakes=None):
    game = Game(rules, players, seed, stakes=stakes)
    for _ in random_play(game, seed):
        pass
    return game.to_record()


def _records(folder):
    games = {name: played(rules, NAMES, 2) for name, rules in GAMES.items()}
    events = [event for record in games.values() for event in record["events"]]
    assert len({(event["type"], "show" in event, event.get("play")) for event in events}) == 9
    for name, record in games.items():
        write_json(folder / f"records/games/{name}.json", record, depth=2)

    _hand_records(folder)
    write_json(
        folder / "records/games/handicap.json", played(Rules(), NAMES, 2, [1, 2, 6]), depth=2
    )

    whole = played(Rules(dice=1), NAMES[:2], 1)
    by_hand = {
        **whole,
        "rules": {"Preset": "Liars Dice", "dice": 1, "first-player": "First Seat"},
        "events": whole["events"][:2],
        "note": "one's own field",
    }
    illegal = {**whole, "events": [whole["events"][0], {"type": "doubt", "player": 0}]}
    one, two, bad = (json.dumps(each, ensure_ascii=False) for each in (whole, by_hand, illegal))
    spread = [json.dumps(each, indent=2) for each in (whole, by_hand)]
    forms = {
        "lines.jsonl": f"{one}\n\n{two}",
        "list.json": f"[{one}, {two}]",
        "list-of-lines.json": f"[\n{one},\n{two}\n]\n",
        "one-after-another.json": "\n".join(spread),
        "on-one-line.json": f"{one}{two} {one}\n",
        "joined-with-marks.jsonl": f"\ufeff{one}\n\ufeff{two}\n",
        "broken-lines.jsonl": f"{one[:40]}\n{one}\nnot JSON\n{bad}\n{two}\n",
        "broken-bytes.jsonl": f"{one}\n".encode() + one.encode("cp1251", "replace") + b"\n",
        "no-events.json": json.dumps({**whole, "events": []}),
    } | {f"{name}.jsonl": encode(f"{two}\n") for name, encode in ENCODINGS.items()}
    for name, content in forms.items():
        write(folder / "records" / name, content)
    arena = "dudo arena reader random --set dice=1 --games 2 --seed 1 --record"
    run(f"{arena} records/from-arena.jsonl", folder)
    run("dudo play --players 2 --seed 1 --name Аня --record records/left-early.json", folder)

    read = {
        file: loosened(outcome(f"dudo replay {file} --json", folder), {"message"})
        for file in _files(folder, "records")
    }
    assert all(told["status"] == ("broken" in file) for file, told in read.items())
    write_json(folder / "records.json", read)


def _hand_records(folder):
    """Each is kept whole, and cut short too, as a view at the end holds no cup and no claim."""
    records = [finished(seed).to_record() for seed in range(HAND_GAMES)]
    assert len({event["type"] for record in records for event in record["events"]}) == 8
    halves = [{**each, "events": each["events"][: len(each["events"]) // 2]} for each in records]
    write(folder / "records/hand-games.jsonl", "\n".join(map(json.dumps, records + halves)))


def _rules(folder):
    printed = run("dudo rules --rules bluff --set forfeit=спеть --json", folder)[1]
    forms = RULES | {"printed.json": printed}
    forms["printed-utf-16.json"] = ENCODINGS["utf-16-le-bom"](printed)
    forms |= {f"{name}.toml": encode(TOML) for name, encode in ENCODINGS.items()}
    for name, content in forms.items():
        write(folder / "rules" / name, content)
    read = {
        source: outcome(f"dudo rules --rules {source} --json", folder)["prints"][0]
        for source in [*kinds.presets(), *_files(folder, "rules")]
    }
    write_json(folder / "rules.json", read)


def _files(folder, part):
    paths = (path for path in (folder / part).rglob("*") if path.is_file())
    return sorted(path.relative_to(folder).as_posix() for path in paths)
