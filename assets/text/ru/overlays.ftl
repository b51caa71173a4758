### Windows over the tabs. Lines that stand alone have at most 76 characters.

key-unbound = Здесь эта клавиша не действует. Нажмите { KEY("help") }, чтобы увидеть список.
seed-ignored = У этого профиля свои броски костей. Сид нужен лишь новым профилям.
save-failed = Не удалось сохраниться: { $cause }. Можно играть дальше: игра попробует ещё раз.
save-side-failed = Игра сохранена, но соседний файл записать не удалось: { $cause }.
save-works-again = Сохранение снова работает. Ничего не пропало.
title-alert = Внимание
title-confirm = Вы уверены?
title-finale = Конец
form-bad-value = { $label }: ожидается { $expected }.
field-file = Файл
field-name = Имя

## Endings

won = Ваша награда: { $rewards }.
won-nothing = Ни наград, ни потерь.
reward-chapter = Открыта глава { $n }!
reward-finale = Вы прошли кампанию!
next = { KEY("confirm") } ведёт дальше: { $place }.
next-or-packs = { KEY("confirm") } ведёт дальше: { $place }. Или сначала к наборам: { KEY("open-pack") }.

## Verdicts and deductions. A code is shown as a number.

verdict-safe = План надёжен: побег не позже минуты { $worst }, в среднем { $mean }; { $n } { $n ->
        [one] сообщение
        [few] сообщения
       *[many] сообщений
    }.
verdict-unsafe = Ненадёжно: шанс выбраться, не гадая, — { $chance }.
failure-silent = Допустим, верен код { $code }, а к минуте { $limit } ответа нет. Но так же было бы и с кодом { $rival }.
failure-alike = Допустим, верен код { $code } и { $n ->
        [1] ответ приходит на минуте
       *[other] ответы приходят на минутах
    } { $replies }. Но то же мог дать и код { $rival }.
failure-jammed = Допустим, верен код { $code }. Вы узнаете это на минуте { $known }, но замок клинит до минуты { $free }, а крайний срок наступит на минуте { $limit }.
# At most 56 characters each.
fit-fits = Код { $code } мог дать именно такие ответы.
fit-unexplained = Код { $code } не мог дать ответ на минуте { $minute }.
fit-overdue = На код { $code } ответили бы к минуте { $minute }.
fit-refused = Код { $code } не подошёл к замку на минуте { $minute }.
no-failing-world = План был надёжен: он не подвёл бы ни в каком случае.
title-failure = Если верен код { $code }
still-fitting = Ещё не исключены: { $codes }.
locked-in = Время вышло, вы заперты. Подходят: { $codes }.

## A room's ending

title-escaped = На свободе
title-lucky = Просто повезло
ending-out = Вы выбрались на минуте { $minute }. Верный код: { $code }.
ending-locked = Минута { $minute } прошла. Верный код: { $code }.
ending-figures = В худшем случае вы спаслись бы на минуте { $worst }. Норма: { $par } ({ $best }).
ending-unsafe = Ваш план мог подвести. { $story }
# At most 54 characters each.
star-room-1 = Выбраться по надёжному плану
star-room-2 = Уложиться в норму даже в худшем случае
star-room-3 = Без подсказок, кроме идеи, и сразу верный код
coach-room-lost = { KEY("confirm") } начнёт заново с новыми кодами, { KEY("watch-it-fail") } покажет, где план мог подвести.

## Hints, files and the picker

title-hint = { $speaker } шепчет
hint-send = Минута { $minute }: отправить { $code }{ $n ->
        [1] {""}
       *[other] {" "}× { $n }
    }
hint-try = Минута { $minute }: попробовать { $code }
hint-offer-rows = { KEY("confirm") } покажет первые строки ценой третьей звезды.
hint-offer-plan = { KEY("confirm") } покажет весь план.
hint-offer-place = { KEY("confirm") } перенесёт этот план на шкалу.
hint-offer-restart = { KEY("confirm") } начнёт комнату заново с этим планом.
title-load-plan = Загрузить план
form-load-plan = Строки из файла заменят ещё не выполненные. Пример строки: «11 send 2».
title-save-plan = Сохранить план
form-save-plan = Укажите имя нового файла для этого плана.
plan-loaded = { $n ->
        [one] Загружена { $n } строка
        [few] Загружены { $n } строки
       *[many] Загружено { $n } строк
    }.
