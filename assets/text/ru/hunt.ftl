### The Hunt.

## Setting out. A rank's line has at most 76 characters.
title-hunt = Охота · ранг { $rank }
hunt-pitch = Одна жизнь, один сид, около получаса. Комнаты отнимают жетоны и время, бои стоят крови, а три великих чудовища ждут восхода луны.
hunt-menu-resume = Продолжить охоту
hunt-menu-fresh = Новая охота
hunt-menu-daily = Охота дня
hunt-menu-seeded = Охота по сиду
hunt-menu-scores = Прошлые охоты
hunt-menu-campaign = Вернуться к кампании
title-hunt-seed = Охота по сиду
form-hunt-seed = Сид — это любой текст. С тем же сидом у друга будет та же охота.
field-seed = Сид
confirm-abandon = Охота «{ $seed }» ещё не окончена. Бросить её насовсем?
confirm-hint = Взять подсказку? Тогда эта охота попадёт в отдельный список: с подсказками.

## The map. A place's name has at most 22 characters, and what is said of it at most 50.
act-1 = Акт 1 · Топи
act-2 = Акт 2 · Чащоба
act-3 = Акт 3 · Вершины
map-seed = { $seed } · ранг { $rank }
place-room = Комната, { $n } { $n ->
        [one] код
        [few] кода
       *[other] кодов
    }
about-place-room = Выберетесь в срок — получите набор.
about-place-monster = За победу: набор, монеты и жетоны.
about-place-danger = Опасно. За победу: набор и талисман.
about-place-lair = Великое чудовище этого акта.
about-place-shop = Лечение, жетоны, вещи и талисманы.
about-place-camp = Время на одно дело: скажем, лечение или знак.
about-place-event = Сделка: хотите — берите, хотите — нет.
place-kind-monster = чудовище
place-kind-danger = опасное чудовище
place-kind-lair = великое чудовище
place-kind-event = событие
# One character each, all different, for a route on one line.
letter-room = К
letter-monster = ч
letter-danger = Ч
letter-lair = В
letter-shop = Л
letter-camp = П
letter-event = ?
# A place's figures share a line of 52 characters. Cheapest and fastest stand on it together.
prospect-fight = гибель { $death }, в среднем -{ $hp } ОЗ
prospect-plan = { $n } { $n ->
        [one] жетон
        [few] жетона
       *[other] жетонов
    }, до { $worst } мин
prospect-unsafe = надёжного плана нет; взлом отнимет { $n } ОЗ
# At most 76 characters each.
moon-down = До луны { $n } мин. ОЗ великого чудовища: -{ $percent }% (по { $each }% за минуту в запасе).
moon-up = Луна взошла { $n } мин назад. ОЗ великого чудовища: +{ $percent }% (по { $each }% за минуту).
coach-first-step = Выберите место ({ KEY("up") } { KEY("down") }). Рядом указаны потери при лучшей игре.
map-too-far = Шагнуть можно лишь в соседнее место. { KEY("left") } вернёт к нему.
map-unworn = { $item }: вещь в сумке, а взамен ничего не надето.
map-finish-first = Сначала закончите начатое. { KEY("map") } закроет карту.
next-in-hunt = { KEY("confirm") } продолжит охоту.
back-to-map = { KEY("map") } откроет карту: пора делать следующий шаг.
back-to-draft = Вас ждут карты из набора. { KEY("map") } вернёт к ним.
back-to-offers = Вас ждёт выбор. { KEY("map") } вернёт к нему.
back-to-room = Вас ждёт комната. { KEY("escape-tab") } вернёт в неё.
back-to-fight = Вас ждёт бой. { KEY("duel-tab") } вернёт к нему.
back-to-end = Эта охота окончена. { KEY("map") } покажет, как она прошла, { KEY("hunt") } начнёт новую.
interlude-room = Комнаты пока нет. Как войдёте в следующую, она появится здесь.
interlude-fight = Боя пока нет. Со следующим чудовищем вы сразитесь здесь.

## Drafts and the bag
coach-draft = { $n ->
        [1] Возьмите одну карту
        [one] Возьмите { $n } карту
        [few] Возьмите { $n } карты
       *[other] Возьмите { $n } карт
    } ({ KEY("confirm") }) или деньги ({ KEY("leave") }): { $coins }.
draft-owned = Это у вас уже есть.
draft-kept = ✓ Взята. Выберите другую карту.
draft-empty-slot = Вещи этого типа на вас нет.
draft-replaces = Сейчас надето: { $item }.
pane-bag = Сумка
pane-charms = Талисманы
bag-empty = Пока пусто. За комнаты и чудовищ дают наборы, из каждого вы берёте карту.
# At most 7 characters each.
bag-charm = Талисм.
bag-sign = Знак

