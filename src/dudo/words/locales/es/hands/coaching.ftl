# The reason for a suggested move. $chance is a percentage, written out already.

hand-advice-claim-held = Es justo lo que tienes: quien lo dude se equivoca.
hand-advice-claim-modest = Tienes más que eso, así que es verdad y das menos pistas.
hand-advice-claim-forced = No te alcanza para cantar la verdad, así que toca ir de farol.
hand-advice-claim-bluff = Un farol: cuesta más superarlo que lo que tienes, y el siguiente no sabe con certeza qué hay en el cubilete.
hand-advice-claim-unseen = No has visto estos dados, así que canta lo mínimo.
hand-advice-doubt-only = Ya no queda nada que cantar, así que no hay otra opción.
hand-advice-doubt-unlikely = Solo por los dados, el cubilete no llega a esa jugada el { $chance } de las veces.
hand-advice-doubt-read = Por los dados, el cubilete solo se queda corto el { $chance } de las veces, pero por cómo va la partida compensa dudar.
hand-advice-accept-likely = Lo más probable es que tu tirada alcance: { $chance }.
hand-advice-accept-open = Tu tirada solo alcanza el { $chance } de las veces, pero puedes ir de farol, y dudar pinta peor.
hand-advice-accept-poker = La jugada es creíble, y con el cubilete podrás ver los dados y volver a tirar.
hand-advice-pass = Dudar o tirar pinta peor que dejarle la jugada al siguiente.
hand-advice-concede = Bien puede ser verdad, y rendirte solo cuesta una vida.
hand-advice-show = Si lo enseñas, la ronda termina y no pierdes ninguna vida.
hand-advice-reroll-needed = Aún no te alcanza para cantar la verdad. Tirando estos dados llegas el { $chance } de las veces.
hand-advice-reroll-better = Ya podrías cantar, pero tirando estos dados mejoras tu jugada el { $chance } de las veces.
hand-advice-reroll-bluff = Es una tirada para despistar: la mesa solo sabe cuántos dados tiras.

# The review. `bluff` and the marks of doubts are worded as in Dudo.

mark-forced-lie = mentira obligada
mark-poor-reroll = dados mal elegidos

hand-tally-claims = Jugadas cantadas
hand-tally-bluffs = Faroles
hand-tally-forced_lies = Mentiras obligadas
hand-tally-caught = Descubiertas
hand-tally-doubts = Dudas
hand-tally-right_doubts = Dudas acertadas
hand-tally-bad_doubts = Dudas precipitadas
hand-tally-missed_doubts = Dudas omitidas
hand-tally-poor_rerolls = Tiradas mal elegidas

hand-review-legend = En cada turno se ve lo que había en el cubilete, y las probabilidades son las que veía quien jugaba. Mentir no es un error.
hand-review-true = verdad
hand-review-false = mentira
hand-review-doubt = { $chance } de acertar
hand-review-pass = { $chance } de que sea verdad
hand-review-aim = { $chance } de llegar a { $hand } o más
hand-review-aim-if-true = { hand-review-aim }, si lo cantado es exacto
hand-review-cup = En el cubilete
hand-review-move = Qué hace
hand-review-right = acierta
hand-review-wrong = falla
hand-review-seen = Lo que viste
hand-review-claims = Canta { $hand }; en el cubilete, { $held }.
hand-review-claims-held = Canta { $hand }, justo lo que tiene.
hand-habits =
    .lying = Jugadas cantadas: { $claims }. Faroles: { $bluffs }. Mentiras obligadas: { $forced_lies }. Descubiertas: { $caught }.
    .bad_doubts = Dudas precipitadas: { $count }.
    .missed_doubts = Dudas omitidas: { $count }.
    .poor_rerolls = Tiradas mal elegidas: { $count }.

# Hints. Each is worded from the field of `Hints` that it names.

hand-hint-standing = Solo por los dados, probabilidad de que haya eso o más: { $chance }.
hand-hint-beating = Si tomas el cubilete, probabilidad de sacar { $hand } o más: { $chance }.
hand-hint-beating-poker = Si hay justo eso, probabilidad de llegar a { $hand } o más con tu mejor tirada: { $chance }.
hand-hint-showing = Probabilidad de sacar un 31 o un 32 para enseñarlo: { $chance }.
hand-hint-rerolls = Probabilidad de { $hand } o más, según los dados que vuelvas a tirar:
hand-hint-enough = te sigue alcanzando para cantar: { $chance }

# The same on the page, where there is room for two short lines.
hand-chance =
    .standing = según los dados: { $chance }
    .beat = Sacarás más el { $chance } de las veces.
    .match = Sacarás eso o más el { $chance } de las veces.
    .beat-if-true =
        Si es verdad y tomas el cubilete,
        la superarás el { $chance } de las veces.
    .match-if-true =
        Si es verdad y tomas el cubilete,
        tendrás eso o más el { $chance } de las veces.
    .showing = Un 31 o un 32, el { $chance }.
    .topping = El siguiente la supera el { $chance } de las veces.
    .tap = Toca los dados que quieras volver a tirar.
    .best-for-enough = Como mucho, llegas el { $best } de las veces.
    .best-for-better = Como mucho, mejoras el { $best } de las veces.
    .enough = Así llegas el { $chance } de las veces.
    .better = Así mejoras el { $chance } de las veces.
    .best = La mejor elección da un { $best }.
    .risk = Riesgo de quedarte corto: { $chance }.
hand-named =
    .claim = cantar { $hand }
    .reroll = volver a tirar { $dice }
    .accept = tomar el cubilete
    .doubt = dudar
    .pass = pasarlo sin mirar
    .concede = rendirse
    .show = enseñar los dados
hand-last-seen = { hand-review-seen }: { $dice }
