### The three tabs. A line of advice (coach-, lesson- and the other whole sentences) has at most 76 characters.

## Items and packs

rarity-common = Common
rarity-uncommon = Uncommon
rarity-rare = Rare
rarity-legendary = Legendary
# At most 7 characters.
type-weapon = Weapon
type-helmet = Helmet
type-armor = Armor
type-shield = Shield
# At most 30 characters.
pack-name = { $kind ->
       *[standard] Standard
        [consistent] Consistent
        [fair] Fair
    } { $rarity ->
       *[uncommon] uncommon
        [rare] rare
        [legendary] legendary
    } pack
# At most 5 characters.
card-new = NEW
# At most 9 characters each.
card-upgraded = upgraded
card-worn = worn
title-shelf = Packs
shelf-empty = No packs. Stars earn them; { KEY("shop") } opens the shop.
# At most 43 characters each.
fair-within = new { $rarity ->
       *[uncommon] uncommon
        [rare] rare
        [legendary] legendary
    } certain { $n ->
        [one] in next fair pack
       *[other] in { $n } fair packs
    }
fair-complete = You own every { $rarity ->
       *[uncommon] uncommon
        [rare] rare
        [legendary] legendary
    } item.
item-missing = Not found yet. Its chance in one pack:
odds-unknown = no odds
# At most 5 characters each.
figure-hp = HP
figure-defense = Def
figure-attack = Atk
figure-hit = Hit%
figure-block = Block
figure-igni = Igni
filter-owned = Owned
filter-missing = Missing
coach-filter = { $n } { $n ->
        [one] entry matches
       *[other] entries match
    }. { KEY("back") } shows them all again.
coach-to-room = All set. { KEY("escape-tab") } goes back to the room.
coach-to-duel = Ready: best play wins { $chance }. { KEY("duel-tab") } goes to the duel.
gear-on = Now wearing: { $item }.
gear-off = Taken off: { $item }.
gear-next-fight = A fight is under way, so this counts from the next one.
sold = Sold { $n } spare { $n ->
        [one] copy
       *[other] copies
    } for { $coins }.

## Duel

pane-moves = Your move
pane-log = Combat log
pane-bestiary = Bestiary
stamina = Stamina
enraged = ENRAGED
practice = Practice
win-chance = win { $chance }
float-miss = miss
float-song = la la la
# An action has at most 7 characters, and its preview at most 26.
action-attack = Attack
action-igni = Igni
action-listen = Listen
action-flee = Flee
action-guard = Guard
preview-attack = { $n } at { $hit }%
preview-critical = { $n } at { $hit }%, { $double }% double
preview-igni = { $low }-{ $high } at 100%
preview-listen = Dandelion has a remark
preview-listen-rest = restores stamina
preview-listen-guarded = all stamina, blocks { $n }
preview-flee = nothing lost or won
preview-guard = blocks { $n } of { $blow }
# The shown move and up to two notes share a line of 58 characters.
intent-riposte = ripostes for { $n }
trait-interruptible = Igni stops it
trait-unblockable = unblockable
trait-airborne = hard to hit
trait-drains = drains stamina
trait-armored = armored
trait-exposed = wide open
trait-magic = magic
log-turn = Turn { $n }
log-hit = You hit for { $n }. { $monster }: { $left }.
log-critical = A double hit, { $n }! { $monster }: { $left }.
log-igni = Igni burns for { $n }. { $monster }: { $left }.
log-miss = You attack and miss.
log-bard = Dandelion: "{ $verse }"
log-flee = You flee.
log-guard = You raise your guard.
log-riposte = { $monster } ripostes for { $n }. You: { $left }.
log-hurt = { $monster }: { $name }, { $n }. You: { $left }.
log-blocked = { $monster }: { $name }, { $n } ({ $blocked } blocked). You: { $left }.
log-harmless = { $monster }: { $name }, no damage.
log-dodged = { $monster }: { $name }. You dodge it.
log-interrupted = You cut the { $name } short.
log-drained = You lose 1 stamina.
log-enraged = { $monster } is enraged!
status = { $name }: { $hp } HP
outcome-won = The monster falls.
outcome-lost = The witcher falls.
outcome-fled = You get away.
outcome-stalemate = Nobody can ever be hurt: a stalemate.
lesson-attack = Press { KEY("attack") } to attack. Each move shows its damage and its chance first.
lesson-igni = { KEY("igni") } casts Igni, a fire spell that is weaker but never misses. { KEY("listen") } asks the bard.
lesson-guard = The monster shows its next two moves. Guard with { KEY("guard") } against a big one.
coach-fight = { KEY("hint") } gives a hint. With no hint and no mistake, a win earns three stars.
coach-unranked = Practice and your own fights earn nothing.
fight-restarted = A new attempt, with fresh dice.
solving = Solving the fight…
too-large-to-solve = This fight is too large to solve, so it has no odds.

