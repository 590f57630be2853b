# Hints. $chance is a percentage, written out already.

advice-bid-certain = The dice that you can see make it true already.
advice-bid-likely = It is probably true: { $chance }.
advice-bid-open = It stands a fair chance, { $chance }, and hands the decision on.
advice-bid-bluff = A bluff: by your dice its chance is { $chance }, but nobody else knows that.
advice-bid-show = Showing keeps those dice and gives the rest another roll; the bid's chance is then { $chance }.
advice-doubt-certain = There are too few dice left for the bid to be true.
advice-doubt-unlikely = The bid is probably false: { $chance }.
advice-doubt-cornered = The doubt's chance is only { $chance }, but no raise has a better one.
advice-doubt-read = By your dice alone the doubt's chance is { $chance }, but the bidding suggests a bluff.
advice-doubt-paso = Five random dice make no paso { $chance } of the time.
advice-calza = The chance that the bid is exactly right is { $chance }, and here that is worth the risk.
advice-wait = The chance that the bid is exactly right is { $chance }, and here that is not worth the risk.
advice-pass = A pass costs nothing, and leaves the decision to the next player.
advice-paso-true = Your cup does hold a paso, so whoever doubts it loses.
advice-paso-bluff = A bluff: your cup holds no paso, but a doubt is a risk for the next player too.
advice-reroll = A fresh roll is likely to serve you better than these dice.
advice-palifico-yes = With no jokers, the bigger cups count for less.
advice-palifico-no = An ordinary round should serve you better here.
