# What is wrong with a game's text. A .label stands beside the marked text, which is $written, and each
# .help below it. $audience is "command-line" where there are flags to name; an empty help is left out.

fault-unwritten = { $color }'s move { $number } is not written
    .label = this cell is empty, but the game goes on
fault-missing-move = { $color }'s move { $number } is missing
    .label = by its number this is { $other }'s move, so one has been left out
    .help = put the missing move in, or number this one { $numbering }
fault-variation-goes-on = the variation goes on from { $replaced }, where it should replace it
    .label = by its number, this is { $other }'s move
fault-restart-variation = start the variation with { $replaced }, or put it after the next move
fault-numbers-go-back = this is move { $number }, but the numbers go back to { $numbered } and run on from there
    .label = moves are written twice, or another game or line starts here
    .help = put a result or a blank line before a new game, and ( ) around a variation
fault-unchecked-moves = this text holds moves that are not checked
    .label = it is not part of a game
    .help = to have them checked, make them part of a game, with no other words on their lines
    .help-keep = to keep them as a remark, put it in {"{ }"}
    .help-flag = { $audience ->
            [command-line] portalchess repair does that, and --allow unchecked-moves passes such text
           *[anyone] {""}
        }
fault-after-the-end = the game above has ended, and a new one would start at move 1
fault-semicolon-result = this ; starts a comment, so the result after it is not checked
    .label = the rest of the line is a comment
    .help = to have it checked, write a space in place of the ;
fault-semicolon = this ; starts a comment, so the moves after it are not checked
    .label = the rest of the line is a comment
    .help = to have them checked, write a space in its place
    .help-keep = to keep them as a remark, put it in {"{ }"}
fault-zero-bytes = this text has zero bytes between its letters, so it is not checked
    .label = UTF-16 has been appended to a file in another encoding, as PowerShell's >> does
    .help = save each part as UTF-8, and join them again
fault-nested-comment = this comment ends at its first {"}"}: braces do not nest
    .label = it has another {"{"} inside
    .help = write ( ) for the inner pair
fault-square-brackets = variations go in parentheses, not in square brackets
    .label = write ( and ) around these moves
fault-forgotten-brace = this comment is never closed: its {"}"} is missing
    .label = it runs on to the end of the next comment, and swallows the moves between
    .help = put a {"}"} where the comment ends
fault-variation-without-move = a variation must follow the move that it replaces
    .label = no move comes before it
fault-unclosed-comment = this comment is never closed
    .label = no {"}"} follows before the next game or the end
fault-unclosed-variation = this variation is never closed
    .label = no ) follows before the game ends
fault-stray-parenthesis = this ) closes nothing
    .label = no variation is open
fault-stray-brace = this { $written } closes nothing
    .label = no comment is open
fault-too-deep = variations are nested more than { $depth } deep
    .label = this one is not read
fault-game-too-long = this game is longer than { $limit } MiB, and is not read
    .help = reading goes on at the next Event tag that follows a blank line
fault-gap-too-long = more than { $limit } MiB of text holds no game, and is not read
    .help = { fault-game-too-long.help }

## Tags

fault-tag = this tag cannot be read
    .label = a tag is written [Name "value"], on one line
fault-tag-letter = this tag cannot be read: its name has the letter { $letter }
    .label = a tag's name has only the letters a to z, digits and _
    .help = the standard names are English in every language, such as White and Black
fault-tag-twice = this tag is given twice, with different values
fault-variant-without-portals = this tag names { $variant } chess, but the FEN's portal field is -
fault-variant-with-portals = this tag names { $variant } chess, but another tag gives portals
fault-portals-tag = the Portals tag needs two squares, White's first, such as "e4 a5"
fault-portals-differ = the Portals tag differs from the portal field of the FEN
fault-portal-rank = { $color }'s portal must start on rank { $rank }, not on { $square } (J1)
fault-fen = invalid FEN: { $cause }
fault-variant = the variant "{ $written }" is not supported
    .label = only Portal Chess, orthodox chess and Chess960 are
    .help = { $audience ->
            [command-line] skip such games with --allow unsupported-variant
           *[anyone] {""}
        }
