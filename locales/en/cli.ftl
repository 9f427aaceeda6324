# What the command line says. A line that starts with a small letter follows a heading or a colon.

## Headings

cli-error = error
cli-warning = warning
cli-help = help
cli-rule = rule { $rule }
cli-repair = repair
# Stands where a file's name would.
cli-typed-move = move
cli-in-game = in game { $game }
cli-in-position = in game { $game }, move { $number }: { $fen }

## Beside a board

cli-legend-named = named above
cli-legend-ends = where a move ends
cli-legend-no-move = No legal move
cli-legend-place = In game { $game }, move { $number }
cli-legend-before = Before { $written }

## Counts

cli-count = { NUMBER($count) }
cli-decimal-point = .
cli-games = { NUMBER($games) } { $games ->
        [one] game
       *[other] games
    }
cli-plies = { NUMBER($plies) } { $plies ->
        [one] ply
       *[other] plies
    }
cli-warnings = { NUMBER($warnings) } { $warnings ->
        [one] warning
       *[other] warnings
    }
cli-with-warnings = { $verdict }; { cli-warnings }

## So many games. Other messages have a list of these as $verdicts.

cli-valid = { NUMBER($count) } valid
cli-invalid = { NUMBER($count) } invalid
cli-skipped = { NUMBER($count) } skipped
cli-unchanged = { NUMBER($count) } unchanged
cli-certain = { NUMBER($count) } certain
cli-likely = { NUMBER($count) } likely
cli-failed = { NUMBER($count) } failed

## Progress

cli-progress-games = { NUMBER($done) }/{ NUMBER($total) } games, { $rate }/s
cli-progress-lines = { NUMBER($done) }/{ NUMBER($total) } lines, { $rate }/s
cli-progress-first-moves = { NUMBER($done) }/{ NUMBER($total) } first moves, { $rate }/s
cli-progress-unknown = no estimate yet
cli-progress-seconds = { $count }s left
cli-progress-minutes = { $count }m left
cli-progress-hours = { $count }h left

## Reading and writing

cli-cannot-read = cannot read { $file }: { $cause }
cli-cannot-read-input = cannot read standard input: { $cause }
cli-cannot-write = cannot write { $file }: { $cause }
cli-cannot-write-output = cannot write the output: { $cause }
cli-cannot-write-man = cannot write the man pages: { $cause }
cli-cannot-save = cannot save { $file }: { $cause }
cli-cannot-replace = cannot write { $file }: { $cause }; it is left untouched
cli-io-not-found = No such file or directory
cli-io-denied = Permission denied
cli-io-exists = File exists
cli-io-directory = Is a directory
cli-io-no-directory = Not a directory
cli-io-read-only = Read-only file system
cli-io-full = No space left on device
cli-io-quota = Disk quota exceeded
cli-io-too-large = File too large
cli-file-irregular = it is not a regular file
cli-file-read-only = it is read-only
cli-file-removed = another program has removed it
cli-file-changed = another program has changed it
cli-file-locked = another program has locked it
cli-file-attribute = its attribute { $name } would be lost
cli-archive-truncated = the archive is truncated
cli-archive-damaged = the archive is damaged ({ $cause })
cli-archive-too-large = unpacking the archive takes more than 128 MiB of memory; pipe it in from zstd -dc --long=31
cli-name-a-file = name a file or a directory, or - to type a game in
cli-no-game-files = there is no .ppgn or .pgn file in { $folder }
cli-fen-is-no-file = this command reads games, and a FEN is one position; to check that, run portalchess show '{ $fen }'
cli-overruled = note: a game's { $tag } tag overrules { $flag }, first in game { $game } of { $file }

## Choosing a position

cli-one-position = name one file or one FEN; moves go behind --after, in quotes
cli-choice-needs-file = --game, --move and --ply choose a position of a file, so name one with --file
cli-quote-the-move = a shell swallows an unquoted > and what follows it, so put the move in quotes
cli-no-game = there is no game { $game } in { $file }: it has { $games }
cli-no-move = there is no move { $number } of { $color } in this game
cli-no-move-after = { cli-no-move }: it ends with { $last }
cli-no-ply = there is no ply { $ply }: the game has { cli-plies }

