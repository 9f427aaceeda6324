# The words that other messages take as values. An attribute is another form of its word, which a
# message asks for as in { FORM($piece, "acc") }. Each language has the forms that it needs.

word-white = White
    .adjective = white
word-black = Black
    .adjective = black

word-pawn = pawn
    .plural = pawns
    .kind = pawn
word-knight = knight
    .plural = knights
word-bishop = bishop
    .plural = bishops
word-rook = rook
    .plural = rooks
word-queen = queen
    .plural = queens
word-king = king
    .plural = kings
word-piece = piece
    .plural = pieces

word-white-pawn = white pawn
word-white-knight = white knight
word-white-bishop = white bishop
word-white-rook = white rook
word-white-queen = white queen
word-white-king = white king
word-black-pawn = black pawn
word-black-knight = black knight
word-black-bishop = black bishop
word-black-rook = black rook
word-black-queen = black queen
word-black-king = black king

word-kingside = kingside
word-queenside = queenside

## Piece letters, by their language

word-letters-en = English
word-letters-pl = Polish
word-letters-de = German
word-letters-fr = French
word-letters-es = Spanish
word-letters-nl = Dutch
word-letters-hu = Hungarian
word-letters-it = Italian
word-letters-pt = Portuguese
word-letters-cs = Czech
word-letters-sv = Swedish

## Lists and numbers

word-and = { $others } and { $last }
word-or = { $others } or { $last }
# What NUMBER puts between groups of three digits.
word-thousands = ,
