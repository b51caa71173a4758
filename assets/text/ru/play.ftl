### The game in plain lines. Words in `backticks` are typed as they stand, in every language.

play-welcome = Griffinlock. `help` перечислит команды, а `look` повторит описание.
play-goodbye = Сохранено. До встречи.
play-hint = Подсказка: `{ $command }`
play-unknown = Непонятно, что значит «{ $word }». Может быть, `{ $near }`?
play-usage = Так не получится. { $usage }
play-too-long = Строка длиннее { $n } { $n ->
        [one] байта
        [few] байт
       *[other] байт
    }, поэтому пропущена.
play-abandon-first = Уже идёт другая охота, вот она. `abandon` бросит её насовсем и начнёт ту, что вы просили.
play-next = `next` ведёт дальше.

## Rooms
play-room = { $name }, минута { $now }. Выбраться нужно не позже минуты { $limit }.
play-code = Код { $n }: { $label }.
play-room-rules = Ответ приходит только на верный код и идёт от { $min } до { $max } минут.
play-messages = Сообщений отправлено или запланировано: { $used } из { $n }.
play-par = У этой комнаты { $par }.
play-room-start = Составьте план: `send 1 at 0`, `try 2 at 5`. Потом ждите (`wait`) и откройте замок подходящим кодом (`open`).
play-sent = Код { $code } отправлен на минуте { $minute }{ $n ->
        [1] . Ответ может
        [few] , { $n } раза. Ответы могут
       *[other] , { $n } раз. Ответы могут
    } прийти с минуты { $from } по { $to }.
play-will-send = Код { $code } уйдёт на минуте { $minute }{ $n ->
        [1] . Ответ может
        [few] , { $n } раза. Ответы могут
       *[other] , { $n } раз. Ответы могут
    } прийти с минуты { $from } по { $to }.
play-tried = Код { $code } вы пробовали на минуте { $minute }.
play-will-try = Код { $code } вы попробуете на минуте { $minute }.
play-plan-empty = План пуст.
play-now = Идёт минута { $now }.
play-reply = На минуте { $minute } пришёл ответ.
play-silence = Телефон молчал с { $from } по { $to }, когда мог прийти ответ на код { $code }.
play-one-fits = Теперь подходит лишь один код. Вычислите его и откройте замок: `open`.
play-padlock-free = Замок снова свободен.
play-last-minute = Это последняя минута.
play-jammed = Замок заклинило, он освободится на минуте { $free }.
play-struck = Вычеркнуто: { $codes }.
pencilled-out = Код { $code } вычеркнут.
pencilled-in = Код { $code } снова в игре.
play-stars = Звёзды: { $n } из 3.
play-star-missed = Упущена звезда «{ $name }».
play-star-earned = Получена звезда «{ $name }».
play-was-unsafe = План мог подвести. Звёзды дают только за надёжный.

## Fights
play-fight = Ваш противник: { $monster }.
play-tactic = `{ $word }`: { $what }{ $cost ->
        [0] .
        [one] , тратит { $cost } единицу сил.
        [few] , тратит { $cost } единицы сил.
       *[other] , тратит { $cost } единиц сил.
    }
play-stamina = Силы: { $n } из { $of }.
play-shielded = Квен действует.
play-trapped = Ирдена хватит ещё на { $n } { $n ->
        [one] атаку
        [few] атаки
       *[other] атак
    }.
play-odds = Сейчас шанс победы при лучшей игре: { $chance }.
play-move-calm = Шанс: { $chance }.
play-move-enraged = В ярости: { $chance }.
play-move-then = Следом всегда «{ $name }».

## Items
play-coins = У вас { $coins }.
play-unopened = Ещё не открыт: { $pack }. Всего таких: { $n }.
play-item = { $name }, { $slot }, { $rarity } предмет: { $effects }. У вас: { $n }.
play-new-card = Новинка! { $card }
play-bare = Снаряжения на вас нет.
play-worn = На вас: { $items }.
play-coming-odds = Противник: { $monster }. Шанс победы при лучшей игре: { $chance }, а был { $before }.
play-ware = { $pack }, { $coins }. Шанс новинки: { $chance }. `buy { $words }`
play-entry = { $name }, звёзды: { $n } из 3. `{ $words }`

## The Hunt
play-purse = Акт { $act }. { $hp } из { $full } ОЗ, { $credit } { $credit ->
        [one] жетон
        [few] жетона
       *[other] жетонов
    }, { $coins }.
play-place = `go { $n }`: { $name }: { $figures }.
play-draft = { $pack }. { $n ->
        [1] Возьмите одну карту
        [one] Возьмите { $n } карту
        [few] Возьмите { $n } карты
       *[other] Возьмите { $n } карт
    } или деньги (`leave`): { $coins }.
