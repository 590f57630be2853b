"""A Python program that was written against a release."""

import doctest
import inspect
from pkgutil import resolve_name

import pytest

from dudo import Game, RecordError, Rules
from tests.released.episode import episode
from tests.released.frozen import RELEASES, cases, lost, read
from tests.released.library import MOVES, move_in, parameters, refusal, replayed


@pytest.mark.parametrize(("folder", "name", "then"), cases("library.json"))
def test_a_public_name_keeps_its_members_and_arguments(folder, name, then):
    now = resolve_name(name)
    assert [member for member in then["members"] if not hasattr(now, member)] == []
    assert all(issubclass(now, resolve_name(base)) for base in then["bases"])
    for function, old in then["signatures"].items():
        named = [each for each in old if not each["kind"].startswith("VAR")]
        assert _bound(function, named, "POSITIONAL") == _bound(function, named, "POSITIONAL_ONLY")
        required = [each for each in named if "default" not in each]
        assert len(_bound(function, required, "POSITIONAL")) == len(required)
        assert not lost(_defaults(old), _defaults(parameters(function)), function)


def _bound(function, arguments, by_position):
    """Where the arguments land, if that kind goes by position and the rest by keyword."""
    first = [each["name"] for each in arguments if each["kind"].startswith(by_position)]
    rest = {each["name"]: each["name"] for each in arguments if each["name"] not in first}
    return inspect.signature(resolve_name(function)).bind(*first, **rest).arguments


def _defaults(listed):
    return {each["name"]: each["default"] for each in listed if "default" in each}


def test_every_option_takes_the_values_that_it_took(release):
    for option, values in read(release / "options.json").items():
        assert [getattr(Rules(**{option: value}), option) for value in values] == values


@pytest.mark.parametrize(("folder", "file", "steps"), cases("views.json"))
def test_a_game_looks_the_same_after_every_event(folder, file, steps):
    record, then = read(folder / file), {}
    for game, changes in zip(replayed(record), steps, strict=True):
        then |= changes
        view = game.view(game.turn)
        assert not lost(then, view.to_dict())
        assert not lost(then, _attributes(view, then))
        assert len(view.legal.raises) == len(then["legal"]["raises"])
    assert not lost(record, game.to_record())


def _attributes(value, then):
    """The attributes of a view or of its parts, in the shape of the JSON that was `then`."""
    if isinstance(value, dict):
        return {str(key): each for key, each in value.items()}
    if isinstance(value, tuple) and isinstance(then, list):
        return [_attributes(*pair) for pair in zip(value, then, strict=True)]
    if isinstance(then, dict) and then.get("type") in MOVES:
        same = value.player == then["player"] and {value.move} == {move_in(then)}
        return then if same else value
    if isinstance(then, dict):
        return {key: _attributes(getattr(value, key), each) for key, each in then.items()}
    return value


def test_moves_are_refused_with_the_same_codes(release):
    for case in read(release / "refused-moves.json").values():
        record = read(release / case["record"])
        record["events"] = record["events"][: case["events"]]
        game = Game.from_record(record, auto_roll=False)
        assert not lost(case["refusal"], refusal(game, case["event"]))


def test_a_bad_record_names_the_event_at_fault(release):
    record = read(release / "manual/game.json")
    with pytest.raises(RecordError) as refused:
        Game.from_record({**record, "events": record["events"] * 2})
    assert refused.value.event == len(record["events"])


@pytest.mark.parametrize(("folder", "name", "then"), cases("episodes.json"))
def test_an_agent_sees_and_does_the_same(folder, name, then):
    assert not lost(then["told"], episode(**then["played"]))


class AnyWording(doctest.OutputChecker):
    def check_output(self, want, got, flags):
        return super().check_output(want.replace("<wording>", "..."), got, flags)


@pytest.mark.parametrize(
    "page",
    [page for release in RELEASES for page in sorted(release.glob("manual/*.txt"))],
    ids=lambda page: f"{page.parents[1].name}: {page.stem}",
)
def test_the_python_in_the_manual_runs(page):
    examples = doctest.DocTestParser().get_doctest(page.read_text("utf-8"), {}, page.stem, None, 0)
    flags = doctest.ELLIPSIS | doctest.IGNORE_EXCEPTION_DETAIL
    results = doctest.DocTestRunner(AnyWording(), verbose=False, optionflags=flags).run(examples)
    assert results.attempted
    assert not results.failed
