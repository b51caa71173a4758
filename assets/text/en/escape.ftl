### The Escape tab.

## Escape

room-daily = Daily { $date }
room-generated = Generated, level { $n }
room-custom = Your own numbers
story-any = Locked in again? You know the way of it: text me a code, and I confirm it only if it's right.
par = par { $n }
par-none = no par
# The four facts share one line of 74 characters.
facts-limit = out by { $n }
facts-reply = replies take { $min }-{ $max }
facts-jam = tries { $n } min apart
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
phone-used = { $n } of { $of } texts used
message-right = This is the right code!
inbox-opened = opened it
inbox-stuck = did not open it
field-send = Send code:
field-code = Code:

lesson-send = One of three codes is right. Press { KEY("send") } to plan a text with the first.
lesson-lane = A right code is answered within its shaded window. Press { KEY("down") } for { $second }.
lesson-minute = Windows must not overlap. { KEY("jump") } jumps to minute { $n }, the first clear one.
lesson-second = Now the windows will stay apart. Press { KEY("send") } to plan this text too.
lesson-unsafe = This can fail. Send { $second } at minute 11, after { $first } at 0. { KEY("remove") } removes.
lesson-run = Safe: if both stay silent, it is the third. { KEY("run") } starts the watch.
coach-start = Plan with { KEY("send") } and { KEY("try") }, then run with { KEY("run") }. { KEY("hint") } gives a hint.
coach-stopped = The watch is stopped. { KEY("run") } runs it, and { KEY("next") } skips ahead.
coach-running = The watch stops at each reply. { KEY("next") } skips ahead, { KEY("faster") } and { KEY("slower") } change its speed.
coach-reply = A reply at minute { $now }! More than one code still fits. { KEY("run") } goes on.
coach-reply-decides = A reply at { $now }! Only one code fits now. Which? Press { KEY("open") } and type it.
coach-last-minute = This is the last minute. Press { KEY("open") } to open the padlock now, or never.
coach-phone = Type a code, or pick one with { KEY("up") } { KEY("down") }. { KEY("confirm") } sends it now.
coach-padlock = Type the code that fits, or pick it with { KEY("up") } { KEY("down") }, then press { KEY("confirm") }.
coach-padlock-jammed = The padlock is jammed until { $free }. A try now only jams it again.
coach-guess = Several codes still fit, so this is a guess, and counts as a try.
watch-speed = Where a reply could come, the watch runs at { $n } { $n ->
        [one] minute
       *[other] minutes
    } a second.
no-such-code = "{ $typed }" is not one of this room's codes. { KEY("up") } { KEY("down") } picks one.
tried-wrong = { $code } is wrong. The padlock is free again at minute { $free }.
tried-jammed = The padlock was jammed, so that told you nothing. It is free at { $free }.
nothing-to-remove = This code has no row left to remove.
nothing-to-undo = There is nothing to undo.
room-restarted = The same room, with new codes.
room-rewound = New codes, and your plan is back. Press { KEY("retry") } again to clear it.

lesson-type = Type a minute to go there, or let { KEY("jump") } jump. { KEY("send") } plans a send.
lesson-mend = The line under the chart says what is wrong. { KEY("move-mark") } moves a mark, { KEY("undo") } undoes.
lesson-try = The padlock answers too: { KEY("try") } plans a try, which jams it for a while.
lesson-counts = { KEY("send") } again sends a copy. Digits in a window say how many replies it brings.
lesson-pencil = { KEY("pencil") } pencils out a code that you have ruled out, and brings it back.
coach-trade = Each send costs a credit, and each minute brings the moon. Plan with { KEY("send") }, { KEY("try") }.
coach-carry = The mark follows the cursor. { KEY("move-mark") } puts it down.
coach-deduced = Only one code fits now. Work out which, and open the padlock with { KEY("open") }.
coach-room-over = This attempt is over. { KEY("confirm") } shows the result, and { KEY("review") } steps back through it.
nothing-to-redo = There is nothing to redo.
room-hunt = A locked gate
par-proved = par { $n }, the best possible
par-bounded = par { $n } min, and no plan beats { $bound }
par-impossible = cannot be escaped
# At most 7 characters.
lane-exits = chance
jump-clear = Minute { $n }: a window that starts here is clear of the others.
jump-free = Minute { $n }: the padlock is free again.
jump-last = Minute { $n }: the last send whose reply is sure to come in time.
jump-now = Minute { $n }: the present.

