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
phone-used = потрачено { $n } из { $of }
message-right = Это правильный код!
inbox-opened = открыл замок
inbox-stuck = не открыл замок
field-send = Отправить:
field-code = Код:

lesson-send = Из трёх кодов верен один. Нажмите { KEY("send") }, чтобы запланировать сообщение с первым.
lesson-lane = Ответ на верный код придёт в закрашенном окне. Нажмите { KEY("down") }: там { $second }.
lesson-minute = Окна не должны пересекаться. { KEY("jump") } — к минуте { $n }, первой свободной.
lesson-second = Теперь окна не пересекутся. Нажмите { KEY("send") } и запланируйте второе сообщение.
lesson-unsafe = Ненадёжно. Шлите { $first } на минуте 0, а { $second } — на 11-й. { KEY("remove") } убирает метку.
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
watch-speed = Когда возможен ответ, часы идут со скоростью { $n } { $n ->
        [one] минута
        [few] минуты
       *[many] минут
    } в секунду.
no-such-code = В этой комнате нет кода «{ $typed }». Выберите код: { KEY("up") } { KEY("down") }.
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
live-safe = Этот план всегда выводит, самое позднее на минуте { $worst }
live-empty = План пока пуст
live-hidden = Вердикт скрыт. { KEY("verdict") } покажет его.
live-unsafe = Шанс спастись { $chance }: { $cause }
live-alike = { $one } и { $other } не различить на мин. { $when }
live-silent = { $one } и { $other } можно спутать
live-jammed = замок заклинен до мин. { $free }
live-too-soon = попытка на { $minute }, а клинит до { $free }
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
coach-choose-pair = Введите два кода или нажмите клавиши слева от них, затем { KEY("confirm") }.
coach-pair-deduced = Подходит только одна пара. Какая? Нажмите { KEY("open") } и выберите оба кода.
coach-live = Игра вживую: планируйте лишь начало. Когда надо будет решать, часы встанут.
coach-decide-reply = Минута { $now }: ответ! Что он исключает? { KEY("send") } и { KEY("try") } — план, { KEY("run") } — дальше.
coach-decide-silence = { $silence } Ваш ход.
coach-decide-free = Замок свободен. Пробуйте код ({ KEY("try") }) или повремените. { KEY("run") } — дальше.
coach-decide = Минута { $now }: ваш ход. { KEY("send") } и { KEY("try") } — план у курсора, { KEY("run") } — дальше.
coach-live-lost = { KEY("confirm") } — ещё раз, { KEY("review") } — разобрать эту попытку.
no-such-key = «{ $typed }» — не из кодов, что стоят слева от шкалы.
no-raven-here = В этой комнате ворона нет.
no-signal = нет связи
lane-raven = ворон
lane-storm = гроза
padlock-frozen = Лёд до { $n }
message-raven = Ворон кивает!
message-some-right = Да, есть верный!
inbox-too-low = мимо, бери выше
inbox-too-high = мимо, бери ниже
tried-too-low = Не { $code }: верный код больше. Замок освободится на минуте { $free }.
tried-too-high = Не { $code }: верный код меньше. Замок освободится на минуте { $free }.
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
field-numbers = Коды:
facts-no-phone = без телефона
reward-book-done = Все комнаты второй книги позади. Лютик допишет финал.
terms-limit = срок: { $n } мин
terms-reply = ответ идёт { $min }-{ $max } мин
terms-jam = { $n } мин между попытками
terms-short = срок { $limit } · ответ { $min }-{ $max } мин · попытка раз в { $jam } мин
par-badge = норма: { $n } мин
window-replies = { $count } { $n ->
        [one] ответ
        [few] ответа
       *[many] ответов
    }
hint-unknown = Отсюда расчёт слишком велик, поэтому подсказки нет.
room-unknown = Комната слишком велика для доказательства, нормы нет. Звёзды дают за выход.
ending-unproved = Комната слишком велика, чтобы узнать, была ли игра надёжной. Это вам не в укор.
ending-planned = План был надёжен: выход не позже минуты { $worst }.
coach-no-phone = Телефона здесь нет. { KEY("try") } планирует попытку, { KEY("run") } пускает часы.

# What Dandelion says while the player waits. None of it may read as an answer about a code.