## Why a move is best: at most 56 characters.

reason-finish = It can end the fight now.
reason-interrupt = It cancels the move that is coming.
reason-riposte = Attacking now would draw a riposte.
reason-airborne = Steel seldom hits it during this move.
reason-armored = Steel does little against it right now.
reason-exposed = The monster is wide open.
reason-heavy-blow = This blow is worth a turn to block.
reason-drain = A guard keeps your stamina from being drained.
reason-rest = This is a cheap moment to restore stamina.
reason-nothing-to-restore = Your stamina was already full.
reason-no-time-to-rest = More stamina is not worth a turn here.
reason-little-to-block = A guard would save less than the turn costs.
reason-fireproof = This monster shrugs off fire.
reason-save-stamina = Your stamina is worth more later.
reason-sure-damage = Sure damage is worth more than a gamble here.
reason-tempo = It shortens the fight the most.
reason-hopeless = This fight can no longer be won.

## The collection
# At most 12 characters.
item-not-owned = not found
# At most 27 characters, with a chance of 6.
item-source = { $rarity ->
       *[uncommon] uncommon
        [rare] rare
        [legendary] legendary
    }: { $chance }
item-losses = You would give up: { $effects }
wear-best-working = Trying everything on…
wear-best-done = Best gear on. { $monster }: { $from } → { $to }.
wear-best-already = You already wear your best. { $monster }: { $to }.

## Signs and foresight. A sign's name has at most 5 characters, and what it does at most 70.
action-quen = Quen
action-yrden = Yrden
action-aard = Aard
action-axii = Axii
sign-quen = a shield that stays until it is hit, so raise it in a quiet turn
sign-yrden = a trap: your next attacks cannot miss and do half as much again
sign-aard = a blast that cancels the move shown, and whatever it led to
sign-axii = swaps the monster's next two moves, which spoils a wind-up
# At most 26 characters each.
preview-quen = blocks up to { $n }, once
preview-yrden = { $n } sure hits at +{ $more }%
preview-aard = cancels the move shown
preview-axii = swaps the two moves
expectation = { $action }: { $effect }. Mean: deals { $dealt }, takes { $taken }.
intent-now = It shows: { $what }.
intent-after = Then: { $what }.
# At most 6 characters each.
intent-label-now = next
intent-label-then = then
marked-monster = { $mark } { $monster }
# At most 8 characters each.
moves-chance = chance
moves-enraged = enraged
moves-then = then { $name }
moves-rage = It is enraged below { $n } HP.
log-quen = You raise Quen.
log-yrden = You lay Yrden.
log-aard = You cast Aard.
log-axii = Axii swaps its next two moves.
log-absorbed = { $monster }: { $name }, { $n } ({ $blocked } stopped, Quen breaks). You: { $left }.
log-blasted = You blast the { $name } away. The recoil costs { $n }. You: { $left }.
log-grazed = { $monster }: { $name }. You dodge, grazed for { $n }. You: { $left }.
lesson-preview = { KEY("up") } { KEY("down") } previews a move on both bars. { KEY("move-table") } lists all that the monster does.
lesson-quen = New sign: Quen ({ KEY("quen") }) stays up until it is hit. Raise it in a quiet turn.
lesson-yrden = New sign: Yrden ({ KEY("yrden") }) sharpens two attacks. Lay it before an opening.
lesson-aard = New sign: Aard ({ KEY("aard") }) cancels any move for 2 stamina. Save up for it.
lesson-axii = New sign: Axii ({ KEY("axii") }) swaps the two moves. A wind-up that it shifts is spoilt.
coach-fight-over = This fight is over. { KEY("confirm") } shows the result, and { KEY("retry") } fights again.
coach-plays-itself = At this level the fight plays itself. { KEY("run") } runs it, { KEY("flee") } flees.
confirm-flee = Flee, and throw this fight away?
confirm-restart = Start again, and throw this fight away?
confirm-new-fight = A fight is under way. Throw it away for this one?