## validate

cli-summary = { cli-games }: { $verdicts }; { cli-plies } played
cli-summary-of-files = { cli-games } in { NUMBER($files) } files: { $verdicts }; { cli-plies } played
cli-summary-errors = { NUMBER($errors) } { $errors ->
        [one] error
       *[other] errors
    }: { $codes }
cli-summary-warnings = { cli-warnings }: { $codes }
cli-summary-unshown = { NUMBER($count) } of these not shown, only counted
cli-summary-repair = portalchess repair finds the likeliest legal game behind slips

## moves, explain and perft

cli-board-is-text = --board draws text, so it cannot go with JSON
cli-is-legal = { $algebraic } ({ $coordinate }) is legal. { $words }
cli-house-would-forbid = The house rules ({ $settings }) would forbid it.
cli-perft-too-deep = the depth of perft is { $depth } at most

## fmt, and any --write

cli-game-needs-one-file = --game takes a game out of one file, so name only one
cli-left-out = left out game { $game } at { $diagnostic }
cli-write-needs-files = --write replaces files, so it cannot take standard input
cli-would-be-recoded = { $file } would be encoded as UTF-8
cli-recoded = { $file } is now encoded as UTF-8
cli-untouched-error = { $file } is left untouched, because it has an error in it
cli-untouched-warning = { $file } is left untouched, because it has a warning and --strict is given
cli-untouched-compressed = { $file } is left untouched, because it is compressed; unpack it first, or leave out --write and send the output to a new file
cli-untouched-spreadsheet = { $file } is left untouched, because it is a spreadsheet's file; leave out --write and send the output to a new file
cli-untouched-guessed = { $file } is left untouched, because its encoding had to be guessed; to convert it to UTF-8, name its encoding, as in --encoding windows-1252 or --encoding windows-1250

## The words that are typed at a prompt: one word each, in small letters, and easy to type

cli-word-moves = moves
cli-word-hint = hint
cli-word-undo = undo
cli-word-resign = resign
cli-word-draw = draw
cli-word-board = board
cli-word-help = help
cli-word-quit = quit
cli-word-skip = skip

## play

cli-play-help =
    Type a move, such as O@e4 (place a portal), { $knight }f3, { $bishop }c4>h8 (through the portals) or
    Oe5 (step a portal), or:
      moves [SQUARE]  list the legal moves, or those of one piece; O is the portal
      hint            ask the computer for a move
      undo            take back your last move, a resignation or a draw
      resign          the player to move resigns
      draw            end the game in a draw, agreed or claimed
      board           show the board again
      help            show this
      quit            stop; the game can be resumed from its file
cli-play-opening = Type a move, or { cli-word-help }.
cli-play-opening-in-letters = Type a move with { $letters } piece letters, or { cli-word-help }.
cli-play-prompt = { $number } { $color }
cli-play-computer = The computer plays { $played }. { $words }
cli-play-hint = Hint: { $played }. { $words }
cli-play-no-move = No legal move.
cli-play-undone = Took back { $moves }.
cli-play-result-undone = Took back the result { $result }.
cli-play-nothing-to-undo = There is no move to take back.
cli-play-resigns = { $loser } resigns.
cli-play-cannot-mate = It is a draw, since { $winner } could never mate.
cli-play-may-claim = { $state }: type { cli-word-draw }.
cli-play-draw-claimed = The draw is claimed.
cli-play-draw-agreed = A draw is agreed.
cli-play-over = The game is over, { $result }. Type { cli-word-undo } or { cli-word-quit }.
cli-play-ended = { $state }. { cli-play-over }
cli-play-too-late = the game is over, { $result }. Type { cli-word-undo } or { cli-word-quit }.
cli-play-printed-instead = { $cause }; the game is printed instead
cli-play-has-game = { $file } has a game already, so no position can be chosen for it
cli-play-mend-first = { $file } is left untouched: mend its last game, and then resume it
cli-play-not-plain = a game is saved as a plain text file, so it cannot go into { $file }
cli-play-irregular = { $file } is left untouched, because it is not a regular file of at most { $limit } MiB
cli-play-not-utf-8 = { $file } is left untouched, because it is not plain UTF-8 text; convert it with portalchess fmt, and --encoding if it needs one
cli-play-spreadsheet = { $file } is left untouched, because it is a spreadsheet's file; convert it with portalchess fmt

