# The account of a game.

cup-told-accept = { $name } берёт стаканчик
cup-told-pass = { $name } передаёт стаканчик не глядя: { $hand }
cup-told-concede = { $name } сдаётся, стаканчик не поднимают
cup-told-show = { $name } показывает кубики
cup-told-reroll = { $name } перебрасывает { dice-count }
    .open = { $name } перебрасывает { $dice }
cup-told-lifted = В стаканчике: { $dice }
cup-told-exact = Заявка — { $claim }, и в стаканчике именно это. Заявка верна.
cup-told-true = Заявка — { $claim }, а в стаканчике даже больше: { $found }. Заявка верна.
cup-told-false = Заявка — { $claim }, а в стаканчике { $found }. Это был блеф.
cup-told-reverse = 31 разворачивает ход игры. Никто не теряет жизнь.
cup-told-social = 32 — фант для всех. Никто не теряет жизнь.
    .forfeit = Со всех фант: { $forfeit }

cup-move-accept = взять стаканчик
cup-move-pass = передать стаканчик не глядя
cup-move-concede = сдаться
cup-move-show = показать кубики
cup-move-reroll = перебросить { $dice }

# Playing in the terminal.

cup-play-help =
    .mia = Заявка — например, 65 или «дубль троек»; «порядок» — старшинство комбинаций, «?» — ваши ходы, «выйти» — выход.
    .poker = Заявка — например, КК99 или «пара королей»; «порядок» — старшинство комбинаций, «?» — ваши ходы, «выйти» — выход.
cup-play-least = Наименьшая заявка — { $hand }.
cup-play-standing = Вам объявили: { $hand }.
cup-play-topping = Шанс, что следующий игрок перебьёт заявку: { $claims }
cup-play-more-rerolls = Все варианты покажет слово «совет».
cup-play-can =
    .accept = в = взять стаканчик
    .concede = «сдаюсь» = сдаться
    .doubt = н = Не верю!
    .pass = п = передать не глядя
    .reroll = «б 9 В» перебрасывает эти кубики, «оставить К К» — остальные
    .show = «показать» = показать кубики
    .order = «порядок» = старшинство

cup-order = Комбинации, от младшей к старшей
    .plain = Простые
    .double = Дубли
    .pair = Пара
    .two-pairs = Две пары
    .three = Тройка
    .straight = Стрит
    .full-house = Фулл-хаус
    .four = Каре
    .five = Пять одинаковых
    .poker = Грани по старшинству: 9 10 J Q K A, или 9 10 В Д К Т. Сначала сравнивают большую группу или старшую пару. Остальные кубики не считаются.

rules-of-dudo-hand-game = Игры с комбинациями: один стаканчик идёт по кругу, и у кого он, тот объявляет комбинацию
