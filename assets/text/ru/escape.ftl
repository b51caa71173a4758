### The Escape tab.

## Escape

room-daily = Комната дня { $date }
room-generated = Случайная, уровень { $n }
room-custom = Свои условия
story-any = Опять взаперти? Порядок ты знаешь: шлёшь мне код, а я отвечаю, только если он верный.
par = норма { $n }
par-none = без нормы
# The four facts share one line of 74 characters.
facts-limit = срок { $n }
facts-reply = ответ через { $min }-{ $max }
facts-jam = между попытками { $n } мин
facts-one-try = одна попытка
facts-messages = { $n } { $n ->
        [one] сообщение
        [few] сообщения
       *[many] сообщений
    }
# At most 7 characters each.
lane-replies = ответы
lane-padlock = замок
pane-watch = Часы
pane-phone = Телефон
pane-padlock = Замок
# At most 14 characters each.
watch-left = ещё { $n } мин
padlock-ready = Свободен
padlock-jammed = Клинит до { $n }
padlock-open = Открыт
phone-reply = ЕСТЬ ОТВЕТ
phone-used = сообщений: { $n } из { $of }
message-right = Это правильный код!
message-none = Нет новых сообщений
inbox-opened = открыл замок
inbox-stuck = не открыл замок
field-send = Отправить:
field-code = Код:

lesson-send = Из трёх кодов верен один. Нажмите { KEY("send") }, чтобы запланировать СМС с первым.
lesson-lane = Ответ на верный код придёт в закрашенном окне. Нажмите { KEY("down") }: там код 2.
lesson-minute = Окна не должны пересекаться. { KEY("jump") } — к минуте { $n }, первой свободной.
lesson-second = Теперь окна не пересекутся. Нажмите { KEY("send") } и запланируйте второе СМС.
lesson-unsafe = Ненадёжно. Шлите код 1 на минуте 0, а код 2 — на 11-й. { KEY("remove") } убирает метку.
lesson-run = Надёжно: если на оба нет ответа, верен третий. { KEY("run") } запустит часы.
coach-start = Составьте план ({ KEY("send") }, { KEY("try") }) и запустите его ({ KEY("run") }). Подсказка: { KEY("hint") }.
coach-stopped = Часы стоят. { KEY("run") } запустит их, { KEY("next") } промотает время.
coach-running = Каждый ответ останавливает часы. { KEY("next") } промотает время, { KEY("faster") } и { KEY("slower") } меняют темп.
coach-reply = Ответ на минуте { $now }! Подходящих кодов пока несколько. Дальше: { KEY("run") }.
coach-reply-decides = Ответ на минуте { $now }! Подходит лишь один код. Какой? Нажмите { KEY("open") } и введите.
coach-last-minute = Последняя минута. Нажмите { KEY("open") } и откройте замок: сейчас или никогда.
coach-phone = Введите код или выберите его: { KEY("up") } { KEY("down") }. { KEY("confirm") } отправит его сразу.
coach-padlock = Введите подходящий код или выберите его ({ KEY("up") } { KEY("down") }), затем нажмите { KEY("confirm") }.
coach-padlock-jammed = Замок заклинен до минуты { $free }. Новая попытка лишь заклинит его снова.
coach-guess = Подходят ещё несколько кодов: вы гадаете, и это зачтётся как попытка.
watch-speed = Часы идут со скоростью { $n } { $n ->
        [one] минута
        [few] минуты
       *[many] минут
    } в секунду.
no-such-code = В этой комнате нет кода «{ $typed }». Выберите код: { KEY("up") } { KEY("down") }.
no-code-typed = Сначала введите четыре цифры кода или выберите его: { KEY("up") } { KEY("down") }.
tried-wrong = { $code } не подходит. Замок освободится на минуте { $free }.
tried-jammed = Замок был заклинен, вы ничего не узнали. Он освободится на минуте { $free }.
nothing-to-remove = У этого кода больше нет меток, убирать нечего.
nothing-to-undo = Отменять нечего.
room-restarted = Комната та же, коды новые.
room-rewound = Коды новые, план прежний. Ещё раз { KEY("retry") }, и план будет стёрт.

