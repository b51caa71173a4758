### Everything that can be refused or go wrong. Words in `backticks` are typed as they stand, in every language.

error = griffinlock: { $message }
error-in-line = { $file }, line { $line }: { $fault }
error-read = cannot read { $file }: { $cause }
error-write = cannot write { $file }: { $cause }
io-not-found = no such file or folder
io-denied = permission denied
io-exists = it already exists
io-folder = it is a folder
io-device = it is a pipe or a device
io-not-folder = part of its path is not a folder
io-full = the disk is full
io-read-only = the disk is read-only

## Files

fault-too-large = it is over the limit of { $n } MiB
fault-not-text = it is not text in UTF-8; save it as UTF-8
fault-stray-byte = this line is not UTF-8; save the file as UTF-8
fault-workbook = it is a workbook or an archive; save the sheet as CSV
fault-no-rows = it has no rows; a row looks like `11 send 2`
fault-no-action = "{ $row }" has no action; use `send`, `try` or `reply`
fault-two-actions = "{ $row }" has two actions; write one row a line
fault-no-minute = "{ $row }" has no minute; a row looks like `11 send 2`
fault-no-code = "{ $row }" has no code; a row looks like `11 send 2`
fault-extra-number = "{ $row }" has too many numbers; a row looks like `11 send 2` or `43 reply`
fault-unordered = "{ $row }" does not show which number is the minute; add a header, or write it like `11 send 2`
fault-unknown-word = "{ $word }" is not understood; the actions are `send`, `try` and `reply`, and `#` starts a comment
fault-bad-number = "{ $word }" is not a plain whole number from 0 to 1000000
fault-syntax = this is not valid TOML: { $detail }
fault-unknown-key = the key "{ $key }" is unknown or repeated; the nearest is `{ $near }`, and the keys are { $known }
fault-missing-key = the key `{ $key }` is missing
fault-bad-value = `{ $key }` is { $found }, but must be { $expected }
fault-window = the reply window { $min }-{ $max } ends before it starts; `reply_min` must not be above `reply_max`
monster-error-moves = `moves` must hold 1 to { $n } moves
monster-error-idle = `moves` needs one with a `weight` above 0 for when the monster is `{ $mood }`
monster-error-range = one of the monster's numbers is out of range

## Each of these follows "must be".

expected-number = a whole number from { $low } to { $high }
expected-one-of = one of { $words }
expected-name = text in quotes, 1 to 32 characters long
expected-unique-name = different from the other moves' ids
expected-tables = a list of `[[moves]]` tables
expected-gear = a list of ids from `griffinlock items`, at most one of each type
expected-window = minutes from 1 to { $high } with the earlier first, like `30-40`
expected-setting = like `witcher.hp=200`: `witcher` or `monster`, then `hp`, `defense`, `strength` or `weapon`
expected-profile = a name of 1 to { $n } characters, not a path: no leading dot and none of / \ : * ? " < > |

## Rows. In the game these follow "refusal-row" on one line, so they have at most 62 characters.

row-unknown-code = there is no code { $code }; the room has codes 1 to { $codes }
row-too-many-copies = the phone sends a code at most { $n ->
        [one] once a minute
       *[other] { $n } times in { $n } minutes
    }
row-no-messages = the room allows { $n ->
        [0] no messages
        [one] only 1 message
       *[other] only { $n } messages
    }
row-too-many = a plan has at most { $n } rows

## Refusals in the game: one line of at most 76 characters.

refusal-row = Not possible: { $fault }.
refusal-locked = Locked. Earn a star in both halves of chapter { $n } first.
refusal-room-over = This attempt is over.
refusal-deduced = Only one code fits now. Work out which, and open the padlock.
refusal-past = That minute has passed.
refusal-no-plan = The planner found no safe plan for this room.
refusal-plays-itself = At this level the fight plays itself.
refusal-no-turn = There is no such turn to play.
refusal-no-pack = No packs to open. Stars earn them, and the shop sells them.
refusal-not-owned = You have not found this item yet.
refusal-no-spare = No spare copies to sell. The last copy always stays.
refusal-not-sold = The shop sells these from chapter { $n }.
refusal-too-poor = You need { $n } more { $n ->
        [one] coin
       *[other] coins
    }.
refusal-shelf-full = The shelf is full. Open some packs first.
unavailable-no-stamina = Igni needs 1 stamina. Listening to Dandelion restores it.
unavailable-no-guard = There is no guarding in the classic duel.
unavailable-over = This fight is over.

## Saves

save-no-home = there is no home folder to keep saves in; name one with `--data-dir`
save-in-use = the profile "{ $name }" is in use by another Griffinlock; close that one, or pick another with `--profile`
save-newer = { $file } was saved by a newer Griffinlock (format { $format }); update the game to open it. Nothing was changed
save-damaged = { $file } is damaged ({ $detail }) and has no good backup. Nothing was changed; repair it, move it away, or pick another `--profile`
save-changed = { $file } was changed by another Griffinlock, so it is left alone
recovery-missing = Your save was missing, so its backup was loaded.
recovery-damaged = The save { $file } is damaged, so its backup was loaded.
recovery-set-aside = Your save was damaged, so its backup was loaded. The damaged file is kept as { $file }.

## Starting the game

no-terminal = the full-screen game needs a terminal for both input and output. `griffinlock play` plays it in plain lines, anywhere
terminal-failed = the terminal could not be set up: { $cause }
expected-some-of = a list of any of { $words }

