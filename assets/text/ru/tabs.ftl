### The three tabs. A line of advice (coach-, lesson- and the other whole sentences) has at most 76 characters.

## Items and packs

rarity-common = Обычный
rarity-uncommon = Необычный
rarity-rare = Редкий
rarity-legendary = Легендарный
# At most 7 characters.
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
title-shelf = Наборы
shelf-empty = Наборов нет. Их дают за звёзды и в лавке ({ KEY("shop") }).
# At most 43 characters each.
fair-within = новый { $rarity ->
       *[uncommon] необычный
        [rare] редкий
        [legendary] легендарный
    } точно за { $n } { $n ->
        [one] честный набор
        [few] честных набора
       *[many] честных наборов
    }
fair-complete = Все { $rarity ->
       *[uncommon] необычные
        [rare] редкие
        [legendary] легендарные
    } предметы собраны.
item-missing = Не найдено. Шанс в наборе:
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
coach-filter = Найдено: { $n }. { KEY("back") } снова покажет всё.
coach-to-room = Всё готово. { KEY("escape-tab") } вернёт вас в комнату.
coach-to-duel = Всё готово: шанс на победу { $chance }. { KEY("duel-tab") } ведёт в бой.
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
preview-listen = Лютику есть что сказать
preview-listen-rest = вернёт силы
preview-listen-guarded = все силы и блок на { $n }
preview-flee = ни потерь, ни наград
preview-guard = блок { $n } из { $blow }
# The shown move and up to two notes share a line of 58 characters.
intent-riposte = даст сдачи: { $n }
trait-interruptible = Игни прервёт
trait-unblockable = пробьёт блок
trait-airborne = трудно попасть
trait-drains = отнимет силы
trait-armored = в броне
trait-exposed = враг открыт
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
log-blocked = { $monster }: { $name }, { $n } (блок снял { $blocked }). Вы: { $left }.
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
lesson-attack = Нажмите { KEY("attack") }, чтобы атаковать. Урон и шанс каждого хода видны заранее.
lesson-igni = Огонь Игни ({ KEY("igni") }) слабее, зато не знает промаха. Нажмёте { KEY("listen") }, и заговорит бард.
lesson-guard = Видны два ближайших приёма чудовища. Против сильного ставьте блок ({ KEY("guard") }).
coach-fight = { KEY("hint") } даёт подсказку. Победа без подсказок и ошибок принесёт три звезды.
coach-unranked = За тренировки и бои на своих условиях наград нет.
fight-restarted = Новая попытка, новые броски костей.
solving = Идёт расчёт боя…
too-large-to-solve = Этот бой слишком велик для расчёта, шансы неизвестны.

## Why a move is best: at most 56 characters.

reason-finish = Так бой можно закончить сразу.
reason-interrupt = Это сорвёт готовящийся приём.
reason-riposte = На атаку сейчас последует ответный удар.
reason-airborne = Во время этого приёма сталь редко его достаёт.
reason-armored = От стали сейчас мало проку.
reason-exposed = Чудовище подставилось под удар.
reason-heavy-blow = На блок от такого удара хода не жалко.
reason-drain = Блок не даст отнять у вас силы.
reason-rest = Сейчас можно недорого восстановить силы.
reason-nothing-to-restore = Сил и так был полный запас.
reason-no-time-to-rest = Отдых сейчас не стоит целого хода.
reason-little-to-block = Блок сбережёт слишком мало, жалко хода.
reason-fireproof = Этому чудовищу огонь нипочём.
reason-save-stamina = Силы больше пригодятся потом.
reason-sure-damage = Верный урон здесь ценнее риска.
reason-tempo = Так бой кончится быстрее всего.
reason-hopeless = Этот бой уже не выиграть.

## The collection
# At most 12 characters.
item-not-owned = не найдено
# At most 27 characters, with a chance of 6.
item-source = { $rarity ->
       *[uncommon] необычный
        [rare] редкий
        [legendary] легендарный
    }: { $chance }
item-losses = Пропадёт: { $effects }
wear-best-working = Идёт примерка…
wear-best-done = Лучшее надето. { $monster }: { $from } → { $to }.
wear-best-already = Лучшее уже надето. { $monster }: { $to }.

## Signs and foresight. A sign's name has at most 5 characters, and what it does at most 70.
action-quen = Квен
action-yrden = Ирден
action-aard = Аард
action-axii = Аксий
sign-quen = щит, который держится до первого удара; ставьте его в затишье
sign-yrden = ловушка: ближайшие атаки бьют без промаха и в полтора раза сильнее
sign-aard = толчок, который срывает показанный приём и всё, к чему тот вёл
sign-axii = меняет местами два ближайших приёма чудовища и тем сбивает замах
# At most 26 characters each.
preview-quen = щит, поглотит до { $n }
preview-yrden = верных ударов: { $n }, +{ $more }%
preview-aard = сорвёт показанный приём
preview-axii = поменяет приёмы местами
expectation = { $action }: { $effect }. В среднем: урон { $dealt }, вам { $taken }.
intent-now = Готовит: { $what }.
intent-after = Затем: { $what }.
# At most 6 characters each.
intent-label-now = сейчас
intent-label-then = затем
marked-monster = { $monster } ({ $mark })
# At most 8 characters each.
moves-chance = шанс
moves-enraged = в ярости
moves-then = затем { $name }
moves-rage = Впадает в ярость, когда ОЗ меньше { $n }.
log-quen = Вы ставите Квен.
log-yrden = Вы чертите Ирден.
log-aard = Вы бьёте Аардом.
log-axii = Аксий меняет два приёма местами.
log-absorbed = { $monster }: { $name }, { $n } (Квен снял { $blocked } и разбит). Вы: { $left }.
log-blasted = Вы срываете приём «{ $name }». Отдача: { $n }. Вы: { $left }.
log-grazed = { $monster }: { $name }. Уворот, вас задело на { $n }. Вы: { $left }.
lesson-preview = { KEY("up") } { KEY("down") } покажут итог хода на обеих полосках, { KEY("move-table") } — все приёмы чудовища.
lesson-quen = Новый знак: Квен ({ KEY("quen") }) держится до первого удара. Ставьте его в затишье.
lesson-yrden = Новый знак: Ирден ({ KEY("yrden") }) усилит две атаки. Чертите, прежде чем враг откроется.
lesson-aard = Новый знак: Аард ({ KEY("aard") }) сорвёт любой приём за 2 ед. сил. Копите на него.
lesson-axii = Новый знак: Аксий ({ KEY("axii") }) меняет два приёма местами и тем сбивает замах.
coach-fight-over = Бой окончен. { KEY("confirm") } покажет итог, { KEY("retry") } начнёт заново.
coach-plays-itself = На этом уровне бой идёт сам. { KEY("run") } — запустить, { KEY("flee") } — сбежать.
confirm-flee = Сбежать и бросить этот бой?
confirm-restart = Бросить этот бой и начать заново?
confirm-new-fight = Бой ещё идёт. Бросить его ради нового?

