# A hand, by its shape. `$first` is the face of the larger group, and `$second` that of the other.

hand-plain = { $first }{ $second }
hand-double =
    { $first ->
        [1] double ones
        [2] double twos
        [3] double threes
        [4] double fours
        [5] double fives
       *[6] double sixes
    }
hand-mia = Mia
hand-mexicali = Mexicali
hand-pair = a pair of { poker-first }
hand-two-pairs = two pairs, { poker-first } and { poker-second }
hand-three = three { poker-first }
hand-straight =
    { $first ->
        [5] a low straight
       *[6] a high straight
    }
hand-full-house = a full house, { poker-first } over { poker-second }
hand-four = four { poker-first }
hand-five = five { poker-first }
hand-nothing = nothing

poker-first =
    { $first ->
        [1] nines
        [2] tens
        [3] jacks
        [4] queens
        [5] kings
       *[6] aces
    }
poker-second =
    { $second ->
        [1] nines
        [2] tens
        [3] jacks
        [4] queens
        [5] kings
       *[6] aces
    }
