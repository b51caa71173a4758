### Puzzles, and the third book. A task and a line of keys have at most 76 characters.

way-name-puzzles = Puzzles
way-length-puzzles = 2 minutes each
way-pitch-puzzles = Short problems with proved answers, picked to suit you. They never end.
way-name-third-book = The third book
way-length-third-book = 10 minutes a room
way-pitch-third-book = Twelve master rooms. No usual trick is good enough for any of them.
way-after-the-second = opens after the second
refusal-third-book-closed = The third book opens once every room of the second has a star.
refusal-rooms-first = Earn a star in { $n ->
        [one] one more room
       *[other] { $n } more rooms
    } of this book first.
reward-third-book-done = The last door is open. Dandelion closes his third book, and for once has nothing to add.
par-texts = goal: { $n ->
        [one] { $n } text
       *[other] { $n } texts
    } at most
star-thrift-1 = Get out with a safe plan
star-thrift-2 = Use the fewest texts that can do it
star-thrift-3 = No hint but the first, and the right code at once
puzzle-kind-read = Read the replies
puzzle-kind-mend = Mend the plan
puzzle-kind-move = Find the move
puzzle-kind-plan = Plan the way out
puzzle-kind-gear = Choose the gear
puzzle-kind-fight = Win the fight
puzzle-title = { $kind }, level { $level }
puzzle-lesson-read = One of these codes is right. Somebody has texted codes to Dandelion, who replies once to every text that names the right code and never to any other. A reply takes a while, and does not say which text it answers. Each text has a window: the minutes in which its reply would come. Find the one code that explains every reply, and every silence.
puzzle-lesson-mend = A plan is safe if it always shows the right code in time, whichever code that is and whenever the replies come. This plan is not safe. Either two codes can look alike, or the answer comes too late. Change one row to make it safe: move it to another minute, or give it other codes.
puzzle-lesson-move = This room is part-played. From here, perfect play is sure to be out by a certain minute, however unlucky it is. Most moves make that minute later. Find one that does not: send a text, try a code on the padlock, or wait. Start by working out which codes can still be right.
puzzle-lesson-plan = Lay out texts and tries so that you are sure to get out, whichever code is right and whenever the replies come. The time of a reply, the number of replies and silence are all clues, so one code never needs a text. Once only one code fits, you open the padlock as soon as it is free. You have one answer.
puzzle-lesson-gear = You are wounded, and so is the monster. Read its moves, whose damage already counts your defense, and wear one lent item of each type. One choice wins clearly more often than every other, and it is not the one with the rarest items. The fight itself is played perfectly for you.
puzzle-lesson-fight = This fight is close to its end, and the monster shows its next two moves. One of your moves wins far more often than any other. Find it. From level 3 you must find two or three such moves in a row.
puzzle-task-read = It is minute { $minute }, and only one code fits. Which?
puzzle-task-mend = Change one row, so that the plan always gets you out by minute { $limit }.
puzzle-task-move = It is minute { $minute }. What must you do now, to be sure to get out soonest?
puzzle-task-par = Make a plan that always gets you out by minute { $n }.
puzzle-task-texts = Always get out by minute { $limit }, with { $n ->
        [one] { $n } text
       *[other] { $n } texts
    } at most.
