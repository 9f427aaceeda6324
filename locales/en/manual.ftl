# The rules in full, in Markdown. In English the page is docs/rules.md, and a test holds them together.

manual-page =
    # The rules of Portal Chess

    Portal Chess is chess with two portals, one for each player. The published summary of the game (Paweł Kamiński,
    "Gra na wakacje: Portal Chess") gives seventeen rules, R1 to R17, and ends by wondering whether play will turn up
    inconsistencies. It does: the rules leave cases open. The rulings J1 to J16 close them, on one principle: **where the
    published rules are silent, orthodox chess applies.** The IDs are stable; messages and fixtures cite them.

    Other games share the name: David Howe's on two boards, Porthole Chess, and one in which portals that meet become a
    black hole. They are not covered.

    ## The published rules

    | ID | Rule |
    |---|---|
    | R1 | { manual-R1 } |
    | R2 | { manual-R2 } |
    | R3 | { manual-R3 } |
    | R4 | { manual-R4 } |
    | R5 | { manual-R5 } |
    | R6 | { manual-R6 } |
    | R7 | { manual-R7 } |
    | R8 | { manual-R8 } |
    | R9 | { manual-R9 } |
    | R10 | { manual-R10 } |
    | R11 | { manual-R11 } |
    | R12 | { manual-R12 } |
    | R13 | { manual-R13 } |
    | R14 | { manual-R14 } |
    | R15 | { manual-R15 } |
    | R16 | { manual-R16 } |
    | R17 | { manual-R17 } |

    ## Words

    - { manual-word-1 }
    - { manual-word-2 }
    - { manual-word-3 }
    - { manual-word-4 }

    ## Rulings

    { manual-J1 }

    { manual-J2 }

    { manual-J3 }

    { manual-J4 }

    { manual-J5 }

    { manual-J6 }

    { manual-J7 }

    { manual-J8 }

    { manual-J9 }

    { manual-J10 }

    { manual-J11 }

    { manual-J12 }

    { manual-J13 }

    { manual-J14 }

    { manual-J15 }

    { manual-J16 }

    ## House rules

    Players who read the published rules differently can switch these rulings. The first value is the default.

    | Switch | Values | The other value means |
    |---|---|---|
    | `placement` | `own-fourth`, `rank-4` | { manual-house-placement } |
    | `blocked` | `pass`, `stop` | { manual-house-blocked } |
    | `push-capture` | `yes`, `no` | { manual-house-push-capture } |
    | `promotion` | `any`, `queen` | { manual-house-promotion } |
    | `blocked-step` | `stay`, `illegal` | { manual-house-blocked-step } |
    | `step-capture` | `yes`, `no` | { manual-house-step-capture } |

