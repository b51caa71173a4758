
## Why a hint is given

why-best-move = Ни один ход не побеждает чаще. При лучшей игре шанс победы { $chance }.
why-sure-by = Так вы наверняка выйдете к минуте { $minute }.
why-best-guess = Верного выхода уже нет, остаётся угадывать.
why-road = По оценке, этот путь приведёт к логову с { $hp } ОЗ и запасом в { $n } мин.
why-cheaper-lair = С этим ближайшее логово обойдётся примерно в { $after } ОЗ вместо { $before }.
why-more-hp = С этим вы дойдёте до логова примерно с { $after } ОЗ вместо { $before }.
why-better-chance = Оценка шанса выиграть охоту растёт с { $before } до { $after }.
why-nothing-better = По оценке, ничто из предложенного не поможет охоте больше.

## The review of a whole hunt

title-hunt-review = Оценка шанса выиграть охоту
hunt-review-working = Разбираем каждое решение охоты…
hunt-review-failed = Эту охоту не удалось разобрать.
other-hunt-review-failed = Другую охоту не удалось разобрать.
hunt-no-estimate = В редакции 1 нет оценки, поэтому решения в её охотах не разбираются.
hunt-review-first = Первая охота
hunt-review-other = Вторая охота
hunt-summary-lucky = Оценка в начале: { $chance }. Решения стоили { $cost } п. п., удача дала { $luck }.
hunt-summary-unlucky = Оценка в начале: { $chance }. Решения стоили { $cost } п. п., удача отняла { $luck }.
hunt-skill = Мастерство { $n }: по оценке, ваши решения сохранили { $n }% шанса.
hunt-skill-badge = мастерство { $n }
title-skills = Мастерство в ваших охотах без подсказок
column-skill = Мастерство
column-step = Шаг
column-estimate = Оценка
moment-heading = Шаг { $step }: { $place }
moment-on-the-map = на карте
moment-played-well = Ваши ходы здесь ничего не упустили.
moment-chose-well = Выбор «{ $deed }» не хуже любого другого.
moment-slips = Ваши ходы стоили около { $n } п. п. Худший: { $deed }. Лучше: { $best }.
moment-mistake = Выбор «{ $deed }» стоил около { $n } п. п. Лучше было «{ $best }».
moment-doubt = Выбор «{ $deed }» мог стоить { $n } п. п. Возможно, лучше «{ $best }».
moment-lucky = Удача дала около { $n } п. п.
moment-unlucky = Удача отняла около { $n } п. п.
moment-change = Оценка: была { $before }, стала { $after }.
# These name a choice, as the subject of a sentence.

deed-go = тропа { $n } ({ $place })
deed-drink = выпить: { $what }
deed-take = { $what }
deed-drop = выбросить: { $what }
deed-pay = отдать: { $what }
deed-bag = в сумку: { $what }
deed-coins = взять монеты
deed-leave = идти дальше
deed-wear = надеть: { $what }
deed-undress = снять снаряжение
deed-plan = изменить план
deed-go-on = ничего не менять
coach-review-hunt = { KEY("review") } покажет, где решилась охота. Строки для друга — ниже.
coach-hunt-review = Столбцы — оценка шанса на победу. Цифры отмечают переломные моменты.
coach-other-hunt = Точки — вторая охота. Мастерство в ней: { $n }.
look-inside-what = Отдельный разбор есть только у комнаты и боя.
title-compare = Сравнить с другой охотой
form-compare = Укажите запись с тем же сидом, например охоту дня у друга.
compare-other-seed = У этих охот разные сиды: «{ $one }» и «{ $other }».
hunt-menu-review = Разобрать последнюю охоту
key-review-hunt = разбор
help-review-hunt = узнать, где решилась охота
key-moment = шаг
help-moment = идти по графику
key-turning-point = перелом
help-turning-point = к следующему переломному моменту
key-fork = играть отсюда
help-fork = играть отсюда для тренировки, с новыми бросками
key-look-inside = разбор
help-look-inside = открыть разбор этой комнаты или боя
key-compare = сравнить
help-compare = наложить на график другую запись с этим сидом

## Practice from a point of a hunt

header-practice = учёба
practice-begun = Это тренировка с новыми бросками. Очков нет, ваша охота сохранена.
practice-no-review = У тренировки нет разбора.
title-practice-over = Тренировка окончена
play-practice-over = Тренировка окончена, очков за неё нет. `abandon` вернёт к вашей охоте.
play-review-hunt = `review` расскажет, где решилась охота.
play-last-fight = Последний бой:
play-no-such-step = В этой охоте есть шаги с 1 по { $n }.
about-hunt-review = Рассказать, где решилась охота из записи
flag-other = Другая запись с тем же сидом, для сравнения
flag-walk = Открыть разбор в полноэкранной игре
deed-room-send = отправить { $codes }
deed-room-try = ввести { $codes }
deed-room-wait = ждать
coach-fork-over = За тренировку нет очков. { KEY("confirm") } вернёт к вашим охотам.
news-hunt = У оконченной охоты теперь есть разбор: он покажет, где она решилась.
deed-learn = выучить знак { $what }
deed-heal = лечиться
