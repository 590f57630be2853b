# Hints and the review. $chance is a percentage, written out already.

advice-bid-certain = Для этой ставки хватает кубиков, которые вы видите.
advice-bid-likely = Скорее всего, такая ставка сыграет: { $chance }.
advice-bid-open = Шансы неплохие, { $chance }, а решать придётся следующему.
advice-bid-bluff = Блеф: по вашим кубикам шанс — { $chance }, но другие этого не знают.
advice-bid-show = Открытые кубики останутся, остальные вы перебросите; тогда шанс ставки — { $chance }.
advice-doubt-certain = На такую ставку просто не хватит кубиков.
advice-doubt-unlikely = Скорее всего, ставка не сыграет: { $chance }.
advice-doubt-cornered = Шанс оказаться правым — всего { $chance }, но у любого повышения он не выше.
advice-doubt-read = По одним вашим кубикам шанс оказаться правым — { $chance }, но ход торговли похож на блеф.
advice-doubt-paso = Пять случайных кубиков не складываются в пасо в { $chance } случаев.
advice-calza = Шанс, что ставка точная, — { $chance }, и сейчас риск того стоит.
advice-wait = Шанс, что ставка точная, — { $chance }, и сейчас риск того не стоит.
advice-pass = Пас ничего не стоит, а решать придётся следующему.
advice-paso-true = У вас и правда пасо: кто не поверит, проиграет.
advice-paso-bluff = Блеф: пасо у вас нет, но и следующий рискует, если не поверит.
advice-reroll = Новый бросок, скорее всего, будет полезнее этих кубиков.
advice-palifico-yes = Без джокеров полные стаканчики значат меньше.
advice-palifico-no = Обычный раунд вам сейчас выгоднее.

mark-bluff = блеф
mark-bad-doubt = напрасное «Не верю!»
mark-missed-doubt = упущенное «Не верю!»

tally-claims = Ставки
tally-bluffs = Блефы
tally-caught = Из них раскрыто
tally-doubts = «Не верю!»
tally-right_doubts = Из них верных
tally-bad_doubts = Напрасных
tally-missed_doubts = Упущенных

review-legend = Рядом с ходом — шанс оказаться правым, каким его видел игрок. Блеф — не ошибка.
review-chart = Кубики по раундам
    .lives = Жизни по раундам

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