## Places with offers. A story has at most 160 characters, an offer's name at most 26 and its price at most 12.
venue-shop = Лавка на колёсах
about-venue-shop = «Жетоны, сталь, мелкие чудеса, — говорит торговец. — Покойникам деньги не возвращаем». Каждого товара по одному.
venue-camp = Привал
about-venue-camp = Костёр, сухое бревно, Лютик настраивает лютню. Времени хватит на что-то одно.
venue-trophy = Добыча
about-venue-trophy = Чудовище копило всё, что снимало с путников понаряднее вас. Свободный карман у вас один, так что выбирайте.
venue-shrine = Голодное капище
about-venue-shrine = Чаша идола вся в пятнах, и это не вино. Кто подольёт, тот без подарка не уйдёт.
venue-ferryman = Паромщик
about-venue-ferryman = От дочки с весны ни весточки, и он щедро заплатит за пару звонков с вашего телефона.
venue-pedlar = Коробейник
about-venue-pedlar = Один запечатанный набор, с воза упал. Коробейник божится, что на просвет не смотрел.
venue-spring = Целебный источник
about-venue-spring = Кто полежит в нём подольше, тот встанет крепче прежнего. Но пока вы отмокаете, луна ждать не будет.
venue-barrow = Разрытый курган
about-venue-barrow = Здесь что-то похоронили со всем его добром. Лаз узкий и утыкан зубами.
venue-hermit = Отшельник
about-venue-hermit = От мира он отрёкся, а от мирских монет — нет. За горсточку покажет, как правильно складывать пальцы.
venue-courier = Заплутавшая курьерша
about-venue-courier = Выведите её на тракт, и она отсыплет вам телефонных жетонов за счёт конторы.
venue-witch = Деревенская ведьма
about-venue-witch = Деньги ей ни к чему, зато сестре надо высказать очень многое. За звонки платит талисманами.
offer-leave = Идти дальше
offer-taken = Ваш выбор: { $what }.
offer-sold = продано
price-free = даром
boon-sign = Знак { $sign }
boon-heal = Лечение на { $n } ОЗ
boon-vigour = +{ $n } ОЗ насовсем
about-boon-pack = Из пяти его карт вы возьмёте одну.
about-boon-credit = Каждое сообщение стоит жетон. Чем их больше, тем скорее побег.

## Traits. The word stands before a monster's name, and has at most 9 characters.
mark-ironhide = панцирь
mark-ashen = пепел
mark-thorny = шипы
mark-leeching = пиявка
mark-ghostly = призрак
mark-savage = лютость

## Charms. A name has at most 20 characters.
charm-carrier-pigeon = Почтовый голубь
charm-goose-grease = Гусиный жир
charm-tuning-fork = Камертон
charm-sand-glass = Песочные часы
charm-penny-stamp = Грошовая марка
charm-crowbar = Лом
charm-cockerel-feather = Петушиное перо
charm-copper-mail = Медная кольчужка
charm-four-leaf = Счастливый клевер
charm-toll-purse = Кошель мытаря
charm-trophy-hook = Крюк для трофеев
charm-hearth-stone = Камень из очага
charm-wolf-tooth = Волчий клык
charm-amber-bead = Янтарная бусина
charm-whetstone = Оселок
charm-fire-opal = Огненный опал
charm-spider-silk = Паучий шёлк
charm-storm-feather = Перо буревестника
charm-moon-pearl = Лунная жемчужина
charm-guild-seal = Печать гильдии

## Hints: one line of at most 76 characters.
advice-go = Подсказка: идите по тропе { $n }, там { $place }.
advice-take = Подсказка: выберите «{ $what }».
advice-coins = Подсказка: берите монеты.
advice-leave = Подсказка: идите дальше.
advice-plan = Подсказка: в этом плане лучший баланс жетонов и минут.
advice-open = Подсказка: откройте замок кодом { $code }.
advice-wait = Подсказка: пусть часы идут.
advice-go-on = Подсказка: продолжайте.

## The end, and replays. Each line has at most 76 characters.
title-hunt-won = Луна заходит · { $score } { $score ->
        [one] очко
        [few] очка
       *[other] очков
    }
title-hunt-lost = Тут охоте и конец · { $score } { $score ->
        [one] очко
        [few] очка
       *[other] очков
    }
chronicle = В боях удача дала { $gave } ОЗ и отняла { $took }. Ваши ошибки стоили { $cost } ОЗ.
regret = -{ $hp } ОЗ: { $monster }, ход { $turn }. { $played }, а лучше — { $best }.
regret-room = -{ $hp } ОЗ: комната в акте { $act }. Замок пришлось взломать.
hunt-result = Griffinlock: { $outcome ->
       *[won] победа
        [lost] гибель на шаге { $step }
    }, { $score } { $score ->
        [one] очко
        [few] очка
       *[other] очков
    }, ранг { $rank }{ $hints ->
       *[no] {""}
        [yes] , с подсказками
    }
share-route = Маршрут: { $route }
coach-share = В самом конце — три строки для друга. Выделите их, удерживая Shift.
hunt-replay-kept = Запись: { $file }
replay-at = Запись { $n }/{ $of } · { $pace } · далее: { $next }
replay-paused = пауза
replay-over = Запись окончена. { KEY("quit") } — выход.
next-hunt-over = { KEY("confirm") } — как прошла охота.
thinking = Думаю…
route-legend = К комната · ч чудище · Ч опасное · В логово · П привал · Л лавка · ? событие

