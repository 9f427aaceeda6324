## Why a file or a case cannot be read. The names of keys are not translated.

fixture-too-large = limit: a fixture file may have { $limit } MiB at most; split it before a [[case]]
fixture-not-a-file = this is not a fixture file: { $cause }
fixture-stray-key = expected [[case]], found the key `{ $key }`
fixture-bad-illegal = `illegal` must be a list of moves, or a table of moves and their codes
fixture-no-rule = "{ $name }" is not a rule: they are R1 to R17 and J1 to J16
fixture-no-code = "{ $name }" is not a diagnostic code
fixture-none-of = { $key }: "{ $expected }" is none of { $values }
fixture-checks-nothing = this case checks nothing; to say only that its moves are legal, add diagnostics = []
fixture-two-starts = game stands in place of fen and play, not beside them
fixture-several-games = game holds more than one game
fixture-rules-tag = every_reading cannot vary a game with a Rules tag; name those rules in house
fixture-perft-too-deep = perft: limit: the depth is { $depth } at most

## What is not as a case expects

fixture-at-key = { $key }: { $cause }
fixture-under = under { $settings }: { $failure }
fixture-diagnostic = { $code } ({ $words })
fixture-warning = { $key }: { $code } ({ $words })
fixture-warning-read-as = { $key }: { $code } ({ $words }; it is read as { $played })
fixture-unexpected = { $key }: expected { $expected }, found { $found }
fixture-perft = perft at depth { $depth }: expected { $expected }, found { $found }
fixture-no-position = there is no position to check the other keys on
fixture-refused = legal: { $written } is refused: { $cause }
fixture-legal = illegal: { $written } is legal
fixture-legal-as = { fixture-legal }; it is read as { $played }
fixture-other-code = illegal: { $written } should be refused with { $code }, but gets { $cause }
fixture-no-move = illegal: { $cause }, so refusing it shows nothing
fixture-missing = { $key }: missing (listed, but no legal move is spelled so): { $moves }
fixture-extra = { $key }: extra (legal, but not listed): { $moves }
fixture-passes-now = it passes now, so take out pending = { $why }
fixture-too-many-failures = limit: a case is checked up to its first { $count } failures

## A case that is told as the example of a rule

fixture-story-played = { $number } { $written }: { $words }
fixture-story-legal = { $written } is legal: { $words }
fixture-story-refused = { $written } is refused: { $cause }.
fixture-story-no-move = There is no move from { $square }.
fixture-story-moves = The moves from { $square }: { $moves }
fixture-story-all-moves = All the moves: { $moves }
fixture-story-position = The position is now { $fen }