lesson-type = Введите минуту или перескочите к нужной ({ KEY("jump") }). { KEY("send") } планирует отправку.
lesson-mend = Что не так, сказано под шкалой. { KEY("move-mark") } двигает метку, { KEY("undo") } отменяет правку.
lesson-try = Замок тоже отвечает: { KEY("try") } планирует попытку, но после неё его клинит.
lesson-counts = Ещё раз { KEY("send") } — ещё копия. Цифры в окне — сколько в нём будет ответов.
lesson-pencil = { KEY("pencil") } вычёркивает исключённый код, а повторное нажатие возвращает его.
coach-trade = Сообщение стоит жетон, а с каждой минутой луна всё ближе. План: { KEY("send") }, { KEY("try") }.
coach-carry = Метка идёт за курсором. { KEY("move-mark") } поставит её на место.
coach-deduced = Теперь подходит лишь один код. Вычислите его и откройте замок ({ KEY("open") }).
coach-room-over = Попытка окончена. { KEY("confirm") } покажет итог, { KEY("review") } разберёт её по шагам.
nothing-to-redo = Возвращать нечего.
room-hunt = Запертые ворота
par-proved = норма { $n }, лучше нельзя
par-bounded = норма { $n } мин, быстрее { $bound } нельзя
par-impossible = выбраться нельзя
# At most 7 characters.
lane-exits = шанс
jump-clear = Минута { $n }: окно от этой отправки не пересечётся с другими.
jump-free = Минута { $n }: замок снова свободен.
jump-last = Минута { $n }: последняя отправка, ответ на которую точно успеет.
jump-now = Минута { $n }: сейчас.

## The live verdict: one line of at most 74 characters, with a chance of 16 and codes of 4.
live-safe = Надёжно: побег не позже минуты { $worst }, в среднем { $mean }
live-empty = План пока пуст
live-hidden = Вердикт скрыт. { KEY("verdict") } покажет его.
live-unsafe = Шанс спастись { $chance }: { $cause }
live-alike = { $one } и { $other } не различить на мин. { $when }
live-silent = молчать могут и { $one }, и { $other }
live-jammed = замок заклинен до мин. { $free }
live-too-soon = проба на { $minute }, а клинит до { $free }
inbox-jammed = заклинило
plan-first = Сначала составьте план. Потерянных здесь минут не вернуть.
facts-last-minute = срок { $n }
story-hunt-1 = Опять замок, а связь у меня платная. Каждое сообщение стоит жетон, и луна нас ждать не станет.
story-hunt-2 = У тебя дар находить двери, которые захлопываются. Пиши, если надо, но я видел, сколько у тебя на счету.
story-hunt-3 = Только что завыл кто-то большой и явно нетерпеливый. Быстро или дёшево, друг мой: одно из двух.
story-hunt-4 = Я сижу на дереве: связь тут хорошая, а соседи не очень. Спрашивай. Каждый вопрос стоит жетон.
rule-group = до { $n } кодов в сообщении
rule-right = замку нужны два кода
rule-raven = ворон: { $min }-{ $max }, { $flights }
rule-dark = нет связи { $spans }
rule-warm = тёплый замок
rule-frozen = лёд до { $n }
flights = { $n } { $n ->
        [one] полёт
        [few] полёта
       *[other] полётов
    }
