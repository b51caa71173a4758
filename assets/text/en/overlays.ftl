### Windows over the tabs. Lines that stand alone have at most 76 characters.

key-unbound = That key does nothing here. Press { KEY("help") } for the keys.
seed-ignored = This profile has its own saved dice. The seed is for new profiles.
save-failed = The game could not be saved: { $cause }. You can play on, and saving will be tried again.
save-side-failed = The game is saved, but a file beside the save is not: { $cause }.
save-works-again = Saving works again. Nothing was lost.
title-alert = Please note
title-confirm = Are you sure?
title-finale = The end
form-bad-value = { $label }: this must be { $expected }.
field-file = File
field-name = Name

## Endings

won = You won: { $rewards }.
won-nothing = Nothing won, and nothing lost.
reward-chapter = Chapter { $n } is open!
reward-finale = You have finished the campaign!
next = { KEY("confirm") } goes on: { $place }.
next-or-packs = { KEY("confirm") } goes on: { $place }. Or { KEY("open-pack") } takes you to your packs first.

## Verdicts and deductions. A code is shown as a number.

verdict-safe = Safe: out by minute { $worst } at worst and { $mean } on average, with { $n } { $n ->
        [one] message
       *[other] messages
    }.
verdict-unsafe = Not safe: without a guess, the chance of getting out is { $chance }.
failure-silent = Say code { $code } is right and no reply comes by minute { $limit }; code { $rival } could have been silent too.
failure-alike = Say code { $code } is right and its { $n ->
        [1] reply comes
       *[other] replies come
    } at { $replies }; code { $rival } could have sent that too.
failure-jammed = Say code { $code } is right. You know it at minute { $known }, but the padlock is jammed until { $free }, past the limit of { $limit }.
# At most 56 characters each.
fit-fits = { $code } could have brought exactly these replies.
fit-unexplained = { $code } could not have sent the reply at { $minute }.
fit-overdue = { $code } would have brought a reply by { $minute }.
fit-refused = { $code } was refused by the padlock at { $minute }.
no-failing-world = This timetable was safe, so no world makes it fail.
title-failure = The world in which { $code } is right
still-fitting = Still fitting: { $codes }.
locked-in = Time is up, and you are locked in. Still fitting: { $codes }.

## A room's ending

title-escaped = Escaped
title-lucky = Out by luck
ending-out = Out at minute { $minute }. The code was { $code }.
ending-locked = Minute { $minute } has passed. The code was { $code }.
ending-figures = Your plan's worst case is minute { $worst }. Par, the minute to match, is { $par } ({ $best }).
ending-unsafe = Your plan could fail. { $story }
# At most 54 characters each.
star-room-1 = Get out with a safe plan
star-room-2 = Its worst case makes par
star-room-3 = No hint but the first, and the right code at once
coach-room-lost = { KEY("confirm") } tries again with new codes. { KEY("watch-it-fail") } shows how the plan could fail.

## Hints, files and the picker

title-hint = { $speaker } whispers
hint-send = Minute { $minute }: send { $code }{ $n ->
        [1] {""}
       *[other] {" "}× { $n }
    }
hint-try = Minute { $minute }: try { $code }
hint-offer-rows = { KEY("confirm") } shows the first rows, and costs the third star.
hint-offer-plan = { KEY("confirm") } shows the whole plan.
hint-offer-place = { KEY("confirm") } puts this plan on the timeline.
hint-offer-restart = { KEY("confirm") } starts the room again with this plan.
title-load-plan = Load a plan
form-load-plan = The file's rows replace those still to come. A row looks like "11 send 2".
title-save-plan = Save the plan
form-save-plan = Name a new file for this timetable.
plan-loaded = Loaded { $n } { $n ->
        [one] row
       *[other] rows
    }.
plan-replies-left-out = Its `reply` rows were left out: here the phone brings the replies.
plan-saved = Saved as { $file }.
title-rooms = Rooms
room-facts = { $n } codes · { $facts } · { $par }
about-daily = One room for everyone, new each UTC day and harder as the week goes on. A safe escape pays coins once a day.
about-generated = Each new one pays a little, if solved at par with no hint.
about-difficulty-1 = Spacing and silence.
about-difficulty-2 = The padlock joins in.
about-difficulty-3 = Counts and patterns.
about-difficulty-4 = Six codes, with padlock and patterns.
about-difficulty-5 = Seven or eight codes, and everything.
field-codes = Codes
field-limit = Last minute
field-reply_min = Earliest reply
field-reply_max = Latest reply
field-jam = Jam
field-messages = Messages
title-waiting = One moment
waiting-room = Proving that this room can be escaped…