## Why a sign is best: at most 56 characters. A setup has at most 76, with a move of 14.
reason-shield = The shield will be there when a blow comes.
reason-trap = The next attacks will count for more.
reason-reorder = Its moves hurt less the other way round.
turns-later = { $n ->
        [0] this turn
        [1] one turn later
        [2] two turns later
       *[other] { $n } turns later
    }
setup-now = { $tactic ->
       *[quen] Quen now will take the { $name } { $later }.
        [yrden] Yrden now has the trap ready for the { $name } { $later }.
        [axii] Axii now spoils the { $name } that would come { $later }.
        [listen] Listen now, to have Igni ready for the { $name } { $later }.
    }
setup-then = { $tactic ->
       *[quen] Quen here would have taken the { $name } { $later }.
        [yrden] Yrden here would have been ready for the { $name } { $later }.
        [axii] Axii here would have spoilt the { $name } { $later }.
        [listen] Listening here would have had Igni ready for the { $name } { $later }.
    }
coach-hunt-fight = HP lost here stays lost. { KEY("hint") } gives a hint, and marks the hunt as assisted.
brief-listen = rest
brief-flee = run away
brief-guard = blocks { $n }
brief-quen = shield { $n }
brief-yrden = { $n } sure hits
brief-aard = cancel
brief-axii = swap
brief-deals = deals { $n }

## The sums behind a move. A term stands after its number, or in brackets.

pane-sums = { $action }: the sum
no-sum = Nobody is hurt, so there is nothing to add up.
sum-defense = Its defense: { $sum }.
sum-deals = You deal: { $sum }.
sum-double-hit = A double hit: { $sum }.
sum-hits = Percent that hit: { $sum }.
sum-shield = The shield holds: { $sum }.
sum-blocks = You block: { $sum }.
sum-costs = You pay in HP: { $sum }.
sum-takes = Its { $name }: { $sum }.
step-not-negative = , which counts as 0
step-at-least = , but at least { $n } ({ $why })
step-at-most = , but at most { $n } ({ $why })
step-down = , rounded down to a multiple of { $n }
step-up = , rounded up to a multiple of { $n }
step-nearest = , to the nearest { $n }
step-middle = , its middle
term-attack = attack
term-igni = Igni
term-defense = defense
term-armor = for its stance
term-pierced = pierced
term-fire = what fire does to it
term-airborne = hard to hit
term-trapped = Yrden
term-phase = its first phase ends there
term-blow = blow
term-riposte = riposte
term-recoil = recoil
term-guard-share = a guard's limit
term-blocked = blocked
term-absorbed = Quen
term-scratch = that much always gets through
term-above-scratch = the rest always gets through
term-unblockable = it cannot be blocked
term-zero = nothing
preview-guard-no-blow = no blow to block
preview-guard-unblockable = this blow cannot be blocked
preview-guard-too-small = blocks nothing of so small a blow
preview-quen-scratch = blocks up to { $n }, but { $least } gets through
preview-ends-phase = { $rest }, ends its phase
preview-costs = { $rest }, costs { $n } HP
brief-ends-phase = ends phase
review-hp-lucky = You lost { $lost } HP: { $expected } expected + { $cost } by your choices - { $luck } by luck.
review-hp-unlucky = You lost { $lost } HP: { $expected } expected + { $cost } by your choices + { $luck } by bad luck.
errand-away-sell = Your spare copies would pay for a pack. { $key } goes to the inventory.
journal-book = Second book: { $n } of { $of } stars
win-chance-at-start = { $chance } at the start
moves-rage-always = It is already enraged.
wear-best-same-chance = Best gear on, chosen for the fight with { $monster }.
not-owned-but-packs = You have not found this item yet. Press { KEY("open-pack") } to open a pack.
