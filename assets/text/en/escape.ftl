### The Escape tab.

## Escape

room-daily = Daily { $date }
room-generated = Generated, level { $n }
room-custom = Your own numbers
story-any = Locked in again? You know the way of it: text me a code, and I answer only if it's right.
par = par { $n }
par-none = no par
# The four facts share one line of 74 characters.
facts-limit = out by { $n }
facts-reply = replies take { $min }-{ $max }
facts-jam = a try jams for { $n }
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
phone-used = { $n } of { $of } messages
message-right = This is the right code!
message-none = No new messages
inbox-opened = opened it
inbox-stuck = did not open it
field-send = Send code:
field-code = Code:

lesson-send = One of three codes is right. Press { KEY("send") } to plan a text with the first.
lesson-lane = A right code is answered within its shaded window. Press { KEY("down") } for code 2.
lesson-minute = Windows must not overlap. { KEY("jump") } jumps to minute { $n }, the first clear one.
lesson-second = Now the windows will stay apart. Press { KEY("send") } to plan this text too.
lesson-unsafe = This can fail. Send code 2 at minute 11, after code 1 at 0. { KEY("remove") } removes.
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
watch-speed = The watch runs at { $n } { $n ->
        [one] minute
       *[other] minutes
    } a second.
no-such-code = "{ $typed }" is not one of this room's codes. { KEY("up") } { KEY("down") } picks one.
no-code-typed = Type a code's four digits first, or pick one with { KEY("up") } { KEY("down") }.
tried-wrong = { $code } is wrong. The padlock is jammed until minute { $free }.
tried-jammed = The padlock was jammed, so that told you nothing. It is free at { $free }.
nothing-to-remove = This code has no row left to remove.
nothing-to-undo = There is nothing to undo.
room-restarted = The same room, with new codes.
room-rewound = New codes, and your plan is back. Press { KEY("retry") } again to clear it.

lesson-type = Type a minute to go there, or let { KEY("jump") } jump. { KEY("send") } plans a send.
lesson-mend = The line under the chart says what is wrong. { KEY("move-mark") } moves a mark, { KEY("undo") } undoes.
lesson-try = The padlock answers too: { KEY("try") } plans a try, which jams it for a while.
lesson-counts = Press { KEY("send") } again for another copy. The digits count each code's replies.
lesson-pencil = { KEY("pencil") } pencils out a code that you have ruled out, and brings it back.
coach-trade = Each send costs a credit, and each minute brings the moon. Plan with { KEY("send") }, { KEY("try") }.
coach-carry = The mark follows the cursor. { KEY("move-mark") } puts it down.
coach-deduced = Only one code fits now. Work out which, and open the padlock with { KEY("open") }.
coach-room-over = This attempt is over. { KEY("confirm") } shows the result, and { KEY("review") } steps back through it.
nothing-to-redo = There is nothing to redo.
room-hunt = A locked gate
par-proved = par { $n }, the best possible
par-bounded = par { $n }, none beats { $bound }
par-impossible = cannot be escaped
# At most 7 characters.
lane-exits = out at
jump-clear = Minute { $n }: a window that starts here is clear of the others.
jump-free = Minute { $n }: the padlock is free again.
jump-last = Minute { $n }: the last send whose reply is sure to come in time.
jump-now = Minute { $n }: the present.

## The live verdict: one line of at most 74 characters, with a chance of 16 and codes of 4.
live-safe = Safe: out by minute { $worst } at worst, { $mean } on average
live-empty = Nothing planned yet
live-hidden = The verdict is hidden. { KEY("verdict") } shows it.
live-unsafe = Out in { $chance }: { $cause }
live-alike = { $one } and { $other } look alike at { $when }
live-silent = { $one } and { $other } can both stay silent
live-jammed = the padlock is jammed until { $free }
live-too-soon = the try at { $minute } hits the jam, free at { $free }
inbox-jammed = was jammed
plan-first = Plan something first. Every minute that passes here is gone for good.
facts-last-minute = limit { $n }
story-hunt-1 = Another padlock, and me on a metered line. Every text costs you a credit, and the moon is not waiting for either of us.
story-hunt-2 = You do have a gift for doors that lock behind you. Text if you must, but I have seen what is left on your account.
story-hunt-3 = Something large just howled, and it did not sound patient. Quick or cheap, my friend: you can seldom have both.
story-hunt-4 = I am up a tree, where the signal is good and the company worse. Ask away. Each question costs a credit.
