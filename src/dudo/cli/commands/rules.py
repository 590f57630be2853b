"""`dudo rules`"""

import json
from typing import Annotated

import typer
from rich.table import Table
from rich.text import Text

from dudo import kinds
from dudo.cli.files.rules import Chosen, chosen_rules
from dudo.cli.flags import AsJson, Language, RuleChanges, RulesSource, words_in
from dudo.cli.output.console import out, plain, say
from dudo.cli.terminal import terminal_of
from dudo.words.catalog import Words
from dudo.words.rules import explained


def rules(
    source: RulesSource = None,
    changes: RuleChanges = None,
    every: Annotated[bool, typer.Option("--list", help="List each game's presets.")] = False,
    as_json: AsJson = False,
    language: Language = None,
) -> None:
    """Explain a set of rules, option by option, or list the presets.

    Example: dudo rules --rules mexicali --set lives=5
    """
    if every and (source is not None or changes):
        raise typer.BadParameter("it takes no --rules or --set", param_hint="--list")
    if every and as_json:
        print(json.dumps({game: list(kinds.named(game).rulebook.presets) for game in kinds.GAMES}))
    elif every:
        _print_presets(words_in(language))
    elif as_json:
        print(json.dumps(chosen_rules(source, changes).rules.to_dict()))
    else:
        _print_options(words_in(language), chosen_rules(source, changes))


def _print_presets(words: Words) -> None:
    for game in kinds.GAMES:
        say(words(f"rules-of-{game}"), "bold")
        rows = []
        for name in kinds.named(game).rulebook.presets:
            about = f"{words(f'preset-{name}')}. {words(f'preset-{name}.about')}"
            rows.append((plain(name, "cyan"), plain(about)))
        _print_columns(rows)
    say(words("rules-see-one"), "dim")


def _print_options(words: Words, chosen: Chosen) -> None:
    rulebook, values = chosen.kind.rulebook, chosen.rules.to_dict()
    preset = rulebook.preset_of(chosen.table)
    usual = rulebook.preset(preset).to_dict()
    say(words(f"preset-{preset}"), "bold")
    say(words(f"preset-{preset}.about"))
    say()
    rows = []
    for name, value in values.items():
        option, style = rulebook.options[name], "cyan" if value == usual[name] else "bold yellow"
        meaning = plain(explained(words, option, value, values))
        if option.needs and not option.has_effect(values):
            meaning = plain(f"{meaning} {words('rules-needs', needs=option.needs)}", "dim")
        rows.append((plain(f"{name} = {json.dumps(value, ensure_ascii=False)}", style), meaning))
    _print_columns(rows)
    if print_reference := terminal_of(chosen.kind).print_reference:
        print_reference(words, chosen.rules)
        say()
    say(words("rules-see-list"), "dim")


def _print_columns(rows: list[tuple[Text, Text]]) -> None:
    listing = Table.grid(padding=(0, 2))
    listing.add_column(max_width=32, overflow="fold")
    listing.add_column(ratio=1)
    for row in rows:
        listing.add_row(*row)
    out.print(listing, soft_wrap=False)
    say()
