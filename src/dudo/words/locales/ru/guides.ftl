# What every game's guide says.

guide-play = Игра за две минуты
guide-lesson = Сыграть раунд с подсказками
guide-tips = Советы
guide-questions = Частые вопросы
guide-names = Одна игра, много имён
example = в примере
    .refused = нельзя
    .order = Порядок мест: { $names }.
guide-yours = Ваши правила: { $rules }
guide-in-play = действует

effect-seating = Не поверить можно только предыдущему, поэтому жеребьёвка меняет, кого вам придётся читать.
effect-first_player = Благодаря жребию начинает не всегда хозяин стола.
