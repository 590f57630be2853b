"""Records of games between levels."""

from functools import cache

from dudo import kinds
from dudo.arena.entrant import FunctionEntrant
from dudo.arena.game import play_game
from dudo.coaching import judging
from dudo.core.records import write_record


@cache
def played(preset, *levels, seed=0, **options):
    kind = kinds.presets()[preset]
    rules, bots = kind.rulebook.read({"preset": preset, **options}), kinds.bots_of(kind).levels
    end, events = play_game(
        kind, rules, [FunctionEntrant(each, bots[each]) for each in levels], str(seed)
    )
    return write_record(kind, rules, levels, events, end.places)


def reviewed(record):
    choices = judging.to_judge(judging.read(record))
    return judging.judged_review(record, {choice.event: choice.judged() for choice in choices})


def decisions(review):
    return [decision for round_ in review.rounds for decision in round_.decisions]