## Schools, powers, potions, gambles and tempering
title-school = Выберите школу
school-plain = Ни в бою, ни в комнатах ничего не меняется.
school-credit = в начале { $n } { $n ->
        [one] жетон
        [few] жетона
       *[other] жетонов
    }
coach-school = Каждая школа меняет одно правило боя и одно правило комнат.
bag-potion = Зелье
pane-charm-places = Талисманы { $n }/{ $of }
place-rumour = Слухи
about-rumour = Одно из двух, с равными шансами: { $one } или { $other }.
rumour-either = { $one } или { $other }
about-place-monster-unpaid = Победа приносит монеты и жетоны.
room-failing = провал: -{ $n } ОЗ
prospect-costs = в среднем -{ $hp } ОЗ, гибель { $death }
prospect-unsure = побег не гарантирован; взлом отнимет { $n } ОЗ
coach-aims = Верный побег: { $ways }. Провал: { $n ->
        [0] без потерь
       *[other] -{ $n } ОЗ
    }.
coach-no-aims = На верный побег жетонов не хватает. Провал отнимет { $n } ОЗ.
moon-sleep = До луны { $n } мин. Придёте в логово рано — дары чудовища будут спать.
power-sleeps = Дар «{ $name }» спит, пока в запасе от { $n } мин
power-always = Дар «{ $name }» спит
power-never = Дар «{ $name }» никогда не спит
power-awake = { $name }: { $effects }.
title-potions = Зелье на следующий шаг: { $place }
potions-none = У вас нет зелий.
potions-without = Без зелья
potion-drunk = Выпито: { $potion }. Действует один шаг.
potion-for-a-step = на один шаг: { $effects }
advice-drink = Подсказка: сначала выпейте зелье «{ $potion }».
advice-send = Подсказка: отправьте { $codes }.
advice-raven = Подсказка: пошлите ворона с { $codes }.
advice-unplan = Подсказка: отмените запланированное.
boon-minutes = Фора в { $n } мин
boon-discard = Бросить: { $charm }
boon-nothing = Отдать, что просят
gamble = шанс { $chance }%
gamble-or-lose = шанс { $chance }%, иначе потеря: { $loss }
gamble-lost = Не повезло.
gamble-lost-more = Не повезло. Потеря: { $loss }.
sequel = это аукнется после логова
offer-toll = Отказаться
offer-keep-old = Оставить прежние
tempers = закалка: { $effect }
tempered = Закалка { $n } из { $of }: всего { $effect }.
card-tempers = закалка
card-lost = потеряна
draft-no-use = Эти карты вам не помогут. { KEY("confirm") } — взять монеты.
charm-fired = ✦ { $charm } { $gain }.
second-phase = ФАЗА 2
log-second-phase = { $monster } принимает второй облик! Лишний урон пропадает.
log-side-blow = Урон { $n }. { $monster }: { $left }.
log-strain = Это стоит вам { $n } ОЗ.
preview-deals = урон { $n }, { $rest }
chip-streak = серия ×{ $n }
chip-counter = +{ $n } к атаке
fight-costs = цена { $hp } ОЗ, { $chance }
score-sum = Очки: { $parts } = { $score }
score-places = { $n } за путь
score-lairs = { $n } за логова
score-win = { $n } за победу
score-left = { $n } за ОЗ, монеты и жетоны
score-rank = { $n } за ранг
rank-opened = Открыт { $rank }
kit-carried = При себе: { $things }.
scores-list = Редакция { $edition }
scores-repeat = знакомый сид
list-schools = Школы
list-charms = Талисманы
list-potions = Зелья
list-events = События
list-ranks = Ранги
aim = { $minute } мин за { $n } { $n ->
        [one] жетон
        [few] жетона
       *[other] жетонов
    }
ending-no-sure-way = Ни один ход не лишил вас верного побега.
draft-tempers = Второй экземпляр усилит тот, что на вас.
offer-needs-swap = Мест для талисманов нет: один придётся бросить.
offer-dropped = Брошено: { $what }.
offer-given = Вы отдаёте, что просят.
gamble-won = Повезло! Награда: { $what }.
power-wakes = Дар «{ $name }» не спит: нет { $n } мин запаса
offer-lair = { $monster } сейчас и без зелья: ваш шанс { $now }.
offer-lair-after = { $monster } сейчас и без зелья: шанс { $now }, а после этого { $then }.
offer-lair-drunk = { $monster } сейчас: ваш шанс { $now }, а с этим зельем { $then }.
moves-more = ▼ ещё { $n }
wear-or-bag = Следующее логово, если войти сейчас: { $monster }
wear-or-bag-odds = победа { $chance }, потери { $hp } ОЗ
wear-it = Надеть
bag-it = Убрать в сумку
item-bagged = В сумке: { $item }.
refusal-potion-wasted = Это зелье ничего не даст ни на одном из ближайших шагов.
refusal-not-an-item = В сумку можно убрать только предмет.
prospect-unknown = слишком велико для расчёта
