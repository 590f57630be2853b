# Words that only the page's parts on demand use, and that are fetched with the first of them.

# The big lobby, and the sheets of looks and rules.

scan-to-join = Наведите камеру и садитесь
screen-sound = Включить звук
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
