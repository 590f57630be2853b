"""The game and the rules that a log names."""

from collections.abc import Mapping

from dudo import kinds
from dudo.core.errors import RulesError
from dudo.core.kind import Kind
from dudo.core.options import AnyRules
from dudo.server.refusal import Refusal


def stored_rules(game: str, written: Mapping[str, object]) -> tuple[Kind, AnyRules]:
    """They were checked before they were stored, so only a newer release can have left these."""
    try:
        kind = kinds.named(game)
        return kind, kind.rulebook.read(written)
    except RulesError:
        raise Refusal("unknown-rules") from None
