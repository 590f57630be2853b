averages = Averages
    .yours = now
    .share =
        { $hits ->
            [one] { $hits } face
           *[other] { $hits } faces
        } in { $sides }
    .use = Add the dice that you can see and that count. A bid near that sum is about as likely true as false.
