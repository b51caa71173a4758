### What items, charms, traits and ranks do. `effect-QUANTITY-KIND` is optional: without it, `effect-any-KIND` is used.

effect-hp-more = +{ $n } ОЗ
effect-defense-more = +{ $n } к защите
effect-weapon-more = +{ $n } к оружию
effect-accuracy-more = +{ $n }% к меткости
effect-igni-more = +{ $n } к Игни
effect-block-more = +{ $n } к блоку
effect-ward-more = урон от магии -{ $n }
effect-stamina-more = +{ $n } ед. сил
effect-pierce-more = пробивает { $n }% защиты
effect-critical-more = { $n }% ударов двойные
effect-dodge-more = уворот от { $n }% ударов
effect-counter-more = +{ $n } к атаке после блока
effect-reach = достаёт летящих
effect-parry = без ответных ударов
effect-stagger = удар прерывает, как Игни
effect-siphon = попадание даёт 1 ед. сил
effect-second-wind = блок даёт 1 ед. сил
effect-steadfast = силы не отнять
effect-bulwark = блокирует неблокируемое
effect-scorch = жжёт огнеупорных
effect-muse = блок, пока слушаете
effect-opens-shielded = бой начинается с Квеном: он стоит сил, но не хода
effect-long-trap = Ирден держится на атаку дольше
effect-light-aard = Аард стоит 1 ед. сил
effect-reply-time-less = ответы приходят на { $n } { $n ->
        [one] минуту
        [few] минуты
       *[other] минут
    } раньше
effect-jam-percent = замок клинит лишь на { $n }% обычного времени
effect-latest-reply-less = самый поздний ответ приходит на { $n } { $n ->
        [one] минуту
        [few] минуты
       *[other] минут
    } раньше
effect-night-more = каждая ночь на { $n } { $n ->
        [one] минуту
        [few] минуты
       *[other] минут
    } длиннее
effect-free-sends-more = в каждой комнате { $n } { $n ->
        [one] сообщение
        [few] сообщения
       *[other] сообщений
    } даром
effect-prices-percent = в лавках просят { $n }% обычной цены
effect-accuracy-less = -{ $n }% к попаданию
effect-night-less = каждая ночь на { $n } { $n ->
        [one] минуту
        [few] минуты
       *[other] минут
    } короче
effect-break-out-hp-none = взлом не отнимает ОЗ
effect-leave-minutes-more = взлом доступен сразу и занимает { $n } { $n ->
        [one] минуту
        [few] минуты
       *[other] минут
    }
effect-moon-bonus-percent = минуты в запасе ослабляют великое чудовище на { $n }% обычного
effect-healing-percent = привалы и конец акта лечат на { $n }% обычного
effect-monster-hp-percent = ОЗ чудовища: { $n }%
effect-monster-might-percent = сила ударов: { $n }%
effect-monster-defense-more = +{ $n } к защите
effect-monster-defense-less = -{ $n } к защите
effect-monster-fire-least = огонь берёт хотя бы на { $n }%
effect-monster-fire-more = +{ $n }% от огня
effect-monster-fire-none = огонь не берёт
effect-riposte-more = атака под самый слабый удар стоит { $n } ОЗ
effect-draining = самый слабый удар отнимает силы
effect-elusive = во время самого слабого удара трудно попасть
effect-teach = даёт знак { $sign }
effect-per-credits = { $effect } за { $n } { $n ->
        [one] жетон
        [few] жетона
       *[other] жетонов
    } в запасе, всего до +{ $most }
effect-any-more = { $what }: +{ $n }
effect-any-less = { $what }: -{ $n }
effect-any-percent = { $what }: { $n }%
effect-any-least = { $what }: не меньше { $n }
effect-any-none = { $what }: до минимума
when-room-opened = каждая открытая комната
when-minute-saved = каждая минута, сбережённая в комнате,
when-fight-won = каждая победа
when-won-losing-at-most = победа ценой не больше { $n } ОЗ
then-coins = приносит ещё { $n } { $n ->
        [one] монету
        [few] монеты
       *[other] монет
    }
then-credit = приносит ещё { $n } { $n ->
        [one] жетон
        [few] жетона
       *[other] жетонов
    }
then-heal = лечит { $n } ОЗ
then-wound = отнимает { $n } ОЗ у следующего чудовища
then-picks = даёт взять ещё { $n } { $n ->
        [one] карту
        [few] карты
       *[other] карт
    }
rank-plain = Ранг { $n }: без лишений. Победа открывает следующий ранг.
rank-first-hardship = Ранг { $n }: { $hardship }.
rank-more-hardship = Ранг { $n }: как ранг { $before }, и { $hardship }.
quantity-hp = ОЗ
quantity-defense = защита
quantity-weapon = оружие
quantity-accuracy = шанс попасть
quantity-igni = прибавка к Игни
quantity-block = блок
quantity-ward = оберег
quantity-stamina = силы
quantity-pierce = пробитие
quantity-critical = двойные удары
quantity-dodge = уклонение
quantity-counter = контрудар
quantity-reply-time = время ответа
quantity-latest-reply = самый поздний ответ
quantity-jam = заклинивание
quantity-free-sends = бесплатные сообщения
quantity-break-out-hp = цена взлома
quantity-leave-minutes = время взлома
quantity-night = ночь
quantity-moon-bonus = польза от минут в запасе
quantity-prices = цены
quantity-healing = лечение
quantity-monster-hp = ОЗ чудовища
quantity-monster-might = удары чудовища
quantity-monster-defense = защита чудовища
quantity-monster-fire = урон от огня
quantity-riposte = ответный удар
