# Everywhere.

tagline = El mentiroso con dados, entre amigos, cada uno en su teléfono
home = Inicio
back = Atrás
language = Idioma
close = Cerrar
cancel = Cancelar
confirm = Sí, adelante
done = Listo
off = No
copied = Copiado
seconds = { $count } s
notices = Avisos
connecting = Conectando…
    .still = Seguimos conectando. Prueba a desactivar la VPN o el Relay privado de iCloud, o usa otro navegador.
reconnecting = Reconectando…
no-connection = El servidor no responde. Revisa la conexión y vuelve a intentarlo.
not-sent = Sin conexión: no se envió. Inténtalo en un momento.

# Home.

start-table = Jugar con amigos
play-bots = Jugar contra bots
rules-are = Reglas: { $rules }
have-code = ¿Tienes el código de una mesa?
find-table = Entrar
back-to-table = Volver a la mesa { $code }
link-ignored = Estas opciones del enlace no son válidas y conservan su valor habitual: { $options }
big-screen = Pantalla grande
    .about = La mesa en la tele o el portátil
cup-mode = Solo cubilete
    .about = Dados secretos para apostar en voz alta

# Joining.

table-named = Mesa { $code }
already-here = En la mesa: { $names }
first-is-host = El primero en sentarse será el anfitrión.
your-name = Tu nombre
join = Sentarme
join-next = Entrar en la próxima partida
just-watch = Solo mirar
lost-seat = ¿Ya estabas jugando aquí?
    .help = Elige tu nombre y alguien de la mesa te devolverá el asiento.
    .claim = Soy { $name }
claim-waiting = Preguntando a la mesa si eres { $name }…
claim-asked = Alguien dice ser { $name } desde otro dispositivo. ¿Le das el asiento?
claim-agree = Dar el asiento
claim-refuse = No
claim-refused = La mesa no te dio ese asiento.
operator-note = Este servidor es tuyo, así que aquí recibes las peticiones para recuperar un asiento.

# The lobby.

lobby = Antes de la partida
invite = Invitar amigos
scan-to-join = Escanea y siéntate
qr-code = Código QR del enlace
table-code = Código de la mesa
copy-link = Copiar enlace
share-link = Compartir enlace
only-this-machine = Solo se puede entrar desde este equipo. Para que entren otros teléfonos, inicia el servidor con --lan.
link-trouble = ¿No se abre el enlace?
    .help = El teléfono debe estar en la misma wifi y sin VPN. Si ya lo está, prueba otra dirección del servidor.
    .address = Dirección
players =
    { $count ->
        [one] { $count } jugador
       *[other] { $count } jugadores
    }
add-bot = Añadir un bot
seat-you = tú
seat-host = anfitrión
seat-bot = bot
seat-stand-in = juega un bot
seat-away = ausente
seat-out = fuera
seat-waiting = próxima partida
win-count =
    { $count ->
        [one] { $count } victoria
       *[other] { $count } victorias
    }
manage = Opciones de { $name }
seat-place = Asiento { $place } de { $of }
seat-earlier = Subir
seat-later = Bajar
make-host = Hacer anfitrión
remove = Quitar
    .question = ¿Quitar a { $name } de la mesa?
crowd = Con más de seis jugadores la partida se alarga. Se agiliza con menos dados o perdiendo la diferencia.
    .fewer-dice = Tres dados cada uno
    .difference = Perder la diferencia
table-settings = En esta mesa
pace = Ritmo de bots y destapes
    .slow = Lento
    .normal = Normal
    .fast = Rápido
turn-clock = Tiempo por turno
grace = Un bot suple al ausente tras
lock-table = No admitir a nadie más
start = Tirar los dados
take-over = Ser yo el anfitrión
need-two = Falta un segundo jugador
waiting-for-host = { $name } empezará la partida.

# Rules.