plan-replies-left-out = Строки `reply` пропущены: здесь ответы приносит телефон.
plan-saved = Сохранено в { $file }.
title-rooms = Комнаты
room-facts = { $n } { $n ->
        [one] код
        [few] кода
       *[other] кодов
    } · { $facts } · { $par }
about-daily = Одна комната на всех: каждый день (по UTC) новая, к концу недели всё труднее. Надёжный побег раз в день приносит монеты.
about-generated = За каждую новую немного платят, если уложиться в норму без подсказок.
about-difficulty-1 = Интервалы и молчание.
about-difficulty-2 = В дело вступает замок.
about-difficulty-3 = Счёт ответов и узоры.
about-difficulty-4 = Шесть кодов, замок и узоры.
about-difficulty-5 = Семь-восемь кодов и все приёмы разом.
field-codes = Коды
field-limit = Крайний срок
field-reply_min = Ответ не раньше
field-reply_max = Ответ не позже
field-jam = Клинит на
field-messages = Сообщения
title-waiting = Минутку
waiting-room = Доказываем, что отсюда можно сбежать…

## Packs

title-shop = Лавка
kind-standard = Стандартный
kind-consistent = Ровный
kind-fair = Честный
# At most 150 characters each.
about-kind-standard = Две карты своей редкости и три попроще. Любая может подняться.
about-kind-consistent = То же, но не больше двух карт одного типа.
about-kind-fair = Как ровный, и хотя бы в каждом третьем — новинка своей редкости.
resale = За его карты дадут монет: около { $coins }.
bought = Уже на полке: { $pack }.
none-of-these = Таких наборов у вас нет.
title-open-some = Открыть несколько
form-open-some = Они откроются разом, а вы увидите итог.
field-count = Сколько
coach-skip = Любая клавиша покажет все пять.
coach-skip-finds = Лучшие находки. Любая клавиша покажет весь список.
coach-cards = { KEY("left") } { KEY("right") } выбирают карту, { KEY("wear") } надевает предмет, { KEY("confirm") } убирает карты.
coach-cards-more = { KEY("left") } { KEY("right") } выбирают карту, { KEY("wear") } надевает, { KEY("open-pack") } открывает ещё набор (осталось { $n }).
shout-legendary = ★  Л Е Г Е Н Д А  ★
shout-new = Новинка: { $item }
title-haul = Открыто наборов: { $n } · новинок: { $new }
title-odds = Ваши точные шансы
odds-cards = { $n } { $n ->
        [one] карта
        [few] карты
       *[many] карт
    }: { $odds }
odds-owed = След. честный, карта 1: { $odds }
# At most 24 characters, with a chance of 7.
odds-new = шанс новинки: { $chance }
odds-plot = Шанс собрать все 8 (у вас { $n }) по числу открытых наборов
# At most 19 characters each.
history-packs = За { $n } { $n ->
        [one] набор
        [few] набора
       *[many] наборов
    }
history-seen = карт выпало
history-expected = карт ожидалось

## Contracts

title-contracts = Заказы
# At most 32 characters.
contracts-odds = лучшая игра, ваше снаряжение
balanced-for = Под снаряжение: { $gear }.
title-classic = Классический поединок
form-classic = Уровень 1: грифон не ходит. 2: ходит. 3: выбираете вы. Снаряжение даёт прибавку. Наград нет.
field-level = Уровень
stat-hp = ОЗ
stat-defense = защита
stat-strength = сила
stat-weapon = оружие
title-own-monster = Своё чудовище
form-own-monster = Бой с чудовищем из файла TOML. Наград нет.

## A fight's ending and review

