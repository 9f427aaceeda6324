# What the replay page says, and the app with it. The page gets these with stand-ins for their
# values, so no message here may select on a value: each must suit every count.

page-name = Portal Chess
page-side-white = White
page-side-black = Black
page-piece-white-pawn = white pawn
page-piece-white-knight = white knight
page-piece-white-bishop = white bishop
page-piece-white-rook = white rook
page-piece-white-queen = white queen
page-piece-white-king = white king
page-piece-black-pawn = black pawn
page-piece-black-knight = black knight
page-piece-black-bishop = black bishop
page-piece-black-rook = black rook
page-piece-black-queen = black queen
page-piece-black-king = black king

page-board = Board: { $fen }
page-moves = Moves
page-graph = The winning chances after each move
page-start = Start
page-controls = Controls
page-close = Close
page-flip = Flip the board (F)
page-walk-first = First position (Home)
page-walk-previous = Previous move (Left arrow)
page-walk-next = Next move (Right arrow)
page-walk-last = Last position (End)
page-walk-enter = Enter the variation (Down arrow)
page-walk-leave = Leave the variation (Up arrow)

page-state-to-move-white = White to move
page-state-to-move-black = Black to move
page-state-in-check-white = White to move, in check
page-state-in-check-black = Black to move, in check
page-state-wins-white = White wins
page-state-wins-black = Black wins
page-state-draw = Draw
page-no-position = There is no position to show.

page-trail-main = Main line
page-trail-back = Back to the main line (Escape)
page-trail-path = › Variation { $path }

## Errors. A reason and an advice are clauses of the library, and an advice may be a question.

page-reason = Reason: { $reason }.
page-advice = Hint: { $advice }
page-problems-more = ({ $count } more below)
page-problem-show = Show
page-problem-show-named = Show: { $heading }

## The rules

page-rules = Rules
page-rules-title = The rules of Portal Chess
page-rules-introduction = Portal Chess is chess with two portals, one for each player. A piece that goes into one comes out of the other.
page-rules-of-game = The rules of this game
page-rules-orthodox = This is chess without portals.
page-rules-overruled = This game has house rules, which overrule those below:
page-preface-house = House rules: { $rules }.
page-preface-repaired = This game was repaired from a score sheet.
page-preface-likely = The repair is only likely, so some moves may be wrong.

page-legend-white = The blue ring is White's portal.
page-legend-black = The orange diamond is Black's portal.
page-legend-placement = A player places their portal on e4.
page-legend-step = The portal steps to e5, in place of a piece's move.
page-legend-passage = A bishop enters the portal on c4, comes out of the other, and ends on h8.
page-legend-teleport = The portal steps onto a piece on e5, which is teleported to a5.
page-legend-captures = Each x is a capture: here one on each portal.

page-house-placement = Both portals start on rank 4
page-house-blocked = No sliding over a blocked portal
page-house-push-capture = No capture by a pawn's push
page-house-promotion = Portals promote to queens only
page-house-blocked-step = No step onto a blocked piece
page-house-step-capture = No capture by a step

## Choosing a game

page-games-title = Games
page-games-untitled = Game
page-games-numbered = Game { $number }
page-games-none = No game
page-games-round = Round { $round }
page-games-has-error = has an error
page-games-filter = Filter by player, round or result
page-games-found = { $count } of { $total } games
page-games-more = Show more games
# The words that find a draw in the filter, and those that may stand between two names there.
page-games-draw = draw drawn
page-games-versus = vs v versus against

## The notes of a repair. A $change is one of the clauses that follow the first three.

page-repair-note = Repaired: { $change }
page-repair-note-of-sheet = Repaired: sheet { $sheet }: { $change }
page-repair-alternatives = { $note }; or { $moves }
page-repair-left-out = this move is missing from the sheet
page-repair-blank = this move is blank on the sheet
page-repair-empty-cell = an empty cell stood here
page-repair-variation = not a legal variation: { $written }
page-repair-unread = could not be read: { $written }
page-repair-unread-moves = further moves that could not be read: { $written }
page-repair-written = the sheet has { $written }
page-repair-doubled = { $written } was written twice
page-repair-swapped = { $written } was in the other column
page-repair-transposed = { $written } was in the other row
page-repair-extra = { $written } was written here

## Commands in comments, and annotation glyphs by their numbers

page-command-clk = Clock
page-command-emt = Time spent
page-command-egt = Game time
page-command-eval = Evaluation
page-command-drawing = Pointed out

page-glyph-unknown = (note { $nag })
page-nag-unknown = annotation { $nag }
page-nag-1 = good move
page-nag-2 = mistake
page-nag-3 = brilliant move
page-nag-4 = blunder
page-nag-5 = interesting move
page-nag-6 = dubious move
page-nag-7 = forced move
page-nag-8 = only move
page-nag-9 = worst move
page-nag-10 = equal
page-nag-11 = equal and quiet
page-nag-12 = equal and active
page-nag-13 = unclear
page-nag-14 = White is slightly better
page-nag-15 = Black is slightly better
page-nag-16 = White is better
page-nag-17 = Black is better
page-nag-18 = White is winning
page-nag-19 = Black is winning
page-nag-20 = White is crushing
page-nag-21 = Black is crushing
page-nag-22 = White is in zugzwang
page-nag-23 = Black is in zugzwang
page-nag-26 = White has more space
page-nag-27 = Black has more space
page-nag-32 = White leads in development
page-nag-33 = Black leads in development
page-nag-36 = White has the initiative
page-nag-37 = Black has the initiative
page-nag-40 = White has the attack
page-nag-41 = Black has the attack
page-nag-44 = White has compensation
page-nag-45 = Black has compensation
page-nag-130 = White has some counterplay
page-nag-131 = Black has some counterplay
page-nag-132 = White has counterplay
page-nag-133 = Black has counterplay
page-nag-136 = White is short of time
page-nag-137 = Black is short of time
page-nag-138 = White is in time trouble
page-nag-139 = Black is in time trouble
page-nag-140 = with the idea
page-nag-141 = aimed against
page-nag-142 = better is
page-nag-143 = worse is
page-nag-144 = equivalent is
page-nag-145 = editor's comment
page-nag-146 = novelty
