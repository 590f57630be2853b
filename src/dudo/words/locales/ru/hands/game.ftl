# A hand, by its shape. `$first` is the face of the larger group, and `$second` that of the other.

hand-plain = { $first }{ $second }
hand-double =
    { $first ->
        [1] дубль единиц
        [2] дубль двоек
        [3] дубль троек
        [4] дубль четвёрок
        [5] дубль пятёрок
       *[6] дубль шестёрок
    }
hand-mia = Миа
hand-mexicali = Мексикали
hand-pair = пара { local-poker-of-first }
hand-two-pairs = две пары, { poker-first } и { poker-second }
hand-three = тройка { local-poker-of-first }
hand-straight =
    { $first ->
        [5] малый стрит
       *[6] большой стрит
    }
hand-full-house = фулл-хаус, { poker-first } и { poker-second }
hand-four = каре { local-poker-of-first }
hand-five = пять { local-poker-of-first }
hand-nothing = ничего

poker-first =
    { $first ->
        [1] девятки
        [2] десятки
        [3] валеты
        [4] дамы
        [5] короли
       *[6] тузы
    }
poker-second =
    { $second ->
        [1] девятки
        [2] десятки
        [3] валеты
        [4] дамы
        [5] короли
       *[6] тузы
    }
local-poker-of-first =
    { $first ->
        [1] девяток
        [2] десяток
        [3] валетов
        [4] дам
        [5] королей
       *[6] тузов
    }
