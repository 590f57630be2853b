# Why the rules refuse a move.

refusal-claim-due = You hold the cup, so claim a hand.
refusal-answer-due = Answer the claim first: take the cup, or doubt.
refusal-claim-two-dice = A claim names two dice, such as 65.
refusal-claim-no-hand = That is no poker hand. Name two or more dice alike, two pairs, a full house or a straight.
refusal-claim-loose-dice = Name only the dice that make the hand. The others do not count.
refusal-claim-too-low = That hand is too low for the standing claim.
refusal-claim-repeated = You have made that claim already in this round.
refusal-no-higher-claim = There is nothing higher to claim, so you cannot take the cup.
refusal-top-hand = The highest hand can only be doubted or conceded.
refusal-concede-off = These rules have no conceding.
refusal-concede-top-only = Only the highest hand can be conceded.
refusal-reroll-spent = You may re-roll only once each time that you take the cup.
refusal-reroll-no-dice = Choose at least one die to re-roll.
refusal-reroll-not-held = Only dice that are in the cup can be re-rolled.
refusal-specials-off = These rules have no showing of 31 and 32.
refusal-no-special = Only a 31 or a 32 can be shown.
refusal-cup-unseen = You have not seen this cup, so you can only claim.
