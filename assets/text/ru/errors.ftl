### Everything that can be refused or go wrong. Words in `backticks` are typed as they stand, in every language.

error = griffinlock: { $message }
error-in-line = { $file }, строка { $line }: { $fault }
error-read = не удалось прочитать { $file }: { $cause }
error-write = не удалось записать { $file }: { $cause }
io-not-found = нет такого файла или папки
io-denied = нет прав доступа
io-exists = такой файл или папка уже есть
io-folder = это папка
io-device = это канал или устройство
io-not-folder = часть пути не является папкой
io-full = на диске нет места
io-read-only = диск доступен только для чтения

## Files

fault-too-large = размер превышает предел в { $n } МиБ
fault-not-text = это не текст в UTF-8; сохраните файл в UTF-8
fault-stray-byte = эта строка не в UTF-8; сохраните файл в UTF-8
fault-workbook = это книга Excel или архив; сохраните лист как CSV
fault-no-rows = нет ни одной строки плана; пример строки: `11 send 2`
fault-no-action = в строке «{ $row }» нет действия; укажите `send`, `try` или `reply`
fault-two-actions = в строке «{ $row }» два действия; пишите по одному на строку
fault-no-minute = в строке «{ $row }» нет минуты; пример строки: `11 send 2`
fault-no-code = в строке «{ $row }» нет кода; пример строки: `11 send 2`
fault-extra-number = в строке «{ $row }» слишком много чисел; примеры строк: `11 send 2`, `43 reply`
fault-unordered = в строке «{ $row }» непонятно, какое из чисел — минута; добавьте заголовок или пишите так: `11 send 2`
fault-unknown-word = непонятное слово «{ $word }»; действия — это `send`, `try` и `reply`, а с `#` начинается комментарий
fault-bad-number = «{ $word }» — не обычное целое число от 0 до 1000000
fault-syntax = ошибка в синтаксисе TOML: { $detail }
fault-unknown-key = ключ «{ $key }» неизвестен или повторяется; ближайший — `{ $near }`, а все ключи такие: { $known }
fault-missing-key = не хватает ключа `{ $key }`
fault-bad-value = для `{ $key }` указано { $found }, а ожидается { $expected }
fault-window = окно ответа { $min }-{ $max } кончается раньше, чем начинается; `reply_min` не может быть больше `reply_max`
monster-error-moves = в `moves` должно быть от 1 до { $n } { $n ->
        [one] приёма
        [few] приёмов
       *[many] приёмов
    }
monster-error-idle = в `moves` нужен приём с `weight` больше 0 на случай, когда чудовище в состоянии `{ $mood }`
monster-error-range = один из параметров чудовища выходит за допустимые пределы

## Each of these follows "must be".

expected-number = целое число от { $low } до { $high }
expected-one-of = одно из значений: { $words }
expected-name = текст в кавычках длиной от 1 до 32 символов
expected-unique-name = id, которого нет у других приёмов
expected-tables = список таблиц `[[moves]]`
expected-gear = список id из `griffinlock items`, не больше одного предмета каждого вида
expected-window = диапазон минут в пределах от 1 до { $high }, меньшее число первым, например `30-40`
expected-setting = запись вида `witcher.hp=200`: `witcher` или `monster`, затем `hp`, `defense`, `strength` или `weapon`
expected-profile = имя длиной от 1 до { $n } { $n ->
        [one] символа
        [few] символов
       *[many] символов
    }, а не путь: без точки в начале и без знаков / \ : * ? " < > |

## Rows. In the game these follow "refusal-row" on one line, so they have at most 62 characters.

row-unknown-code = кода { $code } нет; в этой комнате коды от 1 до { $codes }
row-too-many-copies = один код можно отправить лишь { $n ->
        [1] раз в минуту
        [one] { $n } раз за { $n } минуту
        [few] { $n } раза за { $n } минуты
       *[many] { $n } раз за { $n } минут
    }
row-no-messages = в этой комнате { $n ->
        [0] нельзя отправлять сообщения
        [one] можно отправить лишь { $n } сообщение
        [few] можно отправить лишь { $n } сообщения
       *[many] можно отправить лишь { $n } сообщений
    }
row-too-many = в плане может быть не больше { $n } { $n ->
        [one] строки
        [few] строк
       *[many] строк
    }

## Refusals in the game: one line of at most 76 characters.

