# The reason for a suggested move. $chance is a percentage, written out already.

hand-advice-claim-held = Es justo lo que tienes: quien lo dude se equivoca.
hand-advice-claim-modest = Tienes más que eso, así que es verdad y das menos pistas.
hand-advice-claim-forced = No te alcanza para cantar la verdad, así que toca ir de farol.
hand-advice-claim-bluff = Un farol: cuesta más superarlo que lo que tienes, y solo tú sabes qué hay ahora en el cubilete.
hand-advice-claim-unseen = No has visto estos dados, así que canta lo mínimo.
hand-advice-doubt-only = Ya no queda nada que cantar, así que no hay otra opción.
hand-advice-doubt-unlikely = Una tirada nueva no llega a esa jugada el { $chance } de las veces.
hand-advice-doubt-read = Una tirada nueva solo se queda corta el { $chance } de las veces, pero por cómo va la partida compensa dudar.
hand-advice-accept-likely = Lo más probable es que tu tirada alcance: { $chance }.
hand-advice-accept-open = Tu tirada solo alcanza el { $chance } de las veces, pero puedes ir de farol, y dudar pinta peor.
hand-advice-accept-poker = La jugada es creíble, y con el cubilete podrás ver los dados y volver a tirar.
hand-advice-pass = Dudar o tirar pinta peor que dejarle la jugada al siguiente.
hand-advice-concede = Bien puede ser verdad, y rendirte solo cuesta una vida.
hand-advice-show = Si lo enseñas, la ronda termina y no pierdes ninguna vida.
hand-advice-reroll-needed = Aún no te alcanza para cantar la verdad. Tirando estos dados llegas el { $chance } de las veces.
hand-advice-reroll-better = Ya podrías cantar, pero tirando estos dados mejoras tu jugada el { $chance } de las veces.
hand-advice-reroll-bluff = Es una tirada para despistar: la mesa solo sabe cuántos dados tiras.
