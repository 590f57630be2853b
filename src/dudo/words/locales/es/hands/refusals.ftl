# Why the rules refuse a move.

refusal-claim-due = Tienes el cubilete: canta una jugada.
refusal-answer-due = Responde primero: toma el cubilete o duda.
refusal-claim-two-dice = Se cantan dos dados, por ejemplo 65.
refusal-claim-no-hand = Eso no es una jugada. Canta dos o más dados iguales, dobles parejas, un full o una escalera.
refusal-claim-loose-dice = Canta solo los dados que forman la jugada. Los demás no cuentan.
refusal-claim-too-low = Esa jugada no alcanza para superar la cantada.
refusal-claim-repeated = Ya has cantado esa jugada en esta ronda.
refusal-no-higher-claim = No queda nada más alto que cantar, así que no puedes tomar el cubilete.
refusal-top-hand = Ante la jugada más alta solo puedes dudar o rendirte.
refusal-concede-off = Con estas reglas no hay rendición.
refusal-concede-top-only = Solo puedes rendirte ante la jugada más alta.
refusal-reroll-spent = Solo puedes volver a tirar una vez cada vez que tomas el cubilete.
refusal-reroll-no-dice = Elige al menos un dado para volver a tirar.
refusal-reroll-not-held = Solo puedes volver a tirar dados que estén en el cubilete.
refusal-specials-off = Con estas reglas no se enseñan el 31 ni el 32.
refusal-no-special = Solo se puede enseñar un 31 o un 32.
refusal-cup-unseen = No has visto este cubilete, así que solo puedes cantar.
