### Сказки и коды комнат.

tale-untitled = Сказка без названия
tale-by = { $title }. Автор: { $author }
tale-chapter = Глава { $n } из { $of }: { $title }
tale-lends = Вам дают на время: { $things }.
tale-won = Тут и сказке конец: в каждой главе есть звезда.
tale-stars = звёзд: { $n } из { $of }
tale-chapters = { $n } { $n ->
        [one] глава
        [few] главы
       *[other] глав
    }
tale-reloaded = Сказка перечитана.
tale-no-file = Это копия из профиля. Чтобы перечитывать файл, откройте его.
tale-lost = Сказка, копия которой пропала
tale-unwinnable = В главе { $n } нет надёжного побега. Подробности: `tale check`.
tale-written = Файл { $file } записан. Откройте его командой `griffinlock tale play` или проверьте через `griffinlock tale check`.
tale-playable = Каждую главу можно пройти.
tale-unplayable = Нельзя пройти { $n ->
        [one] главу
        [few] главы
       *[other] главы
    }: { $chapters }.
tale-no-room = В этой главе нет комнаты.
tale-no-fight = В этой главе нет чудовища.
title-tales = Сказки и коды комнат
about-tales = Приключения, сделанные другими игроками, и комнаты от друзей.
tales-open = Открыть файл или код комнаты
tales-others = Другие сказки
tales-make = Своя сказка: `griffinlock tale new my.toml`.
title-open-tale = Открыть файл или код комнаты
form-open-tale = Перетащите сюда файл сказки, комнаты или чудовища, введите путь к нему или вставьте код комнаты.
waiting-tale = Считаем нормы для комнат сказки…
coach-in-tale = В сказке своё снаряжение. Эти вещи пригодятся в кампании.
coach-tale-gap = { KEY("confirm") } — дальше, { KEY("pick") } — список глав.
key-reload = перечитать
help-reload = перечитать файл сказки
key-chapters = главы
help-chapters = главы сказки
share-room = Для друга: { $code }, худшая минута { $worst }.
share-room-alone = Для друга: { $code }
proof-par = Комната: норма { $par }, доказано, что быстрее нельзя.
proof-live = Комната: норма { $par } вживую, быстрее нельзя. Готовым планом её не выполнить.
proof-bounded = Комната: норма { $par }, возможно, не лучшая. Быстрее { $bound } нельзя.
proof-impossible = Комната: надёжного побега нет. Добавьте времени или сообщений либо уберите коды.
proof-unknown = Комната: надёжный побег не найден, хотя и не исключён. Уменьшите или упростите её.
proof-fight = Бой: лучшая игра побеждает в { $best }, расчёт на один ход — примерно в { $one_turn }%. Отставание: { $behind } п.
fault-tale-too-large = сказка не может быть больше { $n } КиБ
fault-empty-chapter = главе нужна таблица [chapters.room], [chapters.monster] или обе
fault-fight-too-large = в этом бою больше { $n } млн позиций, решить его нельзя; уменьшите здоровье чудовища
expected-words = текст от 1 до { $n } знаков без управляющих кодов или такой текст по языкам, например `en` и `ru`
expected-sprite = от 2 до { $rows } строк длиной до { $columns } знаков: точки и буквы { $letters }
expected-scene = одно из названий или список из трёх: { $words }
expected-rows = список строк плана, допустимых в этой комнате
refusal-no-tale = Ни одна сказка не открыта.
refusal-too-many-tales = В профиле помещается до { $n } сказок. Для новых заведите другой.
refusal-bad-room-code = Код комнаты обрезан или набран с ошибкой.
verb-tale = `tale` возвращает к открытой сказке, а `tale 2` — ко второй её главе.
about-tale = Создать, проверить и пройти своё приключение
about-tale-new = Записать небольшую сказку-заготовку
about-tale-check = Назвать все ошибки в сказке и доказать, что её можно пройти
about-tale-play = Открыть сказку в игре
flag-tale = Файл сказки, комнаты или чудовища
tale = Сказка
refusal-no-chapter = В этой сказке последняя глава — { $n }.