## repair: each edit, and the slip that stands beside its place

cli-edit-read = { $written } is read as { $played }
cli-edit-blank-read = an empty cell is read as { $played }
cli-edit-removed = { $written } is taken out
cli-edit-blank-removed = an empty cell is taken out
cli-edit-inserted = { $played } is put in
cli-edit-remark = "{ $written }" becomes a comment
cli-edit-variation = the variation becomes a comment from here on
cli-edit-stop = the game stops before this
cli-slip-character = a letter or digit is wrong or missing
cli-slip-mirrored = counted from the other side of the board
cli-slip-origin = it does not say which piece moves
cli-slip-exit = the square after the > is wrong
cli-slip-illegible = it stands for a move that cannot be read
cli-slip-swapped = it stands in its neighbour's column
cli-slip-transposed = it stands in the row of this player's other move
cli-slip-omitted = a move is left out before this
cli-slip-doubled = it is written twice
cli-slip-extra = it is no move of the game
cli-slip-remark = it is no move
cli-slip-variation = it is not legal, and no repair is certain
cli-slip-unread = the rest of the sheet cannot be read
cli-slip-other = another move fits the game
cli-slip-others = other readings have { $moves }

## repair: how sure it is

cli-repair-game = game { $game } of { $file }: { $conclusion }
cli-repair-merged-game = game { $game } of { $file } with { $other }: { $conclusion }
cli-repair-changes = { NUMBER($count) } { $count ->
        [one] change
       *[other] changes
    }
cli-repair-changes-in-letters = { cli-repair-changes }, read in { $letters } piece letters
cli-repair-certain = certain, with { $changes }
cli-repair-likely = likely, with { $changes }: { $reason }
cli-repair-doubtful = { cli-repair-likely }; least sure: { $moves }
cli-repair-held-back = { $conclusion }; it is left as it is
cli-repair-failed = failed: { $reason }
cli-repair-failed-after = { cli-repair-failed }; it is sound up to { $last }
cli-repair-failed-at-once = { cli-repair-failed }; no move of it is sound
cli-repair-totals = { cli-games }: { $verdicts }
cli-played-needs-one-file = --game and --played are about one game, so name only one file
cli-played-needs-one-game = --played settles a move of one game, but { $file } has { $games }; choose one with --game
cli-merge-needs-two-files = --merge takes two files, one for each player's copy
cli-merge-no-copy = game { $game } of { $file } has no copy in { $other }, and is read alone: no game there agrees with its names and its moves
cli-merge-unlike = game { $game } of { $file } is read without its copy in { $other }: they start differently, or one has an error that is no slip in a move

## repair --ask

cli-ask-needs-file = --ask takes its answers from standard input, so name the sheet's file
cli-ask-help = Type the move that was played, or nothing if it is the likeliest one. With its number, as in 12... Nf6, it can be any move of the game. Type { cli-word-skip } if you do not know, or { cli-word-quit }.
cli-ask-opening = Game { $game } of { $file }. { cli-ask-help }
cli-ask-no-move = That is not a move. { cli-ask-help }
cli-ask-no-such-game = No legal game that is close to what is written has that move.
cli-ask-unread = The sheet goes on here, and its next move cannot be read.
cli-ask-written = { $file } has { $written } for this move.
cli-ask-blank = { $file } has nothing for this move.
cli-ask-likeliest = The likeliest reading has { $played }.
cli-ask-others = The likeliest reading has { $played }; others have { $moves }.

## audit

