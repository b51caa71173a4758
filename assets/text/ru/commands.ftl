### The command line. Words in `backticks`, commands, flags and CAPITAL placeholders are the same in every language.

about = Ролевая игра для терминала, не скрывающая шансов. Без команды запускает игру.
about-escape = Проверить или найти план побега из запертой комнаты
about-escape-check = Доказать, что план надёжен, или показать случай, когда он подведёт
about-escape-solve = Найти надёжный план и доказать, насколько он хорош
about-escape-list = Перечислить встроенные комнаты в порядке кампании
about-escape-generate = Создать новую комнату по сиду
about-escape-daily = Показать комнату дня (дата по UTC)
about-items = Перечислить все 32 предмета
about-packs = Открыть наборы или узнать их точные шансы
about-packs-open = Открыть наборы для нового игрока без предметов или для профиля
about-packs-odds = Вычислить точные шансы набора для нового игрока
about-inventory = Перечислить предметы профиля
about-duel = Сразиться с чудовищами или узнать точные шансы
about-duel-play = Провести бой простым текстом: по номеру действия на строку
about-duel-odds = Вычислить точные шансы на победу: лучшая игра и две простые тактики
about-duel-list = Перечислить чудовищ со снаряжением и знаками, на которые они рассчитаны
about-completions = Вывести скрипт автодополнения для оболочки
about-man = Вывести страницу руководства

heading-usage = Использование:
heading-commands = Команды
heading-arguments = Аргументы
heading-options = Параметры
examples =
    Примеры:
      griffinlock
      griffinlock hunt --daily
      griffinlock play
      griffinlock escape solve --codes 5 --messages 6
      griffinlock escape solve | griffinlock escape check -
      griffinlock packs open fair rare -n 3 --seed lucky
      griffinlock duel odds --monster harpy --gear chainmail --signs quen

flag-help = Показать справку
flag-version = Показать версию
flag-seed = Сид, любой текст; те же сид и ввод дают тот же результат
flag-data-dir = Папка сохранений (по умолчанию: системная папка данных)
flag-profile = Какое сохранение взять (по умолчанию: `default`)
flag-lang = Язык (по умолчанию: из локали)
flag-json = Вывести один документ JSON
flag-theme = Цвета игры: `dark`, `light`, `high-contrast` или `no-colour`
flag-ascii = Рисовать игру только символами ASCII
flag-no-animation = Показывать результаты в игре сразу
flag-csv = Вывести CSV
flag-shell = `bash`, `elvish`, `fish`, `powershell` или `zsh`
flag-plan = Файл плана или `-` для стандартного ввода
flag-room = Встроенная комната или её файл (по умолчанию: `classic`)
flag-codes = Сколько всего кодов
flag-limit = Последняя минута, когда ещё не поздно открыть замок
flag-reply = Наименьшее и наибольшее время ответа в минутах
flag-jam = На сколько минут замок клинит после попытки
flag-messages = Сколько сообщений можно отправить
flag-difficulty = От 1 (легко) до 5 (по умолчанию: 3)
flag-kind = `standard`, `consistent` или `fair`
flag-rarity = `uncommon`, `rare` или `legendary`
flag-count = Сколько наборов, до 100000000 (по умолчанию: 1 для open, 24 для odds)
flag-keep = Открыть их для профиля и сохранить его
flag-summary = Вывести только итоги
flag-monster = Встроенное чудовище или его файл (по умолчанию: `griffin`)
flag-gear = Список id предметов, не больше одного каждого типа
flag-set = Изменить параметр, например `witcher.hp=200` или `monster.defense=0`
flag-level = 1: чудовище не ходит; 2: ходит; 3: выбираете вы (по умолчанию: 3)
flag-policy = Играть уровень 3 автоматически: `attack`, `igni` или `best`

usage-bad-value = для { $arg } указано «{ $value }», а ожидается { $expected }
usage-no-value = для { $arg } нужно значение.
usage-unknown = непонятно, что здесь значит «{ $word }».
usage-missing = не хватает: { $arg }.
usage-not-text = один из аргументов не в кодировке UTF-8.
usage-misused = { $arg } нельзя использовать таким образом.
usage-nearest = Может быть, { $near }?
usage-see-help = Всё допустимое перечислено в `--help`.
unknown-room = нет ни комнаты, ни файла «{ $id }». Может быть, { $near }? Есть такие комнаты: { $known }
unknown-monster = нет ни чудовища, ни файла «{ $id }». Может быть, { $near }? Есть такие чудовища: { $known }
unknown-item = нет предмета «{ $id }». Может быть, { $near }? Весь список покажет `griffinlock items`
same-type = { $one } и { $other } — предметы одного типа ({ $item_type }); можно надеть не больше одного предмета каждого типа
csv-or-json = выберите что-то одно: `--csv` или `--json`
policy-needs-level-3 = `--policy` работает только с `--level 3`
too-many-positions = этот бой слишком велик для расчёта; предел — { $n } { $n ->
        [one] позиция
        [few] позиции
       *[other] позиций
    }.
