# Learning from games: grades, tells and puzzles. Their pages bring these words along.

grade-accuracy = Accuracy
    .about = Accuracy says how close the moves came to a strong player's, going only by what their player knew.
    .figure = accuracy { $accuracy }
grade-mistakes = Mistakes
grade-luck = Luck
    .about = Luck is only how the player's own dice fell, and it explains little of a result.
fortune-bad = worse than usual
fortune-usual = about average
fortune-good = better than usual
costliest = The costliest moves
    .own = Your costliest moves
    .none = No move fell clearly short of strong play.
review-too-large = This game is too large to judge.
    .plain = It has only the chances by the dice alone.

review-judging = Weighing every move…
review-whose = Show the game of
review-figures = The figures are after round { $round }.
review-own = Your game
review-mistakes =
    { $count ->
        [0] no mistakes
        [one] 1 mistake
       *[other] { $count } mistakes
    }
review-dice = Your dice: { $fortune }.
    .other = Dice: { $fortune }.
prospects = Compare { $move } with other moves
    .reading = These chances also count what the moves so far gave away.
    .gap = Worse by, in dice
    .gap-lives = Worse by, in lives
    .risk = Chance of losing a die
    .risk-lives = Chance of losing a life
    .made = played
    .best = best
    .sound = A strong player would do no better, or hardly.
    .mixed = Here { $better } looks best. But strong players vary their moves so as not to be read, and on average do about as well as this.
    .forced = There was nothing else to play.
    .legend = Tap a move to compare it with others. A cost of 0.30 means that ten such moves lose three more dice than a strong player would.
    .legend-lives = Tap a move to compare it with others. A cost of 0.30 means that ten such moves lose three more lives than a strong player would.
review-link = Copy a link to this round

progress = Your progress
    .waiting =
        { $count ->
            [one] 1 game is still being judged…
           *[other] { $count } games are still being judged…
        }
    .chart = Each bar is a game, with the latest on the right.
    .levels = Against the bots
    .levels-about = How often you finished ahead of a bot of each level, and how often behind.
    .record = ahead { $ahead }, behind { $behind }
    .mistakes = Practise your mistakes
progress-game = Game
progress-place = Place
progress-mean = Average accuracy: { $accuracy }
evening = The latest evening
    .wins = Most wins
sharpest = Sharpest player

tells = Your tells
    .about = No review or club page shows these to anyone.
    .none = Nothing stands out so far. It takes a few games to tell a habit from chance.
tell-evidence = ({ $times } of { $cases })
tell-opens-best =
    .often = You open on your best face { $share }, so rivals can read it.
tell-changes-to-best =
    .often = When you change the face, you pick your best one { $share }, so rivals learn what you hold.
tell-bids-unheld =
    .seldom = You bluff on a face that you lack { $share }, so rivals can trust your bids.
    .often = You bluff on a face that you lack { $share }, so it pays rivals to doubt you.
tell-doubts-likely =
    .often = When a bid is probably true, you still doubt it { $share }, and lose to honest bidders.
tell-doubts-unlikely =
    .seldom = When a bid is probably false, you doubt it only { $share }, so rivals can bluff past you.
tell-true-paso =
    .seldom = Your paso is true { $share }, so it pays rivals to doubt it.
    .often = Your paso is true { $share }, so rivals never need to doubt it.
tell-lies-least =
    .often = When you have to lie, you make the lowest claim { $share }, so that claim looks like a lie.
tell-lies-by-choice =
    .seldom = When you could tell the truth, you bluff { $share }, so rivals can trust a high claim.
    .often = When you could tell the truth, you bluff { $share }, so it pays rivals to lift your cup.
tell-doubts-likely-claim =
    .often = When a claim is probably true, you still doubt it { $share }, and lose to honest players.
tell-doubts-unlikely-claim =
    .seldom = When a claim is far-fetched, you doubt it only { $share }, so rivals can bluff past you.

puzzle-daily = Today's puzzle
    .done = A new one comes tomorrow.
puzzle-shelf = Which puzzles
    .daily = Today
    .easy = Easy
    .medium = Medium
    .hard = Hard
    .own = My mistakes
puzzle-claim = claim:
puzzle-you = You
puzzle-question = What is your best move?
puzzle-opening = You open the round.
puzzle-number = Type a number from 1 to { $most }.
puzzle-right = That is the best move.
puzzle-wrong = The best move is { $move }.
puzzle-cups = The cups are open now. The best move does not depend on them, since you could not see them.
puzzle-jokers = Ones are wild.
    .none = Ones are not wild.
puzzle-more = More puzzles
puzzle-next = Next puzzle
puzzle-count = Puzzle { $number } of { $of }
puzzle-score = Solved at the first try: { $solved } of { $tried }
puzzle-none = Play a few games. Your mistakes will then come back here as puzzles.
puzzle-review = See it in its game