play-offer = `take { $n }`: { $name }{ $about }.
play-offer-taken = { $n }: { $name }: уже взято.
play-leave = `leave` ведёт дальше.
play-map = Для каждого места указано, на какие тропы из него можно попасть.
play-map-place = Шаг { $step }, тропа { $lane }: { $name }. Тропы дальше: { $lanes }.

## What can be typed
play-help-tactics = Ваши ходы: { $words }.
verb-send = `send 2` отправляет код 2 сейчас, а `send 2 at 11` планирует отправку.
verb-try = `try 2 at 11` планирует попытку открыть замок.
verb-plan = `plan` повторяет план. `plan send 1 at 0, send 2 at 11` заменяет его, а `plan none` стирает.
verb-unplan = `unplan 2` убирает из плана всё, что касается кода 2.
verb-wait = `wait` ждёт следующего события, а `wait 5` — не дольше пяти минут.
verb-open = `open 2` сразу пробует открыть замок кодом 2. Можно ввести и четыре цифры кода, а `open` без кода берёт последний невычеркнутый.
verb-pencil = `pencil 2` вычёркивает код 2 в ваших заметках или возвращает его.
verb-verdict = `verdict` говорит, надёжен ли план и где он может подвести.
verb-turn = `turn` делает один ход в бою, который идёт сам.
verb-moves = `moves` перечисляет все приёмы чудовища.
verb-odds = `odds` называет шанс победы в бою, а в комнате — шанс каждого кода, как подсказку.
verb-review = `review` разбирает завершённый побег, бой или охоту.
verb-practise = `practise 3` возобновляет бой с хода 3, комнату с минуты 3 или оконченную охоту с шага 3.
verb-retry = `retry` начинает комнату или бой заново.
verb-next = `next` ведёт дальше.
verb-room = `room` ведёт в комнату. `room mill`, `room daily` и `room level 3` выбирают другую, как и `room` с кодом от друга.
verb-fight = `fight` ведёт в бой, а `fight harpy` выбирает противника.
verb-journal = `journal` перечисляет доступные комнаты и чудовищ, а также ваши звёзды.
verb-inventory = `inventory` перечисляет ваши вещи.
verb-unpack = `unpack` открывает набор, а `unpack all` — все сразу.
verb-wear = `wear chainmail` надевает предмет, а `wear best` — лучшее, что у вас есть.
verb-remove = `remove helmet` снимает предмет.
verb-gear = `gear chainmail buckler` надевает только это, а `gear none` снимает всё.
verb-shop = `shop` перечисляет наборы в продаже.
verb-buy = `buy fair rare` покупает такой набор.
verb-sell = `sell chainmail` продаёт один лишний экземпляр, а `sell spares` — все лишние.
verb-map = `map` перечисляет остаток акта, а `map 4` даёт шансы на шаге 4.
verb-go = `go 2` делает следующий шаг по тропе 2.
verb-take = `take 1` берёт первую карту или принимает первое предложение.
verb-leave = `leave` позволяет уйти, больше ничего не взяв. В комнате эта команда взламывает замок, если есть лом.
verb-hunt = `hunt` ведёт на Охоту, а `hunt` с любым текстом начинает охоту с таким сидом.
verb-abandon = `abandon` бросает эту охоту насовсем.
verb-campaign = `campaign` возвращает к кампании. Охота подождёт.
verb-hint = `hint` подсказывает, что делать сейчас. В комнате сначала даёт идею, потом план.
verb-look = `look` повторяет описание.
verb-help = `help` перечисляет, что можно ввести, а `help wait` объясняет одно слово.
verb-quit = `quit` сохраняет и закрывает игру.
verb-raven = `raven 3` посылает ворона сейчас, а `raven 3 at 5` планирует полёт.
play-flew = Ворон улетел с кодом { $code } на минуте { $minute }{ $n ->
        [1] {""}
       *[other] , копий: { $n }
    }. Ответ может прийти с минуты { $from } по { $to }.
play-will-fly = Ворон улетит с кодом { $code } на минуте { $minute }{ $n ->
        [1] {""}
       *[other] , копий: { $n }
    }. Ответ может прийти с минуты { $from } по { $to }.
