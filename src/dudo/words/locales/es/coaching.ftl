# Hints and the review. $chance is a percentage, written out already.

advice-bid-certain = Los dados que ves ya bastan para cumplir esa apuesta.
advice-bid-likely = Lo más probable es que se cumpla: { $chance }.
advice-bid-open = Tiene opciones, { $chance }, y le toca decidir al siguiente.
advice-bid-bluff = Un farol: con tus dados la probabilidad es de { $chance }, pero los demás no lo saben.
advice-bid-show = Conservas los dados que muestras y vuelves a tirar el resto; así la probabilidad es de { $chance }.
advice-doubt-certain = No quedan dados suficientes para que la apuesta se cumpla.
advice-doubt-unlikely = Lo más probable es que la apuesta sea falsa: { $chance }.
advice-doubt-cornered = La duda solo tiene una probabilidad de { $chance }, pero ninguna subida la mejora.
advice-doubt-read = Solo por tus dados, la duda tiene una probabilidad de { $chance }, pero las apuestas huelen a farol.
advice-doubt-paso = Cinco dados al azar no forman un paso el { $chance } de las veces.
advice-calza = La probabilidad de que la apuesta sea exacta es de { $chance }, y aquí el riesgo compensa.
advice-wait = La probabilidad de que la apuesta sea exacta es de { $chance }, y aquí el riesgo no compensa.
advice-pass = Pasar no cuesta nada, y le toca decidir al siguiente.
advice-paso-true = Tienes un paso de verdad: quien lo dude pierde.
advice-paso-bluff = Un farol: no tienes paso, pero el siguiente también se arriesga si duda.
advice-reroll = Es probable que otra tirada te sirva más que estos dados.
advice-palifico-yes = Sin comodines, los cubiletes más llenos pesan menos.
advice-palifico-no = Aquí te conviene más una ronda normal.

mark-bluff = farol
mark-bad-doubt = duda precipitada
mark-missed-doubt = duda omitida

tally-claims = Apuestas
tally-bluffs = Faroles
tally-caught = Descubiertos
tally-doubts = Dudas
tally-right_doubts = Dudas acertadas
tally-bad_doubts = Dudas precipitadas
tally-missed_doubts = Dudas omitidas

review-legend = Junto a cada jugada va su probabilidad de acertar, tal como la veía quien la hizo. Un farol no es un error.
review-chart = Dados, ronda a ronda
    .lives = Vidas, ronda a ronda

odds-bid = Apuesta: { $bid }
odds-expected = De media
odds-at-least = Al menos
odds-exactly = Exactamente
odds-quantity = Cantidad
odds-unseen = Dados ocultos
odds-with-jokers = Con comodines
odds-without-jokers = Sin comodines
odds-averages = Cuántos de los dados que no ves cuentan, de media, para una apuesta. A los ases no los ayudan los comodines.
odds-table = La probabilidad de que haya al menos tantos dados de cada cara.
odds-known = En la mesa: { dice-count }. A la vista: { $dice }.
odds-blind = En la mesa: { dice-count }, ninguno a la vista.