## The live verdict: one line of at most 74 characters, with a chance of 16 and codes of 4.
live-safe = This plan always gets you out, by minute { $worst } at the latest
live-empty = Nothing planned yet
live-hidden = The verdict is hidden. { KEY("verdict") } shows it.
live-unsafe = This plan works { $chance } of the time: { $cause }
live-alike = { $one } and { $other } look alike at { $when }
live-silent = { $one } and { $other } can look alike
live-jammed = the padlock is jammed until { $free }
live-too-soon = the try at { $minute } hits the jam, free at { $free }
inbox-jammed = was jammed
plan-first = Plan something first. Every minute that passes here is gone for good.
facts-last-minute = limit { $n }
story-hunt-1 = Another padlock, and me on a metered line. Every text costs you a credit, and the moon is not waiting for either of us.
story-hunt-2 = You do have a gift for doors that lock behind you. Text if you must, but I have seen what is left on your account.
story-hunt-3 = Something large just howled, and it did not sound patient. Quick or cheap, my friend: you can seldom have both.
story-hunt-4 = I am up a tree, where the signal is good and the company worse. Ask away. Each question costs a credit.
rule-group = up to { $n } codes a text
rule-right = it takes two codes to open
rule-raven = raven takes { $min }-{ $max }, { $flights }
rule-dark = no signal { $spans }
rule-warm = warm padlock
rule-frozen = frozen until { $n }
flights = { $n } { $n ->
        [one] flight
       *[other] flights
    }
