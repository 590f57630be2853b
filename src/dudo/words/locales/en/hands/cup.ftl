# The phone as a cup that is handed round.

cup-action =
    .roll = Roll
    .pick = Re-roll…
    .keep = Keep them all
    .reroll =
        { $count ->
            [0] Re-roll
           *[other] Re-roll { dice-count }
        }
    .show = Show 31 or 32
    .hand-on = Cover and hand on
    .lift = Doubt
    .take = Take it
    .pass = Pass unseen
    .concede = Concede
cup-caption =
    .empty = Tap to roll. One phone is the cup for everyone.
    .held = Shield the screen, and hold to peek. Then claim aloud.
    .picking = Tap the dice to roll again.
    .handed = Covered. The next player answers without looking.
    .lifted = Open for all to see
cup-not-special = Only a 31 or a 32 may be shown. Make a claim.

# Each asks for a second tap.

cup-ask-pick = Shield the screen: the dice stay in sight while you pick.
    .yes = Show me the dice
cup-ask-show = A 31 or a 32 ends the round. Any other roll stays covered.
    .yes = Show everyone
cup-ask-hand-on = You have not looked, and once it is covered you cannot.
    .yes = Hand it on anyway
cup-ask-lift = Everyone will see the dice, and the round ends.
    .yes = Lift the cup
cup-ask-take-mia = Nobody will ever see the old dice.
    .yes = Take it and roll
cup-ask-take-poker = Once you have taken the cup, you cannot doubt.
    .yes = Take the cup
cup-ask-pass = The dice stay as they are, and the claim becomes yours.
    .yes = Hand it on
cup-ask-concede = The round ends, and nobody sees the dice.
    .yes = End the round

cup-trail = What has been done with the cup
    .turn = Turn { $number }:
    .rolled = rolled
    .taken = took it
    .passed = passed unseen
    .rerolled = , re-rolled { $count }
    .before = Last round: { $hand }
    .unlifted = Last round ended unlifted