rules = Reglas
change-rules = Cambiar
choose-game = Elige un juego
also-called = También: { $names }
every-option = Reglas de la casa
house-rule = cambiada
no-effect = Solo cuenta con «{ $option }».
rules-changed =
    { $count ->
        [one] { $preset }, { $count } cambio
       *[other] { $preset }, { $count } cambios
    }
use-last-rules = Como la última vez: { $rules }
example-forfeit = Cantar una estrofa
copy-rules-link = Copiar enlace a estas reglas
save-rules = Guardar en un archivo
how-to-play = Solo ves tus dados. Apuesta cuántos dados de toda la mesa, como mínimo, muestran una cara. El siguiente sube o dice «¡Dudo!». Quien se equivoca pierde dados, y gana el último con dados.

# Play.

the-table = La mesa
no-bid-yet = Aún no hay apuesta
palifico-brief = Palifico: sin comodines
blind-brief = Ronda a ciegas
round-bids = Jugadas de esta ronda
bid-showing = { $bid }, mostrando { $dice }
passed = Pasa
rerolled = Volvió a tirar
paso-stands = { $name } dijo paso.
your-turn =
    .open = Te toca: abre la ronda
    .raise = Te toca
    .choice = Tú decides: ¿palifico?
their-turn =
    .open = Abre { $name }
    .raise = { $name } está pensando
    .choice = { $name } decide si hay palifico
paused = En pausa
nudge = Que un bot haga esta jugada
your-seat = Tu asiento
    .stand-in = Un bot juega por ti.
    .out = Te quedaste sin dados. Mira quién gana.
    .watching = Estás mirando.
    .waiting = Tienes asiento en la próxima partida.
come-back = Ya volví
skip = Saltar al resultado
your-dice = Tus dados
    .digits = Tus cifras
    .unrolled = Aún sin tirar
    .blind = Juegas esta ronda a ciegas
    .claimed = Verás tus dados en la próxima ronda
    .tap-to-show = Toca un dado para mostrarlo
    .may-reroll = Puedes volver a tirar una vez por ronda
hide-dice = Ocultar mis dados
hold-to-peek = Mantén pulsado para mirar
show-die = Mostrar: { $face }
open-die = A la vista: { $face }
pick-face = Cara
pick-quantity = Cuántos
    .fewer = Menos
    .more = Más
make-bid = Apostar
and-show = mostrar { $count } y tirar el resto
no-raise = No se puede subir más
not-your-turn = Espera tu turno
paso-note = tengo jugada
doubt-paso = el paso
calza-note =
    .die = gana un dado
    .others-lose = pierden los demás
    .nothing = no gana dado
palifico-choice = Los ases no serán comodines.
    .yes = Jugar palifico
    .no = Ronda normal
reactions = Reacciones
    .laugh = Risa
    .wow = Vaya
    .hmm = Mmm
    .clap = Aplausos
    .cry = Llanto

# The showdown, and the end of a game.

showdown = Destape
on-table = en la mesa
    .with-jokers = en la mesa, con comodines
bid-by = apostó { $name }
paso-doubted = ¿Era verdad el paso de { $name }?
own-loses =
    { $count ->
        [one] Pierdes un dado.
       *[other] Pierdes { $count } dados.
    }
    .digits = Tachas { digit-count }.
own-gains = Ganas un dado.
    .digits = Ganas una cifra.
own-is-out = Quedas fuera.
spared = ¡Justo! Todos menos { $name } pierden un dado.
    .digits = ¡Justo! Todos menos { $name } tachan una cifra.
own-spared = ¡Justo! Todos menos tú pierden un dado.
    .digits = ¡Justo! Todos menos tú tachan una cifra.
missed =
    { $count ->
        [one] Ver el destape que te perdiste
       *[other] Ver los { $count } destapes que te perdiste
    }
go-on = Siguiente ronda
    .your-turn = Siguiente ronda: te toca
    .result = Ver el resultado
result = Resultado
you-win = ¡Ganaste!
games-won = Partidas ganadas
rematch = Revancha
to-lobby = Cambiar reglas o jugadores

