"""`dudo rules`"""

import json

from rich.table import Table

from dudo.cli.files.rules import chosen_rules
from dudo.cli.flags import DEFAULT_PRESET, AsJson, Language, RuleChanges, RulesSource, words_in
from dudo.cli.output.console import out, plain, say
from dudo.words.rules import explained


def rules(
    source: RulesSource = DEFAULT_PRESET,
    changes: RuleChanges = None,
    as_json: AsJson = False,
    language: Language = None,
) -> None:
    """Explain a set of rules, option by option.

    Example: dudo rules --rules bluff --set dice=3
    """
    kind, whole, table = chosen_rules(source, changes)
    rulebook, chosen = kind.rulebook, whole.to_dict()
    if as_json:
        print(json.dumps(chosen))
        return

    words, preset = words_in(language), rulebook.preset_of(table)
    usual = rulebook.preset(preset).to_dict()
    say(words(f"preset-{preset}"), "bold")
    say(words(f"preset-{preset}.about"))
    say()
    listing = Table.grid(padding=(0, 2))
    listing.add_column(max_width=32, overflow="fold")
    listing.add_column(ratio=1)
    for name, value in chosen.items():
        style = "cyan" if value == usual[name] else "bold yellow"
        setting = plain(f"{name} = {json.dumps(value, ensure_ascii=False)}", style)
        listing.add_row(setting, plain(explained(words, rulebook.options[name], value, chosen)))
    out.print(listing, soft_wrap=False)
