### Tales and room codes.

tale = Tale
tale-untitled = An untitled tale
tale-by = { $title }, by { $author }
tale-chapter = Chapter { $n } of { $of }: { $title }
tale-lends = You are lent: { $things }.
tale-won = The tale is told: every chapter has a star.
tale-stars = { $n } of { $of } stars
tale-chapters = { $n } { $n ->
        [one] chapter
       *[other] chapters
    }
tale-reloaded = The tale has been read again.
tale-no-file = This is the profile's own copy. Open the file to reload it as you write.
tale-lost = A tale whose copy is gone
tale-unwinnable = Chapter { $n } has no sure way out. `tale check` says more.
tale-written = Wrote { $file }. Try `griffinlock tale play` or `griffinlock tale check` on it.
tale-playable = Every chapter can be won.
tale-unplayable = Cannot be won: { $n ->
        [one] chapter
       *[other] chapters
    } { $chapters }.
tale-no-room = This chapter has no room.
tale-no-fight = This chapter has no monster.
title-tales = Tales and room codes
about-tales = Adventures that other players have made, and rooms from a friend.
tales-open = Open a file or a room code
tales-others = Other tales
tales-make = To make one, run `griffinlock tale new my.toml`.
title-open-tale = Open a file or a room code
form-open-tale = Drop a tale, room or monster file here, type its path, or paste a room's code.
waiting-tale = Working out the tale's pars…
coach-in-tale = A tale lends its own gear. What you own here is for the campaign.
coach-tale-gap = { KEY("confirm") } goes on, and { KEY("pick") } lists the chapters.
key-reload = reload
help-reload = read the tale's file again
key-chapters = chapters
help-chapters = the tale's chapters
share-room = For a friend: { $code }, out by { $worst } at worst.
share-room-alone = For a friend: { $code }
proof-par = Room: par { $par }, proved the best possible.
proof-live = Room: par { $par } played live, proved the best possible. No fixed plan makes it.
proof-bounded = Room: par { $par }, not proved best. No plan beats { $bound }.
proof-impossible = Room: there is no sure way out. Give it more time or messages, or fewer codes.
proof-unknown = Room: it is too large to prove a sure way out or to rule one out. Getting out will earn its stars.
proof-fight = Fight: best play wins { $best }. Looking one turn ahead wins about { $one_turn }%, { $behind } points behind.
fault-tale-too-large = a tale has at most { $n } KiB
fault-empty-chapter = this chapter needs a [chapters.room], a [chapters.monster] or both
fault-fight-too-large = this fight has over { $n } million positions, too many to solve; give the monster less hp
expected-words = text of 1 to { $n } characters with no control codes, or such text under languages such as `en` and `ru`
expected-sprite = 2 to { $rows } rows of up to { $columns } letters, each a dot or one of { $letters }
expected-scene = one, or a list of three, of: { $words }
expected-rows = a list of plan rows that this room accepts
refusal-no-tale = No tale is open.
refusal-too-many-tales = A profile keeps up to { $n } tales. Use another profile for more.
refusal-bad-room-code = This room code is cut short or mistyped.
verb-tale = `tale` goes to the open tale, and `tale 2` to its second chapter.
about-tale = Make, check and play adventures of your own
about-tale-new = Write a small tale to start from
about-tale-check = Name every mistake in a tale, and prove that it can be won
about-tale-play = Open a tale on screen
flag-tale = A tale's file, or a room's or a monster's
refusal-no-chapter = This tale ends with chapter { $n }.
tale-unproved = Nothing is ruled out, but these chapters are too large to prove: { $chapters }.
proof-timetable = Room: par { $par }, by a fixed plan. It is too large to tell whether live play is quicker.
proof-no-odds = It is too large for odds, exact hints or a review during play.
