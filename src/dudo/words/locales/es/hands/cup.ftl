# The phone as a cup that is handed round.

cup-action =
    .roll = Tirar
    .pick = Volver a tirar…
    .keep = Dejarlos todos
    .reroll =
        { $count ->
            [0] Volver a tirar
           *[other] Volver a tirar { dice-count }
        }
    .show = Enseñar 31 o 32
    .hand-on = Tapar y pasar
    .lift = Lo dudo
    .take = Lo tomo
    .pass = Pasar sin mirar
    .concede = Me rindo
cup-caption =
    .empty = Toca para tirar. Un teléfono es el cubilete de todos.
    .held = Mantén pulsado para mirar a escondidas, y canta.
    .picking = Toca los dados que quieras volver a tirar.
    .handed = Tapado. El siguiente responde sin mirar.
    .lifted = A la vista de todos
cup-not-special = Solo se enseña un 31 o un 32. Canta una jugada.

# Each asks for a second tap.

cup-ask-pick = Cubre la pantalla: los dados quedan a la vista mientras eliges.
    .yes = Ver los dados
cup-ask-show = Un 31 o un 32 acaba la ronda. Otra tirada sigue tapada.
    .yes = Enseñar a todos
cup-ask-hand-on = No has mirado, y una vez tapado ya no podrás.
    .yes = Pasarlo igual
cup-ask-lift = Todos verán los dados y la ronda acabará.
    .yes = Levantar el cubilete
cup-ask-take-mia = Nadie verá nunca los dados anteriores.
    .yes = Tomarlo y tirar
cup-ask-take-poker = Si tomas el cubilete, ya no puedes dudar.
    .yes = Tomar el cubilete
cup-ask-pass = Los dados quedan igual, y lo cantado pasa a ser tuyo.
    .yes = Pasar el cubilete
cup-ask-concede = La ronda acaba sin que nadie vea los dados.
    .yes = Acabar la ronda

cup-trail = Lo que se ha hecho con el cubilete
    .turn = Turno { $number }:
    .rolled = tiró
    .taken = lo tomó
    .passed = pasó sin mirar
    .rerolled = , repitió { $count }
    .before = Ronda anterior: { $hand }
    .unlifted = La ronda anterior acabó sin destapar
