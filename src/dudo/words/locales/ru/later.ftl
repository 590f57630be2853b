# Words that only the page's parts on demand use, and that are fetched with the first of them.

# The big lobby, and the sheets of looks and rules.

scan-to-join = Наведите камеру и садитесь
screen-sound = Включить звук
done = Готово
looks-face = Лицо
    .captain = Капитан
    .dame = Дама
    .poet = Поэт
    .gaucho = Гаучо
    .granny = Бабушка
    .sailor = Матрос
    .chef = Повар
    .pilot = Лётчица
    .punk = Панк
    .sleuth = Сыщица
    .diva = Дива
    .professor = Профессор
looks-colour = Цвет
    .red = Красный
    .sky = Голубой
    .yellow = Жёлтый
    .violet = Сиреневый
    .orange = Оранжевый
    .teal = Бирюзовый
    .pink = Розовый
    .lime = Салатовый
    .blue = Синий
    .sand = Песочный
    .plum = Сливовый
    .mint = Мятный
also-called = Другие названия: { $names }
every-option = Домашние правила
no-effect = Действует только с правилом «{ $option }».
use-last-rules = Как в прошлый раз: { $rules }
reset-rules = Сбросить изменения: { $preset }
example-forfeit = Спеть куплет
copy-rules-link = Ссылка на эти правила
save-rules = Сохранить в файл

# The showdown, and the result.

showdown = Вскрытие
on-table = на столе
    .with-jokers = на столе, с джокерами
bid-by = ставка: { $name }
own-bid-by = ваша ставка
paso-doubted = Честное ли пасо у игрока { $name }?
own-paso-doubted = Честное ли у вас пасо?
tap-to-skip = Коснитесь, чтобы пропустить
jokers-count = джокеры в счёт
    .tamed = без джокеров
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
missed =
    { $count ->
        [one] Вы пропустили { $count } вскрытие
        [few] Вы пропустили { $count } вскрытия
       *[many] Вы пропустили { $count } вскрытий
    }
go-on = Следующий раунд
    .your-turn = Дальше: ваш ход
    .result = К итогу
    .unknown = Дальше
    .new-game = К новой партии
guessed = Верная догадка: { $names }.
    .nobody = Никто не угадал.
best-guesser =
    { $count ->
        [1] Лучше всех угадывает { $names }: { $right } из { $scored }.
       *[other] Лучше всех угадывают { $names }: { $right } из { $scored }.
    }
last-die = На кону последний кубик
    .digit = На кону последняя цифра
    .lives = На кону последняя жизнь
boldest-bluff = Самый дерзкий блеф, который прошёл: { $name }, { $bid }. На столе было { $count }.
longest-round =
    { $count ->
        [one] Самый долгий раунд — { $round }-й: { $count } ставка.
        [few] Самый долгий раунд — { $round }-й: { $count } ставки.
       *[many] Самый долгий раунд — { $round }-й: { $count } ставок.
    }
forfeits-tonight = фанты за проигранные раунды
    .tally = Фанты за вечер: { $tally }.
and-more = { $names } и ещё { $more }
rematch = Реванш
to-lobby = Сменить игру или состав
wins-tonight = победы за вечер
share-result = Поделиться
    .copy = Текст для чата
    .title =
        { $count ->
            [one] 🎲 Дудо ({ $rules }), { $count } раунд
            [few] 🎲 Дудо ({ $rules }), { $count } раунда
           *[many] 🎲 Дудо ({ $rules }), { $count } раундов
        }

# The menu.

history = Прошлые раунды
    .empty = Ни один раунд ещё не закончился.
download-record = Скачать запись партии
the-players = Игроки и темп
sound = Звук и вибрация
end-game = Закончить партию
    .question = Закончить партию для всех, без победителя?
devices = Мои устройства
    .sign-out = Отключить устройства
move-seat = Пересесть на другое устройство
    .help = Откройте эту ссылку на другом своём устройстве. По ней видны ваши кубики, поэтому никому её не показывайте.
    .reveal = Показать QR-код
    .copy = Копировать личную ссылку
sign-out = Отключить это устройство
    .question = Это устройство забудет ваше место, а на других вы останетесь в игре. Если других нет, место придётся просить у стола.
sign-out-others = Отключить все остальные
    .question = Ваше место останется только на этом устройстве, а прежние личные ссылки перестанут работать.
    .done = Теперь ваше место только на этом устройстве.
leave = Выйти из-за стола
    .question = Выйти из-за стола?
    .in-game = За вас будет играть бот. Вернуться можно до конца партии.
    .everywhere = Это касается всех ваших устройств.

# Dudo's cup.

lift-cup = Поднять
cover-cup = Накрыть
cup-empty = Нажмите, чтобы бросить
cup-out = Ничего не осталось: вы выбыли
cup-lifted = Открыто для всех
cup-next-roll = Со следующего броска: { dice-count }
drop-die = Отдать кубик
    .digit = Вычеркнуть цифру
take-back = Вернуть один
cup-new-game = Новая партия
banknote = Играть купюрой
    .serial = Серийный номер купюры
    .wrong = В номере должно быть от 1 до { $most } цифр.
    .take = Играть этими цифрами
    .next = Другая купюра
    .struck = С учётом вычеркнутых в номере должно быть от { $least } до { $most } цифр.

# The calculator and the review.

odds-screen =
    .total = Всего кубиков
    .add = Какие кубики вы видите?
    .add-one = Добавить: { $face }
    .remove-one = Убрать: { $face }
    .none = Здесь будут ваши кубики
    .wild = Единицы — джокеры
    .face = Грань ставки
    .expected = В среднем { $expected } из { $total }
    .bid = Ставка
    .clear = Убрать мои кубики
    .all-seen = Это все кубики в игре. Чтобы добавить ещё, увеличьте их число выше.
second-looks = Указывать на мои ошибки
review-screen =
    .unfinished = В этой партии пока нет победителя.
    .round = Раунд { $round } из { $of }
    .earlier = Предыдущий раунд
    .later = Следующий раунд
    .blind = вслепую
    .habits = Кто как играл
    .bluffing = Блеф в ставках: { $bluffs } из { $claims }. Поймано: { $caught }.
    .doubting = Удачных «Не верю!»: { $right_doubts } из { $doubts }.
    .mistakes = Напрасных «Не верю!»: { $bad_doubts }, упущенных: { $missed_doubts }.
    .copy = Ссылка на эту партию
    .shows = Открывает
    .rest-rolled = и перебрасывает остальные:
    .rolled = Новые кубики:
