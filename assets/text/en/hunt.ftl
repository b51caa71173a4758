### The Hunt.

## Setting out. A rank's line has at most 76 characters.
title-hunt = The Hunt · rank { $rank }
hunt-pitch = One life, one seed, about half an hour. Rooms cost credit and night, fights cost blood, and three great monsters wait for the moon.
hunt-menu-resume = Go on with the hunt
hunt-menu-fresh = A new hunt
hunt-menu-daily = Today's hunt
hunt-menu-seeded = A hunt from a seed
hunt-menu-scores = Past hunts
hunt-menu-campaign = Back to the campaign
title-hunt-seed = A hunt from a seed
form-hunt-seed = Any text is a seed. The same seed gives a friend the same hunt.
field-seed = Seed
confirm-abandon = The hunt "{ $seed }" is still under way. Abandon it, for good?
confirm-hint = Take a hint? This hunt will then be listed apart, as played with hints.

## The map. A place's name has at most 22 characters, and what is said of it at most 50.
act-1 = Act 1 · The Marsh
act-2 = Act 2 · The Deep Wood
act-3 = Act 3 · The Peaks
map-seed = { $seed } · rank { $rank }
place-room = Room, { $n } codes
about-place-room = Get out in time for a pack.
about-place-monster = A win pays a pack, coins and credit.
about-place-danger = Dangerous. A win pays a pack and a charm.
about-place-lair = The act's great monster.
about-place-shop = Healing, credit, gear and charms.
about-place-camp = Time for one thing, such as healing or a sign.
about-place-event = A bargain, to take or leave.
place-kind-monster = a monster
place-kind-danger = a dangerous monster
place-kind-lair = the great monster
place-kind-event = an event
# One character each, all different, for a route on one line.
letter-room = R
letter-monster = m
letter-danger = M
letter-lair = L
letter-shop = S
letter-camp = C
letter-event = ?
# A place's figures share a line of 52 characters. Cheapest and fastest stand on it together.
prospect-fight = death { $death }, { $hp } HP lost on average
prospect-plan = { $n } { $n ->
        [one] credit
       *[other] credits
    }, out by { $worst }
prospect-unsafe = no safe plan; breaking out costs { $n } HP
# At most 76 characters each.
moon-down = Moonrise in { $n } min. The great monster loses { $each }% hp a minute: now -{ $percent }%.
moon-up = The moon rose { $n } min ago. The great monster gains { $each }% hp a minute: now +{ $percent }%.
coach-first-step = Pick a place with { KEY("up") } { KEY("down") }. Its figures are what the best play would cost.
map-too-far = Only the next step can be taken. { KEY("left") } goes back to it.
map-unworn = { $item } lies in your bag, and you wear nothing in its place.
map-finish-first = Finish what is in hand first. { KEY("map") } closes the map.
next-in-hunt = { KEY("confirm") } goes on with the hunt.
back-to-map = { KEY("map") } opens the map, to take the next step.
back-to-draft = The cards are waiting. { KEY("map") } goes back to them.
back-to-offers = A choice is waiting. { KEY("map") } goes back to it.
back-to-room = A room is waiting. { KEY("escape-tab") } goes back to it.
back-to-fight = A fight is waiting. { KEY("duel-tab") } goes back to it.
back-to-end = This hunt is over. { KEY("map") } shows how it went, and { KEY("hunt") } starts another.
interlude-room = No room yet. The next one that you enter is played here.
interlude-fight = No fight yet. The next monster that you meet is fought here.

## Drafts and the bag
coach-draft = { $n ->
        [one] Keep one card with { KEY("confirm") }
       *[other] Keep { $n } cards with { KEY("confirm") }
    }, or take { $coins } with { KEY("leave") }.
draft-owned = You already carry this.
draft-kept = ✓ Kept. Choose another card.
draft-empty-slot = You wear nothing in its place.
draft-replaces = Instead of { $item }.
pane-bag = Bag
pane-charms = Charms
bag-empty = Nothing yet. Rooms and monsters pay in packs, and you keep a card of each.
# At most 7 characters each.
bag-charm = Charm
bag-sign = Sign

## Places with offers. A story has at most 160 characters, an offer's name at most 26 and its price at most 12.
venue-shop = A wagon shop
about-venue-shop = "Credit, steel and small miracles," says the trader, "and no refunds to the dead." There is one of each.
venue-camp = A camp
about-venue-camp = A fire, a dry log and Dandelion tuning. There is time for one thing before the road calls again.
venue-trophy = The spoils
about-venue-trophy = It hoarded what it took from better-dressed travellers. You have a pocket free for one of these.
venue-shrine = A hungry shrine
about-venue-shrine = The idol's bowl is stained, and not with wine. It has gifts for whoever tops it up.
venue-ferryman = The ferryman
about-venue-ferryman = He has not heard from his daughter since spring, and he would pay well for a few calls on your phone.
venue-pedlar = A pedlar
about-venue-pedlar = One sealed pack, which fell off a cart. He swears that he has not held it up to the light.
venue-spring = A healing spring
about-venue-spring = Those who lie in it long enough get up sturdier. The moon will go on rising while you soak.
venue-barrow = An open barrow
about-venue-barrow = Something was buried here with its finest things. The way in is narrow, and lined with teeth.
venue-hermit = A hermit
about-venue-hermit = He has given up the world, though not its coins. For a few he will show you what to do with your fingers.
venue-courier = A lost courier
about-venue-courier = Walk her back to the road, and she will top up your phone from the company's account.
venue-witch = A hedge witch
about-venue-witch = She has no use for money, but a great deal to say to her sister. She pays for calls in charms.
offer-leave = Move on
offer-taken = Taken: { $what }.
offer-sold = sold
price-free = free
boon-sign = Learn { $sign }
boon-heal = Heal { $n } HP
boon-vigour = +{ $n } HP for good
about-boon-pack = Keep one of its five cards.
about-boon-credit = Each text in a room costs one. More texts get you out sooner.

## Traits. The word stands before a monster's name, and has at most 9 characters.
mark-ironhide = Ironhide
mark-ashen = Ashen
mark-thorny = Thorny
mark-leeching = Leeching
mark-ghostly = Ghostly
mark-savage = Savage

## Charms. A name has at most 20 characters.
charm-carrier-pigeon = Carrier Pigeon
charm-goose-grease = Goose Grease
charm-tuning-fork = Tuning Fork
charm-sand-glass = Sand Glass
charm-penny-stamp = Penny Stamp
charm-crowbar = Crowbar
charm-cockerel-feather = Cockerel Feather
charm-copper-mail = Copper Mail
charm-four-leaf = Four-Leaf Clover
charm-toll-purse = Toll Purse
charm-trophy-hook = Trophy Hook
charm-hearth-stone = Hearth Stone
charm-wolf-tooth = Wolf Tooth
charm-amber-bead = Amber Bead
charm-whetstone = Whetstone
charm-fire-opal = Fire Opal
charm-spider-silk = Spider Silk
charm-storm-feather = Storm Feather
charm-moon-pearl = Moon Pearl
charm-guild-seal = Guild Seal

## Hints: one line of at most 76 characters.
advice-go = Hint: go to { $place }, in lane { $n }.
advice-take = Hint: { $what }.
advice-coins = Hint: take the coins.
advice-leave = Hint: move on.
advice-plan = Hint: this plan is the best trade of credit for minutes.
advice-open = Hint: open the padlock with { $code }.
advice-wait = Hint: let the watch run.
advice-go-on = Hint: go on.

## The end, and replays. Each line has at most 76 characters.
title-hunt-won = The moon sets · { $score } points
title-hunt-lost = The hunt ends here · { $score } points
chronicle = In fights, luck gave { $gave } HP and took { $took }. Your choices cost { $cost }.
regret = -{ $hp } HP: { $monster }, turn { $turn }. { $played }, where { $best } was better.
regret-room = -{ $hp } HP: a room in act { $act }. You broke out instead of opening it.
hunt-result = Griffinlock: { $outcome ->
       *[won] won
        [lost] fell at step { $step }
    }, { $score } points, rank { $rank }{ $hints ->
       *[no] {""}
        [yes] , with hints
    }
share-route = Route: { $route }
coach-share = Scroll to the end for three lines to send a friend. Shift selects them.
hunt-replay-kept = The replay is { $file }
replay-at = Replay { $n }/{ $of } · { $pace } · next: { $next }
replay-paused = paused
replay-over = The replay is over. { KEY("quit") } quits.
next-hunt-over = { KEY("confirm") } shows how the hunt went.
thinking = Thinking…
route-legend = R room · m monster · M danger · L lair · C camp · S shop · ? event