## Packs

title-shop = Shop
kind-standard = Standard
kind-consistent = Consistent
kind-fair = Fair
# At most 150 characters each.
about-kind-standard = Two cards of its rarity and three of the one below. A few upgrade.
about-kind-consistent = The same, but never more than two cards of one type.
about-kind-fair = Consistent, and at least every third has a new item of its rarity.
resale = Its cards would sell for about { $coins } coins.
bought = On your shelf: { $pack }.
none-of-these = You have no pack of this kind.
title-open-some = Open several
form-open-some = They open all at once, with a summary.
field-count = How many
coach-skip = Any key shows all five.
coach-skip-finds = The best finds. Any key lists everything.
coach-cards = { KEY("left") } { KEY("right") } picks a card, { KEY("wear") } wears it, { KEY("confirm") } puts the cards away.
coach-cards-more = { KEY("left") } { KEY("right") } picks a card and { KEY("wear") } wears it. { KEY("open-pack") } opens the next pack ({ $n } left).
shout-legendary = ★  L E G E N D A R Y  ★
shout-new = New: { $item }
title-haul = Packs opened: { $n } · new items: { $new }
title-odds = Your exact odds
odds-cards = { $n } cards: { $odds }
odds-owed = Next fair pack, first card: { $odds }
# At most 24 characters, with a chance of 7.
odds-new = anything new: { $chance }
odds-plot = Chance to own all 8 (you have { $n }), by packs opened
# At most 19 characters each.
history-packs = Your { $n } { $n ->
        [one] pack
       *[other] packs
    }
history-seen = cards seen
history-expected = cards expected

## Contracts

title-contracts = Contracts
# At most 32 characters.
contracts-odds = best play, in your gear
balanced-for = Balanced for: { $gear }.
title-classic = The classic duel
form-classic = Level 1: the griffin never moves. 2: it moves. 3: you choose. Your gear counts on top. It earns nothing.
field-level = Level
stat-hp = HP
stat-defense = defense
stat-strength = strength
stat-weapon = weapon
title-own-monster = Your own monster
form-own-monster = Fight a monster from a TOML file. It earns nothing.

## A fight's ending and review

title-won = Victory
title-lost = Defeat
title-fled = Fled
title-stalemate = Stalemate
star-duel-1 = Win
star-duel-2 = No blunder
star-duel-3 = No mistake and no hint
coach-fight-lost = { KEY("confirm") } tries again with fresh dice. { KEY("review") } shows where it went wrong.
title-review = Review
review-tally = Blunders: { $blunders } · mistakes: { $mistakes } · inaccuracies: { $inaccuracies }
# At most 7 characters each.
review-row-turn = turn
review-row-choice = choice
review-row-luck = luck
review-position = Turn { $n } · you { $witcher }, monster { $monster }
review-graded = { $action }: { $grade }, { $cost } points and { $hp } HP on average.
review-best = { $action }: as good as any move.
review-better = Better: { $action }. { $reason }
review-luck = Luck: { $luck } points. Win chance: { $before } → { $after }.
grade-inaccuracy = an inaccuracy
grade-mistake = a mistake
grade-blunder = a blunder
review-not-yet = The review comes after the fight.
review-nothing = There is no turn to review.
review-no-marks = No choice was costly enough to be marked.

## Journal and settings

title-journal = Journal · { $n } of { $of } stars
journal-room = Room
# At most 10 characters.
journal-worst = Best/par
journal-monster = Monster
# At most 7 characters.
journal-turns = Turns
journal-rooms = Safe escapes: { $escapes } · daily rooms: { $daily } · generated rooms at par: { $generated }
journal-fights = Wins: { $wins } · losses: { $losses } · packs opened: { $packs } · of them gifts: { $gifts }
title-settings = Settings
setting-language = Language
setting-theme = Theme
setting-animation = Animation
setting-mouse = Mouse
setting-profile = Profile
setting-start-over = Start over
# This file's language, in that language.
language-name = English
theme-dark = dark
theme-light = light
theme-high-contrast = high contrast
theme-no-colour = no colour
pace-slow = slow
pace-normal = normal
pace-fast = fast
pace-off = off
switch-on = on
switch-off = off
confirm-start-over = This erases every star, item, coin and hunt of the profile "{ $name }". Press { KEY("yes") } to start over.
title-profiles = Profiles
title-new-profile = New profile
form-new-profile = Each profile has a save of its own.

