"""`dudo replay`"""

import json

from dudo.cli.account import tell_record
from dudo.cli.each_record import for_each_record
from dudo.cli.flags import AsJson, Language, RecordFile, words_in
from dudo.engine.record import read_record
from dudo.engine.view import view


def replay(file: RecordFile, as_json: AsJson = False, language: Language = None) -> None:
    """Check recorded games against their rules, and tell how they went.

    Example: dudo replay game.json
    """

    def tell(data: object) -> None:
        tell_record(read_record(data), words_in(language), notes={})

    for_each_record(file, _print_views if as_json else tell, as_json=as_json)


def _print_views(data: object) -> None:
    record = read_record(data)
    state = record.start
    for _, after in record.replay():
        state = after
    print(json.dumps({"views": [view(state, player).to_dict() for player in range(state.players)]}))
