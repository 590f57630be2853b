import re
from importlib.resources import files

import pytest
from fluent.syntax import ast, parse

from dudo.locales import LANGUAGES, words


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_name_of_any_length_fits_every_message(language):
    long, checked = "{$name} \\1 " * 1000, 0
    for part in ("game", "coaching", "terminal"):
        source = (files("dudo.locales") / language / f"{part}.ftl").read_text("utf-8")
        for message in parse(source).body:
            if not isinstance(message, ast.Message) or message.value is None:
                continue
            own = source[message.value.span.start : message.value.span.end]
            if texts := set(re.findall(r"\$(names?)\b", own)):
                numbers = dict.fromkeys(re.findall(r"\$(\w+)", source), 2)
                short, full = (
                    words(language)(message.id.name, **numbers | dict.fromkeys(texts, text))
                    for text in ("@", long)
                )
                assert full == short.replace("@", long)
                checked += 1
    assert checked > 10