remark-room-classic = Увидишь бочонок с надписью «бард» — это и есть мой счёт.
remark-room-mill = Мельник говорит, ночью колесо крутится само. Прелесть.
remark-room-lodge = Я пересчитал деревья. Стало на одно больше.
remark-room-belfry = Делай там что хочешь, только ни во что не звони.
remark-room-tollhouse = Я предложил ему балладу. Он удвоил пошлину.
remark-room-kiln = Несут дрова. Довольно много.
remark-room-kennels = Барон покинул ужин. На четвереньках.
remark-room-crypt = А копыта отлично держат ритм.
remark-room-chapel = Она дошла до второго куплета. Как там сапоги?
remark-room-well = Если что-то зашипит, любуйся с закрытыми глазами.
remark-room-treasury = Ничего не трогай. Ну, разве что одну мелочь для меня.
remark-room-tower = Какая рифма к «испепелён»? Просто любопытно.
remark-rule-group = Спрашивай сразу о нескольких. Обожаю хор.
remark-rule-right = Два замка на одной двери. Кто-то никому не верит.
remark-rule-raven = Твой ворон съел мой обед и косится на лютню.
remark-rule-dark = Связь тут то есть, то нет. Как мои покровители.
remark-rule-warm = Замок со своим мнением. Мы бы поладили.
remark-rule-frozen = А подышать на него не пробовал?
remark-talk-1 = Настраиваю лютню. Она в ответ расстраивает меня.
remark-talk-2 = Выйдет славная баллада. В ней я буду выше ростом.
remark-talk-3 = Твоя лошадь шлёт привет. Она ест мою шляпу.
remark-talk-4 = Я заказал ужин на двоих и начал с обеих порций.
remark-talk-5 = Пошёл дождь. Подумай, как я тут страдаю.
remark-talk-6 = Ведьмаки скучают или только мрачнеют?
remark-talk-7 = На меня смотрит гусь. Первым я не моргну.
remark-talk-8 = Я одолжил твой запасной меч очень честному человеку.
remark-talk-9 = Терпение — добродетель. Я об этом читал.
remark-talk-10 = Кто-то крикнул «бис». Это был я.
remark-talk-11 = Напомни, чтобы я больше не выбирал нам трактир.
remark-talk-12 = Между прочим, я набираю всё это одним пальцем.
remark-hunt = Слышу, как оно бродит. Я побуду возле лошади.
remark-late = Не хочу торопить, но я уже начал элегию.

# The reasoning, a sentence at a time.

some-codes = { $n } { $n ->
        [one] код
        [few] кода
       *[many] кодов
    }
some-pairs = { $n } { $n ->
        [one] пара
        [few] пары
       *[many] пар
    }
ruled-overdue = Отпадает: { $codes }. Ответ ждали к минуте { $minute }, и его нет.
ruled-unexplained = Отпадает: { $codes }. Сообщения о { $n ->
        [one] нём
        [few] них
       *[many] них
    } не объясняют ответ на минуте { $minute }.
ruled-too-low = Отпадает: { $codes }. На минуте { $minute } замок сказал «выше».
ruled-too-high = Отпадает: { $codes }. На минуте { $minute } замок сказал «ниже».
ruled-refused = Отпадает: { $codes }. На минуте { $minute } замок не открылся.
point-best = Кодов: { $n }, верных: { $right }. Лучшая игра всегда выводит к минуте { $par }.
point-own-safe = Это ваш план. Он всегда выводит, самое позднее на минуте { $worst }.
point-own-unsafe = Это ваш план. Он может подвести: смотрите, на чём он сорвётся.
point-higher = { $code } — мало: верный код выше. Замок заклинило до минуты { $free }.
point-lower = { $code } — много: верный код ниже. Замок заклинило до минуты { $free }.
point-jammed = Замок не принял { $code }: его заклинило до минуты { $free }.
point-wrong = Попытка исключает { $code }, но замок клинит до минуты { $free }.
point-reply = Ответ! Минута { $minute } лежит в окне для { $code }.
point-raven-reply = Ворон вернулся! На минуте { $minute } он мог принести весть про { $code }.
point-found = Подходит только { $code }, значит, замок откроется.
point-found-jammed = Подходит только { $code }. Замок примет код на минуте { $free }.
point-thawed = Лёд растаял: замок снова можно пробовать.
point-jam-over = Замок отпустило: можно пробовать снова.
point-signal-back = Связь вернулась: сообщения и ответы снова доходят.
point-silence = Окно для { $code } закрылось на минуте { $minute } без ответа.
point-ask = Пишем про { $code }. Если код верный, ответ придёт на минутах { $from }–{ $to }.
point-again = Снова пишем про { $code }. Если код верный, будет ещё ответ: { $from }–{ $to }.
point-copies = Пишем про { $code } ×{ $n }. Число ответов на минутах { $from }–{ $to } выдаст код.
point-group = Одно сообщение про { $code }. Ответ в { $from }–{ $to }: верный среди них.
point-raven = Ворон спросит про { $code }. «Да» прилетит на минутах { $from }–{ $to }.
odds-now = Шансы: { $odds }
odds-of-code = { $code } { $chance }
check-odds = Его шанс: { $chance }.

