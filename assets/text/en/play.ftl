### The game in plain lines. Words in `backticks` are typed as they stand, in every language.

play-welcome = Griffinlock. `help` lists what you can type, and `look` repeats the scene.
play-goodbye = Saved. Goodbye.
play-hint = Hint: `{ $command }`
play-unknown = "{ $word }" is not understood. Did you mean `{ $near }`?
play-usage = That does not fit. { $usage }
play-too-long = That line is over { $n } bytes, so it was skipped.
play-abandon-first = Another hunt is under way, and this is it. `abandon` drops it for good and starts the one that you asked for.
play-next = `next` goes on.

## Rooms
play-room = { $name }, minute { $now }. Be out by minute { $limit }.
play-code = Code { $n } is { $label }.
play-room-rules = Only the right code is answered, { $min } to { $max } minutes after it is sent.
play-messages = Messages: { $used } of { $n } are sent or planned.
play-par = It has { $par }.
play-room-start = Plan with `send 1 at 0` and `try 2 at 5`. Then `wait`, and `open` the code that fits.
play-sent = Code { $code } went at { $minute }{ $n ->
        [one] . Its reply
       *[other] , { $n } times. Its replies
    } can come from { $from } to { $to }.
play-will-send = Code { $code } will go at { $minute }{ $n ->
        [one] . Its reply
       *[other] , { $n } times. Its replies
    } can come from { $from } to { $to }.
play-tried = Code { $code } was tried at { $minute }.
play-will-try = Code { $code } will be tried at { $minute }.
play-plan-empty = Nothing is planned.
play-now = It is minute { $now }.
play-reply = A reply came at minute { $minute }.
play-silence = The phone stayed silent from { $from } to { $to }, when a reply to code { $code } was due.
play-one-fits = Only one code fits now. Work out which, and `open` it.
play-padlock-free = The padlock is free again.
play-last-minute = This is the last minute.
play-jammed = The padlock is jammed, and is free again at minute { $free }.
play-struck = Struck out: { $codes }.
pencilled-out = Code { $code } is pencilled out.
pencilled-in = Code { $code } is back in.
play-stars = { $n } of 3 stars.
play-star-missed = Missed: { $name }.
play-star-earned = Earned: { $name }.
play-was-unsafe = The plan could have failed. Only a safe plan earns stars.

## Fights
play-fight = You face: { $monster }.
play-tactic = `{ $word }`: { $what }{ $cost ->
        [0] .
       *[other] , for { $cost } stamina.
    }
play-stamina = Stamina { $n } of { $of }.
play-shielded = Quen is up.
play-trapped = Yrden holds for { $n } more { $n ->
        [one] attack
       *[other] attacks
    }.
play-odds = Best play wins { $chance } from here.
play-move-calm = Chance: { $chance }.
play-move-enraged = Enraged: { $chance }.
play-move-then = Then always { $name }.

## Items
play-coins = You have { $coins }.
play-unopened = Unopened: { $pack }, { $n }.
play-item = { $name }, { $rarity } { $slot }: { $effects }. You have { $n }.
play-new-card = New! { $card }
play-bare = You wear no gear.
play-worn = You wear { $items }.
play-coming-odds = Best play wins { $chance } against: { $monster }. It was { $before }.
play-ware = { $pack }, { $coins }. Chance of a new item: { $chance }. `buy { $words }`
play-entry = { $name }, { $n } of 3 stars. `{ $words }`

## The Hunt
play-purse = Act { $act }. { $hp } of { $full } HP, { $credit } { $credit ->
        [one] credit
       *[other] credits
    }, { $coins }.
play-place = `go { $n }`: { $name }: { $figures }.
play-draft = { $pack }. { $n ->
        [one] Keep one card
       *[other] Keep { $n } cards
    }, or `leave` them for { $coins }.