## Help. A guide has at most 300 characters, and a key's line at most 27.

title-help = Help
guide-escape = Only the right code is answered, within the shaded window of its send (◆). Darker shading (▓) marks the minutes at which two codes can be confused. A wrong try (▼) jams the padlock. Type a minute to go there, or click and drag. Stars judge your plan, never your luck.
guide-inventory = Wear one item of each type. A card says "better" if it would help against the coming monster, and the pane says by how much. In the strip, ● is an item that you own, ◆ one that you wear and ○ one that is missing. The other pages hold the monsters and rooms that you have met.
guide-duel = You move first. From the second monster on, it shows its next two moves. Igni and the signs cost stamina (●), listening restores it, and a guard blocks up to three quarters of a blow. The win chance assumes best play.
guide-review = Each column is your win chance before a turn, with best play. A choice that cost 5 points is an inaccuracy (?!), 10 a mistake (?) and 15 a blunder (??). One that threw away hp is marked too. ▲ and ▼ mark good and bad dice.
help-everywhere = Everywhere
help-help = this help
help-tabs = next tab
help-tab-back = previous tab
help-tab = go to a tab
help-journal = journal: stars and records
help-settings = settings and profiles
help-back = back out
help-quit = save and quit
help-choose = choose a row
help-scroll = scroll
help-page = scroll a page
help-go-on = go on
help-retry = start again
help-result = show the result
help-to-packs = go to your packs
help-to-gear = change gear, then retry
help-watch = watch the plan fail
help-save-plan = save the plan as a file
help-rooms = pick a room
help-contracts = pick a monster
help-review = review the finished fight
help-open-all = open all packs
help-odds = exact odds and history
help-hint = a hint
help-run = run or stop the watch
help-minute = move by a minute
help-code = choose a code
help-open = try the padlock now
help-next = skip to the next event
help-send = plan a send at the cursor
help-try = plan a try at the cursor
help-verdict = show or hide the verdict
help-remove = remove the nearest row
help-undo = undo or redo an edit
help-phone = send a code now
help-wait = wait one minute
help-speed = slower or faster watch
help-load = load a plan file
help-jump = next minute that matters
help-now = move to the present
help-on-off = wear it or take it off
help-wear = wear it or take it off
help-open-pack = open a pack
help-shelf = choose packs to open
help-shop = shop and forge
help-search = search all the pages
help-sell = sell one spare copy
help-sell-all = sell every spare copy
help-filter-owned = show owned or missing
help-filter-type = show one type
help-filter-rarity = show one rarity
help-move = move over the grid
help-act = make a move
help-log = scroll the log
help-win-chance = show or hide the odds
help-edit = classic duel, your stats
help-run-fight = run or pause the fight
help-submit = accept what is typed
help-pick-code = pick a code from the lanes
help-enter = enter the room
help-difficulty = generated room's level
help-close = close this
help-again = play it again
help-more = the next step of the hint
help-clear = clear the search
help-open-some = open a number of them
help-buy = buy the pack
help-rarity = choose a rarity
help-card = choose a card
help-next-pack = open the next pack
help-fight = start the fight
help-turn = choose a turn
help-next-mark = go to the next bad choice
help-replay = practise from this turn
help-change = change the setting
help-select = choose this
help-field = choose a field
help-yes = do it
help-no = leave it
help-cancel = stop waiting
guide-hunt = One life. Hp, credit, coins and the night carry from place to place. Each text costs credit, and each minute in a room brings the moon nearer, which wakes the great monster's powers
help-hunt = the Hunt: one life
help-map = the hunt's map
help-retrace = step back through it
help-pencil = pencil a code out or in
help-wear-best = put on the best gear
help-signs = cast a sign
help-carry = pick up or drop a mark
help-crowbar = use the Crowbar charm
help-ten-minutes = move by ten minutes
help-preview = preview a move
help-moves = the monster's move table
help-strike = make the previewed move
help-column = the other column
help-once-more = watch it again
help-event = choose an event
help-go-there = go there
help-room-or-monster = the room or the monster
help-rank = choose a rank
help-look-ahead = look at later steps
help-keep = keep this card
help-take-coins = take coins instead
help-leave = take nothing more
help-new-hunt = set out on a hunt
help-pause = pause or play
help-step = one command on