ask-again = «{ $answer }» — не действие. Введите число от 1 до { $n }.

## Tables

column-id = Id
column-name = Название
column-codes = Коды
column-limit = Срок
column-reply = Ответ
column-jam = Клинит
column-messages = Сообщения
column-par = Норма
column-type = Тип
column-rarity = Редкость
column-effect = Эффект
column-count = Штук
column-mean = Карт в среднем
column-packs = Наборы
column-complete = Все 8 этой редкости
column-play = Тактика
column-win = Шанс победы
column-gear = Под снаряжение
policy-best = Лучшая игра
policy-attack = Всегда атака
policy-igni = Игни при любой возможности

# At most 8 characters.
lane-code = код { $n }
check-fits = На минуте { $minute } { $n ->
        [1] подходит только код { $codes }.
       *[other] подходят коды { $codes }.
    }
check-none-fit = На минуте { $minute } к этим ответам не подходит ни один код.
solve-none = Надёжный план не найден, но и не исключён. С `--thorough` поиск идёт дольше.
inventory-empty = Пока пусто. Откройте наборы в игре или командой `griffinlock packs open fair rare --keep`.
inventory-total = Предметов: { $n } из { $of }
odds-against = Противник: { $monster }

## Playing in lines, the Hunt and the keys
about-play = Пройти всю игру простым текстом, а с `--json` — из программы
about-hunt = Запустить игру сразу с Охоты: одна жизнь, один сид
about-hunt-replay = Проверить запись охоты и вывести её итог или посмотреть её
about-hunt-scores = Перечислить прошлые охоты
about-keys = Вывести назначения клавиш в формате `keys.toml`
flag-hunt = Продолжить начатую охоту или начать новую
flag-daily = Охота дня, одна на всех (дата по UTC)
flag-rank = От 1 до 10; победа открывает следующий ранг (по умолчанию 1)
flag-edition = Редакция правил охоты (по умолчанию для новой охоты: последняя)
flag-file = Файл записи или `-` для стандартного ввода
flag-watch = Показать запись в игре
flag-signs = Список id знаков: `quen`, `yrden`, `aard`, `axii`
flag-thorough = Искать, пока не будет доказано, что план лучший, сколько бы это ни заняло
flag-unicode = Рисовать символами Unicode, что бы ни говорила локаль
seed-or-daily = выберите что-то одно: `--seed` или `--daily`
unknown-sign = нет знака «{ $id }». Есть такие знаки: { $known }
keys-heading =
    Сохраните это как { $path } и меняйте что угодно.
    Клавиша — это один символ или имя вроде "enter", "space" или "f5". Ctrl-C всегда завершает игру.
scores-none = Завершённых охот пока нет. Начать: `griffinlock hunt`.
scores-assisted = С подсказками
scores-unassisted = Без подсказок
hunt-won = победа
hunt-lost = поражение
column-score = Очки
column-rank = Ранг
column-steps = Шаги
column-outcome = Исход
column-seed = Сид
column-signs = Знаки

## Solvers
solve-optimal = Лучше нельзя: надёжно выбраться раньше минуты { $bound } невозможно.
solve-bounded = Лучший из найденных планов; надёжно выбраться раньше минуты { $bound } невозможно.
solve-impossible = Невозможно: ни один план не гарантирует побега из этой комнаты в срок.
too-much-memory = этот бой слишком велик для расчёта; его таблица не поместится в памяти.
too-large-figures = В нём уровней ОЗ у ведьмака: { $witcher }, у чудовища: { $monster }, а стоек: { $stances }.
too-large-uneven = У ударов чудовища нет общего шага, поэтому возможно почти любое число ОЗ. Округлите их или уменьшите ОЗ ведьмака
too-large-witcher-hp = Уменьшите ОЗ ведьмака или играйте без подсчёта шансов
too-large-monster-hp = Уменьшите ОЗ чудовища или играйте без подсчёта шансов
flag-live = Решить для игрока, который действует, глядя на ответы
flag-rules = Особые правила: group, right, raven, dark, warm, frozen
unknown-rule = правила «{ $id }» нет; есть { $known }
solve-live = Играя вживую, можно наверняка выбраться к минуте { $minute }, если начать так.
solve-live-wait = Играя вживую, можно наверняка выбраться к минуте { $minute }, если сначала подождать.
solve-live-none = Ни одна тактика не гарантирует побега к минуте { $minute }.
live-too-many-messages = игру вживую можно рассчитать, если сообщений не больше { $n }, считая полёты ворона; ограничьте их через --messages
live-too-large = эта комната слишком велика для решения вживую: предел — { $n } позиций и { $minutes } минут вперёд
column-rules = Правила
flag-all = Перечислить всё: и вторую книгу, и все разделы коллекции
about-hunt-list = Показать школы, талисманы, зелья, события и ранги
flag-school = wolf, cat, bear или griffin (по умолчанию wolf)
