# A hand, by its shape. `$first` is the face of the larger group, and `$second` that of the other.

hand-plain = { $first }{ $second }
hand-double =
    { $first ->
        [1] doble de unos
        [2] doble de doses
        [3] doble de treses
        [4] doble de cuatros
        [5] doble de cincos
       *[6] doble de seises
    }
hand-mia = Mia
hand-mexicali = Mexicali
hand-pair = pareja de { poker-first }
hand-two-pairs = dobles parejas de { poker-first } y { poker-second }
hand-three = trío de { poker-first }
hand-straight =
    { $first ->
        [5] escalera menor
       *[6] escalera mayor
    }
hand-full-house = full de { poker-first } y { poker-second }
hand-four = póquer de { poker-first }
hand-five = repóquer de { poker-first }
hand-nothing = nada

poker-first =
    { $first ->
        [1] nueves
        [2] dieces
        [3] jotas
        [4] reinas
        [5] reyes
       *[6] ases
    }
poker-second =
    { $second ->
        [1] nueves
        [2] dieces
        [3] jotas
        [4] reinas
        [5] reyes
       *[6] ases
    }
