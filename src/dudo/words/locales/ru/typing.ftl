# What can be typed for each, separated by commas.
# No single letter may look like a Latin one that means another move, as р and с do.

typed-doubt = н, не верю, дудо
typed-calza = ровно, кальса
typed-pass = п, пас, пасо
typed-reroll = б, переброс, перебросить
typed-show = открыть, открываю, о
typed-palifico = палифико
typed-no-palifico = без палифико
typed-yes = д, да
typed-no = н, нет
typed-quit = выйти, выход
typed-hint = совет, подсказка
typed-help = помощь

# Other names of faces and numbers than those that the game itself uses, as WORD=NUMBER.
typed-faces =
    единицу=1, единичка=1, единички=1, единичек=1, джокер=1, джокера=1, джокеров=1, туз=1, туза=1,
    тузов=1, звезду=1, двойку=2, тройку=3, четвёрку=4, пятёрку=5, шестёрку=6, семёрку=7,
    восьмёрку=8, девятку=9, десятку=10, нуль=0, ноля=0, нолей=0
typed-quantities = одну=1

# What cannot be read, and why.

unreadable-move = «{ $typed }» — это не ход.
unreadable-bid = «{ $typed }» — это не ставка. Назовите количество, затем грань: 4x5 или «четыре пятёрки».
unreadable-run-together = В «{ $typed }» непонятно, где кончается количество и начинается грань. Поставьте между ними x или пробел: 4x5.
unreadable-half-a-bid = «{ $typed }» — это только половина ставки. Назовите количество, затем грань: 4x5 или «четыре пятёрки».
unreadable-dice = «{ $typed }» — это не список кубиков. Перечислите грани: 6,6,2.
unreadable-face = «{ $typed }» на этих кубиках нет: грани бывают от 1 до { $sides }.
unreadable-split = «{ $typed }» можно прочесть и как { $one }, и как { $other }. Поставьте запятую после каждого кубика.
