## Why a repair is only likely, or has failed. An ID ends with the name of its cause in JSON.

repair-cause-no-game = it is no game
repair-cause-not-a-slip = it has an error that is no slip in a move
repair-cause-no-start = its first moves are missing, and no FEN tag gives the position after them
repair-cause-mostly-unread = no legal game is close enough to what is written
repair-cause-not-as-settled = no legal game that is close to what is written has the settled moves
repair-cause-too-long = it is far longer than any score sheet
repair-cause-illegal-move = the illegal move { $written } may really have been played
repair-cause-end-unread = its last moves cannot be read
repair-cause-legal-as-written = it is legal as written, but its numbers or marks point to a slip
repair-cause-copies-differ = both sheets are legal, but they differ
repair-cause-results-differ = the sheets have different results
repair-cause-overruled = it takes larger changes than slips usually do
repair-cause-other-readings = other readings are nearly as good
repair-cause-variation-cut = a variation is not legal to its end
repair-cause-unchecked-moves = text that holds moves is left out of the main line, and they are not checked
repair-cause-unexplained-numbers = no slip of a move explains its move numbers

## Settling a move

repair-unnumbered = give one move with its number, as in "12. Nf3" for White or "12... Nf6" for Black
