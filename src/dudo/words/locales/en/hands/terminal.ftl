# The account of a game.

cup-told-accept = { $name } takes the cup
cup-told-pass = { $name } passes the cup on unseen: { $hand }
cup-told-concede = { $name } concedes, and the cup stays down
cup-told-show = { $name } shows the cup
cup-told-reroll = { $name } re-rolls { dice-count }
    .open = { $name } re-rolls { $dice }
cup-told-lifted = In the cup: { $dice }
cup-told-exact = The claim was { $claim }, and the cup holds exactly that. The claim holds.
cup-told-true = The claim was { $claim }, and the cup holds more: { $found }. The claim holds.
cup-told-false = The claim was { $claim }, but the cup holds { $found }. The doubt was right.
cup-told-reverse = 31 turns the play round. Nobody loses a life.
cup-told-social = 32 is on everyone. Nobody loses a life.
    .forfeit = Forfeit for everyone: { $forfeit }

cup-move-accept = take the cup
cup-move-pass = pass the cup on unseen
cup-move-concede = concede
cup-move-show = show the cup
cup-move-reroll = re-roll { $dice }

# Playing in the terminal.

cup-play-help =
    .mia = Type a claim like 65 or “double threes”, “o” for the order of hands, “?” for your moves, “q” to quit.
    .poker = Type a claim like KK99 or “pair of kings”, “o” for the order of hands, “?” for your moves, “q” to quit.
cup-play-least = The least claim is { $hand }.
cup-play-standing = The claim to answer is { $hand }.
cup-play-topping = The next player's chance to beat it, if you claim: { $claims }
cup-play-more-rerolls = “h” lists every way.
cup-play-can =
    .accept = a = take the cup
    .concede = c = concede
    .doubt = d = Dudo!
    .pass = p = pass it on unseen
    .reroll = “r 9 J” re-rolls those dice, “keep K K” the others
    .show = s = show the cup
    .order = o = order of hands

cup-order = Hands, from the lowest to the highest
    .plain = Plain hands
    .double = Doubles
    .pair = A pair
    .two-pairs = Two pairs
    .three = Three of a kind
    .straight = A straight
    .full-house = A full house
    .four = Four of a kind
    .five = Five of a kind
    .poker = The faces run 9 10 J Q K A. The larger group, or the higher pair, decides first. Other dice do not count.

rules-of-dudo-hand-game = Hand games: one cup goes round, and its holder claims a hand