play-offer = `take { $n }`: { $name }{ $about }.
play-offer-taken = { $n }: { $name }: taken.
play-leave = `leave` moves on.
play-map = Each place is listed with the lanes that it leads to.
play-map-place = Step { $step }, lane { $lane }: { $name }. On to { $lanes }.

## What can be typed
play-help-tactics = Your moves: { $words }.
verb-send = `send 2` texts code 2 now, and `send 2 at 11` plans it.
verb-try = `try 2 at 11` plans a try of the padlock.
verb-plan = `plan` repeats the plan. `plan send 1 at 0, send 2 at 11` replaces it, and `plan none` clears it.
verb-unplan = `unplan 2` drops what is planned for code 2.
verb-wait = `wait` runs to the next event, and `wait 5` for up to five minutes.
verb-open = `open 2` tries the padlock now. A code's four digits work too, and `open` alone takes the last code that is not crossed out.
verb-pencil = `pencil 2` strikes code 2 out as a note, or brings it back.
verb-verdict = `verdict` says whether the plan is safe, and how it could fail.
verb-turn = `turn` plays one turn of a fight that plays itself.
verb-moves = `moves` lists all that the monster does.
verb-odds = `odds` gives the chance to win a fight. In a room it gives each code's chance, as a hint.
verb-review = `review` goes over the room, the fight or the hunt that has ended.
verb-practise = `practise 3` takes a fight up again at turn 3, a room at minute 3, or a finished hunt at step 3.
verb-retry = `retry` starts the room or the fight again.
verb-next = `next` goes on.
verb-room = `room` goes to the room. `room mill`, `room daily` and `room level 3` pick one, and so does `room` with a friend's code.
verb-fight = `fight` goes to the fight, and `fight harpy` picks one.
verb-journal = `journal` lists the open rooms and monsters, with your stars.
verb-inventory = `inventory` lists what you have.
verb-unpack = `unpack` opens a pack, and `unpack all` every one.
verb-wear = `wear chainmail` puts it on, and `wear best` puts on the best that you own.
verb-remove = `remove helmet` takes it off.
verb-gear = `gear chainmail buckler` wears exactly these, and `gear none` nothing.
verb-shop = `shop` lists the packs on sale.
verb-buy = `buy fair rare` buys that pack.
verb-sell = `sell chainmail` sells one spare copy, and `sell spares` all of them.
verb-map = `map` lists the rest of the act, and `map 4` gives the odds at step 4.
verb-go = `go 2` takes the next step, in lane 2.
verb-take = `take 1` takes the first card or offer.
verb-leave = `leave` takes nothing more. With the crowbar, it breaks out of a room.
verb-hunt = `hunt` goes to the Hunt, and `hunt` with any text after it starts that seed.
verb-abandon = `abandon` drops this hunt for good.
verb-campaign = `campaign` goes back to the campaign. The hunt waits.
verb-hint = `hint` helps with what is in front of you: in a room, first with the idea, then with the plan.
verb-look = `look` repeats the scene.
verb-help = `help` lists what can be typed now, and `help wait` explains one word.
verb-quit = `quit` saves and leaves.
verb-raven = `raven 3` sends the raven now, and `raven 3 at 5` plans it.
play-flew = The raven left with { $code } at { $minute }{ $n ->
        [one] {""}
       *[other] , { $n } times
    }. A reply is due from { $from } to { $to }.
play-will-fly = The raven will leave with { $code } at { $minute }{ $n ->
        [one] {""}
       *[other] , { $n } times
    }. A reply is due from { $from } to { $to }.