manual-R1 = The aim is that of orthodox chess.
manual-R2 = At the start each player places a portal anywhere on the fourth rank.
manual-R3 = A player controls only their own portal. It moves like a king, one square in any direction.
manual-R4 = A piece that enters a portal teleports, unless another piece blocks the portal.
manual-R5 = After teleporting, a piece may go on in the direction in which it entered.
manual-R6 = A piece gives check along the path that it would take out of a portal.
manual-R7 = A portal is blocked for a piece when a piece of the same colour stands on the exit.
manual-R8 = An enemy piece on the exit is captured.
manual-R9 = So one move can capture two pieces, one on each portal.
manual-R10 = A turn moves a piece or a portal, never both.
manual-R11 = A piece may enter the portal of either colour, and always comes out of the other.
manual-R12 = Two portals may share a square. They then cancel each other.
manual-R13 = A knight jumps over a portal.
manual-R14 = A pawn that a portal carries to its last rank may become a queen.
manual-R15 = A portal may move from under a piece. The piece stays.
manual-R16 = A piece that stands on one portal does not teleport when the other becomes free.
manual-R17 = When a portal moves onto a piece, that piece must teleport.
manual-word-1 = The portals are **active** when both are placed and they are on different squares.
manual-word-2 = The portal that a piece goes into is the **entry**; the other is the **exit**. Such a move is a **passage**; any other piece move is **direct**.
manual-word-3 = An active portal is **open** to a moving piece unless another piece of that colour stands on the other portal. Then it is **blocked**.
manual-word-4 = A **step** is a move of a portal.
manual-J1 = **J1 Setup.** White places first, on an empty square of rank 4; then Black, on an empty square of rank 5 (each
    player's own fourth rank). The two placements are move 1. Nothing else may be played until both are made.
manual-J2 = **J2 A portal that does not teleport is an ordinary square.** A piece may stop on, capture on and slide over a
    portal that is blocked, cancelled or the only one placed.
manual-J3 = **J3 An open portal cannot be declined.** A piece that reaches one teleports. It cannot stay on the entry or slide
    over it, so an open portal can shield a king. Some players let a bishop, rook or queen slide over an open portal. R4
    and R13 rule that out: a piece that enters teleports, and only the knight is said to jump over. No house rule allows it.
manual-J4 = **J4 A capture ends the move on the exit.** A piece that captures on the entry still teleports, captures any enemy
    on the exit (R9) and stops there. A piece that captures on the exit stops there too.
manual-J5 = **J5 Only sliding goes on.** After a passage with no capture, a bishop, rook or queen may stop on the exit or slide
    on from it as usual. A knight or king stops on the exit.
manual-J6 = **J6 A piece does not block itself.** A piece that starts on one portal and enters the other comes back to its own
    square. That is legal only if it captured on the way; it then counts as having moved. A slide out of the exit ends
    before the square that the piece started from, and a pawn's second step may neither start nor end there. So a move has
    at most one passage, and there is no way to pass a turn.
manual-J7 = **J7 Two routes are one move.** When a piece can reach one square by more than one route, the result is the same
    and it counts as one move.
manual-J8 = **J8 Pawns enter as pawns move.** A pawn enters by a push onto an empty entry, by a diagonal capture of a piece on
    the entry, or by capturing en passant onto it. However it entered, it captures an enemy on the exit (R8), so a push
    can give check. A pawn on its own second rank has two steps, however it got there. If it enters with the first and
    captures nothing, it may stop on the exit or take the second step from the exit, onto an empty square. A pawn
    carried to its own first rank stays a pawn and has one step.
manual-J9 = **J9 En passant** answers only a double step with no passage. The captured pawn is removed first; then the capturing
    pawn lands, and enters if it landed on an open portal.
manual-J10 = **J10 Promotion depends on where the pawn ends.** A pawn that enters a portal on its last rank and comes out on another
    rank is still a pawn. As in orthodox chess, a player's own pawn that ends on its last rank must become a queen, rook,
    bishop or knight, by a piece move or by a step. An opponent's pawn that a step carries to its last rank becomes a queen.
manual-J11 = **J11 A step teleports any piece that it lands on,** of either colour, kings included, to the portal that did not
    move. If a piece of that piece's colour is there, both stay. If an enemy of that piece is there it is captured, even
    when it belongs to the player who made the step. The piece does not slide on. A step onto the other portal cancels
    both and moves nothing.
manual-J12 = **J12 Check.** A king is in check when the opponent, given the turn, would have a piece move or a step that captures
    it, whatever that would do to the opponent's own king. No move, step or placement may leave the player's own king
    captured or open to capture by the reply, en passant included.
manual-J13 = **J13 Castling** is not allowed while an active portal lies between the king and that rook. Otherwise it is
    orthodox: the king is not in check, would not be in check standing on the square that it crosses, and is not in
    check afterwards. A right is lost for good when the king or that rook moves, is teleported or is captured.
manual-J14 = **J14 Steps are moves.** They count against stalemate and checkmate like any other move.
manual-J15 = **J15 Draw counters.** The halfmove clock restarts at a placement, at a capture, and whenever a pawn moves or is
    teleported. Two positions repeat when the pieces, portals, turn, castling rights and legal en passant capture are
    the same. Pawns can go backwards, so a position can repeat across a pawn move.
manual-J16 = **J16 Insufficient material.** With portals on the board, only two bare kings are a dead position: they can never
    mate, but a lone bishop or knight can.
manual-house-placement = Black also places on rank 4, on White's portal if wanted (J1).
manual-house-blocked = A piece may stop or capture on a blocked portal, but not slide or double-step over it (J2).
manual-house-push-capture = A pawn may not push into an open portal while an enemy is on the exit (J8).
manual-house-promotion = A pawn that is promoted by a passage or a step becomes a queen only (J10).
manual-house-blocked-step = A portal may not step onto a piece whose exit is blocked (J11). It may still step onto the other portal.
manual-house-step-capture = A step never captures, and so never gives check by that threat: any piece on the exit blocks it (J11).
