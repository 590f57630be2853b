"""The rules for the commands that only Dudo has."""

from dudo.cli.files.rules import chosen_rules
from dudo.engine.errors import RulesError
from dudo.engine.rules import Rules


def dudo_rules(command: str, source: str | None, changes: list[str] | None) -> Rules:
    kind, rules, _ = chosen_rules(source, changes)
    if not isinstance(rules, Rules):
        raise RulesError(
            f"the command {command} is for Dudo alone, and these are rules of {kind.rulebook.title}"
            f" ({', '.join(kind.rulebook.presets)}); for those, play --hints and review give the"
            " chances"
        )
    return rules
