"""The tables that `dudo odds` prints when it is given no bid."""

import json
from dataclasses import asdict

from rich.table import Table

from dudo.cli.output.console import out, say
from dudo.core.events import Faces
from dudo.odds import FaceOdds, check_seen
from dudo.words.dudo.notation import Notation

UNSEEN = (*range(1, 21), 25, 30, 35, 40, 45, 50)
LEAST_SENSIBLE = 0.01
FACES_A_TABLE = 10


def print_averages(notation: Notation, as_json: bool) -> None:
    words, sides = notation.words, notation.rules.sides
    rows = [
        (unseen, *(FaceOdds.given([], unseen, 2, sides, wild).expected for wild in (True, False)))
        for unseen in UNSEEN
    ]
    if as_json:
        names = "unseen", "with_jokers", "without_jokers"
        print(json.dumps({"averages": [dict(zip(names, row, strict=True)) for row in rows]}))
        return
    table = _table(*(words(f"odds-{name}") for name in ("unseen", "with-jokers", "without-jokers")))
    for unseen, *averages in rows:
        table.add_row(str(unseen), *(words.decimal(average, 2) for average in averages))
    say(words("odds-averages"))
    out.print(table, soft_wrap=False)


def print_bids(notation: Notation, seen: Faces, total: int, as_json: bool) -> None:
    words, rules = notation.words, notation.rules
    faces = range(1, rules.sides + 1)
    check_seen(rules, seen, total)
    odds = {face: FaceOdds.given(seen, total, face, rules.sides, rules.wild_ones) for face in faces}
    if as_json:
        bids = [
            {"quantity": quantity, "face": face, **asdict(odds[face].odds(quantity))}
            for face in faces
            for quantity in _sensible(odds[face])
        ]
        print(json.dumps({"bids": bids}))
        return
    say(notation.known(seen, total))
    say(words("odds-table"))
    for start in range(0, rules.sides, FACES_A_TABLE):
        some = faces[start : start + FACES_A_TABLE]
        table = _table(words("odds-quantity"), *(f"×{notation.face(face)}" for face in some))
        for quantity in sorted({each for face in some for each in _sensible(odds[face])}):
            table.add_row(str(quantity), *(words.percent(odds[f].at_least(quantity)) for f in some))
        averages = (words.decimal(odds[face].expected) for face in some)
        table.add_row(words("odds-expected"), *averages, style="bold")
        say()
        out.print(table, soft_wrap=False)


def _sensible(odds: FaceOdds) -> range:
    """From the highest quantity that is all but certain to the highest that stands a chance."""
    safe, bold = (odds.most_with(chance) for chance in (1 - LEAST_SENSIBLE, LEAST_SENSIBLE))
    return range(safe, bold + 1)


def _table(*headings: str) -> Table:
    table = Table(box=None, pad_edge=False)
    for heading in headings:
        table.add_column(heading, justify="right", overflow="fold")
    return table