## Plans that could be misread
fault-maybe-struck-out = "{ $row }" may be struck out, or may be live; delete it, or start it with `#`
fault-outside-table = "{ $row }" looks like a row, but stands outside the table; move it in, or start it with `#`
fault-two-columns = the columns "{ $one }" and "{ $other }" could mean the same; rename one of them
fault-relative = "{ $word }" may count from the row before; write minutes from the start, like `11 send 2`
fault-switch-column = the column "{ $name }" may say which rows count; delete the other rows and this column
fault-no-minute-column = these rows have no minute; add a column `minute`, with whole minutes from the start
fault-two-plans = a second plan seems to start here; keep one plan in a file, or take out the heading or rule above this row
fault-open-comment = a comment starts here and is never closed
fault-open-quote = a quoted cell starts here and is never closed
fault-no-keys = it is empty; it needs at least one key
fault-bad-sprite = the sprite "{ $name }" must be a rectangle of the palette's letters
fault-repeated-id = the id "{ $id }" stands twice
fault-lacks = this needs { $what }, which is missing

## Replays and keys
fault-not-a-replay = this is not how a replay of a hunt goes on
fault-other-rules = it was played under version { $found } of the rules, and the newest edition in this game is { $own }
fault-cut-short = the replay is cut short here, before the hunt ends
fault-edited = this line, or the one before it, was changed after the hunt was played
fault-unplayable = the rules do not allow this command here
fault-unknown-action = there is no action "{ $name }"; the nearest is `{ $near }`, and `griffinlock keys` lists them
fault-bad-key = { $key } is not a key; write one character, or a name like "enter", "f5" or "ctrl-n"
fault-kept-key = { $key } cannot be bound: the game keeps it for itself, or terminals send it as another key
fault-repeated-action = the action `{ $name }` is given twice; list its keys on one line, like `{ $name } = ["a", "b"]`
fault-clash = the key "{ $key }" is bound to both `{ $one }` and `{ $other }`, which share a screen
save-unlocked = This folder cannot be locked. The game saves as usual, but do not open the same profile twice.

## More refusals: one line of at most 76 characters.
unavailable-no-signs = Igni is the only sign in the classic duel.
unavailable-not-learned = You have not learned this sign yet.
unavailable-too-tired = Too little stamina for this sign. Listening to Dandelion restores it.
unavailable-already-cast = That sign is already in force.
unavailable-one-move-shown = Axii needs a monster that shows two moves.
refusal-no-hunt = No hunt is under way.
refusal-no-room = There is no such room.
refusal-no-edition = The newest edition of the Hunt is { $n }.
refusal-hunt-in-progress = A hunt is under way. Finish it or abandon it first.
refusal-hunt-over = This hunt is over.
refusal-hunt-not-in-front = This is the campaign. Only the hunt in front can be abandoned.
refusal-rank-locked = Rank { $n } is the highest that is open. Winning it opens the next.
refusal-bad-seed = A seed is one line of 1 to { $n } characters.
refusal-one-life = A hunt has no fleeing and no second try.
refusal-gear-fixed = In a hunt, gear cannot be changed during a room or a fight.
refusal-not-now = That cannot be done just now.
refusal-out-of-reach = That place is not on the way from here.
refusal-no-offer = There is no such choice.
refusal-cannot-pay = You cannot pay for that.
refusal-record-full = This hunt can record no more plans. Send and try codes directly.
refusal-not-wounded = You have no wounds to heal.
refusal-already-taken = You have taken that one already.
refusal-too-wounded = Without that gear, your wounds would kill you.
fault-unclear-column = the column "{ $name }" could hold copies or row numbers; name it `copies` or `row`

## What was guessed or left out in reading a plan
note-column = The column "{ $name }" was read as { $role ->
       *[minute] the minute
        [action] the action
        [code] the code
        [copies] the number of copies
    }.
note-skipped-columns = Left out: the { $n ->
        [one] column
       *[other] columns
    } { $names }.
note-skipped = Left out as { $what ->
       *[comment] a comment
        [prose] a title or prose
        [numbering] a list's numbering
        [symbols] decoration
        [cells] cells with no heading
        [heading] a repeated heading
    }, in { $n ->
        [1] line
       *[other] lines
    } { $lines }.
row-no-signal = there is no signal until minute { $minute }
row-no-raven = this room has no raven
row-no-flights = the raven makes only { $n } { $n ->
        [one] flight
       *[other] flights
    }
row-too-many-codes = a text here names at most { $n } { $n ->
        [one] code
       *[other] codes
    }
row-padlock-takes = this padlock takes exactly { $n } { $n ->
        [one] code
       *[other] codes
    }
fault-warm-pair = `warm` cannot go with `right = 2`: a padlock cannot say "higher" of two codes
expected-spans = up to { $n } spans of minutes, such as [[8, 22]]
expected-table = a table with keys of its own
refusal-book-closed = The second book opens after chapter { $n }.
refusal-no-school = Edition { $n } of the Hunt has no such school.
refusal-card-lost = That card was left behind when you broke out.
refusal-no-place = You have no place for another potion.
refusal-no-potion = You carry no such potion.
refusal-already-drunk = One potion a step is all that you can stomach.
monster-error-phases = with `phases = 2`, a monster needs `shows = 2` and a `rage_below` above 1
refusal-unsolved = That is too large to work out.
refusal-interrupted = That was stopped before it was worked out.