## More of the endings
next-generated = { KEY("confirm") } brings another room.
coach-room-slipped = The plan was safe, but the wrong code was opened. { KEY("confirm") } tries again.
title-locked-in = Locked in
title-broke-out = Broken out
ending-jammed = By minute { $minute }, a wrong try has jammed the padlock past the limit. The code was { $code }.
ending-given-up = At minute { $minute } you reach for the crowbar. The code was { $code }.
ending-figures-no-par = Your worst case: { $worst } · { $best }
ending-best = the best plan is out by minute { $n }
ending-bound = no plan beats minute { $n }
verdict-safe-uncounted = Safe: out by minute { $worst } at worst, with { $n } { $n ->
        [one] message
       *[other] messages
    }. It has too many worlds to give the mean.
verdict-unsafe-uncounted = Not safe. It has too many worlds to give the exact chance.
title-retrace = Step by step
retrace-reply = Minute { $minute }: a reply
retrace-rows = Minute { $minute }: you act
retrace-silence = Minute { $minute }: silence
room-impossible = This room is impossible: no timetable is sure to get out of it.
plan-lines-read = The plan is the table in lines { $first } to { $last }.
spent = It cost { $costs }.
reward-charm = a choice of charms
reward-sign = You learn { $sign }: { $what }.
contract-locked = This contract opens in chapter { $n }.
grade-playable = playable
odds-plot-afresh = You own all { $n }. From none, this is the chance by packs opened

## The finale. Each figure has a line of at most 76 characters.
finale-tally = { $stars } of { $of } stars · { $items } of 32 items · wins: { $wins } · losses: { $losses }
finale-skill = Skill: sound turns, { $sound } of { $turns }. What the rest cost, in wins: { $cost }.
finale-lucky = Luck: the dice were kind. What they gave you, in wins: { $n }.
finale-unlucky = Luck: the dice were unkind. What they took from you, in wins: { $n }.
finale-pulls = Packs: legendary cards seen, { $seen }. To be expected: { $expected }.
finale-onward = Out there, nothing is forgiven. { KEY("confirm") } leads on into the Hunt.

## What is new, for a save from an earlier release. Each has at most 110 characters.
title-news = New in this version
news-kept = Your stars, items and coins are as you left them.
keys-refused = The usual keys are in force, because your own could not be read: { $cause }
help-potions = drink a potion
help-drink = drink this potion
help-school = choose a school
review-lucky = Chance at first: { $start }. Choices cost { $cost } points of it, luck added { $luck }.
review-unlucky = Chance at first: { $start }. Choices cost { $cost } points of it, bad luck { $luck }.

## The menu of ways to play. A name has at most 19 characters, and a pitch 73.

title-ways = Ways to play
way-name-campaign = The campaign
way-length-campaign = about 2 hours
way-pitch-campaign = Twelve chapters, each a locked room and a monster. Start here.
way-name-hunt = The Hunt
way-length-hunt = 30 minutes
way-pitch-hunt = One life and a new map each time, with three great monsters to beat.
way-name-book = The second book
way-length-book = 3 minutes a room
way-pitch-book = Rooms with new rules: group texts, a raven, storms and talking padlocks.
way-name-contracts = Contracts
way-length-contracts = 2 minutes a fight
way-pitch-contracts = Fight any monster that you have reached, or one of your own.
way-name-daily = The daily room
way-length-daily = 5 minutes
way-pitch-daily = One room for everyone, new each day. It pays coins.
way-name-generated = Generated rooms
way-length-generated = 3 minutes a room
way-pitch-generated = As many new rooms as you like, at five levels.
way-name-tales = Tales
way-length-tales = 15 minutes or so
way-pitch-tales = Adventures that players have written, and rooms from a friend.
way-name-watch = Watch
way-length-watch = as long as you like
way-pitch-watch = The game solves room after room by itself, and explains each move.
way-finished = finished
way-chapter = chapter { $n } of { $of }
way-under-way = under way, in act { $n }
way-untried = not tried yet
way-rank = rank { $n } is open
way-after = opens after chapter { $n }
way-done-today = done today
way-open-today = waiting for you
way-solved = { $n } solved
way-on-the-shelf = { $n } on your shelf
news-ways = { KEY("menu") } lists every way to play. Puzzles, a third book and a workshop for rooms are new.
news-rooms = In a room, { KEY("reasoning") } shows each code's chance, and { KEY("go-back") } goes back to an earlier minute.
news-collection = You now turn a pack's cards yourself, and the shop can forge an item that you lack.