play-raven-reply = На минуте { $minute } ворон принёс ответ.
play-tried-warm = Код { $code } вы пробовали на минуте { $minute }. Номер верного кода { $side }.
play-decision = Часы остановлены: решение за вами.
play-sure = Сейчас: { $sure }.
play-lost-the-way = Вы упустили верный шанс выбраться. `review` покажет, где именно.
verb-drink = `drink owl-tea` позволяет выпить зелье. Оно действует на следующем шаге.
play-potion = `drink { $id }`: { $name }: { $about }.
play-map-lair = В конце: { $name }.
play-toll = `leave` означает отказ. Его цена: { $price }.
play-copies = { $card } Только что выпало: { $n }.
play-opened = { $pack } открыт.
play-opened-many = Открыто наборов: { $n }.
play-code-name = { $n }
play-hint-more = Повторная команда `hint` раскроет больше, но лишит третьей звезды.
play-hint-all = Следующая команда `hint` раскроет весь план.
play-night = До восхода луны { $n } { $n ->
        [one] минута
        [few] минуты
       *[other] минут
    }.
play-moon-up = Луна взошла { $n } { $n ->
        [one] минуту
        [few] минуты
       *[other] минут
    } назад.
play-errand-packs = Вас ждут наборы: { $n }. `unpack all` откроет их.
play-errand-sell = Продайте лишнее командой `sell spares`, и денег хватит на команду `buy { $words }`. В этом наборе, скорее всего, будет новинка.
play-errand-buy = Вам по карману набор, где, скорее всего, будет новинка: `buy { $words }`.
play-errand-wear = Для этого боя у вас есть снаряжение получше. `wear best` наденет его.
play-gear-not-proved = Замена одного предмета шансов не добавит, но не доказано, что это снаряжение лучшее.
play-page = { $page }: найдено { $n } из { $of }.
play-found = Найдено: { $n }.
verb-collection = `collection charms` показывает раздел. Есть разделы `items`, `charms`, `monsters`, `rooms` и `schools`. Любые другие слова запускают поиск по всем разделам.
verb-bag = `bag 1` берёт первый предмет, но не надевает его.
play-lair-after = После этого шанс победы в логове: { $chance }.
play-better-bagged = В логове шанс { $worn } с ним и { $bagged } без него, так что лучше `bag { $n }`.
play-better-worn = В логове шанс { $worn } с ним и { $bagged } после `bag { $n }`.
play-abandoned = Охота брошена навсегда и в счёт не идёт.
play-odds-at-start = В начале боя лучшая игра давала { $chance }. Для шансов по ходу боя он слишком велик.
verb-time = `time` говорит, сколько осталось времени.
verb-codes = `codes` перечисляет коды комнаты.
verb-hp = `hp` говорит, сколько у вас здоровья.
verb-sum = `sum attack` показывает расчёт этого хода, а `sum` — всех ходов.
verb-school = `school` перечисляет школы, а `school cat` выбирает школу для следующей охоты.
verb-rank = `rank 2` выбирает ранг следующей охоты.
verb-settings = `settings` перечисляет настройки, а `settings verdict off` меняет одну.
play-time = Идёт минута { $now }, осталось { $n }.
play-padlock-ready = Замок свободен.
play-hp = У вас { $hp } из { $full } ОЗ.
play-place-ahead = Шаг { $step }, тропа { $lane }: { $name }: { $figures }.
play-map-ahead = `map { $n }` даёт шансы на шаге { $n }.
play-school = `school { $id }`: { $name }: { $rules }.
play-school-chosen = Школа следующей охоты: { $name }. `hunt` начинает её.
play-setting = `settings { $name } { $value }`. Возможные значения: { $values }.
play-not-text = В строке был байт не из UTF-8, поэтому она пропущена.
play-rest-is-open = Остальное вы решите, когда придут ответы.
play-chapter = { $title }, { $stars }. `{ $words }`
play-thawed = Замок оттаял.
play-signal-back = Связь вернулась.
play-no-phone = Телефона здесь нет.
play-jam = После неверной попытки замок освободится через { $n } { $n ->
        [one] минуту
        [few] минуты
       *[many] минут
    }.
play-one-try = Времени хватит только на одну попытку.
play-room-start-raven = Составьте план: `raven 1 at 0`, `try 2 at 5`. Потом ждите (`wait`) и откройте замок подходящим кодом (`open`).
play-room-start-tries = `open 2` пробует код, а `wait` ждёт, пока замок освободится.
play-raven-silence = Ворон ничего не принёс с { $from } по { $to }, когда мог прийти ответ на код { $code }.
play-yes = да д yes y
play-confirm-abandon = Охота пропадёт навсегда. Введите «да», чтобы бросить её, или что угодно другое, чтобы оставить.
play-confirm-hint = С подсказкой эта охота попадёт в отдельный список. Введите «да», чтобы взять её.
play-hint-cost = Теперь эта охота попадёт в отдельный список: с подсказками.
play-move-armor = Его защита: { $change }.