refusal-row = Так нельзя: { $fault }.
refusal-locked = Закрыто. Сначала добудьте по звезде в обеих половинах главы { $n }.
refusal-room-over = Эта попытка окончена.
refusal-deduced = Теперь подходит лишь один код. Вычислите его и откройте замок.
refusal-past = Эта минута уже прошла.
refusal-no-plan = Планировщик не нашёл надёжного плана для этой комнаты.
refusal-plays-itself = На этом уровне бой идёт сам.
refusal-no-turn = Такого хода нет.
refusal-no-pack = Открывать нечего. Наборы дают за звёзды и продают в лавке.
refusal-not-owned = Этот предмет вам ещё не попадался.
refusal-no-spare = Лишних экземпляров нет, а последний не продаётся.
refusal-not-sold = Такие появятся в лавке с главы { $n }.
refusal-too-poor = Вам не хватает { $n } { $n ->
        [one] монеты
        [few] монет
       *[many] монет
    }.
refusal-shelf-full = Полка забита. Сначала откройте несколько наборов.
unavailable-no-stamina = Для Игни нужна 1 ед. сил. Послушайте Лютика, и силы вернутся.
unavailable-no-guard = В классическом поединке блока нет.
unavailable-over = Этот бой окончен.

## Saves

save-no-home = нет домашней папки для сохранений; укажите папку через `--data-dir`
save-in-use = профиль «{ $name }» занят другой копией Griffinlock; закройте её или выберите другой профиль через `--profile`
save-newer = файл { $file } сохранён более новой версией Griffinlock (формат { $format }); чтобы открыть его, обновите игру. Ничего не изменено
save-damaged = файл { $file } повреждён ({ $detail }), а целой резервной копии нет. Ничего не изменено; исправьте его, перенесите или выберите другой `--profile`
save-changed = файл { $file } изменён другой копией Griffinlock, поэтому оставлен как есть
recovery-missing = Сохранение не нашлось, поэтому загружена резервная копия.
recovery-damaged = Сохранение { $file } повреждено, поэтому загружена резервная копия.
recovery-set-aside = Сохранение повреждено, взята резервная копия. Старый файл: { $file }.

## Starting the game

no-terminal = полноэкранной игре нужен терминал и для ввода, и для вывода. А `griffinlock play` работает где угодно, простым текстом
terminal-failed = не удалось настроить терминал: { $cause }
expected-some-of = список любых значений из этих: { $words }

## Plans that could be misread
fault-maybe-struck-out = непонятно, вычеркнута строка «{ $row }» или действует; удалите её или начните с `#`
fault-outside-table = «{ $row }» похоже на строку плана, но стоит вне таблицы; перенесите её в таблицу или начните с `#`
fault-two-columns = столбцы «{ $one }» и «{ $other }» могут значить одно и то же; переименуйте один из них
fault-relative = «{ $word }» может отсчитываться от предыдущей строки; пишите минуты от начала: `11 send 2`
fault-switch-column = столбец «{ $name }» может означать, какие строки действуют; удалите лишние строки и сам столбец
fault-no-minute-column = в этих строках нет минуты; добавьте столбец `minute` с целыми минутами от начала
fault-two-plans = похоже, здесь начинается второй план; оставьте в файле один или уберите заголовок или черту над этой строкой
fault-open-comment = здесь начинается комментарий, который нигде не закрыт
fault-open-quote = здесь начинается ячейка в кавычках, которые нигде не закрыты
fault-no-keys = здесь пусто, а нужен хотя бы один ключ
fault-bad-sprite = рисунок «{ $name }» должен быть прямоугольником из букв палитры
fault-repeated-id = идентификатор «{ $id }» встречается дважды
fault-lacks = не хватает: { $what }

## Replays and keys
fault-not-a-replay = в записи охоты такой строки здесь быть не может
fault-other-rules = охота сыграна по правилам редакции { $found }, а самая новая редакция в этой игре — { $own }
fault-cut-short = здесь запись обрывается, хотя охота не окончена
fault-edited = эту строку или предыдущую изменили уже после охоты
fault-unplayable = правила не допускают здесь этой команды
fault-unknown-action = нет действия «{ $name }»; ближайшее — `{ $near }`, а весь список покажет `griffinlock keys`
fault-bad-key = { $key } не клавиша; укажите один символ или имя вроде "enter", "f5" или "ctrl-n"
fault-kept-key = { $key } назначить нельзя: это сочетание занято игрой или терминал путает его с другой клавишей
fault-repeated-action = действие `{ $name }` указано дважды; перечислите клавиши в одной строке: `{ $name } = ["a", "b"]`
fault-clash = клавиша «{ $key }» назначена и на `{ $one }`, и на `{ $other }`, а они действуют на одном экране
save-unlocked = Эту папку нельзя заблокировать. Игра сохраняется как обычно, но не открывайте один профиль дважды.

