# Why a move is not legal. A .label stands beside the marked move, and each .help below it.
# $audience is "command-line" where there are flags to name.

refusal-house-rule = { $audience ->
        [command-line] under the house rules ({ $settings }), { $fault }
       *[anyone] under the house rules, { $fault }
    }
refusal-checkmated = the game is over: { $color } is checkmated
    .label = { $threat }
refusal-stalemated = the game is over: { $color } is stalemated
    .label = no move can follow
refusal-no-portals = this move needs portals, but this is orthodox chess
    .help = Portal Chess starts with placements such as 1. O@e4 O@a5, or from a Portals tag or a FEN with a portal field
refusal-placement-required = { $color } must first place a portal on rank { $rank }
    .label = a placement is written like O@e{ $rank }
refusal-null-move = no move is written here, and { $color } cannot pass the turn
    .label = a null move is allowed only in a variation
refusal-no-piece = { $color } has no { $role }
refusal-no-piece-on-square = { $color } has no { $role } on { $place }
refusal-no-piece-on-file = { $color } has no { $role } on the { $place }-file
refusal-no-piece-on-rank = { $color } has no { $role } on rank { $place }
refusal-only-on = only on { $squares }
# $target says how much of the capture is written: its square, its file, its victim or nothing.
refusal-cannot-capture = the { $piece } on { $from } cannot capture { $target ->
        [square] on { $what }
        [file] on the { $what }-file
        [victim] a { $what }
       *[nothing] anything
    }
refusal-no-capturer = { $color } has no { $role } that can capture { $target ->
        [square] on { $what }
        [file] on the { $what }-file
        [victim] a { $what }
       *[nothing] anything
    }
refusal-either-portal = more than one legal move fits: { $moves }
    .label = the { $role } on { $from } can enter either portal
refusal-several-moves = more than one legal move fits: { $moves }
    .label = the { $role } on { $from } can make each of them
refusal-several-pieces = more than one legal move fits: { $moves }
    .label = the { FORM($role, "plural") } on { $squares } can each make it

## A piece

refusal-already-there = the { $role } is already on { $square }
refusal-no-pawn-reaches = no { FORM($color, "adjective") } pawn can reach { $square }
    .label = a pawn moves straight ahead, and captures one square diagonally
refusal-no-pawn-pushed = no { FORM($color, "adjective") } pawn can be pushed to { $square }
    .label = a pawn's capture is written with its file
refusal-unreachable = the { $role } on { $from } cannot reach { $square }
    .label = a { $role } does not move that way
refusal-nor-others = { $count ->
        [one] nor can the other go there from { $squares }
       *[other] nor can another go there from { $squares }
    }
refusal-blocked-shorthand = the { $role } on { $from } cannot reach { $square }: the portal on { $entry } is blocked by the { $blocker } on { $at }
    .label = only a passage through { $entry } would lead there
refusal-nothing-to-capture = the { $role } on { $from } has nothing to capture on { $square }
    .label = a pawn moves diagonally only to capture
refusal-path-blocked = the { $role } on { $from } cannot reach { $square }: the { $blocker } on { $at } is in the way
    .label = blocked on { $at }
refusal-not-straight-ahead = a pawn does not capture straight ahead
refusal-stopped-by-portal = the { $role } on { $from } cannot { FORM($role, "kind") ->
        [pawn] step
       *[other] slide
    } over the blocked portal on { $portal }
    .label = with { $setting } it must stop there
refusal-must-teleport = the { $role } on { $from } cannot { FORM($role, "kind") ->
        [pawn] step
       *[other] slide
    } over the open portal on { $entry }
    .label = it enters at { $entry } and comes out at { $exit }
refusal-own-piece = the { $role } on { $from } cannot go to { $at }: { $color }'s own { $other } is there
refusal-not-a-portal = the { $role } on { $from } cannot enter at { $square }: there is no portal there
    .label = { $count ->
            [one] both portals are on { $portals }
           *[other] the portals are on { $portals }
        }
refusal-portals-cancelled = the { $role } on { $from } does not teleport: both portals are on { $square }
    .label = they cancel each other
