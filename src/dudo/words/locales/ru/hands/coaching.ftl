# The reason for a suggested move. $chance is a percentage, written out already.

hand-advice-claim-held = Ровно это у вас и есть: кто не поверит, тот ошибётся.
hand-advice-claim-modest = У вас даже больше, так что заявка верна, а лишнего вы не выдаёте.
hand-advice-claim-forced = На честную заявку не хватает, придётся блефовать.
hand-advice-claim-bluff = Блеф: такую заявку перебить труднее, а сосед не знает наверняка, что в стаканчике.
hand-advice-claim-unseen = Вы не видели этих кубиков, поэтому объявите как можно меньше.
hand-advice-doubt-only = Объявлять больше нечего, так что другого хода нет.
hand-advice-doubt-unlikely = Если судить только по кубикам, стаканчик не дотягивает до такой заявки в { $chance } случаев.
hand-advice-doubt-read = Если судить только по кубикам, стаканчик не дотягивает до такой заявки лишь в { $chance } случаев, но по ходу игры выгоднее не поверить.
hand-advice-accept-likely = Скорее всего, вашего броска хватит: { $chance }.
hand-advice-accept-open = Вашего броска хватит лишь в { $chance } случаев, но можно и блефовать, а не верить ещё рискованнее.
hand-advice-accept-poker = Заявка похожа на правду, а со стаканчиком вы увидите кубики и сможете их перебросить.
hand-advice-pass = И «Не верю!», и свой бросок рискованнее, чем передать заявку следующему.
hand-advice-concede = Заявка вполне может быть верна, а сдавшись, вы потеряете только одну жизнь.
hand-advice-show = Покажите кубики: раунд закончится, а жизни вы не потеряете.
hand-advice-reroll-needed = На честную заявку пока не хватает. После такого переброса хватит в { $chance } случаев.
hand-advice-reroll-better = Объявлять можно уже сейчас, но такой переброс улучшит комбинацию в { $chance } случаев.
hand-advice-reroll-bluff = Это переброс для вида: остальные узнают только, сколько кубиков вы бросили.

# The review. `bluff` and the marks of doubts are worded as in Dudo.

mark-forced-lie = ложь поневоле
mark-poor-reroll = слабый переброс

hand-tally-claims = Заявки
hand-tally-bluffs = Блефы
hand-tally-forced_lies = Ложь поневоле
hand-tally-caught = Раскрыто
hand-tally-doubts = «Не верю!»
hand-tally-right_doubts = Из них верных
hand-tally-bad_doubts = Напрасных
hand-tally-missed_doubts = Упущенных
hand-tally-poor_rerolls = Слабые перебросы

hand-review-legend = У каждого хода показано, что лежало в стаканчике, а шансы — такие, какими их видел игрок. Ложь — не ошибка.
hand-review-true = правда
hand-review-false = неправда
hand-review-doubt = шанс оказаться правым — { $chance }
hand-review-pass = шанс, что это правда, — { $chance }
hand-review-aim = цель — { $hand } или старше, шанс — { $chance }
hand-review-aim-if-true = { hand-review-aim }, если заявка точна
hand-review-cup = В стаканчике
hand-review-move = Ход
hand-review-right = верно
hand-review-wrong = неверно
hand-review-seen = Вы видели
hand-review-claims = Заявка — { $hand }, на деле — { $held }.
hand-review-claims-held = Заявка — { $hand }, так и есть.
hand-habits =
    .lying = Заявок: { $claims }. Блеф: { $bluffs }. Ложь поневоле: { $forced_lies }. Раскрыто: { $caught }.
    .bad_doubts = Напрасных «Не верю!»: { $count }.
    .missed_doubts = Упущенных «Не верю!»: { $count }.
    .poor_rerolls = Слабых перебросов: { $count }.

# Hints. Each is worded from the field of `Hints` that it names.

hand-hint-standing = Шанс, что в стаканчике не меньше, если судить только по кубикам: { $chance }.
hand-hint-beating = Шанс, что у вас выпадет { $hand } или старше: { $chance }.
hand-hint-beating-poker = Если там ровно это, шанс, что после лучшего переброса у вас будет { $hand } или старше: { $chance }.
hand-hint-showing = Шанс выбросить 31 или 32, которые можно показать: { $chance }.
hand-hint-rerolls = Шанс, что выйдет { $hand } или старше, смотря что перебросить:
hand-hint-enough = на заявку всё равно хватит: { $chance }

# The same on the page, where there is room for two short lines.
hand-chance =
    .standing = по кубикам: { $chance }
    .beat = Шанс выбросить больше — { $chance }.
    .match = Шанс выбросить не меньше — { $chance }.
    .beat-if-true =
        Если это правда и вы возьмёте стаканчик,
        шанс перебить заявку — { $chance }.
    .match-if-true =
        Если это правда и вы возьмёте стаканчик,
        шанс собрать не меньше — { $chance }.
    .showing = Шанс выбросить 31 или 32 — { $chance }.
    .topping = Шанс, что сосед перебьёт, — { $chance }.
    .tap = Выберите кубики для переброса.
    .best-for-enough = Шанс обойтись без блефа — до { $best }.
    .best-for-better = Шанс улучшить комбинацию — до { $best }.
    .enough = Шанс обойтись без блефа — { $chance }.
    .better = Шанс улучшить комбинацию — { $chance }.
    .best = Лучший переброс даёт { $best }.
    .risk = Риск, что придётся блефовать, — { $chance }.
hand-named =
    .claim = заявка «{ $hand }»
    .reroll = переброс ({ $dice })
    .accept = взять стаканчик
    .doubt = «Не верю!»
    .pass = передать не глядя
    .concede = сдаться
    .show = показать кубики
hand-last-seen = { hand-review-seen }: { $dice }
