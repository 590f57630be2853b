"""`dudo rules`"""

import json

from rich.table import Table

from dudo.cli.console import out, plain, say
from dudo.cli.flags import AsJson, Language, RuleChanges, RulesSource, words_in
from dudo.cli.rule_files import chosen_rules
from dudo.engine.options import Option, Value
from dudo.engine.rules import DEFAULT_PRESET, OPTIONS, Rules, preset_of
from dudo.words.catalog import Words


def rules(
    source: RulesSource = DEFAULT_PRESET,
    changes: RuleChanges = None,
    as_json: AsJson = False,
    language: Language = None,
) -> None:
    """Explain a set of rules, option by option.

    Example: dudo rules --rules bluff --set dice=3
    """
    table = chosen_rules(source, changes)
    chosen = Rules.from_dict(table).to_dict()
    if as_json:
        print(json.dumps(chosen))
        return

    words, preset = words_in(language), preset_of(table)
    usual = Rules.preset(preset).to_dict()
    say(words(f"preset-{preset}"), "bold")
    say(words(f"preset-{preset}.about"))
    say()
    listing = Table.grid(padding=(0, 2))
    listing.add_column(max_width=32, overflow="fold")
    listing.add_column(ratio=1)
    for name, value in chosen.items():
        style = "cyan" if value == usual[name] else "bold yellow"
        setting = plain(f"{name} = {json.dumps(value, ensure_ascii=False)}", style)
        listing.add_row(setting, plain(explained(words, OPTIONS[name], value)))
    out.print(listing, soft_wrap=False)


def explained(words: Words, option: Option, value: Value) -> str:
    """What this value of an option means, in a sentence."""
    key = f"option-{option.name}"
    match option.kind:
        case "number":
            return words(f"{key}.is", count=value)
        case "text":
            return words(f"{key}.is", text=value) if value else words(f"{key}.off")
        case _:
            return words(f"{key}.{str(value).lower()}")