refusal-portal-blocked = the { $role } on { $from } does not teleport at { $square }: the { $blocker } on { $at } blocks the exit
    .label = for this { $role }, { $square } is an ordinary square
refusal-push-capture = the { $role } on { $from } cannot push into the portal on { $square } and capture on the exit
    .label = the { $blocker } on { $at } is there
refusal-wrong-exit = the { $role } on { $from } enters at { $square } and comes out at { $exit }, but cannot end on { $end }
refusal-capture-ends = the capture on { $portal } ends the move on { $exit }
refusal-no-second-step = it has no second step to take
refusal-stops-on-exit = a { $role } stops on the exit
refusal-past-own-square = it cannot go on across its own square
refusal-board-ends = the board ends there
refusal-only-towards = from { $exit } it can only go on towards { $next }
refusal-blocked-beyond-exit = the { $role } on { $from } comes out at { $exit }, but then the { $blocker } on { $at } is in the way
    .label = blocked on { $at }
refusal-comes-back = the { $role } on { $from } would enter at { $square } and come back to { $from } without capturing
    .label = nothing would change

## Promotion

refusal-promotion-required = the { $mover } on { $from } ends on its last rank, and must be promoted
    .label = name the new piece
refusal-no-promotion = the { $mover } on { $from } is not promoted by this move
    .label = only a pawn that ends on its last rank is
refusal-promotion-to = the { $mover } on { $from } cannot become a { $choice }
    .label = choose a queen, rook, bishop or knight
refusal-queen-only = the { $mover } on { $from } can only become a queen by this move

## The king

refusal-move-exposes = moving the { $role } on { $from } leaves the king in check: { $threat }
refusal-step-exposes = the step from { $from } to { $to } leaves the king in check: { $threat }
refusal-placement-exposes = a portal on { $square } leaves the king in check: { $threat }
refusal-null-move-exposes = a null move leaves the king in check: { $threat }
refusal-stays-in-check = this does not get out of check
refusal-puts-in-check = this puts the king in check
refusal-takes-own-king = the step from { $from } to { $to } would capture { $color }'s own king
    .label = the piece that it teleports takes the king on the other portal

## A portal

refusal-portal-elsewhere = { $color }'s portal is on { $from }, not on { $written }
refusal-portal-already-there = { $color }'s portal is already on { $to }
refusal-step-too-far = { $color }'s portal on { $from } cannot reach { $to }
    .label = a portal moves one square
refusal-step-cancels = the step to { $to } teleports nothing: the other portal is there
    .label = the portals cancel each other
refusal-step-no-piece = the step to { $to } teleports nothing: no piece stands there
refusal-step-blocked = the step cannot teleport the { $piece } on { $to }: the { $blocker } on { $exit } blocks the exit
refusal-step-other-exit = the step sends the { $piece } on { $to } to { $exit }, not to { $written }
    .label = the piece goes to the other portal, and does not slide on
refusal-step-no-promotion = the step to { $to } promotes nothing: no piece stands there
refusal-already-placed = { $color }'s portal is already placed, on { $placed }
    .label = a step is written without the @
refusal-placement-rank = { $color } places on rank { $rank }, not on { $square }
refusal-placement-occupied = a portal is placed on an empty square, but a { $piece } is on { $square }

## Castling

refusal-castling-not-given = { $color } cannot castle { $side }: the FEN gives no right to do so
    .label = its castling field needs a { $letter }, and the king and rook at home
refusal-castling-not-given-960 = its castling field names no rook on that side of the king
refusal-castling-lost = { $color } cannot castle { $side }: the right is lost, since the king or that rook has moved or the rook was captured
    .label = the king or the rook has not stayed on { $king } and { $rook }
refusal-castling-lost-960 = the king or that rook has moved, or the rook was captured
refusal-castling-portal = { $color } cannot castle { $side }: the portal on { $portal } lies between the king and the rook
refusal-castling-blocked = { $color } cannot castle { $side }: the { $blocker } on { $at } is in the way
refusal-castling-out-of-check = { $color } cannot castle { $side } out of check: { $threat }
refusal-castling-across-check = { $color } cannot castle { $side } across { $square }: { $threat }
refusal-castling-into-check = { $color } cannot castle { $side } into check: { $threat }