title-won = Победа
title-lost = Поражение
title-fled = Бегство
title-stalemate = Ничья
star-duel-1 = Победа
star-duel-2 = Без зевков
star-duel-3 = Без ошибок и подсказок
coach-fight-lost = { KEY("confirm") } начнёт заново с новыми бросками, { KEY("review") } покажет, что пошло не так.
title-review = Разбор
review-tally = Зевки: { $blunders } · ошибки: { $mistakes } · неточности: { $inaccuracies }
# At most 7 characters each.
review-row-turn = ход
review-row-choice = выбор
review-row-luck = удача
review-position = Ход { $n } · вы { $witcher }, чудовище { $monster }
review-graded = { $action }: { $grade }, { $cost } п. и в среднем { $hp } ОЗ.
review-best = { $action }: лучше хода нет.
review-better = Лучше: { $action }. { $reason }
review-luck = Удача: { $luck } п. Шанс победы: { $before } → { $after }.
grade-inaccuracy = неточность
grade-mistake = ошибка
grade-blunder = зевок
review-not-yet = Разбор будет после боя.
review-nothing = Ходов не было, разбирать нечего.
review-no-marks = Заметных ошибок в этом бою не было.

## Journal and settings

title-journal = Журнал · звёзды: { $n } из { $of }
journal-room = Комната
# At most 10 characters.
journal-worst = Итог/норма
journal-monster = Чудовище
# At most 7 characters.
journal-turns = Ходы
journal-rooms = Надёжных побегов: { $escapes } · комнат дня: { $daily } · случайных в норму: { $generated }
journal-fights = Побед: { $wins } · поражений: { $losses } · открыто наборов: { $packs } · подарочных: { $gifts }
title-settings = Настройки
setting-language = Язык
setting-theme = Тема
setting-animation = Анимация
setting-mouse = Мышь
setting-profile = Профиль
setting-start-over = Начать заново
# This file's language, in that language.
language-name = Русский
theme-dark = тёмная
theme-light = светлая
theme-high-contrast = контрастная
theme-no-colour = без цвета
pace-slow = медленная
pace-normal = обычная
pace-fast = быстрая
pace-off = выкл.
switch-on = вкл.
switch-off = выкл.
confirm-start-over = Все звёзды, предметы, монеты и охоты профиля «{ $name }» будут стёрты. Нажмите { KEY("yes") }, чтобы начать заново.
title-profiles = Профили
title-new-profile = Новый профиль
form-new-profile = У каждого профиля своё сохранение.

## Help. A guide has at most 300 characters, and a key's line at most 27.

