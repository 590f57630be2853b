# Everywhere.

tagline = Кости лжеца с друзьями, у каждого свой телефон
home = На главную
back = Назад
language = Язык
close = Закрыть
cancel = Отмена
confirm = Да
done = Готово
off = Нет
copied = Скопировано
seconds = { $count } с
notices = Уведомления
connecting = Подключаемся…
    .still = Всё ещё подключаемся. Попробуйте выключить VPN или «Частный узел iCloud» либо открыть другой браузер.
reconnecting = Восстанавливаем связь…
no-connection = Сервер не отвечает. Проверьте связь и попробуйте ещё раз.
not-sent = Нет связи, ничего не отправлено. Повторите чуть позже.

# Home.

start-table = Играть с друзьями
play-bots = Играть с ботами
rules-are = Правила: { $rules }
have-code = Есть код стола?
find-table = Войти
back-to-table = Вернуться за стол { $code }
link-ignored = Эти настройки в ссылке неверны, для них взяты обычные значения: { $options }
big-screen = Большой экран
    .about = Стол на телевизоре или ноутбуке
cup-mode = Стаканчик
    .about = Кубики в телефоне, ставки вслух

# Joining.

table-named = Стол { $code }
already-here = За столом: { $names }
first-is-host = Кто сядет первым, станет хозяином стола.
your-name = Ваше имя
join = Сесть за стол
join-next = В следующую партию
just-watch = Просто посмотреть
lost-seat = Вы уже играли здесь?
    .help = Выберите своё имя, и кто-нибудь за столом вернёт вам место.
    .claim = Я — { $name }
claim-waiting = Спрашиваем стол, правда ли вы — { $name }…
claim-asked = Кто-то с другого устройства говорит: «Я — { $name }». Отдать место?
claim-agree = Отдать место
claim-refuse = Нет
claim-refused = Это место вам не отдали.
operator-note = Сервер запустили вы, поэтому просьбы вернуть место приходят сюда.

# The lobby.

lobby = Перед партией
invite = Позвать друзей
scan-to-join = Наведите камеру и садитесь
qr-code = QR-код ссылки
table-code = Код стола
copy-link = Копировать ссылку
share-link = Отправить ссылку
only-this-machine = Стол доступен только с этого компьютера. Чтобы позвать друзей с телефонами, запустите сервер с --lan.
link-trouble = Ссылка не открывается?
    .help = Телефон должен быть в той же сети Wi-Fi и без VPN. Если это так, попробуйте другой адрес сервера.
    .address = Адрес
players =
    { $count ->
        [one] { $count } игрок
        [few] { $count } игрока
       *[many] { $count } игроков
    }
add-bot = Добавить бота
seat-you = вы
seat-host = хозяин стола
seat-bot = бот
seat-stand-in = играет бот
seat-away = не в сети
seat-out = вне игры
seat-waiting = ждёт партии
win-count =
    { $count ->
        [one] { $count } победа
        [few] { $count } победы
       *[many] { $count } побед
    }
manage = Действия: { $name }
seat-place = Место { $place } из { $of }
seat-earlier = Выше
seat-later = Ниже
make-host = Сделать хозяином стола
remove = Убрать
    .question = Убрать игрока { $name } из-за стола?
crowd = Когда игроков больше шести, партия затягивается. Поможет, если взять меньше кубиков или терять разницу.
    .fewer-dice = По три кубика
    .difference = Терять разницу
table-settings = За этим столом
pace = Темп ботов и вскрытий
    .slow = Медленный
    .normal = Обычный
    .fast = Быстрый
turn-clock = Время на ход
grace = Бот подменит отошедшего через
lock-table = Никого больше не пускать
start = Бросить кубики
take-over = Стать хозяином стола
need-two = Ждём второго игрока
waiting-for-host = Партию начнёт { $name }.

# Rules.

rules = Правила
change-rules = Изменить
choose-game = Выберите игру
also-called = Другие названия: { $names }
every-option = Домашние правила
house-rule = изменено
no-effect = Действует только с правилом «{ $option }».
rules-changed =
    { $count ->
        [one] { $preset }, { $count } изменение
        [few] { $preset }, { $count } изменения
       *[many] { $preset }, { $count } изменений
    }
use-last-rules = Как в прошлый раз: { $rules }
example-forfeit = Спеть куплет
copy-rules-link = Ссылка на эти правила
save-rules = Сохранить в файл
how-to-play = Вы видите только свои кубики. Ставка значит: на всём столе не меньше стольких-то кубиков с такой гранью. Следующий повышает или говорит «Не верю!». Кто ошибся — теряет кубики, последний с кубиками побеждает.

# Play.

the-table = Стол
no-bid-yet = Ставок пока нет
palifico-brief = Палифико: без джокеров
blind-brief = Раунд вслепую
round-bids = Ходы этого раунда
bid-showing = { $bid }, открыты: { $dice }
passed = Пас
rerolled = Переброс
paso-stands = { $name }: пасо.
your-turn =
    .open = Ваш ход: первая ставка
    .raise = Ваш ход
    .choice = Вам решать: палифико?
their-turn =
    .open = Начинает { $name }
    .raise = Думает { $name }
    .choice = { $name } решает, играть ли палифико
paused = Пауза
nudge = Пусть этот ход сделает бот
your-seat = Ваше место
    .stand-in = За вас играет бот.
    .out = Ваши кубики кончились. Посмотрите, кто победит.
    .watching = Вы смотрите со стороны.
    .waiting = Вы сыграете в следующей партии.
come-back = Я снова здесь
skip = Сразу к итогу
your-dice = Ваши кубики
    .digits = Ваши цифры
    .unrolled = Ещё не брошены
    .blind = Этот раунд вы играете вслепую
    .claimed = Кубики будут видны со следующего раунда
    .tap-to-show = Нажмите на кубик, чтобы его открыть
    .may-reroll = Раз за раунд можно перебросить
