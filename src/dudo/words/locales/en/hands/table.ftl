# The hand games on the page.

how-to-claim =
    .mia = One cup goes round. Roll, look, and claim a hand, true or not. The next player doubts you, or rolls and claims more. Whoever is wrong loses a life, and the last one left wins.
    .poker = One cup goes round. Look, re-roll any dice once, and claim a hand, true or not. The next player doubts you, or takes the cup and claims more. Whoever is wrong loses a life, and the last one left wins.

poker-die =
    { $face ->
        [1] nine
        [2] ten
        [3] jack
        [4] queen
        [5] king
       *[6] ace
    }
hand-shape =
    .plain = Two different dice
    .double = Doubles
    .pair = A pair
    .two-pairs = Two pairs
    .three = Three of a kind
    .straight = A straight
    .full-house = A full house
    .four = Four of a kind
    .five = Five of a kind
hand-key =
    .pair = Pair
    .two-pairs = 2 pairs
    .three = Three
    .straight = Straight
    .full-house = Full
    .four = Four
    .five = Five
hand-order = Order of hands
    .button = Hands
    .mia = The highest first. The higher die is read first, so a five and a six are 65. A claim is true if the cup holds that hand or a better one.
    .poker = The highest first. Faces rank 9, 10, J, Q, K, A, and dice outside the hand count for nothing. A claim is true if the cup holds that hand or a better one.
    .standing = claimed
    .held = yours
pick-hand = Hand
    .held = { $hand }, which you hold
    .lower = Lower hands
    .higher = Higher hands
    .first = Face
    .second = Face of the other pair
    .up-to = up to
reroll-die = Re-roll: { $face }
hand-move =
    .accept = accept
    .pass = pass unseen
    .doubt = doubt
    .concede = concede
    .show = show
    .reroll = re-roll { dice-count }