puzzle-task-gear = Wear one item of each type. Which choice wins most often?
puzzle-task-fight = One move wins far more often than any other. Make it.
puzzle-task-line = Move { $n } of { $of }: one move wins far more often than any other. Make it.
puzzle-keys-read = { KEY("up") } { KEY("down") } chooses a code, and { KEY("answer") } answers with it.
puzzle-keys-mend = Go to a row, pick it up with { KEY("move-mark") }, and move it with the arrows.
puzzle-keys-move = Choose a code, press { KEY("send") } to text it or { KEY("try") } to try it, and then { KEY("answer") }.
puzzle-keys-plan = At the cursor, { KEY("send") } plans a text and { KEY("try") } a try. { KEY("answer") } hands the plan in.
coach-puzzle-holding = The arrows move the row. { KEY("move-mark") } puts it down, and { KEY("answer") } answers.
puzzle-how-read = Answer with the code's number, as in `answer 2`.
puzzle-how-mend = Change one row: `answer 3 at 6` moves row 3 to minute 6, and `answer 3 1` gives it code 1.
puzzle-how-move = Answer with one move that the room allows: `answer send 2`, `answer raven 2`, `answer try 3` or `answer wait`.
puzzle-how-plan = Answer with the whole plan, as in `answer send 1 at 0, try 2 at 0`.
puzzle-how-gear = Type `answer` and then one lent item of each type.
puzzle-how-fight = Answer with a move, such as `guard`. A puzzle cannot be fled.
puzzle-no-fleeing = A puzzle cannot be fled. { KEY("hint") } gives up and shows the answer.
puzzle-question = The question
puzzle-world = If { $code } is the right code
puzzle-room = There are { $n } codes: { $terms }.
puzzle-row = Row { $n }. { $row }. A reply would come from minute { $from } to { $to }.
puzzle-row-try = Row { $n }. { $row }.
puzzle-tried = { $code } did not open the padlock.
puzzle-tried-warm = The padlock refused { $code }, and said { $side }.
puzzle-replies = { $n ->
        [one] A reply came at minute
       *[other] Replies came at minutes
    } { $minutes }.
puzzle-raven-replies = { $n ->
        [one] The raven replied at minute
       *[other] The raven replied at minutes
    } { $minutes }.
puzzle-windows = If { $code } is right, it is answered in minutes { $windows }.
puzzle-not-asked = { $code } is never texted, so it gets no reply.
puzzle-your-answer = Your answer: { $answer }.
puzzle-nothing-yet = You have changed nothing yet.
puzzle-wait = wait
puzzle-lent = Lent to you
puzzle-gear-fight = { $monster }: { $hp } HP, defense { $defense }, takes { $fire }% of Igni. You have { $own } HP.
puzzle-figures = attack { $attack }, hits { $hit }%, defense { $defense }, block { $block }, Igni { $igni }, stamina { $stamina }
puzzle-wear-one-of-each = Wear one item of each type first. { KEY("join") } puts this one on.
puzzle-so-far = That is right. Now find the next move.
puzzle-right = Right!
puzzle-wrong = Not this time
puzzle-helped = Right, but with a hint, so it counts as a miss
puzzle-skipped = The answer
puzzle-share = This puzzle's code: { $code }
puzzle-was-a-lesson = Your first puzzle of each kind is not rated.
puzzle-rating = Your rating is now { $n } ({ $change }).
puzzle-streak = Your streak is { $n }, and your best is { $best }.
puzzle-streak-over = The streak is over. Your best is { $best }.
puzzle-daily-result = Griffinlock daily five { $date } { $marks } { $n }/{ $of }
puzzle-blunders-left = Blunders left to solve: { $n }.
puzzle-kind-record = { $n } of { $of }
puzzle-best = best { $n }
puzzle-chart = Your rating over the last { $n ->
        [one] puzzle
       *[other] { $n } puzzles
    }
puzzle-no-chart = Your rating will be charted here.
puzzle-elsewhere = This puzzle is played on another tab.
puzzle-series-rated = Rated puzzles
puzzle-series-streak = Streak
puzzle-series-daily = The daily five
puzzle-series-blunders = Your blunders
puzzle-series-code = A puzzle from a code
puzzle-series-shared = From a code
puzzle-about-rated = Your rating rises and falls, and picks the level of the next puzzle.
puzzle-about-streak = The puzzles grow harder until your first miss.
puzzle-about-daily = Five puzzles, the same for everyone today, with a result to share.
puzzle-about-blunders = Mistakes from your own fights and live rooms, until you solve them.
puzzle-about-code = Paste a code that a friend has sent. It does not change your rating.
puzzle-bad-code = { $code } is not a puzzle's code. Give a whole code, which starts with glp-, or one of: rated, streak, daily, blunders.
finding-answer = A right answer: { $answer }.
finding-edit = The cure: "{ $from }" becomes "{ $to }".
finding-slowest = Every two codes are told apart in time. The slowest case is { $code }, where { $rival } still fits until minute { $known } and you are out at { $out }.
finding-too-slow = The plan is safe, but it can take longer than minute { $n }.
finding-too-many-texts = The plan is safe, but it uses more than { $n ->
        [one] { $n } text
       *[other] { $n } texts
    }.