## More refusals: one line of at most 76 characters.
unavailable-no-signs = В классическом поединке из знаков есть только Игни.
unavailable-not-learned = Этот знак вы ещё не выучили.
unavailable-too-tired = На этот знак не хватает сил. Послушайте Лютика, и они вернутся.
unavailable-already-cast = Этот знак уже действует.
unavailable-one-move-shown = Для Аксия нужно, чтобы чудовище показывало два приёма.
refusal-no-hunt = Сейчас вы не на охоте.
refusal-no-room = Такой комнаты нет.
refusal-no-edition = Самая новая редакция охоты: { $n }.
refusal-hunt-in-progress = Охота уже идёт. Сначала закончите её или бросьте.
refusal-hunt-over = Эта охота окончена.
refusal-hunt-not-in-front = Сейчас идёт кампания. Бросить охоту можно, только вернувшись к ней.
refusal-rank-locked = Выше ранга { $n } пока нельзя. Победите на нём, и откроется следующий.
refusal-bad-seed = Сид — это одна строка длиной от 1 до { $n } { $n ->
        [one] символа
        [few] символов
       *[other] символов
    }.
refusal-one-life = На охоте не бывает ни бегства, ни второй попытки.
refusal-gear-fixed = На охоте нельзя переодеться ни в комнате, ни в бою.
refusal-not-now = Сейчас этого сделать нельзя.
refusal-out-of-reach = Отсюда туда дороги нет.
refusal-no-offer = Такого варианта нет.
refusal-cannot-pay = Вам нечем за это заплатить.
refusal-record-full = В записи охоты нет места для планов. Шлите и пробуйте коды сразу.
refusal-not-wounded = Лечить нечего: вы не ранены.
refusal-already-taken = Это вы уже взяли.
refusal-too-wounded = Без этого снаряжения раны вас доконают.
fault-unclear-column = в столбце «{ $name }» могут быть и копии, и номера строк; назовите его `copies` или `row`

## What was guessed or left out in reading a plan
note-column = Столбец «{ $name }» прочитан как { $role ->
       *[minute] минута
        [action] действие
        [code] код
        [copies] число копий
    }.
note-skipped-columns = Пропущено столбцов: { $n } ({ $names }).
note-skipped = { $what ->
       *[comment] Пропущен комментарий
        [prose] Пропущен заголовок или текст
        [numbering] Пропущена нумерация списка
        [symbols] Пропущены значки
        [cells] Пропущены ячейки без заголовка
        [heading] Пропущен повтор заголовка
    } в { $n ->
        [1] строке
       *[other] строках
    } { $lines }.
row-no-signal = связи нет до минуты { $minute }
row-no-raven = в этой комнате нет ворона
row-no-flights = у ворона всего { $n } { $n ->
        [one] полёт
        [few] полёта
       *[other] полётов
    }
row-too-many-codes = в одном сообщении здесь не больше { $n } { $n ->
        [one] кода
        [few] кодов
       *[other] кодов
    }
row-padlock-takes = этот замок принимает ровно { $n } { $n ->
        [one] код
        [few] кода
       *[other] кодов
    }
fault-warm-pair = `warm` и `right = 2` несовместимы: о двух кодах не скажешь «больше»
expected-spans = не больше { $n } промежутков в минутах, например [[8, 22]]
expected-table = таблица со своими ключами
refusal-book-closed = Вторая книга откроется после главы { $n }.
refusal-no-school = В редакции { $n } такой школы нет.
refusal-card-lost = Эта карта пропала при взломе.
refusal-no-place = Для ещё одного зелья нет места.
refusal-no-potion = Такого зелья у вас нет.
refusal-already-drunk = Больше одного зелья за шаг не осилить.
monster-error-phases = при `phases = 2` нужны `shows = 2` и `rage_below` больше 1
refusal-unsolved = Это слишком велико для расчёта.
refusal-interrupted = Расчёт прерван.
