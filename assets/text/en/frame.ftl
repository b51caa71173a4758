### What surrounds every screen: the header, the keys, and words that the whole game shares.

tab-escape = Escape
tab-inventory = Inventory
tab-duel = Duel
chapter = Chapter { $n }
coins = { $n } { $n ->
        [one] coin
       *[other] coins
    }
list-and = { $first } and { $last }
too-small = Griffinlock needs { $needed }. This terminal is { $now }. The watch is stopped.
not-saved = NOT SAVED
witcher = Witcher
dandelion = Dandelion

## Keys in the footer: a word or two.

key-name-space = Space
key-help = help
key-tabs = tabs
key-tab = tab
key-tab-back = previous tab
key-journal = journal
key-settings = settings
key-back = back
key-quit = quit
key-choose = choose
key-scroll = scroll
key-page = page
key-go-on = go on
key-retry = retry
key-result = result
key-to-packs = packs
key-to-gear = change gear
key-watch = watch it fail
key-save-plan = save plan
key-rooms = rooms
key-contracts = contracts
key-review = review
key-open-all = open all
key-odds = odds
key-hint = hint
key-run = run
key-minute = minute
key-code = code
key-open = open
key-next = next event
key-send = send
key-try = try
key-verdict = verdict
key-remove = remove
key-undo = undo, redo
key-phone = phone
key-wait = wait
key-speed = speed
key-load = load
key-jump = jump
key-now = now
key-wear = wear
key-open-pack = open pack
key-shelf = shelf
key-shop = shop
key-search = search
key-sell = sell
key-sell-all = sell spares
key-filter-owned = owned
key-filter-type = type
key-filter-rarity = rarity
key-move = move
key-act = act
key-log = log
key-win-chance = hide odds
key-edit = classic
key-run-fight = run or pause
key-submit = done
key-pick-code = pick a code
key-enter = go in
key-difficulty = difficulty
key-close = close
key-again = again
key-more = more
key-clear = clear
key-open-some = open some
key-buy = buy
key-free = try a free one
key-rarity = rarity
key-card = card
key-next-pack = next pack
key-fight = fight
key-turn = turn
key-next-mark = next mark
key-replay = replay from here
key-change = change
key-select = select
key-field = field
key-yes = yes
key-no = no
key-cancel = cancel
key-name-none = (no key)
key-hunt = Hunt
key-map = map
key-retrace = step back
key-pencil = pencil out
key-wear-best = best gear
key-signs = signs
key-carry = move mark
key-crowbar = crowbar
key-ten-minutes = ten minutes
key-preview = preview
key-moves = its moves
key-strike = do it
key-column = column
key-once-more = once more
key-event = event
key-go-there = go there
key-room-or-monster = room or monster
key-rank = rank
key-look-ahead = look ahead
key-keep = keep
key-take-coins = take coins
key-leave = leave
key-new-hunt = hunt
key-pause = pause
key-step = step

## The header in a hunt. The act has at most 11 characters.
act = Act { $n }
header-moon = moon { $n }
header-hinted = hints
amount-credit = { $n } { $n ->
        [one] credit
       *[other] credits
    }
amount-hp = { $n } HP
amount-minutes = { $n } min