## Schools, powers, potions, gambles and tempering
title-school = Choose a school
school-plain = Nothing changes, in fights or in rooms.
school-credit = starts with { $n } { $n ->
        [one] credit
       *[other] credits
    }
coach-school = Each school changes one rule of fights and one of rooms.
bag-potion = Potion
pane-charm-places = Charms { $n }/{ $of }
place-rumour = A rumour
about-rumour = It is one of two, each as likely: { $one }, or { $other }.
rumour-either = { $one }, or { $other }
about-place-monster-unpaid = A win pays coins and credit.
room-failing = failing costs { $n } HP
prospect-costs = costs { $hp } HP on average, death { $death }
prospect-unsure = no sure way out; breaking out costs { $n } HP
coach-aims = Sure ways out: { $ways }. Failing: { $n ->
        [0] free
       *[other] -{ $n } HP
    }.
coach-no-aims = There is no sure way out with your credit. Failing costs { $n } HP.
moon-sleep = Moonrise in { $n } min. Reach the lair early, and its powers sleep.
power-sleeps = { $name } sleeps while { $n }+ min are left
power-always = { $name } sleeps
power-never = { $name } never sleeps
power-awake = { $name }: { $effects }.
title-potions = A potion for the next step: { $place }
potions-none = You carry no potion.
potions-without = Without a potion
potion-drunk = You drink { $potion }. It lasts for the next step.
potion-for-a-step = for one step, { $effects }
advice-drink = Hint: drink { $potion } first.
advice-send = Hint: text { $codes }.
advice-raven = Hint: send the raven with { $codes }.
advice-unplan = Hint: take back the rows that are planned.
boon-minutes = Win back { $n } min
boon-discard = Drop { $charm }
boon-nothing = Give what is asked
gamble = { $chance }% to get it
gamble-or-lose = { $chance }% to get it, or else lose { $loss }
gamble-lost = No luck.
gamble-lost-more = No luck, and it costs you { $loss }.
sequel = you will hear of this after the lair
offer-toll = Refuse
offer-keep-old = Keep the old ones
tempers = tempered: { $effect }
tempered = Tempered { $n } of { $of } times: { $effect } in all.
card-tempers = tempers
card-lost = lost
draft-no-use = None of these helps you. { KEY("confirm") } takes the coins.
charm-fired = ✦ { $charm } { $gain }.
second-phase = PHASE 2
log-second-phase = { $monster } takes its second shape! No damage carries over into it.
log-side-blow = It deals { $n }. { $monster }: { $left }.
log-strain = It costs you { $n } HP.
preview-deals = deals { $n }, { $rest }
chip-streak = run ×{ $n }
chip-counter = +{ $n } attack
fight-costs = costs { $hp } HP, win { $chance }
score-sum = Score: { $parts } = { $score }
score-places = { $n } for places
score-lairs = { $n } for lairs
score-win = { $n } for the win
score-left = { $n } for hp, coins and credit
score-rank = { $n } for the rank
rank-opened = Now open. { $rank }
kit-carried = Carried: { $things }.
scores-list = Edition { $edition }
scores-repeat = seed met before
list-schools = Schools
list-charms = Charms
list-potions = Potions
list-events = Events
list-ranks = Ranks
aim = by { $minute } for { $n } { $n ->
        [one] credit
       *[other] credits
    }
ending-no-sure-way = No move of yours lost a sure way out.
draft-tempers = A second copy makes the one that you wear stronger.
offer-needs-swap = Every place for a charm is full, so you would have to drop one.
offer-dropped = Left behind: { $what }.
offer-given = You give what is asked.
gamble-won = Luck is with you: { $what }.
power-wakes = { $name } is awake, with under { $n } min left
offer-lair = { $monster }, if met now with no potion: you win { $now }.
offer-lair-after = { $monster }, if met now with no potion: { $now }, or { $then } after this.
offer-lair-drunk = { $monster }, if met now: you win { $now }, or { $then } with this drunk.
moves-more = ▼ { $n } more
wear-or-bag = The next lair, if met now: { $monster }
wear-or-bag-odds = you win { $chance }, and lose { $hp } HP
wear-it = Wear it
bag-it = Put it in the bag
item-bagged = { $item } goes into the bag.
refusal-potion-wasted = That potion would do nothing on any step that you can take now.
refusal-not-an-item = Only an item can go into the bag.
prospect-unknown = too large to work out
