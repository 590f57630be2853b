"""`dudo replay`"""

import json

import typer

from dudo import kinds
from dudo.cli.files.each_record import for_each_record
from dudo.cli.flags import AsJson, Language, RecordFile, words_in
from dudo.cli.output.narration import print_record
from dudo.core.records import read_record


def replay(file: RecordFile, as_json: AsJson = False, language: Language = None) -> None:
    """Check recorded games by their rules, and tell how they went.

    Example: dudo replay game.json
    """

    def tell(data: object) -> None:
        print_record(read_record(kinds.of_record(data), data), words_in(language), notes={})

    raise typer.Exit(for_each_record(file, _print_views if as_json else tell, as_json=as_json))


def _print_views(data: object) -> None:
    record = read_record(kinds.of_record(data), data)
    state = record.start
    for _, after in record.replay():
        state = after
    views = [record.kind.view(state, player).to_dict() for player in range(len(record.players))]
    print(json.dumps({"views": views}))