flights-any = полётов сколько угодно
about-rule-group = В одном сообщении можно назвать до { $n } кодов, например `1+2`. Если среди них есть верный, придёт один ответ.
about-rule-right = Верных кодов два. На сообщение с любым из них придёт один ответ. Замок принимает оба сразу, например `1+3`.
about-rule-raven = Спросить можно и через ворона: { $flights }. Его ответ идёт от { $min } до { $max } минут, и с телефонным его не спутать.
about-rule-dark = В минуты { $spans } связи нет. Отправить ничего нельзя, а ответы копятся и приходят потом все разом.
about-rule-warm = Замок тёплый: отвергнув код, он подскажет, больше или меньше номер верного.
about-rule-frozen = До минуты { $n } замок скован льдом.
about-live = Решайте по ходу ответов: здесь это быстрее любого готового плана.
lesson-rule-group = Новое: несколько кодов в одном сообщении. Нажмите { KEY("send") } и их номера.
lesson-rule-right = Новое: верных кодов два, и нужны оба. Ещё раз { KEY("send") } — ещё копия.
lesson-rule-raven = Новое: { KEY("raven") } посылает ворона. Его ответ не спутать с телефонным.
lesson-rule-dark = Новое: в грозу связи нет, а все ответы придут разом, когда она стихнет.
lesson-rule-warm = Новое: тёплый замок говорит «больше» или «меньше». { KEY("try") } — попытка.
lesson-rule-frozen = Новое: пока замок во льду, попытка ничего не даст, только заклинит его.
coach-choose = Отметьте до { $n } кодов клавишами слева от них и нажмите { KEY("confirm") }.
coach-choose-pair = Нажмите номера двух кодов (они слева от шкалы), затем { KEY("confirm") }.
coach-pair-deduced = Подходит только одна пара. Какая? Нажмите { KEY("open") } и выберите оба кода.
coach-live = Игра вживую: планируйте лишь начало. Когда надо будет решать, часы встанут.
coach-decide-reply = Минута { $now }: ответ! Что он исключает? { KEY("send") } и { KEY("try") } — план, { KEY("run") } — дальше.
coach-decide-silence = Минута { $now }: ответа нет. Что это исключает? { KEY("send") }, { KEY("try") } — план, { KEY("run") } — дальше.
coach-decide-free = Замок свободен. Пробуйте код ({ KEY("try") }) или повремените. { KEY("run") } — дальше.
coach-decide = Минута { $now }: ваш ход. { KEY("send") } и { KEY("try") } — план у курсора, { KEY("run") } — дальше.
coach-live-lost = { KEY("confirm") } — ещё раз, { KEY("review") } — разобрать эту попытку.
no-such-key = «{ $typed }» — не клавиша кода. Клавиши показаны слева от шкалы.
no-raven-here = В этой комнате ворона нет.
no-signal = нет связи
lane-raven = ворон
lane-storm = гроза
padlock-frozen = Лёд до { $n }
message-raven = Ворон кивает!
message-some-right = Да, есть верный!
inbox-too-low = мимо, бери выше
inbox-too-high = мимо, бери ниже
tried-too-low = Не { $code }: номер верного больше. Замок освободится на минуте { $free }.
tried-too-high = Не { $code }: номер верного меньше. Замок освободится на минуте { $free }.
side-higher = больше
side-lower = меньше
fit-too-low = Минута { $minute }, замок: верный код больше { $code }.
fit-too-high = Минута { $minute }, замок: верный код меньше { $code }.
jump-signal = Минута { $n }: связь вернулась.
par-live = норма { $n }, вживую
sure-by = верный побег к минуте { $minute }
sure-none = побег не гарантирован
live-safe-short = Надёжно: к минуте { $worst }
live-unsafe-short = По плану: { $chance }
live-open = Остальное решите по ходу
live-one-fits = Код ясен. Замок примет его на минуте { $minute }
live-over = Попытка окончена
deed-send = отправить { $code }
deed-raven = послать ворона с { $code }
deed-try = попробовать { $code }
deed-wait = ждать
tip-wait = ждать ответа или минуты { $minute }
slip-later = На минуте { $minute } вы решили { $chosen }, и верный побег сдвинулся с минуты { $sure } на { $after }. Надо было { $better }.
slip-lost = На минуте { $minute } вы решили { $chosen } и упустили верный побег к минуте { $sure }. Надо было { $better }.
slip-none = Ни один ход не отсрочил побега.
ending-live = При любых ответах ваши ходы гарантировали побег к минуте { $worst }. Норма — { $par }.
ending-live-unopened = Ваши ходы гарантировали побег, но вы не открыли замок вовремя.
ending-first-try = С первой попыткой повезло. { KEY("watch-it-fail") } покажет этот план в худшем случае.
title-worst-world = Худший случай: верен { $code }
out-at-worst = Побег на минуте { $minute }, и никак не позже.
rescue-sure = Сменив план к минуте { $minute }, вы спаслись бы к минуте { $sure }.
rescue-guess = Замок свободен: код ещё можно было бы угадать.
hint-raven = Минута { $minute }: послать ворона с { $code }{ $n ->
        [1] {""}
       *[other] , копий: { $n }
    }.
hint-from-here = Чтобы точно выбраться к минуте { $sure }, сейчас надо { $what }.
hint-only-fit = Подходит только { $code }.
hint-no-way = Верного способа выбраться я уже не вижу.
hint-offer-move = { KEY("confirm") } покажет следующий ход ценой третьей звезды.
hint-offer-take = { KEY("confirm") } сделает это вашим планом.
star-live-1 = Выбраться, ни разу не рискнув
star-live-2 = Ни разу не рискнуть нормой
star-live-3 = То же без подсказанных ходов и ошибок
title-book = Вторая книга
title-first-book = Первая книга
about-book = Новые комнаты со своими правилами: групповые сообщения, ворон, грозы и говорящие замки.
about-first-book = Главы, комната дня и случайные комнаты.
reward-book = В списке комнат открылась вторая книга.
key-raven = ворон
help-raven = послать ворона у курсора
key-worst-world = худший случай
help-worst-world = посмотреть худший случай
field-numbers = Номера:
facts-no-phone = без телефона
reward-book-done = Все комнаты второй книги позади. Лютик допишет финал.
terms-limit = срок: { $n } мин
terms-reply = ответ идёт { $min }-{ $max } мин
terms-jam = { $n } мин между попытками
terms-short = срок { $limit } · ответ { $min }-{ $max } мин · попытка раз в { $jam } мин
par-badge = норма: { $n } мин
window-replies = ответов: { $count }
hint-unknown = Отсюда расчёт слишком велик, поэтому подсказки нет.
room-unknown = Комната слишком велика для доказательства, нормы нет. Звёзды дают за выход.
ending-unproved = Комната слишком велика, чтобы узнать, была ли игра надёжной. Это вам не в укор.
ending-planned = План был надёжен: выход не позже минуты { $worst }.
coach-no-phone = Телефона здесь нет. { KEY("try") } планирует попытку, { KEY("run") } пускает часы.
