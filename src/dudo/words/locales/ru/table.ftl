# The table in play, its showdowns and its result, in any game.

more-players = и ещё { $count } за столом
and-more = { $names } и ещё { $more }
out-of-lives = Ваши жизни кончились.
your-roll = У вас:
keys = Клавиши
screen-sound = Включить звук
tap-to-skip = Коснитесь, чтобы пропустить

guess = Ваша догадка о последней ставке
    .true = Верю
    .false = Не верю
    .about = Угадывайте тайно. В зачёт идёт ставка, которую вскроют.
    .score = Вы угадали { $right } из { $scored }
    .wait = Угадывать пока нечего: ставки ещё нет.
guessed = Верная догадка: { $names }.
    .nobody = Никто не угадал.
best-guesser =
    { $count ->
        [1] Лучше всех угадывает { $names }: { $right } из { $scored }.
       *[other] Лучше всех угадывают { $names }: { $right } из { $scored }.
    }

wins-tonight = победы за вечер
forfeits-tonight = фанты за вечер
    .tally = Фанты за вечер: { $tally }.
share-result = Поделиться
    .copy = Текст для чата
    .title =
        { $count ->
            [one] 🎲 Дудо ({ $rules }), { $count } раунд
            [few] 🎲 Дудо ({ $rules }), { $count } раунда
           *[many] 🎲 Дудо ({ $rules }), { $count } раундов
        }

# Dudo's own.

out-of-dice = Ваши кубики кончились.
palifico-moment = Палифико!
last-die = На кону последний кубик
    .digit = На кону последняя цифра
    .lives = На кону последняя жизнь
jokers-count = джокеры в счёт
    .tamed = без джокеров
lying-open = Открыто:
spot-on = В точку!
needs-more = нужно ещё { $quantity }
    .none = уже хватает
    .exact = пока ровно
    .over = перебор
settled =
    .short = не хватило
    .met = ставка сыграла
    .exact = хватило впритык
    .calza-right = ровно столько
    .calza-wrong = не ровно
boldest-bluff = Самый дерзкий блеф, который прошёл: { $name }, { $bid }. На столе было { $count }.
longest-round =
    { $count ->
        [one] Самый долгий раунд — { $round }-й: { $count } ставка.
        [few] Самый долгий раунд — { $round }-й: { $count } ставки.
       *[many] Самый долгий раунд — { $round }-й: { $count } ставок.
    }