hide-dice = Скрыть мои кубики
hold-to-peek = Удерживайте, чтобы подсмотреть
show-die = Открыть: { $face }
open-die = Открыто: { $face }
pick-face = Грань
pick-quantity = Сколько
    .fewer = Меньше
    .more = Больше
make-bid = Поставить
and-show = открыть { $count }, остальные перебросить
no-raise = Повышать некуда
not-your-turn = Ждите своего хода
paso-note = комбинация
doubt-paso = в пасо
calza-note =
    .die = принесёт кубик
    .others-lose = отнимет у других
    .nothing = кубика не даст
palifico-choice = Единицы не будут джокерами.
    .yes = Палифико
    .no = Обычный раунд
reactions = Реакции
    .laugh = Смех
    .wow = Ого
    .hmm = Хм
    .clap = Аплодисменты
    .cry = Слёзы

# The showdown, and the end of a game.

showdown = Вскрытие
on-table = на столе
    .with-jokers = на столе, с джокерами
bid-by = ставка: { $name }
paso-doubted = Честное ли пасо у игрока { $name }?
own-loses =
    { $count ->
        [1] Вы теряете кубик.
        [one] Вы теряете { $count } кубик.
        [few] Вы теряете { $count } кубика.
       *[many] Вы теряете { $count } кубиков.
    }
    .digits =
        { $count ->
            [one] Вы вычёркиваете { $count } цифру.
            [few] Вы вычёркиваете { $count } цифры.
           *[many] Вы вычёркиваете { $count } цифр.
        }
own-gains = Вы получаете кубик.
    .digits = Вы получаете цифру.
own-is-out = Вы выбываете.
spared = В точку! Все, кроме игрока { $name }, теряют по кубику.
    .digits = В точку! Все, кроме игрока { $name }, вычёркивают по цифре.
own-spared = В точку! Все, кроме вас, теряют по кубику.
    .digits = В точку! Все, кроме вас, вычёркивают по цифре.
missed =
    { $count ->
        [one] Вы пропустили { $count } вскрытие
        [few] Вы пропустили { $count } вскрытия
       *[many] Вы пропустили { $count } вскрытий
    }
go-on = Следующий раунд
    .your-turn = Дальше: ваш ход
    .result = К итогу
result = Итог
you-win = Вы победили!
games-won = Счёт по партиям
rematch = Реванш
to-lobby = Изменить правила или состав

# The menu.

menu = Меню
history = Прошлые раунды
    .empty = Ни один раунд ещё не закончился.
download-record = Скачать запись партии
the-players = Игроки и темп
sound = Звук и вибрация
pause = Пауза
resume = Продолжить
end-game = Закончить партию
    .question = Закончить партию для всех, без победителя?
move-seat = Пересесть на другое устройство
    .help = Откройте эту ссылку на другом своём устройстве. По ней видны ваши кубики, поэтому никому её не показывайте.
    .reveal = Показать QR-код
    .copy = Копировать личную ссылку
leave = Выйти из-за стола
    .question = Выйти из-за стола?
    .in-game = За вас будет играть бот. Вернуться можно до конца партии.

# The phone as a cup.

roll = Бросить
lift-cup = Поднять
cover-cup = Накрыть
cup-empty = Нажмите, чтобы бросить
cup-lifted = Открыто для всех
drop-die = Отдать кубик
    .digit = Вычеркнуть цифру
take-back = Вернуть один
roll-count = Бросок № { $count }
ago =
    .seconds = { $seconds } с назад
    .minutes = { $minutes } мин назад
cup-settings = Кубики и купюры
cup-new-game = Новая партия
shake-to-roll = Бросать встряхиванием
banknote = Играть купюрой
    .serial = Серийный номер купюры
    .wrong = В номере должно быть от 1 до { $most } цифр.
    .take = Играть этими цифрами
    .next = Другая купюра

# Bots.

level = Уровень ботов
    .next = Следующий бот: { $level }
level-odds = Счетовод
    .about = Полегче: считает шансы и не блефует.
level-reader = Психолог
    .about = Посложнее: читает ставки и порой блефует.
level-master = Мастер
    .about = Самый сильный: запоминает ваши привычки.

# Hints, and the first round.

hints = Подсказки для всех
hint-true = верна: { $chance }
hint-exactly = ровно: { $chance }
suggest = Совет
lesson =
    .open = У вас пять кубиков, { $name } прячет ещё пять. Сколько среди всех, скажем, пятёрок? Единицы идут за любую грань. Выберите грань и число и нажмите жёлтую кнопку.
    .wait = Теперь { $name } либо повысит ставку, либо не поверит вам.
    .answer = Ставка соперника — { $bid }. Подходящих кубиков у вас { $held }, значит, у него должно быть ещё { $needed }. Верите — повышайте, нет — жмите «Не верю!».
    .certain = Ставка соперника — { $bid }. Подходящих у вас и так { $held }, она точно верна: повышайте.
    .showdown = Подсвеченные кубики идут в счёт, и кто ошибся — теряет кубик. Вот и вся игра: продержитесь дольше соперника.

# The calculator, the review and the way to the guide.

guide = Как играть
    .about = Как играть: за две минуты
odds = Шансы
    .about = Калькулятор для игры вживую
    .total = Всего кубиков
    .add = Какие кубики вы видите?
    .add-one = Добавить: { $face }
    .remove-one = Убрать: { $face }
    .none = Здесь будут ваши кубики
    .wild = Единицы — джокеры
    .face = Грань ставки
    .expected = В среднем { $expected } из { $total }
    .bid = Ставка
review = Разбор партии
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