title-help = Помощь
guide-escape = Ответ приходит только на верный код, в закрашенном окне после отправки (◆). Густой штриховкой (▓) отмечены минуты, когда два кода можно спутать. От неверной попытки (▼) замок клинит. Введите минуту, чтобы перейти к ней, или щёлкайте и тяните мышью. Звёзды дают за план, а не за везение.
guide-inventory = Носить можно по одной вещи каждого вида. На карточке написано «лучше», если вещь поможет в ближайшем бою, а справа сказано насколько. В полоске ● — вещь есть, ◆ — надета, ○ — не найдена. В других разделах собраны встреченные чудовища и комнаты.
guide-duel = Первый ход ваш. Начиная со второго чудовища видны два ближайших приёма. Игни и другие знаки тратят силы (●), речи Лютика их возвращают, а блок поглощает до трёх четвертей удара. Шанс победы рассчитан на лучшую игру.
guide-review = Столбец показывает шанс победы перед ходом при лучшей игре. Выбор ценой в 5 пунктов (п.) считается неточностью (?!), в 10 ошибкой (?), в 15 зевком (??). Напрасная потеря ОЗ тоже отмечается. ▲ и ▼ означают удачные и неудачные броски.
help-everywhere = Везде
help-help = эта справка
help-tabs = следующая вкладка
help-tab-back = предыдущая вкладка
help-tab = перейти на вкладку
help-journal = журнал: звёзды и рекорды
help-settings = настройки и профили
help-back = вернуться
help-quit = сохранить и выйти
help-choose = выбрать строку
help-scroll = листать
help-page = листать по страницам
help-go-on = идти дальше
help-retry = начать заново
help-result = показать итог
help-to-packs = перейти к наборам
help-to-gear = переодеться и снова в бой
help-watch = увидеть провал плана
help-save-plan = сохранить план в файл
help-rooms = выбрать комнату
help-contracts = выбрать чудовище
help-review = разобрать прошедший бой
help-open-all = открыть все наборы
help-odds = точные шансы и история
help-hint = подсказка
help-run = пуск и остановка часов
help-minute = сдвиг на минуту
help-code = выбрать код
help-open = попробовать код сейчас
help-next = к следующему событию
help-send = отправка на месте курсора
help-try = попытка на месте курсора
help-verdict = показать или скрыть вердикт
help-remove = убрать ближайшую метку
help-undo = отменить или вернуть правку
help-phone = отправить код сейчас
help-wait = подождать минуту
help-speed = замедлить, ускорить часы
help-load = загрузить план из файла
help-jump = к следующей важной минуте
help-now = к текущей минуте
help-on-off = надеть или снять
help-wear = надеть или снять
help-open-pack = открыть набор
help-shelf = выбрать набор на полке
help-shop = лавка и кузница
help-search = поиск по всем разделам
help-sell = продать один лишний
help-sell-all = продать все лишние
help-filter-owned = только мои или недостающие
help-filter-type = только один тип
help-filter-rarity = только одна редкость
help-move = двигаться по сетке
help-act = сделать ход
help-log = листать лог боя
help-win-chance = показать или скрыть шансы
help-edit = классика: свои параметры
help-run-fight = пуск и пауза боя
help-submit = подтвердить ввод
help-pick-code = выбрать код на шкале
help-enter = войти в комнату
help-difficulty = уровень случайной комнаты
help-close = закрыть окно
help-again = показать ещё раз
help-more = следующий шаг подсказки
help-clear = сбросить поиск
help-open-some = открыть сразу несколько
help-buy = купить набор
help-rarity = выбрать редкость
help-card = выбрать карту
help-next-pack = открыть следующий набор
help-fight = начать бой
help-turn = выбрать ход
help-next-mark = к следующему слабому ходу
help-replay = тренировка с этого хода
help-change = изменить настройку
help-select = выбрать этот пункт
help-field = выбрать поле
help-yes = подтвердить
help-no = оставить как есть
help-cancel = прервать ожидание
guide-hunt = Одна жизнь. ОЗ, жетоны, монеты и остаток ночи идут с вами дальше. Сообщения стоят жетонов, а каждая минута в комнате приближает восход луны: она будит дары великого чудовища
help-hunt = Охота: одна жизнь
help-map = карта охоты
help-retrace = разобрать побег по шагам
help-pencil = вычеркнуть или вернуть код
help-wear-best = надеть всё лучшее
help-signs = сотворить знак
help-carry = взять или поставить метку
help-crowbar = пустить в ход лом
help-ten-minutes = сдвиг на десять минут
help-preview = прогноз хода
help-moves = таблица приёмов чудовища
help-strike = сделать выбранный ход
help-column = другой столбец
help-once-more = посмотреть ещё раз
help-event = выбрать событие
help-go-there = отправиться туда
help-room-or-monster = комната или чудовище
help-rank = выбрать ранг
help-look-ahead = заглянуть на шаги вперёд
help-keep = взять эту карту
help-take-coins = взять монеты вместо карты
help-leave = больше ничего не брать
help-new-hunt = отправиться на охоту
help-pause = пауза или пуск
help-step = на одну команду вперёд

## More of the endings
next-generated = { KEY("confirm") } откроет ещё одну комнату.
coach-room-slipped = План был надёжен, но вы ввели не тот код. { KEY("confirm") } начнёт заново.
title-locked-in = Взаперти
title-broke-out = Замок взломан
ending-jammed = К минуте { $minute } неверная попытка заклинила замок до конца срока. Код был { $code }.
ending-given-up = На минуте { $minute } вы берётесь за лом. Верный код: { $code }.
ending-figures-no-par = Ваш худший случай: { $worst } · { $best }
ending-best = лучший план спасает к минуте { $n }
ending-bound = раньше минуты { $n } спастись нельзя
verdict-safe-uncounted = План надёжен: побег не позже минуты { $worst }; { $n } { $n ->
        [one] сообщение
        [few] сообщения
       *[other] сообщений
    }. Исходов слишком много, чтобы найти среднее.
