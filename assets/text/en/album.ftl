### The collection, and advice before a fight.

page-items = Items
page-charms = Charms
page-monsters = Monsters
page-rooms = Rooms
page-schools = Schools
subject-charm = Charm
subject-monster = Monster
subject-rule = Rule
subject-room = Room
subject-school = School
not-met = Not found yet
record-copies = You have { $n }.
record-none = Met, with no result yet.
record-not-escaped = No safe escape yet.
record-room = Your best: minute { $best }. Par: { $par }.
tally-charm = Carried to a win: { $wins } of { $tries }.
tally-monster = Fights won: { $wins } of { $tries }.
tally-rule = Rooms escaped: { $wins } of { $tries }.
tally-school = Hunts won: { $wins } of { $tries }.
found-charm = Found in the Hunt: in shops, in events, and on dangerous monsters.
found-school = Choose it when you set out on a hunt.
found-contract = A side contract that opens with chapter { $n }.
found-in-chapter = It waits in chapter { $n }.
found-in-book = Room { $n } of the second book, which opens after chapter { $chapter }.
any-rule-group = One text may name several codes. It is answered once if any of them is right.
any-rule-right = Two codes are right, and the padlock takes both at once.
any-rule-raven = A raven asks too. Its replies take their own time, and are told from the phone's.
any-rule-dark = In a storm nothing can be sent, and replies wait to show together afterwards.
any-rule-warm = A padlock that refuses a code says whether the right one is higher or lower.
any-rule-frozen = The padlock takes no try until it has thawed.
column-odds = State
odds-before = { $chance } before it showed its moves
coach-sort = { KEY("left") } { KEY("right") } sorts by another column. { KEY("list") } goes back to the pictures.
coach-album = { KEY("confirm") } plays a room or a monster. { KEY("previous-page") } { KEY("next-page") } turn the pages, and { KEY("search") } searches.
errand-packs = { $n ->
        [one] A pack is waiting. Press { KEY("open-pack") } to open it.
       *[other] { $n } packs are waiting. Press { KEY("open-pack") } to open one, or { KEY("open-all") } for all.
    }
errand-sell = Your spare copies would pay for a pack. { KEY("sell-all") } sells them.
errand-buy = { $pack }: you can afford one. { KEY("shop") } opens the shop.
errand-wear = You own better gear for the coming fight. { KEY("wear") } puts on the best.
errand-outmatched = Your best gear wins { $chance }. More stars would pay for more packs.
errand-away-packs = You have packs to open before this fight. { $key } goes to them.
errand-away-buy = You can afford a pack before this fight. { $key } goes to the inventory.
errand-away-wear = You own better gear for this fight. { $key } goes to the inventory.
next-packs = { KEY("confirm") } takes you to your packs, before you meet: { $place }.
key-pages = pages
help-pages = items, charms, monsters…
key-list = list
help-list = a list or the pictures
key-album = collection
help-album = browse the collection
types-weapon = Weapons
types-helmet = Helmets
types-armor = Armor
types-shield = Shields
state-worn = ✓ worn
state-new = new
state-better = better
compared-with = Against { $monster }, your chance would go from { $now } to { $then }.
compared-without = Against { $monster } you win { $now }, and { $then } without this.
compared-keeps = Against { $monster } this saves you about { $n } HP.
compared-costs = Against { $monster } this costs you about { $n } HP.
compared-same = Against { $monster } this makes no difference.
state-won = beaten
history-found = Found in chapter { $chapter }, in pack { $n }: { $pack }.
history-forged = Forged in chapter { $chapter }.
history-wins = { $n ->
        [one] One fight
       *[other] { $n } fights
    } won in it, last against { $monster }.
record-plan = Your best plan has { $texts ->
        [one] { $texts } text
       *[other] { $texts } texts
    } and { $tries ->
        [one] { $tries } try
       *[other] { $tries } tries
    }. { KEY("watch-plan") } plays it.
record-watch-best = You made par, so { KEY("watch-plan") } shows best play.
record-nothing-to-watch = Escape a room safely, and its page will keep your plan for you to watch.
answers-moves = Its moves
answers-best = Usual best answer
coach-pages = { KEY("previous-page") } { KEY("next-page") } turn the pages, and { KEY("search") } searches.
coach-turn-cards = Pick a card and press { KEY("confirm") } to turn it over. { KEY("turn-all") } turns all the rest.
coach-only-spares = Only spares. Sell them in the shop, where the forge makes what you lack.
coach-spares = Your spare copies are worth { $coins }. { KEY("sell-all") } sells them.
card-spare = spare
shout-climb = It climbed! { $from } → { $to }. Only { $chance } of such cards do.
pack-new = { $chance } new
pack-held = have { $n }
shop-forge = { KEY("forge") } opens the forge, which makes the missing item of your choice.
title-forge = The forge makes what you lack
forge-quote = { $rarity }: forging costs { $price }. Packs would cost { $mean } on average, for one of the missing at random ({ $pack }).
forge-quote-last = { $rarity }: forging costs { $price }, and packs would cost { $mean } on average ({ $pack }).
forge-is-cheaper = Forging is the better buy.
forge-is-dearer = Packs are still the better buy.
forge-nothing = You own every item that the forge can make so far.
forged = Forged: { $item }.
refusal-already-owned = You have that already. The forge only makes what is missing.
play-forgeable = { $name }: { $effects }. `forge { $id }`
verb-forge = `forge` lists the missing items that the forge can make, and `forge chainmail` makes that one.
title-set = A set is complete
set-type = { $name }: you have all eight!
set-rarity = You have all eight { $rarity ->
        [common] common
        [uncommon] uncommon
        [rare] rare
       *[legendary] legendary
    } items!
set-page = { $name }: the page is full!
set-marked = A star marks it in your collection from now on.
key-forge = forge
help-forge = make a missing item
key-forge-this = forge it
help-forge-this = forge this item
key-turn-card = turn it
help-turn-card = turn the card over
key-turn-all = turn the rest
help-turn-all = turn all the rest
key-play = go there
help-play = play a room or monster
key-watch-plan = watch plan
help-watch-plan = watch your best plan
next-type = { KEY("down") } { $name }
pack-chance-of-new = { $pack }: a { $chance } chance of an item that you lack.
found-in-third-book = Room { $n } of the third book, which opens after the second.