flights-any = any number of flights
about-rule-group = One text may name up to { $n } codes, as in `1+2`. It is answered once if any of them is right.
about-rule-right = Two codes are right. A text that names either is answered once. The padlock takes both at once, as in `1+3`.
about-rule-raven = The raven asks too, with { $flights }. Its replies take { $min } to { $max } minutes, and are told from the phone's.
about-rule-dark = There is no signal in minutes { $spans }. The phone cannot send then, and replies wait to show together afterwards.
about-rule-warm = The padlock is warm: when it refuses a code, it says whether the right one has a higher or a lower number.
about-rule-frozen = The padlock is frozen until minute { $n }.
about-live = Decide as the answers come: here that beats any fixed plan.
lesson-rule-group = New: one text can name several codes. Press { KEY("send") }, then each code's number.
lesson-rule-right = New: two codes are right, and you need both. { KEY("send") } again sends a copy.
lesson-rule-raven = New: { KEY("raven") } sends the raven. Its reply is never taken for the phone's.
lesson-rule-dark = New: nothing leaves in the storm, and its replies all show when it ends.
lesson-rule-warm = New: a warm padlock says "higher" or "lower". { KEY("try") } plans a try.
lesson-rule-frozen = New: a try on the ice tells you nothing, and jams the padlock all the same.
coach-choose = Press the lit key beside each of up to { $n } codes, then { KEY("confirm") }.
coach-choose-pair = Type two codes, or press the lit key beside each, then { KEY("confirm") }.
coach-pair-deduced = Only one pair fits now. Work out which, press { KEY("open") } and choose both.
coach-live = A live room: plan only the start. The watch stops for you to decide the rest.
coach-decide-reply = A reply at { $now }! What does it rule out? Plan on with { KEY("send") } or { KEY("try") }; { KEY("run") } runs.
coach-decide-silence = { $silence } Your move.
coach-decide-free = The padlock is free. Try a code with { KEY("try") }, or keep it free. { KEY("run") } runs.
coach-decide = Minute { $now }: your move. { KEY("send") } or { KEY("try") } plans at the cursor; { KEY("run") } runs.
coach-live-lost = { KEY("confirm") } tries again, and { KEY("review") } steps back through this attempt.
no-such-key = "{ $typed }" is not one of the codes on the left of the chart.
no-raven-here = There is no raven in this room.
no-signal = no signal
lane-raven = raven
lane-storm = storm
padlock-frozen = Ice until { $n }
message-raven = The raven nods!
message-some-right = Yes, that hits!
inbox-too-low = no, go higher
inbox-too-high = no, go lower
tried-too-low = Not { $code }: the right code is higher. The padlock is free at { $free }.
tried-too-high = Not { $code }: the right code is lower. The padlock is free at { $free }.
side-higher = higher
side-lower = lower
fit-too-low = At minute { $minute } the padlock pointed higher than { $code }.
fit-too-high = At minute { $minute } the padlock pointed lower than { $code }.
jump-signal = Minute { $n }: the signal is back.
par-live = par { $n }, played live
sure-by = a sure way out by minute { $minute }
sure-none = no sure way out is left
live-safe-short = Safe: out by minute { $worst }
live-unsafe-short = As planned: { $chance }
live-open = The rest is yours to decide
live-one-fits = One answer fits. The padlock can take it at minute { $minute }
live-over = This attempt is over
deed-send = send { $code }
deed-raven = send the raven with { $code }
deed-try = try { $code }
deed-wait = wait
tip-wait = wait until minute { $minute }, or for news
slip-later = At minute { $minute } you chose to { $chosen }, and the sure way out slipped from minute { $sure } to { $after }. To keep it: { $better }.
slip-lost = At minute { $minute } you chose to { $chosen }, and lost a sure way out by minute { $sure }. To keep it: { $better }.
slip-none = No move let the sure minute slip.
ending-live = However the replies had fallen, your moves kept a way out by minute { $worst }. Par is { $par }.
ending-live-unopened = Your moves kept a sure way out, but the padlock was not opened in time.
ending-first-try = The first try was lucky. { KEY("watch-it-fail") } plays this plan in its worst world.
title-worst-world = At worst: the code is { $code }
out-at-worst = Out at minute { $minute }, and never later.
rescue-sure = Changing course by minute { $minute }, a live player is out by { $sure }.
rescue-guess = A live player could still guess at the free padlock.
hint-raven = Minute { $minute }: send the raven with { $code }{ $n ->
        [one] {""}
       *[other] , { $n } times
    }.
hint-from-here = From here, to be sure of minute { $sure }: { $what }.
hint-only-fit = Only { $code } fits.
hint-no-way = I see no sure way out from here.
hint-offer-move = { KEY("confirm") } shows the next move, and costs the third star.
hint-offer-take = { KEY("confirm") } makes that your plan.
star-live-1 = Get out, never losing the sure way
star-live-2 = Never let it slip past par
star-live-3 = All that, with no hinted move or wrong answer
title-book = The second book
title-first-book = The first book
about-book = More rooms, with rules of their own: group texts, a raven, storms and padlocks that talk.
about-first-book = The chapters, the daily room and generated ones.
reward-book = The second book of rooms is open, in the room picker.
key-raven = raven
help-raven = plan the raven's flight
key-worst-world = worst case
help-worst-world = watch the worst case
field-numbers = Codes:
facts-no-phone = no phone
reward-book-done = Every room of the second book is behind you. Dandelion has his ending.
terms-limit = out by minute { $n }
terms-reply = replies take { $min }-{ $max } min
terms-jam = { $n } min between tries
terms-short = limit { $limit } · reply { $min }-{ $max } min · a try every { $jam } min
par-badge = par: out by minute { $n }
window-replies = { $count } { $n ->
        [one] reply
       *[other] replies
    }
hint-unknown = This is too large to work out from here, so there is no hint.
room-unknown = This room is too large to prove, so it has no par. Getting out earns its stars.
ending-unproved = This room is too large to tell whether your play was safe, so that does not count against you.
ending-planned = Your plan was safe: out by minute { $worst } at the latest.
coach-no-phone = There is no phone here. { KEY("try") } plans a try of the padlock, and { KEY("run") } runs the watch.

# What Dandelion says while the player waits. None of it may read as an answer about a code.