verdict-unsafe-uncounted = Ненадёжно. Исходов слишком много, чтобы найти точный шанс.
title-retrace = Шаг за шагом
retrace-reply = Минута { $minute }: ответ
retrace-rows = Минута { $minute }: ваш ход
retrace-silence = Минута { $minute }: тишина
room-impossible = Комната безнадёжна: ни один план не гарантирует побега.
plan-lines-read = План взят из таблицы в строках с { $first } по { $last }.
spent = Потрачено: { $costs }.
reward-charm = талисман на выбор
reward-sign = Вы выучили { $sign }: { $what }.
contract-locked = Этот заказ откроется в главе { $n }.
grade-playable = допустимо
odds-plot-afresh = Все { $n } собраны. Шанс собрать их с нуля по числу наборов

## The finale. Each figure has a line of at most 76 characters.
finale-tally = Звёзды: { $stars } из { $of } · предметы: { $items } из 32 · побед: { $wins } · поражений: { $losses }
finale-skill = Мастерство: верных ходов { $sound } из { $turns }. Цена остальных в победах: { $cost }.
finale-lucky = Удача: кости были к вам добры. Их вклад в победах: { $n }.
finale-unlucky = Удача: кости вас подводили. Ущерб в победах: { $n }.
finale-pulls = Наборы: легендарных карт выпало { $seen }, а ожидалось { $expected }.
finale-onward = Дальше ошибок не прощают. { KEY("confirm") } ведёт на Охоту.

## What is new, for a save from an earlier release. Each has at most 110 characters.
title-news = Новое в этой версии
news-kept = Ваши звёзды, предметы и монеты лежат, где вы их оставили.
keys-refused = Действуют обычные клавиши, потому что ваши не удалось прочитать: { $cause }
help-potions = выпить зелье
help-drink = выпить это зелье
help-school = выбрать школу
review-lucky = Шанс вначале: { $start }. Ошибки отняли { $cost } п., удача добавила { $luck }.
review-unlucky = Шанс вначале: { $start }. Ошибки отняли { $cost } п., невезение ещё { $luck }.

## The menu of ways to play. A name has at most 19 characters, and a pitch 73.

title-ways = Во что сыграть
way-name-campaign = Кампания
way-length-campaign = около 2 часов
way-pitch-campaign = Двенадцать глав, в каждой запертая комната и чудовище. Начните отсюда.
way-name-hunt = Охота
way-length-hunt = 30 минут
way-pitch-hunt = Одна жизнь и новая карта. Соберите снаряжение и одолейте трёх чудовищ.
way-name-book = Вторая книга
way-length-book = 3 минуты на комнату
way-pitch-book = Комнаты с новыми правилами: групповые сообщения, ворон, грозы.
way-name-contracts = Заказы
way-length-contracts = 2 минуты на бой
way-pitch-contracts = Бой с любым открытым чудовищем или со своим собственным.
way-name-daily = Комната дня
way-length-daily = 5 минут
way-pitch-daily = Одна комната на всех, каждый день новая. Приносит монеты.
way-name-generated = Случайные комнаты
way-length-generated = 3 минуты на комнату
way-pitch-generated = Сколько угодно новых комнат пяти уровней.
way-name-tales = Сказки
way-length-tales = минут 15
way-pitch-tales = Приключения, написанные игроками, и комнаты от друзей.
way-name-watch = Смотреть
way-length-watch = сколько захочется
way-pitch-watch = Игра сама проходит комнату за комнатой и объясняет каждый ход.
way-finished = пройдена
way-chapter = глава { $n } из { $of }
way-under-way = идёт акт { $n }
way-untried = ещё не было
way-rank = открыт ранг { $n }
way-after = откроется после главы { $n }
way-done-today = сегодня пройдена
way-open-today = ждёт вас
way-solved = решено: { $n }
way-on-the-shelf = на полке: { $n }
news-ways = { KEY("menu") } показывает все способы играть. Появились задачи, третья книга и мастерская комнат.
news-rooms = В комнате { KEY("reasoning") } показывает шанс каждого кода, а { KEY("go-back") } возвращает к прошедшей минуте.
news-collection = Карты набора теперь переворачиваете вы сами, а в лавке можно выковать недостающий предмет.
