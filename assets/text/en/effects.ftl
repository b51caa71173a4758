### What items, charms, traits and ranks do. `effect-QUANTITY-KIND` is optional: without it, `effect-any-KIND` is used.

effect-hp-more = +{ $n } HP
effect-defense-more = +{ $n } defense
effect-weapon-more = +{ $n } weapon
effect-accuracy-more = +{ $n }% to hit
effect-igni-more = +{ $n } Igni
effect-block-more = guard blocks { $n } more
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
effect-muse = you guard while you listen
effect-opens-shielded = each fight opens with Quen cast, for its stamina but no turn
effect-long-trap = Yrden holds for one more attack
effect-light-aard = Aard costs 1 stamina
effect-reply-time-less = replies come { $n } minutes sooner
effect-jam-percent = the padlock's jam lasts { $n }% as long
effect-latest-reply-less = the latest reply comes { $n } minutes sooner
effect-night-more = each night is { $n } minutes longer
effect-free-sends-more = the first { $n } texts in each room are free
effect-prices-percent = shops ask { $n }% of their prices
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
effect-per-credits = { $effect } for every { $n } unspent credits, up to { $most }
effect-any-more = { $what } +{ $n }
effect-any-less = { $what } -{ $n }
effect-any-percent = { $what } at { $n }%
effect-any-least = { $what } at least { $n }
effect-any-none = { $what } at the least there is
when-room-opened = each room that you open
when-minute-saved = each minute that a room had left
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
quantity-accuracy = chance to hit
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