# The menu.

menu = Menú
history = Rondas anteriores
    .empty = Aún no ha terminado ninguna ronda.
download-record = Descargar el registro de la partida
the-players = Jugadores y ritmo
sound = Sonido y vibración
pause = Pausar
resume = Reanudar
end-game = Terminar la partida
    .question = ¿Terminar la partida para todos, sin ganador?
move-seat = Pasar a otro dispositivo
    .help = Abre este enlace en tu otro dispositivo. Quien lo tenga verá tus dados, así que no lo enseñes.
    .reveal = Mostrar el código QR
    .copy = Copiar mi enlace privado
leave = Dejar la mesa
    .question = ¿Dejar esta mesa?
    .in-game = Un bot jugará por ti. Puedes volver hasta que acabe la partida.

# The phone as a cup.

roll = Tirar
lift-cup = Destapar
cover-cup = Tapar
cup-empty = Toca para tirar
cup-lifted = A la vista de todos
drop-die = Perder un dado
    .digit = Tachar una cifra
take-back = Recuperar uno
roll-count = Tirada n.º { $count }
ago =
    .seconds = hace { $seconds } s
    .minutes = hace { $minutes } min
cup-settings = Dados y billetes
cup-new-game = Nueva partida
shake-to-roll = Agitar para tirar
banknote = Usar un billete
    .serial = Su número de serie
    .wrong = Un número de serie tiene de 1 a { $most } cifras.
    .take = Jugar con estas cifras
    .next = Otro billete

# Bots.

level = Nivel de los bots
    .next = Próximo bot: { $level }
level-odds = Contable
    .about = Fácil: se guía por los números y no farolea.
level-reader = Detective
    .about = Más difícil: lee tus apuestas y a veces farolea.
level-master = Maestro
    .about = El más fuerte: aprende tus costumbres.

# Hints, and the first round.

hints = Pistas para todos
hint-true = se cumple: { $chance }
hint-exactly = justo: { $chance }
suggest = Pista
lesson =
    .open = Tienes cinco dados y { $name } otros cinco. ¿Cuántos de los diez muestran una cara? Los ases valen por cualquiera. Elige cara y cantidad y toca el botón amarillo.
    .wait = Ahora { $name } tiene que subir o dudar de ti.
    .answer = { $name } dice que hay { $bid }. Tú tienes { $held }, así que en el otro cubilete tiene que haber { $needed } más. ¿Te lo crees? Sube. Si no, toca «¡Dudo!».
    .certain = { $name } dice que hay { $bid }. Tú ya tienes { $held }, así que es verdad: sube.
    .showdown = Cuentan los dados iluminados, y quien se equivocó pierde un dado. Eso es todo: sigue jugando y conserva los tuyos hasta el final.

# The calculator, the review and the way to the guide.

guide = Cómo se juega
    .about = Cómo se juega, en dos minutos
odds = Probabilidades
    .about = Calculadora para dados reales
    .total = Dados en total
    .add = Toca los dados que ves
    .add-one = Añadir: { $face }
    .remove-one = Quitar: { $face }
    .none = Aquí irán tus dados
    .wild = Los ases son comodines
    .face = La cara de la apuesta
    .expected = Se esperan { $expected } de { $total }
    .bid = Apuesta
review = Repasar la partida
    .unfinished = Esta partida aún no tiene ganador.
    .round = Ronda { $round } de { $of }
    .earlier = Ronda anterior
    .later = Ronda siguiente
    .blind = a ciegas
    .habits = Cómo jugó cada uno
    .bluffing = Faroles: { $bluffs } de { $claims } apuestas. Descubiertos: { $caught }.
    .doubting = «Dudo» acertados: { $right_doubts } de { $doubts }.
    .mistakes = «Dudo» precipitados: { $bad_doubts }. Ocasiones perdidas: { $missed_doubts }.
    .copy = Copiar enlace a la partida
