"""Text that people type for others to read."""

import re
import unicodedata
from collections.abc import Iterable
from itertools import chain, count

from dudo.server.refusal import Refusal

# Controls, and the marks that would turn the direction of the text around a name.
_UNSEEN = re.compile("[\x00-\x1f\x7f-\x9f\u200b\u202a-\u202e\u2066-\u2069\ufeff]")


def read_name(typed: str, taken: Iterable[str], longest: int) -> str:
    """A name on one line, numbered if somebody at the table has it already."""
    name = " ".join(_UNSEEN.sub(" ", unicodedata.normalize("NFC", typed)).split())
    if not any(unicodedata.category(letter)[0] in "LNPS" for letter in name):
        raise Refusal("no-name")
    if len(name) > longest:
        raise Refusal("long-name", most=longest)
    others = {other.casefold() for other in taken}
    numbered = chain([name], (f"{name} {number}" for number in count(2)))
    return next(free for free in numbered if free.casefold() not in others)
