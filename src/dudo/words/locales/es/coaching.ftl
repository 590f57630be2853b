# Hints. $chance is a percentage, written out already.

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
