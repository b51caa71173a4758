### The three tabs. A line of advice (coach-, lesson- and the other whole sentences) has at most 76 characters.

## Escape

room-daily = Комната дня { $date }
room-generated = Случайная, уровень { $n }
room-custom = Свои условия
story-any = Опять взаперти? Порядок ты знаешь: шлёшь мне код, а я отвечаю, только если он верный.
par = норма { $n }
par-none = без нормы
badge-safe = выход к { $n }
badge-unsafe = ненадёжен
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
lesson-verdict = Если оба без ответа, верен третий. Нажмите v, чтобы это доказать.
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

## Items and packs

rarity-common = Обычный
rarity-uncommon = Необычный
rarity-rare = Редкий
rarity-legendary = Легендарный
# At most 7 characters.
short-common = Обычный
short-uncommon = Необыч.
short-rare = Редкий
short-legendary = Легенд.
type-weapon = Оружие
type-helmet = Шлем
type-armor = Броня
type-shield = Щит
# At most 30 characters.
pack-name = { $kind ->
       *[standard] Стандартный
        [consistent] Ровный
        [fair] Честный
    } { $rarity ->
       *[uncommon] необычный
        [rare] редкий
        [legendary] легендарный
    } набор
# At most 5 characters.
card-new = НОВОЕ
# At most 9 characters each.
card-upgraded = улучшено
card-worn = надето
pane-collection = Коллекция
pane-worn = Надето
title-shelf = Наборы
shelf-empty = Наборов нет. Их дают за звёзды и в лавке (s).
# At most 43 characters each.
fair-within = гарантия: новый { $rarity ->
       *[uncommon] необычный
        [rare] редкий
        [legendary] легендарный
    } за { $n } { $n ->
        [one] честный
        [few] честных
       *[many] честных
    }
fair-complete = Все { $rarity ->
       *[uncommon] необычные
        [rare] редкие
        [legendary] легендарные
    } предметы собраны.
item-missing = Ещё не найдено.
# At most 14 characters each. They stand between a monster's name and two win chances.
odds-if-on = если надеть
odds-if-off = если снять
odds-unknown = нет оценки
# At most 5 characters each.
figure-hp = ОЗ
figure-defense = Защ
figure-attack = Атк
figure-hit = Метк
figure-block = Блок
figure-igni = Игни
filter-owned = Мои
filter-missing = Недостающие
coach-filter = { $n ->
        [one] Найден { $n } предмет
        [few] Найдено { $n } предмета
       *[many] Найдено { $n } предметов
    }. Esc снова покажет все.
coach-packs = { $n ->
        [1] Вас ждёт набор. Нажмите o, чтобы открыть его.
        [one] Вас ждёт { $n } набор. Клавиша o откроет один, клавиша a откроет все.
        [few] Вас ждут { $n } набора. Клавиша o откроет один, клавиша a откроет все.
       *[many] Вас ждут { $n } наборов. Клавиша o откроет один, клавиша a откроет все.
    }
coach-wear = Вы без { $slot ->
       *[weapon] оружия
        [helmet] шлема
        [armor] брони
        [shield] щита
    }. Выберите стрелками подходящий предмет и нажмите Enter.
coach-to-room = Всё готово. F1 вернёт вас в комнату.
coach-to-duel = Сравните, какие предметы лучше против чудовища. F3 ведёт к поединку.
gear-on = Надето: { $item }.
gear-off = Снято: { $item }.
gear-next-fight = Бой уже идёт, так что замена вступит в силу со следующего.
sold = { $n ->
        [one] Продан { $n } лишний экземпляр
        [few] Продано { $n } лишних экземпляра
       *[many] Продано { $n } лишних экземпляров
    }. Выручка: { $coins }.

## Duel