fault-chess960-with-portals = Chess960 with portals is not supported
    .label = castling from a shuffled start has no published rules among portals
    .help = without this tag, a shuffled start is played with orthodox castling
fault-castling-dropped = the castling rights { $rights } are dropped
    .label = the king or the rook is not on its starting square
fault-en-passant-dropped = the en passant square { $square } is dropped
    .label = no pawn can just have made a double step over it

## Results

fault-result-after-mate = the result must be { $result }: { $color } is checkmated
fault-result-after-stalemate = the result must be { $result }: { $color } is stalemated
fault-win-after-draw = the result is a win, but the game is drawn: { $cause }
fault-already-drawn = play goes on, but the game is already drawn: { $cause }
fault-fivefold = the position has occurred five times
fault-seventy-five = 75 moves have passed with no capture and no pawn move
fault-dead-position = neither player has the pieces to mate
fault-win-with-bare-king = the result is a win for { $winner }, who has only a king
    .label = a bare king cannot win: the game is drawn, or the result is the wrong way round
fault-forfeit-after-mate = the result is { $written }, but { $color } is checkmated
    .label = a game that ends in mate is won, and no forfeit
fault-result-tag = the result is { $written }, but the Result tag says { $tag }
fault-result-tag-unknown = the result is { $written }, but the Result tag is none of 1-0, 0-1, 1/2-1/2 and *

## A file

fault-no-game = there is no game in this file
    .help = a game starts with tags such as [Event "..."], or with a line of moves such as 1. e4
fault-only-fen = there is no game in this file: a FEN is one position
    .help = { $audience ->
            [command-line] to check it, run portalchess show 'FEN'; a game that starts there has it in a tag: [FEN "..."]
           *[anyone] a game that starts there has it in a tag: [FEN "..."]
        }
fault-only-moves = there is no game in this file: it has moves, but { $cause }
    .help = to have them checked, let them start a line, with nothing else among them
fault-words-before = other words stand before them
fault-binary = there is no game in this file: it is not text
    .help = if it is UTF-16 without a byte order mark, use { $audience ->
            [command-line] --encoding
           *[anyone] the encoding
        } utf-16le or utf-16be
fault-guessed-encoding = this game is not valid UTF-8, so its encoding had to be guessed
    .label = read as { $encoding }
    .help = { $audience ->
            [command-line] if that is right, say so with --encoding { $encoding }
           *[anyone] name the file's encoding, or save it as UTF-8
        }
fault-wrong-encoding = this game is not valid { $encoding }
    .label = a character is lost here
    .help = { $audience ->
            [command-line] --encoding
           *[anyone] the encoding
        } may be wrong, or the file damaged

## A table

fault-unnamed-column = this table could be read in two ways: this column may hold moves, or notes
    .label = no header says what it holds
    .help = put a header above the rows that names each column, such as No,White,Black,Notes
fault-second-move-in-cell = this table could be read in two ways: as one game, or as a list of games, which is no score sheet
    .label = this cell has more than one move
    .help = give White's move and Black's a cell each, under the header No,White,Black
fault-unnumbered-row = this table could be read in two ways: this may be the game's next move, or a note
    .label = its row has no number
    .help = number the row, or put the note in {"{ }"}
fault-blocks-overlap = this table could be read in two ways: as one game, or as two side by side
    .label = the columns to the left have this move's number too
    .help = number the moves on from the left, or give each game a table of its own
fault-one-move-in-each-row = this table could be read in two ways: as both players' moves in turn, or as one player's alone
    .label = no row has two moves
    .help = put White's move and Black's in one row

## A word that is no move

fault-descriptive = "{ $written }" is descriptive notation, which is not read
    .label = moves are written in algebraic notation, like { $examples }
fault-no-move = no move is given
    .label = { fault-not-a-move.label }
