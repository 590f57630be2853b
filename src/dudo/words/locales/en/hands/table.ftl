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
    .downwards = Highest first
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
    .truth = The truth
    .up-to = up to
reroll-die = Re-roll: { $face }
hand-move =
    .accept = accept
    .pass = pass unseen
    .doubt = doubt
    .concede = concede
    .show = show
    .reroll = re-roll { dice-count }

# A round in play.

the-cup = The cup is here
no-claim-yet = No claim yet
play-reversed = Play runs the other way
passed-unseen = { $name } passed it on unseen
own-passed-unseen = You passed it on unseen
rerolled-some = { $name } re-rolled { dice-count }
own-rerolled-some = You re-rolled { dice-count }
rerolled-none = { $name } re-rolled nothing
own-rerolled-none = You re-rolled nothing
hand-turn =
    .open = { $name } opens
    .claim = { $name } looks in the cup
    .answer = { $name } is thinking
own-hand-turn =
    .open = Your turn: claim a hand
    .claim = Your turn: claim a hand
    .answer = Do you believe it?
own-cup =
    .away = The cup will come to you here
    .shut = The cup is yours, but no looking yet
    .handed-on = What you last saw in the cup
    .secret = Only you can see these
    .tap = Tap dice to re-roll them, once
    .unhide = Hold to peek. To re-roll, tap the eye first
    .unseen = You will see the cup when you next take it
predicament =
    .enough = You hold { $hand }, so the truth will do.
    .short = You hold { $hand }: too low, so bluff.
    .unknown = Claim { $least } or better.
make-claim = Claim
    .true = true
    .bluff = a bluff
    .reroll = Re-roll { dice-count }
hand-answer =
    .doubt = Doubt!
    .accept = Take the cup
    .pass = Pass it on
    .concede = Concede
    .show = Show
    .reroll = Re-roll
hand-cost =
    .life = risks a life
    .two-lives = risks two lives
    .beat = and claim more
    .match = and match or beat it
    .pass = unseen, as your claim
    .concede = costs one life
    .reverse = 31 turns the play round
    .social = 32: everyone pays
    .special = needs 31 or 32
hand-barred =
    .no-higher-claim = nothing is higher
    .claim-repeated = you have claimed it already
hand-tip =
    .claim = Whoever has the cup claims a hand, true or not. It is true if the cup holds that or better.
    .answer = Doubt, and whoever is wrong loses a life. Or take the cup, and then make a claim of your own.
    .reroll = Before you claim, you may re-roll any dice once. The table learns how many, never which.
    .order = { $order } “Hands”, at the top, shows them all.
hand-crowd = One cup takes a while to go round a crowd. With fewer lives the game stays brisk.
    .one-life = One life each

# The guided round.

hand-lesson =
    .open = You rolled { $hand }, and only you know it. Claim that, or bluff: pick a hand, then tap the yellow button.
    .truth = The little cup marks what you hold. Claim that, or any other hand on offer, with the yellow button.
    .bluff = You have to claim at least { $least }, so bluff. { $name } cannot see your dice.
    .may-reroll = You hold { $hand }. Tap dice to re-roll them, once. Or pick a hand, and claim it with the yellow button.
    .reroll = You need { $least }, and hold less. Tap the dice that you can spare and re-roll them, or bluff.
    .show = A lucky { $hand }: “Show” ends the round with no life lost. Or claim a hand as usual.
    .pick = Pick a hand, true or not, then tap the yellow button.
    .wait = Now { $name } has to doubt you or take the cup, without looking.
    .taken = { $name } took the cup, and now has to claim, whatever is in it.
    .rival-opens = { $name } rolls, looks, and claims first.
    .claimed = { $name } claims { $claim }.
    .answer-mia = A lie? Doubt it. If not, take the cup and roll afresh.
    .answer-poker = A lie? Doubt it. If not, take the cup and see the dice.
    .pass = Or pass it on unseen, as your own claim.
    .concede = Nothing is higher. Concede one life, or doubt and risk two.
    .doubt-only = You have nothing higher to claim, so doubt it.
    .after-doubt = A claim is true if the cup holds that hand or better, and whoever was wrong loses a life.
    .after-concede = Conceding costs one life, and nobody learns what was in the cup.
    .after-show = A shown 31 or 32 ends the round, and costs no life.
    .again = Now one more round together.
    .done = Play on: the last with a life wins.

# Its end.

hand-call =
    .doubt = Doubt!
    .concede = I concede
    .show = Look!
claim-by = claimed by { $name }:
own-claim-by = your claim:
two-at-stake = Two lives are at stake
hand-settled =
    .untold = is it there?
    .true = the claim holds
    .false = a bluff
hand-moment = { $hand }!
    .reverse = Reverse!
    .social = Everyone pays!
cup-verdict =
    .exact = The cup holds just what was claimed: { $claim }.
    .true = The claim was { $claim }, and the cup holds better: { $found }.
    .false = The claim was { $claim }, but the cup holds { $found }.
    .conceded = The claim was { $claim }, and the cup stays down.
    .reverse = A 31 was shown, and nobody loses a life.
    .social = A 32 was shown, and nobody loses a life.
hand-outcome =
    .reverse = Play turns round.
    .social = Everyone owes a forfeit.
    .forfeit = Forfeit for everyone: { $forfeit }
hand-story =
    .bluff = Boldest bluff caught: { $name } claimed { $claim }, with { $found } in the cup.
    .truth = Best claim that was doubted and true: { $claim }, by { $name }.
    .longest = Longest round: round { $round }, with { $count } claims.
