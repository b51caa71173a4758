### What surrounds every screen: the header, the keys, and words that the whole game shares.

tab-escape = Побег
tab-inventory = Инвентарь
tab-duel = Поединок
chapter = Глава { $n }
coins = { $n } { $n ->
        [one] монета
        [few] монеты
       *[many] монет
    }
list-and = { $first } и { $last }
too-small = Для Griffinlock нужно окно { $needed }, а сейчас { $now }. Часы остановлены.
not-saved = НЕ СОХРАНЕНО
witcher = Ведьмак
dandelion = Лютик

## Keys in the footer: a word or two.

key-name-space = Пробел
key-help = помощь
key-tabs = вкладки
key-tab = вкладка
key-tab-back = назад
key-journal = журнал
key-settings = настройки
key-back = назад
key-quit = выход
key-choose = выбор
key-scroll = листать
key-page = стр.
key-go-on = дальше
key-retry = заново
key-result = итог
key-to-packs = наборы
key-to-gear = снаряжение
key-watch = где провал
key-save-plan = в файл
key-rooms = комнаты
key-contracts = заказы
key-review = разбор
key-open-all = открыть все
key-odds = шансы
key-hint = подсказка
key-run = пуск
key-minute = минута
key-code = код
key-open = замок
key-next = к событию
key-send = отправить
key-try = попытка
key-verdict = вердикт
key-remove = убрать
key-undo = откат/повтор
key-phone = телефон
key-wait = ждать
key-speed = темп
key-load = файл
key-jump = скачок
key-now = сейчас
key-on-off = надеть/снять
key-wear = надеть
key-open-pack = открыть
key-shelf = полка
key-shop = лавка
key-search = поиск
key-sell = продать
key-sell-all = сбыть лишнее
key-filter-owned = мои
key-filter-type = тип
key-filter-rarity = редкость
key-move = выбор
key-act = ход
key-log = лог
key-win-chance = скрыть шансы
key-edit = классика
key-run-fight = пуск, пауза
key-submit = готово
key-pick-code = выбор кода
key-enter = войти
key-difficulty = сложность
key-close = закрыть
key-again = снова
key-more = ещё
key-clear = сброс
key-open-some = несколько
key-buy = купить
key-rarity = редкость
key-card = карта
key-next-pack = ещё набор
key-fight = в бой
key-turn = ход
key-next-mark = к ошибке
key-replay = переиграть
key-change = сменить
key-select = выбрать
key-field = поле
key-yes = да
key-no = нет
key-cancel = отмена
key-name-none = (нет клавиши)
key-hunt = Охота
key-map = карта
key-retrace = по шагам
key-pencil = вычеркнуть
key-wear-best = лучшее
key-signs = знаки
key-carry = перенос
key-crowbar = лом
key-ten-minutes = 10 минут
key-preview = прогноз
key-moves = приёмы
key-strike = сделать
key-column = столбец
key-once-more = ещё раз
key-event = событие
key-go-there = идти
key-room-or-monster = комната/бой
key-rank = ранг
key-look-ahead = что дальше
key-keep = взять
key-take-coins = монеты
key-leave = уйти
key-new-hunt = на охоту
key-pause = пауза
key-step = шаг

## The header in a hunt. The act has at most 11 characters.
act = Акт { $n }
header-moon = луна { $n }
header-hinted = подск.
amount-credit = { $n } { $n ->
        [one] жетон
        [few] жетона
       *[other] жетонов
    }
amount-hp = { $n } ОЗ
amount-minutes = { $n } мин
key-potions = зелья
key-drink = выпить
key-school = школа
held-up = Идёт расчёт. { KEY("back") } — отмена.
key-story = история
help-story = Прокрутить длинную историю
key-menu = Меню
help-menu = все способы играть
