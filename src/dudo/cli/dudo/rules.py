"""The rules for the commands that only Dudo has."""

from dudo.cli.files.rules import chosen_rules
from dudo.engine.errors import RulesError
from dudo.engine.rules import Rules


def dudo_rules(source: str, changes: list[str] | None) -> Rules:
    rules = chosen_rules(source, changes).rules
    if not isinstance(rules, Rules):
        raise RulesError(f"this command is for games of bids on dice, and {source} is not one")
    return rules
