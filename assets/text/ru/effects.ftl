### What items, charms, traits and ranks do. `effect-QUANTITY-KIND` is optional: without it, `effect-any-KIND` is used.
# An `Effect` has one message, `effect-` and its name in kebab case. It says what the effect does, and gives it no title.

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
effect-bulwark = блок не пробить
effect-scorch = жжёт огнеупорных
effect-muse = слушая, держите блок
effect-opens-shielded = бой начинается с Квеном: он стоит сил, но не хода
effect-long-trap = Ирден держится на атаку дольше
effect-light-aard = Аард стоит 1 ед. сил
effect-reply-time-less = ответы приходят на { $n } { $n ->
        [one] минуту
        [few] минуты
       *[other] минут
    } раньше
effect-jam-percent = время заклинивания замка: { $n }% от обычного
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
effect-prices-percent = следующие лавки просят { $n }% цены
effect-accuracy-less = -{ $n }% к меткости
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
effect-moon-bonus-percent = минуты в запасе ослабляют великое чудовище с силой { $n }%
effect-healing-percent = лечение на привале и в конце акта: { $n }%
effect-monster-hp-percent = ОЗ чудовища: { $n }%
effect-monster-might-percent = сила ударов: { $n }%
effect-monster-defense-more = +{ $n } к защите
effect-monster-defense-less = -{ $n } к защите
effect-monster-fire-least = урон от огня не ниже { $n }%
effect-monster-fire-more = +{ $n }% урона от огня
effect-monster-fire-none = огонь не берёт
effect-riposte-more = атака под его слабейший удар стоит { $n } ОЗ
effect-draining = его слабейший удар отнимает силы
effect-elusive = при его слабейшем ударе трудно попасть
effect-teach = даёт знак { $sign }
effect-any-more = { $what }: +{ $n }
effect-any-less = { $what }: -{ $n }
effect-any-percent = { $what }: { $n }%
effect-any-least = { $what }: не меньше { $n }
effect-any-none = { $what }: до минимума
when-room-opened = каждая открытая комната
when-minute-saved = каждая сбережённая в комнате минута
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
rank-plain = Ранг { $n }: без усложнений. Победа открывает следующий ранг.
rank-first-hardship = Ранг { $n }: { $hardship }.
rank-more-hardship = Ранг { $n }: как ранг { $before }, и { $hardship }.
quantity-hp = ОЗ
quantity-defense = защита
quantity-weapon = оружие
quantity-accuracy = меткость
quantity-igni = прибавка к Игни
quantity-block = блок
quantity-ward = защита от магии
quantity-stamina = силы
quantity-pierce = пробитие
quantity-critical = двойные удары
quantity-dodge = уворот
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
effect-hp-less = -{ $n } ОЗ
effect-weapon-less = -{ $n } к оружию
effect-defense-less = ваша защита ниже на { $n }
effect-stamina-less = -{ $n } ед. сил
effect-block-percent = сила блока { $n }%
effect-streak-more = +{ $n } к атаке за попадание в серии, до двух раз
effect-opening-more = +{ $n } к атаке, пока враг не бьёт
effect-rested-more = +{ $n } к атаке при полных силах
effect-spent-more = +{ $n } к атаке, когда сил нет
effect-shielded-more = +{ $n } к атаке под Квеном
effect-trap-blow-percent = удары в Ирдене: { $n }% урона
effect-critical-blow-percent = двойные удары: { $n }% урона
effect-flame-percent = сила Игни { $n }%
effect-trap-igni-more = +{ $n } к Игни, пока активен Ирден
effect-igni-hp-more = Игни обжигает вас на { $n }
effect-attack-hp-more = каждая атака стоит вам { $n } ОЗ
effect-quen-percent = сила Квена { $n }%
effect-guard-blow-more = блок удара ранит на { $n }
effect-listen-blow-more = песня ранит на { $n }
effect-aard-blow-more = Аард ранит на { $n }
effect-axii-blow-more = Аксий ранит на { $n }
effect-text-cost-percent = цена сообщений { $n }%
effect-group-more = кодов в сообщении больше на { $n }
effect-ravens-more = +{ $n } даровой ворон, если в комнате меньше 4 сообщений
effect-frozen-more = замки оттаивают на { $n } мин позже
effect-break-out-hp-percent = цена взлома { $n }%
effect-asleep-more = спящих даров у великого чудовища: +{ $n }
effect-most-asleep-less = последний дар великого чудовища не спит никогда
effect-charm-places-less = мест для талисманов меньше на { $n }
effect-potion-places-less = мест для зелий меньше на { $n }
effect-potion-places-more = мест для зелий больше на { $n }
effect-tempering-percent = сила закалки { $n }%
effect-tempering-none = закалка недоступна
effect-monster-fire-percent = урон от огня { $n }%
effect-quen-charges = разбитый Квен готовит атаку после блока
effect-dodge-charges = уворот готовит атаку после блока
effect-guarded-axii = Аксий не мешает держать блок
effect-winded = в начале боя сил на 1 меньше
effect-warm = замки с одним кодом говорят «больше» или «меньше»
effect-salvage = взлом сохраняет 3 карты и половину монет
effect-no-healer = в лавках не лечат
effect-crushing = его сильнейший удар пробивает блок
effect-per = { $effect } за { $each }, до { $most }
held-wounds = { $n } недостающих ОЗ
when-won-within = победа за { $n } ходов или быстрее
when-reply-read = каждый ответ
when-text-sent = каждое сообщение
when-sign-cast = каждый Игни или другой знак в выигранном бою
when-blow-blocked = каждый удар, принятый на щит в выигранном бою
when-potion-drunk = каждое зелье
then-vigour = даёт { $n } ОЗ насовсем
then-minutes = возвращает { $n } мин
then-hurt = стоит { $n } ОЗ
effects-and = { $first } и { $second }
held-credit = { $n ->
        [1] каждый жетон
        [one] { $n } жетон
        [few] каждые { $n } жетона
       *[many] каждые { $n } жетонов
    } в запасе
