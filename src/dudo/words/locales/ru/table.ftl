# The table in play, its showdowns and its result, in any game.

more-players = и ещё { $count } за столом
and-more = { $names } и ещё { $more }
out-of-lives = Ваши жизни кончились.
your-roll = У вас:
keys = Клавиши

guess = Ваша догадка: правда или блеф
    .true = Верю
    .false = Не верю
    .about = Угадывайте тайно. Засчитается, если дойдёт до вскрытия.
    .score = Вы угадали { $right } из { $scored }
    .wait = Угадывать пока нечего: раунд только начался.

forfeits-tonight = фанты за проигранные раунды
    .tally = Фанты за вечер: { $tally }.

# Dudo's own.

out-of-dice = Ваши кубики кончились.
palifico-moment = Палифико!
last-die = На кону последний кубик
    .digit = На кону последняя цифра
    .lives = На кону последняя жизнь
lying-open = Открыто:
boldest-bluff = Самый дерзкий блеф, который прошёл: { $name }, { $bid }. На столе было { $count }.
longest-round =
    { $count ->
        [one] Самый долгий раунд — { $round }-й: { $count } ставка.
        [few] Самый долгий раунд — { $round }-й: { $count } ставки.
       *[many] Самый долгий раунд — { $round }-й: { $count } ставок.
    }
