# What can be typed for each, separated by commas. Some lists give a number, as WORD=NUMBER.
# Doubting and passing also take the words that Dudo has for them.

typed-hand-accept = a, accept, take, take it, take the cup, believe, i believe you
typed-hand-doubt = doubt it, i doubt it, lift, lift the cup, bluff, call
typed-hand-pass = pass it on, pass unseen, pass it on unseen, pass the cup, pass the cup on unseen
typed-hand-concede = c, concede, give up, i give up
typed-hand-show = s, show, show the cup
typed-hand-reroll = r, reroll, re-roll, roll
typed-hand-keep = keep, hold
typed-hand-all = all, everything, all five
typed-hand-order = o, order, hands, order of hands, ladder, ranking
typed-hand-filler = and, of, the, with, i have, ive got, claim, i claim

typed-mia-filler = a
typed-mia-dice = one=1, ace=1, two=2, deuce=2, three=3, four=4, five=5, six=6
typed-mia-plurals =
    ones=1, aces=1, twos=2, deuces=2, threes=3, fours=4, fives=5, sixes=6,
    1s=1, 2s=2, 3s=3, 4s=4, 5s=5, 6s=6
typed-mia-tens = twenty=2, thirty=3, forty=4, fifty=5, sixty=6
typed-mia-hands =
    mia=21, mäxchen=21, maexchen=21, mäxle=21, meier=21, meyer=21, mexicali=21, mexacali=21,
    mexico=21, mexican=21, eleven=11, snake eyes=11, boxcars=66
typed-mia-double = double, doubles, pair, pasch

typed-poker-filler = kind, alike, to, from, up to
typed-poker-counts =
    one=1, pair=2, one pair=2, double=2, two=2, three=3, triple=3, trip=3, trips=3, set=3, four=4, quad=4,
    quads=4, five=5
typed-poker-card-1 = nine
typed-poker-card-2 = ten
typed-poker-card-3 = jack, knave
typed-poker-card-4 = queen
typed-poker-card-5 = king
typed-poker-card-6 = ace
typed-poker-cards-1 = nines, 9s
typed-poker-cards-2 = tens, 10s
typed-poker-cards-3 = jacks, knaves, js
typed-poker-cards-4 = queens, qs
typed-poker-cards-5 = kings, ks
typed-poker-cards-6 = aces
typed-poker-two-pairs = two pair, two pairs, 2 pair, 2 pairs
typed-poker-full-house = full, full house, fullhouse, boat
typed-poker-over = over, on
typed-poker-straight = straight
typed-poker-low = low, small, little
typed-poker-high = high, large, big

# What cannot be read, and why.

unreadable-mia-claim = “{ $typed }” is not a move or a hand. Name two dice, like 65, “double threes” or “Mia”.
unreadable-poker-claim = “{ $typed }” is not a move or a hand. Name dice like KK99, or a hand like “three kings”. The faces are 9 10 J Q K A.
unreadable-poker-hand = “{ $typed }” is a poker hand, and this game has two ordinary dice. Name both, like 65 or “double threes”.
unreadable-mia-hand = “{ $typed }” is a hand of Mia, and this game has poker dice: 9 10 J Q K A. Name a hand like KK99 or “three kings”.
unreadable-dudo-bid = “{ $typed }” is a bid of Dudo. Here you claim the hand in one cup; “o” lists the hands.
unreadable-calza = “{ $typed }” is a call of Dudo, which this game does not have.
unreadable-no-card = “{ $typed }” of what? Name the face too, like “three kings”.
unreadable-two-pairs = “{ $typed }” does not make two pairs. Name two different faces, like “two pairs kings nines”.
unreadable-full-house = “{ $typed }” does not make a full house. Name the three alike and then the pair, like “full house queens tens”.
unreadable-straight = “{ $typed }” does not say which straight. The “low straight” is 9 to K, and the “high straight” 10 to A.
unreadable-over = “{ $typed }” could be two pairs or a full house. Say which.
unreadable-t = In “{ $typed }” the T could be read in two ways. Type 10 for a ten, and A for an ace.
unreadable-which-dice = “{ $typed }” does not say which dice. Name each, like “r 9 J” or “keep K K”, or type “r all”.
unreadable-not-in-cup = The cup does not hold “{ $typed }”.
