fen-empty = the FEN is empty
fen-castling = the castling rights must be - or some of KQkq, each once; in Chess960 they may be the rooks' files, such as HAha
fen-operation = an EPD operation starts with its name, such as bm or id
fen-turn = the side to move must be w or b
fen-en-passant = the en passant field must be - or a square, such as e3
fen-clock = the halfmove clock must be a number from 0 to { NUMBER($most) }
fen-move-number = the move number must be a number up to { NUMBER($most) }
fen-extra-field = this field is one too many: a FEN has six, and a seventh for the portals
fen-unknown = { $field } gives no position, so the start is unknown
fen-backslashes = the ranks are separated by backslashes (\), and a FEN needs /
fen-ranks = the board needs 8 ranks separated by /, and has { $count }
fen-two-numbers = rank { $rank } has two numbers in a row; add them up
fen-character = { $character } on rank { $rank } is neither a piece ({ $letters }) nor a number from 1 to 8
fen-width = rank { $rank } has { $count ->
        [one] { $count } square
       *[other] { $count } squares
    }, not 8
fen-black-portal-first = Black's portal is placed, but White places first
fen-portals = the portal field must be two squares, White's first, such as e4,a5; ? is an unplaced portal

## A FEN that is well formed, and still no position

fen-no-king = { $color } has no king
fen-several-kings = { $color } has more than one king
fen-pawn-on-last-rank = the pawn on { $pawn } stands on its last rank, where it would have been promoted
fen-pawn-on-first-rank = the pawn on { $pawn } stands on its first rank, where only a portal could carry it
fen-waiting-in-check = { $color } is in check from { $attacker }, but it is { $other }'s turn
fen-placement-out-of-turn = { $color } must place a portal next, but it is { $other }'s turn
fen-check-in-setup = a portal is not placed yet, but { $color } is in check
fen-nowhere-to-place = { $color } has no empty square to place a portal on
fen-chess960-with-portals = castling rights by file are those of Chess960, which has no published rules with portals
