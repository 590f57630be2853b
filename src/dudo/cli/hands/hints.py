"""Hints in the terminal."""

from collections.abc import Iterator, Sequence

from dudo.cli.output.console import say
from dudo.core.events import Faces
from dudo.hands.engine.state import Showdown
from dudo.hands.engine.view import View
from dudo.hands.review.advice import advice
from dudo.hands.review.chances import Hints, hints
from dudo.words.hands.notation import Notation
from dudo.words.hands.teller import HandsTeller
from dudo.words.judgement import Remarks

BEST_REROLLS = 4
"""How many lines of them come unasked."""


def show_chances(notation: Notation, view: View) -> None:
    known, least = hints(notation.rules, view), view.legal.least
    if least and view.dice:
        lines = list(_of_rerolls(notation, known, least))
        if lines[1 + BEST_REROLLS :]:
            lines[1 + BEST_REROLLS :] = ["  " + notation.words("cup-play-more-rerolls")]
        lines.append(_of_claims(notation, known, least, view.dice))
    else:
        lines = list(_of_answers(notation, known))
    for line in lines:
        say(line, "green")


def show_advice(notation: Notation, view: View, showdowns: Sequence[Showdown]) -> None:
    words = notation.words
    if view.legal.least:
        for line in _of_rerolls(notation, hints(notation.rules, view), view.legal.least):
            say(line, "green")
    if given := advice(notation.rules, view, showdowns):
        say(words("play-hint-advice", move=notation.move(given.move.move)), "bold green")
        say(words(f"hand-advice-{given.reason}", chance=words.percent(given.chance or 0)), "green")
        if given.contrast:
            teller = HandsTeller(words, notation.rules, ())
            say(Remarks(words, teller).comparison(given.contrast), "green")


def _of_answers(notation: Notation, known: Hints) -> Iterator[str]:
    words = notation.words
    if known.standing is not None:
        yield words("hand-hint-standing", chance=words.percent(known.standing))
    if known.aim and known.beating is not None:
        key = "hand-hint-beating-poker" if notation.ladder.rerolls else "hand-hint-beating"
        yield words(key, hand=notation.name(known.aim), chance=words.percent(known.beating))
    if known.showing:
        yield words("hand-hint-showing", chance=words.percent(known.showing))


def _of_rerolls(notation: Notation, known: Hints, least: Faces) -> Iterator[str]:
    """Every way that has a chance, and on one line all those whose chances read alike."""
    words = notation.words
    if not known.aim:
        return
    yield words("hand-hint-rerolls", hand=notation.name(known.aim))
    ways: dict[tuple[str, str], list[str]] = {}
    for way in known.rerolls:
        if way.chance:
            enough = "" if known.aim == least else words.percent(way.enough)
            ways.setdefault((words.percent(way.chance), enough), []).append(notation.dice(way.dice))
    for (chance, enough), dice in ways.items():
        still = enough and f"  ({words('hand-hint-enough', chance=enough)})"
        yield f"  {chance:>4}  {', '.join(dice)}{still}"


def _of_claims(notation: Notation, known: Hints, least: Faces, cup: Faces) -> str:
    """For the least claim, and for the hand that is held."""
    ladder, words = notation.ladder, notation.words
    lowest = ladder.ranks[least]
    claims = (
        f"{notation.short_hand(ladder.hands[rank])} ({words.percent(known.topping[rank - lowest])})"
        for rank in sorted({lowest, max(lowest, ladder.rank_of(cup))})
    )
    return words("cup-play-topping", claims="  ".join(claims))
