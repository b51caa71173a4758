### The three tabs. A line of advice (coach-, lesson- and the other whole sentences) has at most 76 characters.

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
preview-listen = Лютику есть что сказать
preview-listen-rest = вернёт силы
preview-listen-guarded = все силы и блок на { $n }
preview-flee = ни потерь, ни наград
preview-guard = поглотит { $n }
preview-guard-useless = блокировать нечего
# The shown move and up to two notes share a line of 58 characters.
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
