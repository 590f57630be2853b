from itertools import product


def best_response(undealt, bot, player, prize):
    """What `player` can win against the bot, found by playing every line through the engine."""
    rules, before = undealt.rules, undealt.view(None)

    def hands(who):
        return product(range(1, rules.sides + 1), repeat=before.counts[who])

    def played(game, move):
        game = game.copy()
        game.play(game.turn, move)
        return game

    def gain(games):
        """`games` are those that `player` cannot tell apart, each with its chance."""
        first = games[0][0]
        if first.view(None).last != before.last:
            return sum(chance * prize(game.view(None), player) for game, chance in games)
        moves = first.legal_moves(first.turn)
        if first.turn == player:
            return max(gain([(played(game, move), c) for game, c in games]) for move in moves)
        onward = {move: [] for move in moves}
        for game, chance in games:
            weighted = bot(rules, game.view(game.turn), [])
            for move, weight in weighted.items():
                onward[move].append((played(game, move), chance * weight / sum(weighted.values())))
        return sum(gain(each) for each in onward.values() if each)

    def dealt(own, other):
        game = undealt.copy()
        game.roll([other, own] if player else [own, other])
        return game, rules.sides ** -sum(before.counts)

    return sum(gain([dealt(own, other) for other in hands(1 - player)]) for own in hands(player))