remark-room-classic = If you see a cask marked “bard”, that is the bill.
remark-room-mill = The miller says the wheel turns by itself at night. Charming.
remark-room-lodge = I counted the trees again. There is one more.
remark-room-belfry = Whatever you do up there, do not ring anything.
remark-room-tollhouse = I offered him a ballad. He has doubled the toll.
remark-room-kiln = They are bringing firewood. Rather a lot of it.
remark-room-kennels = The baron has excused himself from supper. On all fours.
remark-room-crypt = Those hoofbeats keep excellent time.
remark-room-chapel = She has reached the second verse. How are your boots?
remark-room-well = If anything hisses, admire it with your eyes shut.
remark-room-treasury = Touch nothing. Well, touch one small thing for me.
remark-room-tower = What rhymes with “scorched”? Purely out of interest.
remark-rule-group = Ask about several at once. I adore a chorus.
remark-rule-right = Two locks on one door. Someone has trust troubles.
remark-rule-raven = Your raven has eaten my lunch and is eyeing the lute.
remark-rule-dark = The signal here comes and goes, like my patrons.
remark-rule-warm = A padlock with opinions. We should get along.
remark-rule-frozen = Have you tried breathing on it?
remark-talk-1 = I am tuning the lute. It is tuning me back.
remark-talk-2 = This will make a fine ballad. I shall be taller in it.
remark-talk-3 = Your horse sends her regards. She is eating my hat.
remark-talk-4 = I have ordered supper for two, and started on both.
remark-talk-5 = It has begun to rain. Think of me, out here, suffering.
remark-talk-6 = Do witchers get bored, or only grimmer?
remark-talk-7 = A goose is staring at me. I shall not blink first.
remark-talk-8 = I have lent your spare sword to a very honest man.
remark-talk-9 = Patience is a virtue. I have read about it.
remark-talk-10 = Someone has asked for an encore. It was me.
remark-talk-11 = Remind me never to let me choose the inn.
remark-talk-12 = I typed all this with one thumb, you know.
remark-hunt = I can hear it prowling. I am staying by the horse.
remark-late = I do not wish to nag, but I have begun the elegy.

# The reasoning, a sentence at a time.

some-codes = { $n } { $n ->
        [one] code
       *[other] codes
    }
some-pairs = { $n } { $n ->
        [one] pair
       *[other] pairs
    }
ruled-overdue = Ruled out: { $codes }. A reply was due by minute { $minute }, and none came.
ruled-unexplained = Ruled out: { $codes }. No text about { $n ->
        [one] it
       *[other] them
    } explains the reply at { $minute }.
ruled-too-low = Ruled out: { $codes }. At minute { $minute } the padlock said “go higher”.
ruled-too-high = Ruled out: { $codes }. At minute { $minute } the padlock said “go lower”.
ruled-refused = Ruled out: { $codes }. The padlock stayed shut at minute { $minute }.
point-best = Of { $n } codes, { $right } { $right ->
        [one] is
       *[other] are
    } right. Best play is always out by minute { $par }.
point-own-safe = This is your plan. It always gets you out, by minute { $worst } at the latest.
point-own-unsafe = This is your plan. It can fail, so watch for the luck that breaks it.
point-higher = { $code } is too low. The right code is higher, and the jam ends at minute { $free }.
point-lower = { $code } is too high. The right code is lower, and the jam ends at minute { $free }.
point-jammed = The padlock ignores { $code }, because it is jammed until minute { $free }.
point-wrong = Trying { $code } rules it out, but jams the padlock until minute { $free }.
point-reply = A reply! Minute { $minute } lies in the window of { $code }.
point-raven-reply = The raven is back! At minute { $minute } it could bring word of { $code }.
point-found = Only { $code } fits all that has happened, so it will open the padlock.
point-found-jammed = Only { $code } fits. The padlock will take it at minute { $free }.
point-thawed = The ice has melted, so the padlock takes tries now.
point-jam-over = The jam is over, so the padlock takes another try.
point-signal-back = The signal is back, so texts and replies get through again.
point-silence = The window of { $code } closed in silence at minute { $minute }.
point-ask = Text { $code }. If it is right, the reply comes between minutes { $from } and { $to }.
point-again = Text { $code } again. If it is right, another reply comes in minutes { $from }–{ $to }.
point-copies = Send { $n } texts about { $code }. The number of replies in { $from }–{ $to } will single it out.
point-group = One text asks about { $code }. A reply in { $from }–{ $to } means yes to one.
point-raven = The raven asks about { $code }. A yes flies back in minutes { $from }–{ $to }.
odds-now = Chances: { $odds }
odds-of-code = { $code } { $chance }
check-odds = Its chance is { $chance }.

