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
facts-jam = замок клинит на { $n }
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
lesson-unsafe = Ненадёжно. Код 1 шлите на минуте 0, код 2 на 11-й. { KEY("remove") } убирает строку.
lesson-run = Надёжно: если на оба нет ответа, верен третий. { KEY("run") } запустит часы.
coach-start = Составьте план ({ KEY("send") }, { KEY("try") }) и запустите его ({ KEY("run") }). Подсказка: { KEY("hint") }.
coach-stopped = Часы стоят. { KEY("run") } запустит их, { KEY("next") } промотает время.
coach-running = Каждый ответ останавливает часы. { KEY("next") } промотает время, { KEY("faster") } и { KEY("slower") } меняют темп.
coach-reply = Ответ на минуте { $now }! Подходящих кодов пока несколько. Дальше: { KEY("run") }.
coach-reply-decides = Ответ на минуте { $now }! Подходит лишь один код. Какой? Нажмите { KEY("open") } и введите.
coach-last-minute = Последняя минута. Нажмите { KEY("open") } и откройте замок: сейчас или никогда.
coach-phone = Введите код или выберите его через { KEY("up") } { KEY("down") }. { KEY("confirm") } отправит его сразу.
coach-padlock = Введите подходящий код или выберите его через { KEY("up") } { KEY("down") }, затем нажмите { KEY("confirm") }.
coach-padlock-jammed = Замок клинит до минуты { $free }. Попробуете сейчас, и его заклинит снова.
coach-guess = Подходят ещё несколько кодов: вы гадаете, и это зачтётся как попытка.
watch-speed = Часы идут со скоростью { $n } { $n ->
        [one] минута
        [few] минуты
       *[many] минут
    } в секунду.
no-such-code = В этой комнате нет кода «{ $typed }». Выберите код через { KEY("up") } { KEY("down") }.
no-code-typed = Сначала введите четыре цифры кода или выберите его: { KEY("up") } { KEY("down") }.
tried-wrong = Код { $code } неверен. Замок заклинило до минуты { $free }.
tried-jammed = Замок клинило, и вы ничего не узнали. Он освободится на минуте { $free }.
nothing-to-remove = У этого кода больше нет строк, убирать нечего.
nothing-to-undo = Отменять нечего.
room-restarted = Комната та же, коды новые.
room-rewound = Коды новые, план прежний. Ещё раз { KEY("retry") }, и план будет стёрт.

