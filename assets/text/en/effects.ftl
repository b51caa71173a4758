### What items, charms, traits and ranks do. `effect-QUANTITY-KIND` is optional: without it, `effect-any-KIND` is used.
# An `Effect` has one message, `effect-` and its name in kebab case. It says what the effect does, and gives it no title.

effect-hp-more = +{ $n } HP
effect-defense-more = +{ $n } defense
effect-weapon-more = +{ $n } weapon
effect-accuracy-more = +{ $n }% to hit
effect-igni-more = +{ $n } Igni
effect-block-more = guard blocks up to { $n } more
effect-ward-more = magic hurts { $n } less
effect-stamina-more = +{ $n } stamina
effect-pierce-more = ignores { $n }% of defense
effect-critical-more = { $n }% of hits are double
effect-dodge-more = dodges { $n }% of hits
effect-counter-more = +{ $n } attack after a block
effect-reach = hits flying foes
effect-parry = draws no riposte
effect-stagger = hits interrupt like Igni
effect-siphon = a hit restores 1 stamina
effect-second-wind = guard gives 1 stamina
effect-steadfast = stamina cannot be drained
effect-bulwark = blocks the unblockable
effect-scorch = burns the fireproof
effect-muse = you block while you listen
effect-opens-shielded = each fight opens with Quen cast, for its stamina but no turn
effect-long-trap = Yrden holds for one more attack
effect-light-aard = Aard costs 1 stamina
effect-reply-time-less = replies come { $n } minutes sooner
effect-jam-percent = the padlock's jam lasts { $n }% as long
effect-latest-reply-less = the latest reply comes { $n } minutes sooner
effect-night-more = each night is { $n } minutes longer
effect-free-sends-more = the first { $n } texts in each room are free
effect-prices-percent = later shops ask { $n }% of their prices
effect-accuracy-less = -{ $n }% to hit
effect-night-less = each night is { $n } minutes shorter
effect-break-out-hp-none = breaking out costs no hp
effect-leave-minutes-more = you may break out at once, in { $n } minutes
effect-moon-bonus-percent = minutes left weaken the great monster { $n }% as much
effect-healing-percent = camps and an act's end heal { $n }% as much
effect-monster-hp-percent = monster hp is { $n }%
effect-monster-might-percent = its blows are { $n }% as hard
effect-monster-defense-more = +{ $n } defense
effect-monster-defense-less = -{ $n } defense
effect-monster-fire-least = fire does at least { $n }%
effect-monster-fire-more = +{ $n }% from fire
effect-monster-fire-none = fire does nothing
effect-riposte-more = attacking into its lightest blow costs { $n } HP
effect-draining = its lightest blow drains stamina
effect-elusive = it is hard to hit during its lightest blow
effect-teach = teaches { $sign }
effect-any-more = { $what } +{ $n }
effect-any-less = { $what } -{ $n }
effect-any-percent = { $what } at { $n }%
effect-any-least = { $what } at least { $n }
effect-any-none = { $what } at the least there is
when-room-opened = each room that you open
when-minute-saved = each minute spare in a room
when-fight-won = each win
when-won-losing-at-most = a win that costs at most { $n } HP
then-coins = pays { $n } more { $n ->
        [one] coin
       *[other] coins
    }
then-credit = pays { $n } more { $n ->
        [one] credit
       *[other] credits
    }
then-heal = heals { $n } HP
then-wound = takes { $n } HP off the next monster
then-picks = lets you keep { $n } more { $n ->
        [one] card
       *[other] cards
    }
