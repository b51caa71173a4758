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
column-odds = Odds
odds-with = you win { $now }, and { $then } with this
odds-without = you win { $now }, or { $then } without it
odds-before = { $chance } before it showed its moves
coach-sort = { KEY("left") } { KEY("right") } sorts by another column. { KEY("list") } goes back to the pictures.
coach-album = { KEY("previous-page") } { KEY("next-page") } turn the pages, and { KEY("search") } searches them all.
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
