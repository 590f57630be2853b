"""`dudo odds`"""

import json
from dataclasses import asdict, replace
from typing import Annotated

import typer

from dudo.cli.dudo.odds_tables import print_averages, print_bids
from dudo.cli.dudo.rules import dudo_rules
from dudo.cli.flags import AsJson, Language, RuleChanges, RulesSource, words_in
from dudo.cli.output.console import say
from dudo.core.errors import DudoError, IllegalMove
from dudo.core.events import Faces
from dudo.engine.moves import Bid
from dudo.engine.state import MOST_DICE
from dudo.odds import Odds
from dudo.words.dudo.bids import read_bid
from dudo.words.dudo.dice import read_dice
from dudo.words.dudo.notation import Notation
from dudo.words.spelling import Unreadable


def odds(
    source: RulesSource = None,
    changes: RuleChanges = None,
    mine: Annotated[str, typer.Option(metavar="DICE", help="Your dice, like 6,6,2.")] = "",
    shown: Annotated[str, typer.Option(metavar="DICE", help="Dice that lie open.")] = "",
    total: Annotated[
        int | None, typer.Option(min=1, max=MOST_DICE, help="All dice in play, yours included.")
    ] = None,
    bid: Annotated[str | None, typer.Option(help="A bid, like 4x6 or 'four sixes'.")] = None,
    palifico: Annotated[
        bool, typer.Option("--palifico", "--tamed", help="Ones are not wild now.")
    ] = False,
    as_json: AsJson = False,
    language: Language = None,
) -> None:
    """Work out the chance of a bid, in Dudo alone.

    With no bid, print the chances of all sensible ones; with no dice, averages.

    Example: dudo odds --rules liars-dice --mine 6,6,2,3,4 --total 20 --bid 4x6
    """
    rules = dudo_rules("odds", source, changes)
    rules = replace(rules, wild_ones=False) if palifico else rules
    notation = Notation(words_in(language), rules)
    if total is None:
        if mine or shown or bid is not None:
            raise typer.BadParameter("say how many dice are in play", param_hint="--total")
        print_averages(notation, as_json)
        return
    try:
        seen = read_dice(mine, rules) + read_dice(shown, rules)
        if bid is None:
            print_bids(notation, seen, total, as_json)
        else:
            _print_bid(notation, read_bid(bid, rules), seen, total, as_json)
    except Unreadable as error:
        raise DudoError(error.worded(notation.words)) from None
    except IllegalMove as refused:
        raise DudoError(notation.refusal(refused)) from None


def _print_bid(notation: Notation, bid: Bid, seen: Faces, total: int, as_json: bool) -> None:
    words, found = notation.words, Odds.given(notation.rules, bid, seen=seen, total=total)
    if as_json:
        print(json.dumps(asdict(found)))
        return
    say(notation.known(seen, total))
    say(words("odds-bid", bid=notation.move(bid)), "bold")
    say(f"{words('odds-at-least')}: {words.percent(found.at_least, 1)}")
    say(f"{words('odds-exactly')}: {words.percent(found.exactly, 1)}")
    say(f"{words('odds-expected')}: {words.decimal(found.expected, 2)}")