rank-plain = Rank { $n }: no hardship. A win opens the next rank.
rank-first-hardship = Rank { $n }: { $hardship }.
rank-more-hardship = Rank { $n }: as rank { $before }, and { $hardship }.
quantity-hp = hp
quantity-defense = defense
quantity-weapon = weapon
quantity-accuracy = aim
quantity-igni = Igni bonus
quantity-block = block
quantity-ward = ward
quantity-stamina = stamina
quantity-pierce = piercing
quantity-critical = double hits
quantity-dodge = dodging
quantity-counter = counterblow
quantity-reply-time = reply time
quantity-latest-reply = latest reply
quantity-jam = jam
quantity-free-sends = free texts
quantity-break-out-hp = cost of breaking out
quantity-leave-minutes = minutes to break out
quantity-night = night
quantity-moon-bonus = moon bonus
quantity-prices = prices
quantity-healing = healing
quantity-monster-hp = monster hp
quantity-monster-might = monster blows
quantity-monster-defense = monster defense
quantity-monster-fire = fire damage
quantity-riposte = riposte
effect-hp-less = -{ $n } HP
effect-weapon-less = -{ $n } weapon
effect-defense-less = you have { $n } less defense
effect-stamina-less = -{ $n } stamina
effect-block-percent = guard blocks { $n }% as much
effect-streak-more = +{ $n } attack for each hit in a row, twice at most
effect-opening-more = +{ $n } attack if it shows no blow
effect-rested-more = +{ $n } attack at full stamina
effect-spent-more = +{ $n } attack at no stamina
effect-shielded-more = +{ $n } attack behind Quen
effect-trap-blow-percent = hits in Yrden do { $n }% as much
effect-critical-blow-percent = double hits do { $n }% as much
effect-flame-percent = Igni does { $n }%
effect-trap-igni-more = +{ $n } Igni while Yrden holds
effect-igni-hp-more = Igni burns you for { $n }
effect-attack-hp-more = each attack costs you { $n } HP
effect-quen-percent = Quen takes { $n }% as much
effect-guard-blow-more = Guard deals { $n } to an attacker
effect-listen-blow-more = listening deals { $n }
effect-aard-blow-more = Aard deals { $n }
effect-axii-blow-more = Axii deals { $n }
effect-text-cost-percent = texts cost { $n }%
effect-group-more = a text names { $n } more codes
effect-ravens-more = +{ $n } free raven in each room of under 4 messages
effect-frozen-more = padlocks thaw { $n } min later
effect-break-out-hp-percent = breaking out costs { $n }%
effect-asleep-more = { $n } more of the great monster's powers asleep
effect-most-asleep-less = a great monster's last power never sleeps
effect-charm-places-less = you carry { $n } charm fewer
effect-potion-places-less = you carry { $n } potion fewer
effect-potion-places-more = you carry { $n } more potion
effect-tempering-percent = tempering counts { $n }%
effect-tempering-none = nothing can be tempered
effect-monster-fire-percent = fire does { $n }%
effect-quen-charges = a broken Quen readies the attack after a block
effect-dodge-charges = a dodge readies the attack after a block
effect-guarded-axii = you guard while you cast Axii
effect-winded = you start with 1 stamina spent
effect-warm = padlocks of one code say higher or lower
effect-salvage = breaking out keeps 3 cards and half the coins
effect-no-healer = shops sell no healing
effect-crushing = its heaviest blow cannot be blocked
effect-per = { $effect } per { $each }, up to { $most }
held-wounds = { $n } HP missing
when-won-within = a win within { $n } turns
when-reply-read = each reply
when-text-sent = each text
when-sign-cast = each Igni or other sign in a win
when-blow-blocked = each blow that you guard against in a win
when-potion-drunk = each potion
then-vigour = adds { $n } HP for good
then-minutes = wins back { $n } min
then-hurt = costs { $n } HP
effects-and = { $first } and { $second }
held-credit = { $n ->
        [one] unspent credit
       *[other] { $n } unspent credits
    }
held-coins = { $n ->
        [one] coin held
       *[other] { $n } coins held
    }
held-signs = { $n ->
        [one] learned sign
       *[other] { $n } learned signs
    }
held-charms = { $n ->
        [one] charm
       *[other] { $n } charms
    }
quantity-streak = attack for hits in a row
quantity-opening = attack in an opening
quantity-rested = attack at full stamina
quantity-spent = attack at no stamina
quantity-shielded = attack behind Quen
quantity-trap-blow = hits in Yrden
quantity-critical-blow = double hits' damage
quantity-flame = Igni's strength
quantity-trap-igni = Igni in Yrden
quantity-igni-hp = Igni's burn
quantity-attack-hp = an attack's cost
quantity-quen = Quen
quantity-guard-blow = a guard's damage
quantity-listen-blow = a song's damage
quantity-aard-blow = Aard's damage
quantity-axii-blow = Axii's damage
quantity-text-cost = a text's cost
quantity-group = codes in a text
quantity-ravens = ravens
quantity-frozen = minutes of ice
quantity-asleep = powers asleep
quantity-most-asleep = powers that can sleep
quantity-charm-places = places for charms
quantity-potion-places = places for potions
quantity-tempering = tempering

## What a boon would do for the witcher as he stands.

forecast-own = For you now: { $changes }.
forecast-fight = Against { $monster }: { $changes }.
forecast-stays = { $what } stays { $n }
forecast-block-stays = guard still blocks { $n }, since a quarter of any blow gets through
forecast-no-magic = it has no magic to ward off
forecast-all-magic = all its blows are magic, which ignores defense
measure-hp = HP
measure-powers-asleep = powers asleep
measure-camp-heals = a camp heals
measure-stamina = stamina
measure-attack = attack
measure-hit-chance = chance to hit
measure-igni = Igni
measure-worst-blow = its worst blow
measure-worst-magic = its worst magic
measure-blocked = guard blocks
measure-absorbed = Quen blocks
exception-has = You already have this: { $effect }.
exception-this-shop = This shop's prices stay as they are.
exception-no-rooms = No room is left ahead in this act.
exception-rooms = It changes { $n } of the { $of } rooms ahead in this act ({ $what }).
exception-dodge = A dodged blow still does { $n }.
