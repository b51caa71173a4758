### The three tabs. A line of advice (coach-, lesson- and the other whole sentences) has at most 76 characters.

## Escape

room-daily = Daily { $date }
room-generated = Generated, level { $n }
room-custom = Your own numbers
story-any = Locked in again? You know the way of it: text me a code, and I answer only if it's right.
par = par { $n }
par-none = no par
badge-safe = out by { $n }
badge-unsafe = not safe
# The four facts share one line of 74 characters.
facts-limit = out by { $n }
facts-reply = replies take { $min }-{ $max }
facts-jam = a try jams for { $n }
facts-one-try = one try only
facts-messages = { $n } { $n ->
        [one] message
       *[other] messages
    }
# At most 7 characters each.
lane-replies = replies
lane-padlock = padlock
pane-watch = Watch
pane-phone = Phone
pane-padlock = Padlock
# At most 14 characters each.
watch-left = { $n } min left
padlock-ready = Ready
padlock-jammed = Free at { $n }
padlock-open = Open
phone-reply = NEW REPLY
phone-used = { $n } of { $of } messages
message-right = This is the right code!
message-none = No new messages
inbox-opened = opened it
inbox-stuck = did not open it
field-send = Send code:
field-code = Code:

lesson-send = One of three codes is right. Press s to plan a text with the first.
lesson-lane = A right code is answered within its shaded window. Press ↓ for code 2.
lesson-minute = Windows must not overlap, so move with → to minute { $n }.
lesson-second = Now the windows will stay apart. Press s to plan this text too.
lesson-unsafe = This can fail. Send code 2 at minute 11, after code 1 at 0. x removes.
lesson-verdict = If both stay silent, it must be the third. Press v to have that proved.
lesson-run = The plan is safe. Press Space to start the watch.
coach-start = Plan with s and t, check with v, then run with Space. i gives a hint.
coach-stopped = The watch is stopped. Space runs it, n skips ahead, v checks the plan.
coach-running = The watch stops at each reply. n skips ahead, + and - change its speed.
coach-reply = A reply at minute { $now }! More than one code still fits. Space goes on.
coach-reply-decides = A reply at { $now }! Only one code fits now. Which? Press o and type it.
coach-last-minute = This is the last minute. Press o to open the padlock now, or never.
coach-phone = Type a code, or pick one with ↑↓. Enter sends it now.
coach-padlock = Type the code that fits, or pick it with ↑↓, then press Enter.
coach-padlock-jammed = The padlock is jammed until { $free }. A try now only jams it again.
coach-guess = Several codes still fit, so this is a guess, and counts as a try.
watch-speed = The watch runs at { $n } { $n ->
        [one] minute
       *[other] minutes
    } a second.
no-such-code = "{ $typed }" is not one of this room's codes. ↑↓ picks one.
no-code-typed = Type a code's four digits first, or pick one with ↑↓.
tried-wrong = { $code } is wrong. The padlock is jammed until minute { $free }.
tried-jammed = The padlock was jammed, so that told you nothing. It is free at { $free }.
nothing-to-remove = This code has no row left to remove.
nothing-to-undo = There is nothing to undo.
room-restarted = The same room, with new codes.
room-rewound = New codes, and your plan is back. Press r again to clear it.

## Items and packs

rarity-common = Common
rarity-uncommon = Uncommon
rarity-rare = Rare
rarity-legendary = Legendary
# At most 7 characters.
short-common = Common
short-uncommon = Uncomm.
short-rare = Rare
short-legendary = Legend.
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
pane-collection = Collection
pane-worn = Worn
title-shelf = Packs
shelf-empty = No packs. Stars earn them; s opens the shop.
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
item-missing = Not found yet.
# At most 14 characters each. They stand between a monster's name and two win chances.
odds-if-on = if worn
odds-if-off = if taken off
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
        [one] item matches
       *[other] items match
    }. Esc shows them all again.
coach-packs = { $n ->
        [one] A pack is waiting. Press o to open it.
       *[other] { $n } packs are waiting. Press o to open one, or a for all.
    }
coach-wear = You wear no { $slot ->
       *[weapon] weapon
        [helmet] helmet
        [armor] armor
        [shield] shield
    }. Move to one with the arrows and press Enter.
coach-to-room = All set. F1 goes back to the room.
coach-to-duel = Compare your items against the monster. F3 goes to the duel.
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
preview-igni-costly = { $low }-{ $high } at 100%, 1 stamina
preview-listen = Dandelion has a remark
preview-listen-rest = restores stamina
preview-listen-guarded = all stamina, blocks { $n }
preview-flee = nothing lost or won
preview-guard = blocks { $n }
preview-guard-useless = nothing it can block
# The shown move and up to two notes share a line of 58 characters.
intent-hit = Next: { $name }, { $n }
intent-harmless = Next: { $name }
intent-then = then { $n }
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
lesson-attack = Press 1 to attack. Each move shows its damage and its chance first.
lesson-igni = 2 casts Igni, which is weaker but never misses. 3 asks the bard.
lesson-gear = Better gear would help here. F2 shows what each item does to your odds.
lesson-packs = You have packs to open before this fight. F2 goes to the inventory.
lesson-guard = The monster shows its next move. Guard with 5 when it is a big one.
coach-fight = No hint and no mistake earns three stars.
coach-unranked = Practice and your own fights earn nothing.
fight-restarted = A new attempt, with fresh dice.
solving = Solving the fight…
too-large-to-solve = This fight is too large to solve, so it has no odds.

## Why a move is best: at most 56 characters.

reason-finish = It can end the fight now.
reason-interrupt = It cancels the move that is coming.
reason-riposte = Attacking now would draw a riposte.
reason-airborne = Steel seldom hits a monster in the air.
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