play-raven-reply = The raven brought a reply at minute { $minute }.
play-tried-warm = Code { $code } was tried at { $minute }. The right one is { $side }.
play-decision = The watch has stopped for you to decide.
play-sure = From here: { $sure }.
play-lost-the-way = The sure way out was lost. `review` says where.
verb-drink = `drink owl-tea` drinks a potion, which lasts for the next step.
play-potion = `drink { $id }`: { $name }: { $about }.
play-map-lair = Last comes { $name }.
play-toll = `leave` refuses, which costs { $price }.
play-copies = { $card } { $n } came just now.
play-opened = { $pack } opened.
play-opened-many = { $n } packs opened.
play-code-name = Code { $n }
play-hint-more = `hint` again gives away more, and costs the third star.
play-hint-all = `hint` once more gives the whole plan.
play-night = { $n } { $n ->
        [one] minute
       *[other] minutes
    } until moonrise.
play-moon-up = The moon rose { $n } { $n ->
        [one] minute
       *[other] minutes
    } ago.
play-errand-packs = { $n ->
        [one] A pack is
       *[other] { $n } packs are
    } waiting. `unpack all` opens what you have.
play-errand-sell = `sell spares` would pay for `buy { $words }`, which should bring something new.
play-errand-buy = You can afford `buy { $words }`, which should bring something new.
play-errand-wear = You own better gear for this fight. `wear best` puts it on.
play-gear-not-proved = No single swap does better, but this gear is not proved best.
play-page = { $page }: { $n } of { $of } found.
play-found = { $n } found.
verb-collection = `collection charms` lists a page: `items`, `charms`, `monsters`, `rooms` or `schools`. Any other words search them all.
verb-bag = `bag 1` takes the first card or offer, if that is an item, and does not put it on.
play-lair-after = You would then win { $chance } in the lair.
play-better-bagged = In the lair you win { $worn } wearing it and { $bagged } without, so `bag { $n }` is better.
play-better-worn = In the lair you win { $worn } wearing it, and { $bagged } after `bag { $n }`.
play-abandoned = The hunt is abandoned for good, and is not scored.
play-odds-at-start = Best play won { $chance } at the start. The fight is too large for odds after that.
verb-time = `time` says what the watch and the night have left.
verb-codes = `codes` lists the room's codes.
verb-hp = `hp` says how much HP you have.
verb-sum = `sum attack` shows the arithmetic of that move, and `sum` of every move.
verb-school = `school` lists the schools, and `school cat` picks one for your next hunt.
verb-rank = `rank 2` picks the rank of your next hunt.
verb-settings = `settings` lists the settings, and `settings verdict off` changes one.
play-time = It is minute { $now }, with { $n } left.
play-padlock-ready = The padlock is ready.
play-hp = You have { $hp } of { $full } HP.
play-place-ahead = Step { $step }, lane { $lane }: { $name }: { $figures }.
play-map-ahead = `map { $n }` gives the odds at step { $n }.
play-school = `school { $id }`: { $name }: { $rules }.
play-school-chosen = The school of your next hunt: { $name }. `hunt` starts it.
play-setting = `settings { $name } { $value }`. It can be { $values }.
play-not-text = That line had a byte that is not UTF-8, so it was skipped.
play-rest-is-open = The rest is yours to decide as the replies come.
play-chapter = { $title }, { $stars }. `{ $words }`
play-thawed = The padlock has thawed.
play-signal-back = The signal is back.
play-no-phone = There is no phone here.
play-jam = After a wrong try, the padlock is free again { $n } { $n ->
        [one] minute
       *[other] minutes
    } later.
play-one-try = There is time for one try of the padlock only.
play-room-start-raven = Plan with `raven 1 at 0` and `try 2 at 5`. Then `wait`, and `open` the code that fits.
play-room-start-tries = `open 2` tries a code, and `wait` waits for the padlock.
play-raven-silence = The raven brought nothing from { $from } to { $to }, when a reply to code { $code } was due.
play-yes = yes y
play-confirm-abandon = This drops the hunt for good. Type "yes" to do it, or anything else to keep it.
play-confirm-hint = With a hint, this hunt is listed apart, as played with hints. Type "yes" to take one.
play-hint-cost = This hunt will now be listed apart, as played with hints.
play-move-armor = Its defense: { $change }.
