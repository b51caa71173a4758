### The command line. Words in `backticks`, commands, flags and CAPITAL placeholders are the same in every language.

about = A terminal RPG that shows its odds. With no command, it starts the game.
about-escape = Check and find plans for the locked room
about-escape-check = Prove a plan safe, or show a world in which it fails
about-escape-solve = Find a safe plan, and prove how good it is
about-escape-list = List the built-in rooms, in campaign order
about-escape-generate = Make a new room from the seed
about-escape-daily = Show today's room, by the UTC date
about-items = List the 32 items
about-packs = Open packs and see their exact odds
about-packs-open = Open packs for a new, empty player, or for the profile
about-packs-odds = Give the exact odds of a pack for a new player
about-inventory = List what the profile owns
about-duel = Fight monsters and see the exact odds
about-duel-play = Play a fight in plain lines, one action number a line
about-duel-odds = Give the exact win chances of best play and of two reflexes
about-duel-list = List the monsters, each with the gear and signs it is balanced for
about-completions = Print shell completions
about-man = Print the manual page

heading-usage = Usage:
heading-commands = Commands
heading-arguments = Arguments
heading-options = Options
examples =
    Examples:
      griffinlock
      griffinlock hunt --daily
      griffinlock play
      griffinlock escape solve --codes 5 --messages 6
      griffinlock escape solve | griffinlock escape check -
      griffinlock packs open fair rare -n 3 --seed lucky
      griffinlock duel odds --monster harpy --gear chainmail --signs quen