pane-moves = Ваш ход
pane-log = Лог боя
pane-bestiary = Бестиарий
stamina = Силы
enraged = В ЯРОСТИ
practice = Тренировка
win-chance = победа { $chance }
float-miss = мимо
float-song = ля-ля-ля
# An action has at most 7 characters, and its preview at most 26.
action-attack = Атака
action-igni = Игни
action-listen = Слушать
action-flee = Сбежать
action-guard = Блок
preview-attack = { $n } ({ $hit }%)
preview-critical = { $n } ({ $hit }%), двойной { $double }%
preview-igni = { $low }-{ $high } (100%)
preview-igni-costly = { $low }-{ $high } (100%), 1 ед. сил
preview-listen = Лютику есть что сказать
preview-listen-rest = вернёт силы
preview-listen-guarded = все силы и блок на { $n }
preview-flee = ни потерь, ни наград
preview-guard = поглотит { $n }
preview-guard-useless = блокировать нечего
# The shown move and up to two notes share a line of 58 characters.
intent-hit = Далее: { $name }, { $n }
intent-harmless = Далее: { $name }
intent-then = затем { $n }
intent-riposte = ответит на { $n }
trait-interruptible = Игни прервёт
trait-unblockable = сквозь блок
trait-airborne = в воздухе
trait-drains = отнимет силы
trait-armored = в броне
trait-exposed = без защиты
trait-magic = магия
log-turn = Ход { $n }
log-hit = Вы бьёте на { $n }. { $monster }: { $left }.
log-critical = Двойной удар, { $n }! { $monster }: { $left }.
log-igni = Игни жжёт на { $n }. { $monster }: { $left }.
log-miss = Вы бьёте, но мимо.
log-bard = Лютик: «{ $verse }»
log-flee = Вы убегаете.
log-guard = Вы ставите блок.
log-riposte = { $monster } бьёт в ответ на { $n }. Вы: { $left }.
log-hurt = { $monster }: { $name }, { $n }. Вы: { $left }.
log-blocked = { $monster }: { $name }, { $n } ({ $blocked } в блок). Вы: { $left }.
log-harmless = { $monster }: { $name }, без урона.
log-dodged = { $monster }: { $name }. Вы уворачиваетесь.
log-interrupted = Вы прерываете приём «{ $name }».
log-drained = Вы теряете 1 ед. сил.
log-enraged = { $monster } впадает в ярость!
status = { $name }: { $hp } ОЗ
outcome-won = Чудовище повержено.
outcome-lost = Ведьмак пал.
outcome-fled = Вы унесли ноги.
outcome-stalemate = Никто никого не может ранить: ничья.
lesson-attack = Нажмите 1, чтобы атаковать. Урон и шанс каждого хода видны заранее.
lesson-igni = Игни (2) слабее, зато не знает промаха. Нажмёте 3, и заговорит бард.
lesson-gear = Не помешает снаряжение получше. F2 покажет, как вещи меняют шансы.
lesson-packs = Перед боем стоит открыть наборы. F2 ведёт в инвентарь.
lesson-guard = Чудовище показывает следующий ход. Если удар сильный, ставьте блок (5).
coach-fight = Победа без подсказок и ошибок принесёт три звезды.
coach-unranked = За тренировки и бои на своих условиях наград нет.
fight-restarted = Новая попытка, новые броски костей.
solving = Идёт расчёт боя…
too-large-to-solve = Этот бой слишком велик для расчёта, шансы неизвестны.

## Why a move is best: at most 56 characters.

reason-finish = Так бой можно закончить сразу.
reason-interrupt = Это сорвёт готовящийся приём.
reason-riposte = На атаку сейчас последует ответный удар.
reason-airborne = В воздухе сталь редко достаёт чудовище.
reason-armored = От стали сейчас мало проку.
reason-exposed = Чудовище подставилось под удар.
reason-heavy-blow = На блок от такого удара хода не жалко.
reason-drain = Блок не даст отнять у вас силы.
reason-rest = Сейчас можно недорого восстановить силы.
reason-nothing-to-restore = Силы и так были полны.
reason-no-time-to-rest = Отдых сейчас не стоит целого хода.
reason-little-to-block = Блок сбережёт слишком мало, жалко хода.
reason-fireproof = Этому чудовищу огонь нипочём.
reason-save-stamina = Силы больше пригодятся потом.
reason-sure-damage = Верный урон здесь ценнее риска.
reason-tempo = Так бой кончится быстрее всего.
reason-hopeless = Этот бой уже не выиграть.