finding-keeps = After this move you are still sure to be out by minute { $n }, even in the worst case.
finding-slips = You could be sure of minute { $n }. After this move even perfect play can take until { $after }.
finding-loses-the-way = You could be sure of minute { $n }. After this move no way out is sure.
finding-next-best = After any wrong move, getting out can take until minute { $n } or later.
finding-only-way = Any other move loses the sure way out.
finding-own-gear = Your choice wins { $other }, and the best wins { $best }.
finding-best-gear = This wins { $best }, and the next best only { $other }.
finding-swap = With { $other } in the place of { $own }, the best falls to { $chance }.
finding-actions = { $action } wins { $chance }, and { $rival } only { $less }. { $reason }
finding-losing = How it loses, even with best play afterwards: { $line }
header-rating = rating { $n }
header-streak = streak { $n }
header-level = Puzzle, level { $n }
coach-next-puzzle = { KEY("confirm") } brings the next puzzle.
coach-puzzle-gap = { KEY("confirm") } goes back to the puzzle.
confirm-give-up = Give up and see the answer? It counts as a miss.
title-puzzle-code = A puzzle from a code
form-puzzle-code = Paste a puzzle's code. It starts with glp-.
field-puzzle-code = Code
refusal-bad-puzzle-code = That is not a puzzle's code. It may be cut short or mistyped.
refusal-puzzle-over = This puzzle has been answered.
refusal-daily-puzzles-done = You have played today's five. New ones come at midnight UTC.
refusal-no-blunders = No blunder of yours is waiting. They come from fights and live rooms.
play-next-puzzle = `next` brings the next puzzle, and `campaign` goes back to the campaign.
play-puzzle-record = Your rating is { $rating }, and your best streak { $streak }. Blunders waiting: { $blunders }.
verb-puzzle = `puzzle` starts a rated puzzle. There are also `puzzle streak`, `puzzle daily`, `puzzle blunders`, and `puzzle` with a code.
verb-answer = `answer` answers the puzzle. `look` says in what form.
verb-skip = `skip` gives up the puzzle and shows its answer.
about-puzzle = Play a short puzzle
about-puzzle-make = Make a puzzle and print its code
flag-code = A puzzle's code, or streak, daily or blunders
flag-puzzle = Play a puzzle: a rated one, or the one that a code or a series names
flag-puzzle-kind = The kind of puzzle
flag-puzzle-level = From 1, easy, to 5
key-answer = answer
help-answer = give this answer
key-join = add code
help-join = add this code to a text
key-give-up = give up
help-give-up = give up, see the answer
key-puzzles = puzzles
help-puzzles = streak, daily, your rating
key-start-again = start again
help-start-again = take your changes back
key-do-nothing = wait
help-do-nothing = answer that you wait
key-put-on = put on
help-put-on = wear this item
key-next-puzzle = next puzzle
help-next-puzzle = the next puzzle
puzzle-share-below = To send this puzzle to a friend, copy its code:
puzzle-bare-figures = Without these items you have: { $figures }.
puzzle-worn = You wear:
finding-winning = The best gear wins like this: { $line }
puzzle-fight-rules = You see the monster's next two moves. Their damage above already counts your defense. Your hits are rounded down to a multiple of 20. A guard blocks at most three quarters of a blow. Igni costs 1 stamina, and listening restores all of it. A monster that is hard to hit is flying, and you hit it a third as often.
puzzle-hunt-figures = With all that you carried in that hunt, you have: { $figures }.
