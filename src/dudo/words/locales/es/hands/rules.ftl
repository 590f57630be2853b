# Presets: the name, a sentence, and the other names that people look for.

preset-mia = Mia
    .about = Dos dados bajo un cubilete. Canta más que el anterior, o duda de él. El 21 gana a todo.
    .also = Mäxchen, Meiern
preset-mexicali = Mexicali
    .about = El Mia de los bares: vale igualar, el 31 cambia el sentido y con el 32 todos pagan prenda.
    .also = Mexacali
preset-poker-dice = Mentiroso
    .about = Cinco dados de póquer bajo un cubilete. Tómalo, vuelve a tirar los que quieras y canta una jugada mejor.
    .also = Póquer mentiroso, dados de póquer

# Options: the name, and a sentence for each value. A number or a text has one, `.is`.

option-hands = Jugadas
    .mia = Dos dados, el mayor primero: del 31 al 65, luego los dobles y por último el 21.
    .poker = Cinco dados forman jugadas de póquer, de la pareja al repóquer.
    .named-mia = Dos dados
option-hand-lives = Vidas por jugador
    .is =
        { $count ->
            [one] Cada uno tiene una sola vida.
           *[other] Cada uno empieza con { $count } vidas.
        }
option-ties = Igualar
    .true = Se puede cantar lo mismo que el anterior, pero nadie repite su jugada en una ronda.
    .false = Cada jugada cantada tiene que superar a la anterior.
option-pass_unseen = Pasar sin mirar
    .true = Puedes pasar el cubilete sin mirar. La jugada cantada pasa a ser tuya.
    .false = El cubilete no se pasa sin mirar.
option-top_hand = La jugada más alta
    .plain = A la jugada más alta se responde como a cualquier otra.
    .double = Ante la jugada más alta, ríndete y pierde una vida, o duda y pierde dos si es verdad.
option-specials = 31 y 32
    .true = Puedes enseñar un 31 para cambiar el sentido, o un 32 para que todos paguen prenda. Nadie pierde vidas.
    .false = El 31 y el 32 son solo las jugadas más bajas.
option-hand-starter = La ronda siguiente
    .loser = Abre la ronda siguiente quien perdió una vida.
    .winner = Abre la ronda siguiente quien ganó esta.
option-hand-forfeit = Prenda
    .is = Quien pierde una vida paga esta prenda: { $text }
    .off = Perder una vida no cuesta nada más.