lesson-type = Введите минуту или перескочите к нужной ({ KEY("jump") }). { KEY("send") } планирует отправку.
lesson-mend = Что не так, сказано под шкалой. { KEY("move-mark") } двигает метку, { KEY("undo") } отменяет правку.
lesson-try = Замок тоже отвечает: { KEY("try") } планирует попытку, но после неё он клинит.
lesson-counts = Ещё раз { KEY("send") } — ещё копия. Цифры в окне — сколько в нём будет ответов.
lesson-pencil = { KEY("pencil") } вычёркивает код, который вы исключили, и возвращает его обратно.
coach-trade = Отправка стоит жетон, а каждая минута приближает луну. План: { KEY("send") }, { KEY("try") }.
coach-carry = Метка идёт за курсором. { KEY("move-mark") } поставит её на место.
coach-deduced = Теперь подходит лишь один код. Вычислите его и откройте замок ({ KEY("open") }).
coach-room-over = Заход окончен. { KEY("confirm") } покажет итог, { KEY("review") } разберёт его по шагам.
nothing-to-redo = Возвращать нечего.
room-hunt = Запертые ворота
par-proved = норма { $n }, лучше нельзя
par-bounded = норма { $n } мин, быстрее { $bound } нельзя
par-impossible = сбежать нельзя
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
live-jammed = замок клинит до минуты { $free }
live-too-soon = на { $minute } замок ещё заклинен, до { $free }
inbox-jammed = заклинило
plan-first = Сначала составьте план. Потерянных здесь минут не вернуть.
facts-last-minute = срок { $n }
story-hunt-1 = Опять замок, а связь у меня платная. Каждое сообщение стоит жетон, и луна нас ждать не станет.
story-hunt-2 = У тебя дар находить двери, которые захлопываются. Пиши, если надо, но я видел, сколько у тебя на счету.
story-hunt-3 = Кто-то большой только что завыл, и без всякого терпения. Быстро или дёшево, друг мой: одно из двух.
story-hunt-4 = Я сижу на дереве: связь тут хорошая, а компания нет. Спрашивай. Каждый вопрос стоит жетон.
rule-group = до { $n } кодов в сообщении
rule-right = замку нужны два кода
rule-raven = ворон за { $min }-{ $max }, { $flights }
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
about-rule-warm = Замок тёплый: отвергая код, он говорит, больше номер верного или меньше.
about-rule-frozen = До минуты { $n } замок скован льдом.
about-live = Готовый план здесь в норму не уложится. Решайте по мере ответов.
lesson-rule-group = Новое: несколько кодов в одном сообщении. Нажмите { KEY("send") } и их номера.
lesson-rule-right = Новое: верных кодов два, и нужны оба. Повторное { KEY("send") } шлёт копию.
lesson-rule-raven = Новое: { KEY("raven") } посылает ворона. Его ответ не спутать с телефонным.
lesson-rule-dark = Новое: в грозу не отправить, а ответы из неё придут разом после.
lesson-rule-warm = Новое: тёплый замок говорит «больше» или «меньше». { KEY("try") } — попытка.
lesson-rule-frozen = Новое: попытка на льду ничего не скажет, а замок всё равно заклинит.
coach-choose = Нажмите клавиши слева от нужных кодов, до { $n }, затем { KEY("confirm") }.
coach-choose-pair = Нажмите номера двух кодов (они слева на схеме), затем { KEY("confirm") }.
coach-pair-deduced = Подходит только одна пара. Какая? Нажмите { KEY("open") } и выберите оба кода.
coach-live = Живая комната: планируйте лишь начало. Часы встанут, когда надо будет решать.
coach-decide-reply = Ответ на { $now }! Что он исключает? { KEY("send") } и { KEY("try") } — план, { KEY("run") } — дальше.
coach-decide-silence = К { $now } ответа нет. Что это исключает? { KEY("send") } и { KEY("try") } — план, { KEY("run") } — дальше.
coach-decide-free = Замок свободен. { KEY("try") } — попытка, но можно и поберечь. { KEY("run") } — дальше.
coach-decide = Минута { $now }: ваш ход. { KEY("send") } и { KEY("try") } — план у курсора, { KEY("run") } — дальше.
coach-live-lost = { KEY("confirm") } — ещё раз, { KEY("review") } — разобрать эту попытку.
no-such-key = «{ $typed }» — не клавиша кода. Клавиши показаны слева на схеме.
no-raven-here = В этой комнате ворона нет.
no-signal = нет связи
lane-raven = ворон
lane-storm = гроза
padlock-frozen = Лёд до { $n }
message-raven = Ворон кивает!
message-some-right = Да, есть верный!
inbox-too-low = мимо, бери выше
inbox-too-high = мимо, бери ниже
tried-too-low = Не { $code }: номер верного кода больше. Замок освободится на { $free }.
tried-too-high = Не { $code }: номер верного кода меньше. Замок освободится на { $free }.
side-higher = больше
side-lower = меньше
fit-too-low = На минуте { $minute } замок указал выше кода { $code }.
fit-too-high = На минуте { $minute } замок указал ниже кода { $code }.
jump-signal = Минута { $n }: связь вернулась.
par-live = норма { $n }, вживую
sure-by = верный выход к минуте { $minute }
sure-none = верного выхода уже нет
live-safe-short = Надёжно: к минуте { $worst }
live-unsafe-short = По плану: { $chance }
live-open = Остальное решите по ходу
live-one-fits = Ответ один. Замок примет его на минуте { $minute }
live-over = Попытка окончена
deed-send = отправить { $code }
deed-raven = послать ворона с { $code }
deed-try = попробовать { $code }
deed-wait = ждать
tip-wait = ждать минуты { $minute } или новостей
slip-later = На минуте { $minute } вы решили { $chosen }, и верный выход сдвинулся с минуты { $sure } на { $after }. Надо было { $better }.
slip-lost = На минуте { $minute } вы решили { $chosen } и упустили верный выход к минуте { $sure }. Надо было { $better }.
slip-none = Ни один ход не отдалил верный выход.
ending-live = Как бы ни легли ответы, ваши ходы сохраняли выход к минуте { $worst }. Норма — { $par }.
ending-live-unopened = Ваши ходы сохраняли верный выход, но замок вовремя не открыли.
ending-first-try = С первой попыткой повезло. { KEY("watch-it-fail") } покажет этот план в худшем случае.
title-worst-world = Худший случай: верен { $code }
out-at-worst = Выход на минуте { $minute }, и позже не бывает.
rescue-sure = Сменив план до минуты { $minute }, можно выйти к { $sure }.
rescue-guess = Замок свободен, так что вживую ещё можно угадать.
hint-raven = Минута { $minute }: послать ворона с { $code }{ $n ->
        [1] {""}
       *[other] , копий: { $n }
    }.
hint-from-here = Чтобы наверняка выйти к минуте { $sure }, сейчас надо { $what }.
hint-only-fit = Подходит только { $code }.
hint-no-way = Отсюда я верного выхода не вижу.
hint-offer-move = { KEY("confirm") } покажет следующий ход, но это стоит третьей звезды.
hint-offer-take = { KEY("confirm") } сделает это вашим планом.
star-live-1 = Выйти, не упустив верного выхода
star-live-2 = Не дать ему уйти за норму
star-live-3 = Всё это без подсказанных ходов и ошибок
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
reward-book-done = Все комнаты второй книги позади. У Лютика есть финал.
terms-limit = срок: { $n } мин
terms-reply = ответ идёт { $min }-{ $max } мин
terms-jam = ошибка клинит замок на { $n } мин
terms-short = срок { $limit } мин · ответ { $min }-{ $max } мин · клин { $jam } мин
par-badge = норма: { $n } мин
window-replies = ответов: { $count }