# The phone's conversation.

inbox-silence = no reply to { $code }
inbox-raven-silence = no raven for { $code }
inbox-thawed = the padlock thaws
inbox-jam-over = the jam is over
inbox-signal-back = the signal is back
ask-one = Is it { $code }?
ask-group = Any of { $code }?
ask-by-raven = By raven: { $question }
waiting-now = a reply could come now
waiting-until = no reply before { $n }

# Watching, going back and practice.

title-showing = Watch the game play itself
about-showing = The game solves room after room, and explains each move. You can take over at any minute.
header-watching = Watching
showing-too-late = This room is over. Step back with { KEY("left") } to take it over.
showing-yours = The room is yours, as practice.
showing-yours-alone = The room is yours, as practice. Nothing is saved.
showing-only = You are only watching. Start griffinlock by itself to play the whole game.
confirm-take-over = Take this room over? It replaces the attempt that you have under way.
confirm-odds = Show each code's chance? Working that out is the game, so it counts as a hint.
confirm-go-back = Go back to minute { $n }? From there this attempt is practice, and earns nothing.
go-back-where = Move the cursor to an earlier minute with { KEY("left") }, then press { KEY("go-back") }.
gone-back = You are back at minute { $n }, as practice.
sure-as-planned = as planned, a sure way out by minute { $minute }
sure-thrown-away = this plan gives up the sure way out
coach-left-standing = Only { $code } is left standing. { KEY("confirm") } opens the padlock with it.
coach-silence-decides = { $silence } One fits.
coach-way-lost = The sure way out was lost at minute { $n }. { KEY("go-back") } goes back there, as practice.
coach-decide-thawed = Minute { $now }: the padlock has thawed. It is your move.
coach-decide-signal = Minute { $now }: the signal is back. It is your move.
coach-practice-over = That was practice. { KEY("retry") } starts the room afresh.
coach-lucky = Your first try was lucky. This is how the plan works when it is not.
practice-earns-nothing = This is practice, so it earns nothing.
lane-ruled-out = ruled out
lane-silent = silence
play-at = Minute { $minute }: { $what }
play-odds-cost = `odds` gives each code's chance, and counts as a hint.
play-confirm-odds = Each code's chance counts as a hint, which costs the third star. Type "yes" to see them.
play-go-back = `practise { $n }` goes back to where it was lost.
reward-surprise = You made par, so you surprise the monster ahead: it starts { $n } HP down.
surprised = You made par in this monster's room, so it is surprised and starts { $n } HP down.
refusal-no-such-minute = You can go back to any minute before { $n }.
key-reasoning = chances
help-reasoning = each code's chance
key-go-back = go back
help-go-back = go back to the cursor
key-conversation = phone
help-conversation = scroll the phone
key-share = share
help-share = show the room's code
key-step-through = step
help-step-through = step back or on
key-take-over = take over
help-take-over = play on as practice
key-next-room = next
help-next-room = the next room
about-watch = Watch rooms play themselves, with each move explained
flag-watched-room = Show only this room: a name, a room code or a file
flag-watched-plan = Show this plan instead of best play, with other luck each time
ruled-overdue-more = Ruled out: { $codes }. One more reply was due by minute { $minute }, and never came.
point-held-reply = A reply! It was held back until the signal returned.
point-quiet = No reply yet. Each quiet minute of its window makes a code less likely.
coach-found = Only { $code } fits now. Open the padlock with { KEY("open") }.
sure-with-more = more moves can make sure of minute { $minute }
