board-checkmate = Checkmate: { $winner } wins
board-stalemate = Stalemate: { $color } has no move
board-dead-position = Draw: neither player has the pieces to mate
board-to-place = { $color } to place a portal
board-in-check = { $color } to move, in check
board-to-move = { $color } to move
board-fivefold = Draw by fivefold repetition
board-seventy-five = Draw by the 75-move rule
board-threefold = A draw may be claimed by threefold repetition
board-fifty = A draw may be claimed by the fifty-move rule

## The legend. Each line follows its mark.

board-cancelled = both portals on { $square }, cancelled
board-portal = { $color }'s portal on { $square }
board-check = check on { $square }
board-last-move = last move: { $played }
board-house-rules = House rules: { $settings }

## A game that is replayed

board-game = Game { $number }
board-result = Result: { $result }
board-illegal = Illegal move: { $written }
board-illegal-in-variation = Illegal move in a variation: { $written }
board-unclear = Unclear move: { $written }
board-unclear-in-variation = Unclear move in a variation: { $written }
board-problem = A problem
board-problem-with = A problem with { $written }
board-rule = Rule { $rule }: { $summary }.
board-label = Here: { $label }.
board-help = Help: { $help }