## Why a sign is best: at most 56 characters. A setup has at most 76, with a move of 14.
reason-shield = Щит пригодится, когда враг ударит.
reason-trap = От следующих атак будет больше толку.
reason-reorder = В обратном порядке эти приёмы не так опасны.
turns-later = { $n ->
        [0] на этом ходу
        [1] ходом позже
        [one] на { $n } ход позже
        [few] на { $n } хода позже
       *[other] на { $n } ходов позже
    }
setup-now = { $tactic ->
       *[quen] Ставьте Квен: он встретит приём «{ $name }» { $later }.
        [yrden] Чертите Ирден: пригодится на приёме «{ $name }» { $later }.
        [axii] Аксий сейчас собьёт приём «{ $name }», ожидаемый { $later }.
        [listen] Слушайте: будет Игни против приёма «{ $name }» { $later }.
    }
setup-then = { $tactic ->
       *[quen] Квен здесь встретил бы приём «{ $name }» { $later }.
        [yrden] Ирден здесь пригодился бы на приёме «{ $name }» { $later }.
        [axii] Аксий здесь сбил бы приём «{ $name }» { $later }.
        [listen] Лютик здесь дал бы сил на Игни к приёму «{ $name }» { $later }.
    }
coach-hunt-fight = Раны останутся. { KEY("hint") } даст подсказку, но охота получит пометку об этом.
brief-listen = отдых
brief-flee = уйти
brief-guard = снимет { $n }
brief-quen = щит { $n }
brief-yrden = ловушка ×{ $n }
brief-aard = отмена
brief-axii = обмен
brief-deals = урон { $n }

## The sums behind a move. A term stands after its number, or in brackets.

pane-sums = { $action }: расчёт
no-sum = Никто не ранен, так что считать нечего.
sum-defense = Защита врага: { $sum }.
sum-deals = Ваш урон: { $sum }.
sum-double-hit = Двойной удар: { $sum }.
sum-hits = Процент попаданий: { $sum }.
sum-shield = Щит выдержит: { $sum }.
sum-blocks = Вы блокируете: { $sum }.
sum-costs = Вы платите здоровьем: { $sum }.
sum-takes = Приём «{ $name }»: { $sum }.
step-not-negative = , что считается за 0
step-at-least = , но не меньше { $n } ({ $why })
step-at-most = , но не больше { $n } ({ $why })
step-down = , вниз до кратного { $n }
step-up = , вверх до кратного { $n }
step-nearest = , до ближайшего кратного { $n }
step-middle = , середина
term-attack = атака
term-igni = Игни
term-defense = защита
term-armor = за стойку
term-pierced = пробито
term-fire = действие огня на врага
term-airborne = трудно попасть
term-trapped = Ирден
term-phase = на этом кончается первая фаза
term-blow = удар
term-riposte = ответный удар
term-recoil = отдача
term-guard-share = предел блока
term-blocked = блок
term-absorbed = Квен
term-scratch = столько проходит всегда
term-above-scratch = остальное проходит всегда
term-unblockable = его не заблокировать
term-zero = ничего
preview-guard-no-blow = блокировать нечего
preview-guard-unblockable = этот удар не заблокировать
preview-guard-too-small = такой слабый удар пройдёт весь
preview-quen-scratch = блок до { $n }, но { $least } пройдёт
preview-ends-phase = { $rest }, конец фазы
preview-costs = { $rest }, стоит { $n } ОЗ
brief-ends-phase = конец фазы
review-hp-lucky = Потеряно { $lost } ОЗ: { $expected } ожидалось + { $cost } из-за решений - { $luck } от удачи.
review-hp-unlucky = Потеряно { $lost } ОЗ: { $expected } ожидалось + { $cost } из-за решений + { $luck } от невезения.
errand-away-sell = Лишние копии окупят набор. { $key } — в инвентарь.
journal-book = Вторая книга: звёзд { $n } из { $of }
win-chance-at-start = { $chance } в начале боя
moves-rage-always = Уже в ярости.
wear-best-same-chance = Лучшее надето. Оно подобрано для боя: { $monster }.
not-owned-but-packs = Этой вещи у вас ещё нет. Нажмите { KEY("open-pack") }, чтобы открыть набор.
