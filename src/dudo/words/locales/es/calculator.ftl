averages = Promedios
    .yours = ahora
    .share =
        { $hits ->
            [one] { $hits } cara
           *[other] { $hits } caras
        } de { $sides }
    .use = Suma los dados que ves y que cuentan. Una apuesta cercana a ese total acierta más o menos la mitad de las veces.
