"""The part of `fold` that is about the game on a table, from its start to its end."""

from msgspec.structs import replace

from dudo.core.events import Played
from dudo.core.reading import read_event
from dudo.server.table import entries as log
from dudo.server.table import guesses
from dudo.server.table.pace import TEMPOS
from dudo.server.table.rules import stored_rules
from dudo.server.table.state import Guesses, HastyMove, Table, TableGame, without


def started(table: Table, entry: log.Started) -> Table:
    kind, rules, _ = stored_rules(entry.format, entry.rules)
    state = kind.new(rules, len(entry.members), entry.stakes)
    for event in entry.events:
        state = kind.apply(state, read_event(kind, event))
    now, status = table.changed_at, kind.status(state)
    # Rolls for seats or for the first player are shown like a showdown.
    pause = TEMPOS[table.settings.pace].showdown if status.public else 0
    members = tuple(entry.members)
    unguessed = Guesses(right=(0,) * len(members), scored=(0,) * len(members))
    game = TableGame(
        entry.game_id, members, kind, rules, state, status, now, now, now + pause, unguessed
    )
    for member in entry.absent:
        table = table.with_member(member, stand_in=True)
    return replace(table, game=game, games=table.games + 1, latest_game=game.id)


def played(table: Table, game: TableGame, entry: log.GameEntry) -> Table:
    match entry:
        case log.Moved():
            return _moved(table, game, entry)
        case log.Looked(member):
            game = replace(game, looked=game.looked | {member})
            people = (table.members[seated] for seated in game.members)
            if all(person.id in game.looked for person in people if person.plays_by_hand):
                game = replace(game, pause_ends=min(game.pause_ends, table.changed_at))
        case log.Offered():
            game = replace(game, offered=True)
        case log.Nudged():
            game = replace(game, nudged=True)
        case log.Skipped():
            game = replace(game, skipped=True)
        case log.Stopped():
            game = replace(game, stopped=True)
        case log.Paused(paused):
            game = replace(game, paused=paused, moved_at=table.changed_at)
        case log.Guessed():
            game = replace(game, guesses=guesses.with_guess(game.guesses, entry))
            table = replace(table, secret_entries=table.secret_entries + 1)
    return replace(table, game=game)


def closed(table: Table, abandoned: bool) -> Table:
    game = table.game
    if game and game.running:
        counts = game.status.rounds_ended > 0 and not abandoned
        game = replace(game, stopped=True, paused=False, cut_short=counts)
    return replace(table, game=game, closed=True)


def _moved(table: Table, game: TableGame, entry: log.Moved) -> Table:
    now, kind, state, status = table.changed_at, game.kind, game.state, game.status
    last_move, past, hasty, guessed = game.last_move, game.past, game.hasty_moves, game.guesses
    own = game.own_moves
    for written in entry.events:
        event = read_event(kind, written)
        earlier, state = state, kind.apply(state, event)
        before, status = status, kind.status(state)
        if isinstance(event, Played):
            last_move = event
            if table.club and before.turn is not None:
                for_them = entry.haste and event.player == before.turn
                by_bot = for_them or table.members[game.members[event.player]].stand_in
                own = {**own, event.player: own.get(event.player, 0) + (-1 if by_bot else 1)}
            if entry.haste and event.player == before.turn:
                hasty = {**hasty, event.player: HastyMove(entry.haste, before.step, event)}
            elif event.player in hasty:
                hasty = without(hasty, event.player)
        if status.last and status.rounds_ended > before.rounds_ended:
            past = (status.last, past)
            table = _tallied(table, game, kind.owing(state), "forfeits", 1)
            if guessed.secret or guessed.last:
                guessed = guesses.judged(guessed, kind.claim_held(state))
        elif past and status.rounds_ended < before.rounds_ended:
            past = past[1]
            table = _tallied(table, game, kind.owing(earlier), "forfeits", -1)
        elif guessed.secret and kind.claim(state) != guessed.claim:
            guessed = guesses.dropped(guessed)

    ended, had_won = status.rounds_ended - game.status.rounds_ended, game.status.winner
    game = replace(
        game,
        state=state,
        status=status,
        moved_at=now,
        last_move=last_move,
        past=past,
        hasty_moves=hasty,
        own_moves=own,
        guesses=guessed,
        offered=False,
        nudged=False,
    )
    if ended and not table.real_dice:
        by_hand = any(member.plays_by_hand for member in table.still_in())
        game = replace(
            game,
            pause_ends=now + TEMPOS[table.settings.pace].showdown,
            looked=frozenset(),
            bot_rounds=0 if by_hand else game.bot_rounds + ended,
        )
    if status.winner is not None:
        table = _tallied(table, game, [status.winner], "wins", 1)
    if had_won is not None:
        table = _tallied(table, game, [had_won], "wins", -1)
    return replace(table, game=game)


def _tallied(table: Table, game: TableGame, players: list[int], tally: str, more: int) -> Table:
    for player in players:
        member = table.members[game.members[player]]
        table = table.with_member(member.id, **{tally: getattr(member, tally) + more})
    return table
