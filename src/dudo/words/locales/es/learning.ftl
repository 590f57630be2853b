# Learning from games: grades, tells and puzzles. Their pages bring these words along.

grade-accuracy = Precisión
    .about = La precisión dice cuánto se acercaron las jugadas al buen juego, solo con lo que sabía quien las hizo.
    .figure = precisión del { $accuracy }
grade-mistakes = Errores
grade-luck = Suerte
    .about = La suerte es solo cómo cayeron los dados propios, y explica poco del resultado.
fortune-bad = peor de lo normal
fortune-usual = como de costumbre
fortune-good = mejor de lo normal
costliest = Las jugadas más caras
    .own = Tus jugadas más caras
    .none = Ninguna jugada quedó claramente por debajo del buen juego.
review-too-large = Esta partida es demasiado grande para valorarla.
    .plain = Solo se muestran las probabilidades según los dados.

review-judging = Valorando cada jugada…
review-whose = Ver la partida de
review-figures = Las cifras son las de después de la ronda { $round }.
review-own = Tu partida
review-mistakes =
    { $count ->
        [0] sin errores
        [one] 1 error
       *[other] { $count } errores
    }
review-dice = Los dados te salieron { $fortune }.
    .other = Los dados le salieron { $fortune }.
prospects = Comparar con otras jugadas: { $move }
    .reading = Estas probabilidades cuentan también lo que revelaron las jugadas anteriores.
    .gap = Dados de diferencia
    .gap-lives = Vidas de diferencia
    .risk = Riesgo de perder un dado
    .risk-lives = Riesgo de perder una vida
    .made = la elegida
    .best = la mejor
    .sound = Esta jugada es correcta, o la diferencia es mínima.
    .mixed = Aquí lo mejor parece { $better }. Pero los buenos jugadores varían para que no los lean, y de media sacan más o menos lo mismo.
    .forced = No había otra jugada.
    .legend = Toca una jugada para compararla con otras. Un coste de 0,30 significa que diez jugadas así pierden tres dados más que jugando bien.
    .legend-lives = Toca una jugada para compararla con otras. Un coste de 0,30 significa que diez jugadas así pierden tres vidas más que jugando bien.
review-link = Copiar enlace a esta ronda

progress = Tu progreso
    .waiting =
        { $count ->
            [one] Falta por valorar 1 partida…
           *[other] Faltan por valorar { $count } partidas…
        }
    .chart = Cada barra es una partida; la última, a la derecha.
    .levels = Contra los bots
    .levels-about = Cuántas veces quedaste por delante de un bot de cada nivel, y cuántas por detrás.
    .record = por delante { $ahead }, por detrás { $behind }
    .mistakes = Practicar tus errores
progress-game = Partida
progress-place = Puesto
progress-mean = Precisión media: { $accuracy }
evening = La última velada
    .wins = Más victorias
sharpest = Quien mejor jugó

tells = Lo que te delata
    .about = Esto no sale en ningún repaso ni en ningún club.
    .none = Por ahora no destaca nada. Hacen falta varias partidas para distinguir una costumbre del azar.
tell-evidence = ({ $times } de { $cases })
tell-opens-best =
    .often = Abres { $share } con tu mejor cara, así que tus rivales la adivinan.
tell-changes-to-best =
    .often = Cuando cambias de cara, eliges { $share } la mejor que tienes, y tus rivales se enteran.
tell-bids-unheld =
    .seldom = Apuestas { $share } a una cara que no tienes, así que pueden fiarse de tus apuestas.
    .often = Apuestas { $share } a una cara que no tienes, así que les conviene dudar de ti.
tell-doubts-likely =
    .often = Cuando una apuesta es probablemente cierta, dudas { $share }, y eso te sale caro.
tell-doubts-unlikely =
    .seldom = Cuando una apuesta es probablemente falsa, dudas { $share }, así que es fácil colarte un farol.
tell-true-paso =
    .seldom = Tu paso es verdad { $share }, así que les conviene dudarlo.
    .often = Tu paso es verdad { $share }, así que nunca necesitan dudarlo.
tell-lies-least =
    .often = Cuando tienes que mentir, cantas lo mínimo { $share }, y eso huele a mentira.
tell-lies-by-choice =
    .seldom = Pudiendo decir la verdad, vas de farol { $share }, así que pueden fiarse si cantas alto.
    .often = Pudiendo decir la verdad, vas de farol { $share }, así que les conviene levantarte el cubilete.
tell-doubts-likely-claim =
    .often = Cuando lo cantado es probablemente cierto, dudas { $share }, y eso te sale caro.
tell-doubts-unlikely-claim =
    .seldom = Cuando lo cantado es poco creíble, dudas { $share }, así que es fácil colarte un farol.

puzzle-daily = El problema de hoy
    .done = Mañana habrá otro.
puzzle-shelf = Qué problemas
    .daily = Hoy
    .easy = Fácil
    .medium = Medio
    .hard = Difícil
    .own = Mis errores
puzzle-claim = canta:
puzzle-you = Tú
puzzle-question = ¿Cuál es tu mejor jugada?
puzzle-opening = Tú abres la ronda.
puzzle-number = Escribe un número del 1 al { $most }.
puzzle-right = Esa es la mejor jugada.
puzzle-wrong = La mejor jugada es { $move }.
puzzle-cups = Los cubiletes ya están levantados. La mejor jugada no depende de ellos, porque no podías verlos.
puzzle-jokers = Los ases son comodines.
    .none = Los ases no son comodines.
puzzle-more = Más problemas
puzzle-next = Siguiente problema
puzzle-count = Problema { $number } de { $of }
puzzle-score = Resueltos a la primera: { $solved } de { $tried }
puzzle-none = Juega unas partidas, y tus errores volverán aquí como problemas.
puzzle-review = Verla en su partida
