"""The game and the rules that a log names."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from dudo import kinds
from dudo.core.errors import RulesError
from dudo.core.kind import Kind
from dudo.core.options import AnyRules, Value
from dudo.server.refusal import Refusal


class StoredRules(NamedTuple):
    kind: Kind
    rules: AnyRules
    options: Mapping[str, Value]
    """Every one, though an older release may have stored fewer."""


def stored_rules(game: str, written: Mapping[str, Value]) -> StoredRules:
    """They were checked before they were stored, so only a newer release can have left these."""
    try:
        return _read(game, tuple(written.items()))
    except RulesError:
        raise Refusal("unknown-rules") from None


@lru_cache(maxsize=256)
def _read(game: str, options: tuple[tuple[str, Value], ...]) -> StoredRules:
    """Most tables play by the same few sets of rules, and share them."""
    kind = kinds.named(game)
    rules = kind.rulebook.read(dict(options))
    return StoredRules(kind, rules, rules.to_dict())