held-coins = { $n } { $n ->
        [one] монету
        [few] монеты
       *[many] монет
    } в кошеле
held-signs = { $n ->
        [1] выученный знак
        [one] { $n } выученный знак
        [few] { $n } выученных знака
       *[many] { $n } выученных знаков
    }
held-charms = { $n ->
        [1] талисман
        [one] { $n } талисман
        [few] { $n } талисмана
       *[many] { $n } талисманов
    }
quantity-streak = атака за серию
quantity-opening = атака по открытому врагу
quantity-rested = атака при полных силах
quantity-spent = атака без сил
quantity-shielded = атака под Квеном
quantity-trap-blow = удары в Ирдене
quantity-critical-blow = урон двойных ударов
quantity-flame = сила Игни
quantity-trap-igni = Игни в Ирдене
quantity-igni-hp = ожог от Игни
quantity-attack-hp = цена атаки
quantity-quen = Квен
quantity-guard-blow = урон блока
quantity-listen-blow = урон песни
quantity-aard-blow = урон Аарда
quantity-axii-blow = урон Аксия
quantity-text-cost = цена сообщения
quantity-group = коды в сообщении
quantity-ravens = вороны
quantity-frozen = минуты льда
quantity-asleep = спящие дары
quantity-most-asleep = дары, способные уснуть
quantity-charm-places = места для талисманов
quantity-potion-places = места для зелий
quantity-tempering = закалка

## What a boon would do for the witcher as he stands.

forecast-own = Для вас сейчас: { $changes }.
forecast-fight = Против врага «{ $monster }»: { $changes }.
forecast-stays = { $what } по-прежнему { $n }
forecast-block-stays = блок по-прежнему { $n }: четверть удара проходит всегда
forecast-no-magic = у него нет магии
forecast-all-magic = все его удары магические, защита им не помеха
measure-hp = ОЗ
measure-powers-asleep = спящих сил
measure-camp-heals = привал лечит
measure-stamina = выносливость
measure-attack = атака
measure-hit-chance = шанс попасть
measure-igni = Игни
measure-worst-blow = худший удар
measure-worst-magic = худшая магия
measure-blocked = блок
measure-absorbed = Квен держит
exception-has = Это у вас уже есть: { $effect }.
exception-this-shop = В этой лавке цены не изменятся.
exception-no-rooms = В этом акте комнат впереди нет.
exception-rooms = Изменит комнат впереди в этом акте: { $n } из { $of } ({ $what }).
exception-dodge = Даже при увороте удар наносит { $n }.
