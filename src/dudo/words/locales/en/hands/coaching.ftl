# The reason for a suggested move. $chance is a percentage, written out already.

hand-advice-claim-held = It is just what you hold, so whoever doubts it is wrong.
hand-advice-claim-modest = You hold more than that, so it is true, and it gives less away.
hand-advice-claim-forced = Your cup is too low for a true claim, so you have to bluff.
hand-advice-claim-bluff = A bluff: it is harder to beat than what you hold, and the next player cannot be sure of it.
hand-advice-claim-unseen = You have not seen this cup, so claim as little as you can.
hand-advice-doubt-only = No claim is left to make, so there is nothing else to do.
hand-advice-doubt-unlikely = By the dice alone, the cup falls short of that claim { $chance } of the time.
hand-advice-doubt-read = By the dice alone, the cup falls short of that claim only { $chance } of the time, but the play so far makes a doubt the better risk.
hand-advice-accept-likely = Your roll will probably be high enough: { $chance }.
hand-advice-accept-open = Your roll is high enough only { $chance } of the time, but you can bluff, and a doubt looks worse.
hand-advice-accept-poker = The claim is believable, and with the cup you get a look and a re-roll.
hand-advice-pass = A doubt and a roll both look worse than leaving the claim to the next player.
hand-advice-concede = It may well be true, and conceding costs only one life.
hand-advice-show = Showing ends the round, and costs you no life.
hand-advice-reroll-needed = Your cup is too low for a true claim. This re-roll gets there { $chance } of the time.
hand-advice-reroll-better = You could claim already, but this re-roll betters your hand { $chance } of the time.
hand-advice-reroll-bluff = This re-roll is for show: the table learns only how many dice you roll.

# The review. `bluff` and the marks of doubts are worded as in Dudo.

mark-forced-lie = had to lie
mark-poor-reroll = poor re-roll

hand-tally-claims = Claims
hand-tally-bluffs = Bluffs
hand-tally-forced_lies = Forced lies
hand-tally-caught = Caught
hand-tally-doubts = Doubts
hand-tally-right_doubts = Right doubts
hand-tally-bad_doubts = Bad doubts
hand-tally-missed_doubts = Missed doubts
hand-tally-poor_rerolls = Poor re-rolls

hand-review-legend = The cup is shown as it lay at each move, and each chance is as its player saw it. A lie is not a mistake.
hand-review-true = true
hand-review-false = false
hand-review-doubt = { $chance } to be right
hand-review-pass = { $chance } to be true
hand-review-aim = { $chance } to reach { $hand } or better
hand-review-aim-if-true = { hand-review-aim }, if the claim is exact
hand-review-cup = In the cup
hand-review-move = Move
hand-review-right = right
hand-review-wrong = wrong
hand-review-seen = You last saw
hand-review-claims = Claims { $hand }, holding { $held }.
hand-review-claims-held = Claims { $hand }, and holds just that.
hand-habits =
    .lying = Claims: { $claims }. Bluffs: { $bluffs }. Had to lie: { $forced_lies }. Caught: { $caught }.
    .bad_doubts = Bad doubts: { $count }.
    .missed_doubts = Missed doubts: { $count }.
    .poor_rerolls = Poor re-rolls: { $count }.

# Hints. Each is worded from the field of `Hints` that it names.

hand-hint-standing = By the dice alone, the cup holds that or more: { $chance }.
hand-hint-beating = Take the cup, and you roll { $hand } or better: { $chance }.
hand-hint-beating-poker = If the cup holds just that, your best re-roll reaches { $hand } or better: { $chance }.
hand-hint-showing = Or you roll a 31 or 32 to show: { $chance }.
hand-hint-rerolls = The chance of { $hand } or better, by the dice that you re-roll:
hand-hint-enough = still enough to claim: { $chance }

# The same on the page, where there is room for two short lines.
hand-chance =
    .standing = by the dice: { $chance }
    .beat = Chance to roll higher: { $chance }.
    .match = Chance to roll that or higher: { $chance }.
    .beat-if-true =
        If it is true and you take the cup,
        a re-roll beats it { $chance } of the time.
    .match-if-true =
        If it is true and you take the cup,
        your chance of that or better is { $chance }.
    .showing = Chance of a 31 or 32 to show: { $chance }.
    .topping = Chance that the next player beats it: { $chance }.
    .tap = Tap dice to re-roll them.
    .best-for-enough = Best chance of a true claim: { $best }.
    .best-for-better = Best chance to improve: { $best }.
    .enough = Chance of a true claim: { $chance }.
    .better = Chance to improve: { $chance }.
    .best = The best re-roll gives { $best }.
    .risk = Risk of ending up too low: { $chance }.
hand-named =
    .claim = claiming { $hand }
    .reroll = re-rolling { $dice }
    .accept = taking the cup
    .doubt = doubting
    .pass = passing it on
    .concede = conceding
    .show = showing
hand-last-seen = { hand-review-seen }: { $dice }