fault-not-a-move = "{ $written }" is not a move
    .label = moves are written like { $examples }
fault-spoilt-move = { fault-not-a-move }: { $cause }
    .label = { fault-not-a-move.label }
fault-not-a-square = { $square } is not a square
fault-one-move-wanted = one move by itself is wanted here
fault-cyrillic = its { $letter } is a Cyrillic letter, and moves have Latin ones
fault-missing-space = a space is missing between { $first } and { $second }
fault-time = it is a time, which is what a spreadsheet makes of a result such as 1:0
fault-quoted = it is quoted with >
fault-zeros = zero bytes stand in it, as when UTF-16 is appended to a file in another encoding
fault-html-space = HTML's &nbsp; stands in the place of a space
fault-escaped-break = \n is written out in the place of a line break
fault-html-tags = HTML's tags stand in it
fault-markdown = Markdown's ** stands in it

## Warnings

fault-wrong-dots = this is { $color }'s move, but its dots mark it as { $other }'s
    .label = write { $numbering }
fault-wrong-number = this is move { $number }, but it is numbered { $numbered }
    .label = later numbers that are off by as much are not reported
fault-number-without-move = no move follows the number { $numbered }
    .label = a move, or a part of one, may be missing
fault-other-reading = { $written } is read as { $reading ->
        [number] a move number
        [number-and-move] a move number and a move
        [annotation] an annotation and a move
       *[pawn] a pawn move
    }, but it could mean { $meant }
    .label = the { $role } on { $from } can make that move
fault-write-in-full = write the move in full
fault-other-letters = if the piece letters are { $letters }, use { $audience ->
        [command-line] --input-pieces
       *[anyone] the piece language
    } { $code }; a pawn needs no letter
fault-may-be-word = { $written } is read as the capture { $right }, but it could be a word
    .label = the move numbers do not show that a move stands here
    .help = write { $right }, or put the word in {"{ }"}
fault-may-be-placement = { $written } is read as a pawn move, but it could mean O@{ $square }
    .label = other pawn moves of this game have no P
    .help = a portal is written O, as in 1. O@e4 O@a5 and 2. Oe5
fault-nested-brace = this comment has another {"{"} inside
    .label = a forgotten {"}"} may have swallowed moves
fault-indented-escape = this % line is skipped, but it holds what may be a move
    .label = other programs skip it only if the % is in the first column
    .help = remove the % to have the moves checked, or the indentation to skip them
fault-stray-text = this text is not part of a game
    .label = it is not checked
    .help = put it in {"{ }"} to keep it without a warning
fault-stray-text-in-game = this text is not a move, a tag or a comment
    .label = { fault-stray-text.label }
    .help = { fault-stray-text.help }

## A legal move that is spelled otherwise than $right

fault-write = write { $right }
fault-shorthand = { $written } is read as the passage { $right }
    .label = the { $role } on { $from } enters at { $entry } and ends on { $to }
    .help = { fault-write }
fault-pawn-or-portal = { $written } is read as a pawn move, but the portal could step there too
    .help = write { $right } for the pawn, or O{ $entry } for the portal
fault-no-capture = { $written } is marked as a capture, but captures nothing
    .label = { fault-write }
fault-unmarked-capture = { $written } captures { $victims }, which its marks do not say
    .label = { fault-write }
fault-other-victim = { $written } names a { $named }, but captures { $victims }
    .label = { fault-write }
# One item of $victims.
fault-victim = the { $victim } on { $square }
fault-no-check = { $written } gives no check
    .label = { fault-write }
fault-is-mate = { $written } is checkmate
    .label = { fault-write }
fault-no-mate = { $written } gives check, but not mate
    .label = { fault-write }
fault-is-check = { $written } gives check
    .label = { fault-write }
fault-needless-origin = { $written } names its origin, but only the { $role } on { $from } can make this move
    .label = { fault-write }
fault-lowercase-bishop = { $written } is read as a move of the bishop on { $from }, not of a b-pawn
    .label = { fault-write }
