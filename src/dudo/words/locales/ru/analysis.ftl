# The review of a game, and tables of odds.

mark-bluff = блеф
mark-slip = неточность
mark-mistake = ошибка
mark-bad-doubt = напрасное «Не верю!»
mark-missed-doubt = упущенное «Не верю!»

tally-claims = Ставки
tally-bluffs = Блефы
tally-caught = Из них раскрыто
tally-doubts = «Не верю!»
tally-right_doubts = Из них верных
tally-bad_doubts = Напрасных
tally-missed_doubts = Упущенных

review-legend = Рядом с ходом — шанс оказаться правым, если судить только по кубикам, которые видел игрок. Блеф — не ошибка.
review-chart = Шансы на победу по раундам

odds-bid = Ставка: { $bid }
odds-expected = В среднем
odds-at-least = Не меньше
odds-exactly = Ровно
odds-quantity = Количество
odds-unseen = Закрытых кубиков
odds-with-jokers = С джокерами
odds-without-jokers = Без джокеров
odds-averages = Сколько закрытых от вас кубиков в среднем подходит к ставке. Ставке на единицы джокеры не помогают.
odds-table = Шанс, что кубиков с этой гранью не меньше указанного.
odds-known = На столе { dice-count }. Вы видите: { $dice }.
odds-blind = На столе { dice-count }, вы не видите ни одного.
refusal-no-review = У игры настоящими кубиками нет разбора: записано только, кто проиграл каждый раунд.

# Why there is no review.

refusal-no-such-game = По этой ссылке партии нет.
refusal-no-such-puzzle = Такой задачи нет.
refusal-no-review-yet = Разбор появится, когда партию доиграют до конца. До тех пор блефы остаются тайной.
refusal-game-too-long = Эта партия слишком длинная: сервер не успевает её разобрать.

# What a move was worth. A risk is the chance of losing a die, or a life, in that round.

in-ten =
    { $times ->
        [0] почти нулевой
        [10] почти стопроцентный
       *[other] { $times } из 10
    }
    .again = { in-ten }
    .cases =
        { $times ->
            [0] крайне редко
            [1] в 1 случае из 10
            [10] почти всегда
           *[other] в { $times } случаях из 10
        }
named-doubt = «Не верю!»
named-calza = «Ровно!»
named-wait = не говорить «Ровно!»
named-pass = пас
named-paso = пасо
named-reroll = переброс
named-showing = { $bid } (открыть: { $dice })
risk = риск потерять кубик — { $risk }
    .lives = риск потерять жизнь — { $risk }
cost = стоит { $cost } кубика
    .lives = стоит { $cost } жизни
better-move = лучше: { $move }
comparison = Риск потерять кубик: { $worse } — { $worse_risk }, { $better } — { $better_risk }.
    .lives = Риск потерять жизнь: { $worse } — { $worse_risk }, { $better } — { $better_risk }.
why-doubt = Слишком велик шанс, что заявленное — правда.
why-calza = Ставка слишком редко оказывается точной.
why-concede = Сдаться — значит проиграть наверняка, а проверка оставляет шанс.
why-caught = Более рискованный ход разоблачают сразу { $at_once }.
why-later = Более рискованный ход чаще приводит к беде позже, в том же раунде.
why-doubled = Напрасное «Не верю!» стоило бы двух жизней.
why-show = Если показать кубики, жизнь не теряет никто, а другой ход может отнять её у соперника.
why-stakes = Главное, что лучший ход может больше принести или дешевле обойтись.
why-level = Разница между ними невелика.
second-look = В том раунде был ход сильнее: { $move }.
