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

lesson-send = Из трёх кодов верен один. Нажмите s, чтобы запланировать СМС с первым.
lesson-lane = Ответ на верный код придёт в закрашенном окне. Нажмите ↓: там код 2.
lesson-minute = Окна не должны пересекаться. Клавишей → перейдите к минуте { $n }.
lesson-second = Теперь окна не пересекутся. Нажмите s и запланируйте второе сообщение.
lesson-unsafe = Ненадёжно. Код 1 шлите на минуте 0, код 2 на 11-й. x убирает строку.
lesson-run = План надёжен. Нажмите Пробел, и часы пойдут.
coach-start = Составьте план (s, t), проверьте (v) и запустите (Пробел). Подсказка: i.
coach-stopped = Часы стоят. Пробел запустит их, n промотает время, v проверит план.
coach-running = Каждый ответ останавливает часы. n промотает время, + и - меняют темп.
coach-reply = Ответ на минуте { $now }! Подходящих кодов пока несколько. Дальше: Пробел.
coach-reply-decides = Ответ на минуте { $now }! Подходит лишь один код. Какой? Нажмите o и введите.
coach-last-minute = Последняя минута. Нажмите o и откройте замок: сейчас или никогда.
coach-phone = Введите код или выберите его через ↑↓. Enter отправит его сразу.
coach-padlock = Введите подходящий код или выберите его через ↑↓, затем нажмите Enter.
coach-padlock-jammed = Замок клинит до минуты { $free }. Попробуете сейчас, и его заклинит снова.
coach-guess = Подходят ещё несколько кодов: вы гадаете, и это зачтётся как попытка.
watch-speed = Часы идут со скоростью { $n } { $n ->
        [one] минута
        [few] минуты
       *[many] минут
    } в секунду.
no-such-code = В этой комнате нет кода «{ $typed }». Выберите код через ↑↓.
no-code-typed = Сначала введите четыре цифры кода или выберите его: ↑↓.
tried-wrong = Код { $code } неверен. Замок заклинило до минуты { $free }.
tried-jammed = Замок клинило, и вы ничего не узнали. Он освободится на минуте { $free }.
nothing-to-remove = У этого кода больше нет строк, убирать нечего.
nothing-to-undo = Отменять нечего.
room-restarted = Комната та же, коды новые.
room-rewound = Коды новые, план прежний. Ещё раз r, и план будет стёрт.