flag-help = Print help
flag-version = Print the version
flag-seed = Any text; the same seed and input give the same result
flag-data-dir = Where saves are kept (default: the platform's data folder)
flag-profile = Which save to use (default: `default`)
flag-lang = The language (default: the locale)
flag-json = Print one JSON document
flag-theme = The game's colours: `dark`, `light`, `high-contrast` or `no-colour`
flag-ascii = Draw the game with ASCII only
flag-no-animation = Show the game's results at once
flag-csv = Print CSV
flag-shell = `bash`, `elvish`, `fish`, `powershell` or `zsh`
flag-plan = A plan file, or `-` for standard input
flag-room = A built-in room or a room file (default: `classic`)
flag-codes = How many codes there are
flag-limit = The last minute at which opening counts
flag-reply = The fewest and the most minutes that a reply takes
flag-jam = How long a try jams the padlock
flag-messages = How many messages may be sent
flag-difficulty = From 1, easy, to 5 (default: 3)
flag-kind = `standard`, `consistent` or `fair`
flag-rarity = `uncommon`, `rare` or `legendary`
flag-count = How many packs, up to 100000000 (default: 1 to open, 24 for odds)
flag-keep = Open them for the profile, and save it
flag-summary = Print totals only
flag-monster = A built-in monster or a monster file (default: `griffin`)
flag-gear = Item ids, at most one of each type
flag-set = Change a stat, like `witcher.hp=200` or `monster.defense=0`
flag-level = 1: the monster never moves; 2: it moves; 3: you choose (default: 3)
flag-policy = Play level 3 automatically: `attack`, `igni` or `best`

usage-bad-value = { $arg } is "{ $value }", but must be { $expected }
usage-no-value = { $arg } needs a value.
usage-unknown = "{ $word }" is not understood here.
usage-missing = missing: { $arg }.
usage-not-text = an argument is not valid UTF-8.
usage-misused = { $arg } cannot be used like this.
usage-nearest = Did you mean { $near }?
usage-see-help = `--help` lists what is accepted.
unknown-room = there is no room or file "{ $id }". Did you mean { $near }? The rooms are { $known }
unknown-monster = there is no monster or file "{ $id }". Did you mean { $near }? The monsters are { $known }
unknown-item = there is no item "{ $id }". Did you mean { $near }? `griffinlock items` lists them
same-type = { $one } and { $other } are of one type ({ $item_type }); wear at most one of each type
csv-or-json = choose one of `--csv` and `--json`
policy-needs-level-3 = `--policy` goes with `--level 3` only
too-many-positions = this fight is too large to solve; the limit is { $n } positions.
ask-again = "{ $answer }" is no action. Type a number from 1 to { $n }.

## Tables

column-id = Id
column-name = Name
column-codes = Codes
column-limit = Limit
column-reply = Reply
column-jam = Jam
column-messages = Messages
column-par = Par
column-type = Type
column-rarity = Rarity
column-effect = Effect
column-count = Count
column-mean = Mean cards
column-packs = Packs
column-complete = All 8 of the rarity
column-play = Play
column-win = Win chance
column-gear = Balanced for
policy-best = Best play
policy-attack = Always attack
policy-igni = Igni whenever possible

# At most 8 characters.
lane-code = code { $n }
check-fits = At minute { $minute }, { $n ->
        [one] only code { $codes } fits.
       *[other] codes { $codes } fit.
    }
check-none-fit = At minute { $minute }, no code fits these replies.
solve-none = No safe plan found, though none is ruled out. `--thorough` searches for longer.
inventory-empty = Nothing yet. Open packs in the game, or with `griffinlock packs open fair rare --keep`.
inventory-total = { $n } of { $of } items
odds-against = Against: { $monster }

## Playing in lines, the Hunt and the keys
about-play = Play the whole game in plain lines, or with `--json` from a program
about-hunt = Open the game on a hunt: one life and one seed
about-hunt-replay = Check a replay and print its result, or watch it
about-hunt-scores = List past hunts
about-keys = Print the key bindings, as `keys.toml` holds them
flag-hunt = Play the hunt in progress, or a new one
flag-daily = Today's hunt, the same for everyone, by the UTC date
flag-rank = From 1 to 10; winning a rank opens the next (default: 1)
flag-edition = The edition of the Hunt's rules. Without it, a new hunt has the newest
flag-file = A replay file, or `-` for standard input
flag-watch = Show it in the game
flag-signs = Sign ids: `quen`, `yrden`, `aard`, `axii`
flag-thorough = Search until the plan is proved best, however long that takes
flag-unicode = Draw with Unicode, whatever the locale says
seed-or-daily = choose one of `--seed` and `--daily`
unknown-sign = there is no sign "{ $id }". The signs are { $known }
keys-heading =
    Save this as { $path } and change what you like.
    A key is one character, or a name such as "enter", "space" or "f5". Ctrl-C always quits.
scores-none = No hunt is finished yet. `griffinlock hunt` starts one.
scores-assisted = With hints
scores-unassisted = Without hints
hunt-won = won
hunt-lost = lost
column-score = Score
column-rank = Rank
column-steps = Steps
column-outcome = Outcome
column-seed = Seed
column-signs = Signs

## Solvers
solve-optimal = Best possible: no safe plan beats minute { $bound }.
solve-bounded = Best plan found; no safe plan beats minute { $bound }.
solve-impossible = Impossible: no timetable is sure to get out of this room in time.
too-much-memory = this fight is too large to solve; its table would not fit in memory.
too-large-figures = It has { $witcher } hp levels for the witcher, { $monster } for the monster and { $stances } stances.
too-large-uneven = The monster's blows have no common step, so nearly every hp can occur. Round them, or lower the witcher's hp
too-large-witcher-hp = Lower the witcher's hp, or play it without odds
too-large-monster-hp = Lower the monster's hp, or play it without odds
flag-live = Solve it for a player who decides as the replies come
flag-rules = Further rules: group, right, raven, dark, warm, frozen
unknown-rule = there is no rule "{ $id }"; the rules are { $known }
solve-live = A live player is sure to be out by minute { $minute }, starting like this.
solve-live-wait = A live player is sure to be out by minute { $minute }, starting with a wait.
solve-live-none = No way of playing is sure to be out by minute { $minute }.
live-too-many-messages = live play is solved for at most { $n } messages, by phone and raven together; limit them with --messages
live-too-large = this room is too large to solve live: the limits are { $n } positions and { $minutes } minutes ahead
column-rules = Rules
flag-all = List all there is: the second book too, or every page of the collection
about-hunt-list = List the schools, charms, potions, events and ranks
flag-school = wolf, cat, bear or griffin (default: wolf)
