# What a legal move does. Each is a sentence, and a move may take several.

move-pass = { $color } passes the turn.
move-placement = { $color } places the portal on { $to }.
move-direct = The { $piece } on { $from } moves to { $to }.
move-castle = The { $king } on { $from } goes to { $to } and the { $rook } on { $rook_from } goes to { $rook_to }.
move-castle-king-stays = The { $king } on { $from } stays and the { $rook } on { $rook_from } goes to { $rook_to }.
move-castle-rook-stays = The { $king } on { $from } goes to { $to } and the { $rook } on { $rook_from } stays.
move-passage = The { $piece } on { $from } enters the portal on { $entry } and comes out at { $exit }.
move-passage-onward = The { $piece } on { $from } enters the portal on { $entry }, comes out at { $exit } and goes on to { $to }.
move-step = { $color }'s portal steps from { $from } to { $to }.
move-step-cancels = { $color }'s portal steps from { $from } to { $to } and cancels the other portal.
move-step-blocked = { $color }'s portal steps from { $from } to { $to } and leaves the { $piece } on { $to } there, since the { $blocker } on { $exit } blocks the exit.
move-step-teleports = { $color }'s portal steps from { $from } to { $to } and teleports the { $piece } on { $to } to { $exit }.
move-cancelled = The portals on { $portal } cancel each other.
move-over-blocked = It passes over the portal on { $portal }, which is blocked by the { $blocker } on { $exit }.
move-on-blocked = It stays on the portal on { $portal }, which is blocked by the { $blocker } on { $exit }.
move-capture = It captures the { $victim } on { $square }.
move-double-capture = It captures the { $victim } on { $square } and the { $second } on { $exit }.
move-step-capture = It captures the { $victim } on { $square }.
move-promotion = The pawn becomes a { $role }.
move-check = Check: { $threat }.
move-checkmate = Checkmate: { $threat }.
move-stalemate = { $color } is stalemated.

## How a king can be taken. $when is "now", or "then" after a move that is refused.

move-threat = the { $piece } on { $from } { $when ->
        [then] could
       *[now] can
    } take the king on { $king }
move-threat-on-exit = the { $piece } on { $from } { $when ->
        [then] could
       *[now] can
    } enter the portal on { $entry } and take the king on the exit, { $king }
move-threat-by-passage = the { $piece } on { $from } { $when ->
        [then] could
       *[now] can
    } enter the portal on { $entry }, come out at { $exit } and take the king on { $king }
move-threat-en-passant = the { $piece } on { $from } { $when ->
        [then] could
       *[now] can
    } capture en passant into the portal on { $entry } and take the king on the exit, { $king }
move-threat-by-step = { $color }'s portal { $when ->
        [then] could
       *[now] can
    } step from { $portal } onto the { $piece } on { $from } and send it to take the king on { $king }
