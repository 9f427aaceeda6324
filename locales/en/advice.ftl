# What was probably meant. $audience is "command-line" where there are flags to name.

advice-with-cause = { $fault }; { $cause }

## How far the game is legal after a change. Other messages have it as $reach.

advice-rest-is-legal = the rest of the game is legal
advice-move-is-legal = this move is legal
advice-goes-on = the game goes on for { $count ->
        [one] { $count } ply
       *[other] { $count } plies
    } more
advice-goes-on-at-least = the game goes on for at least { $count ->
        [one] { $count } ply
       *[other] { $count } plies
    } more

## Moves

advice-meant = did you mean { $moves }?
advice-meant-best = did you mean { $moves }? With { $best }, { $reach }
advice-through-portal = through the portal it can play { $moves }
advice-earlier-slip = if { $numbering } { $written } was { $meant }, { $reach }
advice-more-slips = more moves seem to be wrong; { $audience ->
        [command-line] portalchess repair
       *[anyone] a repair
    } looks at all of them at once
advice-remark = a remark among the moves goes in {"{ }"}
advice-swapped = { $first } and { $second } seem to stand in each other's place
advice-swap-back = with { $second } first, { $reach }
advice-doubled = { $copy } is written twice
advice-drop-copy = without the second { $copy }, { $reach }
advice-may-be-doubled = { $copy } may be written twice
advice-placement = a placement is written with an @
advice-signal = it seems to be the signal of the result on an electronic board
advice-delete-signal = an electronic board records the kings that are put in the centre to signal the result; delete such moves
advice-omitted = { $color }'s move { $number } seems to have been left out, so that { $other }'s move is read as { $color }'s
advice-may-be-omitted = { $other } could play it, so { $color }'s move { $number } may have been left out
advice-put-in = put in { $meant } as { $color }'s move { $number }, and { $reach }

## Letters, house rules and the start

advice-letters-by-tag = if the piece letters are { $letters }, use { $ways }{ $audience ->
        [command-line] {" "}(the tag replaces --input-pieces)
       *[anyone] {""}
    }
advice-letters-by-flag = if the piece letters are { $letters }, use { $ways }
advice-letters = if the piece letters are { $letters }, use the piece language { $ways }
advice-house-by-tag = it is legal with [Rules "{ $settings }"]{ $audience ->
        [command-line] {" "}(the tag replaces --rules)
       *[anyone] {""}
    }
advice-house = { $audience ->
        [command-line] it is legal with --rules { $quoted }
       *[anyone] it is legal under the house rules { $settings }
    }
advice-other-start = nearly all of the first moves are impossible from the usual start
advice-add-fen = a FEN tag with the starting position may be missing
advice-other-turn = { $other } could play it, but the FEN gives { $color } the move
advice-change-turn = if { $other } starts, the second field of the FEN must be { $letter }
advice-chess960 = if this is Chess960, add the tag [Variant "Chess960"]
