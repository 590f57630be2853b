"""The public names, and what the engine and the environment told a program."""

import inspect
from pkgutil import resolve_name

import dudo
from dudo import bots, hands, rl, words
from dudo.engine.rules import OPTIONS
from dudo.hands import bots as hand_bots
from tests.released.episode import episode
from tests.released.freezing.writing import write_json
from tests.released.frozen import read
from tests.released.library import parameters, refusal, replayed

MODULES = dudo, bots, hands, hand_bots, rl, words
NAMES = [f"{module.__name__}:{name}" for module in MODULES for name in module.__all__]
NOT_BUILT_BY_PROGRAMS = [
    getattr(module, name)
    for module in (dudo, hands)
    for name in ("View", "Showdown", "Odds", "Move")
]

# A bid that every die shows 20 fails whatever is rolled, so these go the same way on any seed.
BOLD = {"preset": "dudo", "dice": 2, "sides": 20, "wild_ones": False}
DOUBT, CALZA, WAIT, PASS, REROLL, PALIFICO, NO_PALIFICO = range(7)


def _bid(quantity, face, sides=20):
    return 6 + quantity * sides + face


EPISODES = {
    "to the rewards": (
        BOLD | {"loss": "difference", "reroll": True, "passing": "free"},
        3,
        [REROLL, _bid(5, 19), PASS, _bid(6, 20), DOUBT, _bid(4, 20), DOUBT, None],
    ),
    "Calza and Palifico": (
        BOLD | {"calza": "anyone", "palifico": "choice"},
        3,
        [_bid(6, 20), WAIT, DOUBT, PALIFICO, _bid(5, 20), CALZA, NO_PALIFICO],
    ),
    "blind": (BOLD | {"blind_last_die": True}, 2, [_bid(4, 20), DOUBT]),
    "bar rules": (
        BOLD | {"lives": 2, "next_starter": "rotation"},
        3,
        [_bid(6, 20), DOUBT, _bid(6, 20), DOUBT],
    ),
    "showing": (
        {"preset": "dudo", "dice": 10, "sides": 2, "show_and_reroll": True},
        2,
        [6 + 2, _bid(3, 2, sides=2)],
    ),
}


def freeze(folder):
    write_json(folder / "library.json", {name: _described(name) for name in NAMES}, depth=3)
    write_json(folder / "options.json", {name: _values(each) for name, each in OPTIONS.items()})
    games = {
        path.relative_to(folder).as_posix(): read(path)
        for path in sorted(folder.glob("records/games/*"))
    }
    views = {file: list(_changes_of_view(record)) for file, record in games.items()}
    write_json(folder / "views.json", views, depth=2)
    write_json(folder / "refused-moves.json", _refusals(games))
    episodes = {
        name: {
            "played": {"rules": rules, "players": players, "actions": actions},
            "told": episode(rules, players, actions),
        }
        for name, (rules, players, actions) in EPISODES.items()
    }
    write_json(folder / "episodes.json", episodes, depth=4)


def _described(name):
    public = resolve_name(name)
    ours = [base for base in getattr(public, "__mro__", ()) if base.__module__.startswith("dudo")]
    own = {member: None for base in ours for member in vars(base)}
    members = [member for member in own if not member.startswith("_")]
    called = [f"{name}.{each}" for each in members if inspect.isroutine(getattr(public, each))]
    is_error = inspect.isclass(public) and issubclass(public, Exception)
    if callable(public) and not is_error and public not in NOT_BUILT_BY_PROGRAMS:
        called.append(name)
    bases = [
        f"{base.__module__.partition('.')[0]}:{base.__name__}"
        for base in (public.__bases__ if is_error else ())
    ]
    signatures = {function: parameters(function) for function in called}
    return {"members": members, "bases": bases, "signatures": signatures}


def _values(option):
    kinds = {"flag": [True, False], "number": [option.least, option.most]}
    return kinds.get(option.kind) or list(option.choices) or ["", "я" * option.most]


def _changes_of_view(record):
    before = {}
    for game in replayed(record):
        view = game.view(game.turn).to_dict()
        yield {key: value for key, value in view.items() if (key, value) not in before.items()}
        before = view


def _refusals(games):
    """The first place in these games that earns each code."""
    bids = [(1, 1), (1, 2), (9, 2), (1, 99), (99, 2)]
    moves = [
        *({"type": kind} for kind in ("doubt", "calza", "pass", "reroll")),
        {"type": "palifico", "play": True},
        *({"type": "bid", "quantity": quantity, "face": face} for quantity, face in bids),
        *({"type": "bid", "quantity": 2, "face": 2, "show": show} for show in ([2], [2, 2])),
    ]
    events = [{**move, "player": player} for player in range(4) for move in moves]
    events += [{"type": "roll", "dice": dice} for dice in ([[1]], [[], [], []])]
    found = {}
    for file, record in games.items():
        for count, game in enumerate(replayed(record)):
            for event in events:
                if refused := refusal(game, event):
                    case = {"record": file, "events": count, "event": event, "refusal": refused}
                    found.setdefault(refused["code"], case)
    return found
