"""`dudo review`"""

import json

from dudo import kinds
from dudo.cli.files.each_record import for_each_record
from dudo.cli.flags import AsJson, Language, RecordFile, words_in
from dudo.cli.terminal import terminal_of
from dudo.core.writing import to_json


def review(file: RecordFile, as_json: AsJson = False, language: Language = None) -> None:
    """Go over a recorded game: its chances, bluffs and mistakes.

    Example: dudo review game.json
    """

    def tell(data: object) -> None:
        terminal_of(kinds.of_record(data)).print_review(words_in(language), data)

    for_each_record(file, _print_json if as_json else tell, as_json=as_json)


def _print_json(data: object) -> None:
    print(json.dumps(to_json(kinds.coach_of(kinds.of_record(data)).review(data))))