# The phone's conversation.

inbox-silence = нет ответа: { $code }
inbox-raven-silence = нет ворона: { $code }
inbox-thawed = замок оттаял
inbox-jam-over = замок отпустило
inbox-signal-back = связь вернулась
ask-one = Это { $code }?
ask-group = Один из { $code }?
ask-by-raven = С вороном: { $question }
waiting-now = ответ может прийти сейчас
waiting-until = ответ не раньше { $n }

# Watching, going back and practice.

title-showing = Смотреть, как игра играет сама
about-showing = Игра сама проходит комнату за комнатой и объясняет каждый ход. В любую минуту можно перехватить управление.
header-watching = Просмотр
showing-too-late = Комната окончена. Вернитесь назад ({ KEY("left") }), чтобы перехватить её.
showing-yours = Комната ваша. Это тренировка.
showing-yours-alone = Комната ваша. Это тренировка, ничего не сохраняется.
showing-only = Это только просмотр. Чтобы играть, запустите griffinlock без команды.
confirm-take-over = Перехватить эту комнату? Она заменит вашу начатую попытку.
confirm-odds = Показать шанс каждого кода? Вычислить его — и есть игра, так что это подсказка.
confirm-go-back = Вернуться на минуту { $n }? Дальше попытка станет тренировкой и ничего не принесёт.
go-back-where = Переведите курсор на прошлую минуту ({ KEY("left") }) и нажмите { KEY("go-back") }.
gone-back = Вы снова на минуте { $n }. Это тренировка.
sure-as-planned = по плану: верный побег к минуте { $minute }
sure-thrown-away = с этим планом побег не гарантирован
coach-left-standing = Остался только { $code }. { KEY("confirm") } откроет им замок.
coach-silence-decides = { $silence } Всё ясно.
coach-way-lost = Верный выход упущен на минуте { $n }. { KEY("go-back") } вернёт туда для тренировки.
coach-decide-thawed = Минута { $now }: замок оттаял. Ваш ход.
coach-decide-signal = Минута { $now }: связь вернулась. Ваш ход.
coach-practice-over = Это была тренировка. { KEY("retry") } начнёт комнату заново.
coach-lucky = С первой попыткой повезло. Вот как план работает без везения.
practice-earns-nothing = Это тренировка, она ничего не приносит.
lane-ruled-out = отпал
lane-silent = тишина
play-at = Минута { $minute }: { $what }
play-odds-cost = `odds` называет шанс каждого кода и считается подсказкой.
play-confirm-odds = Шансы кодов считаются подсказкой и стоят третьей звезды. Введите «да», чтобы их увидеть.
play-go-back = `practise { $n }` вернёт туда, где он был упущен.
reward-surprise = Вы уложились в норму и застали тварь за дверью врасплох: у неё на { $n } ОЗ меньше.
surprised = Вы уложились в норму, поэтому тварь застигнута врасплох: у неё на { $n } ОЗ меньше.
refusal-no-such-minute = Вернуться можно на любую минуту до { $n }.
key-reasoning = шансы
help-reasoning = шанс каждого кода
key-go-back = вернуться
help-go-back = вернуться к курсору
key-conversation = телефон
help-conversation = листать телефон
key-share = поделиться
help-share = показать код комнаты
key-step-through = шаг
help-step-through = шаг назад или вперёд
key-take-over = перехватить
help-take-over = доиграть как тренировку
key-next-room = дальше
help-next-room = следующая комната
about-watch = Смотреть, как комнаты проходятся сами, с объяснением каждого хода
flag-watched-room = Показывать только эту комнату: имя, код комнаты или файл
flag-watched-plan = Показывать этот план вместо лучшей игры, каждый раз с другим везением
ruled-overdue-more = Отпадает: { $codes }. Ещё один ответ ждали к минуте { $minute }, и его нет.
point-held-reply = Ответ! Он ждал, пока вернётся связь.
point-quiet = Ответа пока нет. С каждой тихой минутой в окне шанс кода падает.
coach-found = Теперь подходит только { $code }. Откройте замок: { KEY("open") }.
sure-with-more = с новыми ходами — верно к минуте { $minute }