cli-audit-game = { $file }, game { $game }: { $verdict }
cli-audit-file = { $file }: { $verdict }
cli-audit-always = legal under every reading that the house rules cover
cli-audit-depends = legal under the default rules, but it depends on { $switches } ({ $count } of { $total } readings)
cli-audit-needs-tag = legal only with [Rules "{ $settings }"]
cli-audit-never = legal under no reading that the house rules cover
cli-audit-variant = no reading of the rules covers this variant
cli-audit-nothing = nothing to audit
cli-audit-needs = it needs { $setting }
cli-audit-matters = { $switch } matters beside the other rulings
cli-audit-at-move = { $need }, first at { $written } on line { $line }
cli-audit-at-start = { $need }, first at the starting position
cli-audit-advice = audit gives advice on the first { $count } errors of a file, and validate on all
cli-audit-row-always = legal under every reading
cli-audit-row-depends = legal by default, but not always
cli-audit-row-needs-tag = legal only with a Rules tag
cli-audit-row-never = legal under no reading
cli-audit-rulings = Games that depend on each ruling

## test

cli-test-failed = FAILED
cli-test-pending = pending
cli-test-file = fixture file
cli-test-position = position: { $fen }
cli-test-tally = { NUMBER($cases) } { $cases ->
        [one] case
       *[other] cases
    }: { $passed } passed, { $failed } failed
cli-test-tally-pending = { cli-test-tally }, { $pending } pending
cli-test-covers-all = rules covered: all { $count } (R1 to R17, J1 to J16)
cli-test-covers-none = rules covered: none
cli-test-covers-some =
    rules covered: { $covered }
    not covered: { $uncovered }
cli-test-none-fits = nothing was tested: no case fits the filter
cli-test-none-found = nothing was tested: no [[case]] was found

## rules

cli-rules-example = Example: { $title }
cli-rules-switch = { $name }: `{ $usual }`, `{ $other }` (the first is the default). With the other: { $meaning }
cli-rules-codes = Diagnostic codes: { $codes }
cli-rules-unknown = "{ $topic }" is not a rule (R1 to R17, J1 to J16), a house rule or a diagnostic code, and no rule speaks of it
# A search takes off each word the first of these endings that leaves three letters.
cli-rules-endings = ing ion ed es e s

## solve

cli-progress-passes = { NUMBER($done) } passes over the table, { $rate }/s
cli-solve-key = { $first } mates in { $moves }: { $line }
cli-solve-defence = { $first } is mated in { $moves }: { $line }
cli-solve-keys = { $count } { $count ->
        [one] key
       *[other] keys
    } for { $color } to mate within { $moves } { $moves ->
        [one] move
       *[other] moves
    }
cli-solve-no-key = { $color } cannot force mate within { $moves } { $moves ->
        [one] move
       *[other] moves
    }
cli-solve-wins = { $winner } mates in { $moves } { $moves ->
        [one] move
       *[other] moves
    }, and no sooner
cli-solve-loses = { $winner } mates in { $moves } { $moves ->
        [one] move
       *[other] moves
    }, whatever { $loser } plays
cli-solve-no-win = There is no win: neither player can force mate
cli-solve-over = The game is over. { $state }
cli-solve-fifty-in-line = The fifty-move rule comes first in the line of { $first }
cli-solve-fifty-with-pawn = The fifty-move rule comes first in each line, but an earlier pawn move may still win
cli-solve-fifty = The fifty-move rule comes first: a draw can be claimed before the mate
cli-solve-material = give --mate N: only a king and one piece or pawn against a king is solved without it
cli-solve-portals = give --mate N: only a position with both portals placed is solved without it
cli-solve-house-rules = give --mate N: only a position under the default rules is solved without it
cli-solve-castling = give --mate N: only a position with no right to castle is solved without it

## analyze

cli-progress-plies = { NUMBER($done) } plies, { $rate }/s
cli-analyze-game = { $source }, game { $game }
cli-analyze-counts = { $color }: { $inaccuracies } { $inaccuracies ->
        [one] inaccuracy
       *[other] inaccuracies
    }, { $mistakes } { $mistakes ->
        [one] mistake
       *[other] mistakes
    }, { $blunders } { $blunders ->
        [one] blunder
       *[other] blunders
    }.
cli-analyze-no-marks = No move is marked, so the game has no turning point.
cli-analyze-turning-point = The turning point is { $played }: the score goes from { $before } to { $after }.
cli-analyze-blunder = { $played } is a blunder: the score goes from { $before } to { $after }.
cli-analyze-allows = It allows { $played }. { $description }
cli-analyze-better = Better was { $played }. { $description }
