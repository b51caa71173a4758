
## Why a hint is given

why-best-move = No move wins this fight more often. With best play you win { $chance }.
why-sure-by = That way you are sure to be out by minute { $minute }.
why-best-guess = No way out is sure now, so this is the best guess.
why-road = By the estimate, this road reaches the lair with { $hp } HP and { $n } min left.
why-cheaper-lair = With it, the next lair should cost about { $after } HP instead of { $before }.
why-more-hp = With it, you should reach the lair with about { $after } HP instead of { $before }.
why-better-chance = It raises the estimated chance to win the hunt from { $before } to { $after }.
why-nothing-better = By the estimate, nothing on offer would help the hunt more.

## The review of a whole hunt

title-hunt-review = Estimated chance to win the hunt
hunt-review-working = Going over every choice of the hunt…
hunt-review-failed = This hunt could not be reviewed.
other-hunt-review-failed = The other hunt could not be reviewed.
hunt-no-estimate = Edition 1 has no estimate, so its hunts have no review of their choices.
hunt-review-first = The first hunt
hunt-review-other = The other hunt
hunt-summary-lucky = The estimate began at { $chance }. Choices cost { $cost ->
        [one] { $cost } point
       *[other] { $cost } points
    }, and luck gave { $luck }.
hunt-summary-unlucky = The estimate began at { $chance }. Choices cost { $cost ->
        [one] { $cost } point
       *[other] { $cost } points
    }, and luck took { $luck }.
hunt-skill = Skill { $n }: by the estimate, your choices kept { $n }% of your chance.
hunt-skill-badge = skill { $n }
title-skills = Skill in your hunts without hints
column-skill = Skill
column-step = Step
column-estimate = Estimate
moment-heading = Step { $step }: { $place }
moment-on-the-map = On the map
moment-played-well = Your moves here gave nothing away.
moment-chose-well = { $deed } was as good as any choice.
moment-slips = Your moves cost about { $n ->
        [one] { $n } point
       *[other] { $n } points
    }. The costliest: { $deed }. Better: { $best }.
moment-mistake = { $deed } cost about { $n ->
        [one] { $n } point
       *[other] { $n } points
    }. { $best } was better.
moment-doubt = { $deed } may have cost { $n ->
        [one] { $n } point
       *[other] { $n } points
    }. { $best } may have been better.
moment-lucky = Luck gave about { $n ->
        [one] { $n } point
       *[other] { $n } points
    }.
moment-unlucky = Luck took about { $n ->
        [one] { $n } point
       *[other] { $n } points
    }.
moment-change = The estimate went from { $before } to { $after }.
# These name a choice, as the subject of a sentence.

deed-go = Taking lane { $n } ({ $place })
deed-drink = Drinking { $what }
deed-take = Taking { $what }
deed-drop = Dropping { $what }
deed-pay = Paying { $what }
deed-bag = Putting { $what } in the bag
deed-coins = Taking the coins
deed-leave = Moving on
deed-wear = Wearing { $what }
deed-undress = Taking gear off
deed-plan = Changing the plan
deed-go-on = Changing nothing
coach-review-hunt = { KEY("review") } shows where this hunt was won or lost. Lines for a friend are below.
coach-hunt-review = Each column is the estimated chance to win. Numbers mark the turning points.
coach-other-hunt = The dots are the other hunt. Its skill is { $n }.
look-inside-what = Only a room or a fight has a review of its own.
title-compare = Compare with another hunt
form-compare = Name a replay of the same seed, such as a friend's daily hunt.
compare-other-seed = The two hunts have different seeds: "{ $one }" and "{ $other }".
hunt-menu-review = Review the last hunt
key-review-hunt = review
help-review-hunt = see where the hunt was won or lost
key-moment = walk
help-moment = walk along the chart
key-turning-point = turning point
help-turning-point = go to the next turning point
key-fork = play on
help-fork = play on from here as practice, with fresh dice
key-look-inside = look inside
help-look-inside = open the review of this room or fight
key-compare = compare
help-compare = lay another replay of this seed on the chart

## Practice from a point of a hunt

header-practice = practice
practice-begun = This is practice, with fresh dice. It is not scored, and your hunt is kept.
practice-no-review = Practice has no review.
title-practice-over = Practice is over
play-practice-over = Practice is over, and is not scored. `abandon` leads back to your own hunt.
play-review-hunt = `review` says where the hunt was won or lost.
play-last-fight = The last fight:
play-no-such-step = That hunt has steps 1 to { $n }.
about-hunt-review = Say where a replay's hunt was won or lost
flag-other = Another replay of the same seed, to compare with
flag-walk = Walk through the review in the full-screen game
deed-room-send = Sending { $codes }
deed-room-try = Trying { $codes }
deed-room-wait = Waiting
coach-fork-over = Practice is not scored. { KEY("confirm") } leads back to your own hunts.
news-hunt = A finished hunt now has a review, which says where it was won or lost.
deed-learn = Learning { $what }
deed-heal = Healing
